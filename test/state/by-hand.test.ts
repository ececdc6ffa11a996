import { describe, expect, test } from 'vitest';
import { play } from '../support/play.js';

describe('permanents written by hand', () => {
  test('are already there, so nothing triggers', () => {
    const game = play({ alice: { battlefield: ['Soul Warden', 'Grizzly Bears'] } });
    expect(game.events()).toEqual([]);
    expect(game.life('alice')).toBe(20);
  });

  test('a planeswalker with no counters has its starting loyalty (306.5b)', () => {
    expect(play({ alice: { battlefield: ['Jace Beleren'] } }).counters('Jace Beleren')).toEqual({ loyalty: 3 });
  });

  test('a planeswalker with a stated loyalty of 0 dies (704.5i)', () => {
    const game = play({ alice: { battlefield: [{ card: 'Jace Beleren', counters: { loyalty: 0 } }] } });
    expect(game.graveyard('alice')).toEqual(['Jace Beleren']);
  });

  test('tokens are described, predefined or copies', () => {
    const tokens = ['1/1 white Soldier creature token with flying', 'Treasure', 'copy of Hill Giant'];
    const game = play({ alice: { battlefield: tokens.map((token) => ({ token })) } });
    expect(game.player('alice').battlefield.map(({ token }) => token)).toEqual(tokens);
    expect(game.keywords('Soldier')).toEqual(['flying']);
    expect(game.permanent('Treasure').current.couldProduce).toEqual(['W', 'U', 'B', 'R', 'G']);
    expect(game.pt('Hill Giant')).toBe('3/3');
  });

  test('an attachment may name its host', () => {
    const game = play({ alice: { battlefield: [{ card: 'Bonesplitter', attachedTo: 'hill giant' }, 'Hill Giant'] } });
    expect(game.pt('Hill Giant')).toBe('5/3');
  });

  test('a chosen colour is a word (607.2d)', () => {
    const game = play({
      alice: { battlefield: ['Mountain'], hand: ['Lightning Bolt'] },
      bob: { battlefield: [{ card: 'Voice of All', chosen: 'Red' }] },
    });
    expect(game.permanent('Voice of All').chosen).toBe('red');
    expect(game.cast('Lightning Bolt', 'Voice of All').refusal().rule).toBe('702.16b');
  });

  test('a choice that is left out is a warning, and one that means nothing is refused', () => {
    expect(play({ alice: { battlefield: ['Voice of All'] } }).answer.warnings).toMatchObject([
      { code: 'nothing_chosen' },
    ]);
    const problem = play({ alice: { battlefield: [{ card: 'Voice of All', chosen: 'gren' }] } }).refusal();
    expect(problem).toMatchObject({ code: 'invalid_state', suggestions: expect.arrayContaining(['green']) });
  });

  test('a card that is exiled until a permanent leaves comes back (610.3)', () => {
    const game = play({
      alice: { battlefield: ['Banishing Light'] },
      bob: { exile: [{ card: 'Hill Giant', exiledWith: 'Banishing Light' }, 'Grizzly Bears'] },
    });
    expect(game.effect('Destroy all enchantments.').battlefield('bob')).toEqual(['Hill Giant']);
  });

  test('a permanent may have entered as a copy (707.5)', () => {
    const game = play({ alice: { battlefield: [{ card: 'Clone', copyOf: 'hill giant' }] } }).advance('end');
    expect(game.permanent('Clone')).toMatchObject({ copyOf: 'Hill Giant', current: { power: 3 } });
  });

  test('a Class has a level, and a Room has open doors', () => {
    const bonus = 'Creatures you control get +1/+1.';
    const door = (name) => ({ name, mana_cost: '{1}', type_line: 'Enchantment — Room', oracle_text: bonus });
    const cards = [
      { name: 'Drill', type_line: 'Enchantment — Class', oracle_text: `{1}: Level 2\n${bonus}` },
      { name: 'Hall // Yard', layout: 'split', card_faces: [door('Hall'), door('Yard')] },
    ];
    const giantWith = (entry) =>
      play({ cards, alice: { battlefield: ['Hill Giant', entry] } })
        .advance('end')
        .pt('Hill Giant');
    expect([giantWith('Drill'), giantWith({ card: 'Drill', level: 2 })]).toEqual(['3/3', '4/4']);
    expect([giantWith('Yard'), giantWith({ card: 'Hall', face: 'Hall // Yard' })]).toEqual(['4/4', '5/5']);
  });

  test('what is attached to a phased-out permanent comes back with it (702.26g)', () => {
    const battlefield = [
      { card: 'Hill Giant', phasedOut: true },
      { card: 'Bonesplitter', attachedTo: 'Hill Giant' },
    ];
    expect(play({ alice: { battlefield } }).advance('upkeep', { player: 'alice' }).pt('Hill Giant')).toBe('5/3');
  });

  test('a token with a size is a creature', () => {
    expect(play({ alice: { battlefield: [{ token: '4/4 Angel with flying' }] } }).pt('Angel')).toBe('4/4');
  });

  test('the last player who has not lost has won (104.2a)', () => {
    expect(play({ alice: { lost: true } }).answer.result).toEqual({ winners: ['bob'], losers: ['alice'] });
  });

  test('control that an Aura explains goes back when the Aura leaves (613.1b)', () => {
    const game = play({
      alice: {
        battlefield: [
          { card: 'Hill Giant', owner: 'bob' },
          { card: 'Control Magic', attachedTo: 'Hill Giant' },
        ],
      },
    });
    expect(game.permanent('Hill Giant').summoningSick).toBeUndefined();
    expect(game.effect('Destroy all enchantments.').battlefield('bob')).toEqual(['Hill Giant']);
  });

  test('control that nothing explains stays (110.2)', () => {
    const game = play({ alice: { battlefield: [{ card: 'Hill Giant', owner: 'bob' }] } }).advance('upkeep');
    expect(game.battlefield('alice')).toEqual(['Hill Giant']);
    expect(game.effect('Destroy all creatures.').graveyard('bob')).toEqual(['Hill Giant']);
  });
});

