import { describe, expect, test } from 'vitest';
import { creature, enchantment } from '../../support/made-up.js';
import { play } from '../../support/play.js';

describe('a player who leaves (800.4)', () => {
  test('takes what they own, gives back what they took, and is passed over', () => {
    const game = play({ alice: { battlefield: ['Grizzly Bears'] }, bob: { battlefield: ['Hill Giant'] }, carol: {} });
    game.effect('Gain control of target creature.', 'Grizzly Bears', { player: 'bob' }).concede('bob');
    expect([game.battlefield('alice'), game.all('Hill Giant')]).toEqual([['Grizzly Bears'], []]);
    expect(game.advance('upkeep').state.turn.active).toBe('carol');
  });

  test('by conceding is not kept in the game by a replacement effect (104.3a)', () => {
    const cards = [enchantment('Mirror', 'If you would lose the game, instead your life total becomes 20.')];
    const game = play({ cards, alice: { battlefield: ['Mirror'] }, bob: {}, carol: {} });
    expect(game.concede('alice').player('alice').lost).toBe(true);
  });

  test('takes a creature off the battlefield without its dying (603.6c)', () => {
    const text = 'Whenever a creature you control leaves the battlefield without dying, you gain 1 life.';
    const alice = { battlefield: ['Port', { card: 'Hill Giant', owner: 'bob' }] };
    const game = play({ cards: [enchantment('Port', text)], alice, bob: {}, carol: {} });
    expect(game.concede('bob').resolve().life('alice')).toBe(21);
  });

  test('takes a permanent that has then left the battlefield this turn (603.6c)', () => {
    const game = play({ alice: { battlefield: [{ card: 'Hill Giant', owner: 'bob' }] }, bob: {}, carol: {} });
    game.concede('bob').effect('If a permanent left the battlefield under your control this turn, you gain 1 life.');
    expect(game.life('alice')).toBe(21);
  });

  test("has another's card that entered under their control exiled", () => {
    const game = play({ bob: { battlefield: [{ card: 'Hill Giant', owner: 'alice' }] }, carol: {} });
    expect(game.concede('bob').exile('alice')).toEqual(['Hill Giant']);
  });

  test('has a choice between two actions made by another too (800.4g)', () => {
    const text =
      'As this enchantment enters, choose an opponent.\n{0}: The chosen player faces a villainous choice — You draw a card, or you gain 2 life.';
    const game = play({
      alice: { battlefield: [{ card: 'Dilemma', chosen: 'bob' }] },
      carol: {},
      cards: [enchantment('Dilemma', text)],
    });
    expect(game.activate('Dilemma').concede('bob').resolve().decision().player).toBe('carol');
  });

  test('has their choice made by another opponent, whom the controller names (800.4g)', () => {
    const text =
      'As this enchantment enters, choose an opponent.\n{0}: The chosen player chooses a creature. Destroy it.';
    const game = play({
      alice: { battlefield: [{ card: 'Verdict', chosen: 'bob' }, 'Grizzly Bears', 'Hill Giant'] },
      carol: {},
      dave: {},
      cards: [enchantment('Verdict', text)],
    });
    game.activate('Verdict').concede('bob').resolve();
    const naming = game.decision();
    expect([naming.player, naming.rule]).toEqual(['alice', '800.4g']);
    expect(naming.options.map(({ value }) => value)).toEqual(['carol', 'dave']);
    expect(game.choose('dave').decision().player).toBe('dave');
    expect(game.choose('Hill Giant').graveyard('alice')).toEqual(['Hill Giant']);
  });

  test('leaves their turn to go on without them (800.4j)', () => {
    const game = play({ carol: {} }).concede('alice');
    expect(game.state.turn).toMatchObject({ active: 'alice', priority: 'bob' });
    expect(game.concede('carol').answer.result).toEqual({ winners: ['bob'], losers: ['alice', 'carol'] });
  });
});

