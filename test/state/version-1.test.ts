import { expect, test } from 'vitest';
import { arbiter, Play, play } from '../support/play.js';
import { STORED_STATES, storedState } from '../support/stored-states.js';
import { gameAfter, SENTENCE_CASES } from './lasting-cases.js';
import { kindsMissingFrom } from './lasting-kinds.js';

/*
 * States as a release returned them, one for each kind of thing that lasts. Every later release must open them and
 * play on as the rules say. Never change or remove a released line of the file. To record a new case, add it below
 * or to lasting-cases.ts, and run this file and every-kind-items.test.ts with RECORD_STATES=1.
 */
const GIANT = 'Hill Giant';
const BEARS = 'Grizzly Bears';
const board = (hand = [], lands = []) =>
  play({
    alice: { battlefield: [GIANT, ...lands], hand, library: ['9 Forest'] },
    bob: { battlefield: [BEARS], library: ['9 Forest'] },
  });
const having = (card, lands) => board([card], [lands]);
const after = (text, ...targets) => board().effect(text, ...targets);
const burn = (game, target) => game.effect('This spell deals 3 damage to any target.', target);
const kill = (game, target) => game.effect('Destroy target creature.', target);

const CASES = {
  'a boost until end of turn': [
    () => having('Giant Growth', 'Forest').cast('Giant Growth', GIANT).resolve(),
    (game) => expect([game.pt(GIANT), game.advance('upkeep').pt(GIANT)]).toEqual(['6/6', '3/3']),
  ],
  'control and a granted keyword': [
    () => having('Act of Treason', '3 Mountain').cast('Act of Treason', BEARS).resolve(),
    (game) => {
      expect(game.attack(BEARS).advance('end').life('bob')).toBe(18);
      expect(game.advance('upkeep').battlefield('bob')).toEqual([BEARS]);
    },
  ],
  'types, colours, lost abilities and a base size, until your next turn': [
    () =>
      after(
        'Until your next turn, target creature loses all abilities and becomes a blue Frog with base power and toughness 1/1.',
        BEARS,
      ),
    (game) => {
      const frog = { colors: ['U'], subtypes: ['Frog'], power: 1 };
      expect(game.advance('upkeep').permanent(BEARS).current).toMatchObject(frog);
      expect(game.advance('upkeep').pt(BEARS)).toBe('2/2');
    },
  ],
  'a switch, after a boost': [
    () =>
      after('Target creature gets +2/+0 until end of turn.', GIANT).effect(
        "Switch target creature's power and toughness until end of turn.",
        GIANT,
      ),
    (game) => expect(game.pt(GIANT)).toBe('3/5'),
  ],
  'a granted triggered ability': [
    () => after('Until end of turn, target creature gains "When this creature dies, you gain 4 life."', GIANT),
    (game) => expect(kill(game, GIANT).resolve().life('alice')).toBe(24),
  ],
  // The stored state holds the description as an effect, which no answer does now.
  'what a face-down permanent is, as an effect': [
    () => after("Turn target creature face down. It's a 5/5 Cyberman artifact creature.", GIANT),
    (game) => {
      const [{ id }] = game.player('alice').battlefield;
      game.effect("Create a token that's a copy of target creature.", id);
      const both = game.player('alice').battlefield.map(({ current }) => [current.power, current.subtypes]);
      expect(both).toEqual(Array(2).fill([5, ['Cyberman']]));
    },
  ],
  'a copy effect': [
    () => after('Target creature becomes a copy of another target creature until end of turn.', GIANT, BEARS),
    (game) => expect([game.pt(GIANT), game.advance('upkeep').pt(GIANT)]).toEqual(['2/2', '3/3']),
  ],
  'a permanent that entered as a copy, of one that is gone': [
    () => {
      const game = having('Clone', '4 Island').cast('Clone').resolve().choose(true, GIANT);
      return kill(game, game.player('alice').battlefield[0].id);
    },
    (game) => expect(game.pt('Clone')).toBe('3/3'),
  ],
  'a prevention shield, partly used': [
    () => burn(having('Mending Hands', 'Plains').cast('Mending Hands', 'bob').resolve(), 'bob'),
    (game) => expect(burn(game, 'bob').life('bob')).toBe(18),
  ],
  'prevention for the turn': [
    () => having('Fog', 'Forest').cast('Fog').resolve(),
    (game) => expect(game.attack(GIANT).advance('end').life('bob')).toBe(20),
  ],
  'a regeneration shield': [
    () => after('Regenerate target creature.', GIANT),
    (game) => expect(kill(game, GIANT).tapped(GIANT)).toBe(true),
  ],
  'a replacement of a zone change': [
    () => after('If target creature would die this turn, exile it instead.', BEARS),
    (game) => expect(kill(game, BEARS).exile('bob')).toEqual([BEARS]),
  ],
  "a can't": [
    () => after("Your opponents can't gain life this turn."),
    (game) => expect(game.effect('Each player gains 2 life.').state.players.map(({ life }) => life)).toEqual([22, 20]),
  ],
  'a combat requirement': [
    () => after('Target creature attacks this turn if able.', GIANT),
    (game) => expect(game.advance('end').life('bob')).toBe(17),
  ],
  'an effect that waits for an untap step': [
    () => having('Frost Breath', '3 Island').cast('Frost Breath', BEARS).resolve(),
    (game) => {
      expect(game.advance('upkeep').tapped(BEARS)).toBe(true);
      expect(game.advance('upkeep', { player: 'bob' }).tapped(BEARS)).toBe(false);
    },
  ],
  "a player's keyword": [
    () => after('You gain hexproof until end of turn.'),
    (game) =>
      expect(game.effect('Target player loses 1 life.', 'alice', { player: 'bob' }).refusal().code).toBe(
        'illegal_action',
      ),
  ],
  'a change to a rule': [
    () => board(['2 Forest']).effect('You may play an additional land this turn.').playLand('Forest'),
    (game) => expect(game.playLand('Forest').hand('alice')).toEqual([]),
  ],
  'a cost reduction': [
    () => having('Divination', 'Island').effect('Spells you cast this turn cost {2} less to cast.'),
    (game) => expect(game.cast('Divination').resolve().hand('alice')).toEqual(['Forest', 'Forest']),
  ],
  'a permission to play a card from exile': [
    () => after('Exile the top card of your library. Until the end of your next turn, you may play that card.'),
    (game) =>
      expect(game.advance('main1', { player: 'alice' }).can('playLand', game.player('alice').exile[0].id)).toBe(true),
  ],
  'tokens with a delayed trigger': [
    () => having('Thatcher Revolt', '3 Mountain').cast('Thatcher Revolt').resolve(),
    (game) => {
      expect(game.permanents('Human').map(({ current }) => current.keywords)).toEqual([
        ['haste'],
        ['haste'],
        ['haste'],
      ]);
      expect(game.advance('end').resolve().permanents('Human')).toEqual([]);
    },
  ],
  'an exile until a permanent leaves': [
    () => having('Banishing Light', '3 Plains').cast('Banishing Light').resolve(),
    (game) => expect(game.effect('Destroy all enchantments.').battlefield('bob')).toEqual([BEARS]),
  ],
  'an emblem': [
    () => after('You get an emblem with "Creatures you control get +1/+1."'),
    (game) => expect(game.advance('upkeep').pt(GIANT)).toBe('4/4'),
  ],
  'an extra turn': [
    () => having('Time Warp', '5 Island').cast('Time Warp', 'alice').resolve(),
    (game) => expect([1, 2].map(() => game.advance('upkeep').state.turn.active)).toEqual(['alice', 'bob']),
  ],
  'a phased-out permanent': [
    () => after('Target creature phases out.', BEARS),
    (game) => {
      expect(game.effect('Destroy all creatures.').graveyard('bob')).toEqual([]);
      expect(game.advance('upkeep').permanent(BEARS).phasedOut).toBeUndefined();
    },
  ],
  'restricted mana': [
    () => board(['Fog', 'Llanowar Elves'], ['Ancient Ziggurat']).activate('Ancient Ziggurat').choose('G'),
    (game) => expect([game.can('cast', 'Fog'), game.can('cast', 'Llanowar Elves')]).toEqual([false, true]),
  ],
  'a spell with X, and an ability whose source is gone': [
    () =>
      kill(
        board(['Blaze'], ['3 Mountain', 'Prodigal Pyromancer'])
          .cast('Blaze', 'bob', { x: 2 })
          .activate('Prodigal Pyromancer', 'bob'),
        'Prodigal Pyromancer',
      ),
    (game) => expect(game.resolve().life('bob')).toBe(17),
  ],
  'a spell that will ask for a choice': [
    () =>
      play({ alice: { hand: ['Mind Rot'], battlefield: ['3 Swamp'] }, bob: { hand: ['Fog', 'Blaze', 'Clone'] } }).cast(
        'Mind Rot',
        'bob',
      ),
    (game) => expect(game.resolve().choose(['Fog', 'Clone']).hand('bob')).toEqual(['Blaze']),
  ],
  'stickers, also on a creature that has died and whose trigger waits': [
    () => {
      const stickers = [
        { power: 5, toughness: 1 },
        { ability: 'When this creature dies, you gain life equal to its power.' },
      ];
      return kill(play({ alice: { battlefield: [{ card: GIANT, stickers }] } }), GIANT);
    },
    (game) => {
      expect(game.resolve().life('alice')).toBe(25);
      expect(game.effect('Return target creature card from your graveyard to the battlefield.', GIANT).pt(GIANT)).toBe(
        '5/1',
      );
    },
  ],
  'a loyalty ability that has been used': [
    () => board([], ['Jace Beleren']).activate('Jace Beleren', { ability: 1 }).resolve(),
    (game) => expect(game.activate('Jace Beleren', { ability: 1 }).refusal().rule).toBe('606.3'),
  ],
  "a blocked attacker, and the turn's history": [
    () => kill(board().attack(GIANT).block([BEARS, GIANT]), BEARS),
    (game) => {
      expect(game.advance('end').life('bob')).toBe(20);
      expect(game.effect('You gain 1 life for each creature that died this turn.').life('alice')).toBe(21);
    },
  ],
};

for (const [name, [sentences, check, choices]] of Object.entries(SENTENCE_CASES))
  CASES[name] = [() => gameAfter(sentences, choices), check];

test.each(Object.entries(CASES))('a version 1 state opens: %s', (name, [record, check]) => {
  const game = new Play(arbiter, storedState(name, record), {});
  expect(game.answer.warnings).toEqual([]);
  check(game);
});

test('every stored state has a case', () => {
  expect([...STORED_STATES.keys()].sort()).toEqual(Object.keys(CASES).sort());
});

test('every kind of lasting effect in the model is in a stored state', { timeout: 60_000 }, () => {
  expect(kindsMissingFrom([...STORED_STATES.values()])).toEqual([]);
});
