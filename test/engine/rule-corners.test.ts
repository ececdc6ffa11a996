import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

// Rules that no card's text spells out, and that few games meet.

const game = (cards, setup) => play({ cards, ...setup }, { until: 'stackEmpty' });
const BECOME = 'Target creature becomes a copy of another target creature.';
const doubleFaced = (front, back) => ({
  name: `${front.name} // ${back.name}`,
  layout: 'transform',
  card_faces: [front, back],
});

test('rad counters mill, and each nonland card costs a life and a counter (728.1)', () => {
  const library = ['Forest', 'Hill Giant', 'Island', 'Grizzly Bears', 'Lava Axe'];
  const it = game([], {
    turn: { step: 'draw' },
    alice: { counters: { rad: 4 }, library },
    bob: { counters: { rad: 1 } },
  });
  it.advance('main2');
  expect([it.library('alice'), it.life('alice'), it.player('alice').counters]).toEqual([['Lava Axe'], 18, { rad: 2 }]);
  expect(it.graveyard('bob')).toEqual([]);
});

test('what replaces a creation does not see the effects that will apply to the token (701.7b)', () => {
  const text =
    'Creatures are Food artifacts in addition to their other types.\nIf you would create a Clue, Food, or Treasure token, instead create one of each.';
  const it = game([enchantment('Trial', text)], { alice: { battlefield: ['Trial'] } });
  expect(it.effect('Create a 1/1 red Goblin creature token.').battlefield('alice')).toEqual(['Trial', 'Goblin Token']);
});

test.each([
  ['a card', (it) => it.playLand('Forest')],
  ['a token', (it) => it.effect('Create a 0/1 green Plant land creature token.')],
])('"lands can\'t enter" stops %s (614.17d, 111.5)', (_, act) => {
  const it = game([enchantment('Trial', "Lands can't enter the battlefield.")], {
    alice: { battlefield: ['Trial'], hand: ['Forest'] },
  });
  expect(act(it).battlefield('alice')).toEqual(['Trial']);
});

test("the city's blessing comes before the check for triggers (702.131d)", () => {
  const cards = [
    creature('Sentry', '0/3', "Ascend\nThis creature gets +3/+0 as long as you have the city's blessing."),
    enchantment('Bond', 'Whenever a creature you control with power 3 or greater enters, you gain 1 life.'),
  ];
  expect(
    game(cards, { alice: { battlefield: ['8 Forest', 'Bond'], hand: ['Sentry'] } })
      .cast('Sentry')
      .life('alice'),
  ).toBe(21);
});

test('two instances of an ability each trigger once a turn (113.2c)', () => {
  const text =
    'Creatures you control have "Whenever you gain life, draw a card. This ability triggers only once each turn."';
  const it = game([enchantment('Trial', text)], { alice: { battlefield: ['Hill Giant', '2 Trial'] } });
  expect(it.effect('You gain 1 life.').effect('You gain 1 life.').hand('alice')).toHaveLength(2);
});

describe('a permanent that becomes a copy is not linked to what it did before (607.5a, 707.7)', () => {
  test('a choice', () => {
    const text = 'As this creature enters, choose a color.\nThis creature has protection from the chosen color.';
    const battlefield = [
      { card: 'Voice', id: 'it', chosen: 'red' },
      { card: 'Order', chosen: 'blue' },
    ];
    const it = game([creature('Voice', '2/2', text), creature('Order', '1/1', text)], {
      alice: { battlefield: [...battlefield, 'Mountain'], hand: ['Lightning Bolt'] },
    });
    expect(it.effect(BECOME, 'it', 'Order').cast('Lightning Bolt', 'it').permanents('it')).toEqual([]);
  });

  test('an exiled card', () => {
    const text =
      "When this creature enters, exile target Giant.\nWhen this creature leaves the battlefield, return the exiled card to the battlefield under its owner's control.";
    const it = game([creature('Hunter', '1/1', text), creature('Butcher', '2/2', text)], {
      alice: { battlefield: ['Butcher', 'Hill Giant'], hand: [{ card: 'Hunter', id: 'it' }] },
    });
    it.cast('it').effect(BECOME, 'it', 'Butcher').effect('Destroy target creature.', 'it');
    expect(it.exile('alice')).toEqual(['Hill Giant']);
  });
});

describe('a team in Two-Headed Giant', () => {
  const teams = (cards, alice = {}, bob = {}) =>
    game(cards, {
      format: 'twoHeadedGiant',
      alice: { team: 'A', ...alice },
      bob: { team: 'A', ...bob },
      carol: { team: 'B', battlefield: ['Hill Giant'] },
      dave: { team: 'B', battlefield: ['3 Hill Giant'] },
    });

  test.each([
    [['Plus', 'Double'], 61],
    [['Double', 'Plus'], 62],
  ])('orders its triggers together (805.7): %s', (order, life) => {
    const cards = [
      enchantment('Plus', 'Whenever a creature dies, you gain 1 life.'),
      enchantment('Double', 'Whenever a creature dies, double your life total.'),
    ];
    const it = teams(cards, { battlefield: ['Plus', 'Grizzly Bears'] }, { battlefield: ['Double'] });
    expect(it.effect('Destroy all Bears.').choose(order).life('alice')).toBe(life);
  });

  test.each([
    [
      'Damage that would reduce your life total to less than 1 reduces it to 1 instead.',
      '~ deals 20 damage to each player who controls no Giants.',
      1,
    ],
    [
      'Damage that would reduce your life total to less than 1 reduces it to 1 instead.',
      '~ deals 40 damage to you.',
      1,
    ],
    ['If you would lose the game, instead your life total becomes 5.', 'You lose 30 life.', 5],
    ['If you would lose the game, instead your life total becomes 5.', 'You lose the game.', 5],
  ])('is saved as one (810.8a, 810.9): %s %s', (text, harm, life) => {
    const it = teams([enchantment('Trial', text)], { battlefield: ['Trial'] }).effect(harm, { player: 'bob' });
    expect([it.answer.status, it.life('bob')]).toEqual(['resolved', life]);
  });

  test('has one of its players be "the active player" (805.9)', () => {
    const it = teams([enchantment('Trial', 'Whenever you gain life, the active player draws a card.')], {
      battlefield: ['Trial'],
    });
    it.effect('You gain 1 life.').choose('bob');
    expect([it.hand('alice').length, it.hand('bob').length]).toEqual([0, 1]);
  });

  test('gets one extra turn from one effect (805.8)', () => {
    const it = teams([]).effect('Each opponent takes an extra turn after this one.');
    expect(it.advance('main1', { turn: 5 }).state.turn.active).toBe('alice');
  });

  test('chooses whose life total is set (810.9d)', () => {
    const it = teams([]).effect("Each opponent's life total becomes the number of creatures they control.");
    expect(it.choose('dave').life('carol')).toBe(3);
  });
});