describe('a stack written by hand', () => {
  test('resolves from the top', () => {
    const game = play({
      bob: { battlefield: ['Grizzly Bears'] },
      stack: [
        { card: 'Lightning Bolt', controller: 'alice', targets: ['Grizzly Bears'] },
        { card: 'Giant Growth', controller: 'bob', targets: ['Grizzly Bears'] },
      ],
    }).resolve();
    expect(game.permanent('Grizzly Bears')).toMatchObject({ damage: 3, current: { toughness: 5 } });
  });

  test('takes X, and spells as targets', () => {
    const blaze = { card: 'Blaze', x: 4, targets: ['bob'] };
    expect(
      play({ stack: [blaze] })
        .resolve()
        .life('bob'),
    ).toBe(16);
    const counter = { card: 'Counterspell', controller: 'bob', targets: ['Blaze'] };
    expect(
      play({ stack: [blaze, counter] })
        .resolve()
        .life('bob'),
    ).toBe(20);
  });

  test('an ability outlives its source (113.7a)', () => {
    const game = play({
      alice: { graveyard: ['Prodigal Pyromancer'] },
      stack: [{ source: 'Prodigal Pyromancer', ability: '{T}', targets: ['bob'] }],
    });
    expect(game.resolve().life('bob')).toBe(19);
  });

  test('a source that has left need not be in the state', () => {
    expect(
      play({ stack: [{ source: 'prodigal pyromancer', targets: ['bob'] }] })
        .resolve()
        .life('bob'),
    ).toBe(19);
  });

  test('a target that is illegal by now stops the spell (608.2b)', () => {
    const game = play({
      bob: { battlefield: ['Gladecover Scout'] },
      stack: [{ card: 'Lightning Bolt', targets: ['Gladecover Scout'] }],
    }).resolve();
    expect(game.battlefield('bob')).toEqual(['Gladecover Scout']);
    expect(game.events('removedFromStack')).toMatchObject([{ rule: '608.2b' }]);
  });

  test('what it leaves open is a decision', () => {
    const game = play({ stack: [{ card: 'Arc Lightning', targets: ['alice', 'bob'] }] });
    expect(game.decision()).toMatchObject({ form: 'divide', total: 3, player: 'alice' });
    expect(game.choose({ alice: 1, bob: 2 }).resolve().life('bob')).toBe(18);
  });
});

describe('combat written by hand', () => {
  const board = { alice: { battlefield: ['2 Hill Giant'] }, bob: { battlefield: ['Grizzly Bears'] } };

  test('goes on to damage, and a repeated name takes the next creature', () => {
    const attackers = [{ attacker: 'Hill Giant', blockedBy: ['Grizzly Bears'] }, { attacker: 'Hill Giant' }];
    const game = play({ ...board, turn: { step: 'declareBlockers' }, combat: { attackers } }).advance('main2');
    expect(game.life('bob')).toBe(17);
    expect(game.graveyard('bob')).toEqual(['Grizzly Bears']);
  });

  test('can still be blocked in the declare attackers step', () => {
    const game = play({
      ...board,
      turn: { step: 'declareAttackers' },
      combat: { attackers: [{ attacker: 'Hill Giant' }] },
    });
    expect(game.block(['Grizzly Bears', 'Hill Giant']).advance('main2').life('bob')).toBe(20);
  });

  test('a first striker has dealt its damage in the first damage step (510.4)', () => {
    const alice = { battlefield: [{ token: '2/2 white Knight creature token with first strike' }, 'Hill Giant'] };
    const combat = { attackers: [{ attacker: 'Knight' }, { attacker: 'Hill Giant' }] };
    expect(
      play({ alice, turn: { step: 'firstStrikeDamage' }, combat })
        .advance('main2')
        .life('bob'),
    ).toBe(17);
  });

  test('an attacker stays blocked with no blocker (509.1h)', () => {
    const combat = { attackers: [{ attacker: 'Hill Giant', blocked: true }] };
    expect(
      play({ ...board, turn: { step: 'declareBlockers' }, combat })
        .advance('main2')
        .life('bob'),
    ).toBe(20);
  });
});

