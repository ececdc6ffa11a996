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

  const told = (text, event, setup = {}) => waiting(text, { stack: [{ source: 'Watcher', event }], ...setup });

  test('is told of damage, and takes what is obvious', () => {
    const text =
      'Whenever a creature you control deals combat damage to an opponent, that player mills that many cards.';
    const bob = { library: ['5 Forest'] };
    expect(told(text, { source: 'hill giant', amount: 3 }, { bob }).resolve().graveyard('bob')).toHaveLength(3);
    expect(told(text, { source: 'Hill Giant' }).refusal().detail).toMatch(/"amount"/);
    expect(told(text, { amount: 3 }).refusal().detail).toMatch(/"source"/);
    expect(told(text, { source: 'Hill Giant', target: 'alice', amount: 3 }).refusal().pointer).toBe(
      '/state/stack/0/event',
    );
  });

  test('is told who drew a card', () => {
    const text = 'Whenever a player draws a card, this enchantment deals 1 damage to that player.';
    expect(told(text, { player: 'bob' }).resolve().life('bob')).toBe(19);
    expect(told(text).refusal().detail).toMatch(/"player"/);
  });

  test('finds the ability that was activated below it, and an attachment', () => {
    const cards = [
      creature('Monk', '1/1', '{1}: You gain 2 life.'),
      enchantment('Watcher', "Whenever you activate an ability, if it isn't a mana ability, copy that ability."),
      card(
        'Weight',
        'Artifact — Equipment',
        'Whenever this Equipment becomes attached to a creature, tap that creature.',
      ),
    ];
    const alice = { battlefield: ['Watcher', 'Monk', { card: 'Weight', attachedTo: 'Monk' }] };
    const game = play({
      cards,
      alice,
      stack: [{ source: 'Monk' }, { source: 'Watcher' }, { source: 'Weight' }],
    }).resolve();
    expect([game.life('alice'), game.tapped('Monk')]).toEqual([24, true]);
  });

  test('is told of a death, and finds the card (400.7e), also in a later request', () => {
    const text =
      'Whenever a creature dies, you gain life equal to its power. Return that card to the battlefield under your control.';
    const game = told(text, { object: 'Hill Giant' }, { bob: { graveyard: ['Grizzly Bears', 'Hill Giant'] } });
    expect(warned(game)).toEqual(['event_assumed']);
    expect([game.resolve().life('alice'), game.graveyard('bob')]).toEqual([23, ['Grizzly Bears']]);
    expect(game.effect('If a creature died this turn, you gain 1 life.').life('alice')).toBe(24);
  });

  test('is told of a token that died, and of the creature that an Aura was on', () => {
    const text = 'Whenever a creature dies, you gain life equal to its power.';
    const bob = { graveyard: [{ token: '4/4 green Beast creature token' }] };
    expect(told(text, { object: 'Beast' }, { bob }).resolve().life('alice')).toBe(24);
    const ward = "Enchant creature\nWhen enchanted creature dies, return that card to its owner's hand.";
    const game = play({
      cards: [card('Ward', 'Enchantment — Aura', ward)],
      alice: { graveyard: ['Ward', 'Hill Giant'] },
      stack: [{ source: 'Ward', event: { object: 'Hill Giant' } }],
    });
    expect(game.resolve().hand('alice')).toEqual(['Hill Giant']);
  });

  test('finds the only death that fits, its own too', () => {
    const text = 'Whenever a creature dies, its controller loses 2 life.';
    expect(
      told(text, undefined, { bob: { graveyard: ['Forest', 'Hill Giant'] } })
        .resolve()
        .life('bob'),
    ).toBe(18);
    const cards = [creature('Martyr', '3/1', 'When this creature dies, you gain life equal to its power.')];
    expect(
      play({ cards, alice: { graveyard: ['Martyr'] }, stack: [{ source: 'Martyr' }] })
        .resolve()
        .life('alice'),
    ).toBe(23);
  });

  test('is refused if the state shows none', () => {
    const game = waiting('Whenever a creature deals damage to a player, that player discards a card.');
    expect(game.refusal()).toMatchObject({ code: 'invalid_state', pointer: '/state/stack/0' });
  });
});

