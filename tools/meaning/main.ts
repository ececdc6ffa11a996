import { createHash } from 'node:crypto';
import { compileCard, isSupported } from '../../src/oracle/index.js';
import { isInPool, realCards } from '../coverage/pool.js';
import { sharedCatalog } from '../shared-cards.js';

// Draws supported cards at random, and prints their text and rulings: never what they compile to.

const [seed, size = '200'] = process.argv.slice(2);
if (!seed || !/^\d+$/.test(size)) {
  console.log('Usage: npm run -s meaning -- SEED [SIZE]');
  process.exit(2);
}

const catalog = sharedCatalog();
const shuffled = realCards()
  .filter(isInPool)
  .map((card) => ({ card, key: createHash('sha256').update(`${seed}|${card.name}`).digest('hex') }))
  .sort((first, second) => (first.key < second.key ? -1 : 1));

let drawn = 0;
for (const { card } of shuffled) {
  if (drawn === Number(size)) break;
  if (!isSupported(compileCard(card))) continue;
  drawn++;
  for (const { name, mana_cost, type_line, power, toughness, loyalty, oracle_text } of card.card_faces ?? [card]) {
    const numbers = power === undefined ? loyalty : `${power}/${toughness}`;
    console.log(`# ${[name, mana_cost, type_line, numbers].filter(Boolean).join(' | ')}\n${oracle_text}`);
  }
  for (const { comment } of catalog.rulings(card)) console.log(`  * ${comment}`);
}
