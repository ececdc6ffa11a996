import { parseArgs } from 'node:util';
import type { CardData } from '../../src/model/card-data.js';
import { isInPool, isStaple, realCards, textOf } from '../coverage/pool.js';
import { isHeldOut, shuffled } from '../draw.js';
import { sharedCatalog } from '../shared-cards.js';

const USAGE = `Usage: npm run -s questions -- SEED [SIZE] [--cards] [--held-out]
Prints official rulings of staples, drawn with a seed, each under its card's text, for a reader to make questions of.
--cards draws cards of the pool in place of rulings.
A quarter of the cards are held out: --held-out draws from those alone, to measure, and otherwise they are left out.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { cards: { type: 'boolean' }, 'held-out': { type: 'boolean' }, help: { type: 'boolean' } },
});
const [seed, size = '100'] = positionals;
if (values.help || !seed || !/^\d+$/.test(size)) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

interface Topic {
  card: CardData;
  ruling?: string;
}

function topicsOf(cards: readonly CardData[]): Topic[] {
  if (values.cards) return cards.filter((card) => isInPool(card) && textOf(card) !== '').map((card) => ({ card }));
  const catalog = sharedCatalog();
  return cards
    .filter(isStaple)
    .flatMap((card) => catalog.rulings(card).map(({ comment }) => ({ card, ruling: comment })));
}

const topics = topicsOf(realCards().filter(({ name }) => isHeldOut(name) === (values['held-out'] ?? false)));
shuffled(topics, seed, ({ card, ruling }) => (ruling ? `${card.name}|${ruling}` : card.name))
  .slice(0, Number(size))
  .forEach(({ card, ruling }, at) => {
    console.log(`# ${at + 1}: ${card.name} | ${card.type_line}\n${textOf(card)}${ruling ? `\n  * ${ruling}` : ''}`);
  });
