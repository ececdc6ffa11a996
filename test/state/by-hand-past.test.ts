import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

// A state that is written by hand has no history, but it shows some of what has happened.

const warned = (game) => game.answer.warnings.map(({ code }) => code);
const giants = { format: 'twoHeadedGiant', carol: {}, dave: {} };

describe('a trigger on the stack that speaks of its event', () => {
  const waiting = (text, setup = {}, below = []) =>
    play({
      cards: [enchantment('Watcher', text)],
      alice: { battlefield: ['Watcher', 'Hill Giant', 'Grizzly Bears'] },
      stack: [...below, { source: 'Watcher' }],
      ...setup,
    });
  const bolt = { card: 'Lightning Bolt', controller: 'bob', targets: ['Hill Giant'] };

  test('finds the spell below it, and says so', () => {
    const game = waiting('Whenever a player casts a spell, that player loses 2 life.', {}, [bolt]).resolve();
    expect([game.life('alice'), game.life('bob')]).toEqual([20, 18]);
    expect(warned(game)).toEqual(['event_assumed']);
  });

  test('finds what was targeted', () => {
    const text = 'Whenever a creature you control becomes the target of a spell, put a +1/+1 counter on that creature.';
    expect(waiting(text, {}, [bolt]).resolve().pt('Hill Giant')).toBe('4/4');
  });

  test('finds the attack, and the step', () => {
    const attack = { turn: { step: 'declareAttackers' }, combat: { attackers: [{ attacker: 'Grizzly Bears' }] } };
    const text = 'Whenever a creature you control attacks, it gets +1/+1 until end of turn.';
    expect(waiting(text, attack).resolve().pt('Grizzly Bears')).toBe('3/3');
    const upkeep = { turn: { step: 'upkeep', active: 'bob' } };
    const toll = waiting("At the beginning of each player's upkeep, that player loses 1 life.", upkeep);
    expect(toll.resolve().life('bob')).toBe(19);
  });

  test('asks which of several it was', () => {
    const game = waiting('Whenever a creature you control enters, you gain life equal to its toughness.').resolve();
    expect(game.decision()).toMatchObject({ kind: 'triggeringEvent', player: 'alice' });
    expect(game.choose('Hill Giant').life('alice')).toBe(23);
  });

  test('is refused if the state shows none', () => {
    const game = waiting('Whenever a creature deals damage to a player, that player discards a card.');
    expect(game.refusal()).toMatchObject({ code: 'invalid_state', pointer: '/state/stack/0' });
  });
});

test('a stack entry warns of an X or a payment that it does not give', () => {
  const text =
    "As an additional cost to cast this spell, sacrifice a creature.\nYou gain life equal to the sacrificed creature's power.";
  expect(warned(play({ cards: [card('Feast', 'Instant', text)], stack: [{ card: 'Feast' }] }))).toEqual([
    'payment_unknown',
  ]);
  expect(warned(play({ stack: [{ card: 'Blaze', targets: ['bob'] }] }))).toEqual(['x_assumed']);
  expect(warned(play({ stack: [{ card: 'Blaze', targets: ['bob'], x: 0 }] }))).toEqual([]);
});

test.each([
  ['a mana ability on the stack (605.3b)', { alice: { battlefield: ['Forest'] }, stack: [{ source: 'Forest' }] }],
  ['a player as "target creature"', { stack: [{ card: 'Giant Growth', targets: ['bob'] }] }],
  [
    'teammates with unlike poison (810.10)',
    { ...giants, alice: { counters: { poison: 9 } }, bob: { counters: { poison: 2 } } },
  ],
])('%s is no state', (_, setup) => expect(play(setup).refusal().code).toBe('invalid_state'));

