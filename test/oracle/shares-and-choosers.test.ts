import { expect, test } from 'vitest';
import { card, creature } from '../support/made-up.js';
import { under, withCards, withSpell } from '../support/trial.js';

// What each of several players did or may pick, and words that look back at a name, a number or a target.

test('each player gets back the cards that they exiled, and no others', () => {
  const game = withSpell(
    'Each player exiles all cards from their hand face down and draws a card. At the beginning of the next end step, each player discards their hand and returns to their hand each card they exiled this way.',
    { alice: { hand: ['Small'], library: ['Forest'] }, bob: { hand: ['Bird', 'Large'], library: ['Island'] } },
  );
  const later = game.cast('Trial').advance('end').resolve();
  expect([later.hand('alice'), later.hand('bob').toSorted(), later.graveyard('bob')]).toEqual([
    ['Small'],
    ['Bird', 'Large'],
    ['Island'],
  ]);
});

test('each player may play only the card that they exiled', () => {
  const game = withSpell(
    'Each player exiles the top card of their library. Until your next end step, each player may play the card they exiled this way.',
    { alice: { library: ['Forest'] }, bob: { library: ['Island'] } },
  ).cast('Trial');
  const canPlay = (player) => game.can('playLand', game.player(player).exile[0].id);
  expect([canPlay('alice'), canPlay('bob')]).toEqual([true, false]);
});

test('"the total amount of mana paid" is that of all players', () => {
  const game = withSpell(
    'Starting with you, each player may pay any amount of mana. Each player gains X life, where X is the total amount of mana paid this way.',
    { alice: { battlefield: ['2 Forest'] }, bob: { battlefield: ['Island'] } },
  )
    .cast('Trial')
    .choose(true, 2, true, 1);
  expect([game.life('alice'), game.life('bob')]).toEqual([23, 23]);
});

test('"that name" is the one that the permanent had, though it was a copy (608.2h)', () => {
  const game = withSpell(
    'Exile target creature and all other creatures with the same name as that creature. Then each opponent exiles all cards with that name from their graveyard.',
    {
      bob: { battlefield: [{ card: 'Large', id: 'copy' }], graveyard: ['Small', 'Large'] },
      alice: { battlefield: ['Small'] },
    },
  ).effect('Target creature becomes a copy of another target creature until end of turn.', 'copy', 'Small');
  expect(game.cast('Trial', 'copy').graveyard('bob')).toEqual(['Large']);
});

test('a creature that died as it dealt damage is not "one of them" to return (400.7)', () => {
  const game = under(
    "Whenever one or more creatures you control deal combat damage to a player, return one of them to its owner's hand.",
    {
      cards: [creature('Frail', '3/1', 'Trample')],
      alice: { battlefield: ['Frail'] },
      bob: { battlefield: ['Small'] },
    },
  );
  const after = game.attack('Frail').block(['Small', 'Frail']).advance('end');
  expect([after.life('bob') < 20, after.graveyard('alice')]).toEqual([true, ['Frail']]);
});

test('the X of a cost reduction is settled as the effect begins (608.2h)', () => {
  const game = () =>
    withCards([card('Dear', 'Sorcery', 'You gain 1 life.', { mana_cost: '{2}{R}', colors: ['R'] })], {
      alice: { hand: ['Dear'], battlefield: ['Mountain'] },
    });
  const lose = (now) => now.effect('You lose 1 life.');
  const reduce = (now) =>
    now.effect(
      'Spells you cast this turn that are black and/or red cost {X} less to cast, where X is the amount of life you lost this turn.',
    );
  expect([reduce(lose(lose(game()))).can('cast', 'Dear'), lose(reduce(lose(game()))).can('cast', 'Dear')]).toEqual([
    true,
    false,
  ]);
});

test('an opponent picks a target among their own creatures (601.7)', () => {
  const game = () =>
    withSpell("Destroy target creature of an opponent's choice they control.", {
      alice: { battlefield: ['Large'] },
      bob: { battlefield: ['Small', 'Bird'] },
    });
  expect(game().cast('Trial').choose('Bird').graveyard('bob')).toEqual(['Bird']);
  expect(game().cast('Trial', 'Large').refusal().code).toBe('illegal_action');
});

test('modes that must target different players cannot share one', () => {
  const game = () =>
    withSpell(
      'Choose one or both. Each mode must target a different player.\n• Target player gains 2 life.\n• Target player loses 3 life.',
    );
  const both = game().cast('Trial', 'alice', 'bob', { modes: [1, 2] });
  expect([both.life('alice'), both.life('bob')]).toEqual([22, 17]);
  expect(
    game()
      .cast('Trial', 'bob', { modes: [2] })
      .life('bob'),
  ).toBe(17);
  expect(
    game()
      .cast('Trial', 'bob', 'bob', { modes: [1, 2] })
      .refusal().code,
  ).toBe('illegal_action');
});

test('the X of an effect on the rules is worked out once (611.2d)', () => {
  const game = withSpell(
    'The next spell you cast this turn costs {X} less to cast, where X is the number of creatures you control.',
    {
      cards: [card('Dear', 'Sorcery', 'You gain 1 life.', { mana_cost: '{2}' })],
      alice: { hand: ['Dear'], battlefield: ['Small', 'Bird'] },
    },
  );
  expect(game.cast('Trial').effect('Destroy all creatures.').can('cast', 'Dear')).toBe(true);
});

test('after "one or more creature cards … this way", "that many" counts only those', () => {
  const game = withSpell(
    'Mill three cards. When one or more creature cards are milled this way, you gain that much life.',
    {
      alice: { library: ['Small', 'Forest', 'Bird'] },
    },
  );
  expect(game.cast('Trial').life('alice')).toBe(22);
});

test('"each of their opponents" are those of the player just spoken of', () => {
  const game = withSpell('Target player gains 2 life, then each of their opponents loses 1 life.').cast('Trial', 'bob');
  expect([game.life('alice'), game.life('bob')]).toEqual([19, 22]);
});

test('each player puts only the cards that they revealed, and a token counts as a permanent', () => {
  const game = withSpell(
    'Each player shuffles all permanents they own into their library, then reveals that many cards from the top of their library. Each player puts all artifact, creature, and land cards revealed this way onto the battlefield.',
    {
      random: 'seed',
      alice: { battlefield: ['Small'], library: [] },
      bob: { battlefield: ['Forest'], library: ['5 Forest'] },
    },
  );
  game.effect('Create a Treasure token.', { player: 'bob' }).cast('Trial', { player: 'alice' });
  expect([game.battlefield('alice'), game.battlefield('bob')]).toEqual([['Small'], ['Forest', 'Forest']]);
});
