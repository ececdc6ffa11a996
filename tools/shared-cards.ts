import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Catalog } from '../src/catalog/catalog.js';
import { memoryCatalog } from '../src/catalog/memory-catalog.js';
import type { CardData } from '../src/model/card-data.js';

/** The data that the project may not hold: `ARBITER_SHARED`, else the folder `shared` beside the checkout. */
export const SHARED_DIRECTORY: string = resolve(
  process.env.ARBITER_SHARED || join(import.meta.dirname, '../../shared'),
);

const CARDS_FILE = join(SHARED_DIRECTORY, 'cards/oracle-cards.jsonl');

export function hasSharedCards(): boolean {
  return existsSync(CARDS_FILE);
}

/** Every real card, for the tools that measure against them. */
export function sharedCatalog(): Catalog {
  if (!hasSharedCards())
    throw new Error(`${CARDS_FILE} is missing. Set ARBITER_SHARED to the folder that holds cards/.`);
  const lines = readFileSync(CARDS_FILE, 'utf8').trimEnd().split('\n');
  return memoryCatalog(lines.map((line): CardData => JSON.parse(line)));
}
