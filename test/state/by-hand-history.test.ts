import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

// What a state that is written by hand can say of the past. Each game is saved and loaded again before it resolves.

const warned = (game) => game.answer.warnings.map(({ code }) => code);
const died = (name, more = {}) => ({ card: name, left: 'graveyard', ...more });

function reloaded(setup) {
  const game = play(setup);
  expect(game.state.internal).toBeDefined();
  return game;
}

describe('a permanent that has left', () => {
  const martyr = creature('Martyr', '1/1', 'When this creature dies, you gain life equal to its power.');

  test('is known as it last was, with counters, Equipment and effects (608.2h)', () => {
    const game = reloaded({
      cards: [martyr, enchantment('Anthem', 'Creatures you control get +1/+1.')],
      alice: {
        battlefield: [
          died('Martyr', { counters: { '+1/+1': 2 } }),
          { card: 'Bonesplitter', attachedTo: 'Martyr' },
          'Anthem',
        ],
      },
      effects: [{ text: 'Target creature gets +3/+3 until end of turn.', targets: ['Martyr'] }],
      stack: [{ source: 'Martyr' }],
    });
    expect([game.graveyard('alice'), game.state.effects, warned(game)]).toEqual([['Martyr'], [], []]);
    expect(game.permanent('Bonesplitter').attachedTo).toBeUndefined();
    expect(game.resolve().life('alice')).toBe(20 + 1 + 2 + 2 + 1 + 3);
  });

  test('triggers nothing by leaving, and counts as having died this turn', () => {
    const game = reloaded({ cards: [martyr], alice: { battlefield: [died('Martyr')] } });
    expect([game.state.stack, game.events()]).toEqual([[], []]);
    expect(game.effect('If a creature died this turn, you gain 1 life.').life('alice')).toBe(21);
  });

  test('hands on its counters (702.43a), or stays dead for them (702.93a)', () => {
    const cards = [creature('Cog', '0/0', 'Modular 1'), creature('Wolf', '1/1', 'Undying')];
    cards[0].type_line = 'Artifact Creature — Construct';
    const heir = { card: 'Cog', id: 'heir', counters: { '+1/+1': 1 } };
    const alice = { battlefield: [died('Cog', { id: 'dead', counters: { '+1/+1': 3 } }), heir] };
    const modular = reloaded({ cards, alice, stack: [{ source: 'dead', targets: ['heir'] }] });
    expect(modular.resolve().choose(true).pt('heir')).toBe('4/4');
    const undying = (counters) =>
      reloaded({ cards, alice: { battlefield: [died('Wolf', { counters })] }, stack: [{ source: 'Wolf' }] }).resolve();
    expect([undying({}).pt('Wolf'), undying({ '+1/+1': 1 }).graveyard('alice')]).toEqual(['2/2', ['Wolf']]);
  });

  test("has the abilities that it was given, and goes to its owner's graveyard (400.3)", () => {
    const game = reloaded({
      cards: [enchantment('Pact', 'Creatures you control have "When this creature dies, you gain 2 life."')],
      bob: { battlefield: ['Pact', died('Hill Giant', { owner: 'alice' })] },
      stack: [{ source: 'Hill Giant' }],
    }).resolve();
    expect([game.life('bob'), game.graveyard('alice')]).toEqual([22, ['Hill Giant']]);
  });

  test('is an illegal target (608.2b), and its attacker stays blocked (509.1h)', () => {
    const game = reloaded({
      turn: { step: 'declareBlockers' },
      alice: { battlefield: ['Hill Giant'] },
      bob: { battlefield: [{ card: 'Grizzly Bears', left: 'hand' }] },
      combat: { attackers: [{ attacker: 'Hill Giant', blockedBy: ['Grizzly Bears'] }] },
      stack: [{ card: 'Lightning Bolt', targets: ['Grizzly Bears'] }],
    }).resolve();
    expect(game.events().map(({ rule }) => rule)).toContain('608.2b');
    expect([game.advance('main2').life('bob'), game.hand('bob')]).toEqual([20, ['Grizzly Bears']]);
  });

  test.each([
    ['a card in a hand', { alice: { hand: [died('Hill Giant')] } }, '110.5d'],
    ['a phased-out one', { alice: { battlefield: [died('Hill Giant', { phasedOut: true })] } }, '702.26b'],
    [
      'one that still holds a card in exile',
      {
        cards: [
          enchantment(
            'Cell',
            'When this enchantment enters, exile target creature until this enchantment leaves the battlefield.',
          ),
        ],
        alice: { battlefield: [died('Cell')], exile: [{ card: 'Hill Giant', exiledWith: 'Cell' }] },
      },
      '610.3',
    ],
  ])('cannot be %s', (_, setup, rule) => expect(play(setup).refusal()).toMatchObject({ code: 'invalid_state', rule }));
});

