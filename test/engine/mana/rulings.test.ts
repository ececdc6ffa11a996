import { describe, expect, test } from 'vitest';
import { card, creature } from '../../support/made-up.js';
import { play } from '../../support/play.js';
import { twoFaced } from '../casting/made-up.js';

const board = (battlefield, hand = [], bob = {}) => play({ alice: { battlefield, hand }, bob });
const could = (game, name) => game.permanent(name).current.couldProduce ?? [];

describe('mana of an undefined type is no mana (106.5)', () => {
  test.each(['Meteor Crater', 'Chrome Mox'])('%s is tapped, and says why nothing came', (source) => {
    const game = board([source]).activate(source);
    expect(game.tapped(source)).toBe(true);
    expect(game.mana('alice')).toBe('');
    expect(game.events('noMana').map(({ rule }) => rule)).toEqual(['106.5']);
  });

  test('Meteor Crater pays with the colour of a permanent', () => {
    const game = board(['Meteor Crater', 'Hill Giant', 'Grizzly Bears'], ['Lightning Bolt', 'Mending Hands']);
    expect(game.can('cast', 'Mending Hands')).toBe(false);
    expect(game.cast('Lightning Bolt', 'bob').resolve().life('bob')).toBe(17);
  });

  test('Chrome Mox gives the colour of the card that it exiled', () => {
    const game = board([], ['Chrome Mox', 'Grizzly Bears']).cast('Chrome Mox').resolve().choose(true);
    expect(game.activate('Chrome Mox').mana('alice')).toBe('{G}');
  });
});

describe('restrictions and riders travel with mana (106.6)', () => {
  test('Ancient Ziggurat pays only for creature spells, also from the pool', () => {
    const game = board(['Ancient Ziggurat'], ['Wild Growth', 'Llanowar Elves']);
    expect(game.can('cast', 'Wild Growth')).toBe(false);
    expect(game.activate('Ancient Ziggurat').choose('green').mana('alice')).toBe('{G}');
    expect(game.cast('Wild Growth', 'Ancient Ziggurat').refusal().detail).toMatch(/\{G\} is missing.*106\.6/);
    expect(game.cast('Llanowar Elves').resolve().battlefield('alice')).toContain('Llanowar Elves');
  });

  test("what is left of Mishra's Workshop's mana stays restricted", () => {
    const game = board(["Mishra's Workshop", 'Forest'], ['Sol Ring', 'Fellwar Stone', 'Grizzly Bears']);
    expect(game.cast('Sol Ring', { pay: ["Mishra's Workshop"] }).mana('alice')).toBe('{C}{C}');
    expect(
      game
        .resolve()
        .cast('Grizzly Bears', { pay: ['Forest'] })
        .refusal().rule,
    ).toBe('601.2h');
    expect(game.cast('Fellwar Stone').mana('alice')).toBe('');
  });

  test('doubled mana is all restricted (106.6a)', () => {
    const game = board(["Mishra's Workshop", 'Mana Reflection'], ['Forsaken Monument', 'Dismember', 'Hill Giant']);
    expect(game.activate("Mishra's Workshop").mana('alice')).toBe('{C}'.repeat(6));
    expect(game.player('alice').manaDetails.map(({ mana }) => mana)).toEqual(['{C}'.repeat(6)]);
    expect(game.can('cast', 'Forsaken Monument')).toBe(true);
  });

  test("Boseiju's mana keeps a sorcery from being countered, and not a creature", () => {
    const lands = ['Boseiju, Who Shelters All', '4 Mountain'];
    const bob = { battlefield: ['2 Island'], hand: ['Counterspell'] };
    const axe = board(lands, ['Lava Axe'], bob).cast('Lava Axe', 'bob').cast('Counterspell', 'Lava Axe').resolve();
    expect([axe.life('alice'), axe.life('bob')]).toEqual([18, 15]);
    const giant = board(lands, ['Hill Giant'], bob).cast('Hill Giant').choose('Boseiju, Who Shelters All');
    expect(giant.cast('Counterspell', 'Hill Giant').resolve().graveyard('alice')).toEqual(['Hill Giant']);
  });

  test("Pyromancer's Goggles copies a red spell once for each of its mana (106.6a)", () => {
    const bolt = board(["Pyromancer's Goggles"], ['Lightning Bolt']).cast('Lightning Bolt', 'bob');
    expect(bolt.resolve().choose(false).life('bob')).toBe(14);
    const axe = board(["Pyromancer's Goggles", 'Mana Reflection', 'Sol Ring'], ['Lava Axe']);
    axe.activate("Pyromancer's Goggles").cast('Lava Axe', 'bob').resolve().choose(false, false);
    expect(axe.life('bob')).toBe(5);
  });

  test("the Goggles' mana pays for anything else with no copy", () => {
    const game = board(["Pyromancer's Goggles"], ['Sol Ring']).cast('Sol Ring');
    expect(game.state.stack).toHaveLength(1);
  });
});

