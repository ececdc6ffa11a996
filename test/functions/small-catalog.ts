import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { foldName } from '../../src/catalog/fold-name.js';
import { starterCatalog } from '../../src/catalog/starter/index.js';
import { CATALOG_FILE } from '../../src/catalog/stored/format.js';
import { writeCatalog } from '../../src/catalog/stored/write-catalog.js';

export const IMPORTED_CARD = { name: 'Bundled Badger', type_line: 'Creature — Badger', power: '1', toughness: '1' };

/** Writes a catalog of the starter cards and one more into `directory`. */
export function writeSmallCatalog(directory) {
  mkdirSync(directory, { recursive: true });
  const cards = new Map([...starterCatalog().cards(), IMPORTED_CARD].map((card) => [foldName(card.name), card]));
  writeCatalog(join(directory, CATALOG_FILE), { cards, rulings: new Map(), rules: new Map() });
  return directory;
}