describe('a trigger on the stack', () => {
  const raise = 'return that card to the battlefield under your control.';

  test.each([
    [
      'that has left',
      { battlefield: [{ card: 'Scythe', attachedTo: 'Hill Giant' }, died('Hill Giant'), died('Grizzly Bears')] },
      undefined,
    ],
    [
      'in the graveyard',
      { battlefield: ['Scythe'], graveyard: ['Hill Giant', 'Grizzly Bears'] },
      { object: 'Hill Giant' },
    ],
  ])('finds the equipped creature %s', (_, alice, event) => {
    const cards = [card('Scythe', 'Artifact — Equipment', `Whenever equipped creature dies, ${raise}`)];
    const game = reloaded({ cards, alice, stack: [{ source: 'Scythe', event }] }).resolve();
    expect(game.battlefield('alice')).toEqual(['Scythe', 'Hill Giant']);
    expect(game.permanent('Scythe').attachedTo).toBeUndefined();
  });

  const damaged = {
    history: { thisTurn: [{ type: 'damageDealt', source: 'Reaper', target: 'Hill Giant', amount: 3 }] },
  };
  test.each([
    ['by the history', { ...damaged, bob: { battlefield: [died('Grizzly Bears'), died('Hill Giant')] } }, undefined],
    ['also in a graveyard', { ...damaged, bob: { graveyard: ['Grizzly Bears', 'Hill Giant'] } }, undefined],
    ['when both died', { ...damaged, alice: { graveyard: ['Reaper'] }, bob: { graveyard: ['Hill Giant'] } }, undefined],
    ['by its name', { bob: { graveyard: ['Grizzly Bears', 'Hill Giant'] } }, { object: 'Hill Giant' }],
  ])('finds the creature that its source had damaged, %s', (_, setup, event) => {
    const cards = [
      creature('Reaper', '3/3', `Whenever a creature dealt damage by this creature this turn dies, ${raise}`),
    ];
    const game = reloaded({
      cards,
      alice: { battlefield: ['Reaper'] },
      ...setup,
      stack: [{ source: 'Reaper', event }],
    });
    expect(game.resolve().battlefield('alice').at(-1)).toBe('Hill Giant');
  });

  const watching = (text, alice, event) => ({
    cards: [enchantment('Watcher', text)],
    alice: { ...alice, battlefield: ['Watcher', ...(alice.battlefield ?? [])] },
    stack: [{ source: 'Watcher', event }],
  });

  test('takes several deaths as one event (603.2c)', () => {
    const text = 'Whenever one or more creatures you control die, you gain that much life.';
    const left = {
      battlefield: [
        died('Hill Giant', { count: 2 }),
        died('Forest'),
        { token: '1/1 white Soldier', left: 'graveyard' },
      ],
    };
    expect(reloaded(watching(text, left)).resolve().life('alice')).toBe(23);
    const [giant, graveyard] = [{ object: 'Hill Giant' }, ['2 Hill Giant', 'Grizzly Bears']];
    expect(
      reloaded(watching(text, { graveyard }, [giant, giant]))
        .resolve()
        .life('alice'),
    ).toBe(22);
    expect(play(watching(text, { graveyard }, [giant, giant, giant])).refusal().pointer).toBe('/state/stack/0/event/2');
  });

  test("takes several sources' damage as one event, unless it triggers for each", () => {
    const alice = { battlefield: ['Hill Giant', 'Grizzly Bears'] };
    const hits = [
      { source: 'Hill Giant', target: 'bob', amount: 3 },
      { source: 'Grizzly Bears', target: 'bob', amount: 2 },
    ];
    const once =
      'Whenever one or more creatures you control deal combat damage to a player, put a +1/+1 counter on each of those creatures.';
    const game = reloaded(watching(once, alice, hits)).resolve();
    expect([game.pt('Hill Giant'), game.pt('Grizzly Bears')]).toEqual(['4/4', '3/3']);
    const total = 'Whenever an opponent is dealt damage, you gain that much life.';
    expect(
      reloaded(watching(total, alice, hits))
        .resolve()
        .life('alice'),
    ).toBe(25);
    const each = 'Whenever a creature you control deals combat damage to a player, you gain that much life.';
    expect(play(watching(each, alice, hits)).refusal().rule).toBe('603.2c');
  });
});

