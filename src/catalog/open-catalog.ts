import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Catalog } from './catalog.js';
import { starterCatalog } from './starter/index.js';
import { CatalogFile } from './stored/catalog-file.js';
import { CATALOG_FILE } from './stored/format.js';
import { storedCatalog } from './stored/stored-catalog.js';
import { withStarterCards } from './with-starter-cards.js';

/** Where Arbiter keeps its data: `ARBITER_HOME`, else `~/.arbiter`. */
export function arbiterHome(env: NodeJS.ProcessEnv = process.env): string {
  return resolve(env.ARBITER_HOME || join(homedir(), '.arbiter'));
}

export function catalogDirectory(home: string = arbiterHome()): string {
  return join(home, 'catalog');
}

/**
 * What was imported into `directory`, with the starter cards that it lacks.
 * Opening takes the same time whatever its size, and writes nothing.
 */
export function openCatalog(directory: string = catalogDirectory()): Catalog {
  const isImported = statSync(join(directory, CATALOG_FILE), { throwIfNoEntry: false });
  return isImported ? withStarterCards(openImported(directory)) : starterCatalog();
}

/** Only what was imported into `directory`. */
export function openImported(directory: string): Catalog {
  return storedCatalog(new CatalogFile(join(directory, CATALOG_FILE)));
}
