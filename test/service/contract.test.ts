import { describe, expect, test } from 'vitest';
import { card, creature } from '../support/made-up.js';
import { arbiter, play, stateOf } from '../support/play.js';
import { refusal } from '../support/refusal.js';

// Promises of the HTTP contract that belong to no one part of the rules.

const resolve = (setup, rest = {}) =>
  arbiter.resolve(arbiter.parse(JSON.parse(JSON.stringify({ state: stateOf(setup), ...rest }))));
const warned = (game) => game.answer.warnings.map(({ code }) => code);
const BOLT = { hand: ['Lightning Bolt'], battlefield: ['Mountain'] };
const BEARS = 'Grizzly Bears';

test('an error points at `action` if that is what was sent', () => {
  const action = { type: 'cast', card: 'Lightning Bolt', targets: ['nobody'] };
  expect(refusal(() => resolve({ alice: BOLT }, { action })).pointer).toBe('/action/targets');
  expect(refusal(() => resolve({ alice: BOLT }, { actions: [action] })).pointer).toBe('/actions/0/targets');
});

test('a finished game comes back as it was', () => {
  const { state } = resolve({ bob: { life: 0 } });
  expect(arbiter.resolve(arbiter.parse(JSON.parse(JSON.stringify({ state })))).state.turn).toEqual(state.turn);
});

test('state-based actions and the end of the game have causes', () => {
  const bob = { life: 2, battlefield: [{ token: '2/2 green Bear' }] };
  const { events } = play({ bob, carol: {} }).effect('Deal 2 damage to each creature and each player.').answer;
  const causeOf = (type) => events[events.find((event) => event.type === type).cause - 1].type;
  expect(['destroyed', 'gameLost', 'playerLeft'].map(causeOf)).toEqual(['damageDealt', 'lifeLost', 'gameLost']);
  expect(events.filter(({ cause }) => !cause).map(({ type }) => type)).toEqual(['effect']);
});

describe('references', () => {
  test.each(['-1', -1, '−1:', '[-1]'])('the ability %s is not "-10"', (ability) => {
    const game = play({ alice: { battlefield: [{ card: 'Jace Beleren', counters: { loyalty: 12 } }] } });
    expect(game.activate('Jace Beleren', 'bob', { ability }).counters('Jace Beleren')).toEqual({ loyalty: 11 });
  });

  test.each(['T:', '{T}: Prodigal Pyromancer deals', '{T}: This creature deals'])('the ability "%s"', (ability) => {
    const alice = { battlefield: ['Prodigal Pyromancer'] };
    expect(play({ alice }).activate('Prodigal Pyromancer', 'bob', { ability }).resolve().life('bob')).toBe(19);
    const stack = [{ source: 'Prodigal Pyromancer', ability, targets: ['bob'] }];
    expect(play({ alice, stack }).resolve().life('bob')).toBe(19);
  });

  test('a name means the card that can be cast, whoever has it', () => {
    const game = play({ alice: { hand: ['Lightning Bolt'] }, bob: BOLT }).cast('Lightning Bolt', 'alice');
    expect([game.state.stack[0].controller, warned(game)]).toEqual(['bob', ['illegal_namesake']]);
  });

  test('a count stands for a repeated name in `pay` and among attackers', () => {
    const game = play({ alice: { hand: [BEARS], battlefield: ['Mountain', '2 Forest', '2 Hill Giant'] } });
    expect(game.cast(BEARS, { pay: ['2 Forest'] }).tapped('Mountain')).toBe(false);
    expect(game.attack('2x hill giant').state.combat.attackers).toHaveLength(2);
  });

  test('unlike namesakes are asked about only if some stay home', () => {
    const game = play({ alice: { battlefield: [BEARS, { card: BEARS, counters: { '+1/+1': 1 } }] } });
    expect(game.fork().attack(BEARS).decision().kind).toBe('attacker');
    expect(game.attack(BEARS, BEARS).state.combat.attackers).toHaveLength(2);
  });

  test.each([
    ['one attacker is blocked twice', 1, 2, '', [2], []],
    ['each of two gets a blocker', 2, 2, '', [1, 1], []],
    ['a third blocker starts over, and warns', 2, 3, '', [2, 1], ['same_attacker_blocked']],
    ['with menace both block the first', 2, 2, 'Menace', [2, 0], ['same_attacker_blocked']],
  ])("an attacker's name that is repeated in blocks: %s", (_, attackers, blockers, text, blocks, warnings) => {
    const cards = [{ name: 'Raider', type_line: 'Creature', power: '2', toughness: '2', oracle_text: text }];
    const game = play({
      cards,
      alice: { battlefield: [`${attackers} Raider`] },
      bob: { battlefield: ['3 Hill Giant'] },
    })
      .attack(...Array(attackers).fill('Raider'))
      .block(...Array(blockers).fill(['Hill Giant', 'Raider']));
    expect(game.state.combat.attackers.map(({ blockedBy = [] }) => blockedBy.length)).toEqual(blocks);
    expect(warned(game)).toEqual(warnings);
  });

  test('a face that the card does not have is refused', () => {
    expect(play({ alice: BOLT }).cast('Lightning Bolt', 'bob', { face: 'Ice' }).refusal().pointer).toBe(
      '/actions/0/face',
    );
  });
});

