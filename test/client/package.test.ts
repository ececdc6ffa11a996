import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { ArbiterClient } from '../../src/client/index.js';
import { EXAMPLE_REQUEST } from '../../src/http/example.js';
import { createEngine, Problem, withChoice } from '../../src/index.js';
import { scratch } from '../catalog/fixtures.js';
import { runningServer } from '../http/running-server.js';

const server = runningServer();
const undecided = { ...EXAMPLE_REQUEST, choices: [] };
const engine = () => createEngine({ home: scratch().home });

test('the client runs the decision loop, and fetches the answer again', async () => {
  const client = new ArbiterClient({ url: server.url });
  const asked = [];
  const answer = await client.resolveWith(
    undecided,
    async ({ player }) => asked.push(player) && 'Quest for Pure Flame',
  );
  expect(asked).toEqual(['bob']);
  expect(answer.state.players[1].life).toBe(14);
  expect((await client.resolution(answer.id)).answer).toEqual(answer);
  const [{ slug }] = (await client.scenarios('lava axe')).scenarios;
  expect((await client.scenario(slug)).cards).toContain('Lava Axe');
});

test.each([
  ['resolve', EXAMPLE_REQUEST],
  ['outcomes', undecided],
  ['legalActions', { state: undecided.state }],
  ['checkCards', ['Lava Axe', 'Lava Ax']],
  ['card', 'fire/ice'],
  ['searchCards', 'lava'],
])('%s answers the same in the process and over HTTP', async (method, input) => {
  const { id: _id, ...overHttp } = await new ArbiterClient({ url: server.url })[method](input);
  expect(engine()[method](input)).toStrictEqual(overHttp);
});

test('both throw a refusal with its code', async () => {
  const request = { state: { players: [{ id: 'a', hand: ['Lava Ax'] }] } };
  expect(() => engine().resolve(request)).toThrow(Problem);
  await expect(new ArbiterClient({ url: server.url }).resolve(request)).rejects.toMatchObject({
    code: 'unknown_card',
    problem: { suggestions: expect.arrayContaining(['Lava Axe']) },
  });
});

test('the engine leaves a request as it was, and an answer may be changed', () => {
  const request = structuredClone(undecided);
  engine().card('Lava Axe').card.oracle_text = 'Draw a card.';
  const next = withChoice(request, engine().resolve(request).decision, 'Mending Hands');
  expect(engine().resolve(next).state.players[1].life).toBe(18);
  expect(request).toEqual(undecided);
});

test.each([
  ['src/client/index.ts', /^(?!src\/client\/)/],
  ['src/index.ts', /aws|hono|modelcontextprotocol|dynalite|node_modules.commander/],
])('%s loads nothing of the other entry points', async (entry, foreign) => {
  const { metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
    metafile: true,
  });
  expect(Object.keys(metafile.inputs).filter((path) => foreign.test(path))).toEqual([]);
});
