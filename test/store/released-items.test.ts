import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { starterCatalog } from '../../src/catalog/starter/index.js';
import { createApp } from '../../src/http/app.js';
import { createServices } from '../../src/http/services.js';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { DynamoStore } from '../../src/store/dynamo-store.js';
import { startLocalTable } from '../../src/store/local-table.js';
import { openTable } from '../../src/store/table.js';

// An item as the first release wrote it, in DynamoDB's JSON. Never write it again: every later release must open it.
// Its request makes 26 effects: of each duration, in the layers, on the rules, on events, on costs and on mana.
const item = JSON.parse(readFileSync(new URL('item-format-1.json', import.meta.url), 'utf8'), (key, value) =>
  key === 'B' ? Buffer.from(value, 'base64') : value,
);

const table = await startLocalTable();
const writer = openTable(table.address);
await writer.put(item, new AbortController().signal);
const store = new DynamoStore({ table: table.address, timeoutMs: 20_000 });
const app = createApp(createServices(createArbiter(starterCatalog()), starterCatalog(), store));
afterAll(async () => {
  writer.close();
  await store.close();
  await table.close();
});

const stored = await (await app.request(`/v1/resolutions/${item.id.S}`)).json();
const resolve = async (body) =>
  (await app.request('/v1/resolve', { method: 'POST', body: JSON.stringify(body) })).json();
const permanent = ({ state }, id) => state.players[0].battlefield.find((each) => each.id === id).current;

// 2/2, +3/+3 for the turn, +1/+0 while there is a Forest, and +0/+1 from the emblem.
const PUMPED = { power: 6, toughness: 6, keywords: ['flying', 'trample'], colors: ['U'] };

test('it is served whole', () => {
  expect(stored).toMatchObject({ id: item.id.S, expiresAt: '2100-01-01T00:00:00.000Z' });
  expect(stored.request.actions).toHaveLength(26);
  expect(permanent(stored.answer, 'bears')).toMatchObject(PUMPED);
});

test('its request is still answered', async () => {
  expect(permanent(await resolve(stored.request), 'bears')).toMatchObject(PUMPED);
});

test("its answer's state keeps every effect", async () => {
  const { state } = stored.answer;
  const answer = await resolve({ state, action: { type: 'effect', player: 'bob', text: 'You gain 5 life.' } });
  // An effect's text only describes it, and may be worded better in a later release.
  const withoutText = ({ text: _, ...rest }) => rest;
  expect(answer.state.effects.map(withoutText)).toEqual(state.effects.map(withoutText));
  expect(permanent(answer, 'bears')).toMatchObject(PUMPED);
  expect(permanent(answer, 'other').name).toBe('Llanowar Elves');
  expect(answer.state.players[1].life).toBe(20);
});

test('its effects end when they should', async () => {
  const answer = await resolve({ state: stored.answer.state, action: { type: 'advance', step: 'upkeep' } });
  expect(answer.state.turn.active).toBe('alice');
  expect(answer.state.players[0].life).toBe(23);
  expect(permanent(answer, 'bears')).toMatchObject({ power: 3, toughness: 3, keywords: [], colors: ['U'] });
  expect(permanent(answer, 'other').name).toBe('Grizzly Bears');
  expect(permanent(answer, 'elves').name).toBe('Llanowar Elves');
});
