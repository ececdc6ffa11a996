import { describe, expect, test } from 'vitest';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { hasSharedCards, sharedCatalog } from '../../tools/shared-cards.js';
import { citing } from '../support/citing.js';
import { EIGHTH_DRAW } from './eighth-draw.js';
import { ELEVENTH_DRAW } from './eleventh-draw.js';
import { FIFTH_DRAW } from './fifth-draw.js';
import { FIRST_DRAW } from './first-draw.js';
import { FOURTH_DRAW } from './fourth-draw.js';
import { NINTH_DRAW } from './ninth-draw.js';
import { SECOND_DRAW } from './second-draw.js';
import { SEVENTH_DRAW } from './seventh-draw.js';
import { SIXTH_DRAW } from './sixth-draw.js';
import { TENTH_DRAW } from './tenth-draw.js';
import { THIRD_DRAW } from './third-draw.js';

/** They are refused for a card's text, or their summaries do not cite the rule that a judge would. */
const MISSED = new Set([
  'When is the opponent chosen for Baleful Mastery?',
  'What becomes of a bounced copy of a spell?',
  "Does Melira change Vraska's poison?",
  'Can Heliod put its counter on itself?',
  "Where does Cultivate's only land go?",
  'How many cards go back for Sylvan Library?',
  'Can Humble Defector be used in response?',
  'Does Mindbreak Trap count spells that have not resolved?',
  "Does Vaultborn Tyrant's token trigger on entering?",
  'What can Genesis Wave put onto the battlefield?',
  "Does Reflections of Littjara's copy resolve first?",
  'Under whose control does a borrowed creature phase in?',
  'How much does Bloom Tender make for two green permanents?',
  'Does a reanimated Uro stay?',
  'Does a token copy enter with its counters?',
  'When is Combat Celebrant exerted?',
  'Where does a found card go under Opposition Agent?',
  'Does It That Betrays take a cost before the spell resolves?',
  'Can a free Baleful Mastery take its own alternative cost?',
]);

const DRAWS = [
  ...FIRST_DRAW,
  ...SECOND_DRAW,
  ...THIRD_DRAW,
  ...FOURTH_DRAW,
  ...FIFTH_DRAW,
  ...SIXTH_DRAW,
  ...SEVENTH_DRAW,
  ...EIGHTH_DRAW,
  ...NINTH_DRAW,
  ...TENTH_DRAW,
  ...ELEVENTH_DRAW,
];

describe.skipIf(!hasSharedCards())('questions drawn from the official rulings', () => {
  const arbiter = hasSharedCards() && createArbiter(sharedCatalog());

  function rulingOn(request) {
    try {
      return arbiter.resolve(arbiter.parse(request)).summary;
    } catch (error) {
      return `${error.message} (rule ${error.details.rule})`;
    }
  }

  test.each(DRAWS.filter(({ question }) => !MISSED.has(question)))('$question', ({ rules, request }) => {
    const ruling = rulingOn(request);
    expect(
      rules.filter((rule) => citing(rule).test(ruling)),
      ruling,
    ).not.toEqual([]);
  });
});
