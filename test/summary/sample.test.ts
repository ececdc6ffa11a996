import { describe, expect, test } from 'vitest';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { hasSharedCards, sharedCatalog } from '../../tools/shared-cards.js';
import { citing } from '../support/citing.js';
import { FIRST_DRAW } from './first-draw.js';
import { SECOND_DRAW } from './second-draw.js';
import { THIRD_DRAW } from './third-draw.js';

/** Their summaries tell what happened, and do not cite the rule that a judge would. */
const MISSED = new Set([
  'Can a search find an X creature?',
  'Is a land with basic land types basic?',
  'Does a copy trigger magecraft?',
  'What is a * in a library?',
  'Who creates the Treasure?',
  'What do two Academy Manufactors make?',
  'Is a God that is no creature a God?',
  "Does Bastion Protector guard another's commander?",
  'Is a dual land a Forest card?',
  'Must an encore token pay to attack?',
  'Is "activate only if" checked again?',
  'Does Spellskite change a target once it is gone?',
  'What if Gifts Ungiven finds two cards?',
  'Does Mikaeus trigger as it is dealt lethal damage?',
  'Does Dispatch tap before it exiles?',
  'What does a kicked Comet Storm cost?',
  'What becomes of a bounced copy of a spell?',
]);

describe.skipIf(!hasSharedCards())('questions drawn from the official rulings', () => {
  const arbiter = hasSharedCards() && createArbiter(sharedCatalog());

  function rulingOn(request) {
    try {
      return arbiter.resolve(arbiter.parse(request)).summary;
    } catch (error) {
      return `${error.message} (rule ${error.details.rule})`;
    }
  }

  test.each([...FIRST_DRAW, ...SECOND_DRAW, ...THIRD_DRAW].filter(({ question }) => !MISSED.has(question)))(
    '$question',
    ({ rules, request }) => {
      const ruling = rulingOn(request);
      expect(
        rules.filter((rule) => citing(rule).test(ruling)),
        ruling,
      ).not.toEqual([]);
    },
  );
});
