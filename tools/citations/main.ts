import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { packagePath } from '../../src/package-root.js';
import { SHARED_DIRECTORY } from '../shared-cards.js';
import { citationsInGames } from './in-games.js';
import { citedRules, listing, ruleTexts, type Use } from './rule-numbers.js';

/** The tests of the catalog, and of this check, make rules up. */
const MADE_UP = /^test\/(catalog|tools)\//;

const rules = ruleTexts(readFileSync(join(SHARED_DIRECTORY, 'cards/comprehensive-rules.txt'), 'utf8'));

const cited = ['src', 'test', 'docs', 'scenarios']
  .flatMap((folder) => readdirSync(packagePath(folder), { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => /\.(ts|md|yaml)$/.test(file) && !MADE_UP.test(file))
  .flatMap((file) => {
    const text = readFileSync(packagePath(file), 'utf8');
    const lines = text.split('\n');
    return citedRules(text).map(({ rule, line }) => ({ rule, file, line, words: lines[line - 1]?.trim() ?? '' }));
  });

/** Those that an answer can carry: in the source, and in no comment. */
function inSource(): Use[] {
  return cited
    .filter(
      ({ file, rule, words }) =>
        file.startsWith('src/') && words.replace(/^(?:\/?\*|\/\/).*| \/\/ .*/, '').includes(rule),
    )
    .map(({ rule, file, line, words }) => ({ rule, where: `${file}:${line}`, words }));
}

function run({ list, games }: { list?: boolean; games?: boolean }): void {
  if (list) console.log(listing(inSource(), rules));
  if (games) console.log(listing(citationsInGames(), rules));
  const unknown = cited.filter(({ rule }) => !rules.has(rule));
  for (const { file, line, rule } of unknown) console.error(`${file}:${line}: there is no rule ${rule}`);
  console.log(`${new Set(cited.map(({ rule }) => rule)).size} rules cited, ${unknown.length} citations unknown`);
  if (unknown.length > 0) process.exitCode = 1;
}

new Command('check:rules')
  .description('Fails if the source, a test, a scenario or a doc cites a number that the rules do not have.')
  .option('--list', "print each rule that an answer can cite, with the rule's text and the lines that cite it")
  .option('--games', 'print the same for each kind of event, decision and error that the recorded games produce')
  .action(run)
  .parse();
