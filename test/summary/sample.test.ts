import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { hasSharedCards, sharedCatalog } from '../../tools/shared-cards.js';
import { citing } from '../support/citing.js';

/** Their summaries do not cite the rule that a judge would. */
const MISSED = new Set([
  'Does Nighthawk Scavenger count a card twice?',
  'Can two legendary sorceries be cast in a turn?',
  'Is a fused spell multicolored?',
  'Does Archetype of Imagination reach a later creature?',
  'Does Blackblade stay on what is no longer legendary?',
  'Does an animated land get the bonus of Forsaken Monument?',
  'Does Mayhem Devil wait for a spell that has things sacrificed?',
  'Can two creature types be chosen at once?',
  'Can a Treasure be sacrificed with nothing to pay for?',
  'Does Finale of Devastation pump without a find?',
  'Must It That Betrays take the card?',
  'Does Dark Depths tap for mana?',
  'Does tapping an Equipment for Urza turn it off?',
  'Can an escaping spell be cast for free too?',
  'Does Birthing Pod go by what a Clone copies?',
  'Can Land Tax find snow basics?',
  "Does Lifecrafter's Bestiary scry before the draw?",
  'Does The Soul Stone work before it is harnessed?',
  'Does Adaptive Automaton help Constructs unasked?',
  'Is a tapped creature exerted?',
  'Can Drakuseth hit one target twice?',
  'Does Haliya count life gained or the total?',
  'Is a spell of Hostage Taker kept when it leaves?',
  'Can Meddling Mage name an Adventure?',
  'Can Pyretic Ritual pay for a spell that is being cast?',
  'Can two Classes be controlled?',
  'Does a tapped Saryth still work?',
  'Can Secluded Courtyard with no type pay?',
  'Can Humble Defector be used in response?',
  'Can a card that is discarded for an escaping spell be exiled for it?',
  "Can Smuggler's Copter block if it is crewed after blocks?",
  'Does Cursed Mirror keep its mana ability as a copy?',
  'Can a free Baleful Mastery take its own alternative cost?',
  "Must a free Lively Dirge's modes be paid for?",
  'What is X for Cursed Mirror as a copy?',
  'Where does a found card go under Opposition Agent?',
  'Does Chatterfang add Squirrels to tokens that are taken by Gather Specimens?',
  'How many cards go back for Sylvan Library?',
  "Does Reflections of Littjara's copy resolve first?",
  'What becomes of a bounced copy of a spell?',
  "Does Annie Joins Up double a legend's choice as it enters?",
  'Is Arixmethes still green while it is a land?',
  'Can Sublime Epiphany counter entering with counters?',
  "Do the extra Beasts of a doubled Ezuri's Predation fight?",
  'Can Springbloom Druid sacrifice two lands?',
  'Can anyone act after the choice for Combustible Gearhulk?',
  "Does Access Tunnel's creature stay unblockable once it grows?",
  'Does All Is Dust take a colored token?',
  'Does Cruel Celebrant trigger twice for a planeswalker that is a creature?',
  'Does Emrakul get the bonus of an instant that does not target?',
  'Does Living Death return a creature that Leyline of the Void exiled?',
  'Does Quartzwood Crasher count all the damage of an unblocked trampler?',
  'Does Rootborn Defenses protect the token that it makes?',
  'Does a Clone change when its original does?',
  'Does a second deathtouch add anything?',
  'How long does Single Combat last once its caster has left?',
  'Is a Vehicle crewed if an effect animates it?',
  "Is there a main phase between Combat Celebrant's combats?",
  'What does a creature with two riots get?',
  'What does one Academy Manufactor make of a Clue?',
  'What is Grist in a library?',
  "When does Valakut's controller decide to deal the damage?",
  'Who gets Gold if the attacker is gone as Curse of Opulence resolves?',
  'Whose commander does a stolen Thunderfoot Baloth ask for?',
  'Can Maze of Ith target an attacker that is untapped?',
  'Can an Aura be sacrificed to Torment of Hailfire after its creature?',
  'Does Stridehangar Automaton apply to tokens that change hands as they are created?',
  "Is Tireless Provisioner's Food a creature type?",
  'Does Dreadhorde Invasion give lifelink to a Zombie token that is no Army?',
  'Is Rite of Replication kicked once its kicker is paid?',
  'Does naming Wear stop Tear?',
  'Is a land still legendary under Blood Moon?',
  'Is Purphoros a God while it is no creature?',
  "Is Howling Mine's card a separate draw?",
  'Does Luminous Broodmoth return each card of a merged creature?',
  'Does Purphoros count itself against Authority of the Consuls?',
  "Does Marvin have another creature's triggered ability?",
  'Does Bastion Protector guard a planeswalker commander?',
  'What is X for an Elite Arcanist whose trigger Annie Joins Up doubled?',
  'Does a gold permanent give Bloom Tender both colors?',
  'Does Fists of Flame count a card from Anticipate?',
  'Is Sculpting Steel a token when it copies a Treasure?',
  "Benevolent Offering with an opponent's Elesh Norn out: do my Spirits count for the life before they die?",
  'In what order do the creatures that convoked Lethal Scheme connive?',
  "Talas Researcher's draw is answered with Notion Thief. Who draws?",
  "Abu Ja'far blocks and is sacrificed to Viscera Seer before damage. Is the attacker destroyed?",
  'Abbot of Keral Keep is killed after it exiles Lightning Bolt. May I still cast it?',
  'Incongruity exiles a creature stolen by Control Magic. Who gets the Frog Lizard?',
  'Does Vandalblast without overload destroy only its one target?',
  'Can Casualties of War be cast with just three of its modes?',
  'Can Return the Favor copy a spell with no targets, though its other mode has no legal target?',
  "With Desperate Ritual and Glacial Ray spliced, can each 'target' get a different target?",
  "Does any commander, even an opponent's, allow both modes of Jeska's Will?",
  'Does Guardian Project draw for a face-down creature beside another one?',
  "May Bonesplitter's own equip ability still be used with Puresteel Paladin's metalcraft?",
  "Can convoke help to pay Chord of Calling's flashback cost?",
  "Does Shadowspear's ability work while it is not attached?",
  'Does Mazirek, Kraul Death Priest trigger when something else has a permanent sacrificed?',
  "I make Zektar Shrine Expedition's token in my opponent's end step, in response to Disenchant. Does it last to attack on my turn?",
  'Vampire Hexmage removes the counters from Invasion of Dominaria. Do I get the Angel, and can it be countered?',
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
