import { describe, expect, test } from 'vitest';
import { creature, enchantment } from '../../support/made-up.js';
import { play } from '../../support/play.js';

describe('attackers', () => {
  const withText = (text: string, more = {}) =>
    play({ cards: [creature('Raider', '2/2', text)], alice: { battlefield: ['Raider', 'Grizzly Bears'] }, ...more });

  test.each([
    [{ tapped: true }, '508.1a'],
    [{ summoningSick: true }, '302.6'],
  ])('a creature that is %o cannot attack (%s)', (status, rule) => {
    const game = play({ alice: { battlefield: [{ card: 'Grizzly Bears', ...status }] } });
    expect(game.attack('Grizzly Bears').refusal()).toMatchObject({ code: 'illegal_action', rule });
  });

  test.each([
    ['Defender', '702.3b'],
    ["This creature can't attack.", '508.1c'],
    ["This creature can't attack alone.", '508.1c'],
    ["This creature can't attack unless defending player controls an Island.", '508.1c'],
  ])('"%s" stops a lone attack (%s)', (text, rule) => {
    expect(withText(text).attack('Raider').refusal().rule).toBe(rule);
  });

  test('attacking taps a creature, unless it has vigilance (508.1f)', () => {
    const game = withText('Vigilance').attack('Raider', 'Grizzly Bears');
    expect([game.tapped('Raider'), game.tapped('Grizzly Bears')]).toEqual([false, true]);
  });

  test('a creature that must attack does so on the way, and cannot be left out (508.1d)', () => {
    const game = withText('This creature attacks each combat if able.');
    expect(game.attack('Grizzly Bears').refusal().rule).toBe('508.1d');
    expect(game.advance('main2').life('bob')).toBe(18);
  });

  test('a requirement drags along the creature that a restriction needs (508.1d)', () => {
    const game = withText("This creature attacks each combat if able.\nThis creature can't attack alone.");
    expect(game.advance('main2').life('bob')).toBe(16);
  });

  test('with several defenders, a forced attack is a decision', () => {
    const game = withText('This creature attacks each combat if able.', { carol: {} }).advance('main2');
    expect(game.choose('Raider attacks carol').life('carol')).toBe(18);
  });

  const taxed = (lands: number) =>
    play({
      cards: [
        creature('Raider', '2/2', 'This creature attacks each combat if able.'),
        enchantment(
          'Toll',
          "Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking you.",
        ),
      ],
      alice: { battlefield: ['Raider', 'Grizzly Bears', `${lands} Forest`] },
      bob: { battlefield: ['Toll'] },
    });

  test('the costs of all attackers are paid together, and nobody is made to pay them (508.1d, 508.1h)', () => {
    expect(taxed(3).attack('Raider', 'Grizzly Bears').refusal().rule).toBe('508.1j');
    expect(taxed(4).attack('Raider', 'Grizzly Bears').advance('main2').life('bob')).toBe(16);
    expect(taxed(4).advance('main2').life('bob')).toBe(20);
  });

  test('a declaration that passing leads to is a decision', () => {
    const game = withText('', { turn: { step: 'beginCombat' } })
      .pass()
      .pass();
    expect(game.decision()).toMatchObject({ player: 'alice', kind: 'attackers', min: 0, max: 2 });
    expect(game.choose(['Raider']).state.combat.attackers).toHaveLength(1);
  });
});

describe('blockers', () => {
  const attackedBy = (text: string, guardText = '', battlefield = ['Guard']) =>
    play({
      cards: [creature('Raider', '2/2', text, { mana_cost: '{R}' }), creature('Guard', '3/3', guardText)],
      alice: { battlefield: ['Raider'] },
      bob: { battlefield },
    }).attack('Raider');

  test.each([
    ['Flying', '', '702.9b'],
    ['Menace', '', '702.111b'],
    ['Fear', '', '702.36b'],
    ['Intimidate', '', '702.13b'],
    ['Skulk', '', '702.118b'],
    ['Shadow', '', '702.28b'],
    ['', 'Shadow', '702.28b'],
    ['Protection from creatures', '', '702.16f'],
    ["This creature can't be blocked.", '', '509.1b'],
    ["This creature can't be blocked by creatures with power 3 or greater.", '', '509.1b'],
    ["This creature can't be blocked except by Walls.", '', '509.1b'],
    ['', 'This creature can block only creatures with flying.', '509.1b'],
  ])('an attacker with "%s" is not blocked by a creature with "%s" (%s)', (text, guardText, rule) => {
    expect(attackedBy(text, guardText).block(['Guard', 'Raider']).refusal().rule).toBe(rule);
  });

  test('reach blocks flying, and two creatures block menace', () => {
    const game = attackedBy('Flying, menace', 'Reach', ['2 Guard']).block(['Guard', 'Raider'], ['Guard', 'Raider']);
    expect(game.state.combat.attackers[0].blockedBy).toHaveLength(2);
  });

  test("landwalk looks at the defending player's lands (702.14c)", () => {
    const refusal = attackedBy('Islandwalk', '', ['Guard', 'Island']).block(['Guard', 'Raider']).refusal();
    expect(refusal.rule).toBe('702.14c');
    expect(attackedBy('Islandwalk').block(['Guard', 'Raider']).events('blocked')).toHaveLength(1);
  });

  test('every creature that is able must answer a lure, unless a restriction is in the way (509.1c)', () => {
    const lure = 'All creatures able to block this creature do so.';
    expect(attackedBy(lure, '', ['2 Guard']).block(['Guard', 'Raider']).refusal().rule).toBe('509.1c');
    expect(attackedBy(lure, '', ['12 Guard']).advance('declareBlockers').events('blocked')).toHaveLength(12);
    expect(attackedBy(`Menace\n${lure}`).advance('declareBlockers').events('blocked')).toEqual([]);
  });

  test('one of several like creatures blocks what must be blocked, with no question', () => {
    const game = attackedBy('This creature must be blocked if able.', '', ['3 Guard']).advance('declareBlockers');
    expect(game.events('blocked')).toHaveLength(1);
  });

  test('a possible block that is passed over warns', () => {
    expect(attackedBy('').advance('main2').answer.warnings).toMatchObject([{ code: 'block_passed_over' }]);
  });
});
