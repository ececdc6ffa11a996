import { parseArgs } from 'node:util';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { isHeldOut } from '../draw.js';
import { sharedCatalog } from '../shared-cards.js';
import { recordedGames } from '../summaries/boards.js';
import { ablate } from './ablate.js';
import { keywordsOf, lackOf } from './told.js';

const USAGE = `Usage: npm run -s deciders -- [--every N] [--verbose] [--held-out]
Plays each passing recorded game again without each line of its cards' rules text. A line decides the game if the
game then ends otherwise or is refused. It is told if the summary names its card and, for a keyword ability or a
keyword action, names the keyword or cites its rule. Plain mana abilities and enchant are left out.
--every takes only every Nth game.
--verbose prints each deciding line that is not told, with the summary.
A quarter of the games are held out: --held-out takes those alone, to measure, and otherwise they are left out.`;

const { values } = parseArgs({
  options: {
    every: { type: 'string', default: '1' },
    verbose: { type: 'boolean' },
    'held-out': { type: 'boolean' },
    help: { type: 'boolean' },
  },
});
if (values.help || !/^[1-9]\d*$/.test(values.every)) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

const catalog = { ...sharedCatalog(), rulings: () => [] };
const arbiter = createArbiter(catalog);
const keywords = { actions: keywordsOf(catalog, '701'), abilities: keywordsOf(catalog, '702') };
const games = recordedGames(arbiter)
  .filter(({ id }) => isHeldOut(id) === (values['held-out'] ?? false))
  .filter((_, at) => at % Number(values.every) === 0);

const count = { lines: 0, unclear: 0, deciding: 0, told: 0, games: 0, whole: 0 };
for (const game of games) {
  const request = JSON.parse(game.request() ?? 'null');
  if (!request) continue;
  const { summary } = arbiter.resolve(arbiter.parse(request));
  const tried = ablate(catalog, request);
  const deciding = tried.filter(({ verdict }) => verdict === 'changes' || verdict === 'refuses');
  const untold = deciding.filter(({ line }) => lackOf(summary, line, keywords));
  count.lines += tried.length;
  count.unclear += tried.filter(({ verdict }) => verdict === 'unclear').length;
  count.deciding += deciding.length;
  count.told += deciding.length - untold.length;
  count.games++;
  if (untold.length === 0) count.whole++;
  else if (values.verbose)
    console.log(`# ${game.id}\n${untold.map(({ line }) => `${line.face}: ${line.text}\n`).join('')}=> ${summary}\n`);
}

const share = (part: number, all: number): string => `${part} of ${all} (${((100 * part) / (all || 1)).toFixed(1)}%)`;
console.log(`Lines tried: ${count.lines}, of which ${count.unclear} could not be judged with the recorded choices`);
console.log(`Deciding lines told: ${share(count.told, count.deciding)}`);
console.log(`Games with all told: ${share(count.whole, count.games)}`);