test('each defending player blocks only what attacks them (802.4a)', () => {
  const game = play({ alice: { battlefield: ['Hill Giant'] }, carol: { battlefield: ['Grizzly Bears'] } });
  game.attack({ attacker: 'Hill Giant', defender: 'bob' });
  expect(game.block(['Grizzly Bears', 'Hill Giant']).refusal().rule).toBe('509.1a');
});

describe('Two-Headed Giant', () => {
  const giants = (more = {}) =>
    play({
      format: 'twoHeadedGiant',
      alice: { team: 'a', battlefield: ['Hill Giant'] },
      bob: { team: 'a', battlefield: ['Grizzly Bears'] },
      carol: { team: 'b' },
      dave: { team: 'b', battlefield: [{ card: 'Llanowar Elves' }] },
      ...more,
    });

  describe('a team skips as one (805.8)', () => {
    const SKIP = 'Target player skips their next draw step.';
    const library = ['5 Forest'];
    const handsIn = (game, turn: number) => {
      game.advance('main1', { turn });
      return [game.hand('carol').length, game.hand('dave').length];
    };
    const stocked = () => {
      const [a, b] = ['a', 'b'].map((team) => ({ team, library }));
      return play({ format: 'twoHeadedGiant', alice: a, bob: a, carol: b, dave: b }, { decisions: 'default' });
    };

    test.each(['carol', 'dave'])('the step that %s is to skip', (player) => {
      expect(handsIn(stocked().effect(SKIP, player), 3)).toEqual([0, 0]);
    });

    test('two steps for two effects (614.10a)', () => {
      expect(handsIn(stocked().effect(SKIP, 'carol').effect(SKIP, 'dave'), 5)).toEqual([0, 0]);
    });

    test('one step for one effect on both players', () => {
      expect(handsIn(stocked().effect('Each opponent skips their next draw step.'), 5)).toEqual([1, 1]);
    });

    test('two turns for two effects', () => {
      const text = 'Target player skips their next turn.';
      const game = stocked().effect(text, 'carol').effect(text, 'dave');
      expect(game.advance('main1', { turn: 4 }).state.turn.active).toBe('alice');
      expect(game.hand('carol')).toEqual([]);
    });
  });

  test('a team attacks as one, either head blocks, and life is shared (805.10, 810.9)', () => {
    const game = giants()
      .attack({ attacker: 'Hill Giant', defender: 'carol' }, { attacker: 'Grizzly Bears', defender: 'carol' })
      .block(['Llanowar Elves', 'Hill Giant'])
      .advance('main2');
    expect([game.life('carol'), game.life('dave')]).toEqual([28, 28]);
  });

  test('a team takes one turn, in which both heads draw (805.4)', () => {
    const game = giants().advance('main1');
    expect(['alice', 'bob', 'carol', 'dave'].map((player) => game.hand(player).length)).toEqual([0, 0, 1, 1]);
    expect(game.advance('main1').state.turn.active).toBe('alice');
  });

  test('a team loses as one (810.8b)', () => {
    expect(giants().concede('dave').answer.result).toEqual({ winners: ['alice', 'bob'], losers: ['carol', 'dave'] });
  });
});

describe('Commander', () => {
  const led = () =>
    play({
      format: 'commander',
      cards: [creature('General', '21/5')],
      alice: { battlefield: [{ card: 'General', commander: true }] },
    });

  test('21 combat damage from one commander loses the game (704.6c)', () => {
    const game = led().attack('General').advance('combatDamage');
    expect([game.life('bob'), game.events('gameLost')[0].rule]).toEqual([19, '704.6c']);
  });

  test('a commander that dies may go to the command zone, and is asked about once (903.9a)', () => {
    const dying = () => led().effect('Destroy target creature.', 'General');
    expect(dying().choose(true).zone('alice', 'command')).toEqual(['General']);
    expect(dying().choose(false).advance('main1').graveyard('alice')).toEqual(['General']);
  });
});
