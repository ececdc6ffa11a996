import { describe, expect, test } from 'vitest';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { hasSharedCards, sharedCatalog } from '../../tools/shared-cards.js';
import { cast, holding, on } from './ask.js';
import { asking } from './remarked.js';

const rituals = holding(['Desperate Ritual', 'Pyretic Ritual']);

describe.skipIf(!hasSharedCards())("a refusal cites the keyword's rule", () => {
  const arbiter = hasSharedCards() && createArbiter(sharedCatalog());

  function refusalOf(request) {
    try {
      arbiter.resolve(arbiter.parse(request));
    } catch (error) {
      return `${error.message} (rule ${error.details.rule})`;
    }
  }

  test.each([
    [
      'for a splice onto a spell that is not Arcane',
      asking({ alice: rituals, choices: ['Desperate Ritual'] }, cast('Pyretic Ritual')),
      /cannot be spliced onto Pyretic Ritual: .* no Arcane spell\..*\(rule 702\.47a\)/,
    ],
    [
      'for splice as a way to cast',
      asking({ alice: rituals }, cast('Pyretic Ritual', undefined, { using: 'splice' })),
      /offered as a decision.*\(rule 702\.47a\)/,
    ],
    [
      "for a trigger's target with hexproof",
      asking(
        { alice: holding('Hill Giant', 'Warstorm Surge'), bob: on('Gladecover Scout'), choices: ['Gladecover Scout'] },
        cast('Hill Giant'),
      ),
      /it has hexproof \(rule 702\.11b\)/,
    ],
  ])('%s', (_, request, words) => expect(refusalOf(request)).toMatch(words));
});