test('what phased out under a player who has left waits for the turn that they would have had (702.26n)', () => {
  const it = game([], { bob: { battlefield: ['Hill Giant'] }, carol: {} });
  it.effect('Gain control of target creature until end of turn.')
    .effect('Target creature phases out.')
    .concede('alice');
  expect(it.advance('main1', { player: 'carol' }).permanent('Hill Giant').phasedOut).toBe(true);
  expect(it.advance('main1', { player: 'bob' }).permanent('Hill Giant').phasedOut).toBeUndefined();
});

test('ninjutsu can return a creature whose planeswalker has gone (506.4c)', () => {
  const cards = [creature('Ninja', '2/2', 'Ninjutsu {0}'), card('Walker', 'Planeswalker', '', { loyalty: '3' })];
  const it = game(cards, { alice: { battlefield: ['Hill Giant'], hand: ['Ninja'] }, bob: { battlefield: ['Walker'] } });
  it.attack({ attacker: 'Hill Giant', defender: 'Walker' }).block().effect('Destroy target planeswalker.');
  it.activate('Ninja').advance('main2');
  expect([it.battlefield('alice'), it.life('bob')]).toEqual([['Ninja'], 20]);
});

test('an Aura is attached as it is turned face up (303.4k)', () => {
  const text =
    'Enchant creature\nEnchanted creature gets +1/+1.\nMorph {0}\nAs this Aura is turned face up, you may attach it to a creature.';
  const it = game([card('Gift', 'Enchantment — Aura', text)], {
    alice: { battlefield: [{ card: 'Gift', faceDown: true }, 'Hill Giant'] },
  });
  expect(it.special('turnFaceUp', 'Gift').choose(true).pt('Hill Giant')).toBe('4/4');
});

test('a delayed ability does not transform what has transformed since it was created (701.27f)', () => {
  const text = 'Whenever you gain life, transform this creature at the beginning of the next upkeep.';
  const it = game([doubleFaced(creature('Day', '1/1', text), creature('Night', '5/5'))], {
    alice: { battlefield: ['Day'] },
  });
  expect(it.effect('You gain 1 life.').effect('Transform target creature.').advance('upkeep').pt('Night')).toBe('5/5');
});

describe('a merged permanent', () => {
  const heron = creature('Heron', '3/3', 'Mutate {0}');

  test('is never transformed (701.27g)', () => {
    const it = game([heron, doubleFaced(creature('Day', '1/1'), creature('Night', '5/5'))], {
      alice: { battlefield: [{ card: 'Day', face: 'Night' }], hand: ['Heron'] },
    });
    it.cast('Heron', { using: 'mutate' }).choose('bottom');
    expect(it.effect('You gain 1 life for each transformed permanent you control.').life('alice')).toBe(20);
  });

  test.each([
    ['top', 20],
    ['bottom', 21],
  ])('has its card exiled from a token, and dies only if it is a token (730.3e): %s', (place, life) => {
    const text =
      'If a card would be put into a graveyard from anywhere, exile it instead.\nWhenever a creature dies, you gain 1 life.';
    const it = game([heron, enchantment('Trial', text)], { alice: { battlefield: ['Trial'], hand: ['Heron'] } });
    it.effect('Create a 1/1 red Goblin creature token.').cast('Heron', { using: 'mutate' }).choose(place);
    it.effect('Destroy all creatures.');
    expect([it.exile('alice'), it.life('alice')]).toEqual([['Heron'], life]);
  });
});

test.each([
  [
    ['Grizzly Bears', 'Hill Giant'],
    ['Hill Giant', 'Grizzly Bears', 'Grinder'],
  ],
  [
    ['Hill Giant', 'Grizzly Bears'],
    ['Grizzly Bears', 'Hill Giant', 'Grinder'],
  ],
])('the copies for each creature go on the stack in a chosen order (707.10d): %s', (order, returned) => {
  const text =
    'Whenever you cast an instant or sorcery spell that targets only Grinder, copy that spell for each other creature you control that the spell could target. Each copy targets a different one of those creatures.';
  const it = game(
    [creature('Grinder', '3/3', text), card('Recall', 'Instant', "Return target creature to its owner's hand.")],
    {
      alice: { battlefield: ['Grinder', 'Grizzly Bears', 'Hill Giant'], hand: ['Recall'] },
    },
  );
  expect(it.cast('Recall', 'Grinder').choose(order).hand('alice')).toEqual(returned);
});
