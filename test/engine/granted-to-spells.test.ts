import { describe, expect, test } from 'vitest';
import { creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

// Abilities that a static ability gives to a card or a spell, and that go with it to its next zone.

const game = (text) =>
  play(
    {
      cards: [enchantment('Giver', text), creature('Brute', '3/3', '')],
      alice: { battlefield: ['Giver', '2 Mountain'], hand: ['Brute'] },
    },
    { until: 'stackEmpty' },
  );

test.each(['Creature spells you cast have blitz {R}.', 'Creature cards in your hand have blitz {R}.'])(
  'the permanent keeps what a given cost brings, without the giver (611.3d): %s',
  (text) => {
    const it = game(text).cast('Brute', { using: 'blitz' }).effect('Destroy target enchantment.', 'Giver');
    expect(it.keywords('Brute')).toContain('haste');
    expect(it.effect('Destroy target creature.', 'Brute').hand('alice')).toHaveLength(1);
  },
);

test('a spell that is cast for its mana cost gets nothing from a given cost', () => {
  const it = game('Creature spells you cast have blitz {R}.').cast('Brute', { using: 'normal' });
  expect(it.keywords('Brute')).not.toContain('haste');
});

test('a card is cast for a cost that it was given in the hand (400.7g)', () => {
  const it = game('Creature cards in your hand have evoke {R}.').cast('Brute', { using: 'evoke' });
  expect(it.graveyard('alice')).toEqual(['Brute']);
});

test('a permanent has what its spell was given for the battlefield (400.7b)', () => {
  expect(game('Creature spells you cast have modular 2.').cast('Brute').pt('Brute')).toBe('5/5');
});

test('a spell has a cost that is given for its mana value only with a large enough X (202.3e)', () => {
  const text =
    'Each creature spell you cast with mana value 4 or greater has blitz. The blitz cost is equal to its mana cost.';
  const cards = [enchantment('Giver', text), { ...creature('Hydra', '1/1', ''), mana_cost: '{X}{R}' }];
  const start = () =>
    play({ cards, alice: { battlefield: ['Giver', '4 Mountain'], hand: ['Hydra'] } }, { until: 'stackEmpty' });
  expect(start().cast('Hydra', { using: 'blitz', x: 3 }).keywords('Hydra')).toContain('haste');
  expect(() => start().cast('Hydra', { using: 'blitz', x: 2 }).keywords('Hydra')).toThrow(/does not have blitz/);
});

test.each([
  [[true, true, ['Parent', 'Parent']], 3],
  [[true, false], 2],
  [[false, true], 2],
])('each instance of offspring counts its own payment (702.175b): %j', (answers, total) => {
  const cards = [
    enchantment('Giver', 'Creature spells you cast gain offspring {R} as you cast them.'),
    creature('Parent', '2/2', 'Offspring {1}'),
  ];
  const it = play(
    { cards, alice: { battlefield: ['Giver', '2 Mountain'], hand: ['Parent'] } },
    { until: 'stackEmpty' },
  );
  expect(
    it
      .cast('Parent')
      .choose(...answers)
      .permanents('Parent'),
  ).toHaveLength(total);
});

describe('a static ability gives a card what suits the face that would be cast (601.3e)', () => {
  const giant = {
    name: 'Giant // Stamp',
    layout: 'adventure',
    card_faces: [
      creature('Giant', '4/3', ''),
      { name: 'Stamp', mana_cost: '{R}', type_line: 'Instant — Adventure', oracle_text: 'You gain 2 life.' },
    ],
  };
  const under = (text) =>
    play(
      {
        cards: [enchantment('Giver', text), giant],
        alice: { battlefield: ['Giver', 'Mountain'], hand: ['Forest'], graveyard: ['Giant'] },
      },
      { until: 'stackEmpty' },
    );

  test('for instants', () => {
    const text = 'Instant cards in your graveyard have retrace.';
    expect(under(text).cast('Stamp').life('alice')).toBe(22);
    expect(() => under(text).cast('Giant', { face: 'Giant' }).life('alice')).toThrow(/illegal_action/);
  });

  test('for creatures', () => {
    const text = 'Creature cards in your graveyard have retrace.';
    expect(under(text).cast('Giant').pt('Giant')).toBe('4/3');
    expect(() => under(text).cast('Stamp').life('alice')).toThrow(/illegal_action/);
  });
});

test('a permanent has a keyword that its spell was given (400.7b)', () => {
  expect(game('Creature spells you cast have haste.').cast('Brute').keywords('Brute')).toContain('haste');
});

test('a card is cast with flash that it was given in the hand (400.7g)', () => {
  const it = game('Creature cards in your hand have flash.').act({ type: 'advance', step: 'end' });
  expect(it.cast('Brute').pt('Brute')).toBe('3/3');
});
