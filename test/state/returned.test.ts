import { expect, test } from 'vitest';
import { refusal } from '../support/refusal.js';
import { cast, request, resolve } from '../support/requests.js';

const pumped = () =>
  resolve(
    request(
      { alice: { battlefield: ['Forest', 'Grizzly Bears'], hand: ['Giant Growth'], library: ['9 Forest', 'Fog'] } },
      [cast('Giant Growth', 'Grizzly Bears')],
    ),
  ).state;
const bears = (state) => state.players[0].battlefield.find(({ card }) => card === 'Grizzly Bears');

test('a returned state comes back as it is', () => {
  const state = pumped();
  expect(resolve({ state }).state).toEqual(state);
});

test('each known card has an id, but for a run in a library', () => {
  const [alice] = pumped().players;
  expect(alice.library).toEqual([
    { card: 'Forest', count: 9 },
    { card: 'Fog', id: expect.any(String) },
  ]);
  const ids = [...alice.battlefield, ...alice.graveyard, alice.library[1]].map(({ id }) => id);
  expect(new Set(ids.filter(Boolean)).size).toBe(4);
});

test('ids that the request gave are kept, and never given out again', () => {
  const setup = { alice: { hand: [{ card: 'Raise the Alarm', id: 'o7' }], battlefield: ['2 Plains'] }, o9: {} };
  const [alice] = resolve(request(setup, [cast('o7')])).state.players;
  expect(alice.graveyard[0].id).toBe('o7');
  expect(new Set([...alice.battlefield.map(({ id }) => id), 'o7', 'o9']).size).toBe(6);
});

test('an effect is stored as its text, and not as what it compiles to', () => {
  const { internal, effects } = pumped();
  expect(effects).toMatchObject([{ text: expect.stringContaining('+3/+3'), controller: 'alice' }]);
  expect(internal).toContain('gets +3/+3 until end of turn');
  expect(internal).not.toMatch(/"kind":"(lasting|modify|boost|slot)"/);
});

test('edits to the open state win, and the rest is remembered', () => {
  const state = pumped();
  state.players[1].life = 5;
  bears(state).counters = { '+1/+1': 1 };
  state.players[0].battlefield.push({ card: 'Glorious Anthem' });
  const answer = resolve({ state });
  expect(answer.state.players[1].life).toBe(5);
  expect(bears(answer.state).current.power).toBe(7);
  expect(answer.warnings).toEqual([]);
});

test('an effect that is taken off the list ends', () => {
  expect(bears(resolve({ state: { ...pumped(), effects: [] } }).state).current.power).toBe(2);
});

test('taking out a card that the game remembers is a warning', () => {
  const state = pumped();
  state.players[0].battlefield.pop();
  expect(resolve({ state }).warnings).toMatchObject([{ code: 'state_edited' }]);
});

test('a changed internal is refused', () => {
  const state = pumped();
  state.internal = state.internal.replace('"power":3', '"power":9');
  expect(refusal(() => resolve({ state }))).toMatchObject({ code: 'invalid_state', pointer: '/state/internal' });
});

test('the state at a question is refused as input', () => {
  const { state } = resolve(request({ stack: [{ card: 'Lightning Bolt' }] }));
  expect(refusal(() => resolve({ state }))).toMatchObject({ code: 'invalid_state', pointer: '/state/partial' });
});

test('a finished game stays finished', () => {
  const { state, result } = resolve(request({ bob: { life: 0 } }));
  expect(resolve({ state })).toMatchObject({ status: 'gameOver', result, events: [] });
  expect(refusal(() => resolve({ state, action: { type: 'pass' } })).code).toBe('illegal_action');
});

test('custom cards win over the catalog and come back', () => {
  const cards = [{ name: 'Grizzly Bears', type_line: 'Creature — Bear', power: '4', toughness: '4' }];
  const { state } = resolve(request({ cards, alice: { battlefield: ['Grizzly Bears'] } }));
  expect(bears(resolve({ state }).state).current.power).toBe(4);
});

test.each(['__proto__', 'constructor', '@1', "'x", '&bob'])('%s is as good an id or a counter as any', (id) => {
  const bear = { card: 'Grizzly Bears', counters: { [id]: 2 } };
  const state = {
    players: [
      { id, battlefield: ['Mountain'], hand: ['Lightning Bolt'] },
      { id: 'bob', battlefield: [bear] },
    ],
  };
  const first = resolve({ state, action: cast('Lightning Bolt', id), options: { until: 'priority' } });
  const { players } = resolve({ state: first.state }).state;
  expect(players[0]).toMatchObject({ id, life: 17 });
  expect(Object.entries(players[1].battlefield[0].counters)).toEqual([[id, 2]]);
});
