import { expect, test } from 'vitest';
import { card } from '../../support/made-up.js';
import { play } from '../../support/play.js';

const holding = (keyword, alice = {}) =>
  play({ cards: [card('Lesson', 'Sorcery', `You gain 2 life.\n${keyword}`)], alice: { hand: ['2 Lesson'], ...alice } });

test('demonstrate gives an opponent a copy only if its controller takes one (702.144a)', () => {
  const lives = (copies) =>
    holding('Demonstrate')
      .cast('Lesson')
      .resolve()
      .choose(copies)
      .state.players.map(({ life }) => life);
  expect([lives(true), lives(false)]).toEqual([
    [24, 22],
    [22, 20],
  ]);
});

test('gravestorm counts permanents that went to a graveyard, and no other cards (702.69a)', () => {
  const game = holding('Gravestorm', { battlefield: ['2 Forest'] }).effect('Destroy all lands. Mill a card.');
  expect(game.cast('Lesson').resolve().life('alice')).toBe(26);
});

test('an epic spell is copied once each upkeep, and its controller casts nothing more (702.50)', () => {
  const game = holding('Epic').cast('Lesson').resolve();
  expect(game.can('cast', 'Lesson')).toBe(false);
  expect(game.advance('main1', { turn: 4 }).life('alice')).toBe(24);
  expect(game.advance('main1', { turn: 6 }).life('alice')).toBe(26);
});

test('paradigm offers one copy each turn, however many of that name have resolved (702.192a)', () => {
  const game = holding('Paradigm').cast('Lesson').resolve().cast('Lesson').resolve();
  expect(game.exile('alice')).toEqual(['Lesson', 'Lesson']);
  expect(game.advance('end', { turn: 4 }).choose(true).life('alice')).toBe(26);
  expect(game.advance('end', { turn: 6 }).choose(true).life('alice')).toBe(28);
  expect(game.exile('alice')).toEqual(['Lesson', 'Lesson']);
});
