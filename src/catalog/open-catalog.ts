import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Catalog } from './catalog.js';
import { starterCatalog } from './starter/index.js';
import { CatalogFile } from './stored/catalog-file.js';
import { CATALOG_FILE } from './stored/format.js';
import { storedCatalog } from './stored/stored-catalog.js';

/** Where Arbiter keeps its data: `ARBITER_HOME`, else `~/.arbiter`. */
export function arbiterHome(env: NodeJS.ProcessEnv = process.env): string {
  return resolve(env.ARBITER_HOME || join(homedir(), '.arbiter'));
}

export function catalogDirectory(home: string = arbiterHome()): string {
  return join(home, 'catalog');
}

/**
 * The catalog that was imported into `directory`, or the starter cards if no cards were.
 * Opening takes the same time whatever its size, and writes nothing.
 */
export function openCatalog(directory: string = catalogDirectory()): Catalog {
  const path = join(directory, CATALOG_FILE);
  if (!statSync(path, { throwIfNoEntry: false })) return starterCatalog();
  const stored = storedCatalog(new CatalogFile(path));
  if (stored.size > 0) return stored;
  const starter = starterCatalog();
  const versions = { ...stored.versions, cards: starter.versions.cards };
  return { ...starter, versions, rulings: stored.rulings, rule: stored.rule };
}
