import { parseArgs } from 'node:util';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { isInPool, realCards } from '../coverage/pool.js';
import { sharedCatalog } from '../shared-cards.js';
import { exercise, Fault } from './exercise.js';

const USAGE = `Usage: npm run -s sweep -- [--every N [--from K]] [--verbose] [NAME…]
Plays every supported card of the pool, or every Nth from the Kth, or those named. The last line is JSON.`;

const { values, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    every: { type: 'string', default: '1' },
    from: { type: 'string', default: '0' },
    verbose: { type: 'boolean' },
    help: { type: 'boolean' },
  },
});
const [every, from] = [Number(values.every), Number(values.from)];
if (values.help || !Number.isInteger(every) || !Number.isInteger(from) || from < 0 || from >= every) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

const arbiter = createArbiter({ ...sharedCatalog(), rulings: () => [] });
const cards = realCards()
  .filter(isInPool)
  .filter((card, index) => (names.length > 0 ? names.includes(card.name) : index % every === from))
  .filter((card) => arbiter.support(card).supported);

const totals = { cards: cards.length, played: 0, placed: 0, idle: 0, faults: 0 };
for (const card of cards) {
  try {
    const played = exercise(arbiter, card);
    totals[played]++;
    if (values.verbose && played !== 'played') console.log(`${played} ${card.name}`);
  } catch (error) {
    totals.faults++;
    console.log(`FAULT ${card.name}: ${error instanceof Fault ? error.message : error}`);
    if (names.length > 0) console.log(error);
  }
}
console.log(JSON.stringify(totals));
process.exitCode = totals.faults > 0 || cards.length === 0 ? 1 : 0;
