import { availableParallelism, cpus, loadavg } from 'node:os';
import { Argument, Command } from 'commander';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { sharedCatalog } from '../shared-cards.js';
import { largeBoards, likeOrders } from './boards.js';
import { coldStart } from './cold-start.js';
import type { Figure } from './figure.js';
import { recordedGames } from './games.js';
import { oversized } from './limits.js';
import { throughput } from './throughput.js';

const MEASURES: Record<string, () => Figure[] | Promise<Figure[]>> = {
  cold: coldStart,
  http: throughput,
  games: () => recordedGames(createArbiter(sharedCatalog()), command.opts().every),
  boards: () => largeBoards(createArbiter(sharedCatalog())),
  outcomes: () => likeOrders(createArbiter(sharedCatalog())),
  limits: () => oversized(new RegExp(command.opts().only)),
};

const command = new Command('npm run -s bench --')
  .description('Measures speed and memory against the targets. The last line is JSON.')
  .addArgument(new Argument('[measures...]', 'default: all').choices(Object.keys(MEASURES)))
  .option('--profile', "write a .cpuprofile of this process's work")
  .option('--every <n>', 'time only every nth recorded game, for a quick look', Number, 1)
  .option('--only <pattern>', 'send only the oversized requests with such a name', '')
  .parse();
const chosen = command.args;

const rounded = (value: number): number => (value >= 1000 ? Math.round(value) : Number(value.toPrecision(3)));

function verdict({ value, atMost, atLeast }: Figure): string {
  if (atMost !== undefined) return `at most ${rounded(atMost)}: ${value <= atMost ? 'met' : 'MISSED'}`;
  if (atLeast !== undefined) return `at least ${rounded(atLeast)}: ${value >= atLeast ? 'met' : 'MISSED'}`;
  return '';
}

const machine = { node: process.version, cpu: cpus()[0]?.model, cores: availableParallelism(), load: loadavg()[0] };
const results: Record<string, number> = {};
const failed: string[] = [];
for (const [name, measure] of Object.entries(MEASURES)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  try {
    for (const figure of await measure()) {
      results[figure.name] = rounded(figure.value);
      console.log(`${figure.name.padEnd(22)}${String(rounded(figure.value)).padStart(8)}  ${verdict(figure)}`);
    }
  } catch (error) {
    console.error(`"${name}" could not be measured:`, error);
    failed.push(name);
  }
}
console.log(JSON.stringify({ ...results, failed, machine }));
process.exitCode = failed.length > 0 ? 1 : 0;
