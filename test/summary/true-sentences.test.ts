import { describe, expect, test } from 'vitest';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { hasSharedCards, sharedCatalog } from '../../tools/shared-cards.js';
import { activate, ask, cast, holding, on, RESOLVE } from './ask.js';

describe.skipIf(!hasSharedCards())('a summary says only what is so', () => {
  const arbiter = hasSharedCards() && createArbiter(sharedCatalog());
  const answer = (board, ...actions) => arbiter.resolve(arbiter.parse(ask('', '', board, ...actions).request));
  const summaryOf = (board, ...actions) => answer(board, ...actions).summary;
  const logOf = (board, ...actions) => JSON.stringify(answer(board, ...actions).events);

  test.each([
    ["Caretaker's Talent", '{W}', 'becomes level 2'],
    ["Smuggler's Copter", 'Crew', 'becomes crewed'],
  ])('nothing happens to a %s that has left in response', (card, ability, words) => {
    const board = { alice: on(card, 'Hill Giant'), bob: holding('Disenchant') };
    const use = activate(card, undefined, { ability });
    expect(logOf(board, use, RESOLVE)).toContain(words);
    expect(logOf(board, use, cast('Disenchant', [card]), RESOLVE)).not.toContain(words);
  });

  test("a copy's count is not told as the original's", () => {
    const original = cast('Painful Truths', undefined, { pay: ['Swamp', 'Plains', 'Forest'] });
    const board = { alice: holding(['Painful Truths', 'Twincast']) };
    expect(summaryOf(board, original, cast('Twincast', ['Painful Truths']), RESOLVE)).toContain(
      'The copy of Painful Truths resolves, but alice draws no card and loses no life, because "the number of colors of mana spent to cast this spell" is 0',
    );
  });

  test('a player with no commander is not said to have one', () => {
    expect(summaryOf({ alice: on('Path of Ancestry') }, activate('Path of Ancestry'))).toContain(
      'alice has no commander',
    );
  });
});