describe('the turn so far', () => {
  test('a land that was played has entered', () => {
    const text = 'If you had a land enter under your control this turn, you gain 3 life.';
    const lifeAfter = (landsPlayed) =>
      play({ alice: { battlefield: ['Forest'], landsPlayed } })
        .effect(text)
        .life('alice');
    expect([lifeAfter(1), lifeAfter(0)]).toEqual([23, 20]);
  });

  test('marked damage was dealt this turn (514.2)', () => {
    const game = play({ bob: { battlefield: [{ card: 'Hill Giant', damage: 1 }, 'Grizzly Bears'] } });
    expect(game.effect('Destroy each creature that was dealt damage this turn.').graveyard('bob')).toEqual([
      'Hill Giant',
    ]);
  });

  test("the draw step's card counts in that step, and later its absence warns", () => {
    const cards = [enchantment('Ration', "Each player can't draw more than one card each turn.")];
    const drawing = (step) =>
      play({ cards, turn: { step }, alice: { battlefield: ['Ration'] } }).effect('Draw a card.');
    expect(drawing('draw').hand('alice')).toEqual([]);
    expect(warned(drawing('main1'))).toEqual(['draws_not_counted']);
    expect(warned(drawing('upkeep'))).toEqual([]);
  });

  test('damage in a cleanup step that counts as done warns', () => {
    const alice = { battlefield: [{ card: 'Hill Giant', damage: 1 }] };
    expect(warned(play({ turn: { step: 'cleanup' }, alice }))).toEqual(['cleanup_done']);
  });

  test('those between a player who has passed and the one with priority have passed (117.3d)', () => {
    const turn = { priority: 'carol', passed: ['alice'] };
    expect(play({ carol: {}, dave: {}, turn }).state.turn.passed).toEqual(['alice', 'bob']);
    expect(play({ ...giants, turn }).pass().state.turn.step).toBe('beginCombat');
  });

  test('an effect on each opponent may be in force', () => {
    const effects = [{ text: "Your opponents can't cast spells this turn.", controller: 'alice' }];
    const game = play({ effects, bob: { hand: ['Lightning Bolt'], mana: '{R}' } });
    expect(game.cast('Lightning Bolt', 'alice').refusal().rule).toBe('601.3');
  });
});

describe('what an entry implies', () => {
  test("one teammate's poison and loss are the team's (810.8a, 810.10)", () => {
    const poisoned = play({ ...giants, alice: { counters: { poison: 9 } } });
    expect(poisoned.effect('Target player gets a poison counter.', 'bob').player('bob').counters).toEqual({
      poison: 10,
    });
    expect(play({ ...giants, alice: { lost: true } }).answer.result.winners).toEqual(['carol', 'dave']);
  });

  test('a card in the command zone is a commander if no other is marked', () => {
    const game = play({ format: 'commander', alice: { command: ['Hill Giant'], mana: '{R}{R}{R}{R}' } });
    expect(warned(game.cast('Hill Giant'))).toEqual(['commander_assumed']);
    expect(game.resolve().permanent('Hill Giant').commanderCasts).toBe(1);
  });

  test('a face-down card has the ward of its disguise (702.168a), or was foretold (702.143a)', () => {
    const cards = [creature('Spy', '1/1', 'Disguise {1}'), card('Omen', 'Instant', 'You gain 2 life.\nForetell {0}')];
    const alice = { battlefield: [{ card: 'Spy', faceDown: true }], exile: [{ card: 'Omen', faceDown: true }] };
    const game = play({ cards, alice });
    expect(game.keywords('Spy')).toEqual(['ward']);
    expect(game.cast('Omen').resolve().life('alice')).toBe(22);
  });

  test('a choice of the wrong kind warns', () => {
    expect(warned(play({ bob: { battlefield: [{ card: 'Voice of All', chosen: 'Goblin' }] } }))).toEqual([
      'nothing_chosen',
    ]);
  });

  test("the source of a pool's mana may have left", () => {
    const manaDetails = [{ mana: '{R}', source: 'Mountain', text: 'Spend this mana only to cast a creature spell.' }];
    const game = play({ alice: { hand: ['Lightning Bolt'], mana: '{R}', manaDetails } });
    expect(game.cast('Lightning Bolt', 'bob').refusal().code).toBe('illegal_action');
  });

  test.each(['2/2 black zombie creature token', 'a 2/2 black Zombie'])('the token "%s"', (token) => {
    expect(play({ alice: { battlefield: [{ token }] } }).pt('Zombie')).toBe('2/2');
  });
});
