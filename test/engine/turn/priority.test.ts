import { expect, test } from 'vitest';
import { card, enchantment } from '../../support/made-up.js';
import { play } from '../../support/play.js';

const armed = { battlefield: ['Mountain'], hand: ['Lightning Bolt'] };

test('a spell resolves when all have passed in succession, and the active player gets priority (117.4, 117.3b)', () => {
  const game = play({ bob: armed }).cast('Lightning Bolt', 'alice').pass();
  expect(game.state.turn).toMatchObject({ priority: 'alice', passed: ['bob'] });
  expect(game.pass().life('alice')).toBe(17);
  expect(game.state.turn).toMatchObject({ priority: 'alice', step: 'main1' });
});

test('in a strict game, only the player with priority acts (117.1)', () => {
  const game = play({ bob: armed }, { priority: 'strict' });
  expect(game.cast('Lightning Bolt', 'alice').refusal().rule).toBe('117.1');
  expect(game.pass().cast('Lightning Bolt', 'alice').state.stack).toHaveLength(1);
});

test('mana is lost as the step ends (500.5)', () => {
  const game = play({ alice: armed }).activate('Mountain');
  expect(game.advance('beginCombat').mana('alice')).toBe('');
});

test('with no attackers, advancing to blockers stops at the end of combat and warns (508.8)', () => {
  const { state, warnings } = play().advance('declareBlockers').answer;
  expect([state.turn.step, warnings[0].code]).toEqual(['endCombat', 'step_skipped']);
});

test('a step that is past cannot be advanced to', () => {
  expect(play().advance('upkeep', { turn: 2 }).refusal().code).toBe('illegal_action');
});

test.each([
  [{}, 0],
  [{ carol: {} }, 1],
])('in the first turn of a game with %o as well, the first player draws %i (103.8)', (others, drawn) => {
  const game = play({ turn: { number: 1, step: 'untap' }, ...others }).advance('main1');
  expect(game.hand('alice')).toHaveLength(drawn);
});

test('cleanup discards to seven and removes damage, and nobody gets priority (514)', () => {
  const game = play({ alice: { hand: ['9 Forest'], battlefield: [{ card: 'Hill Giant', damage: 2 }] } });
  game.advance('cleanup');
  expect([game.hand('alice').length, game.permanent('Hill Giant').damage ?? 0]).toEqual([7, 0]);
  expect(game.state.turn.priority).toBeNull();
});

test('a trigger in the cleanup step gives priority, and another cleanup step follows (514.3a)', () => {
  const cards = [enchantment('Cycle', 'Whenever you discard a card, you gain 1 life.')];
  const game = play({ cards, alice: { hand: ['8 Forest'], battlefield: ['Cycle'] } }).advance('cleanup');
  expect(game.state.turn.priority).toBe('alice');
  game.advance('upkeep');
  expect(game.events('stepBegan').filter(({ step }) => step === 'cleanup')).toHaveLength(2);
});

test('a game starts with shuffled hands of seven, and a mulligan puts a card on the bottom (103.5)', () => {
  const game = play({ alice: { library: ['20 Forest'] }, bob: { library: ['20 Island'] } }, { seed: 1 });
  game.act({ type: 'start' }).choose(true, false, false);
  expect([game.hand('alice').length, game.library('alice').length, game.hand('bob').length]).toEqual([6, 14, 7]);
  expect(game.state.turn).toMatchObject({ number: 1, step: 'upkeep', priority: 'alice' });
});

test('a loop of mandatory actions is a draw (104.4b)', () => {
  const text = 'Whenever this artifact becomes tapped, untap it.\nWhenever this artifact becomes untapped, tap it.';
  const game = play({ cards: [card('Pendulum', 'Artifact', text)], alice: { battlefield: ['Pendulum'] } });
  game.effect('Tap target artifact.', 'Pendulum').resolve();
  expect(game.answer.result).toEqual({ winners: [], losers: [] });
  expect(game.events('gameOver')[0].rule).toBe('104.4b');
});

test('a loop that never repeats a position proves nothing, and meets the limit', () => {
  const cards = [enchantment('Spring', 'Whenever you gain life, you gain 1 life.')];
  const game = play({ cards, alice: { battlefield: ['Spring'] } });
  expect(game.effect('You gain 1 life.').resolve().refusal().code).toBe('limit_exceeded');
});
