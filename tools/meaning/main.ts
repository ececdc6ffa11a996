import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { CardData } from '../../src/model/card-data.js';
import { compileCard, isSupported } from '../../src/oracle/index.js';
import { packagePath } from '../../src/package-root.js';
import { isInPool, realCards } from '../coverage/pool.js';
import { shuffled } from '../draw.js';
import { sharedCatalog } from '../shared-cards.js';

const USAGE = `Usage: npm run -s meaning -- [SEED [SIZE] [--save]]
Prints the text and rulings of the published sample, or of supported cards drawn with a seed: never what they compile to.
--save makes that draw the published sample.`;

/** A fixed list, because the same seed draws other cards once more are supported. */
const PUBLISHED = packagePath('test/meaning/sample.txt');

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { save: { type: 'boolean' }, help: { type: 'boolean' } },
});
const [seed, size = '200'] = positionals;
if (values.help || !/^\d+$/.test(size) || (values.save && !seed)) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

function drawn(pool: readonly CardData[]): CardData[] {
  const cards: CardData[] = [];
  for (const card of shuffled(pool, String(seed), ({ name }) => name))
    if (cards.length < Number(size) && isSupported(compileCard(card))) cards.push(card);
  return cards;
}

function published(pool: readonly CardData[]): CardData[] {
  const names = new Set(readFileSync(PUBLISHED, 'utf8').split('\n'));
  return pool.filter(({ name }) => names.has(name));
}

const catalog = sharedCatalog();
const cards = (seed ? drawn : published)(realCards().filter(isInPool)).sort((first, second) =>
  first.name < second.name ? -1 : 1,
);
if (values.save) writeFileSync(PUBLISHED, cards.map(({ name }) => `${name}\n`).join(''));
for (const card of cards) {
  for (const { name, mana_cost, type_line, power, toughness, loyalty, oracle_text } of card.card_faces ?? [card]) {
    const numbers = power === undefined ? loyalty : `${power}/${toughness}`;
    console.log(`# ${[name, mana_cost, type_line, numbers].filter(Boolean).join(' | ')}\n${oracle_text}`);
  }
  for (const { comment } of catalog.rulings(card)) console.log(`  * ${comment}`);
}
