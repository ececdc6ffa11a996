import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../../support/made-up.js';
import { play } from '../../support/play.js';

const holding = (made, alice = {}, more = {}) =>
  play({ cards: [made], alice: { hand: [made.name], ...alice }, ...more });

describe('X (107.3)', () => {
  test("it can't be greater than the text says", () => {
    const spell = card(
      'Way',
      'Sorcery',
      "X can't be greater than the number of players in the game.\nYou gain X life.",
      { mana_cost: '{X}' },
    );
    const game = holding(spell, { battlefield: ['5 Forest'] });
    expect(game.fork().cast('Way').decision().max).toBe(2);
    expect(game.cast('Way', { x: 3 }).refusal().rule).toBe('107.3a');
  });

  test('an ability can define the X of its cost', () => {
    const can = (lands) =>
      play({
        cards: [card('Doll', 'Artifact', '{X}{X}: You gain 1 life. X is the number of pin counters on this artifact.')],
        alice: { battlefield: [{ card: 'Doll', counters: { pin: 2 } }, `${lands} Forest`] },
      }).can('activate', 'Doll');
    expect([can(3), can(4)]).toEqual([false, true]);
  });

  test('a payment on resolution can be limited', () => {
    const text =
      'Whenever you gain life, you may pay {X}, where X is less than or equal to the amount of life you gained. If you do, draw X cards.';
    const game = play({ cards: [enchantment('Well', text)], alice: { battlefield: ['Well', '5 Forest'] } });
    expect(game.effect('You gain 2 life.').resolve().choose(true).decision().max).toBe(2);
  });

  test('a planeswalker with X loyalty enters with that much', () => {
    const walker = card('Steward', 'Planeswalker', '+1: Scry 1.', { mana_cost: '{X}', loyalty: 'X' });
    expect(
      holding(walker, { battlefield: ['3 Forest'] })
        .cast('Steward', { x: 3 })
        .resolve()
        .counters('Steward'),
    ).toEqual({ loyalty: 3 });
  });
});

test('modes are paid for in pawprints (700.2i)', () => {
  const text =
    'Choose up to five {P} worth of modes. You may choose the same mode more than once.\n{P} — You gain 1 life.\n{P}{P}{P} — You gain 10 life.';
  const game = holding(card('Season', 'Sorcery', text));
  expect(
    game
      .fork()
      .cast('Season', { modes: [2, 2] })
      .refusal().rule,
  ).toBe('700.2i');
  expect(
    game
      .cast('Season', { modes: [1, 1, 2] })
      .resolve()
      .life('alice'),
  ).toBe(32);
});

test('a reflexive ability can have modes (603.12)', () => {
  const text =
    'When this creature enters, you may pay {0}. When you do, choose one —\n• You gain 1 life.\n• You gain 5 life.';
  expect(
    holding(creature('Chief', '1/1', text))
      .cast('Chief')
      .resolve()
      .choose(true, '2')
      .life('alice'),
  ).toBe(25);
});

test('a permanent that was cast when a sorcery could not be is sacrificed in the cleanup step', () => {
  const text =
    "You may cast this spell as though it had flash. If you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step.";
  const left = (step) =>
    holding(enchantment('Thorns', text), {}, { turn: { step } })
      .cast('Thorns')
      .resolve()
      .advance('upkeep')
      .battlefield('alice');
  expect([left('main1'), left('end')]).toEqual([['Thorns'], []]);
});

test('a spell knows that another of its name was cast in an earlier turn', () => {
  const text = "If you've cast another spell named Dawn this game, you win the game. Otherwise, you gain 7 life.";
  const game = holding(card('Dawn', 'Sorcery', text), { hand: ['2 Dawn'] });
  expect(game.cast('Dawn').resolve().life('alice')).toBe(27);
  expect(game.advance('main1', { turn: 4 }).cast('Dawn').resolve().answer.result.winners).toEqual(['alice']);
});

test('"only one more spell" does not count those cast before', () => {
  const game = holding(card('Feat', 'Sorcery', 'You can cast only one more spell this turn.'), { hand: ['3 Feat'] });
  expect(game.cast('Feat').resolve().can('cast', 'Feat')).toBe(true);
  expect(game.cast('Feat').resolve().can('cast', 'Feat')).toBe(false);
});

test('a spell cast from exile can be given convoke, and knows who convoked it (702.51c)', () => {
  const game = play({
    cards: [
      enchantment('Party', 'Spells you cast from exile have convoke.'),
      creature('Beast', '1/1', 'When this creature enters, put a +1/+1 counter on each creature that convoked it.', {
        mana_cost: '{1}',
      }),
    ],
    alice: { battlefield: ['Party', 'Hill Giant'], hand: ['Beast'] },
  });
  expect(game.can('cast', 'Beast')).toBe(false);
  game.effect('Exile a card from your hand. You may play it this turn.').cast('Beast').resolve();
  expect(game.pt('Hill Giant')).toBe('4/4');
});