describe('effects and mana written by hand', () => {
  test('an effect is in force until its end, and keeps its id', () => {
    const effects = [{ id: 'pump', text: 'Target creature gets +3/+3 until end of turn.', targets: ['Hill Giant'] }];
    const game = play({ alice: { battlefield: ['Hill Giant'] }, effects });
    expect(game.events()).toEqual([]);
    expect(game.advance('end').pt('Hill Giant')).toBe('6/6');
    expect(game.state.effects.map(({ id }) => id)).toEqual(['pump']);
    expect(game.advance('upkeep').pt('Hill Giant')).toBe('3/3');
  });

  test('a creature taken by an effect in force goes back', () => {
    const game = play({
      alice: { battlefield: [{ card: 'Hill Giant', owner: 'bob' }] },
      effects: [{ text: 'Gain control of target creature until end of turn.', targets: ['Hill Giant'] }],
    });
    expect(game.advance('upkeep').battlefield('bob')).toEqual(['Hill Giant']);
  });

  test('restricted mana pays only for what it may (106.6)', () => {
    const manaDetails = [{ mana: '{G}', text: 'Spend this mana only to cast a creature spell.' }];
    const game = play({ alice: { mana: '{G}', manaDetails, hand: ['Fog', 'Llanowar Elves'] } });
    expect(game.player('alice').manaDetails).toEqual(manaDetails);
    expect(game.can('cast', 'Fog')).toBe(false);
    expect(game.can('cast', 'Llanowar Elves')).toBe(true);
  });

  test('21 damage from a named commander loses the game (704.6c)', () => {
    const game = play({
      format: 'commander',
      alice: { command: [{ card: 'Hill Giant', commander: true }] },
      bob: { commanderDamage: { 'Hill Giant': 21 } },
    });
    expect(game.answer.result).toEqual({ winners: ['alice'], losers: ['bob'] });
  });
});

describe('an impossible state is refused, with its place', () => {
  const giant = { battlefield: ['Hill Giant'] };
  const attack = (attackers) => ({ alice: giant, turn: { step: 'declareAttackers' }, combat: { attackers } });
  const at = '/state/players/0';

  test.each([
    ['an instant on the battlefield', { alice: { battlefield: ['Fog'] } }, `${at}/battlefield/0`],
    ['a tapped card in a hand', { alice: { hand: [{ card: 'Fog', tapped: true }] } }, `${at}/hand/0/tapped`],
    ["a card in another's hand", { alice: { hand: [{ card: 'Fog', owner: 'bob' }] } }, `${at}/hand/0/owner`],
    [
      'an attachment to nothing',
      { alice: { battlefield: [{ card: 'Pacifism', attachedTo: 'x' }] } },
      `${at}/battlefield/0/attachedTo`,
    ],
    [
      'an attachment to itself',
      { alice: { battlefield: [{ card: 'Pacifism', id: 'p', attachedTo: 'p' }] } },
      `${at}/battlefield/0/attachedTo`,
    ],
    [
      'a name that fits unlike objects',
      { alice: { battlefield: [{ card: 'Pacifism', attachedTo: 'Hill Giant' }, 'Hill Giant'] }, bob: giant },
      `${at}/battlefield/0/attachedTo`,
    ],
    ['cards of a player who has left', { alice: { ...giant, lost: true }, carol: {} }, `${at}/battlefield/0`],
    ['priority for one who has passed', { turn: { priority: 'bob', passed: ['bob'] } }, '/state/turn/passed'],
    ['two monarchs', { alice: { monarch: true }, bob: { monarch: true } }, '/state/players'],
    [
      'details of mana that is not in the pool',
      { alice: { manaDetails: [{ mana: '{G}' }] } },
      `${at}/manaDetails/0/mana`,
    ],
    ['a land on the stack', { stack: [{ card: 'Forest' }] }, '/state/stack/0'],
    ['too many targets', { stack: [{ card: 'Lava Axe', targets: ['alice', 'bob'] }] }, '/state/stack/0/targets'],
    ['an ability that is not there', { alice: giant, stack: [{ source: 'Hill Giant' }] }, '/state/stack/0/ability'],
    ['combat in a main phase', { ...attack([{ attacker: 'Hill Giant' }]), turn: {} }, '/state/combat'],
    [
      'an attack on oneself',
      attack([{ attacker: 'Hill Giant', defender: 'alice' }]),
      '/state/combat/attackers/0/defender',
    ],
    ['a one-shot effect in force', { effects: [{ text: 'You gain 3 life.' }] }, '/state/effects/0/text'],
    ['an invented internal', { internal: { clock: 1 } }, '/state/internal'],
  ])('%s', (_, setup, pointer) => {
    expect(play(setup).refusal()).toMatchObject({ code: 'invalid_state', status: 422, pointer });
  });
});