describe('a spell that was cast for a cost which rests on an earlier event', () => {
  test.each([
    ['madness', 'exile'],
    ['surge', 'hand'],
    ['spectacle', 'hand'],
    ['prowl', 'hand'],
    ['miracle', 'hand'],
    ['mayhem', 'graveyard'],
  ])('%s', (keyword, zone) => {
    const text = `${keyword} {1}\nIf this spell's ${keyword} cost was paid, you gain 1 life.\nIf this spell was cast from ${zone === 'exile' ? zone : `your ${zone}`}, you gain 2 life.`;
    const game = reloaded({ cards: [card('Tonic', 'Sorcery', text)], stack: [{ card: 'Tonic', using: keyword }] });
    expect(game.resolve().life('alice')).toBe(23);
  });

  test('suspend gives haste (702.62a)', () => {
    const cards = [creature('Sleeper', '1/1', 'Suspend 2—{1}')];
    expect(
      reloaded({ cards, stack: [{ card: 'Sleeper', using: 'suspend' }] })
        .resolve()
        .keywords('Sleeper'),
    ).toContain('haste');
  });

  test('rebound works only from a hand (702.88a)', () => {
    const cards = [card('Echo', 'Instant', 'You gain 1 life.\nRebound')];
    const exiled = (from) =>
      reloaded({ cards, stack: [{ card: 'Echo', from }] })
        .resolve()
        .exile('alice');
    expect([exiled(undefined), exiled('exile')]).toEqual([['Echo'], []]);
  });
});

