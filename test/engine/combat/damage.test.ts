import { expect, test } from 'vitest';
import { card, creature } from '../../support/made-up.js';
import { play } from '../../support/play.js';

/** Alice's Striker attacks, and all of bob's creatures block it. */
function blocked(size: string, text: string, blockers: string[], cards: object[] = []) {
  return play({
    cards: [creature('Striker', size, text), ...cards],
    alice: { battlefield: ['Striker'] },
    bob: { battlefield: blockers },
  })
    .attack('Striker')
    .block(...blockers.map((blocker): [string, string] => [blocker, 'Striker']));
}

test('the second combat damage step is assigned afresh (510.4, 702.19b)', () => {
  const smalls = ['One', 'Two', 'Three', 'Four'];
  const cards = [creature('Brute', '4/2'), ...smalls.map((name) => creature(name, '1/1'))];
  const game = blocked('3/3', 'Double strike, trample', ['Brute', ...smalls], cards);
  game.advance('firstStrikeDamage').choose({ Brute: 2, One: 1 });
  expect(game.graveyard('bob')).toEqual(['Brute', 'One']);

  const { total, options } = game.advance('combatDamage').decision();
  expect([total, options.map(({ name }) => name)]).toEqual([3, ['Two', 'Three', 'Four']]);
  game.choose({ Two: 1, Three: 1, Four: 1 });
  expect([game.battlefield('bob'), game.life('bob'), game.graveyard('alice')]).toEqual([[], 20, ['Striker']]);
});

test('trample needs lethal damage on every blocker first (702.19b)', () => {
  const game = blocked('5/5', 'Trample', ['Hill Giant']).advance('combatDamage');
  const short = game.fork().choose({ 'Hill Giant': 2, bob: 3 });
  expect(short.refusal()).toMatchObject({ code: 'invalid_choice', rule: '702.19b' });
  expect(game.choose({ 'Hill Giant': 3, bob: 2 }).life('bob')).toBe(18);
});

test('with deathtouch, 1 is lethal (702.2c)', () => {
  const game = blocked('5/5', 'Trample, deathtouch', ['Hill Giant']).advance('combatDamage');
  game.choose({ 'Hill Giant': 1, bob: 4 });
  expect([game.life('bob'), game.graveyard('bob')]).toEqual([16, ['Hill Giant']]);
});

test.each([
  ['Double strike', 20],
  ['Double strike, trample', 18],
])('with %s and its blocker dead, the defender ends at %i (510.1c, 702.19d)', (text, life) => {
  expect(blocked('2/2', text, ['Grizzly Bears']).advance('endCombat').life('bob')).toBe(life);
});

test('a creature that loses first strike after striking first does not strike again (510.4)', () => {
  const game = play({ cards: [creature('Striker', '2/2', 'First strike')], alice: { battlefield: ['Striker'] } });
  game.attack('Striker').advance('firstStrikeDamage');
  game.effect('Target creature loses first strike until end of turn.', 'Striker').advance('endCombat');
  expect(game.life('bob')).toBe(18);
});

test('a creature whose planeswalker has left attacks nothing (506.4c)', () => {
  const game = play({
    cards: [card('Walker', 'Planeswalker', '', { loyalty: '2' })],
    alice: { battlefield: ['Hill Giant'] },
    bob: { battlefield: ['Walker'] },
  }).attack({ attacker: 'Hill Giant', defender: 'Walker' });
  expect(game.fork().advance('endCombat').graveyard('bob')).toEqual(['Walker']);
  expect(game.effect('Destroy target planeswalker.', 'Walker').advance('endCombat').life('bob')).toBe(20);
});

test('an effect can have toughness assigned in place of power', () => {
  const text = 'Each creature assigns combat damage equal to its toughness rather than its power.';
  const game = play({ cards: [creature('Tower', '0/5', text)], alice: { battlefield: ['Tower'] } });
  expect(game.attack('Tower').advance('endCombat').life('bob')).toBe(15);
});
