import { expect, test } from 'vitest';
import { card, creature } from '../support/made-up.js';
import { under, withCards, withSpell } from '../support/trial.js';

// Constructions that wait for events, replace them or change a price.

const EXCESS = 'Whenever a creature an opponent controls is dealt excess damage, you gain life equal to the excess.';

test.each([
  [3, 0, 20],
  [5, 0, 22],
  [3, 2, 22],
])('%i damage to a 3/3 that has %i already (120.10)', (size, damage, life) => {
  const game = under(EXCESS, {
    cards: [card('Zap', 'Instant', `Zap deals ${size} damage to any target.`)],
    alice: { hand: ['Zap'] },
    bob: { battlefield: [{ card: 'Bird', damage }] },
  });
  expect(game.cast('Zap', 'Bird').life('alice')).toBe(life);
});

test('sources that deal damage at once are added up for the excess', () => {
  const game = under(EXCESS, {
    alice: { battlefield: ['Small', 'Bird'] },
    bob: { battlefield: [{ card: 'Large', id: 'hit' }] },
  });
  expect(game.effect('Each creature you control deals 3 damage to target creature.', 'hit').life('alice')).toBe(21);
});

test('excess damage is remembered for the turn', () => {
  const game = under(
    'At the beginning of your end step, if a creature an opponent controlled was dealt excess damage this turn, you gain 5 life.',
    { alice: { battlefield: ['Bird'] }, bob: { battlefield: ['Small'] } },
  );
  game.effect('Each creature you control deals 2 damage to target creature.', 'Small');
  expect(game.advance('end').resolve().life('alice')).toBe(25);
});

test.each([
  [['Forest', 'Small'], 21],
  [['Small', 'Forest'], 23],
])('only the first of %s is revealed', (library, life) => {
  const game = under(
    'Reveal the first card you draw each turn. Whenever you reveal a land card this way, you gain 1 life. Whenever you reveal a nonland card this way, you gain 3 life.',
    { alice: { library }, turn: { step: 'upkeep' } },
  );
  expect(game.effect('Draw two cards.').life('alice')).toBe(life);
});

test('only the first tokens of a turn are replaced, and they enter as they would have', () => {
  const game = under(
    'The first time you would create one or more tokens each turn, you may instead choose a creature and create that many tokens that are copies of that creature.',
    { bob: { battlefield: ['Large'] } },
  );
  game.effect('Create two tapped Treasure tokens.').effect('Create a Food token.');
  expect(game.permanents('Large').filter(({ tapped }) => tapped)).toHaveLength(2);
  expect([game.permanents('Treasure').length, game.permanents('Food').length]).toEqual([0, 1]);
});

test.each([
  [['Small'], ['Forest'], ['Small']],
  [[], [], ['Forest']],
])('a draw with the hand %j becomes a discard and a draw, or a mill', (hand, after, graveyard) => {
  const game = under(
    "If a player would draw a card, that player discards a card instead. If the player discards a card this way, they draw a card. If the player doesn't discard a card this way, they mill a card.",
    { bob: { hand, library: ['Forest', 'Bird'] } },
  ).effect('Target player draws a card.', 'bob');
  expect([game.hand('bob'), game.graveyard('bob')]).toEqual([after, graveyard]);
});

test('an ability triggers when the shield is used', () => {
  const game = withCards(
    [
      creature(
        'Trial',
        '3/3',
        '{0}: Regenerate this creature. When it regenerates this way, put a -1/-1 counter on it.',
      ),
    ],
    { alice: { battlefield: ['Trial'] } },
  );
  expect(game.activate('Trial').pt('Trial')).toBe('3/3');
  expect(game.effect('Destroy all creatures.').pt('Trial')).toBe('2/2');
});

test('a "when" at the end of a sentence waits (603.7)', () => {
  const game = under(
    "Whenever a creature enters, exile that creature. Return that card to the battlefield under its owner's control when this enchantment leaves the battlefield.",
    { alice: { hand: ['Small'], battlefield: ['Mountain'] } },
  );
  expect(game.cast('Small').exile('alice')).toEqual(['Small']);
  expect(game.effect('Destroy all enchantments.').battlefield('alice')).toEqual(['Mountain', 'Small']);
});

