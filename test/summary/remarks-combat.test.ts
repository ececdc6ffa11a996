import { advance, attack, block, cast, holding, on, RESOLVE, UPKEEP, worn } from './ask.js';
import { asking, testRemarks } from './remarked.js';

const END = advance('endCombat');
const MERFOLK = 'Merfolk of the Pearl Trident';
const MASTER = 'Master of the Pearl Trident';
const ours = (card, targets) => [cast(card, targets), RESOLVE];

testRemarks('why an attack or a block is legal', [
  [
    'the giver of an evasion ability has left (611.3b)',
    asking(
      { alice: holding('Murder', MERFOLK, MASTER), bob: on('Memnite') },
      attack(MERFOLK),
      ...ours('Murder', [MASTER]),
      block('Memnite', MERFOLK),
    ),
    { says: /Master.* left the battlefield .* no islandwalk, so Memnite can block it \(rules 702\.14c and 611\.3b\)/ },
  ],
  [
    'the giver has lost its abilities (613.1f)',
    asking(
      { alice: holding('Turn to Frog', MERFOLK, MASTER), bob: on('Memnite') },
      ...ours('Turn to Frog', [MASTER]),
      attack(MERFOLK),
      block('Memnite', MERFOLK),
    ),
    { says: /Master.* lost its ability .* no islandwalk, so Memnite can block it \(rules? 702\.14c/ },
  ],
  [
    'nothing is said of an ability that would not have stopped this blocker (702.17b)',
    asking(
      { alice: holding('Disenchant', 'Hill Giant', 'Levitation'), bob: on('Giant Spider') },
      ...ours('Disenchant', ['Levitation']),
      attack('Hill Giant'),
      block('Giant Spider', 'Hill Giant'),
    ),
    { says: /Giant Spider blocks/, omits: /can block/ },
  ],
  [
    'the attacker has lost its own evasion (702.111b)',
    asking(
      { alice: on('Boggart Brute', 'Humility'), bob: on('Memnite') },
      attack('Boggart Brute'),
      block('Memnite', 'Boggart Brute'),
    ),
    { says: /Boggart Brute has lost menace because of Humility, so Memnite can block it \(rules 702\.111b/ },
  ],
  [
    'the attacker has lost protection (702.16f)',
    asking(
      { alice: on('White Knight', 'Humility'), bob: on('Walking Corpse') },
      attack('White Knight'),
      block('Walking Corpse', 'White Knight'),
    ),
    { says: /White Knight has lost protection because of Humility, so Walking Corpse can block it \(rules 702\.16f/ },
  ],
  [
    'the attacker has lost defender (702.3b)',
    asking({ alice: on('Wall of Wood', 'Humility') }, attack('Wall of Wood'), END),
    { says: /has lost defender because of Humility, so Wall of Wood can attack \(rules 702\.3b/ },
  ],
  [
    'what forbade the attack has left (611.3b)',
    asking(
      { alice: holding('Disenchant', 'Hill Giant'), bob: on(worn('Pacifism', 'Hill Giant')) },
      ...ours('Disenchant', ['Pacifism']),
      attack('Hill Giant'),
    ),
    { says: /Hill Giant can attack, as Pacifism has left the battlefield \(rules 611\.3b and 508\.1c\)/ },
  ],
  [
    'nothing is said of a prohibition that was on another creature',
    asking(
      { alice: holding('Disenchant', 'Hill Giant', 'Memnite'), bob: on(worn('Pacifism', 'Memnite')) },
      ...ours('Disenchant', ['Pacifism']),
      attack('Hill Giant'),
    ),
    { says: /Hill Giant attacks/, omits: /can attack/ },
  ],
]);

testRemarks('who need not attack or block, and who divides damage', [
  [
    'a block with a cost is not required (509.1c)',
    asking(
      { alice: on('Prized Unicorn', worn('Oppressive Rays', 'Hill Giant')), bob: on('Hill Giant') },
      attack('Prized Unicorn'),
      END,
    ),
    { says: /Hill Giant does not have to block Prized Unicorn, as .* Oppressive Rays .*\(rule 509\.1c\)/ },
  ],
  [
    'nor is an attack with one (508.1d)',
    asking({ alice: on('Juggernaut'), bob: on('Propaganda') }, END),
    { says: /Juggernaut does not have to attack, as .* Propaganda .*\(rule 508\.1d\)/ },
  ],
  [
    'a tapped creature is not able to block (509.1c)',
    asking(
      { alice: on('Prized Unicorn'), bob: on({ card: 'Hill Giant', tapped: true }) },
      attack('Prized Unicorn'),
      END,
    ),
    { says: /Hill Giant is tapped, so it can't block, and does not have to/ },
  ],
  [
    'the attacking player divides the damage of what blocks a band (702.22k)',
    asking(
      { alice: on('Benalish Hero', 'Squire'), bob: on('Grizzly Bears'), choices: ['Squire'] },
      attack('Benalish Hero', 'Squire'),
      block('Grizzly Bears', 'Squire'),
      END,
    ),
    { says: /702\.22h.*alice divides the combat damage of Grizzly Bears \(rule 702\.22k\)/ },
  ],
  [
    'damage from two blockers is prevented at once (510.2)',
    asking(
      { alice: on({ card: 'Phantom Tiger', counters: { '+1/+1': 2 } }), bob: on('Memnite', 'Squire') },
      attack('Phantom Tiger'),
      { type: 'block', blocks: ['Memnite', 'Squire'].map((blocker) => ({ blocker, attacker: 'Phantom Tiger' })) },
      END,
    ),
    { says: /Phantom Tiger loses only one counter \(rule 510\.2\)/ },
  ],
  [
    'the defending player divides the damage of what banding blocks (702.22j)',
    asking(
      { alice: on('Grizzly Bears'), bob: on('Benalish Hero', 'Squire') },
      attack('Grizzly Bears'),
      { type: 'block', blocks: ['Benalish Hero', 'Squire'].map((blocker) => ({ blocker, attacker: 'Grizzly Bears' })) },
      END,
    ),
    { says: /bob divides the combat damage of Grizzly Bears \(rule 702\.22j\)/ },
  ],
]);

testRemarks('an ability that is, or is not, there', [
  [
    'a card leaves a graveyard in which it has no abilities (603.10a)',
    asking(
      { alice: { ...holding('Raise Dead', 'Yixlid Jailer'), graveyard: ['Golgari Brownscale'] } },
      cast('Raise Dead', ['Golgari Brownscale']),
    ),
    { says: /Golgari Brownscale's ability does not trigger: Yixlid Jailer has taken it away/ },
  ],
  [
    'a Saga is given read ahead (613.1f)',
    asking({ alice: holding('Rite of Belzenlok', 'Barbara Wright'), choices: [3] }, cast('Rite of Belzenlok')),
    { says: /gets read ahead from Barbara Wright/ },
  ],
  [
    'an Equipment equips nothing (301.5a)',
    asking({ turn: UPKEEP, alice: on('Ring of Evos Isle', 'Air Elemental') }, advance('draw')),
    { says: /Ring of Evos Isle is attached to nothing/ },
  ],
]);
