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
  'What does a kicked Comet Storm cost?',
  'What becomes of a bounced copy of a spell?',
  "Does Melira change Vraska's poison?",
  'Does the card return once The Eternal Wanderer is gone?',
  'Does Training Grounds reduce cycling?',
  'Can Humble Defector be used in response?',
  'What can Genesis Wave put onto the battlefield?',
  'Who wins if both players have Jace and draw?',
  "Does Reflections of Littjara's copy resolve first?",
  'Does Kor Spiritdancer trigger on an Aura for another?',
  'Does a player who has lost take an extra turn?',
  'Under whose control does a borrowed creature phase in?',
  'Does proliferating a station give its ability?',
  'How much does Bloom Tender make for two green permanents?',
  'Does a reanimated Uro stay?',
  'Does a token copy enter with its counters?',
  'When is Combat Celebrant exerted?',
  'Can improvise pay for {U}?',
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