describe('could produce (106.7)', () => {
  test('it ignores costs and restrictions', () => {
    const game = board(['Reflecting Pool', { card: "Mishra's Workshop", tapped: true }, 'Mystic Gate']);
    expect(could(game, 'Reflecting Pool')).toEqual(['W', 'U', 'C']);
  });

  test.each([
    [
      '{T}, Remove any number of storage counters from this land: Add {B} for each storage counter removed this way.',
      'B',
    ],
    ['{1}, Remove X storage counters from this land: Add X mana in any combination of {W} and/or {U}.', 'WU'],
    ['{T}, Sacrifice X Goats: Add X mana of any one color. You gain X life.', 'WUBRG'],
    ['{T}: Add {C} for each storage counter on this land.', ''],
  ])('a number that is chosen for a cost is not limited by what could be paid: %s', (text, types) => {
    const game = play({ cards: [card('Store', 'Land', text)], alice: { battlefield: ['Reflecting Pool', 'Store'] } });
    expect(could(game, 'Reflecting Pool')).toEqual([...types]);
  });

  test('lands that refer only to each other produce nothing', () => {
    const game = board(['Reflecting Pool', 'Exotic Orchard'], [], {
      battlefield: [{ card: 'Exotic Orchard', id: 'b' }],
    });
    expect(could(game, 'Reflecting Pool')).toEqual([]);
    expect(game.activate('Reflecting Pool').mana('alice')).toBe('');
  });

  test('one Forest reaches all the way round', () => {
    const game = board(['Forest', { card: 'Exotic Orchard', id: 'mine' }, 'Fellwar Stone'], [], {
      battlefield: ['Exotic Orchard', 'Reflecting Pool'],
    });
    for (const source of ['mine', 'Fellwar Stone', 'Reflecting Pool']) expect(could(game, source)).toEqual(['G']);
  });

  test('"any color" leaves out colorless', () => {
    expect(could(board(['Fellwar Stone'], [], { battlefield: ["Mishra's Workshop"] }), 'Fellwar Stone')).toEqual([]);
  });

  test("Gaea's Cradle with no creatures could produce nothing", () => {
    expect(could(board(["Gaea's Cradle", 'Reflecting Pool']), 'Reflecting Pool')).toEqual([]);
    expect(could(board(["Gaea's Cradle", 'Reflecting Pool', 'Hill Giant']), 'Reflecting Pool')).toEqual(['G']);
  });

  test('replacement effects count, in any order', () => {
    const bob = { battlefield: ['Forest'] };
    expect(could(board(['Fellwar Stone', 'Contamination'], [], bob), 'Fellwar Stone')).toEqual(['B']);
    const game = board(["Mishra's Workshop", 'Contamination', 'Damping Sphere', 'Mana Reflection']);
    expect(could(game, "Mishra's Workshop")).toEqual(['B', 'C']);
  });
});

