import { expect, test } from 'vitest';
import { card, creature } from '../support/made-up.js';
import { play } from '../support/play.js';
import { under, withCards, withSpell } from '../support/trial.js';

// General constructions, each played on a made-up card that shows its words.

test.each([
  [2, '3/3', 22],
  [0, '1/1', 20],
])('a cost that is paid %i times triggers once, or not at all', (times, size, life) => {
  const text =
    'When this creature enters, you may pay {1}{R} any number of times. When you pay this cost one or more times, put that many +1/+1 counters on this creature, then you gain 2 life.';
  const game = withCards([creature('Trial', '1/1', text)], {
    alice: { hand: ['Trial'], battlefield: Array(5).fill('Mountain') },
  });
  game.cast('Trial').prefer(times);
  expect([game.pt('Trial'), game.life('alice')]).toEqual([size, life]);
  expect(game.permanents('Mountain').filter(({ tapped }) => tapped)).toHaveLength(2 * times);
});

test.each([
  [2, 17],
  [3, 20],
])('an additional {1} for each is part of one payment, with %i lands', (lands, life) => {
  const game = withSpell(
    'Target player loses 3 life unless they pay {1} plus an additional {1} for each creature you control.',
    {
      alice: { battlefield: ['Small', 'Bird'] },
      bob: { battlefield: Array(lands).fill('Forest') },
    },
  );
  expect(game.cast('Trial', 'bob').life('bob')).toBe(life);
});

test('either of two mana costs will do, after a leading "unless"', () => {
  const text = 'Unless target player pays {B} or {3}, that player loses 5 life and you gain 5 life.';
  const lives = (land) => {
    const game = withSpell(text, { bob: { battlefield: [land] } }).cast('Trial', 'bob');
    return [game.life('alice'), game.life('bob')];
  };
  expect([lives('Swamp'), lives('Forest')]).toEqual([
    [20, 20],
    [25, 15],
  ]);
});

test('an "unless" after "for each" is decided each time', () => {
  const game = withSpell('For each creature you control, you lose 2 life unless you pay {1}.', {
    alice: { battlefield: ['Small', 'Bird', 'Large', 'Forest'] },
  });
  expect(game.cast('Trial').life('alice')).toBe(16);
});

test('who did not discard such a card includes who had none', () => {
  const game = withSpell(
    "Each opponent discards a card, then each opponent who didn't discard a nonland card this way loses 3 life.",
    {
      bob: { hand: ['Small'] },
      carol: { hand: ['Forest'] },
      dave: {},
    },
  ).cast('Trial');
  expect(['bob', 'carol', 'dave'].map((id) => game.life(id))).toEqual([20, 17, 17]);
});

test('the process repeats while two cards share a color', () => {
  const game = withSpell(
    'Target player mills two cards. If two cards that share a color were milled this way, repeat this process.',
    {
      bob: { library: ['Small', 'Large', 'Small', 'Bird', 'Forest', 'Forest'] },
    },
  );
  expect(game.cast('Trial', 'bob').library('bob')).toEqual(['Forest', 'Forest']);
});

test('the permanent whose ability is countered is "that permanent"', () => {
  const cards = [
    card(
      'Trial',
      'Instant',
      "Counter target activated or triggered ability. If a permanent's ability is countered this way, destroy that permanent.",
    ),
    creature('Healer', '1/1', '{0}: You gain 1 life.'),
  ];
  const game = play({ cards, alice: { hand: ['Trial'], battlefield: ['Healer'] } }, { decisions: 'default' });
  game.activate('Healer').cast('Trial').resolve();
  expect([game.battlefield('alice'), game.life('alice')]).toEqual([[], 20]);
});

test('a tie for the least power is broken by choice', () => {
  const game = withSpell(
    'Destroy the creature with the least power. If two or more creatures are tied for least power, you choose one of them.',
    {
      alice: { battlefield: ['Large', 'Small'] },
      bob: { battlefield: ['Bird', { card: 'Small', id: 'theirs' }] },
    },
  );
  game.cast('Trial').prefer('theirs');
  expect([game.battlefield('alice'), game.battlefield('bob')]).toEqual([['Large', 'Small'], ['Bird']]);
});

test.each([
  [25, 20, ['Trial']],
  [25, 25, []],
])('a player with %i life against %i leads only without a tie', (bob, carol, taken) => {
  const game = under(
    'At the beginning of your end step, if a player has more life than each other player, the player with the most life gains control of this enchantment.',
    { bob: { life: bob }, carol: { life: carol } },
  );
  expect(game.advance('end').resolve().battlefield('bob')).toEqual(taken);
});

test('two relative clauses both narrow the noun', () => {
  const game = withSpell('You gain 1 life for each permanent you own that your opponents control.', {
    alice: { battlefield: ['Small'] },
    bob: { battlefield: ['Bird', { card: 'Large', owner: 'alice' }] },
  });
  expect(game.cast('Trial').life('alice')).toBe(21);
});