test('cards with four card types among them are no fewer than that takes', () => {
  const text =
    'Escape—{0}, Exile any number of other cards from your graveyard with two or more card types among them.';
  const game = (graveyard) =>
    play({ cards: [creature('Goyf', '1/1', text)], alice: { graveyard: ['Goyf', ...graveyard] } });
  expect(game(['2 Forest']).can('cast', 'Goyf')).toBe(false);
  expect(game(['Forest', 'Hill Giant']).can('cast', 'Goyf')).toBe(true);
  expect(game(['Forest', 'Hill Giant']).cast('Goyf').choose([]).refusal().code).toBe('invalid_choice');
});

test('abilities that are no mana abilities can be copied, and be used as though with haste', () => {
  const game = play({
    cards: [
      enchantment(
        'Rings',
        "Whenever you activate an ability, if it isn't a mana ability, copy that ability.\nYou may activate abilities of creatures you control as though those creatures had haste.",
      ),
      creature('Healer', '1/1', '{1}, {T}: You gain 1 life.'),
    ],
    alice: { battlefield: ['Rings', 'Forest', { card: 'Healer', summoningSick: true }] },
  });
  expect(game.fork().attack('Healer').refusal().code).toBe('illegal_action');
  expect(game.activate('Healer').resolve().life('alice')).toBe(22);
});

test("a spell that can't be copied is not", () => {
  const game = holding(card('Once', 'Sorcery', "This spell can't be copied.\nYou gain 1 life."));
  expect(game.cast('Once').effect('Copy target spell.').resolve().life('alice')).toBe(21);
});

test('a mana cost of {0} or {1} is not one of {X}, of a color, or none', () => {
  const costs = ['{0}', '{1}', '{X}', '{W}', '', '{2}'];
  const cards = costs.map((mana_cost, index) => card(`Relic${index}`, 'Artifact', '', { mana_cost }));
  const game = play({ cards, alice: { library: cards.map(({ name }) => name) } });
  game.effect(
    'Search your library for an artifact card with mana cost {0} or {1}, put it onto the battlefield, then shuffle.',
  );
  expect(game.decision().options.map(({ name }) => name)).toEqual(['Relic0', 'Relic1']);
});

test('an ability does not trigger on what it has itself put onto the battlefield', () => {
  const text =
    "Whenever another permanent you control enters, if it wasn't put onto the battlefield with this ability, you may put a permanent card with equal or lesser mana value from your hand onto the battlefield.";
  const game = play({
    cards: [creature('Spirit', '6/6', text)],
    alice: { battlefield: ['Spirit'], hand: ['3 Forest'] },
  });
  expect(game.playLand('Forest').resolve().choose(true).hand('alice')).toEqual(['Forest']);
});

test('"counter it instead" leaves no chance to pay', () => {
  const text =
    'Counter target spell unless its controller pays {0}. If you control a creature, counter that spell instead.';
  const game = holding(enchantment('Bauble', ''), { battlefield: ['Hill Giant'] });
  expect(game.cast('Bauble').effect(text).graveyard('alice')).toEqual(['Bauble']);
});

test('an ability that triggers only once does not in a later turn', () => {
  const game = play({
    cards: [enchantment('Cheer', 'Whenever you draw a card, you gain 1 life. This ability triggers only once.')],
    alice: { battlefield: ['Cheer'] },
  });
  expect(game.effect('Draw two cards.').advance('main1', { turn: 4 }).life('alice')).toBe(21);
});

test('zero is even, and a creature can become several colors', () => {
  const game = play({ cards: [creature('Free', '1/1')], alice: { battlefield: ['Free', 'Llanowar Elves'] } });
  game.effect('Choose odd or even. Exile each creature with mana value of the chosen quality.').choose('even');
  game.effect('Target creature becomes the color or colors of your choice.').choose(['white', 'red']);
  expect([game.exile('alice'), game.permanent('Llanowar Elves').current.colors]).toEqual([['Free'], ['W', 'R']]);
});

test('in "Giant card or card with flying", the Giant needs no flying', () => {
  const game = play({ alice: { graveyard: ['Hill Giant', 'Forest'] } });
  expect(
    game.effect('Return target Giant card or card with flying from your graveyard to your hand.').hand('alice'),
  ).toEqual(['Hill Giant']);
});
