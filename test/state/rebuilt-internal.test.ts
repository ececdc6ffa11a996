import { describe, expect, test } from 'vitest';
import { nodesNamed } from '../../src/state/codec/stored-nodes.js';
import { withInternal } from '../support/mutations.js';
import { arbiter, Play, play } from '../support/play.js';
import { refusal } from '../support/refusal.js';
import { resolve } from '../support/requests.js';

describe('senseless contents under a right sum are refused', () => {
  const { state } = play({
    alice: { battlefield: ['Hill Giant', 'Grizzly Bears', 'Mountain'], hand: ['Lightning Bolt'] },
  })
    .effect('Target creature gets +1/+1 until end of turn.', 'Hill Giant')
    .effect('Destroy target creature.', 'Grizzly Bears')
    .cast('Lightning Bolt', 'bob');
  const gone = ({ objects }) => objects.findIndex(({ was }) => was);
  const spell = ({ objects }) => objects.find(({ fields }) => fields?.item).fields;

  test('the same contents are not', () => {
    expect(resolve({ state: withInternal(state, () => {}) }).state.players[1].life).toBe(17);
  });

  test.each([
    ['a list that is a number', ({ game }) => Object.assign(game, { lasting: 3 })],
    ['a field of the open state', ({ game }) => Object.assign(game, { players: [] })],
    ['the budget of steps', ({ game }) => Object.assign(game, { run: { budget: { steps: 1e15 } } })],
    ['a serial that is no number', ({ game }) => Object.assign(game, { serial: 'x' })],
    ['an effect that its text does not have', ({ game }) => Object.assign(game.lasting[0], { index: 4 })],
    ['a boost with no amounts', ({ game }) => Object.assign(game.lasting[0], { fixed: [] })],
    ['a player for an object', ({ game }) => Object.assign(game.lasting[0].frame, { source: '&bob' })],
    ['a record for an object', ({ game }) => Object.assign(game.lasting[0], { affected: [{ is: 'object' }] })],
    [
      'a record for a node',
      ({ game }) => Object.assign(game.lasting[0], { node: { kind: 'lasting', text: '', effects: [{}] } }),
    ],
    [
      'an instruction of its own',
      (all) => Object.assign(spell(all).item.parts[0], { instruction: { kind: 'instruction', text: '' } }),
    ],
    ['an object that became itself', (all) => Object.assign(all.objects[gone(all)].fields, { gone: `@${gone(all)}` })],
    ['a face that the card lacks', (all) => Object.assign(spell(all), { face: 3 })],
    ['a node that is no name', (all) => Object.assign(all, { nodes: [7] })],
  ])('%s', (_, change) => {
    expect(refusal(() => resolve({ state: withInternal(state, change) })).code).toBe('invalid_state');
  });
});

describe('after a release that compiles a stored text otherwise', () => {
  const text = 'Target creature gets +1/+1 until end of turn. Another target creature gets +4/+4 until your next turn.';
  const { state } = play({ alice: { battlefield: ['Hill Giant', 'Grizzly Bears'] } }).effect(
    text,
    'Hill Giant',
    'Grizzly Bears',
  );

  test('nodes in another order are found by their shapes', () => {
    const swapped = withInternal(state, ({ nodes }) => {
      expect(nodes.map(({ index }) => index)).toEqual([undefined, 1]);
      [nodes[0].index, nodes[1].index] = [1, 0];
    });
    const game = new Play(arbiter, swapped, {}).advance('upkeep');
    expect([game.pt('Hill Giant'), game.pt('Grizzly Bears')]).toEqual(['3/3', '6/6']);
  });

  test.each([
    ['has no such node', text.replace('+4/+4', '+5/+5')],
    ['is refused', 'Juggle.'],
  ])('a state whose text %s is refused, and not played with another node', (_, other) => {
    const changed = withInternal(state, ({ nodes }) => Object.assign(nodes[1], { text: other }));
    expect(refusal(() => resolve({ state: changed })).code).toBe('unsupported_card');
  });
});

test('a static ability that was stored before it read its event is still found', () => {
  const text = "Each creature you control can't be blocked as long as defending player controls an artifact land.";
  const named = (shape) => nodesNamed([{ text, types: ['Creature'], node: 'ability', shape }]);
  expect(named('3PqUeG')).toMatchObject([{ kind: 'static', text }]);
  expect(() => named('other')).toThrow(/does not read as it was stored/);
});
