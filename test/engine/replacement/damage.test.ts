import { describe, expect, test } from 'vitest';
import { play } from '../../support/play.js';

const BOLT = { battlefield: ['Mountain'], hand: ['Lightning Bolt'] };
const withBolt = (...more) => ({ ...BOLT, battlefield: [...BOLT.battlefield, ...more] });

describe('order (616.1)', () => {
  test('effects are checked again after each one (616.1f)', () => {
    const game = play({
      alice: withBolt('Soul-Scar Mage'),
      bob: { battlefield: ['Hill Giant', 'Burrenton Forge-Tender'] },
    });
    game.cast('Lightning Bolt', 'Hill Giant').resolve(1).activate('Burrenton Forge-Tender');
    game.resolve(1).choose('Lightning Bolt').resolve();
    const prevented = game.fork().choose('Burrenton Forge-Tender');
    expect(prevented.events('damageDealt')).toEqual([]);
    expect(prevented.counters('Hill Giant')).toEqual({});
    expect(game.choose('Soul-Scar Mage').graveyard('bob')).toContain('Hill Giant');
  });

  test('adding and doubling do not commute', () => {
    const game = play({ alice: withBolt('Furnace of Rath', 'Torbran, Thane of Red Fell') });
    game.cast('Lightning Bolt', 'bob').resolve();
    expect(game.fork().choose('Furnace of Rath').life('bob')).toBe(12);
    expect(game.fork().choose('Torbran, Thane of Red Fell').life('bob')).toBe(10);
  });
});

describe('prevention (615)', () => {
  test('a shield is used up by what it prevents (615.7)', () => {
    const game = play({
      alice: { battlefield: ['2 Mountain'], hand: ['2 Lightning Bolt'] },
      bob: { battlefield: ['Plains'], hand: ['Mending Hands'] },
    });
    game.cast('Lightning Bolt', 'bob').cast('Lightning Bolt', 'bob').cast('Mending Hands', 'bob').resolve();
    expect(game.events('damagePrevented').map(({ amount }) => amount)).toEqual([3, 1]);
    expect(game.life('bob')).toBe(18);
    expect(game.state.effects ?? []).toEqual([]);
  });

  test('its player chooses which of simultaneous damage it prevents (615.7)', () => {
    const game = play({
      alice: { battlefield: ['Hill Giant', 'Grizzly Bears'] },
      bob: { battlefield: ['Plains'], hand: ['Mending Hands'] },
    });
    game.attack('Hill Giant', 'Grizzly Bears').cast('Mending Hands', 'bob').advance('combatDamage');
    expect(game.decision()).toMatchObject({ player: 'bob', rule: '615.7', min: 2, max: 3 });
    expect(game.choose(2).events('damageDealt')).toMatchObject([
      { source: game.permanent('Hill Giant').id, amount: 1 },
    ]);
  });

  test('only combat damage is prevented by an effect that says so', () => {
    const game = play({ alice: withBolt('Hill Giant'), bob: { battlefield: ['Forest'], hand: ['Fog'] } });
    game.attack('Hill Giant').cast('Fog').advance('main2').cast('Lightning Bolt', 'bob').resolve();
    expect(game.life('bob')).toBe(17);
  });

  test('the rest of the effect is done once for simultaneous damage (615.5)', () => {
    const game = play({
      alice: { battlefield: [{ card: 'Phantom Centaur', counters: { '+1/+1': 3 } }] },
      bob: { battlefield: ['2 Hill Giant'] },
    });
    game.attack('Phantom Centaur').block(['Hill Giant', 'Phantom Centaur'], ['Hill Giant', 'Phantom Centaur']);
    const { options } = game.advance('combatDamage').decision();
    game.choose({ [options[0].value]: 3, [options[1].value]: 2 });
    expect(game.counters('Phantom Centaur')).toEqual({ '+1/+1': 2 });
  });

  test('it can use the amount prevented', () => {
    const game = play({ alice: BOLT, bob: { battlefield: ['Mountain', 'Plains'], hand: ['Deflecting Palm'] } });
    game.cast('Lightning Bolt', 'bob').cast('Deflecting Palm').resolve().choose('Lightning Bolt');
    expect([game.life('alice'), game.life('bob')]).toEqual([17, 20]);
  });

  test("damage that can't be prevented leaves a shield whole, and the rest of an effect is still done (615.12)", () => {
    const game = play({
      alice: { battlefield: ['3 Mountain'], hand: ['Skullcrack', 'Lightning Bolt'] },
      bob: { battlefield: ['Plains', { card: 'Phantom Centaur', counters: { '+1/+1': 5 } }], hand: ['Mending Hands'] },
    });
    game
      .cast('Skullcrack', 'bob')
      .cast('Mending Hands', 'bob')
      .resolve()
      .cast('Lightning Bolt', 'Phantom Centaur')
      .resolve();
    expect(game.life('bob')).toBe(17);
    expect(game.permanent('Phantom Centaur')).toMatchObject({ damage: 3, counters: { '+1/+1': 4 } });
  });

  test("a spell can say that its own damage can't be prevented (615.12)", () => {
    const game = play({ bob: { battlefield: [{ card: 'Phantom Centaur', counters: { '+1/+1': 5 } }] } });
    game.effect("This spell deals 2 damage to target creature. The damage can't be prevented.", 'Phantom Centaur');
    expect(game.permanent('Phantom Centaur').damage).toBe(2);
  });

  test('protection prevents damage from its quality (702.16e)', () => {
    const game = play({ alice: { battlefield: ['Hill Giant'] }, bob: { battlefield: ['Burrenton Forge-Tender'] } });
    game.attack('Hill Giant').block(['Burrenton Forge-Tender', 'Hill Giant']).advance('main2');
    expect(game.events('damagePrevented')).toMatchObject([{ amount: 3, rule: '702.16e' }]);
    expect(game.battlefield('bob')).toEqual(['Burrenton Forge-Tender']);
  });
});

describe('redirection (614.9)', () => {
  test('the damage is dealt to the other', () => {
    const bob = { battlefield: ['Colossal Dreadmaw', { card: 'Pariah', attachedTo: 'Colossal Dreadmaw' }] };
    const game = play({ alice: BOLT, bob }).cast('Lightning Bolt', 'bob').resolve();
    expect([game.life('bob'), game.permanent('Colossal Dreadmaw').damage]).toEqual([20, 3]);
  });

  test('a shield redirects only its part', () => {
    const game = play({ alice: BOLT, bob: { battlefield: ['Plains'], hand: ["Harm's Way"] } });
    game.cast('Lightning Bolt', 'bob').cast("Harm's Way", 'alice').resolve().choose('Lightning Bolt');
    expect([game.life('alice'), game.life('bob')]).toEqual([18, 19]);
  });
});
