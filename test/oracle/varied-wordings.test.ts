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

test('"the second or third time" counts the resolutions of that ability', () => {
  const game = under('{0}: If this is the second or third time this ability has resolved this turn, you gain 1 life.');
  const lives = [1, 2, 3, 4].map(() => game.activate('Trial').life('alice'));
  expect(lives).toEqual([20, 21, 22, 22]);
});

test('a process is repeated more than once if its condition then holds', () => {
  const game = play({}).effect(
    'You gain 1 life. Then if you have 21 or more life, repeat this process two more times.',
  );
  expect(game.life('alice')).toBe(23);
});

test('only the next spell is exiled as it resolves (608.2n)', () => {
  const game = under(
    '{0}: The next time you cast an instant spell this turn, exile that card instead of putting it into your graveyard as it resolves.',
    { alice: { hand: ['2 Lightning Bolt'], battlefield: ['2 Mountain'] } },
  ).activate('Trial');
  game.cast('Lightning Bolt', 'bob').cast('Lightning Bolt', 'bob');
  expect([game.zone('alice', 'exile'), game.graveyard('alice')]).toEqual([['Lightning Bolt'], ['Lightning Bolt']]);
});

test('one spell of each permanent type allows no land', () => {
  const game = under(
    'During each of your turns, you may cast a permanent spell of each permanent type from your graveyard.',
    {
      alice: { graveyard: ['2 Grizzly Bears', 'Forest'], battlefield: ['4 Forest'] },
    },
  );
  expect([game.can('cast', 'Grizzly Bears'), game.can('playLand', 'Forest')]).toEqual([true, false]);
  expect(game.cast('Grizzly Bears').can('cast', 'Grizzly Bears')).toBe(false);
});

test.each([
  ['608.2i', '{0}: If you attacked with a creature with flying this turn, draw a card.'],
  ['608.2h', "{0}: Creatures with power less than the number of Islands you control can't block this turn."],
  ['702.157b', 'Squad {1}\nSquad {2}'],
  ['702.103b', 'Creature spells you cast have bestow {2}.'],
])('what the engine would get wrong is refused (%s): %s', (_, text) => {
  expect(isSupported(compileCard(enchantment('Trial', text)))).toBe(false);
});
