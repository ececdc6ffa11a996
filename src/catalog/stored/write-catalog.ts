import { closeSync, fsyncSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { CardData } from '../../model/card-data.js';
import type { Rule, Ruling } from '../catalog.js';
import { foldName } from '../fold-name.js';
import { indexNames } from '../name-lookup.js';
import { contentVersion } from '../version.js';
import {
  bucketOf,
  FORMAT,
  HEADER_SIZE,
  INTEGER,
  MAGIC,
  type Manifest,
  type Span,
  type TablePlace,
  type TableValues,
} from './format.js';

/** All of a catalog, keyed as `TableValues` says. */
export interface CatalogContents {
  cards: Map<string, CardData>;
  rulings: Map<string, Ruling[]>;
  rules: Map<string, Rule>;
}

const KEYS_PER_BUCKET = 2;
const BLOCKS_PER_WRITE = 1000;

/** Writes a new catalog file through to the disk. The same contents always give the same bytes. */
export function writeCatalog(path: string, contents: CatalogContents): Manifest {
  const cards = sorted(contents.cards);
  const rulings = sorted(contents.rulings);
  const rules = sorted(contents.rules);
  const descriptor = openSync(path, 'wx');
  try {
    const out = new BlockWriter(descriptor);
    const manifest: Manifest = {
      versions: { cards: contentVersion(cards), rulings: contentVersion(rulings), rules: contentVersion(rules) },
      size: cards.length,
      names: out.block(cards.map(([, card]) => card.name)),
      tables: {
        cards: out.table(cards),
        faces: out.table(faceEntries(cards.map(([, card]) => card))),
        rulings: out.table(rulings),
        rules: out.table(rules),
      },
    };
    out.finish(out.block(manifest));
    return manifest;
  } finally {
    closeSync(descriptor);
  }
}

function sorted<Value>(map: Map<string, Value>): [string, Value][] {
  return [...map].sort(([a], [b]) => (a < b ? -1 : 1));
}

function faceEntries(cards: CardData[]): [string, TableValues['faces']][] {
  const entries: [string, TableValues['faces']][] = [];
  for (const [key, matches] of indexNames(cards)) {
    const faces = matches.flatMap(({ card, face }) => (face === undefined ? [] : { card: foldName(card.name), face }));
    if (faces.length > 0) entries.push([key, faces]);
  }
  return entries;
}

function integers(values: readonly number[]): Buffer {
  const buffer = Buffer.alloc(values.length * INTEGER);
  for (const [index, value] of values.entries()) buffer.writeUInt32LE(value, index * INTEGER);
  return buffer;
}

class BlockWriter {
  private pending: Buffer[] = [Buffer.alloc(HEADER_SIZE)];
  private position = HEADER_SIZE;

  constructor(private readonly descriptor: number) {}

  block(value: unknown): Span {
    const json = Buffer.from(JSON.stringify(value));
    const start = this.position;
    this.append(Buffer.concat([integers([crc32(json)]), json]));
    return { start, end: this.position };
  }

  table(entries: readonly [string, unknown][]): TablePlace {
    const count = Math.max(1, Math.ceil(entries.length / KEYS_PER_BUCKET));
    const buckets = Array.from({ length: count }, (): [string, unknown][] => []);
    for (const entry of entries) buckets[bucketOf(entry[0], count)]?.push(entry);
    const starts = buckets.map((bucket) => this.block(bucket).start);
    const offsets = this.position;
    this.append(integers([...starts, offsets]));
    return { offsets, buckets: count };
  }

  finish(manifest: Span): void {
    this.flush();
    const header = Buffer.concat([Buffer.from(MAGIC), integers([FORMAT, manifest.start, manifest.end])]);
    writeSync(this.descriptor, header, 0, header.length, 0);
    fsyncSync(this.descriptor);
  }

  private append(bytes: Buffer): void {
    this.pending.push(bytes);
    this.position += bytes.length;
    if (this.pending.length >= BLOCKS_PER_WRITE) this.flush();
  }

  private flush(): void {
    writeFileSync(this.descriptor, Buffer.concat(this.pending));
    this.pending = [];
  }
}