test('a card that its own cost exiled returns when its token dies', () => {
  const text =
    "Exile Trial: Create a 1/1 blue Spirit creature token. Return Trial to the battlefield under its owner's control when that token dies.";
  expect(under(text).activate('Trial').effect('Destroy all creatures.').battlefield('alice')).toEqual(['Trial']);
});

test('the players take turns until none of them puts a card', () => {
  const game = withSpell(
    'Starting with you, each player may put a permanent card from their hand onto the battlefield. Repeat this process until no one puts a card onto the battlefield.',
    { alice: { hand: ['Small'] }, bob: { hand: ['Bird', 'Large', 'Forest'] } },
  ).cast('Trial');
  expect([game.battlefield('alice').length, game.battlefield('bob').length]).toEqual([1, 3]);
});

test.each([
  [['Small'], 19],
  [[], 20],
])('"the first player" needs an opponent with more than %j', (battlefield, life) => {
  const game = under(
    "At the beginning of each player's end step, that player chooses target player who controls more creatures than they do and is their opponent. The first player may have this enchantment deal 1 damage to the second player.",
    { bob: { battlefield } },
  );
  expect(game.advance('end').resolve().life('bob')).toBe(life);
});

test('a card may be played only in a turn with such an attack', () => {
  const game = withSpell(
    'Exile the top card of your library. During any turn you attacked with a red creature, you may play that card.',
    { alice: { library: ['Forest'], battlefield: ['Small'] } },
  ).cast('Trial');
  expect(game.can('playLand', 'Forest')).toBe(false);
  expect(game.attack('Small').advance('main2').can('playLand', 'Forest')).toBe(true);
});

test('the cards are exiled until their mana values add up', () => {
  const game = withSpell(
    'Exile cards from the top of your library until you exile cards with total mana value 3 or greater.',
    { alice: { library: ['Large', 'Forest', 'Small', 'Bird'] } },
  );
  expect(game.cast('Trial').library('alice')).toEqual(['Bird']);
});

test("a spell's controller pays the other price, whoever offers it", () => {
  const game = withCards(
    [
      card(
        'Trial',
        'Enchantment',
        'Rather than pay the mana cost for a spell, its controller may discard a card that shares a color with that spell.',
      ),
    ],
    {
      alice: { hand: ['Large', 'Bird', 'Small'] },
      bob: { battlefield: ['Trial'], hand: [{ card: 'Bird', id: 'theirs' }] },
    },
  );
  expect(game.legalActions('alice').filter(({ action }) => action.type === 'cast')).toHaveLength(2);
  expect(game.cast('Large').graveyard('alice')).toEqual(['Small']);
});

test("another player's gain of life is a price, unless they can't gain any (119.7)", () => {
  const cards = [
    card('Gift', 'Instant', "Rather than pay this spell's mana cost, you may have an opponent gain 3 life.\nScry 1.", {
      mana_cost: '{G}',
    }),
    card('Ban', 'Enchantment', "Players can't gain life."),
  ];
  const game = withCards(cards, { alice: { hand: ['Gift'] }, carol: {} })
    .cast('Gift')
    .prefer('carol');
  expect([game.life('bob'), game.life('carol')]).toEqual([20, 23]);
  expect(withCards(cards, { alice: { hand: ['Gift'], battlefield: ['Ban'] } }).can('cast', 'Gift')).toBe(false);
});

test('a discount for flashback is for flashback alone', () => {
  const text =
    'You gain 1 life.\nFlashback {4}. This spell costs {X} less to cast this way, where X is the number of creatures you control.';
  const canCast = (zone) =>
    withCards([card('Trial', 'Sorcery', text, { mana_cost: '{3}' })], {
      alice: { [zone]: ['Trial'], battlefield: ['Small', 'Bird', 'Forest', 'Forest'] },
    }).can('cast', 'Trial');
  expect([canCast('graveyard'), canCast('hand')]).toEqual([true, false]);
});

test('an exile lasts until a second target leaves (610.3)', () => {
  const game = withSpell('Exile target creature until target land you control leaves the battlefield.', {
    alice: { battlefield: ['Forest'] },
    bob: { battlefield: ['Bird'] },
  });
  expect(game.cast('Trial', 'Bird', 'Forest').battlefield('bob')).toEqual([]);
  expect(game.effect('Destroy all lands.').battlefield('bob')).toEqual(['Bird']);
});

