import { describe, expect, test } from 'vitest';
import { play } from '../../support/play.js';

const under = (oracle_text: string, alice = {}) =>
  play({
    cards: [{ name: 'Charm', type_line: 'Enchantment', oracle_text }],
    alice: { battlefield: ['Charm'], ...alice },
  });

describe('an instruction is replaced as a whole before its steps (616.1g)', () => {
  test('more cards are milled, and all count as milled this way', () => {
    const game = under('If you would mill one or more cards, you mill twice that many cards instead.', {
      library: ['9 Forest'],
    });
    expect(game.effect('Mill two cards. You gain 1 life for each land card milled this way.').life('alice')).toBe(24);
  });

  test('cards are drawn in place of a scry', () => {
    const game = under('If you would scry a number of cards, draw that many cards instead.', { library: ['9 Forest'] });
    expect(game.effect('Scry 2.').hand('alice')).toHaveLength(2);
  });

  test('the number of cards to draw is changed before each draw (121.2a)', () => {
    const game = under('If you would draw two or more cards, you gain 5 life instead.', { library: ['9 Forest'] });
    game.effect('Draw three cards.').effect('Draw a card.');
    expect([game.life('alice'), game.hand('alice')]).toEqual([25, ['Forest']]);
  });

  test('cards that a replacement effect has the player draw are "drawn this way"', () => {
    const game = under('If you would draw a card, draw two cards instead.', { library: ['9 Forest'] });
    expect(game.effect('Draw two cards, then you gain 1 life for each card drawn this way.').life('alice')).toBe(24);
  });

  test('an effect does not apply to the actions that it calls for (614.5)', () => {
    const game = under('If you would proliferate, proliferate twice instead.', { counters: { energy: 1 } });
    expect(game.effect('Proliferate.').choose(['alice'], ['alice']).player('alice').counters).toEqual({ energy: 3 });
  });

  test('an ignored roll never happened (706.6)', () => {
    const game = under(
      'If you would roll one or more dice, instead roll that many dice plus one and ignore the lowest roll.',
    );
    expect(game.effect('Roll a d20. You gain life equal to the result.').choose(3, 12).life('alice')).toBe(32);
  });

  test('of two coins, the player keeps one', () => {
    const game = under('If you would flip a coin, instead flip two coins and ignore one.');
    expect(
      game.effect('Flip a coin. If you win the flip, you gain 1 life.').choose('tails', 'heads', true).life('alice'),
    ).toBe(21);
  });
});
