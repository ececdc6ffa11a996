import { parseArgs } from 'node:util';
import { isStaple, realCards, textOf } from '../coverage/pool.js';
import { isHeldOut, shuffled } from '../draw.js';
import { sharedCatalog } from '../shared-cards.js';

const USAGE = `Usage: npm run -s questions -- SEED [SIZE] [--held-out]
Prints official rulings of staples, drawn with a seed, each under its card's text, for a reader to make questions of.
A quarter of the cards are held out: --held-out draws from those alone, to measure, and otherwise they are left out.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'held-out': { type: 'boolean' }, help: { type: 'boolean' } },
});
const [seed, size = '100'] = positionals;
if (values.help || !seed || !/^\d+$/.test(size)) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

const catalog = sharedCatalog();
const rulings = realCards()
  .filter((card) => isStaple(card) && isHeldOut(card.name) === (values['held-out'] ?? false))
  .flatMap((card) => catalog.rulings(card).map(({ comment }) => ({ card, comment })));
shuffled(rulings, seed, ({ card, comment }) => `${card.name}|${comment}`)
  .slice(0, Number(size))
  .forEach(({ card, comment }, at) => {
    console.log(`# ${at + 1}: ${card.name} | ${card.type_line}\n${textOf(card)}\n  * ${comment}`);
  });
