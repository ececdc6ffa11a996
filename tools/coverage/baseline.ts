import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { CardData } from '../../src/model/card-data.js';
import { packagePath } from '../../src/package-root.js';
import { textOf } from './pool.js';

const FILE = packagePath('tools/coverage/supported.txt');

/** A card with this wording. The baseline holds only these digests, and no names or text. */
const digestOf = (card: CardData): string =>
  createHash('sha256')
    .update(`${card.name}\n${textOf(card)}`)
    .digest('base64url')
    .slice(0, 8);

export function writeBaseline(supported: readonly CardData[]): void {
  writeFileSync(FILE, `${[...new Set(supported.map(digestOf))].sort().join('\n')}\n`);
}

/** Those of the unsupported cards that the baseline has as supported. */
export function lostCards(unsupported: readonly CardData[]): CardData[] {
  if (!existsSync(FILE)) throw new Error(`${FILE} is missing. Write it with --update.`);
  const baseline = new Set(readFileSync(FILE, 'utf8').split('\n'));
  return unsupported.filter((card) => baseline.has(digestOf(card)));
}
