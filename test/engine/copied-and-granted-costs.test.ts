import { expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

const RED = { mana_cost: '{0}', color_indicator: ['R'] };

test('a copy of a spell cast with blitz is sacrificed too (707.10, 702.152a)', () => {
  const game = play({ cards: [creature('Rusher', '2/2', 'Blitz {0}')], alice: { hand: ['Rusher'] } });
  game.cast('Rusher', { using: 'blitz' });
  game.effect("Copy target creature spell, except it isn't legendary if the spell is legendary.").resolve();
  expect(game.battlefield('alice')).toHaveLength(2);
  const { outcomes } = game.advance('cleanup').outcomes();
  for (const { state } of outcomes) expect(state.players[0].battlefield).toEqual([]);
});

test('each instance of conspire triggers on its own payment (702.78b)', () => {
  const cards = [
    card('Salve', 'Sorcery', 'You gain 1 life.\nConspire\nConspire', RED),
    creature('Imp', '1/1', '', RED),
  ];
  const game = play({ cards, alice: { battlefield: ['2 Imp'], hand: ['Salve'] } });
  expect(game.cast('Salve').choose(true).resolve().life('alice')).toBe(22);
});

test('"as this is turned face up" applies, though it has no abilities until then (708.11)', () => {
  const text = 'Morph {0}\nAs this creature is turned face up, put five +1/+1 counters on it.';
  const game = play({
    cards: [creature('Hydra', '0/0', text)],
    alice: { battlefield: [{ card: 'Hydra', faceDown: true }] },
  });
  expect(game.special('turnFaceUp', 'Hydra').pt('Hydra')).toBe('5/5');
});

test('the spell that a permanent was is not "another spell"', () => {
  const text = "This creature enters with two -1/-1 counters on it unless you've cast another spell this turn.";
  const game = play({ cards: [creature('Giant', '4/4', text)], alice: { hand: ['Giant'] } });
  expect(game.cast('Giant').resolve().pt('Giant')).toBe('2/2');
});

test("ascend on a spell gives the city's blessing before the rest of the spell (702.131a)", () => {
  const cards = [card('Rite', 'Sorcery', "Ascend\nIf you have the city's blessing, you gain 5 life.")];
  const lifeWith = (lands: number) =>
    play({ cards, alice: { battlefield: [`${lands} Forest`], hand: ['Rite'] } })
      .cast('Rite')
      .resolve()
      .life('alice');
  expect([lifeWith(9), lifeWith(10)]).toEqual([20, 25]);
});

test('the listed action for a card of a library that has no id can be sent', () => {
  const cards = [enchantment('Sight', 'You may play lands from the top of your library.')];
  const game = play({ cards, alice: { battlefield: ['Sight'], library: ['5 Forest'] } });
  const { action } = game.legalActions().find((legal) => legal.action.type === 'playLand');
  expect(game.act(action).battlefield('alice')).toEqual(['Sight', 'Forest']);
});
