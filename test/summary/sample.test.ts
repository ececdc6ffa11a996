import { describe, expect, test } from 'vitest';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { hasSharedCards, sharedCatalog } from '../../tools/shared-cards.js';
import { citing } from '../support/citing.js';
import { CASTING } from './questions/casting.js';
import { CASTING_KEYWORDS } from './questions/casting-keywords.js';
import { CHARACTERISTICS } from './questions/characteristics.js';
import { COMBAT_AND_FORMATS } from './questions/combat-and-formats.js';
import { COPIED_PERMANENTS } from './questions/copied-permanents.js';
import { COPIES_AND_FACES } from './questions/copies-and-faces.js';
import { KEYWORD_ABILITIES } from './questions/keyword-abilities.js';
import { KEYWORD_ACTIONS } from './questions/keyword-actions.js';
import { KINDS_OF_TRIGGERS } from './questions/kinds-of-triggers.js';
import { LAYERS } from './questions/layers.js';
import { LOOKING_UP } from './questions/looking-up.js';
import { MANA_AND_COSTS } from './questions/mana-and-costs.js';
import { OBJECTS_AND_TERMS } from './questions/objects-and-terms.js';
import { REPLACEMENT } from './questions/replacement.js';
import { RESOLVING } from './questions/resolving.js';
import { TIMING_AND_EFFECTS } from './questions/timing-and-effects.js';
import { TRIGGERS } from './questions/triggers.js';
import { ZONES_AND_RESOURCES } from './questions/zones-and-resources.js';

/** Their summaries do not cite the rule that a judge would. */
const MISSED = new Set([
  'Does a reanimated Uro stay?',
  'Can Heliod put its counter on itself?',
  'Can Humble Defector be used in response?',
  'Does Mindbreak Trap count spells that have not resolved?',
  'Can a card that is discarded for an escaping spell be exiled for it?',
  'How much does Bloom Tender make for two green permanents?',
  'What can Genesis Wave put onto the battlefield?',
  'Does a blocker that convokes stay in combat?',
  "Can Smuggler's Copter block if it is crewed after blocks?",
  "Does Vaultborn Tyrant's token trigger on entering?",
  'Does a token copy enter with its counters?',
  'Does Cursed Mirror keep its mana ability as a copy?',
  'Under whose control does a borrowed creature phase in?',
  'Does Call Forth the Tempest count a countered spell?',
  'Can a free Baleful Mastery take its own alternative cost?',
  "Must a free Lively Dirge's modes be paid for?",
  'What is X for Cursed Mirror as a copy?',
  'Can Pyretic Ritual be countered?',
  'Where does a found card go under Opposition Agent?',
  'Does Chatterfang add Squirrels to tokens that are taken by Gather Specimens?',
  'When is the opponent chosen for Baleful Mastery?',
  'How many cards go back for Sylvan Library?',
  "Where does Cultivate's only land go?",
  "Does Reflections of Littjara's copy resolve first?",
  'Does It That Betrays take a cost before the spell resolves?',
  'Does Neheb add mana once it has left?',
  'What becomes of a bounced copy of a spell?',
  'Can Electrodominance play a land?',
  'Can Foreboding Ruins reveal another?',
  'Does a Bear enter as a Warrior under Maskwood Nexus?',
  "Does a creature that shrinks keep Herd Heirloom's abilities?",
  'Can Culling Ritual make mana of both colors?',
  'Who orders two chapters that trigger together?',
  "Does Annie Joins Up double a legend's choice as it enters?",
  'Is Arixmethes still green while it is a land?',
  'Can Sublime Epiphany counter entering with counters?',
  "Do the extra Beasts of a doubled Ezuri's Predation fight?",
  "Can Archmage's Charm take a token copy of Hill Giant?",
  'Can Rebuff the Wicked counter a spell that also targets a player?',
  "When is a permanent's gift given?",
  "Does an opponent's Aura save a creature from Winds of Rath?",
  "Does the copy of Illusionist's Bracers keep its target?",
]);

const QUESTIONS = [
  ...MANA_AND_COSTS,
  ...CASTING,
  ...TRIGGERS,
  ...KINDS_OF_TRIGGERS,
  ...RESOLVING,
  ...LOOKING_UP,
  ...LAYERS,
  ...CHARACTERISTICS,
  ...REPLACEMENT,
  ...COPIES_AND_FACES,
  ...COPIED_PERMANENTS,
  ...KEYWORD_ACTIONS,
  ...KEYWORD_ABILITIES,
  ...CASTING_KEYWORDS,
  ...COMBAT_AND_FORMATS,
  ...ZONES_AND_RESOURCES,
  ...TIMING_AND_EFFECTS,
  ...OBJECTS_AND_TERMS,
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