test('"each of those creatures with flying" leaves out the others', () => {
  const game = withSpell('Tap two target creatures. Trial deals 5 damage to each of those creatures with flying.', {
    alice: { battlefield: [{ card: 'Bird', id: 'own' }] },
    bob: { battlefield: ['Small', { card: 'Bird', id: 'theirs' }] },
  }).cast('Trial', ['Small', 'theirs']);
  expect([game.battlefield('alice'), game.battlefield('bob')]).toEqual([['Bird'], ['Small']]);
});

test('one card is taken for each card type', () => {
  const game = withSpell(
    'Reveal the top four cards of your library. For each card type, you may put a card of that type from among the revealed cards into your hand. Put the rest into your graveyard.',
    { alice: { library: ['Small', 'Small', 'Forest', 'Forest', 'Bird'] } },
  ).cast('Trial');
  expect([game.hand('alice').sort(), game.library('alice')]).toEqual([['Forest', 'Small'], ['Bird']]);
});

test('the result that is not chosen is "the other result"', () => {
  const text =
    'Roll two d6 and choose one result. You gain life equal to that result. Target player loses life equal to the other result.';
  const game = withSpell(text, { seed: 3 }).cast('Trial', 'bob');
  const rolls = game.events('performed').map(({ amount }) => amount);
  expect([game.life('alice') - 20, 20 - game.life('bob')].sort()).toEqual(rolls.sort());
});

test.each([
  [10, true],
  [11, false],
])('%i life against half of 21', (life, isLow) => {
  const game = under(
    'As long as your life total is less than or equal to half your starting life total, creatures you control have haste.',
    {
      alice: { life, startingLife: 21, battlefield: ['Small'] },
    },
  );
  expect(game.keywords('Small')?.includes('haste') ?? false).toBe(isLow);
});

test('a spell cast this way costs more', () => {
  const text =
    'Exile target creature. For as long as that card remains exiled, its owner may play it. A spell cast this way costs {2} more to cast.';
  const canCast = (lands) =>
    withSpell(text, { alice: { battlefield: ['Small', ...Array(lands).fill('Mountain')] } })
      .cast('Trial', 'Small')
      .can('cast', 'Small');
  expect([canCast(2), canCast(3)]).toEqual([false, true]);
});

test('the targets of a spell are "those permanents"', () => {
  const game = under(
    'Whenever you cast a spell that targets one or more permanents, gain control of those permanents.',
    {
      cards: [card('Nudge', 'Instant', 'Tap target creature.')],
      alice: { hand: ['Nudge'] },
      bob: { battlefield: ['Small', 'Bird'] },
    },
  );
  expect(game.cast('Nudge', 'Bird').battlefield('bob')).toEqual(['Small']);
});

test('a destroyed Equipment still knows "that creature"', () => {
  const game = withSpell(
    'Destroy target Equipment. If that Equipment was attached to a creature, Trial deals 2 damage to that creature.',
    {
      cards: [card('Stick', 'Artifact — Equipment', 'Equip {1}')],
      bob: {
        battlefield: [
          { card: 'Small', id: 'holder' },
          { card: 'Stick', attachedTo: 'holder' },
        ],
      },
    },
  );
  expect(game.cast('Trial', 'Stick').battlefield('bob')).toEqual([]);
});

test('the player who is told to choose a target chooses it', () => {
  const text =
    "Enchant creature\nWhen enchanted creature dies, its controller chooses target creature one of their opponents controls. Return this card from its owner's graveyard to the battlefield attached to that creature.";
  const game = withCards([card('Trial', 'Enchantment — Aura', text)], {
    alice: {
      battlefield: [
        { card: 'Large', id: 'next' },
        { card: 'Trial', attachedTo: 'host' },
      ],
    },
    bob: { battlefield: [{ card: 'Small', id: 'host' }, 'Bird'] },
  });
  expect(game.effect('Destroy target creature.', 'host').permanent('Trial').attachedTo).toBe('next');
});

test('"that many" is the number of counters that it had', () => {
  const game = under('Whenever a creature dies, if it had one or more +1/+1 counters on it, you gain that much life.', {
    bob: { battlefield: [{ card: 'Small', counters: { '+1/+1': 3 } }] },
  });
  expect(game.effect('Destroy all creatures.').life('alice')).toBe(23);
});

test('two verbs share one number, which the first does not change', () => {
  const game = withSpell('You draw cards and lose life equal to the number of cards in your hand.', {
    alice: { hand: ['Small', 'Bird'], library: Array(4).fill('Forest') },
  }).cast('Trial');
  expect([game.hand('alice').length, game.life('alice')]).toEqual([4, 18]);
});

test.each([
  ['alice', 22],
  ['bob', 20],
])('a card of %s enters under your control or not', (owner, life) => {
  const game = withSpell(
    "Exile target creature, then return it to the battlefield under its owner's control. If it entered under your control, you gain 2 life.",
    { alice: { battlefield: [{ card: 'Small', owner }] } },
  );
  expect(game.cast('Trial', 'Small').life('alice')).toBe(life);
});

test('"one of them" is one of the cards just drawn', () => {
  const game = withSpell('Draw two cards, then discard one of them.', {
    alice: { hand: ['Large'], library: ['Small', 'Small'] },
  }).cast('Trial');
  expect(game.hand('alice').sort()).toEqual(['Large', 'Small']);
});
