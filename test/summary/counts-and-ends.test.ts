import {
  activate,
  advance,
  attack,
  BOBS_TURN,
  block,
  cast,
  holding,
  ONE,
  on,
  playLand,
  RESOLVE,
  UPKEEP,
  worn,
} from './ask.js';
import { asking, testRemarks } from './remarked.js';

const HELIOD = 'Heliod, Sun-Crowned';
const IROAS = 'Iroas, God of Victory';
const KODAMA = 'Kodama of the East Tree';
const commander = (card) => ({ card, commander: true });
const pacifying = (...own) =>
  asking({ alice: holding('Pacifism', ...own), bob: on('Hill Giant') }, cast('Pacifism', ['Hill Giant']));

testRemarks('what a number is made of', [
  [
    'devotion that sets a size',
    pacifying('Daxos, Blessed by the Sun'),
    { says: /3, with 2 from Daxos and 1 from Pacifism \(which alice controls\).*700\.5/ },
  ],
  [
    'devotion that makes a creature',
    pacifying(HELIOD, 'Benalish Marshal'),
    { says: /6\/6 creature.*devotion is 5, with .* 1 from Pacifism/, omits: /because of Benalish Marshal/ },
  ],
  [
    'devotion that is too low is told in one sentence',
    asking({ alice: holding(HELIOD) }, cast(HELIOD)),
    { says: /devotion is 1, all from Heliod, so it is not a creature/, omits: /is now a legendary enchantment/ },
  ],
  [
    'a later effect makes a creature of a god',
    asking({ alice: holding('Opalescence', HELIOD) }, cast('Opalescence')),
    { says: /but a later effect makes it a creature anyway \(rules? [^)]*613\.7/, omits: /so it is a/ },
  ],
  [
    'devotion still counts for a god with no abilities',
    asking(
      { alice: on(IROAS, 'Boros Reckoner', 'White Knight'), bob: holding(['Turn to Frog', 'Murder']) },
      cast('Turn to Frog', [IROAS]),
      RESOLVE,
      cast('Murder', ['Boros Reckoner']),
    ),
    { says: /devotion is 4, .* so it is not a creature/, omits: /One effect/ },
  ],
  [
    'card types',
    asking(
      { alice: on('Tarmogoyf', 'Bitterblossom'), bob: holding('Disenchant') },
      cast('Disenchant', ['Bitterblossom']),
    ),
    { says: /which counts kindred, enchantment and instant .*205\.2a/ },
  ],
  [
    'the mana value of a Room',
    asking(
      {
        alice: holding('Abrupt Decay'),
        bob: on({ card: 'Walk-In Closet // Forgotten Cellar', face: 'Walk-In Closet', id: 'room' }),
      },
      cast('Abrupt Decay', ['room']),
    ),
    { says: /is 3, as only an unlocked door has a mana cost \(rules? 709\.5/, omits: /mana value.*mana value/ },
  ],
  [
    'a countered spell among those of a turn',
    asking(
      { alice: holding('Counterspell', 'Trouble in Pairs'), bob: holding(['Shock', 'Grizzly Bears']), turn: BOBS_TURN },
      cast('Shock', ['alice']),
      cast('Counterspell', ['Shock']),
      RESOLVE,
      cast('Grizzly Bears'),
    ),
    { says: /bob's second spell this turn, as one that was countered was still cast \(rule 601\.2i/ },
  ],
  [
    'no countered spell among them',
    asking(
      { alice: on('Trouble in Pairs'), bob: holding(['Shock', 'Grizzly Bears']), turn: BOBS_TURN },
      cast('Shock', ['alice']),
      RESOLVE,
      cast('Grizzly Bears'),
    ),
    { says: /bob's second spell this turn/, omits: /countered/ },
  ],
  [
    'the added effect of each mana',
    asking(
      {
        format: 'commander',
        alice: {
          ...on('Opal Palace', 'Mana Reflection'),
          mana: '{C}',
          command: [commander('Thalia, Guardian of Thraben')],
        },
      },
      activate('Opal Palace', undefined, { ability: 2 }),
      cast('Thalia, Guardian of Thraben'),
    ),
    { says: /Each of the 2 mana from Opal Palace has its own effect.*106\.6a/ },
  ],
  [
    'the color identity of two commanders',
    asking(
      {
        format: 'commander',
        alice: { ...on('Opal Palace'), command: [KODAMA, 'Rograkh, Son of Rohgahh'].map(commander) },
      },
      activate('Opal Palace', undefined, { ability: 2 }),
    ),
    { says: /\{R\} or \{G\}, by the combined color identities of Kodama.* and Rograkh.*702\.124c/ },
  ],
  [
    'mana that is replaced by the same',
    {
      state: {
        players: [
          { id: 'alice', ...on('Exotic Orchard') },
          { id: 'bob', ...on('Forest', 'Contamination') },
        ],
      },
      actions: [activate('Exotic Orchard')],
    },
    { says: /as Forest could produce it under Contamination/, omits: /instead of/ },
  ],
  [
    'whose amount is negative',
    asking({ alice: holding('Dark Deal'), bob: holding('Shock') }, cast('Dark Deal')),
    { says: /is 0 for bob, and comes to -1 for alice/ },
  ],
]);

const stifling = (time, ...actions) =>
  asking(
    { alice: { exile: [{ card: 'Search for Tomorrow', counters: { time } }] }, bob: holding('Stifle'), turn: UPKEEP },
    advance('upkeep'),
    ...actions,
    cast('Stifle', ['Search for Tomorrow']),
  );

const killingCommander = (...actions) =>
  asking(
    { format: 'commander', alice: on(commander(KODAMA)), bob: holding(['Turn to Frog', 'Murder']), choices: [true] },
    ...actions,
    cast('Murder', [KODAMA]),
  );

testRemarks('how things are left', [
  [
    'a draw that is replaced by what cannot happen',
    asking(
      { alice: { ...holding('Reach Through Mists', 'Laboratory Maniac'), library: [] }, bob: holding("Angel's Grace") },
      cast('Reach Through Mists'),
      cast("Angel's Grace"),
    ),
    { says: /alice does not lose for the empty library/ },
  ],
  ['the last ability of suspend is countered', stifling(1, ONE), { says: /is not cast, and stays in exile.*702\.62b/ }],
  [
    'its upkeep ability is countered',
    stifling(2),
    { says: /stays suspended, with 2 time counters/, omits: /not cast/ },
  ],
  [
    'the only player who may look at a card leaves',
    asking(
      {
        alice: holding('Gonti, Lord of Luxury'),
        bob: { library: ['Shock', '5 Forest'] },
        carol: {},
        choices: ['bob', 'Shock'],
      },
      cast('Gonti, Lord of Luxury'),
      RESOLVE,
      { type: 'concede', player: 'alice' },
    ),
    { says: /bob's card stays in exile face down, and now nobody may look at it/, omits: /alice may look/ },
  ],
  [
    'a copy is a creature where the original is not',
    asking(
      { alice: holding(['Overlord of the Hauntwoods', 'Copy Enchantment']), choices: [true] },
      cast('Overlord of the Hauntwoods', undefined, { using: 'impending' }),
      RESOLVE,
      cast('Copy Enchantment'),
    ),
    { says: /The original Overlord.* while the copy is a 6\/5 creature/ },
  ],
  [
    'a commander with no abilities',
    killingCommander(cast('Turn to Frog', [KODAMA]), RESOLVE),
    { says: /Being a commander is not an ability.*903\.3/ },
  ],
  ['a commander with its abilities', killingCommander(), { omits: /Being a commander/ }],
]);

testRemarks('what makes no difference', [
  [
    'a ban on targets, to an overloaded spell',
    asking(
      { alice: { hand: ["Mizzix's Mastery"], graveyard: ['Divination'] }, bob: on('Ground Seal') },
      cast("Mizzix's Mastery", undefined, { using: 'overload' }),
    ),
    { says: /Ground Seal does not stop Mizzix's Mastery, which has no targets with overload.*702\.96b/ },
  ],
  [
    'convoke, to an attacker',
    asking(
      { alice: holding('Bennie Bracks, Zoologist', 'Serra Angel', 'Vedalken Orrery') },
      attack('Serra Angel'),
      cast('Bennie Bracks, Zoologist', undefined, { pay: ['3 Plains'] }),
      advance('endCombat'),
    ),
    { says: /Serra Angel stays in combat though it becomes tapped \(rule 506\.4b/ },
  ],
  [
    'life from a death that comes with the loss',
    asking(
      {
        alice: { ...on('Bastion of Remembrance', 'Memnite'), life: 3 },
        bob: on('Hill Giant', 'Grizzly Bears'),
        turn: BOBS_TURN,
      },
      attack('Hill Giant', 'Grizzly Bears'),
      block('Memnite', 'Grizzly Bears'),
      advance('endCombat'),
    ),
    { says: /Bastion of Remembrance's ability has triggered, but alice loses before.*704\.3/ },
  ],
  [
    "a spell's own flash, beside another's",
    asking(
      { alice: { ...holding('Necromancy', 'Vedalken Orrery'), graveyard: ['Hill Giant'] }, turn: { step: 'end' } },
      cast('Necromancy'),
    ),
    { says: /Vedalken Orrery.* its own permission is not used.*601\.3/ },
  ],
  [
    'goading by every opponent',
    asking(
      {
        alice: on('Grenzo, Havoc Raiser'),
        bob: on({ card: 'Hill Giant', tapped: true }),
        carol: on(worn('Shiny Impetus', 'Hill Giant')),
      },
      attack({ attacker: 'Grenzo, Havoc Raiser', defender: 'bob' }),
      { ...advance('endCombat'), player: 'bob' },
    ),
    { says: /have each goaded Hill Giant.* may attack any of them.*701\.15c/ },
  ],
  [
    'new types, to a color',
    asking(
      { alice: holding('Darksteel Mutation'), bob: on('Savannah Lions', 'Honor of the Pure') },
      cast('Darksteel Mutation', ['Savannah Lions']),
    ),
    { says: /as it is still white.*613\.1e/ },
  ],
  [
    'a requirement to block, to a tapped creature',
    asking(
      { alice: holding('Wastes', 'Turntimber Basilisk'), bob: on('Llanowar Elves'), choices: ['Llanowar Elves', true] },
      playLand('Wastes'),
      RESOLVE,
      attack('Turntimber Basilisk'),
      activate('Llanowar Elves'),
      advance('endCombat'),
    ),
    { says: /Llanowar Elves is tapped, so it can't block.*509\.1a/ },
  ],
  [
    'proliferating with no counters',
    asking({ alice: holding("Tezzeret's Gambit"), choices: [2] }, cast("Tezzeret's Gambit")),
    { says: /107\.4f/, omits: /nobody can act/ },
  ],
]);

testRemarks('a thing is said once', [
  [
    'a new type',
    asking({ alice: holding('Murder', 'Enduring Courage') }, cast('Murder', ['Enduring Courage'])),
    { says: /is now an enchantment and not a creature, with no creature types/, omits: /enchantment.*enchantment/ },
  ],
  [
    'a card that escape does not exile',
    asking(
      {
        alice: { graveyard: ['Woe Strider', '4 Shock'] },
        bob: on({ card: 'Chalice of the Void', counters: { charge: 3 } }),
      },
      cast('Woe Strider', undefined, { using: 'escape' }),
    ),
    { says: /goes back to the graveyard/, omits: /goes back.*goes back/ },
  ],
  [
    'a keyword that is given as a permanent enters',
    asking({ alice: holding('Rusted Relic', 'Rhythm of the Wild', '3 Memnite') }, cast('Rusted Relic')),
    { says: /gets riot .* as the creature that it will be.*614\.12/, omits: /gets riot.*gets riot/ },
  ],
]);
