import { parseArgs } from 'node:util';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { isInPool, realCards } from '../coverage/pool.js';
import { sharedCatalog } from '../shared-cards.js';
import { exerciser } from './exercise.js';
import { Fault } from './table.js';

const USAGE = `Usage: npm run -s sweep -- [--every N [--from K]] [--no-turns] [--verbose] [NAME…]
Plays every supported card of the pool, or every Nth from the Kth, or those named. The last line is JSON.`;

const { values, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    every: { type: 'string', default: '1' },
    from: { type: 'string', default: '0' },
    verbose: { type: 'boolean' },
    profile: { type: 'boolean' },
    'no-turns': { type: 'boolean' },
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

const totals = { cards: cards.length, played: 0, placed: 0, idle: 0, abilities: 0, unused: 0, faults: 0 };
const exercise = exerciser(arbiter, !values['no-turns']);
for (const card of cards) {
  try {
    const { played, abilities, unused } = exercise(card);
    totals[played]++;
    totals.abilities += abilities;
    totals.unused += unused.length;
    if (played === 'idle' || (values.verbose && played === 'placed')) console.log(`${played} ${card.name}`);
    for (const text of unused) console.log(`unused ${card.name}: ${text}`);
  } catch (error) {
    totals.faults++;
    console.log(`FAULT ${card.name}: ${error instanceof Fault ? error.message : error}`);
    if (names.length > 0) console.log(error);
  }
}
console.log(JSON.stringify(totals));
process.exitCode = totals.faults > 0 || cards.length === 0 ? 1 : 0;
