import { expect, test } from 'vitest';
import { card, enchantment } from '../../support/made-up.js';
import { play } from '../../support/play.js';

const nextTurns = (game, count: number) =>
  Array.from({ length: count }, () => game.advance('upkeep').state.turn.active);

test('the extra turn that was made last is taken first, and then the order resumes (500.7)', () => {
  const game = play({ carol: {} }).effect('Take an extra turn after this one.');
  game.effect('Target player takes an extra turn after this one.', 'carol');
  expect(nextTurns(game, 3)).toEqual(['carol', 'alice', 'bob']);
});

test('each effect skips one turn (614.10a)', () => {
  const game = play().effect('Target player skips their next two turns.', 'bob');
  expect(nextTurns(game, 3)).toEqual(['alice', 'alice', 'bob']);
});

test('a skipped step has no turn-based action (500.11)', () => {
  const game = play({ cards: [enchantment('Fast', 'Skip your draw step.')], bob: { battlefield: ['Fast'] } });
  expect(game.advance('main1').hand('bob')).toEqual([]);
});

test('a skipped combat phase takes no attack', () => {
  const game = play({ alice: { battlefield: ['Hill Giant'] } }).effect('You skip your next combat phase.');
  expect(game.attack('Hill Giant').refusal().rule).toBe('508.1');
});

test('an additional combat phase comes directly after this one (500.8)', () => {
  const game = play({ alice: { battlefield: ['Hill Giant'] } }).attack('Hill Giant');
  game.effect('Untap all creatures you control. After this phase, there is an additional combat phase.');
  expect(game.attack('Hill Giant').advance('main2').life('bob')).toBe(14);
});

test('ending the turn exiles the stack and skips the end step (724.1)', () => {
  const game = play({
    cards: [
      card('Halt', 'Instant', 'End the turn.'),
      enchantment('Dusk', 'At the beginning of your end step, you gain 1 life.'),
    ],
    alice: { battlefield: ['Mountain', 'Dusk'], hand: ['Lightning Bolt', 'Halt'] },
  });
  game.cast('Lightning Bolt', 'bob').cast('Halt').resolve();
  expect([game.state.turn.step, game.exile('alice')]).toEqual(['cleanup', ['Lightning Bolt', 'Halt']]);
  expect(['alice', 'bob'].map(game.advance('upkeep').life)).toEqual([20, 20]);
});

test("a permanent phases out with its Aura, and both are back in its controller's untap step (702.26g)", () => {
  const game = play({
    cards: [card('Charm', 'Enchantment — Aura', 'Enchant creature')],
    alice: { battlefield: [{ card: 'Hill Giant', id: 'giant' }] },
    bob: { battlefield: [{ card: 'Charm', attachedTo: 'giant' }] },
  }).effect('Target creature phases out.', 'giant');
  expect(game.advance('upkeep').permanent('Charm').phasedOut).toBe(true);
  expect(game.advance('upkeep').permanent('Charm')).toMatchObject({ attachedTo: 'giant' });
  expect(game.permanent('Charm').phasedOut).toBeUndefined();
});

test('the monarch draws in their end step, and loses the crown to combat damage (725.2)', () => {
  const game = play({ bob: { battlefield: ['Hill Giant'] } }).effect('You become the monarch.');
  expect(game.advance('main1').hand('alice')).toHaveLength(1);
  expect(game.attack('Hill Giant').advance('main2').player('bob').monarch).toBe(true);
});

test("a creature misses just its controller's next untap step", () => {
  const game = play({ bob: { battlefield: ['Hill Giant'] } });
  game.effect("Tap target creature. It doesn't untap during its controller's next untap step.", 'Hill Giant');
  const isTappedIn = (turn: number) => game.advance('upkeep', { turn }).tapped('Hill Giant');
  expect([isTappedIn(3), isTappedIn(5)]).toEqual([true, false]);
});

test('a player who may untap only one land chooses it (502.3)', () => {
  const game = play({
    cards: [enchantment('Frost', "Players can't untap more than one land during their untap steps.")],
    bob: { battlefield: ['Frost', { card: 'Forest', tapped: true }, { card: 'Island', tapped: true }] },
  });
  expect([game.advance('upkeep').choose('Island').tapped('Island'), game.tapped('Forest')]).toEqual([false, true]);
});

test('a third main phase is a postcombat main phase, but not the second (505.1a-b)', () => {
  const gain = (phase: string, life: number) => `At the beginning of your ${phase} main phase, you gain ${life} life.`;
  const game = (text: string) =>
    play({ cards: [enchantment('Bell', text)], alice: { battlefield: ['Bell'] } })
      .effect('After this main phase, there is an additional combat phase followed by an additional main phase.')
      .advance('end');
  expect([game(gain('second', 1)).life('alice'), game(gain('postcombat', 1)).life('alice')]).toEqual([21, 22]);
});

test('in the first turn, nothing is true of the last turn', () => {
  const cards = [
    enchantment('Moon', 'At the beginning of each upkeep, if no spells were cast last turn, you gain 1 life.'),
  ];
  const game = play({ cards, turn: { number: 1, step: 'untap' }, alice: { battlefield: ['Moon'] } });
  expect([game.advance('main1').life('alice'), game.advance('main1').life('alice')]).toEqual([20, 21]);
});

test('"that turn" is the extra turn that the effect made, not one added later', () => {
  const game = play().effect(
    "Take an extra turn after this one. At the beginning of that turn's end step, you lose the game.",
  );
  game.effect('Take an extra turn after this one.').advance('upkeep', { turn: 5 });
  expect([game.answer.result.losers, game.state.turn.number]).toEqual([['alice'], 4]);
});

test('"its controller\'s next untap step" follows a change of control', () => {
  const game = play({ bob: { battlefield: [{ card: 'Hill Giant', tapped: true }] } });
  game
    .effect("Target creature doesn't untap during its controller's next untap step.")
    .effect('Gain control of target creature.');
  const isTappedIn = (turn: number) => game.advance('upkeep', { turn }).tapped('Hill Giant');
  expect([isTappedIn(4), isTappedIn(6)]).toEqual([true, false]);
});

test('the turn order can be reversed', () => {
  expect(nextTurns(play({ carol: {} }).effect("Reverse the game's turn order."), 3)).toEqual(['carol', 'bob', 'alice']);
});
