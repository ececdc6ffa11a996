import { parseArgs } from 'node:util';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { isHeldOut, shuffled } from '../draw.js';
import { sharedCatalog } from '../shared-cards.js';
import { recordedGames, testGames } from './boards.js';
import { sheetOf } from './sheet.js';

const USAGE = `Usage: npm run -s summaries -- SEED [SIZE] [--from FILE] [--after N] [--held-out] [--blind]
Prints passing recorded games, drawn with a seed, each with its board, its log and its summary, for a reader to grade.
A quarter of the games are held out: --held-out draws from those alone, to measure, and otherwise they are left out.
--from draws from the tests' own games, as ARBITER_RECORD=FILE npx vitest run test/engine test/meaning wrote them.
--after passes over the first N of the draw, which an earlier measure has used.
--blind leaves the summaries out, so that the reader can first say what they should hold.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    from: { type: 'string' },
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
const all = values.from ? testGames(arbiter, values.from) : recordedGames(arbiter);
const games = all.filter(({ id }) => isHeldOut(id) === (values['held-out'] ?? false));

let drawn = 0;
for (const game of shuffled(games, seed, ({ id }) => id)) {
  if (drawn === Number(values.after) + Number(size)) break;
  const request = game.request();
  if (!request || ++drawn <= Number(values.after)) continue;
  const asked = arbiter.parse(JSON.parse(request));
  const before = arbiter.resolve(
    arbiter.parse({ state: asked.state, actions: [], options: { until: 'priority' } }),
  ).state;
  const answer = arbiter.resolve(asked);
  console.log(`# ${drawn}: ${game.id}\n${sheetOf(before, answer)}`);
  if (!values.blind) console.log(`Summary: ${answer.summary}`);
}
