import { parseArgs } from 'node:util';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { asOneRequest, passingGames } from '../conformance/one-request.js';
import { isHeldOut, shuffled } from '../draw.js';
import { sharedCatalog } from '../shared-cards.js';
import { sheetOf } from './sheet.js';

const USAGE = `Usage: npm run -s summaries -- SEED [SIZE] [--after N] [--held-out] [--blind]
Prints passing recorded games, drawn with a seed, each with its board, its log and its summary, for a reader to grade.
A quarter of the games are held out: --held-out draws from those alone, to measure, and otherwise they are left out.
--after passes over the first N of the draw, which an earlier measure has used.
--blind leaves the summaries out, so that the reader can first say what they should hold.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    after: { type: 'string', default: '0' },
    'held-out': { type: 'boolean' },
    blind: { type: 'boolean' },
    help: { type: 'boolean' },
  },
});
const [seed, size = '200'] = positionals;
if (values.help || !seed || !/^\d+$/.test(size) || !/^\d+$/.test(values.after)) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

const arbiter = createArbiter({ ...sharedCatalog(), rulings: () => [] });
const games = passingGames().filter(({ id }) => isHeldOut(id) === (values['held-out'] ?? false));

let drawn = 0;
for (const game of shuffled(games, seed, ({ id }) => id)) {
  if (drawn === Number(values.after) + Number(size)) break;
  const request = asOneRequest(arbiter, game);
  if (!request || ++drawn <= Number(values.after)) continue;
  const before = arbiter.resolve(arbiter.parse({ state: game.state, actions: [] })).state;
  const answer = arbiter.resolve(arbiter.parse(JSON.parse(request)));
  console.log(`# ${drawn}: ${game.id}\n${sheetOf(before, answer)}`);
  if (!values.blind) console.log(`Summary: ${answer.summary}`);
}
