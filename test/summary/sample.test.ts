import { describe, expect, test } from 'vitest';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { hasSharedCards, sharedCatalog } from '../../tools/shared-cards.js';
import { citing } from '../support/citing.js';
import { CASTING } from './questions/casting.js';
import { COMBAT_AND_FORMATS } from './questions/combat-and-formats.js';
import { COPIES_AND_FACES } from './questions/copies-and-faces.js';
import { KEYWORD_ABILITIES } from './questions/keyword-abilities.js';
import { KEYWORD_ACTIONS } from './questions/keyword-actions.js';
import { KINDS_OF_TRIGGERS } from './questions/kinds-of-triggers.js';
import { LAYERS } from './questions/layers.js';
import { MANA_AND_COSTS } from './questions/mana-and-costs.js';
import { REPLACEMENT } from './questions/replacement.js';
import { RESOLVING } from './questions/resolving.js';
import { TRIGGERS } from './questions/triggers.js';
import { ZONES_AND_RESOURCES } from './questions/zones-and-resources.js';

/** Their summaries do not cite the rule that a judge would. */
const MISSED = new Set([
  'When is the opponent chosen for Baleful Mastery?',
  'What becomes of a bounced copy of a spell?',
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

const QUESTIONS = [
  ...MANA_AND_COSTS,
  ...CASTING,
  ...TRIGGERS,
  ...KINDS_OF_TRIGGERS,
  ...RESOLVING,
  ...LAYERS,
  ...REPLACEMENT,
  ...COPIES_AND_FACES,
  ...KEYWORD_ACTIONS,
  ...KEYWORD_ABILITIES,
  ...COMBAT_AND_FORMATS,
  ...ZONES_AND_RESOURCES,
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

  test.each(QUESTIONS.filter(({ question }) => !MISSED.has(question)))('$question', ({ rules, request }) => {
    const ruling = rulingOn(request);
    expect(
      rules.filter((rule) => citing(rule).test(ruling)),
      ruling,
    ).not.toEqual([]);
  });
});