describe('the costs that a spell on the stack was cast with', () => {
  const cards = [
    card('Tonic', 'Instant', 'Kicker {1}\nYou gain 1 life. If this spell was kicked, you gain 4 life.\nFlashback {1}'),
    creature(
      'Hydra',
      '1/1',
      'Multikicker {1}\nThis creature enters with a +1/+1 counter on it for each time it was kicked.',
    ),
    card('Both', 'Instant', 'Choose one —\n• You gain 1 life.\n• You gain 2 life.\nEntwine {1}'),
    card('Omen', 'Instant', 'You gain 1 life. If this spell was foretold, you gain 2 life.\nForetell {1}'),
    creature('Runner', '1/1', 'Dash {1}'),
  ];
  const cast = (name, using) => play({ cards, stack: [{ card: name, using }] });

  test('count as it resolves, also in a later request', () => {
    const kicked = cast('Tonic', 'Kicker');
    expect(kicked.state.stack).toHaveLength(1);
    expect([kicked.resolve().life('alice'), kicked.graveyard('alice')]).toEqual([25, ['Tonic']]);
    expect(cast('Tonic', ['flashback', 'kicker']).resolve().zone('alice', 'exile')).toEqual(['Tonic']);
    expect(cast('Hydra', ['kicker', 'multikicker']).resolve().pt('Hydra')).toBe('3/3');
    expect(cast('Both', 'entwine').resolve().life('alice')).toBe(23);
    expect(cast('Omen', 'foretell').resolve().life('alice')).toBe(23);
    expect(cast('Runner', 'dash').resolve().keywords('Runner')).toContain('haste');
  });

  test('say which halves of a split card were cast (702.102a, 702.127a)', () => {
    const lifeAfter = (keyword, using) => {
      const card_faces = [
        card('Ebb', 'Instant', 'You gain 1 life.'),
        card('Flow', 'Instant', `You gain 2 life.\n${keyword}`),
      ];
      const split = { name: 'Ebb // Flow', layout: 'split', card_faces };
      return play({ cards: [split], stack: [{ card: split.name, using }] })
        .resolve()
        .life('alice');
    };
    expect([lifeAfter('Fuse', 'fuse'), lifeAfter('Aftermath', 'aftermath')]).toEqual([23, 22]);
  });

  test('must be its own', () => {
    expect(cast('Tonic', 'buyback').refusal().suggestions).toEqual(['kicker', 'normal', 'flashback']);
    expect(cast('Tonic', ['kicker', 'kicker']).refusal().pointer).toBe('/state/stack/0/using');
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

  test.each([
    ['in the draw step', { turn: { step: 'draw' } }, 21],
    ['after it', {}, 21],
    ['not before it', { turn: { step: 'upkeep' } }, 20],
    ["not in another's turn", { turn: { active: 'bob', priority: 'alice' } }, 20],
    ['not in the first turn of two players (103.8a)', { turn: { number: 1 } }, 20],
    ['in the first turn of three (103.8c)', { turn: { number: 1 }, carol: {} }, 21],
    ['not if the step is skipped', { alice: { battlefield: ['Study', 'Fast'] } }, 20],
  ])("the turn's draw counts %s", (_, setup, life) => {
    const cards = [
      enchantment('Study', 'Whenever you draw your second card each turn, you gain 1 life.'),
      enchantment('Fast', 'Skip your draw step.'),
    ];
    const game = play({ cards, alice: { battlefield: ['Study'] }, ...setup });
    expect(warned(game)).toEqual([]);
    expect(game.effect('Draw a card.').resolve().life('alice')).toBe(life);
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

  test.each([
    ['manifested', []],
    ['cloaked', ['ward']],
  ])('a %s creature card turns up for its mana cost (701.40b, 701.58b)', (how, keywords) => {
    const game = play({ alice: { battlefield: [{ card: 'Hill Giant', [how]: true }], mana: '{R}{R}{R}{R}' } });
    expect([game.pt('Hill Giant'), game.keywords('Hill Giant')]).toEqual(['2/2', keywords]);
    expect(game.special('turnFaceUp', 'Hill Giant').pt('Hill Giant')).toBe('3/3');
  });

  test('a plotted card is cast for nothing (702.170d), and one on an adventure for its cost (715.3d)', () => {
    const exiled = (how, mana) => play({ alice: { exile: [{ card: 'Grizzly Bears', [how]: true }], mana } });
    const casts = (game) => game.can('cast', 'Grizzly Bears');
    expect([exiled('plotted'), exiled('onAdventure'), exiled('onAdventure', '{G}{G}')].map(casts)).toEqual([
      true,
      false,
      true,
    ]);
    expect(play({ alice: { hand: [{ card: 'Fog', plotted: true }] } }).refusal().code).toBe('invalid_state');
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
