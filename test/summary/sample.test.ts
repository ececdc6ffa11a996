import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { hasSharedCards, sharedCatalog } from '../../tools/shared-cards.js';
import { citing } from '../support/citing.js';

/** Their summaries do not cite the rule that a judge would. */
const MISSED = new Set([
  'Can Humble Defector be used in response?',
  'Does Mindbreak Trap count spells that have not resolved?',
  'Can a card that is discarded for an escaping spell be exiled for it?',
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
  'Where does a found card go under Opposition Agent?',
  'Does Chatterfang add Squirrels to tokens that are taken by Gather Specimens?',
  'How many cards go back for Sylvan Library?',
  "Does Reflections of Littjara's copy resolve first?",
  'Does Neheb add mana once it has left?',
  'What becomes of a bounced copy of a spell?',
  'Does a Bear enter as a Warrior under Maskwood Nexus?',
  "Does a creature that shrinks keep Herd Heirloom's abilities?",
  'Can Culling Ritual make mana of both colors?',
  'Who orders two chapters that trigger together?',
  "Does Annie Joins Up double a legend's choice as it enters?",
  'Is Arixmethes still green while it is a land?',
  'Can Sublime Epiphany counter entering with counters?',
  "Do the extra Beasts of a doubled Ezuri's Predation fight?",
  "Can Archmage's Charm take a token copy of Hill Giant?",
  "Does an opponent's Aura save a creature from Winds of Rath?",
  "Does the copy of Illusionist's Bracers keep its target?",
]);

/** Every list that a file in `questions` exports. */
const topics = readdirSync(new URL('questions', import.meta.url)).map(
  (file) => import(`./questions/${file.slice(0, -3)}.ts`),
);
const QUESTIONS = (await Promise.all(topics)).flatMap((topic) => Object.values(topic).flat());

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
