import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../../support/made-up.js';
import { play } from '../../support/play.js';

describe('entering the battlefield (614.12)', () => {
  test('a land that will have lost its ability asks for nothing and enters untapped', () => {
    const game = play({ alice: { hand: ['Steam Vents'] }, bob: { battlefield: ['Blood Moon'] } }).playLand(
      'Steam Vents',
    );
    expect([game.tapped('Steam Vents'), game.life('alice')]).toEqual([false, 20]);
  });

  test('its choice is made before it enters (614.12a)', () => {
    const game = play({ alice: { hand: ['Steam Vents'] } }).playLand('Steam Vents');
    const paid = game.fork().choose(true);
    expect([paid.tapped('Steam Vents'), paid.life('alice')]).toEqual([false, 18]);
    expect(game.choose(false).tapped('Steam Vents')).toBe(true);
  });

  test('"unless" looks at what is already there', () => {
    const tappedWith = (land) =>
      play({ alice: { hand: ['Glacial Fortress'], battlefield: [land] } })
        .playLand('Glacial Fortress')
        .tapped('Glacial Fortress');
    expect([tappedWith('Island'), tappedWith('Forest')]).toEqual([false, true]);
  });

  test('an effect on permanents in general does not apply to its own object', () => {
    const game = play({ alice: { battlefield: ['3 Forest'], hand: ['Orb of Dreams', 'Glacial Fortress'] } });
    game.cast('Orb of Dreams').resolve().playLand('Glacial Fortress');
    expect([game.tapped('Orb of Dreams'), game.tapped('Glacial Fortress')]).toEqual([false, true]);
  });

  test("it enters with the spell's X in counters, which other effects then change (107.3m, 122.6)", () => {
    const game = play({
      alice: { battlefield: ['2 Forest', 'Hardened Scales', 'Doubling Season'], hand: ['Endless One'] },
    });
    game.cast('Endless One', { x: 2 }).resolve();
    expect(game.fork().choose('Hardened Scales').pt('Endless One')).toBe('6/6');
    expect(game.fork().choose('Doubling Season').pt('Endless One')).toBe('5/5');
  });
});

describe('every change is an event', () => {
  test('doubling counters puts counters on (701.10e)', () => {
    const game = play({
      alice: { battlefield: ['Hardened Scales', { card: 'Hill Giant', counters: { '+1/+1': 2 } }] },
    });
    game.effect('Double the number of +1/+1 counters on target creature.', 'Hill Giant');
    expect(game.counters('Hill Giant')).toEqual({ '+1/+1': 5 });
  });
});

describe('an effect has one chance at an event (614.5)', () => {
  test('two effects that each make a draw two make it four', () => {
    const game = play({ alice: { battlefield: ['2 Thought Reflection'] } }).effect('Draw a card.');
    expect(game.hand('alice')).toHaveLength(4);
  });

  test.each(['Doubling Season', 'Chatterfang, Squirrel General'])(
    'added tokens are doubled once, with %s first',
    (first) => {
      const game = play({ alice: { battlefield: ['Doubling Season', 'Chatterfang, Squirrel General'] } });
      game.effect('Create a 1/1 white Soldier creature token.').choose(first);
      expect([game.permanents('Soldier').length, game.permanents('Squirrel').length]).toEqual([2, 2]);
    },
  );
});

describe('zone changes', () => {
  test('what is exiled instead does not die, and the effect applies to its own object', () => {
    const game = play({ alice: { battlefield: ['Rest in Peace', 'Hill Giant'] } }).effect('Destroy all permanents.');
    expect([game.graveyard('alice'), game.exile('alice').sort()]).toEqual([[], ['Hill Giant', 'Rest in Peace']]);
  });

  test('nobody is asked which of two effects exiles it', () => {
    const game = play({ alice: { battlefield: ['Rest in Peace', { card: 'Hill Giant', counters: { finality: 1 } }] } });
    expect(game.effect('Destroy all creatures.').exile('alice')).toEqual(['Hill Giant']);
  });

  test('the rest of the effect follows the event', () => {
    const game = play({
      alice: { battlefield: ['Kalitas, Traitor of Ghet', '4 Plains'], hand: ['Wrath of God'] },
      bob: { battlefield: ['Hill Giant', 'Grizzly Bears'] },
    });
    expect(game.cast('Wrath of God').resolve().permanents('Zombie')).toHaveLength(2);
    expect(game.exile('bob')).toHaveLength(2);
  });

  test("a card's own effect works in a library", () => {
    const game = play({ alice: { library: ['Darksteel Colossus', 'Forest'] } }).effect('Mill two cards.');
    expect([game.library('alice'), game.graveyard('alice')]).toEqual([['Darksteel Colossus'], ['Forest']]);
  });

  test('a commander may go to the command zone instead of a hand (903.9b)', () => {
    const game = play({ format: 'commander', bob: { battlefield: [{ card: 'Hill Giant', commander: true }] } });
    game.effect("Return target creature to its owner's hand.", 'Hill Giant');
    expect(game.decision().player).toBe('bob');
    expect(game.choose(true).zone('bob', 'command')).toEqual(['Hill Giant']);
  });

  test('dredge needs enough cards to mill (702.52b)', () => {
    const drawing = (cards) =>
      play({ alice: { graveyard: ['Stinkweed Imp'], library: [`${cards} Forest`] } }).effect('Draw a card.');
    expect(drawing(4).hand('alice')).toEqual(['Forest']);
    const game = drawing(5).choose(true);
    expect([game.hand('alice'), game.library('alice')]).toEqual([['Stinkweed Imp'], []]);
  });
});

