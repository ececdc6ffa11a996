import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, onTestFinished, test } from 'vitest';
import { EXAMPLE_REQUEST } from '../../src/http/example.js';
import { EXAMPLE_INPUT } from '../../src/mcp/tools.js';
import { jsonLines, otter, rulesText, scratch } from '../catalog/fixtures.js';
import { COMMAND } from '../cli/terminal.js';
import { runningServer } from '../http/running-server.js';

const server = runningServer();

async function connect(transport = new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`))) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const call = async (name, input) => {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
    return { text: content.map(({ text }) => text).join('\n'), answer: structuredContent, isError };
  };
  return { client, call };
}

test("each tool has a valid schema, and the description's example fits it and works", async () => {
  const { client, call } = await connect();
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    'resolve',
    'outcomes',
    'legal_actions',
    'card',
    'search_cards',
    'rule',
  ]);
  const [fitsResolve] = tools.map(({ inputSchema }) => new Ajv2020().compile(inputSchema));
  expect(fitsResolve(EXAMPLE_INPUT)).toBe(true);
  expect((await call('resolve', EXAMPLE_INPUT)).text).toContain('graveyard: Grizzly Bears');
});

test('a model can go from a decision to the end, and play on, by the text alone', async () => {
  const { call } = await connect();
  const asked = await call('resolve', { ...EXAMPLE_REQUEST, choices: [] });
  expect(asked.text).toContain('added to `choices`');
  const { key } = JSON.parse(/\{"key".*\}/.exec(asked.text)[0]);
  const ended = await call('resolve', { ...EXAMPLE_REQUEST, choices: [{ key, answer: 'Quest for Pure Flame' }] });
  expect(ended.text).toContain('bob: 14 life');
  const state = JSON.parse(ended.text.split('\n').at(-1));
  expect(state.players[0].battlefield[0]).not.toHaveProperty('current');
  expect((await call('legal_actions', { state })).text).toContain('{"type":"pass"');
});

test('a state may be sent as JSON text', async () => {
  const { call } = await connect();
  const { text } = await call('resolve', { ...EXAMPLE_INPUT, state: JSON.stringify(EXAMPLE_INPUT.state) });
  expect(text).toContain('graveyard: Grizzly Bears');
});

test('outcomes has both endings', async () => {
  const { answer } = await (await connect()).call('outcomes', { ...EXAMPLE_REQUEST, choices: [] });
  expect(answer.outcomes.map(({ state }) => state.players[1].life).sort()).toEqual([14, 18]);
});

test.each([
  ['card', { name: 'Lava Ax' }, 'Lava Axe'],
  ['card', {}, 'name is required'],
  ['resolve', { state: { players: [{ id: 'a', hnad: [] }] } }, '"hand"'],
])('a mistake in a call to %s says how to put it right', async (tool, input, words) => {
  expect(await (await connect()).call(tool, input)).toMatchObject({
    isError: true,
    text: expect.stringContaining(words),
  });
});

test('over standard input and output, it looks up imported cards and rules', async () => {
  const folder = scratch();
  await folder.import([jsonLines(otter), rulesText]);
  const { call } = await connect(
    new StdioClientTransport({ ...COMMAND, args: [...COMMAND.args, 'mcp'], env: { ARBITER_HOME: folder.home } }),
  );
  expect((await call('search_cards', { query: 'otter' })).text).toBe(otter.name);
  expect((await call('card', { name: otter.name })).text).toContain('Vigilance');
  expect((await call('rule', { number: 100.1 })).text).toContain('100.1b Turns end.');
});
