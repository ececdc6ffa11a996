import { expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

test.each([
  [{ life: 0 }, '704.5a'],
  [{ counters: { poison: 10 } }, '704.5c'],
])('a player with %o loses (%s)', (bob, rule) => {
  const game = play({ bob });
  expect([game.answer.result.winners, game.events('gameLost')[0].rule]).toEqual([['alice'], rule]);
});

test('drawing from an empty library loses (704.5b)', () => {
  expect(play({ bob: { library: [] } }).advance('draw').answer.result.losers).toEqual(['bob']);
});

test('if all lose at once, the game is a draw (104.4a)', () => {
  expect(play({ alice: { life: 0 }, bob: { life: 0 } }).answer.result.winners).toEqual([]);
});

test("a player who can't lose plays on, but may concede (104.3a)", () => {
  const cards = [enchantment('Halo', "You can't lose the game and your opponents can't win the game.")];
  const game = play({ cards, alice: { life: -3, battlefield: ['Halo'] } });
  expect(game.advance('end').answer.status).toBe('resolved');
  expect(game.concede('alice').answer.result.winners).toEqual(['bob']);
});

test('indestructible survives lethal damage, but not toughness 0 (704.5f-g)', () => {
  const game = play({
    cards: [creature('Idol', '2/2', 'Indestructible')],
    alice: { battlefield: [{ card: 'Idol', damage: 5 }] },
  });
  expect(game.battlefield('alice')).toEqual(['Idol']);
  expect(game.effect('All creatures get -2/-2 until end of turn.').graveyard('alice')).toEqual(['Idol']);
});

test('the legend rule keeps the one that its controller picks (704.5j)', () => {
  const game = play({
    cards: [creature('Hero', '2/2', '', { type_line: 'Legendary Creature' })],
    alice: {
      battlefield: [
        { card: 'Hero', id: 'old', tapped: true },
        { card: 'Hero', id: 'new' },
      ],
    },
    bob: { battlefield: ['Hero'] },
  }).choose('new');
  expect([game.player('alice').graveyard[0].id, game.battlefield('bob')]).toEqual(['old', ['Hero']]);
});

test('when its creature dies, an Aura follows, an Equipment stays and a token ceases to exist (704.5d, m, n)', () => {
  const game = play({
    cards: [card('Charm', 'Enchantment — Aura', 'Enchant creature'), card('Club', 'Artifact — Equipment', '')],
    alice: {
      battlefield: [
        { token: '1/1 white Soldier creature token', id: 'host', damage: 1 },
        { card: 'Charm', attachedTo: 'host' },
        { card: 'Club', attachedTo: 'host' },
      ],
    },
  });
  expect([game.graveyard('alice'), game.permanent('Club').attachedTo]).toEqual([['Charm'], undefined]);
});

test('+1/+1 and -1/-1 counters cancel (704.5q)', () => {
  const game = play({ alice: { battlefield: [{ card: 'Hill Giant', counters: { '+1/+1': 3, '-1/-1': 1 } }] } });
  expect(game.counters('Hill Giant')).toEqual({ '+1/+1': 2 });
});
