import { expect, test } from 'vitest';
import { replay } from '../../tools/conformance/replay.js';
import { arbiter } from '../support/play.js';

/** A game in the recorded format, made up for this test: Blood Artist's trigger has a choice of target. */
const game = () => ({
  id: 'example',
  topic: 'triggers',
  state: {
    turn: { number: 1, active: 'a', step: 'untap' },
    players: [
      {
        id: 'a',
        battlefield: ['3 Mountain', 'Blood Artist'],
        hand: ['Lightning Bolt', '2 Lava Axe'],
        library: ['9 Fog'],
      },
      { id: 'b', battlefield: ['Grizzly Bears'], library: ['9 Fog'] },
    ],
  },
  steps: [
    { action: { type: 'advance', turn: 1, step: 'main1' } },
    { can: { type: 'cast', player: 'a', card: 'Lightning Bolt' } },
    { cannot: { type: 'cast', player: 'a', card: 'Lava Axe' } },
    { action: { type: 'cast', player: 'a', card: 'Lightning Bolt', targets: ['Grizzly Bears'] } },
    { action: { type: 'resolve' }, hints: [{ player: 'a', pick: ['b'] }] },
    {
      expect: {
        stack: 0,
        players: {
          a: {
            life: 21,
            library: 9,
            hand: ['2 Lava Axe'],
            graveyard: ['Lightning Bolt'],
            battlefield: [
              { card: 'Mountain', count: 2 },
              { card: 'Mountain', tapped: true },
              { card: 'Blood Artist', pt: [0, 1] },
            ],
          },
          b: { life: 19, library: 9, graveyard: ['Grizzly Bears'], battlefield: [] },
        },
      },
    },
  ],
});

function replayAltered(alter, bound) {
  const altered = game();
  alter(altered.steps.at(-1).expect.players, altered);
  return replay(arbiter, altered, bound);
}

test('a game that is as recorded passes', () => {
  expect(replay(arbiter, game()).verdict).toBe('passed');
});

test('a misleading hint only costs more requests', () => {
  const misled = replayAltered((_, { steps }) => Object.assign(steps[4].hints[0], { pick: ['a'] }));
  expect(misled.verdict).toBe('passed');
  expect(misled.requests).toBeGreaterThan(replay(arbiter, game()).requests);
});

test.each([
  ["b's life is 19, not 18", ({ b }) => Object.assign(b, { life: 18 })],
  ["a's library is 9, not 8", ({ a }) => Object.assign(a, { library: 8 })],
  ["a's hand has an extra Lava Axe", ({ a }) => Object.assign(a, { hand: ['Lava Axe'] })],
  ["b's graveyard has an extra Grizzly Bears", ({ b }) => Object.assign(b, { graveyard: undefined })],
  ["b's battlefield lacks Hill Giant", ({ b }) => b.battlefield.push({ card: 'Hill Giant' })],
  ["a's battlefield has an extra Blood Artist", ({ a }) => a.battlefield.pop()],
  ["a's Blood Artist has pt 0/1, not 1/1", ({ a }) => Object.assign(a.battlefield[2], { pt: [1, 1] })],
  [
    "a's Blood Artist has keywords none, not flying",
    ({ a }) => Object.assign(a.battlefield[2], { keywords: ['flying'] }),
  ],
  ["a's Mountain has tapped false, not true", ({ a }) => Object.assign(a.battlefield[0], { tapped: true })],
  ['not listed', (_, { steps }) => Object.assign(steps[1].can, { card: 'Lava Axe' })],
  ['wrongly listed', (_, { steps }) => Object.assign(steps[2].cannot, { card: 'Lightning Bolt' })],
])('an altered expectation is wrong: %s', (reason, alter) => {
  const { verdict, failure } = replayAltered(alter);
  expect(verdict).toBe('wrong');
  expect(failure.reasons.join()).toContain(reason);
});

test('a game is undecided when the bound is reached', () => {
  expect(replayAltered(({ b }) => Object.assign(b, { life: 18 }), 5).verdict).toBe('undecided');
});

test('a game with a line that does not compile is unsupported', () => {
  const cards = [{ name: 'Grizzly Bears', type_line: 'Artifact', oracle_text: 'Dance wildly.' }];
  expect(replayAltered((_, { state }) => Object.assign(state, { cards })).verdict).toBe('unsupported');
});