describe('actions', () => {
  test('`using` may name an optional cost, which is then paid', () => {
    const cards = [card('Balm', 'Instant', 'Kicker {R}\nYou gain 1 life. If this spell was kicked, draw a card.')];
    const casting = (mana) => play({ cards, alice: { hand: ['Balm'], mana } }).cast('Balm', { using: 'kicker' });
    expect(casting('{R}').resolve().hand('alice')).toEqual(['unknown']);
    expect(casting('').refusal().code).toBe('illegal_action');
  });

  test('a special action is spelt freely, and a wrong one gets those on offer', () => {
    const game = play({
      cards: [creature('Mole', '4/4', 'Morph {0}')],
      alice: { battlefield: [{ card: 'Mole', faceDown: true }] },
    });
    expect(game.special('unmorph', 'Mole').refusal().suggestions).toEqual(['turnFaceUp']);
    expect(game.special('Turn face up', 'Mole').pt('Mole')).toBe('4/4');
  });

  test('`start` begins with its player, and with commanders in the command zone (103.2c)', () => {
    const alice = { library: ['20 Forest', { card: BEARS, commander: true }] };
    const game = play({ format: 'commander', alice }, { seed: '1', decisions: 'default' }).act({
      type: 'start',
      player: 'bob',
    });
    expect([game.state.turn.active, game.zone('alice', 'command')]).toEqual(['bob', [BEARS]]);
  });

  test('a misspelt creature type gets suggestions', () => {
    const problem = play()
      .effect('Choose a creature type. Destroy all creatures of that type.')
      .choose('Gobln')
      .refusal();
    expect(problem.suggestions[0]).toBe('Goblin');
  });
});

describe('hidden and unknown cards', () => {
  test('a view does not name a card that is foretold', () => {
    const cards = [card('Omen', 'Instant', 'You gain 2 life.\nForetell {0}')];
    const game = play({ cards, alice: { hand: ['Omen'], battlefield: ['2 Island'] } }, { viewer: 'bob' });
    expect(JSON.stringify(game.special('foretell', 'Omen').answer.view)).not.toContain('Omen');
  });

  test('a view has no id of a commander in a hand', () => {
    const alice = { hand: [{ card: BEARS, id: 'secret', commander: true }] };
    const { view } = play(
      { format: 'commander', alice, bob: { commanderDamage: { secret: 4 } } },
      { viewer: 'bob' },
    ).answer;
    expect(view.state.players[1].commanderDamage).toEqual({ "alice's Grizzly Bears": 4 });
  });

  test.each([
    'You gain 1 life for each card type among cards in your graveyard.',
    'Reveal the top card of your library. You gain life equal to its mana value.',
  ])('reading an unknown card warns: %s', (text) => {
    expect(warned(play({ alice: { graveyard: 2 } }).effect(text))).toEqual(['unknown_card_examined']);
  });

  test('an unknown card that is manifested is a creature (708.2a)', () => {
    const game = play().effect('Manifest the top card of your library.').effect('Destroy all creatures.');
    expect([game.graveyard('alice'), warned(game)]).toEqual([['unknown'], []]);
  });

  test('a card that is put on top after a shuffle does not lie by chance', () => {
    const tutor = 'Search your library for a card, then shuffle and put that card on top.';
    const after = (draw) =>
      play({ alice: { library: ['Forest', BEARS, 'Island'] } })
        .effect(`${tutor} ${draw}`)
        .choose(BEARS);
    expect(warned(after('Draw a card.'))).toEqual([]);
    expect(warned(after('Draw two cards.'))).toEqual(['shuffle_order']);
  });
});

describe('text that is not supported', () => {
  const ODD = 'Juggle three cards.';
  const ignoring = (setup) => play(setup, { unsupported: 'ignore' });
  const leftOut = (game) => game.answer.warnings.map(({ line }) => line);

  test('is left out of an effect, by the line', () => {
    const game = ignoring({}).effect(`You gain 2 life.\n${ODD}`);
    expect([game.life('alice'), leftOut(game)]).toEqual([22, [ODD]]);
    expect(leftOut(game.effect(ODD, 'bob'))).toEqual([ODD]);
    expect(leftOut(ignoring({ effects: [{ text: ODD }] }))).toEqual([ODD]);
    expect(play({}).effect(ODD).refusal().code).toBe('unsupported_card');
  });

  test('is left out of a token and an emblem, by the ability', () => {
    const token = `2/2 blue Bird creature token with flying, juggling, and "{T}: ${ODD}"`;
    const game = ignoring({
      alice: { battlefield: [{ token }], command: [{ emblem: `${ODD}\nCreatures you control get +1/+1.` }] },
    });
    expect(leftOut(game)).toEqual(['juggling', `"{T}: ${ODD}"`, ODD]);
    expect([game.pass().pt('Bird'), game.keywords('Bird')]).toEqual(['3/3', ['flying']]);
    expect(play({ alice: { battlefield: [{ token }] } }).refusal().code).toBe('unsupported_card');
  });

  test('keeps an action off the list unless it is ignored', () => {
    const cards = [{ name: 'Trick', mana_cost: '{0}', type_line: 'Instant', oracle_text: `You gain 1 life.\n${ODD}` }];
    const state = { cards, players: [{ id: 'alice', hand: ['Trick'] }, { id: 'bob' }] };
    const listed = (options) => arbiter.legalActions(arbiter.parseActions({ state, options }));
    expect(listed({}).actions.map(({ label }) => label)).toEqual(['Pass priority']);
    expect(listed({}).warnings).toContainEqual(
      expect.objectContaining({ code: 'action_not_listed', card: 'Trick', line: ODD }),
    );
    const options = { unsupported: 'ignore' };
    const [{ action }] = listed(options).actions;
    expect(arbiter.resolve(arbiter.parse({ state, action, options })).state.players[0].life).toBe(21);
  });
});
