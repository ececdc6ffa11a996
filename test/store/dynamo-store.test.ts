import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { DynamoStore } from '../../src/store/dynamo-store.js';
import { toItem } from '../../src/store/item.js';
import { startLocalTable } from '../../src/store/local-table.js';
import { startFaultyProxy } from './faulty-proxy.js';

const YEAR_2100 = 4_102_444_800;
const resolution = (id, more = {}) => ({
  id,
  request: '{"a":"é"}',
  answer: '{"b":"−2"}',
  expiresAt: YEAR_2100,
  ...more,
});

function open(address, options = {}) {
  const store = new DynamoStore({ table: address, timeoutMs: 20_000, ...options });
  onTestFinished(() => store.close());
  return store;
}

const table = await startLocalTable();
afterAll(() => table.close());

test('what one process writes, another reads', async () => {
  expect(await open(table.address).write(resolution('one'))).toBe('stored');
  expect(await open(table.address).read('one')).toEqual({ status: 'found', resolution: resolution('one') });
  expect(await open(table.address).read('other')).toEqual({ status: 'absent' });
});

test('an expired item that DynamoDB has not yet deleted is absent', async () => {
  await open(table.address).write(resolution('old', { expiresAt: 1000 }));
  expect((await open(table.address, { now: () => 999_000 }).read('old')).status).toBe('found');
  expect((await open(table.address, { now: () => 1_000_000 }).read('old')).status).toBe('absent');
});

test('compression fits a body of several times an item into one', async () => {
  const large = resolution('large', { answer: JSON.stringify(Array(100_000).fill({ card: 'Forest' })) });
  expect(toItem(large).answer.B.length).toBeLessThan(large.answer.length / 20);
  expect(await open(table.address).write(large)).toBe('stored');
  expect((await open(table.address).read('large')).resolution).toEqual(large);
});

test('a body that does not compress into an item is too large, which is no failure', async () => {
  const failures = [];
  const store = open(table.address, { onFailure: (failure) => failures.push(failure) });
  expect(await store.write(resolution('noise', { answer: randomBytes(450_000).toString('base64') }))).toBe('tooLarge');
  expect(failures).toEqual([]);
});

test('the local table keeps live items across a restart and drops expired ones', async () => {
  const directory = mkdtempSync(join(tmpdir(), 'arbiter-table-'));
  const first = await startLocalTable({ directory });
  await open(first.address).write(resolution('live'));
  await open(first.address).write(resolution('expired', { expiresAt: 1000 }));
  await first.close();
  const second = await startLocalTable({ directory });
  const inThePast = open(second.address, { now: () => 0 });
  const statuses = [(await inThePast.read('live')).status, (await inThePast.read('expired')).status];
  await second.close();
  rmSync(directory, { recursive: true });
  expect(statuses).toEqual(['found', 'absent']);
});

test('the breaker stops calls after three failures, and tries one again after its pause', async () => {
  const proxy = await startFaultyProxy(table.port);
  onTestFinished(proxy.close);
  let now = 0;
  const reasons = [];
  const store = open(proxy.address, { now: () => now, onFailure: ({ reason }) => reasons.push(reason) });
  proxy.fault = 'missing';
  for (let call = 0; call < 5; call++) expect(await store.read('x')).toEqual({ status: 'unavailable' });
  expect(proxy.calls).toBe(3);
  expect(reasons).toEqual([...Array(3).fill('ResourceNotFoundException'), 'BreakerOpen', 'BreakerOpen']);

  now += 10_000;
  await store.read('x');
  await store.read('x');
  expect(proxy.calls).toBe(4);

  proxy.fault = undefined;
  now += 10_000;
  expect(await store.read('x')).toEqual({ status: 'absent' });
  expect(await store.read('x')).toEqual({ status: 'absent' });
});
