import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { jsonLines, otter, rulesText, scratch } from '../catalog/fixtures.js';
import { arbiter, COMMAND } from './terminal.js';

const FLAME = 'examples/pure-flame.json';
const flame = readFileSync(FLAME, 'utf8');
const bolt = readFileSync('examples/bolt.yaml', 'utf8');
const run = (args, input) => arbiter(args, { home: scratch().home, input });

describe('resolve', () => {
  test('stops at a decision with code 3, and says how to go on (616.1)', async () => {
    const { code, out } = await run(['resolve', FLAME]);
    expect(out).toMatch(/Decision for bob\n.*\[616\.1\w?\].*--choose/s);
    expect(code).toBe(3);
  });

  test('prints a log with rules, and the board', async () => {
    const { code, out } = await run(['resolve', FLAME, '--choose', 'mending hands']);
    expect(out).toMatch(/Lava Axe deals 2 damage to bob\. \[120\.\w+\]/);
    expect(out).toContain('bob: 18 life');
    expect(out).toContain('5 Mountain (tapped)');
    expect(code).toBe(0);
  });

  test('takes the keyed choice that it printed', async () => {
    const [choice] = /\{"key".*\}/.exec((await run(['resolve', FLAME])).out);
    expect((await run(['resolve', FLAME, '-c', choice])).code).toBe(0);
    expect((await run(['resolve', FLAME, '--defaults'])).code).toBe(0);
  });

  test.each([
    ['a byte order mark and CRLF', `\uFEFF${bolt.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${bolt}`, 'utf16le')],
    ['a Markdown fence and no-break spaces', `\`\`\`yaml\n${bolt.replaceAll(' ', '\u00a0')}\`\`\`\n`],
    [
      'other letter case and a number in quotes',
      bolt.replaceAll('Lightning Bolt', 'lightning  BOLT').replace(': 1 }', ': "1" }'),
    ],
    ['a scenario around it', `title: Bolt\nrequest:\n${bolt.replace(/^/gm, '  ')}`],
  ])('input with %s gets the same answer', async (_form, input) => {
    const clean = await run(['resolve', '--json'], bolt);
    expect(JSON.parse(clean.out).state.players[1].graveyard).toMatchObject([{ card: 'Grizzly Bears' }]);
    expect(await run(['resolve', '-', '--json'], input)).toEqual(clean);
  });

  test('JSON may have comments and closing commas', async () => {
    const loose = `// Axe\n${flame.replace('["Plains"]', '["Plains",],')}`;
    expect(await run(['resolve'], loose)).toEqual(await run(['resolve', FLAME]));
  });

  test.each([
    [['resolve', 'absent.json'], '', 2, /absent\.json: there is no such file/],
    [['resolve'], '', 2, /is empty/],
    [['resolve'], '{"state": [', 2, /not valid JSON/],
    [['resolve'], 'state:\n\tplayers: []', 2, /not valid YAML.*line 2/],
    [['resolve'], bolt.replace('hand', 'hnad'), 2, /"hand"/],
    [['resolve'], bolt.replace('[Mountain]', '[Mountian]'), 1, /Unknown card.*"Mountain".*At: \/state/s],
    [['resolve'], bolt.replace('[Mountain]', '[Island]'), 1, /Illegal action.*Rule: /s],
    [['reslove'], '', 2, /Did you mean resolve/],
    [['serve', '--port', 'http'], '', 2, /whole number/],
    [['check'], '// nothing', 2, /has no cards/],
    [['card', 'lightning', 'blot'], '', 1, /Lightning Bolt/],
    [['rule', '100.1'], '', 1, /not loaded/],
    [['rule', 'first', 'strike'], '', 1, /not loaded/],
  ])('mistake %# is named on standard error', async (args, input, code, message) => {
    expect(await run(args, input)).toEqual({ code, out: '', err: expect.stringMatching(message) });
  });

  test('with --json a refusal is a problem document', async () => {
    const { out } = await run(['resolve', '--json'], bolt.replace('[Mountain]', '[Mountian]'));
    expect(JSON.parse(out)).toMatchObject({ code: 'unknown_card', pointer: '/state/players/0/battlefield/0' });
  });

  test('a name cannot drive the terminal', async () => {
    const { out } = await run(['resolve'], flame.replaceAll('alice', 'a\\u001b[2J'));
    expect(out).toContain('a\\u001b[2J');
    expect(out).not.toContain('\u001b');
  });
});

test('outcomes says which choice leads to which ending', async () => {
  const endings = (await run(['outcomes', FLAME])).out.split(/^Ending \d$/m).slice(1);
  expect(endings).toHaveLength(2);
  expect(endings.find((ending) => ending.includes('bob: 18 life'))).toMatch(/If: .*Mending Hands/);
  expect(endings.find((ending) => ending.includes('bob: 14 life'))).toMatch(/If: .*Quest for Pure Flame/);
});

test("actions lists one player's legal actions", async () => {
  const { out } = await run(['actions', FLAME, '--player', 'bob']);
  expect(out).toContain('Mending Hands');
  expect(out).not.toContain('Lava Axe');
});

describe('with imported cards', () => {
  async function withCatalog() {
    const folder = scratch();
    const juggler = { name: 'Juggler', type_line: 'Artifact', oracle_text: 'Juggle three times.' };
    await folder.import([jsonLines(otter, juggler, { oracle_id: 'otter-id', comment: 'It flies.' }), rulesText]);
    return (args, input) => arbiter(args, { home: folder.home, input });
  }

  test('card and rule print their text', async () => {
    const ask = await withCatalog();
    expect((await ask(['card', "aether otter, seance's", 'host'])).out).toMatch(
      /Vigilance\n2\/1.*understood.*It flies/s,
    );
    expect((await ask(['rule', '100.1'])).out).toMatch(/^100\.1 Players take turns.*Example: Ann waits/s);
  });

  test('check names each line that is not understood and each name that is no card', async () => {
    const ask = await withCatalog();
    const { code, out } = await ask(['check'], `2x ${otter.name} (XYZ) 1\n1 juggler\n1 Jugler\nSideboard\n1 Juggler`);
    expect(out).toMatch(/Juggler\n +Juggle three times\./);
    expect(out).toContain('line 3: Jugler (did you mean Juggler?)');
    expect(out).toContain('Supported: 1 of 3 different cards (5 in all).');
    expect(code).toBe(1);
    expect((await ask(['check'], otter.name)).code).toBe(0);
  });
});

test('--help lists the commands and the exit codes', async () => {
  const { code, out } = await run(['--help']);
  expect(out).toMatch(/serve.*mcp.*resolve.*outcomes.*check.*cards.*Exit codes/s);
  expect(code).toBe(0);
});

test('serve answers until it is told to stop, and names a port that is taken', async () => {
  const env = { ...process.env, ARBITER_HOME: scratch().home, PORT: '0' };
  const server = spawn(COMMAND.command, [...COMMAND.args, 'serve'], { env });
  onTestFinished(() => void server.kill('SIGKILL'));
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(String(await once(server.stdout, 'data')));
  expect((await (await fetch(`${url}/v1/resolve`, { method: 'POST', body: flame })).json()).status).toBe('decision');
  expect(await run(['serve', '--port', port])).toMatchObject({ code: 2, err: expect.stringContaining('is in use') });
  server.kill('SIGTERM');
  expect(await once(server, 'exit')).toEqual([0, null]);
});
