import { describe, expect, test } from 'vitest';
import { card, creature } from '../support/made-up.js';
import { under, withCards } from '../support/trial.js';

test('a doubled X holds for the spell, its cast trigger and its entering, and costs no more (107.3m)', () => {
  const text = 'When you cast this spell, you gain X life.\nThis creature enters with X +1/+1 counters on it.';
  const casting = () =>
    under('Whenever you cast a permanent spell with a mana cost that contains {X}, double the value of X.', {
      cards: [creature('Hydra', '0/0', text, { mana_cost: '{X}' })],
      alice: { hand: ['Hydra'], mana: '{G}{G}' },
    }).cast('Hydra', { x: 2 });
  const { outcomes } = casting().outcomes();
  expect(outcomes.map(({ state }) => state.players[0].life).sort()).toEqual([22, 24]);
  expect(casting().pt('Hydra')).toBe('4/4');
});

test('a cost "contains {X}" only with that mana symbol', () => {
  const text =
    "Whenever you cast an instant or sorcery spell or activate an ability, if that spell's mana cost or that ability's activation cost contains {X}, copy that spell or ability.";
  const lifeAfter = (cost) =>
    under(text, {
      cards: [card('Font', 'Artifact', `${cost}: You gain X life.`)],
      alice: { battlefield: ['Font'], mana: '{G}{G}', counters: { energy: 2 } },
    })
      .activate('Font', { x: 2 })
      .life('alice');
  expect([lifeAfter('{X}'), lifeAfter('Pay X {E}')]).toEqual([24, 22]);
});

describe('life that is gained "but not more than"', () => {
  const text =
    "Spend only black and/or red mana on X.\nBurn deals X damage to any target. You gain life equal to the damage dealt, but not more than the amount of {B} spent on X, the player's life total before the damage was dealt, the planeswalker's loyalty before the damage was dealt, or the creature's toughness.";
  const cards = [
    card('Burn', 'Sorcery', text, { mana_cost: '{X}{B}' }),
    card('Walker', 'Planeswalker', '', { loyalty: '2' }),
  ];

  test.each([
    ['Large', '{B}{B}{B}{B}{B}', 4],
    ['Large', '{B}{B}{R}{R}{R}', 1],
    ['Small', '{B}{B}{B}{B}{B}', 1],
    ['Walker', '{B}{B}{B}{B}{B}', 2],
    ['bob', '{B}{B}{B}{B}{B}', 3],
  ])('%s, with %s', (target, mana, gained) => {
    const bob = { life: 3, battlefield: ['Large', 'Small', 'Walker'] };
    const game = withCards(cards, { alice: { hand: ['Burn'], mana }, bob }).cast('Burn', target, { x: 4 });
    expect(game.life('alice')).toBe(20 + gained);
  });
});
