import { describe, expect, test } from 'vitest';
import { play } from '../../support/play.js';

const duel = () => play({ alice: { battlefield: ['Hill Giant'] }, bob: { battlefield: ['Grizzly Bears'] } });

describe('tokens and copies', () => {
  test('a token is what its effect says, in all its sentences (111.3-4)', () => {
    const game = play().effect(
      'Create a 0/1 colorless Eldrazi Spawn creature token. It has "Sacrifice this token: Add {C}."',
    );
    expect(game.activate('Eldrazi Spawn Token').mana('alice')).toBe('{C}');
  });

  test('a token copy has the copiable values and the exceptions (707.2, 707.9a)', () => {
    const game = play({ bob: { battlefield: [{ card: 'Hill Giant', counters: { '+1/+1': 1 } }] } });
    game.effect("Create a token that's a copy of target creature, except it has haste.", 'Hill Giant');
    expect(game.player('alice').battlefield[0].current).toMatchObject({
      name: 'Hill Giant',
      power: 3,
      keywords: ['haste'],
    });
  });

  test('a Role enters attached (111.10k)', () => {
    expect(
      duel().effect('Create a Monster Role token attached to target creature.', 'Hill Giant').pt('Hill Giant'),
    ).toBe('4/4');
  });

  test('an Incubator has a second face (111.10i)', () => {
    const game = play({ alice: { battlefield: ['2 Forest'] } }).effect('Incubate 3.');
    expect(game.activate('Incubator Token').resolve().pt('Phyrexian')).toBe('3/3');
  });

  test('an emblem works from the command zone (114.4)', () => {
    expect(duel().effect('You get an emblem with "Creatures you control get +2/+2."').pt('Hill Giant')).toBe('5/5');
  });

  test('the copy of a spell may have a new target (707.10c)', () => {
    const game = play({ alice: { hand: ['Lightning Bolt'], battlefield: ['Mountain'] } }).cast('Lightning Bolt', 'bob');
    game
      .effect('Copy target instant spell. You may choose new targets for the copy.', 'Lightning Bolt')
      .choose(true)
      .resolve();
    expect([game.life('alice'), game.life('bob'), game.graveyard('alice')]).toEqual([17, 17, ['Lightning Bolt']]);
  });
});

describe('damage, life and control', () => {
  test('fighting creatures deal damage at once (701.14a)', () => {
    const game = duel().effect(
      "Target creature you control fights target creature you don't control.",
      'Hill Giant',
      'Grizzly Bears',
    );
    expect([game.permanent('Hill Giant').damage, game.graveyard('bob')]).toEqual([2, ['Grizzly Bears']]);
  });

  test('excess damage is what is beyond lethal (120.4a, 120.10)', () => {
    const deals = 'Target creature you control deals 5 damage to another target creature.';
    const spilled = duel().effect(
      `${deals} Excess damage is dealt to that creature's controller instead.`,
      'Hill Giant',
      'Grizzly Bears',
    );
    const counted = duel().effect(
      `${deals} You gain life equal to the excess damage dealt this way.`,
      'Hill Giant',
      'Grizzly Bears',
    );
    expect([spilled.life('bob'), counted.life('alice')]).toEqual([17, 23]);
  });

  test('life totals are exchanged by gaining and losing (701.12c)', () => {
    const game = play({ alice: { life: 5 } }).effect('Exchange life totals with target opponent.', 'bob');
    expect([game.life('alice'), game.life('bob'), game.events('lifeGained')[0].amount]).toEqual([20, 5, 15]);
  });

  test('control of two permanents is exchanged at once (701.12b)', () => {
    const game = duel().effect('Exchange control of two target creatures.', 'Hill Giant', 'Grizzly Bears');
    expect([game.battlefield('alice'), game.battlefield('bob')]).toEqual([['Grizzly Bears'], ['Hill Giant']]);
  });
});

