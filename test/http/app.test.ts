import { describe, expect, test } from 'vitest';
import { memoryCatalog } from '../../src/catalog/memory-catalog.js';
import { createApp } from '../../src/http/app.js';
import { createServices } from '../../src/http/services.js';
import { LIMITS } from '../../src/state/limits.js';
import { fakeArbiter, memoryStore } from '../service/fake-arbiter.js';

const catalog = memoryCatalog(
  [{ name: 'Lava Axe' }, { name: 'Hot // Cold', card_faces: [{ name: 'Hot' }, { name: 'Cold' }] }],
  {
    rulings: { 'Lava Axe': [{ comment: 'It is hot.', published_at: '2020-01-02' }] },
    rules: [{ number: '100.1a', text: 'A rule.', examples: [], subrules: [] }],
  },
);

function start(options = {}) {
  const arbiter = fakeArbiter();
  const records = [];
  const services = createServices(arbiter, catalog, memoryStore());
  const app = createApp(services, { observe: (record) => records.push(record), ...options });
  const post = (path, body, headers = {}) => app.request(path, { method: 'POST', body, headers, duplex: 'half' });
  const json = async (path) => (await app.request(path)).json();
  return { app, post, json, arbiter, records };
}

const cacheHeaders = ({ headers }) => [headers.get('x-cache'), headers.get('x-stored')];

async function expectProblem(response, status, code) {
  const problem = await response.json();
  expect([response.status, response.headers.get('content-type')]).toEqual([status, 'application/problem+json']);
  expect(problem).toMatchObject({ status, code });
  return problem;
}

describe.each(['/v1/resolve', '/v1/outcomes'])('%s', (path) => {
  test('says where the answer came from, and does not parse a repeat', async () => {
    const { post, arbiter } = start();
    expect(cacheHeaders(await post(path, '{}'))).toEqual(['miss', 'true']);
    expect(cacheHeaders(await post(path, '{}'))).toEqual(['memory', 'true']);
    expect(arbiter.parses).toBe(1);
    expect(cacheHeaders(await post(path, '{}', { 'cache-control': 'max-age=0, No-Store' }))).toEqual([
      'bypass',
      'false',
    ]);
  });

  test('its answer can be fetched, privately, with the canonical request', async () => {
    const { post, app } = start();
    const answer = await (await post(path, '{"a": 1, "ignored": 2}')).json();
    const response = await app.request(`/v1/resolutions/${answer.id}`);
    expect(response.headers.get('cache-control')).toMatch(/^private/);
    expect(await response.json()).toEqual({ id: answer.id, expiresAt: expect.any(String), request: { a: 1 }, answer });
  });
});

test.each(
  Object.entries({
    'UTF-8 with a mark': Buffer.from('\uFEFF{"a":"é"}'),
    'UTF-16 with a mark': Buffer.from('\uFEFF{"a":"é"}', 'utf16le'),
    'UTF-16 without one': Buffer.from('{"a":"é"}', 'utf16le'),
    'big-endian UTF-16': Buffer.from('\uFEFF{"a":"é"}', 'utf16le').swap16(),
  }),
)('a body in %s is read', async (_, body) => {
  expect((await (await start().post('/v1/actions', body)).json()).echo).toEqual({ a: 'é' });
});

describe('errors', () => {
  test.each([
    ['{"state":', /not JSON/],
    ['', /no body/],
    [Buffer.from('{"a":"é"}', 'latin1'), /UTF-8/],
  ])('the body %j is invalid', async (body, detail) => {
    expect((await expectProblem(await start().post('/v1/resolve', body), 400, 'invalid_request')).detail).toMatch(
      detail,
    );
  });

  test('a body is too large by its declared length, or while it streams', async () => {
    const declared = { 'content-length': String(LIMITS.bodyBytes.max + 1) };
    await expectProblem(await start().post('/v1/resolve', '{}', declared), 413, 'too_large');
    const endless = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(65_536)) });
    expect((await expectProblem(await start().post('/v1/resolve', endless), 413, 'too_large')).limit).toBe('bodyBytes');
  });

  test.each([
    '/v2/resolve',
    '/v1/resolutions/nothing',
    `/v1/resolutions/${'0'.repeat(40)}`,
    '/v1/rules/9',
    '/v1/cards/%ff',
    '/v1/scenarios/x',
  ])('%s is not found', async (path) => {
    await expectProblem(await start().app.request(path), 404, 'not_found');
  });

  test.each([
    ['GET', '/v1/resolve', 'POST'],
    ['DELETE', '/v1/resolutions/abc', 'GET'],
  ])('%s %s is not allowed', async (method, path, allowed) => {
    const response = await start().app.request(path, { method });
    await expectProblem(response, 405, 'method_not_allowed');
    expect(response.headers.get('allow')).toBe(allowed);
  });

  test('a fault gives a request id and nothing of its cause', async () => {
    const { post, records } = start();
    const problem = await expectProblem(await post('/v1/resolve', '{"crash":true}'), 500, 'internal');
    expect(JSON.stringify(problem)).not.toMatch(/secret|\.ts/);
    expect(records).toMatchObject([{ requestId: problem.requestId, fault: { message: 'a secret hand' } }]);
  });

  test('refused cards are counted once each', async () => {
    const { post, records } = start();
    await post('/v1/resolve', JSON.stringify({ refuse: [{ card: 'A' }, { card: 'A' }, { card: 'B' }] }));
    expect(records).toMatchObject([{ status: 422, code: 'unsupported_card', refusedCards: 2 }]);
  });
});

