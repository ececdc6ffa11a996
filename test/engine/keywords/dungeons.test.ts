import { describe, expect, test } from 'vitest';
import { usualDungeons } from '../../../src/catalog/dungeons.js';
import { compileCard, supportOf } from '../../../src/oracle/index.js';
import { card, creature, enchantment } from '../../support/made-up.js';
import { play } from '../../support/play.js';

const VENTURE = 'Venture into the dungeon.';
const inRoom = (dungeon, room) => ({ command: [{ card: dungeon, room }] });
const roomOf = (game, player) => game.player(player).command.map(({ card, room }) => `${card}: ${room}`);

describe('dungeons (309, 701.49)', () => {
  test('every room of the usual dungeons compiles', () => {
    const lines = usualDungeons().flatMap((dungeon) => supportOf(compileCard(dungeon)));
    expect(lines).toHaveLength(30);
    expect(lines.filter(({ supported }) => !supported)).toEqual([]);
  });

  test('a player in no dungeon may enter any but Undercity, and its first room triggers', () => {
    const game = play().effect(VENTURE);
    expect(game.decision().options.map(({ name }) => name)).toEqual([
      'Lost Mine of Phandelver',
      'Dungeon of the Mad Mage',
      'Tomb of Annihilation',
    ]);
    game.choose('Tomb of Annihilation').resolve();
    expect([game.life('alice'), game.life('bob')]).toEqual([19, 19]);
    expect(roomOf(game, 'alice')).toEqual(['Tomb of Annihilation: Trapped Entry']);
  });

  test('a built-in dungeon whose text is unchecked gets a warning, unless the state gives the card', () => {
    const codes = (game) => game.answer.warnings.map(({ code, card }) => `${code}: ${card}`);
    const game = play().effect(VENTURE).choose('Tomb of Annihilation');
    expect(codes(game)).toEqual(['unchecked_card: Tomb of Annihilation']);
    expect(codes(game.resolve())).toEqual(['unchecked_card: Tomb of Annihilation']);
    const cards = [{ name: 'Tomb of Annihilation', type_line: 'Dungeon', oracle_text: 'Door — You gain 1 life.' }];
    expect(codes(play({ cards }).effect(VENTURE).choose('Tomb of Annihilation'))).toEqual([]);
    expect(codes(play().effect('Venture into Undercity.'))).toEqual([]);
  });

  test('the player chooses which arrow to follow', () => {
    const game = play({ alice: inRoom('Lost Mine of Phandelver', 'Cave Entrance') }).effect(VENTURE);
    expect(game.choose('Mine Tunnels').resolve().permanents('Treasure')).toHaveLength(1);
  });

  test('a dungeon is completed only once its last ability has left the stack (704.5t)', () => {
    const game = play({
      cards: [creature('Delver', '1/1', "As long as you've completed a dungeon, this creature gets +3/+0.")],
      alice: { battlefield: ['Delver'], ...inRoom('Lost Mine of Phandelver', 'Dark Pool') },
    }).effect(VENTURE);
    expect(game.pt('Delver')).toBe('1/1');
    expect([game.resolve().pt('Delver'), roomOf(game, 'alice')]).toEqual(['4/1', []]);
    expect(game.player('alice').completedDungeons).toEqual(['Lost Mine of Phandelver']);
  });

  test('venturing from the last room completes the dungeon and starts another (701.49c)', () => {
    const game = play({
      cards: [enchantment('Prize', 'Whenever you complete a dungeon, you gain 5 life.')],
      alice: { battlefield: ['Prize'], ...inRoom('Lost Mine of Phandelver', 'Dark Pool') },
    });
    game.effect(VENTURE).effect(VENTURE).choose('Dungeon of the Mad Mage', ['Prize', 'Dungeon of the Mad Mage']);
    expect([game.resolve().life('alice'), game.hand('alice').length]).toEqual([26, 1]);
  });

  test('cards exiled in Runestone Caverns can be played later', () => {
    const game = play({ alice: { library: ['Forest', 'Island'], ...inRoom('Dungeon of the Mad Mage', 'Lost Level') } });
    game.effect(VENTURE).choose('Runestone Caverns').resolve();
    expect(game.playLand('Island').battlefield('alice')).toEqual(['Island']);
  });

  test('room abilities can trigger twice, and a player can be held to one venture a turn', () => {
    const game = play({
      cards: [
        enchantment('Map', 'Room abilities of dungeons you own trigger an additional time.'),
        enchantment('Sentry', "Each opponent can't venture into the dungeon more than once each turn."),
      ],
      alice: { battlefield: ['Map'] },
      bob: { battlefield: ['Sentry'] },
    });
    game.effect(VENTURE).choose('Dungeon of the Mad Mage').resolve().effect(VENTURE);
    expect([game.life('alice'), roomOf(game, 'alice')]).toEqual([22, ['Dungeon of the Mad Mage: Yawning Portal']]);
  });

  test("a state's own dungeon can be entered", () => {
    const cellar = {
      name: 'Cellar',
      type_line: 'Dungeon',
      oracle_text: 'Stairs — You gain 2 life. (Leads to: Vault)\nVault — Draw a card.',
    };
    expect(
      play({ cards: [cellar] })
        .effect(VENTURE)
        .choose('Cellar')
        .resolve()
        .life('alice'),
    ).toBe(22);
  });

  test.each([
    [inRoom('Undercity', 'Kitchen'), '309.4'],
    [{ hand: ['Undercity'] }, '309.2c'],
    [{ command: ['Undercity', 'Tomb of Annihilation'] }, '309.3'],
    [{ completedDungeons: ['Forest'] }, '309.7'],
  ])('an impossible state is refused: %j', (alice, rule) => {
    expect(play({ alice }).refusal()).toMatchObject({ code: 'invalid_state', rule });
  });
});

