import { createHash } from 'node:crypto';
import { parseArgs } from 'node:util';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { asOneRequest, passingGames } from '../conformance/one-request.js';
import { sharedCatalog } from '../shared-cards.js';
import { sheetOf } from './sheet.js';

const USAGE = `Usage: npm run -s summaries -- SEED [SIZE] [--held-out] [--blind]
Prints passing recorded games, drawn with a seed, each with its board, its log and its summary, for a reader to grade.
A quarter of the games are held out: --held-out draws from those alone, to measure, and otherwise they are left out.
--blind leaves the summaries out, so that the reader can first say what they should hold.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'held-out': { type: 'boolean' }, blind: { type: 'boolean' }, help: { type: 'boolean' } },
});
const [seed, size = '200'] = positionals;
if (values.help || !seed || !/^\d+$/.test(size)) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

const arbiter = createArbiter({ ...sharedCatalog(), rulings: () => [] });
const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');
const isHeldOut = (id: string): boolean => hashOf(`split|${id}`) >= 'c';
const shuffled = passingGames()
  .filter(({ id }) => isHeldOut(id) === (values['held-out'] ?? false))
  .map((game) => ({ game, key: hashOf(`${seed}|${game.id}`) }))
  .sort((first, second) => (first.key < second.key ? -1 : 1));

let printed = 0;
for (const { game } of shuffled) {
  if (printed === Number(size)) break;
  const request = asOneRequest(arbiter, game);
  if (!request) continue;
  const before = arbiter.resolve(arbiter.parse({ state: game.state, actions: [] })).state;
  const answer = arbiter.resolve(arbiter.parse(JSON.parse(request)));
  console.log(`# ${++printed}: ${game.id}\n${sheetOf(before, answer)}`);
  if (!values.blind) console.log(`Summary: ${answer.summary}`);
}
