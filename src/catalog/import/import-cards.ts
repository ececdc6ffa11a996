import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { CatalogVersions } from '../catalog.js';
import { CatalogFile } from '../stored/catalog-file.js';
import { CATALOG_FILE } from '../stored/format.js';
import { type CatalogContents, writeCatalog } from '../stored/write-catalog.js';
import { Batch } from './batch.js';
import { withLock } from './lock.js';
import { merge } from './merge.js';
import { type Progress, readSource } from './read-source.js';
import type { Source } from './source.js';

export interface ImportOptions {
  /** The catalog's folder. */
  directory: string;
  /** Start from nothing, in place of adding to the catalog that is there. */
  replace?: boolean;
  onProgress?: (progress: Progress) => void;
}

export interface Counts {
  cards: number;
  rulings: number;
  rules: number;
}

export interface ImportReport {
  read: Counts;
  /** What the catalog holds now. Rulings of cards that it lacks are kept, but not counted. */
  total: Counts;
  /** Tokens, emblems and art cards, which were left out. */
  notCards: number;
  /** Why each unusable record was skipped. */
  skipped: string[];
  versions: CatalogVersions;
}

/** Reads every source, and only then replaces the catalog, by one rename: a failure leaves the old one whole. */
export async function importCards(sources: readonly Source[], options: ImportOptions): Promise<ImportReport> {
  const batch = new Batch();
  for (const source of sources) await readSource(source, batch, options.onProgress);
  batch.finish();

  mkdirSync(options.directory, { recursive: true });
  const path = join(options.directory, CATALOG_FILE);
  return withLock(options.directory, () => {
    const contents = options.replace || !existsSync(path) ? noContents() : readContents(path);
    merge(contents, batch);
    const versions = replaceFile(path, contents);
    const { notCards, skipped } = batch;
    return { read: countRead(batch), total: countContents(contents), notCards, skipped, versions };
  });
}

function noContents(): CatalogContents {
  return { cards: new Map(), rulings: new Map(), rules: new Map() };
}

function readContents(path: string): CatalogContents {
  const file = new CatalogFile(path);
  try {
    return {
      cards: new Map(file.entries('cards')),
      rulings: new Map(file.entries('rulings')),
      rules: new Map(file.entries('rules')),
    };
  } finally {
    file.close();
  }
}

function replaceFile(path: string, contents: CatalogContents): CatalogVersions {
  const draft = `${path}.new`;
  // A run that was killed may have left one.
  rmSync(draft, { force: true });
  try {
    const { versions } = writeCatalog(draft, contents);
    renameSync(draft, path);
    return versions;
  } finally {
    rmSync(draft, { force: true });
  }
}

function countRead({ cards, rulings, rules }: Batch): Counts {
  const withCards = [...cards.values()].reduce((sum, card) => sum + card.rulings.length, 0);
  return { cards: cards.size, rulings: rulings.length + withCards, rules: rules.length };
}

function countContents({ cards, rulings, rules }: CatalogContents): Counts {
  const ofCards = [...cards.keys()].reduce((sum, key) => sum + (rulings.get(key)?.length ?? 0), 0);
  return { cards: cards.size, rulings: ofCards, rules: rules.size };
}
