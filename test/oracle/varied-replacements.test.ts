import { expect, test } from 'vitest';
import { compileCard, isSupported } from '../../src/oracle/index.js';
import { enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

// Wordings that few real cards have, with their parts changed.

const under = (text, { alice = {}, ...rest } = {}) =>
  play(
    {
      cards: [enchantment('Trial', text)],
      alice: { ...alice, battlefield: ['Trial', ...(alice.battlefield ?? [])] },
      ...rest,
    },
    { decisions: 'default', until: 'stackEmpty' },
  );

test.each([
  ['down', 1],
  ['up', 2],
])('half of three tokens, rounded %s (107.1a)', (round, left) => {
  const game = under(
    `If one or more tokens would be created under your control, half that many of those tokens are created instead, rounded ${round}.`,
  ).effect('Create three 1/1 white Soldier creature tokens.');
  expect(game.battlefield('alice')).toHaveLength(1 + left);
});

test('a creature may be made to enter in any way instead (614.1c)', () => {
  const game = under(
    "If a creature would enter under an opponent's control, it enters tapped under your control instead.",
    {
      bob: { graveyard: ['Hill Giant'] },
    },
  ).effect('Return target creature card from your graveyard to the battlefield.', {
    player: 'bob',
    targets: ['Hill Giant'],
  });
  expect(game.battlefield('alice')).toEqual(['Trial', 'Hill Giant']);
  expect(game.permanent('Hill Giant').tapped).toBe(true);
});

test.each([
  [3, 20, 1],
  [1, 18, 1],
])('a payment of 2 life is replaced only while its condition holds: a library of %i', (size, life, left) => {
  const game = under(
    '{0}, Pay 2 life: Scry 1.\nIf you would pay life while your library has at least that many cards in it, mill that many cards instead.',
    { alice: { library: [`${size} Forest`] } },
  ).activate('Trial');
  expect([game.life('alice'), game.library('alice').length]).toEqual([life, left]);
});

test('every player who is tied for the least life passes the test', () => {
  const text = 'Each player who has the least life or is tied for the least gains 3 life.';
  const game = play({ alice: { life: 5 }, bob: { life: 9 } }).effect(text);
  expect([game.life('alice'), game.life('bob')]).toEqual([8, 9]);
  const tied = play({ alice: { life: 5 }, bob: { life: 5 } }).effect(text);
  expect([tied.life('alice'), tied.life('bob')]).toEqual([8, 8]);
});

test.each([
  'If a creature would die, it enters tapped instead.',
  '{0}: Each player who has the most life or is tied for the least gains 3 life.',
  "{0}: Change the text of target permanent by replacing all instances of one color word with another. The new creature type can't be Wall.",
])('parts that do not fit are refused: %s', (text) => {
  expect(isSupported(compileCard(enchantment('Trial', text)))).toBe(false);
});
