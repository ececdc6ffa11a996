import { activate, advance, attack, block, cast, holding, on, playLand, RESOLVE } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const FIGHT = advance('endCombat');
const hurricane = (life) =>
  asking(
    { alice: { ...holding('Hurricane', 'Platinum Angel'), life }, bob: { life: 4 } },
    cast('Hurricane', undefined, { x: 4 }),
  );
const teachings = (...lands) =>
  asking({ alice: { hand: ['Elemental Teachings'], library: lands }, choices: [lands] }, cast('Elemental Teachings'));
const wayfarer = (bob) =>
  asking({ alice: { hand: ['Ainok Wayfarer'], library: ['Shock', 'Wastes', '4 Opt'] }, bob }, cast('Ainok Wayfarer'));
const unmorph = (spell) =>
  asking(
    { alice: holding(spell), bob: on({ card: 'Acid-Spewer Dragon', faceDown: true, id: 'm' }) },
    cast(spell, ['m']),
    { type: 'special', name: 'turnFaceUp', card: 'm', player: 'bob' },
  );

testRemarks('a summary blames the right thing', [
  [
    'a discard that ends on the battlefield triggers no ability on entering (603.2)',
    asking(
      { alice: holding('Mind Rot', "Liliana's Caress"), bob: holding(['Loxodon Smiter', 'Shock']) },
      cast('Mind Rot', ['bob']),
    ),
    { says: /triggers twice/, omits: /603\.6a/ },
  ],
  [
    'an option that is taken leaves a requirement (509.1c)',
    asking(
      { alice: holding('Wastes', 'Turntimber Basilisk'), bob: on('Llanowar Elves'), choices: ['Llanowar Elves', true] },
      playLand('Wastes'),
    ),
    { says: /Llanowar Elves must block Turntimber Basilisk this turn if able/ },
  ],
  [
    'unearth exiles the creature, whatever gave it (702.84a)',
    asking(
      { alice: { ...on('Sedris, the Traitor King'), graveyard: ['Juggernaut'] }, bob: holding('Unsummon') },
      activate('Juggernaut'),
      RESOLVE,
      cast('Unsummon', ['Juggernaut']),
    ),
    { says: /hand, because of its unearth ability/ },
  ],
  [
    'a player who cannot sacrifice chooses nothing (101.2)',
    asking({ alice: holding('Innocent Blood'), bob: on('Sigarda, Host of Herons') }, cast('Innocent Blood')),
    { says: /can't sacrifice/, omits: /bob chooses/ },
  ],
  [
    'an illegal target shows no hand to choose from (608.2b)',
    asking(
      {
        alice: holding('Aggressive Negotiations', 'Memnite'),
        bob: { hand: ['Veil of Summer', 'Hill Giant'], library },
      },
      cast('Aggressive Negotiations', ['bob', ['Memnite']]),
      cast('Veil of Summer'),
    ),
    { says: /about the illegal target does nothing/, omits: /nothing to choose/ },
  ],
  [
    'of two abilities that change costs, one works on the stack (113.6)',
    asking(
      { alice: holding('Hamza, Guardian of Arashin', { card: 'Memnite', counters: { '+1/+1': 1 } }) },
      cast('Hamza, Guardian of Arashin'),
    ),
    { says: /Hamza's other ability/, omits: /does not change its own cost/ },
  ],
  [
    'a guard that dies in the last check still counts in it (704.3)',
    hurricane(3),
    { says: /alice is at -1 life, but/ },
  ],
  ['but not for a player who has life left', hurricane(5), { omits: /does not lose/ }],
  ['split second stops no special action (702.61b)', unmorph('Sudden Shock'), { says: /not stop a special action/ }],
  ['which is no news without it', unmorph('Shock'), { omits: /plit second/ }],
]);

testRemarks('a summary gives the cause of a result', [
  [
    'damage that becomes lethal with no pass in between (120.6)',
    asking(
      { alice: on('Deadeye Plunderers', { token: 'Treasure' }), bob: holding('Lightning Bolt') },
      cast('Lightning Bolt', ['Deadeye Plunderers']),
      RESOLVE,
      activate('Treasure'),
    ),
    { says: /3 damage from earlier.*toughness is now 3/ },
  ],
  [
    'earlier damage that uses a regeneration shield up (704.5g)',
    asking(
      { alice: on({ card: 'Hill Giant', damage: 2 }), bob: on('Gore Vassal') },
      activate('Gore Vassal', ['Hill Giant']),
    ),
    { says: /2 damage that Hill Giant has from earlier is lethal/ },
  ],
  [
    'but not damage that has just been dealt',
    asking(
      { alice: holding('Shock'), bob: on('Drudge Skeletons') },
      cast('Shock', ['Drudge Skeletons']),
      activate('Drudge Skeletons'),
    ),
    { says: /regenerates/, omits: /from earlier/ },
  ],
  ['an opponent has to choose all that was found (608.2d)', teachings('Tundra', 'Bayou'), { says: /none is left/ }],
  ['but not where there is a rest', teachings('Tundra', 'Bayou', 'Taiga'), { omits: /none is left/ }],
  [
    'how deep a search goes (701.23f)',
    asking({ alice: { hand: ['Lay of the Land'], library }, bob: on('Aven Mindcensor') }, cast('Lay of the Land')),
    { says: /only the top 4 cards/ },
  ],
  [
    'life that is still on the stack saves nobody (405.5)',
    asking(
      { alice: { ...holding('Revitalize'), life: 2, library }, bob: holding('Shock') },
      cast('Revitalize'),
      cast('Shock', ['alice']),
    ),
    { says: /life that alice would gain from Revitalize comes too late/ },
  ],
  [
    'which counter an ability waits for (122.7)',
    asking(
      {
        alice: { ...holding('Contentious Plan', { card: 'Construct a Cosmic Cube', counters: { plan: 6 } }), library },
        choices: [['Construct a Cosmic Cube']],
      },
      cast('Contentious Plan'),
    ),
    { says: /gets its seventh plan counter, its ability triggers \(rule 122\.7\)/ },
  ],
  [
    'a shield that does not work, with the destruction (701.19c)',
    asking(
      { alice: holding('Wrath of God'), bob: on('Drudge Skeletons') },
      cast('Wrath of God'),
      activate('Drudge Skeletons'),
    ),
    { says: /destroys Drudge Skeletons, which does not regenerate.*701\.19c/ },
  ],
  [
    'modes that are used up (700.2b)',
    asking({ alice: holding('Captain of the Watch', 'Lita, Little Orphan Amphibian') }, cast('Captain of the Watch')),
    { says: /taken all 3 modes, and each can be chosen only once a turn/ },
  ],
  ['a milled card is found in exile (701.17c)', wayfarer(on('Leyline of the Void')), { says: /701\.17c/ }],
  ['and in a graveyard, of course', wayfarer({}), { omits: /701\.17c/ }],
  [
    'an adventurer is no noncreature card (715.4)',
    asking({ alice: { hand: ['Wandering Mind'], library: ['Bonecrusher Giant', '8 Forest'] } }, cast('Wandering Mind')),
    { says: /as there is none.*Adventure does not count, so it is a creature/ },
  ],
  [
    'a copy with a size of its own (707.9d)',
    asking(
      { alice: { hand: ['Mimeoplasm, Revered One'], graveyard: ['Tarmogoyf'] }, choices: [['Tarmogoyf']] },
      cast('Mimeoplasm, Revered One', undefined, { x: 1 }),
      RESOLVE,
      activate('Mimeoplasm, Revered One', ['Tarmogoyf']),
    ),
    { says: /size of Tarmogoyf is not copied.* a 3\/3/ },
  ],
  [
    'a blocker of two divides its damage (510.1d)',
    asking(
      { alice: on('Grizzly Bears', 'Gray Ogre'), bob: on('Two-Headed Giant of Foriys') },
      attack('Grizzly Bears', 'Gray Ogre'),
      {
        type: 'block',
        blocks: ['Grizzly Bears', 'Gray Ogre'].flatMap((it) => block('Two-Headed Giant of Foriys', it).blocks),
      },
      FIGHT,
    ),
    { says: /bob divides Two-Headed Giant of Foriys's 4 damage/ },
  ],
]);

const growth = [{ alice: holding('Giant Growth', 'Grizzly Bears') }, cast('Giant Growth', ['Grizzly Bears'])] as const;

testRemarks('a summary tells a fact once', [
  [
    'a bonus that the story has gone on from',
    asking(...growth, RESOLVE, attack('Grizzly Bears'), FIGHT),
    { omits: /5\/5/ },
  ],
  ['but a bonus that it ends with is summed', asking(...growth), { says: /5\/5/ }],
  [
    'a draw from an empty library (704.5b)',
    asking({ alice: { hand: ['Revitalize'], library: [] } }, cast('Revitalize')),
    { says: /empty library.*704\.5b/, omits: /empty library.*empty library/ },
  ],
  [
    'the words of an emblem',
    asking(
      { alice: on({ card: 'Jace, Unraveler of Secrets', counters: { loyalty: 9 } }), bob: holding('Shock') },
      activate('Jace, Unraveler of Secrets', undefined, { ability: 3 }),
      RESOLVE,
      cast('Shock', ['alice']),
    ),
    { says: /first spell.*counters Shock/, omits: /first spell.*first spell/ },
  ],
  [
    'a shuffle',
    asking({ alice: { hand: ['Riftsweeper'], exile: ['Serra Angel'] } }, cast('Riftsweeper')),
    { says: /shuffles/, omits: /shuffles.*shuffles/ },
  ],
]);
