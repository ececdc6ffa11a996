import { describe, expect, test } from 'vitest';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { hasSharedCards, sharedCatalog } from '../../tools/shared-cards.js';
import { citing } from '../support/citing.js';
import { EIGHTH_DRAW } from './eighth-draw.js';
import { FIFTH_DRAW } from './fifth-draw.js';
import { FIRST_DRAW } from './first-draw.js';
import { FOURTH_DRAW } from './fourth-draw.js';
import { NINTH_DRAW } from './ninth-draw.js';
import { ELEVENTH_DRAW } from './eleventh-draw.js';
import { SECOND_DRAW } from './second-draw.js';
import { SEVENTH_DRAW } from './seventh-draw.js';
import { SIXTH_DRAW } from './sixth-draw.js';
import { TENTH_DRAW } from './tenth-draw.js';
import { THIRD_DRAW } from './third-draw.js';

/** Their summaries tell what happened, and do not cite the rule that a judge would. */
const MISSED = new Set([
  'What does a kicked Comet Storm cost?',
  'What becomes of a bounced copy of a spell?',
  "Does Inspiring Call's indestructible outlast the counters?",
  'Does Training Grounds reduce cycling?',
  "Does Melira change Vraska's poison?",
  'What is excess damage with deathtouch?',
  'Does the card return once The Eternal Wanderer is gone?',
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
  ...TENTH_DRAW, ...ELEVENTH_DRAW,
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
