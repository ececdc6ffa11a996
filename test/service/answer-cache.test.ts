import { randomBytes, randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { AnswerCache } from '../../src/service/cache/answer-cache.js';
import { digestSource } from '../../src/service/cache/build-id.js';
import { LIMITS } from '../../src/state/limits.js';
import { DynamoStore } from '../../src/store/dynamo-store.js';
import { startLocalTable } from '../../src/store/local-table.js';
import { FAULTS, startFaultyProxy } from '../store/faulty-proxy.js';
import { fakeArbiter, memoryStore } from './fake-arbiter.js';

const RELEASE = { build: 'b', cards: 'c', rulings: 'g', rules: 'r' };
const DAY = 86_400_000;

const table = await startLocalTable();
afterAll(() => table.close());

/** One process of the service. */
function start({ address = table.address, release = RELEASE, timeoutMs = 20_000, ...settings } = {}) {
  const arbiter = fakeArbiter();
  const failures = [];
  const onFailure = ({ reason }) => failures.push(reason);
  const store = new DynamoStore({ table: address, timeoutMs, now: settings.now, onFailure });
  onTestFinished(() => store.close());
  return { arbiter, failures, cache: new AnswerCache(arbiter, store, release, settings) };
}

const fresh = (more = {}) => ({ game: randomUUID(), ...more });

test('the engine, then memory, then DynamoDB give the same bytes', async () => {
  const [one, two, request] = [start(), start(), fresh()];
  const answers = [];
  for (const { cache } of [one, one, two, two]) answers.push(await cache.answer('resolve', request));
  expect(answers.map(({ tier }) => tier)).toEqual(['miss', 'memory', 'dynamodb', 'memory']);
  expect(answers.map(({ body, stored }) => [body, stored])).toEqual(Array(4).fill([answers[0].body, true]));
  expect([one.arbiter.runs, two.arbiter.runs]).toEqual([1, 0]);
});

test('the key is of the canonical request and the route', async () => {
  const [{ cache }, request] = [start(), fresh()];
  const { id } = await cache.answer('resolve', request);
  expect((await cache.answer('resolve', { ...request, ignored: 1 })).id).toBe(id);
  expect((await cache.answer('outcomes', request)).id).not.toBe(id);
});

test.each(Object.keys(RELEASE))('with another %s an old answer is not served, yet can be fetched', async (part) => {
  const request = fresh();
  const old = await start().cache.answer('resolve', request);
  const { cache } = start({ release: { ...RELEASE, [part]: 'new' } });
  expect((await cache.fetch(old.id)).resolution).toMatchObject({
    answer: old.body.toString(),
    request: JSON.stringify(request),
  });
  expect((await cache.answer('resolve', request)).tier).toBe('miss');
});

test('the build changes with the engine and not with the playground', () => {
  const source = mkdtempSync(join(tmpdir(), 'arbiter-source-'));
  onTestFinished(() => rmSync(source, { recursive: true }));
  const after = (folder, text) => {
    mkdirSync(join(source, folder), { recursive: true });
    writeFileSync(join(source, folder, 'file.ts'), text);
    return digestSource(source);
  };
  const first = after('engine/layers', 'a');
  expect(after('web', 'a')).toBe(first);
  expect(after('engine/layers', 'b')).not.toBe(first);
});

test('an answer expires after 30 days, in memory too', async () => {
  let now = Date.now();
  const { cache } = start({ now: () => now });
  const { id } = await cache.answer('resolve', fresh());
  now += 29 * DAY;
  expect((await cache.fetch(id)).resolution.id).toBe(id);
  now += DAY;
  await expect(cache.fetch(id)).rejects.toMatchObject({ code: 'not_found' });
});

test('a bypass and a refusal store nothing', async () => {
  const store = memoryStore();
  const cache = new AnswerCache(fakeArbiter(), store, RELEASE);
  expect(cache.bypass('resolve', fresh())).toMatchObject({ tier: 'bypass', stored: false });
  await expect(cache.answer('resolve', fresh({ refuse: [] }))).rejects.toMatchObject({ code: 'unsupported_card' });
  const huge = fresh({ pad: LIMITS.answerBytes.max });
  await expect(cache.answer('resolve', huge)).rejects.toMatchObject({ details: { limit: 'answerBytes' } });
  expect([store.items.size, cache.memoryBytes]).toEqual([0, 0]);
});

test('an answer too large for an item is still given', async () => {
  const { cache } = start();
  const request = fresh({ noise: randomBytes(250_000).toString('base64') });
  const answer = await cache.answer('resolve', request);
  expect([answer.stored, JSON.parse(answer.body).echo]).toEqual([false, request]);
  await expect(cache.fetch(answer.id)).rejects.toMatchObject({ code: 'not_found' });
});

test('memory is bounded in bytes, and drops what was used longest ago', async () => {
  const { cache } = start({ memoryMegabytes: 0.1 });
  const requests = Array.from({ length: 10 }, () => fresh({ pad: 10_000 }));
  for (const request of requests) await cache.answer('resolve', request);
  expect(cache.memoryBytes).toBeLessThanOrEqual(100_000);
  expect((await cache.answer('resolve', requests[9])).tier).toBe('memory');
  expect((await cache.answer('resolve', requests[0])).tier).toBe('dynamodb');
});

test('like requests at once run the engine once', async () => {
  const [{ cache, arbiter }, request] = [start(), fresh()];
  await Promise.all([1, 2, 3].map(() => cache.answer('resolve', request)));
  expect(arbiter.runs).toBe(1);
});

describe('a table having a bad day', async () => {
  const proxy = await startFaultyProxy(table.port);
  afterAll(proxy.close);

  test.each(Object.keys(FAULTS))('%s: the answer is the same, and says it is not stored', async (fault) => {
    Object.assign(proxy, { fault, tamper: undefined });
    const [{ cache, failures }, request] = [start({ address: proxy.address, timeoutMs: 200 }), fresh()];
    const answer = await cache.answer('resolve', request);
    expect(answer).toMatchObject({ tier: 'miss', stored: false, body: cache.bypass('resolve', request).body });
    expect(failures).toHaveLength(2);
    await expect(cache.fetch(answer.id)).rejects.toMatchObject({ code: 'internal', status: 503 });
  });

  test('an answer that could not be stored is stored when it is next asked for', async () => {
    proxy.fault = 'missing';
    const [{ cache }, request] = [start({ address: proxy.address }), fresh()];
    await cache.answer('resolve', request);
    proxy.fault = undefined;
    expect(await cache.answer('resolve', request)).toMatchObject({ tier: 'memory', stored: true });
    expect((await start().cache.answer('resolve', request)).tier).toBe('dynamodb');
  });

  test.each(
    Object.entries({
      'cut short': (item) => Object.assign(item.answer, { B: item.answer.B.slice(0, 40) }),
      'with the wrong body': (item) => Object.assign(item, { answer: item.request }),
      'of the wrong type': (item) => Object.assign(item, { answer: { S: '{}' } }),
      'of a later format': (item) => Object.assign(item, { format: { N: '999' } }),
    }),
  )('an item %s is worked out again', async (_, tamper) => {
    const request = fresh();
    const { body } = await start().cache.answer('resolve', request);
    Object.assign(proxy, { fault: undefined, tamper });
    const { cache, failures } = start({ address: proxy.address });
    expect(await cache.answer('resolve', request)).toMatchObject({ tier: 'miss', body, stored: true });
    expect(failures).toEqual(['CorruptItem']);
  });
});