describe('counters', () => {
  const counted = () =>
    play({
      alice: { battlefield: [{ card: 'Hill Giant', counters: { '+1/+1': 2, charge: 3 } }, 'Grizzly Bears'] },
      bob: { counters: { poison: 4 } },
    });

  test('proliferate adds one of each kind (701.34a)', () => {
    const game = counted().effect('Proliferate.').choose(['Hill Giant', 'bob']);
    expect([game.counters('Hill Giant'), game.player('bob').counters]).toEqual([
      { '+1/+1': 3, charge: 4 },
      { poison: 5 },
    ]);
  });

  test('doubling puts on as many again (701.10e)', () => {
    const game = counted().effect('Double the number of each kind of counter on target permanent.', 'Hill Giant');
    expect(game.counters('Hill Giant')).toEqual({ '+1/+1': 4, charge: 6 });
  });

  test('a counter that is moved is removed and put on (122.5)', () => {
    const game = counted()
      .effect('Move a counter from target creature onto another target creature.', 'Hill Giant', 'Grizzly Bears')
      .choose('+1/+1');
    expect([game.pt('Hill Giant'), game.pt('Grizzly Bears')]).toEqual(['4/4', '3/3']);
  });

  test('energy can be paid only in full (118.3)', () => {
    const offer = 'You get {E}. Then you may pay {E}{E}. If you do, you gain 3 life.';
    const game = play().effect(offer);
    expect(game.life('alice')).toBe(20);
    expect(game.effect(offer).choose(true).life('alice')).toBe(23);
  });
});

describe('events that are one', () => {
  test('damage from several sources at once is one loss of life (120.4c)', () => {
    const game = play({ bob: { battlefield: ['Hill Giant', 'Grizzly Bears'] } });
    game.effect('Each creature deals 1 damage to its controller.');
    expect(game.events('lifeLost').map(({ amount }) => amount)).toEqual([2]);
  });

  test('tokens that replace others enter as those would, and are "those tokens" (614.6)', () => {
    const oracle_text =
      'If one or more tokens would be created under your control, those tokens plus that many 1/1 green Squirrel creature tokens are created instead.';
    const game = play({
      cards: [{ name: 'Nest', type_line: 'Enchantment', oracle_text }],
      alice: { battlefield: ['Nest'] },
    });
    game.effect('Create two tapped 1/1 red Goblin creature tokens. Put a +1/+1 counter on each of those tokens.');
    expect(game.permanents('Squirrel').map(({ tapped, current }) => [tapped, current.power])).toEqual([
      [true, 2],
      [true, 2],
    ]);
  });
});

describe('what a permanent enters as', () => {
  const watcher = {
    name: 'Watcher',
    type_line: 'Enchantment',
    oracle_text: 'Whenever a creature enters, you gain 1 life.',
  };

  test('what the effect says it is applies as it enters (611.2e)', () => {
    const game = play({ cards: [watcher], alice: { battlefield: ['Watcher'], graveyard: ['Hill Giant'] } });
    game
      .effect("Return target creature card from your graveyard to the battlefield. It's an enchantment.", 'Hill Giant')
      .resolve();
    expect([game.permanent('Hill Giant').current.types, game.life('alice')]).toEqual([['Enchantment'], 20]);
  });

  test('a card that was looked at and exiled face down stays open to that player alone (406.3)', () => {
    const seen = (viewer) => {
      const game = play({ bob: { library: ['Lava Axe'] } }, { viewer });
      game.effect("Look at the top card of target opponent's library, then exile it face down.", 'bob');
      return JSON.stringify(game.answer.view.state).includes('Lava Axe');
    };
    expect([seen('alice'), seen('bob')]).toEqual([true, false]);
  });
});

describe('for each', () => {
  test('what does not depend on which one happens once, multiplied (608.2f)', () => {
    const game = play({ alice: { battlefield: ['3 Forest'] } }).effect('For each Forest you control, you gain 2 life.');
    expect(game.events('lifeGained').map(({ amount }) => amount)).toEqual([6]);
  });
});

test('"the same is true" gives a variant of a keyword, and not the whole of it (702.1c)', () => {
  const cards = [
    { name: 'Shade', type_line: 'Creature', power: '1', toughness: '1', oracle_text: 'Hexproof from white' },
  ];
  const game = play({ cards, alice: { battlefield: ['Hill Giant'], graveyard: ['Shade'] } });
  game.effect(
    'Creatures you control gain flying until end of turn if a creature card in your graveyard has flying. The same is true for haste and hexproof.',
  );
  expect(game.keywords('Hill Giant')).toEqual(['hexproof from']);
});
