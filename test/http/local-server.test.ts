import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { starterCatalog } from '../../src/catalog/starter/index.js';
import { startLocalServer } from '../../src/http/local-server.js';
import { LIMITS } from '../../src/state/limits.js';
import { fakeArbiter } from '../service/fake-arbiter.js';

const home = mkdtempSync(join(tmpdir(), 'arbiter-home-'));
afterAll(() => rmSync(home, { recursive: true }));

async function withServer(options, use) {
  const server = await startLocalServer({ arbiter: fakeArbiter(), catalog: starterCatalog(), port: 0, ...options });
  try {
    return await use(server);
  } finally {
    await server.close();
  }
}

const post = ({ url }, body = '{"a":1}') => fetch(`${url}/v1/resolve`, { method: 'POST', body });
const tier = async (server) => (await post(server)).headers.get('x-cache');

test('answers outlive the server', async () => {
  expect([await withServer({ home }, tier), await withServer({ home }, tier)]).toEqual(['miss', 'dynamodb']);
});

test('the scenarios are in the cache from the start', () =>
  withServer({}, async ({ url, warmed }) => {
    expect(warmed.missed).toEqual([]);
    expect((await fetch(`${url}/v1/scenarios/two-quests-for-pure-flame`)).headers.get('x-cache')).toBe('memory');
  }));

test('a second server on the same home says so, and answers from a table of its own', async () => {
  const lines = [];
  const log = (line) => lines.push(line);
  expect(await withServer({ home }, () => withServer({ home, log }, tier))).toBe('miss');
  expect(lines).toEqual([expect.stringContaining('cannot be opened')]);
});

test('a port in use is an error', () =>
  withServer({}, async ({ url }) => {
    await expect(withServer({ port: Number(new URL(url).port) }, tier)).rejects.toMatchObject({ code: 'EADDRINUSE' });
  }));

test('a body past the limit gets its problem over a real socket', () =>
  withServer({}, async (server) => {
    const response = await post(server, ' '.repeat(LIMITS.bodyBytes.max + 1));
    expect((await response.json()).code).toBe('too_large');
  }));