describe('the history', () => {
  const after = (thisTurn, setup = {}) => reloaded({ ...setup, history: { thisTurn } });

  test('keeps a card that was plotted this turn from being cast until the next (702.170d)', () => {
    const alice = { exile: [{ card: 'Grizzly Bears', plotted: true }] };
    const game = after([{ type: 'zoneChanged', object: 'Grizzly Bears', from: 'hand' }], { alice });
    expect(game.can('cast', 'Grizzly Bears')).toBe(false);
    expect(game.advance('main1', { turn: 4 }).can('cast', 'Grizzly Bears')).toBe(true);
  });

  test('gives the count for storm (702.40a)', () => {
    const spells = [
      { type: 'spellCast', player: 'bob', object: 'Lightning Bolt' },
      { type: 'spellCast', player: 'alice', count: 2 },
    ];
    const game = after(spells, {
      cards: [card('Gale', 'Instant', 'You gain 1 life.\nStorm')],
      alice: { hand: ['Gale'] },
    });
    expect(game.cast('Gale').resolve().life('alice')).toBe(24);
  });

  const alice = { battlefield: ['Hill Giant'], graveyard: ['Fog', 'Grizzly Bears'] };
  test.each([
    ['an opponent lost life this turn', { type: 'damageDealt', source: 'Shock', target: 'bob', amount: 2 }],
    ['an opponent lost life this turn', { type: 'lifeLost', player: 'bob', amount: 1 }],
    ['you gained 3 or more life this turn', { type: 'lifeGained', player: 'alice', amount: 3 }],
    ['you attacked this turn', { type: 'attacked', object: 'Grizzly Bears' }],
    ["you've drawn three or more cards this turn", { type: 'cardDrawn', player: 'alice', count: 2 }],
    ["you've cast an instant spell this turn", { type: 'spellCast', player: 'alice', object: 'Fog' }],
    ['you discarded a card this turn', { type: 'zoneChanged', object: 'Fog', how: 'discard' }],
    ['you sacrificed a creature this turn', { type: 'zoneChanged', object: 'Grizzly Bears', how: 'sacrifice' }],
    ['a creature died this turn', { type: 'zoneChanged', object: 'Serra Angel', from: 'battlefield', to: 'graveyard' }],
    ['you had a creature enter under your control this turn', { type: 'zoneChanged', object: 'Hill Giant' }],
    [
      'you had a creature enter under your control this turn',
      { type: 'spellCast', player: 'alice', object: 'Hill Giant' },
    ],
    ['you put a counter on a creature this turn', { type: 'countersAdded', object: 'Hill Giant', counter: '+1/+1' }],
  ])('shows that %s', (condition, event) => {
    const lifeAfter = (events) => after(events, { alice }).effect(`If ${condition}, you gain 1 life.`).life('alice');
    expect([lifeAfter([]), lifeAfter([event])]).toEqual([20, 21]);
  });

  test('counts once what the state shows too', () => {
    const game = after([{ type: 'zoneChanged', object: 'Hill Giant', how: 'sacrifice' }], {
      alice: { battlefield: [died('Hill Giant')] },
    });
    expect(game.effect('You gain 1 life for each creature that died this turn.').life('alice')).toBe(21);
    expect(game.effect('If you sacrificed a creature this turn, you gain 1 life.').life('alice')).toBe(22);
    const hit = after([{ type: 'damageDealt', source: 'Shock', target: 'Serra Angel', amount: 2 }], {
      alice: { battlefield: [{ card: 'Serra Angel', damage: 3 }] },
    });
    const text = 'You gain life equal to the damage already dealt to target creature this turn.';
    expect(hit.effect(text, 'Serra Angel').life('alice')).toBe(23);
  });

  test('reaches back to the last turn', () => {
    const lifeAfter = (lastTurn) =>
      reloaded({ history: { lastTurn } }).effect('If no spells were cast last turn, you gain 1 life.').life('alice');
    expect([lifeAfter([]), lifeAfter([{ type: 'spellCast', player: 'bob' }])]).toEqual([21, 20]);
  });

  test.each([
    [{ type: 'lifeGained', player: 'alice' }, 'invalid_request', ''],
    [{ type: 'lifeGained', player: 'alice', amount: 1, object: 'Fog' }, 'invalid_request', '/object'],
    [{ type: 'zoneChanged', object: 'Fog' }, 'invalid_request', ''],
    [{ type: 'spellCast', player: 'carol' }, 'invalid_state', '/player'],
    [{ type: 'spellCast', player: 'bob', object: 'Forest' }, 'invalid_state', ''],
    [{ type: 'spellCast', player: 'bob', object: 'Fgo' }, 'unknown_card', '/object'],
    [{ type: 'cardDrawn', player: 'bob', count: 1e9 }, 'limit_exceeded', ''],
  ])('refuses %j', (event, code, field) => {
    const pointer = `/state/history/thisTurn/0${field}`;
    expect(play({ alice, history: { thisTurn: [event] } }).refusal()).toMatchObject({ code, pointer });
  });
});
