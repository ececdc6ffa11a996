import { expect, test } from 'vitest';
import { creature } from '../../support/made-up.js';
import { play } from '../../support/play.js';

const board = (text: string, own: string[] = [], others: object = {}) =>
  play({
    cards: [creature('Hero', '3/3', text)],
    alice: { battlefield: ['Hero', ...own] },
    bob: { battlefield: ['2 Grizzly Bears'] },
    ...others,
  });

test.each([
  ['Exalted', '4/4'],
  ['Melee', '4/4'],
  ['Dethrone', '4/4'],
  ['Training', '3/3'],
])('attacking alone, a 3/3 with %s is %s', (text, size) => {
  expect(board(text).attack('Hero').resolve().pt('Hero')).toBe(size);
});

test.each([
  ['Exalted', '2/2'],
  ['Battle cry', '3/2'],
  ['Mentor', '3/3'],
])('attacking beside a 3/3 with %s, a 2/2 is %s', (text, size) => {
  const game = board(text, ['Grizzly Bears'], { bob: {} }).attack('Hero', 'Grizzly Bears').resolve();
  expect(game.pt('Grizzly Bears')).toBe(size);
});

const doubleBlocked = (text: string) =>
  board(text).attack('Hero').block(['Grizzly Bears', 'Hero'], ['Grizzly Bears', 'Hero']);

test.each([
  ['Bushido 2', '5/5'],
  ['Rampage 3', '6/6'],
])('blocked by two, a 3/3 with %s is %s', (text, size) => {
  expect(doubleBlocked(text).resolve().pt('Hero')).toBe(size);
});

test('afflict triggers once, however many block (702.130a)', () => {
  expect(doubleBlocked('Afflict 2').resolve().life('bob')).toBe(18);
});

test('flanking weakens each blocker (702.25a)', () => {
  const blockers = doubleBlocked('Flanking').resolve().permanents('Grizzly Bears');
  expect(blockers.map(({ current }) => current.toughness)).toEqual([1, 1]);
});

test('annihilator has the defending player sacrifice (702.86a)', () => {
  expect(board('Annihilator 1').attack('Hero').resolve().graveyard('bob')).toEqual(['Grizzly Bears']);
});

test('renown works once (702.112a)', () => {
  const game = board('Renown 2, double strike').attack('Hero').advance('main2');
  expect([game.counters('Hero'), game.life('bob')]).toEqual([{ '+1/+1': 2 }, 12]);
});

test("myriad's copies attack the other opponents, and are exiled at end of combat (702.116a)", () => {
  const game = board('Myriad', [], { carol: {} }).attack({ attacker: 'Hero', defender: 'bob' });
  game.resolve().choose(true).advance('main2');
  expect([game.life('bob'), game.life('carol'), game.battlefield('alice')]).toEqual([17, 17, ['Hero']]);
});

test('enlist adds the power of a creature that stays home (702.154a)', () => {
  const game = board('Enlist', ['Hill Giant']).attack('Hero').choose(true).resolve();
  expect([game.pt('Hero'), game.tapped('Hill Giant')]).toEqual(['6/3', true]);
});

test('an exerted creature triggers its linked ability, and misses one untap step (701.43)', () => {
  const game = board('You may exert this creature as it attacks. When you do, it gets +1/+1 until end of turn.');
  expect(game.attack('Hero').choose(true).resolve().pt('Hero')).toBe('4/4');
  expect(game.advance('upkeep', { turn: 4 }).tapped('Hero')).toBe(true);
  expect(game.advance('upkeep', { turn: 6 }).tapped('Hero')).toBe(false);
});

test('a goaded creature attacks another player if it can (701.15b)', () => {
  const game = board('', [], { carol: {} }).effect('Goad target creature.', 'Hero', { player: 'bob' });
  expect(game.attack({ attacker: 'Hero', defender: 'bob' }).refusal().rule).toBe('508.1d');
  expect(game.advance('main2').life('carol')).toBe(17);
});

test('each exalted counter is an instance of exalted (122.1b)', () => {
  const game = play({ alice: { battlefield: [{ card: 'Hill Giant', counters: { exalted: 2 } }] } });
  expect(game.attack('Hill Giant').resolve().pt('Hill Giant')).toBe('5/5');
});

test('a creature that has died is still known to have been blocked by its blockers (608.2h)', () => {
  const game = doubleBlocked('When this creature dies, destroy all creatures blocking it.');
  expect(game.effect('Destroy target creature.', 'Hero').resolve().battlefield('bob')).toEqual([]);
});

test("a band is blocked as one, and its controller assigns the blocker's damage (702.22h, 702.22k)", () => {
  const game = board('Banding', ['Llanowar Elves']).attack('Hero', 'Llanowar Elves').choose(['Llanowar Elves']);
  game.block(['Grizzly Bears', 'Llanowar Elves']).advance('combatDamage');
  expect(game.decision().player).toBe('alice');
  expect([game.choose({ Hero: 2 }).graveyard('alice'), game.life('bob')]).toEqual([[], 20]);
});

test('total power is counted as the creatures attacked', () => {
  const text =
    'Whenever this creature attacks, if you attacked with creatures with total power 6 or greater this combat, you gain 1 life.';
  const game = board(text, ['Hill Giant']);
  expect(game.fork().attack('Hero').resolve().life('alice')).toBe(20);
  expect(game.attack('Hero', 'Hill Giant').effect('Destroy target Giant.').resolve().life('alice')).toBe(21);
});

test('"that many" after an attack is the number of attackers, whatever their power', () => {
  const game = board('Whenever one or more creatures you control attack, draw that many cards.', ['Hill Giant']);
  expect(game.attack('Hero', 'Hill Giant').resolve().hand('alice')).toHaveLength(2);
});
