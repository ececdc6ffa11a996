import { describe, expect, test } from 'vitest';
import { play } from '../../support/play.js';

const URBORG = 'Urborg, Tomb of Yawgmoth';

describe('dependency (613.8)', () => {
  test.each([[[URBORG, 'Forest', 'Blood Moon']], [['Blood Moon', 'Forest', URBORG]]])(
    'Urborg is a Mountain and makes no Swamps: %s (305.7)',
    (battlefield) => {
      const game = play({ alice: { battlefield } });
      expect(game.permanent(URBORG).current).toMatchObject({ subtypes: ['Mountain'], couldProduce: ['R'] });
      expect(game.permanent('Forest').current.subtypes).toEqual(['Forest']);
    },
  );

  test('an added land type brings its mana ability and keeps the others (305.7)', () => {
    const game = play({ alice: { battlefield: [URBORG, 'Forest'] } });
    expect(game.permanent('Forest').current).toMatchObject({ subtypes: ['Forest', 'Swamp'], couldProduce: ['B', 'G'] });
  });

  test('an effect waits for a later one that changes what it applies to', () => {
    const game = play({ alice: { battlefield: ['March of the Machines', 'Glorious Anthem'] } })
      .effect(
        'Target permanent becomes an artifact in addition to its other types until end of turn.',
        'Glorious Anthem',
      )
      .resolve();
    expect(game.pt('Glorious Anthem')).toBe('4/4');
  });

  test("an Aura's effect on control waits for one that takes the Aura", () => {
    const game = play({
      alice: { battlefield: [{ card: 'Control Magic', attachedTo: 'Hill Giant' }] },
      bob: { battlefield: [{ card: 'Hill Giant' }] },
    }).effect('Gain control of target enchantment.', 'Control Magic', { player: 'bob' });
    expect(game.battlefield('bob').sort()).toEqual(['Control Magic', 'Hill Giant']);
  });
});

describe('an effect goes on once it has started (613.6)', () => {
  test.each([
    [['Opalescence', 'Humility'], '1/1'],
    [['Humility', 'Opalescence'], '4/4'],
  ])('%s leaves Humility a %s', (enchantments, pt) => {
    const game = play({ alice: { battlefield: [...enchantments, 'Hill Giant'] } });
    expect(game.pt('Humility')).toBe(pt);
    expect(game.permanent('Humility').current.abilities).toEqual([]);
    expect(game.pt('Hill Giant')).toBe('1/1');
  });

  test('an effect that had not started ends with its ability', () => {
    const game = play({ alice: { battlefield: ['Glorious Anthem', 'Opalescence', 'Humility', 'Hill Giant'] } });
    expect(game.pt('Hill Giant')).toBe('1/1');
  });
});

describe('power and toughness (613.4)', () => {
  test('setting comes before bonuses and counters, whatever their timestamps', () => {
    const game = play({
      alice: {
        battlefield: ['Glorious Anthem', { card: 'Hill Giant', counters: { '+1/+1': 2 } }, 'Forest', '2 Island'],
        hand: ['Giant Growth', 'Turn to Frog'],
      },
    });
    game.cast('Giant Growth', 'Hill Giant').resolve().cast('Turn to Frog', 'Hill Giant').resolve();
    expect(game.permanent('Hill Giant').current).toMatchObject({ power: 7, colors: ['U'], subtypes: ['Frog'] });
  });

  test('switching comes last (613.4d)', () => {
    const game = play({ alice: { battlefield: ['Hill Giant', 'Island'], hand: ['Twisted Image'] } });
    game
      .cast('Twisted Image', 'Hill Giant')
      .resolve()
      .effect('Target creature gets +2/+0 until end of turn.', 'Hill Giant');
    expect(game.pt('Hill Giant')).toBe('3/5');
  });

  test('`explain` lists the effects in the order in which they applied', () => {
    const battlefield = ['Glorious Anthem', 'Humility', 'Hill Giant'];
    const { why } = play({ alice: { battlefield } }, { explain: true }).permanent('Hill Giant').current;
    expect(why.map(({ layer, rule, source }) => [layer, rule, source])).toEqual([
      ['6', '613.1f', 'Humility'],
      ['7b', '613.4b', 'Humility'],
      ['7c', '613.4c', 'Glorious Anthem'],
    ]);
  });
});

describe('abilities (613.1f)', () => {
  test('a keyword counter has the timestamp of when it was put on (613.7c)', () => {
    const game = play({ alice: { battlefield: [{ card: 'Hill Giant', counters: { flying: 1 } }, 'Humility'] } });
    expect(game.keywords('Hill Giant')).toEqual([]);
    game.effect('Put a flying counter on target creature.', 'Hill Giant');
    expect(game.keywords('Hill Giant')).toEqual(['flying']);
  });

  test("what a creature can't have, no later effect gives it (113.11)", () => {
    const game = play({ alice: { battlefield: ['Hill Giant'] }, bob: { battlefield: ['Archetype of Imagination'] } });
    game.effect('Target creature gains flying until end of turn.', 'Hill Giant');
    expect(game.keywords('Hill Giant')).toEqual([]);
  });

  test('an ability works in the zone that it names, and only there (113.6b)', () => {
    const battlefield = ['Hill Giant', 'Island'];
    expect(play({ alice: { battlefield, graveyard: ['Wonder'] } }).keywords('Hill Giant')).toEqual(['flying']);
    expect(play({ alice: { battlefield: [...battlefield, 'Wonder'] } }).keywords('Hill Giant')).toEqual([]);
  });
});

describe('the affected set is fixed (611.2c)', () => {
  test('an artifact cast after the third chapter is no creature', () => {
    const game = play({
      alice: {
        battlefield: [{ card: 'The Antiquities War', counters: { lore: 2 } }, 'Sol Ring'],
        hand: ['Mind Stone'],
      },
      turn: { step: 'draw' },
    });
    game.advance('main1').resolve().cast('Mind Stone').resolve();
    expect(game.pt('Sol Ring')).toBe('5/5');
    expect(game.permanent('Mind Stone').current.types).toEqual(['Artifact']);
  });

  test("a static ability's set is not (611.3a)", () => {
    const game = play({ alice: { battlefield: ['March of the Machines', 'Sol Ring'], hand: ['Mind Stone'] } });
    expect(game.cast('Mind Stone').resolve().pt('Mind Stone')).toBe('2/2');
  });
});
