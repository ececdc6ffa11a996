import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { scratch } from '../catalog/fixtures.js';
import { COMMAND } from '../cli/terminal.js';
import { runningServer } from '../http/running-server.js';
import { arbiter } from '../support/play.js';

/*
 * What is run, by a block's language:
 *   json, yaml    a request or a state is resolved
 *   sh, console   a question to the command line, or curl to the local server; a console block's output must appear
 *   js            a module that imports the package; each `// => text` must be printed
 */
const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith('.md') && existsSync(path),
);
const LOCAL_URL = /(?:http:\/\/)?(?:localhost|127\.0\.0\.1):8787/g;
const QUESTION = /^(?:npm run (?:-s )?arbiter --|npx arbiter|arbiter)(?= (?:resolve|outcomes|actions|card|check) )/;
const DECISION_EXIT_CODE = 3;

const server = runningServer();

function blocks(...languages) {
  return PAGES.flatMap((page) => {
    const text = readFileSync(page, 'utf8');
    return [...text.matchAll(/^```(\w+)\n(.*?)^```$/gms)]
      .filter(([, language]) => languages.includes(language))
      .map(({ 1: language, 2: code, index }) => ({
        place: `${page}:${text.slice(0, index).split('\n').length}`,
        language,
        code,
      }));
  });
}

/** Each command of a block, with the lines of output shown after it. */
function commandsOf({ place, language, code }) {
  const unprompted = language === 'console' ? code.split(/^\$ /m).slice(1) : [code];
  return unprompted.flatMap((part) => {
    const lines = part.match(/(?:(?<=^| )#.*|'[^']*'|\\\n|.)+/gm) ?? [];
    if (language !== 'console') return lines.map((command) => ({ place, command, shown: [] }));
    return [{ place, command: lines[0], shown: part.slice(lines[0].length).split('\n') }];
  });
}

function run(file, args) {
  const env = { PATH: process.env.PATH, ARBITER_HOME: scratch().home };
  return new Promise((done) =>
    execFile(file, args, { env }, (error, out, err) => done({ code: error?.code ?? 0, out, err })),
  );
}

/** `…` stands for anything, and spacing does not count. */
function expectShown(output, shown) {
  const squeeze = (text) => text.replace(/\s+/g, '');
  let rest = squeeze(output);
  for (const piece of shown.flatMap((line) => line.split('…')).map(squeeze)) {
    expect(rest, output).toContain(piece);
    rest = rest.slice(rest.indexOf(piece) + piece.length);
  }
}

const games = blocks('json', 'yaml').filter(({ code }) => /^\W*(?:state|players)\b/m.test(code));

test.each(games)('the game at $place is answered', ({ code }) => {
  const given = parse(code);
  expect(arbiter.resolve(arbiter.parse(given.players ? { state: given } : (given.request ?? given))).summary).not.toBe(
    '',
  );
});

const commands = blocks('sh', 'bash', 'console').flatMap(commandsOf);
const isLocalCurl = (command) => command.startsWith('curl ') && command.search(LOCAL_URL) > 0;

test.each(commands.filter(({ command }) => QUESTION.test(command) || isLocalCurl(command)))(
  '$place: $command',
  async ({ command, shown }) => {
    const line = command
      .replace(QUESTION, `"${COMMAND.command}" ${COMMAND.args.join(' ')}`)
      .replace(/^curl/, 'curl --fail-with-body')
      .replace(LOCAL_URL, server.url);
    const { code, out, err } = await run('bash', ['-o', 'pipefail', '-c', line]);
    expect([0, DECISION_EXIT_CODE], out + err).toContain(code);
    expectShown(out, shown);
  },
);

const ENTRIES = { 'mtg-arbiter': 'src/index.ts', 'mtg-arbiter/client': 'src/client/index.ts' };

test.each(blocks('js').filter(({ code }) => /from 'mtg-arbiter(?:\/client)?'/.test(code)))(
  'the program at $place',
  async ({ code }) => {
    const program = code
      .replace(/(?<=from ')mtg-arbiter[^']*/g, (name) => pathToFileURL(resolve(ENTRIES[name])).href)
      .replace(LOCAL_URL, server.url);
    const {
      code: exitCode,
      out,
      err,
    } = await run(process.execPath, ['--import', 'tsx', scratch().file(program, 'example.mjs')]);
    expect(exitCode, err).toBe(0);
    expectShown(out, code.match(/(?<=\/\/ => ).*/g) ?? []);
  },
);

test.each(PAGES)('the scripts and files that %s names exist', (page) => {
  const text = readFileSync(page, 'utf8');
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const named = text.match(/(?<=npm run (?:-s )?)[a-z][\w:-]*/g) ?? [];
  const linked = text.match(/(?<=\]\()(?!\w+:)[^)#]+/g) ?? [];
  expect(named.filter((script) => !(script in scripts))).toEqual([]);
  expect(linked.filter((path) => !existsSync(join(dirname(page), path)))).toEqual([]);
});