describe('tapped for mana (106.12)', () => {
  test('Mana Flare and Wild Growth add their mana at once, and a payment counts on it', () => {
    const land = [{ card: 'Mountain', id: 'land' }, { card: 'Wild Growth', attachedTo: 'land' }, 'Mana Flare'];
    const tapped = board(land).activate('Mountain');
    expect([tapped.mana('alice'), tapped.state.stack ?? []]).toEqual(['{R}{R}{G}', []]);
    expect(board(land, ['Grizzly Bears']).cast('Grizzly Bears').mana('alice')).toBe('{R}');
  });

  test('a land that produces nothing was not tapped for mana', () => {
    const game = board([
      { card: "Gaea's Cradle", id: 'land' },
      { card: 'Wild Growth', attachedTo: 'land' },
    ]);
    expect(game.activate("Gaea's Cradle").mana('alice')).toBe('');
  });

  test('multipliers multiply, but not what a trigger adds', () => {
    const game = board(['Forest', 'Mana Reflection', 'Nyxbloom Ancient', 'Mana Flare']).activate('Forest');
    expect(game.mana('alice')).toBe('{G}'.repeat(7));
  });

  test('Blood Pet has no {T}, so its mana is not doubled', () => {
    expect(board(['Blood Pet', 'Mana Reflection']).activate('Blood Pet').mana('alice')).toBe('{B}');
  });

  test('Forsaken Monument adds one {C}, and only for {C}', () => {
    const game = board(['Forsaken Monument', 'Sol Ring', 'Forest']).activate('Sol Ring').activate('Forest');
    expect(game.mana('alice')).toBe('{G}{C}{C}{C}');
  });

  test('Damping Sphere looks at the amount that the land itself produces', () => {
    const game = board(['Damping Sphere', "Mishra's Workshop", 'Sol Ring']);
    expect(game.activate("Mishra's Workshop").activate('Sol Ring').mana('alice')).toBe('{C}{C}{C}');
    expect(board(['Damping Sphere', 'Forest', 'Mana Flare']).activate('Forest').mana('alice')).toBe('{G}{G}');
    expect(board(['Damping Sphere', 'Forest', 'Mana Reflection']).activate('Forest').mana('alice')).toBe('{C}');
  });
});

describe('finding a payment', () => {
  const spell = (mana_cost) => [{ name: 'Spell', mana_cost, type_line: 'Artifact' }];
  const paying = (cost, battlefield) => play({ cards: spell(cost), alice: { battlefield, hand: ['Spell'] } });

  test('it keeps the most flexible source', () => {
    expect(paying('{R}', ['Taiga', 'Mountain']).cast('Spell').tapped('Taiga')).toBe(false);
  });

  test('a filter land is paid for by another source', () => {
    expect(paying('{U}{U}', ['Mystic Gate', 'Plains']).cast('Spell').mana('alice')).toBe('');
    expect(paying('{U}{U}', ['Mystic Gate', 'Forest']).can('cast', 'Spell')).toBe(false);
  });

  test('snow and hybrid symbols', () => {
    expect(paying('{S}{G}', ['Snow-Covered Forest', 'Forest']).can('cast', 'Spell')).toBe(true);
    expect(paying('{S}{G}', ['2 Forest']).can('cast', 'Spell')).toBe(false);
    expect(paying('{2/W}{R/G}', ['Sol Ring', 'Forest']).can('cast', 'Spell')).toBe(true);
  });

  test('a sacrifice is a decision only if there is another way', () => {
    expect(paying('{B}', ['Blood Pet']).cast('Spell').graveyard('alice')).toEqual(['Blood Pet']);
    const game = paying('{B}', ['Blood Pet', 'Swamp']).cast('Spell');
    expect(game.decision().options.map(({ name }) => name)).toEqual(['plain', 'Blood Pet']);
  });

  test('the error says what is missing', () => {
    const { detail, rule } = paying('{2}{U}{G}', ['2 Forest']).cast('Spell').refusal();
    expect([rule, detail]).toEqual([
      '601.2h',
      "alice cannot pay {2}{U}{G} for Spell: {1}{U} is missing. Of alice's permanents, only Forest ×2 can make mana for it.",
    ]);
  });
});

