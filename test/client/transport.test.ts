import { inspect } from 'node:util';
import { afterEach, expect, test, vi } from 'vitest';
import { ArbiterClient, ArbiterError } from '../../src/client/index.js';

afterEach(() => vi.useRealTimers());

const throttled = (headers) => Response.json({ code: 'rate_limited', detail: 'Slow down.' }, { status: 429, headers });

function clientOf(replies, options = {}) {
  const fetch = vi.fn(async () => replies.shift());
  return { fetch, client: new ArbiterClient({ url: 'http://127.0.0.1/stage/', fetch, ...options }) };
}

test('sends the key under the stage, escapes names, and does not show the key', async () => {
  const { client, fetch } = clientOf([Response.json({})], { apiKey: 'secret' });
  await client.card('Fire // Ice?', { noStore: true });
  const [url, { headers }] = fetch.mock.calls[0];
  expect(url).toBe('http://127.0.0.1/stage/v1/cards/Fire%20%2F%2F%20Ice%3F');
  expect(headers).toEqual({ 'x-api-key': 'secret', 'cache-control': 'no-store' });
  expect(inspect(client) + JSON.stringify(client)).not.toContain('secret');
});

test('waits as long as a 429 asks, and backs off when it does not say', async () => {
  vi.useFakeTimers();
  const { client, fetch } = clientOf([throttled({ 'retry-after': '2' }), throttled(), Response.json({ status: 'ok' })]);
  const health = client.health();
  await vi.advanceTimersByTimeAsync(1999);
  expect(fetch).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(2);
  expect(fetch).toHaveBeenCalledTimes(2);
  await vi.runAllTimersAsync();
  expect(await health).toEqual({ status: 'ok' });
});

test.each([
  ['after its retries', '0', 3],
  ['at once on a long wait', '3600', 1],
])('gives up %s', async (_when, wait, calls) => {
  const replies = Array.from({ length: 9 }, () => throttled({ 'retry-after': wait }));
  const { client, fetch } = clientOf(replies, { retries: 2 });
  await expect(client.health()).rejects.toMatchObject({ code: 'rate_limited', status: 429, message: 'Slow down.' });
  expect(fetch).toHaveBeenCalledTimes(calls);
});

test('a signal ends a wait', async () => {
  const { client } = clientOf([throttled({ 'retry-after': '20' })]);
  await expect(client.health({ signal: AbortSignal.timeout(5) })).rejects.toMatchObject({ name: 'TimeoutError' });
});

test.each([
  [502, 'internal'],
  [403, 'unauthorized'],
  [200, 'internal'],
])("a proxy's page with status %i is an ArbiterError, and is not tried again", async (status, code) => {
  const error = await clientOf([new Response('<html>', { status })])
    .client.health()
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ArbiterError);
  expect(error).toMatchObject({ status, code });
});

test("the decision loop takes a decision's own options, and says when it got no answer", async () => {
  const decision = { key: 'k', prompt: 'Which?', options: [{ value: 'o1', name: 'Fog', label: 'Fog' }] };
  const fetch = async (_, { body }) => Response.json(JSON.parse(body).choices ? JSON.parse(body) : { decision });
  const client = new ArbiterClient({ url: new URL('http://127.0.0.1:1'), fetch });
  const sent = async (decide) => (await client.resolveWith({}, decide)).choices[0].answer;
  expect([await sent(({ options }) => options[0]), await sent(({ options }) => options)]).toEqual(['o1', ['o1']]);
  await expect(sent(() => undefined)).rejects.toThrow('no answer to: Which?');
});

test("a gateway's own 429 is told as a rate limit, and a url with no scheme as that", async () => {
  const fetch = async () => Response.json({ message: 'Too Many Requests' }, { status: 429 });
  await expect(new ArbiterClient({ url: 'http://127.0.0.1:1', retries: 0, fetch }).health()).rejects.toThrow('quota');
  expect(() => new ArbiterClient({ url: 'localhost:8787' })).toThrow('"http://localhost:8787"');
});

test('a server that cannot be reached is named, with the reason', async () => {
  const cause = new Error('connect ECONNREFUSED');
  const fetch = () => Promise.reject(new TypeError('fetch failed', { cause }));
  await expect(new ArbiterClient({ url: 'http://127.0.0.1:1', fetch }).health()).rejects.toMatchObject({
    name: 'TypeError',
    message: 'Cannot reach Arbiter at http://127.0.0.1:1: fetch failed (connect ECONNREFUSED).',
    cause,
  });
});
