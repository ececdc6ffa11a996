import { describe, expect, test } from 'vitest';
import { play } from '../../support/play.js';

const QUEST = 'Quest for Pure Flame';
const READY = { card: QUEST, counters: { quest: 4 } };

/** A game in which alice has used that many Quests this turn. */
function doubling(alice, bob = {}, quests = 1, more = {}) {
  const battlefield = [{ ...READY, count: quests }, ...alice.battlefield];
  const game = play({ alice: { ...alice, battlefield }, bob, ...more });
  for (let used = 0; used < quests; used++) game.activate(QUEST).resolve();
  return game;
}

describe('the trigger', () => {
  test('a spell gives one counter, whatever the amount', () => {
    const game = play({ alice: { battlefield: [QUEST, 'Mountain'], hand: ['Lightning Bolt'] } });
    game.cast('Lightning Bolt', 'bob').resolve().choose(true);
    expect(game.counters(QUEST)).toEqual({ quest: 1 });
  });

  test("an ability's source deals its damage, never the ability (120.7)", () => {
    const game = play({ alice: { battlefield: [QUEST, 'Prodigal Pyromancer'] } });
    game.activate('Prodigal Pyromancer', 'bob').resolve().choose(true);
    expect(game.events('damageDealt')).toMatchObject([{ source: game.permanent('Prodigal Pyromancer').id }]);
    expect(game.counters(QUEST)).toEqual({ quest: 1 });
  });

  test('a source that has left is controlled by whoever last controlled it (608.2h)', () => {
    const game = play({ alice: { battlefield: [QUEST, { card: 'Mogg Fanatic', owner: 'bob' }] } });
    game.activate('Mogg Fanatic', 'bob').resolve().choose(true);
    expect(game.graveyard('bob')).toEqual(['Mogg Fanatic']);
    expect(game.counters(QUEST)).toEqual({ quest: 1 });
  });

  test("a cycled card is its owner's source (108.4a)", () => {
    const game = play({ alice: { battlefield: [QUEST, '3 Mountain'], hand: ['Jund Sojourners'] } });
    game.activate('Jund Sojourners').choose('bob').resolve().choose(true, true);
    expect(game.life('bob')).toBe(19);
    expect(game.counters(QUEST)).toEqual({ quest: 1 });
  });

  test('it triggers for each source that deals combat damage at once', () => {
    const game = play({ alice: { battlefield: [QUEST, 'Hill Giant', 'Grizzly Bears'] } });
    game.attack('Hill Giant', 'Grizzly Bears').advance('combatDamage').resolve().choose(true, true);
    expect(game.counters(QUEST)).toEqual({ quest: 2 });
  });

  test('it triggers for each opponent that one source damages, and not for its controller', () => {
    const game = play({ alice: { battlefield: [QUEST, '2 Mountain'], hand: ['Flame Rift'] }, carol: {} });
    expect(game.cast('Flame Rift').resolve().choose(true, true).counters(QUEST)).toEqual({ quest: 2 });
  });

  test("an opponent's source, or damage to a creature, does not trigger it", () => {
    const game = play({
      alice: { battlefield: [QUEST, 'Mountain'], hand: ['Lightning Bolt'] },
      bob: { battlefield: ['Mogg Fanatic', 'Hill Giant'] },
    });
    game.cast('Lightning Bolt', 'Hill Giant').activate('Mogg Fanatic', 'bob').resolve();
    expect(game.events('triggered')).toEqual([]);
  });
});

