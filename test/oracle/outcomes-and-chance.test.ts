import { expect, test } from 'vitest';
import { card, creature } from '../support/made-up.js';
import { under, withCards, withSpell } from '../support/trial.js';

// Words about what an earlier step did, and targets, shares and mana that no player picks in the usual way.

test.each([
  [[], 1],
  [['Small'], 3],
])('"instead" shares out the same cards again: %j', (battlefield, taken) => {
  const game = withSpell(
    'Look at the top three cards of your library. Put one of them into your hand and the rest into your graveyard. If you control a creature, put each of those cards into your hand instead.',
    { alice: { battlefield, library: Array(4).fill('Forest') } },
  ).cast('Trial');
  expect([game.hand('alice').length, game.library('alice').length]).toEqual([taken, 1]);
});

test('a target that is chosen at random is one of the legal ones, and nobody picks it', () => {
  const game = withCards(
    [card('Trial', 'Sorcery', 'Destroy target creature chosen at random.'), creature('Safe', '1/1', 'Shroud')],
    {
      alice: { hand: ['Trial'] },
      bob: { battlefield: ['Small', 'Bird', 'Safe'] },
    },
  );
  const { outcomes } = game.cast('Trial').outcomes();
  expect(outcomes).toHaveLength(2);
});

test('counters that are distributed with no targets may go on a creature with shroud, all at once', () => {
  const game = withSpell('Distribute three +1/+1 counters among any number of creatures you control.', {
    cards: [creature('Safe', '1/1', 'Shroud')],
    alice: { battlefield: ['Safe'] },
  }).cast('Trial');
  expect([game.pt('Safe'), game.events('countersAdded').length]).toEqual(['4/4', 1]);
});

test('"that much" is how many counters were removed, and not how many were asked for', () => {
  const game = withSpell(
    'Remove three +1/+1 counters from target creature. If one or more counters are removed this way, you gain that much life.',
    {
      bob: { battlefield: [{ card: 'Small', counters: { '+1/+1': 2 } }] },
    },
  );
  expect(game.cast('Trial', 'Small').life('alice')).toBe(22);
});

test('mana for foretelling pays for that, and not for a spell (106.6)', () => {
  const game = withCards(
    [
      card('Rock', 'Artifact', '{T}: Add {C}{C}. Spend this mana only to foretell cards.'),
      card('Omen', 'Sorcery', 'You gain 1 life.\nForetell {0}', { mana_cost: '{1}' }),
    ],
    { alice: { hand: ['Omen'], battlefield: ['Rock'] } },
  );
  expect(game.can('cast', 'Omen')).toBe(false);
  expect(game.special('foretell', 'Omen').exile('alice')).toHaveLength(1);
});

test('cards exiled from graveyards and the battlefield at once are one event', () => {
  const game = under(
    'Whenever one or more cards are put into exile from graveyards and/or the battlefield, you gain 1 life.',
    {
      bob: { battlefield: ['Small'], graveyard: ['Bird'], hand: ['Large'] },
    },
  );
  expect(game.effect('Exile all creatures and all graveyards.').life('alice')).toBe(21);
  expect(game.effect('Each opponent exiles a card from their hand.').life('alice')).toBe(21);
});

test('a second "that many" is the first one again, whatever became of the draws', () => {
  const game = withSpell('Sacrifice all creatures. Draw that many cards and gain that much life.', {
    cards: [card('Ban', 'Enchantment', "Players can't draw cards.")],
    alice: { battlefield: ['Small', 'Bird', 'Ban'] },
  });
  expect(game.cast('Trial').life('alice')).toBe(22);
});

test.each([
  ['Small', 22],
  ['Bird', 20],
])('after ", and", a closing "if" governs only the last clause: %s', (name, life) => {
  const game = withSpell('Destroy target creature, and you gain 2 life if it was red.', {
    bob: { battlefield: [name] },
  }).cast('Trial', name);
  expect([game.battlefield('bob'), game.life('alice')]).toEqual([[], life]);
});

test('a delayed ability’s "if" is asked as it would trigger (603.4)', () => {
  const game = withSpell('At the beginning of the next end step, if you control a creature, you gain 2 life.').cast(
    'Trial',
  );
  expect(game.advance('end').events('triggered')).toEqual([]);
});

test('what follows a prevention is done once, and can ask what it did itself (615.5)', () => {
  const text =
    'If damage would be dealt to this creature, prevent that damage and remove that many +1/+1 counters from it. When one or more counters are removed this way, you gain that much life.';
  const game = withCards([creature('Trial', '1/1', text)], {
    alice: { battlefield: [{ card: 'Trial', counters: { '+1/+1': 5 } }, 'Small', 'Bird'] },
  });
  game.effect('Each red or blue creature deals damage equal to its power to target creature.', 'Trial');
  expect([game.pt('Trial'), game.life('alice')]).toEqual(['2/2', 24]);
});

test('a player’s hexproof can be ignored with their creatures’', () => {
  const game = withCards(
    [
      card(
        'Tower',
        'Artifact',
        "Your opponents and creatures your opponents control with hexproof can be the targets of spells and abilities you control as though they didn't have hexproof.\n{0}: Target player loses 1 life.",
      ),
      card('Ward', 'Enchantment', 'You have hexproof.'),
    ],
    { alice: { battlefield: ['Tower'] }, bob: { battlefield: ['Ward'] } },
  );
  expect(game.activate('Tower', 'bob').life('bob')).toBe(19);
});

test('a ban on cycling takes in typecycling (702.29f)', () => {
  const game = under("Players can't cycle cards.", {
    cards: [creature('Rider', '1/1', 'Forestcycling {0}')],
    alice: { hand: ['Rider'] },
  });
  expect(game.can('activate', 'Rider')).toBe(false);
});
