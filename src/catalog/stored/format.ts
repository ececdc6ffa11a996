import type { CardData } from '../../model/card-data.js';
import type { CatalogVersions, Rule, Ruling } from '../catalog.js';

/*
 * A catalog is one file, so that one rename replaces it. Integers are 32 bits, little-endian.
 *
 *   header   MAGIC, the format's number, then the start and the end of the manifest's block
 *   block    the CRC-32 of its JSON, then the JSON
 *   table    a hash table: a block of [key, value] pairs for each bucket, then the offsets that bound those blocks
 *
 * Opening reads the header and the manifest; finding a key reads two offsets and one block.
 */
export const CATALOG_FILE = 'catalog.bin';
export const MAGIC = 'ARBITER\n';
export const FORMAT = 1;
export const INTEGER = 4;
export const HEADER_SIZE: number = MAGIC.length + 3 * INTEGER;

export interface Span {
  start: number;
  end: number;
}

export interface TablePlace {
  /** Where the `buckets + 1` offsets start. */
  offsets: number;
  buckets: number;
}

/** What each table holds. Rules are keyed by number, the rest by folded name. */
export interface TableValues {
  cards: CardData;
  faces: { card: string; face: number }[];
  /** Rulings that name no card and whose Oracle id matched none wait under `#` and that id. */
  rulings: Ruling[];
  rules: Rule;
}

export interface Manifest {
  versions: CatalogVersions;
  size: number;
  /** A block with every card's name. */
  names: Span;
  tables: Record<keyof TableValues, TablePlace>;
}

/** FNV-1a over UTF-16 code units. */
export function bucketOf(key: string, buckets: number): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  return (hash >>> 0) % buckets;
}