describe('destruction', () => {
  const skeletons = () =>
    play({ alice: { battlefield: ['Drudge Skeletons', 'Swamp', '4 Plains'], hand: ['Wrath of God'] } })
      .activate('Drudge Skeletons')
      .resolve();

  test('a regeneration shield works once (701.19a)', () => {
    const game = skeletons().effect('Destroy target creature.', 'Drudge Skeletons');
    expect(game.tapped('Drudge Skeletons')).toBe(true);
    expect(game.effect('Destroy target creature.', 'Drudge Skeletons').graveyard('alice')).toEqual([
      'Drudge Skeletons',
    ]);
  });

  test("it does nothing for what can't be regenerated (701.19c)", () => {
    expect(skeletons().cast('Wrath of God').resolve().graveyard('alice')).toContain('Drudge Skeletons');
  });

  test.each([
    ['a spell that would destroy the creature', 'Destroy target creature.', 23],
    ['the rules, for lethal damage', 'Trial deals 3 damage to target creature.', 20],
  ])('an Aura with umbra armor is destroyed by %s (614.6)', (_, text, life) => {
    const watching =
      'Whenever a spell or ability an opponent controls destroys a noncreature permanent you control, you gain 3 life.';
    const game = play({
      cards: [card('Watcher', 'Enchantment', watching), card('Trial', 'Instant', text)],
      alice: { hand: ['Trial'] },
      bob: { battlefield: ['Watcher', 'Grizzly Bears', { card: 'Hyena Umbra', attachedTo: 'Grizzly Bears' }] },
    });
    game.cast('Trial', 'Grizzly Bears').resolve();
    expect([game.graveyard('bob'), game.life('bob')]).toEqual([['Hyena Umbra'], life]);
  });

  test('umbra armor removes the damage and destroys the Aura (702.89a)', () => {
    const game = play({
      alice: { battlefield: ['Grizzly Bears', { card: 'Hyena Umbra', attachedTo: 'Grizzly Bears' }] },
      bob: { battlefield: ['Mountain'], hand: ['Lightning Bolt'] },
    });
    expect(game.cast('Lightning Bolt', 'Grizzly Bears').resolve().graveyard('alice')).toEqual(['Hyena Umbra']);
    expect(game.tapped('Grizzly Bears')).toBe(false);
  });
});

describe('counters with effects of their own (122.1)', () => {
  const giant = (counters, more = {}) => play({ alice: { battlefield: [{ card: 'Hill Giant', counters, ...more }] } });

  test('a shield counter stops destruction by an effect (122.1c)', () => {
    expect(giant({ shield: 2 }).effect('Destroy all creatures.').counters('Hill Giant')).toEqual({ shield: 1 });
  });

  test('a stun counter stops untapping (122.1d)', () => {
    const game = giant({ stun: 1 }, { tapped: true }).effect('Untap all creatures.');
    expect([game.tapped('Hill Giant'), game.counters('Hill Giant')]).toEqual([true, {}]);
  });

  test('a finality counter exiles (122.1h)', () => {
    expect(giant({ finality: 1 }).effect('Destroy all creatures.').exile('alice')).toEqual(['Hill Giant']);
  });
});

test('tokens that a replacement effect adds enter together with the others (614.6)', () => {
  const more =
    'If one or more tokens would be created under your control, those tokens plus that many 1/1 green Squirrel creature tokens are created instead.';
  const cards = [
    enchantment('Nest', more),
    enchantment('Bell', 'Whenever one or more tokens you control enter, you gain 1 life.'),
  ];
  const game = play({ cards, alice: { battlefield: ['Nest', 'Bell'] } });
  game.effect('Create two 1/1 red Goblin creature tokens. They gain haste until end of turn.').resolve();
  expect(game.life('alice')).toBe(21);
  expect(game.permanents('Squirrel').map(({ current }) => current?.keywords)).toEqual([['haste'], ['haste']]);
});

test('a player who can draw only one card cannot choose to draw two (121.2b)', () => {
  const cards = [enchantment('Law', "Each player can't draw more than one card each turn.")];
  const game = play({ cards, turn: { step: 'upkeep' }, alice: { battlefield: ['Law'], library: ['3 Forest'] } });
  expect(game.effect('You may draw two cards.').hand('alice')).toEqual([]);
  expect(game.effect('You may draw a card.').choose(true).hand('alice')).toEqual(['Forest']);
});

test('"the same is true for hexproof" gives a counter of the variant that was found (702.1c, 122.1b)', () => {
  const text =
    'As this creature enters, discard any number of creature cards. It enters with a flying counter on it if a card discarded this way has flying. The same is true for hexproof and reach.';
  const cards = [creature('Hybrid', '6/6', text), creature('Knight', '2/2', 'Hexproof from black')];
  const game = play({
    cards,
    alice: { hand: ['Hybrid', 'Knight'] },
    bob: { hand: ['Lightning Bolt'], battlefield: ['Mountain'] },
  });
  game.cast('Hybrid').resolve().choose(['Knight']).cast('Lightning Bolt', 'Hybrid').resolve();
  expect(game.permanent('Hybrid')).toMatchObject({ damage: 3, counters: { 'hexproof from black': 1 } });
  expect(game.keywords('Hybrid')).toEqual(['hexproof from']);
});