describe('the initiative (726)', () => {
  test('taking it ventures into Undercity, and so does each of its holder’s upkeeps', () => {
    const game = play({ alice: { library: ['Forest', '5 Hill Giant'], battlefield: ['Grizzly Bears'] } });
    game.effect('You take the initiative.').resolve().choose('Forest');
    expect([game.hand('alice'), game.player('alice').initiative]).toEqual([['Forest'], true]);
    game.advance('draw', { turn: 4 }).choose('Forge');
    expect(game.pt('Grizzly Bears')).toBe('4/4');
  });

  test('two creatures that hit its holder take it once, and their controller goes on in the same dungeon', () => {
    const game = play({
      alice: { battlefield: ['Grizzly Bears', 'Hill Giant'], ...inRoom('Lost Mine of Phandelver', 'Cave Entrance') },
      bob: { initiative: true },
    });
    game.attack('Grizzly Bears', 'Hill Giant').advance('main2').choose('Goblin Lair');
    expect([game.player('alice').initiative, game.player('bob').initiative]).toEqual([true, undefined]);
    expect(roomOf(game, 'alice')).toEqual(['Lost Mine of Phandelver: Goblin Lair']);
  });

  test('the active player takes it from a player who leaves (726.4)', () => {
    expect(
      play({ carol: { initiative: true } })
        .concede('carol')
        .player('alice').initiative,
    ).toBe(true);
  });
});

describe('companion (702.139)', () => {
  const cards = [
    card('Friend', 'Enchantment', 'Companion — Each nonland card in your starting deck has a different name.'),
  ];
  const alice = { companion: 'Friend', battlefield: ['6 Forest'] };

  test('it is put into the hand for {3}, once', () => {
    const game = play({ cards, alice });
    expect(game.legalActions().map(({ label }) => label)).toContain('companion: Friend');
    expect(game.special('companion', 'Friend').hand('alice')).toEqual(['Friend']);
    expect(game.permanents('Forest').filter(({ tapped }) => tapped)).toHaveLength(3);
    expect(game.special('companion', 'Friend').refusal().rule).toBe('116.2g');
  });

  test('only when a sorcery could be cast', () => {
    expect(
      play({ cards, alice, turn: { step: 'end' } })
        .special('companion', 'Friend')
        .refusal().rule,
    ).toBe('116.2g');
  });

  test('an opponent sees it, because it was revealed (103.2b)', () => {
    const { view } = play({ cards, alice }, { viewer: 'bob' }).answer;
    expect([view.state.players[0].companion, view.state.cards[0].name]).toEqual(['Friend', 'Friend']);
  });
});