describe('cards, rules and scenarios', () => {
  test('a card comes with its rulings and its support', async () => {
    expect(await start().json('/v1/cards/lava%20AXE')).toEqual({
      card: { name: 'Lava Axe' },
      rulings: [{ card: 'Lava Axe', date: '2020-01-02', text: 'It is hot.' }],
      support: { name: 'Lava Axe', supported: true, lines: [] },
    });
  });

  test.each(['Hot%20%2F%2F%20Cold', 'Hot // Cold', 'hot/cold', 'Cold/'])(
    '/v1/cards/%s is the split card',
    async (name) => {
      expect((await start().json(`/v1/cards/${name}`)).card.name).toBe('Hot // Cold');
    },
  );

  test('a misspelt name gets suggestions', async () => {
    expect(await start().json('/v1/cards/Lava%20Ax')).toMatchObject({ status: 404, suggestions: ['Lava Axe'] });
  });

  test('a search needs a query and a sound limit', async () => {
    const { json } = start();
    expect(await json('/v1/cards?q=lava')).toEqual({ cards: ['Lava Axe'] });
    expect([(await json('/v1/cards')).status, (await json('/v1/cards?q=a&limit=x')).status]).toEqual([400, 400]);
  });

  test('a GET with a known ETag has no body', async () => {
    const { app } = start();
    const first = await app.request('/v1/rules/100.1A');
    expect((await first.json()).text).toBe('A rule.');
    const headers = { 'if-none-match': `W/${first.headers.get('etag')}` };
    expect((await app.request('/v1/rules/100.1a', { headers })).status).toBe(304);
    expect((await app.request('/v1/cards/hot', { headers })).status).toBe(200);
  });

  test('scenarios are found by card', async () => {
    const { scenarios } = await start().json('/v1/scenarios?card=mending+HANDS');
    expect(scenarios.map(({ slug }) => slug)).toContain('doubling-and-prevention-order');
    expect(scenarios.filter(({ cards }) => !cards.includes('Mending Hands'))).toEqual([]);
  });

  test('a misspelt card or scenario gets suggestions', async () => {
    const { json } = start();
    expect(await json('/v1/scenarios?card=Lava+Ax')).toEqual({ scenarios: [], suggestions: ['Lava Axe'] });
    expect((await json('/v1/scenarios/comander-tax')).suggestions[0]).toBe('commander-tax');
  });
});

describe('deployed', () => {
  test('no spelling of a keyed path is served without a key', async () => {
    const { app, post } = start({ requireKey: true });
    await expectProblem(await post('/v1/resolve', '{}'), 401, 'unauthorized');
    await expectProblem(await app.request('/v1/%72esolutions/abc'), 401, 'unauthorized');
    expect((await app.request('/v1/resolve', { method: 'POST', body: '{}' }, { keyChecked: true })).status).toBe(200);
    expect((await app.request('/health')).status).toBe(200);
  });

  test('only the listed origins pass a preflight', async () => {
    const { app } = start({ requireKey: true, origins: ['https://app.example'] });
    const preflight = (origin) => app.request('/v1/resolve', { method: 'OPTIONS', headers: { origin } });
    const { status, headers } = await preflight('https://app.example');
    expect([status, headers.get('access-control-allow-origin')]).toEqual([204, 'https://app.example']);
    expect(headers.get('access-control-allow-headers')).toContain('x-api-key');
    expect((await preflight('https://other.example')).headers.has('access-control-allow-origin')).toBe(false);
  });
});
