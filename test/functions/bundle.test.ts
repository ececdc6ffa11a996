import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { COMPILED_FILE, READER_FILE } from '../../functions/environment.js';
import { bundleFunctions } from '../../infra/bundle.js';
import { precompile } from '../../infra/precompile.js';
import { EXAMPLE_REQUEST } from '../../src/http/example.js';
import { loadScenarios, scenarioFiles } from '../../src/scenarios/load.js';
import { startLocalTable } from '../../src/store/local-table.js';
import { gatewayEvent, invoke, lambdaEnvironment } from '../../tools/lambda/invoke.js';
import { startFaultyProxy } from '../store/faulty-proxy.js';
import { IMPORTED_CARD, writeSmallCatalog } from './small-catalog.js';

// Outside the checkout, so that nothing can come from its node_modules.
const bundle = mkdtempSync(join(tmpdir(), 'arbiter-bundle-'));
await bundleFunctions(bundle);
writeSmallCatalog(join(bundle, 'catalog'));
const table = await startLocalTable();
afterAll(async () => {
  await table.close();
  rmSync(bundle, { recursive: true });
});

const environment = (port) => ({ ...lambdaEnvironment(port), ARBITER_TABLE_TIMEOUT_MS: '20000' });

async function coldStart(calls, port = table.port) {
  const { results, logs } = await invoke(join(bundle, 'api.mjs'), calls.map(gatewayEvent), environment(port));
  const replies = results.map((result) => ({ ...result, text: Buffer.from(result.body, 'base64').toString() }));
  return { replies, logs, lines: logs.map((line) => JSON.parse(line)) };
}

const example = { path: '/v1/resolve', body: JSON.stringify(EXAMPLE_REQUEST) };

test('the example is answered, logged without the game or the key, and found by the next cold start', async () => {
  const first = await coldStart([example, example]);
  const { id, state } = JSON.parse(first.replies[0].text);
  expect(state.players[1].life).toBe(18);
  expect(first.lines).toMatchObject([
    { message: 'request', requestId: 'gateway-request', route: 'POST /v1/resolve', status: 200 },
    { service: 'arbiter', CacheMiss: 1, EngineTime: expect.any(Number) },
    { message: 'request', cache: 'memory' },
    { CacheMemory: 1 },
  ]);

  const second = await coldStart([example, { path: `/v1/resolutions/${id}` }]);
  expect(second.replies[0]).toMatchObject({ text: first.replies[0].text, headers: { 'x-cache': 'dynamodb' } });
  expect(JSON.parse(second.replies[1].text).answer.id).toBe(id);
  expect([...first.logs, ...second.logs].join()).not.toMatch(new RegExp(`Lava Axe|alice|secret|${id}`));
});

test('a failing table changes no answer, and is counted', async () => {
  const proxy = Object.assign(await startFaultyProxy(table.port), { fault: 'missing' });
  const { replies, lines } = await coldStart([example], proxy.port).finally(proxy.close);
  expect(replies[0]).toMatchObject({ statusCode: 200, headers: { 'x-stored': 'false' } });
  expect(JSON.parse(replies[0].text).state.players[1].life).toBe(18);
  expect(lines.flatMap(({ CacheFailures = [] }) => CacheFailures)).toEqual([1, 1]);
});

test('a fault is logged with its places in the source', async () => {
  const broken = mkdtempSync(join(tmpdir(), 'arbiter-bundle-'));
  onTestFinished(() => rmSync(broken, { recursive: true }));
  cpSync(bundle, broken, { recursive: true });
  rmSync(join(broken, READER_FILE));
  const headers = { 'Cache-Control': 'no-store' };
  const events = [gatewayEvent({ ...example, headers })];
  const { results, logs } = await invoke(join(broken, 'api.mjs'), events, environment(table.port));
  expect(results[0].statusCode).toBe(500);
  const { frames } = logs.map((line) => JSON.parse(line)).find(({ fault }) => fault).fault;
  expect(frames).toContainEqual(expect.stringMatching(/^at src\/oracle\/paragraph\.ts:\d+:\d+$/));
});

test('it carries the catalog, the scenarios and the pages', async () => {
  const paths = ['/v1/cards/Bundled%20Badger', '/v1/scenarios', '/openapi.json', '/', '/docs'];
  const calls = [{ path: '/v1/cards', query: { q: 'bundled b' } }, ...paths.map((path) => ({ path }))];
  const { replies } = await coldStart(calls.map((call) => ({ ...call, keyChecked: false })));
  expect(replies.map(({ statusCode }) => statusCode)).toEqual(calls.map(() => 200));
  expect(JSON.parse(replies[0].text).cards).toEqual([IMPORTED_CARD.name]);
  expect(JSON.parse(replies[2].text).scenarios).toHaveLength(scenarioFiles().length);
});

test('a keyed route that the gateway let through without a key is refused', async () => {
  const calls = [example, { path: '/v1/cards/../resolutions/abc' }].map((call) => ({ ...call, keyChecked: false }));
  expect((await coldStart(calls)).replies.map(({ statusCode }) => statusCode)).toEqual([401, 401]);
});

test('what the warmer stores, the API finds', async () => {
  const { results } = await invoke(join(bundle, 'warm.mjs'), [{}], environment(table.port));
  expect(results[0].missed).toEqual([]);
  const { replies } = await coldStart([{ path: '/v1/scenarios/two-quests-for-pure-flame' }]);
  expect(replies[0].headers['x-cache']).toBe('dynamodb');
});

describe('with its cards compiled ahead', async () => {
  const ahead = mkdtempSync(join(tmpdir(), 'arbiter-bundle-'));
  afterAll(() => rmSync(ahead, { recursive: true }));
  cpSync(bundle, ahead, { recursive: true });
  precompile(ahead, join(ahead, 'kept'));
  const compiled = readFileSync(join(ahead, COMPILED_FILE));

  async function answers(directory, requests) {
    const headers = { 'Cache-Control': 'no-store' };
    const events = requests.map((body) => gatewayEvent({ path: '/v1/resolve', body: JSON.stringify(body), headers }));
    const { results } = await invoke(join(directory, 'api.mjs'), events, environment(table.port));
    return results.map(({ statusCode, body }) => [statusCode, Buffer.from(body, 'base64').toString()]);
  }

  const scenarios = (await loadScenarios()).map(({ request }) => request);
  const requests = [EXAMPLE_REQUEST, ...scenarios];
  const expected = await answers(bundle, requests);

  test('every answer is the same, byte for byte', async () => {
    // Some scenarios are of an illegal action.
    expect(new Set(expected.map(([status]) => status))).toEqual(new Set([200, 422]));
    expect(await answers(ahead, requests)).toEqual(expected);
  });

  test('what is damaged is compiled again', async () => {
    const damaged = Buffer.from(compiled).fill(0, compiled.length >> 2, compiled.length >> 1);
    writeFileSync(join(ahead, COMPILED_FILE), damaged);
    expect(await answers(ahead, requests.slice(0, 10))).toEqual(expected.slice(0, 10));
  });

  test('a game of catalog cards does not read the grammar, and nor does the state that it returns', async () => {
    writeFileSync(join(ahead, COMPILED_FILE), compiled);
    rmSync(join(ahead, READER_FILE));
    const { state } = JSON.parse(expected[0][1]);
    const [first, second] = await answers(ahead, [EXAMPLE_REQUEST, { state }]);
    expect([first, second[0]]).toEqual([expected[0], 200]);
  });
});