describe('mana that is only for a special action (106.6)', () => {
  const door = (name) => card(name, 'Enchantment — Room', '', { mana_cost: '{1}' });
  const spending = (use) =>
    play({
      cards: [
        card('Well', 'Land', `{T}: Add {G}. Spend this mana only ${use}.`),
        creature('Masked', '3/3', 'Morph {G}\n{G}: You gain 1 life.', { mana_cost: '{G}' }),
        twoFaced('split', door('Hall'), door('Attic')),
        twoFaced('split', door('Cellar'), door('Porch')),
      ],
      alice: {
        battlefield: ['Well', 'Hall // Attic', { card: 'Masked', id: 'hidden', faceDown: true }],
        hand: ['Fog', 'Cellar // Porch'],
      },
    });

  test.each([
    ['to unlock doors', [true, false, false, false]],
    ['to turn permanents face up', [false, true, false, false]],
    ['to cast Room spells and unlock doors', [true, false, true, false]],
  ])('%s', (use, expected) => {
    const game = spending(use);
    const able = [
      game.can('special', 'Hall // Attic'),
      game.can('special', 'hidden'),
      game.can('cast', 'Cellar // Porch'),
      game.can('cast', 'Fog'),
    ];
    expect(able).toEqual(expected);
  });

  test('it is spent on the action', () => {
    const unlocked = spending('to unlock doors').special('unlock', 'Hall // Attic', { face: 'Attic' });
    const turned = spending('to turn permanents face up').special('turnFaceUp', 'hidden');
    expect([unlocked.tapped('Well'), turned.tapped('Well'), turned.pt('hidden')]).toEqual([true, true, '3/3']);
  });
});

describe('mana that cannot pay generic costs (106.6)', () => {
  const cards = [
    card('Well', 'Land', "{T}: Add {W}{U}{B}{R}{G}. This mana can't be spent to pay generic mana costs."),
    card('Plain', 'Sorcery', '', { mana_cost: '{1}{R}' }),
    card('Hybrid', 'Sorcery', '', { mana_cost: '{2/W}{U}' }),
    card('Sap', 'Sorcery', 'Spend only black mana on X.\nYou gain X life.', { mana_cost: '{X}' }),
  ];
  const having = (...lands) =>
    play({ cards, alice: { battlefield: ['Well', ...lands], hand: ['Plain', 'Hybrid', 'Sap'] } });

  test('it pays only for coloured symbols, from its source or from the pool', () => {
    for (const game of [having(), having().activate('Well')])
      expect([game.can('cast', 'Plain'), game.can('cast', 'Hybrid')]).toEqual([false, true]);
    const game = having('Forest').cast('Plain');
    expect([game.tapped('Forest'), game.mana('alice')]).toEqual([true, '{W}{U}{B}{G}']);
  });

  test('it is never spent on an X that only its colour may pay', () => {
    expect(having().cast('Sap', { x: 1 }).refusal().code).toBe('unsupported_card');
  });
});

test('only mana from snow sources stands for any colour (609.4b)', () => {
  const text =
    'You may cast spells from among cards in exile your opponents own, and you may spend mana from snow sources as though it were mana of any color to cast those spells.';
  const cards = [card('Idol', 'Artifact', text), card('Floe', 'Snow Land', '{T}: Add {U}.')];
  const casting = (land) =>
    play({ cards, alice: { battlefield: ['Idol', land] }, bob: { exile: ['Fog'] } }).cast('Fog', { player: 'alice' });
  expect(casting('Floe').tapped('Floe')).toBe(true);
  expect(casting('Island').refusal().code).toBe('illegal_action');
});
