/** Fails if the source, a test or a doc cites a number that the Comprehensive Rules do not have. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { citedRules, definedRules } from './rule-numbers.js';
import { SHARED_DIRECTORY } from './shared-cards.js';

const ROOT = join(import.meta.dirname, '..');
/** The tests of the catalog, and of this check, make rules up. */
const MADE_UP = /^test\/(catalog|tools)\//;

const known = definedRules(readFileSync(join(SHARED_DIRECTORY, 'cards/comprehensive-rules.txt'), 'utf8'));
const files = ['src', 'test', 'docs']
  .filter((folder) => readdirSync(ROOT).includes(folder))
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => /\.(ts|md)$/.test(file) && !MADE_UP.test(file));

const cited = files.flatMap((file) =>
  citedRules(readFileSync(join(ROOT, file), 'utf8')).map((citation) => ({ file, ...citation })),
);
const unknown = cited.filter(({ rule }) => !known.has(rule));
for (const { file, line, rule } of unknown) console.error(`${file}:${line}: there is no rule ${rule}`);
console.log(`${new Set(cited.map(({ rule }) => rule)).size} rules cited, ${unknown.length} citations unknown`);
if (unknown.length > 0) process.exitCode = 1;