test.each([
  ['Small', ['Small'], []],
  ['Large', [], ['Large']],
])('%s is cast only if the spell is cheap enough', (top, battlefield, hand) => {
  const game = withSpell(
    "Exile cards from the top of your library until you exile a nonland card. You may cast it without paying its mana cost if that spell's mana value is 1 or less. If you don't, put that card into your hand.",
    { alice: { library: [top] } },
  ).cast('Trial');
  expect([game.battlefield('alice'), game.hand('alice')]).toEqual([battlefield, hand]);
});

test('a ban on each opponent is measured by what that player has', () => {
  const cards = [
    card(
      'Trial',
      'Enchantment',
      "Each opponent can't cast spells with mana value greater than the number of lands that player controls.",
    ),
  ];
  const game = withCards(cards, {
    alice: { hand: ['Small', 'Large'], battlefield: ['Forest'], mana: '{R}{G}' },
    bob: { battlefield: ['Trial', 'Forest', 'Forest'] },
  });
  expect([game.can('cast', 'Small'), game.can('cast', 'Large')]).toEqual([true, false]);
});

test("an opponent's spell can't cause a discard", () => {
  const game = withSpell('Each player discards a card.', {
    cards: [
      card(
        'Ward',
        'Enchantment',
        "Spells and abilities your opponents control can't cause you to discard cards or sacrifice permanents.",
      ),
    ],
    alice: { hand: ['Small'], battlefield: ['Ward'] },
    bob: { hand: ['Bird'], battlefield: ['Ward'] },
  }).cast('Trial');
  expect([game.hand('alice'), game.hand('bob')]).toEqual([[], ['Bird']]);
});

test.each([
  [1, 20],
  [2, 18],
])("with X = %i, the damage can or can't be prevented", (x, life) => {
  const cards = [
    card(
      'Trial',
      'Sorcery',
      "Trial deals X damage to any target.\nIf X is 2 or more, this spell can't be countered and the damage can't be prevented.",
      { mana_cost: '{X}' },
    ),
    card('Ward', 'Enchantment', 'Prevent all damage that would be dealt to you.'),
  ];
  const game = withCards(cards, { alice: { hand: ['Trial'], mana: '{R}{R}' }, bob: { battlefield: ['Ward'] } });
  expect(game.cast('Trial', 'bob', { x }).life('bob')).toBe(life);
});

test.each([
  [[], 20],
  [['Forest'], 21],
  [['Small'], 23],
])('"instead" after "if you do", with the hand %j', (hand, life) => {
  const game = withSpell(
    'You may discard a card. If you do, you gain 1 life. If a creature card was discarded this way, you gain 3 life instead.',
    { alice: { hand } },
  );
  expect(game.cast('Trial').life('alice')).toBe(life);
});

test("a card that you didn't control is exiled instead", () => {
  const game = under(
    "If a card you didn't control would be put into an opponent's graveyard from anywhere, exile it instead.",
    { alice: { battlefield: [{ card: 'Small', owner: 'bob' }] }, bob: { battlefield: ['Bird'] } },
  ).effect('Destroy all creatures.');
  expect([game.graveyard('bob'), game.exile('bob')]).toEqual([['Small'], ['Bird']]);
});

test.each([
  [['Small', 'Bird'], 23],
  [['Small'], 20],
])('what was returned this way is counted as it was: %j', (battlefield, life) => {
  const game = withSpell(
    "Return all creatures to their owners' hands. If you return two or more permanents you control this way, you gain 3 life.",
    { alice: { battlefield }, bob: { battlefield: ['Large'] } },
  );
  expect(game.cast('Trial').life('alice')).toBe(life);
});

test('"that many" stays what was sacrificed this way', () => {
  const game = withSpell(
    'Sacrifice all lands you control. When you sacrifice one or more lands this way, tap up to that many target creatures and you gain that much life.',
    { alice: { battlefield: ['Forest', 'Forest'] }, bob: { battlefield: ['Small'] } },
  );
  expect(game.cast('Trial').prefer('Small').life('alice')).toBe(22);
});