describe('the doubling', () => {
  test.each([
    [1, 14],
    [2, 8],
    [3, -4],
  ])('%i of them leave bob at %i after 3 damage, with nothing asked', (quests, life) => {
    const game = doubling({ battlefield: ['Mountain'], hand: ['Lightning Bolt'] }, {}, quests);
    expect(game.cast('Lightning Bolt', 'bob').resolve().life('bob')).toBe(life);
  });

  test('it covers later sources, for this turn only', () => {
    const game = doubling({ battlefield: ['2 Mountain'], hand: ['2 Mogg Fanatic'] });
    game.cast('Mogg Fanatic').resolve().activate('Mogg Fanatic', 'bob').resolve();
    expect(game.life('bob')).toBe(18);
    game.cast('Mogg Fanatic').resolve().advance('upkeep').activate('Mogg Fanatic', 'bob').resolve();
    expect(game.life('bob')).toBe(17);
  });

  test("it doubles damage to its own controller, and none of an opponent's", () => {
    const game = doubling({ battlefield: ['2 Mountain'], hand: ['Flame Rift'] }, { battlefield: ['Mogg Fanatic'] });
    game.cast('Flame Rift').activate('Mogg Fanatic', 'alice').resolve();
    expect([game.life('alice'), game.life('bob')]).toEqual([11, 12]);
  });

  test('damage is divided before it is doubled (601.2d)', () => {
    const game = doubling({ battlefield: ['3 Mountain'], hand: ['Arc Lightning'] });
    game.cast('Arc Lightning', 'alice', 'bob').choose({ alice: 1, bob: 2 }).resolve();
    expect([game.life('alice'), game.life('bob')]).toEqual([18, 16]);
  });

  test('so is damage among attackers', () => {
    const attackers = ['Colossal Dreadmaw', 'Hill Giant'];
    const turn = { active: 'bob' };
    const game = doubling({ battlefield: ['5 Plains'], hand: ['Arrow Volley Trap'] }, { battlefield: attackers }, 1, {
      turn,
    });
    game
      .attack(...attackers)
      .cast('Arrow Volley Trap', attackers)
      .choose({ 'Colossal Dreadmaw': 4, 'Hill Giant': 1 });
    expect(
      game
        .resolve()
        .events('damageDealt')
        .map(({ amount }) => amount),
    ).toEqual([8, 2]);
    expect(game.battlefield('bob')).toEqual(['Hill Giant']);
  });

  test('trample assigns lethal damage as if there were no doubling (702.19b)', () => {
    const game = doubling({ battlefield: ['Colossal Dreadmaw'] }, { battlefield: ['Grizzly Bears'] });
    game.attack('Colossal Dreadmaw').block(['Grizzly Bears', 'Colossal Dreadmaw']).advance('combatDamage');
    expect(game.fork().choose({ 'Grizzly Bears': 1, bob: 5 }).refusal().code).toBe('invalid_choice');
    expect(game.choose({ 'Grizzly Bears': 2, bob: 4 }).life('bob')).toBe(12);
  });
});

describe('doubling and prevention (616.1)', () => {
  const mended = (spell, target, bob = []) =>
    doubling(
      { battlefield: ['5 Mountain'], hand: [spell] },
      { battlefield: ['Plains', ...bob], hand: ['Mending Hands'] },
    )
      .cast(spell, target)
      .cast('Mending Hands', target)
      .resolve();

  test('the damaged player orders them: 5 damage is 2 or 6', () => {
    const game = mended('Lava Axe', 'bob');
    expect(game.decision()).toMatchObject({ player: 'bob', kind: 'replacement', rule: '616.1' });
    expect(game.fork().choose('Mending Hands').life('bob')).toBe(18);
    expect(game.fork().choose(QUEST).life('bob')).toBe(14);
    const lives = game.outcomes().outcomes.map(({ state }) => state.players[1].life);
    expect(lives.sort()).toEqual([14, 18]);
  });

  test("so does a damaged creature's controller", () => {
    const game = mended('Lightning Bolt', 'Grizzly Bears', ['Grizzly Bears']);
    expect(game.decision().player).toBe('bob');
    expect(game.fork().choose('Mending Hands').battlefield('bob')).toContain('Grizzly Bears');
    expect(game.fork().choose(QUEST).graveyard('bob')).toContain('Grizzly Bears');
  });
});
