import { advance, attack, BOBS_TURN, block, cast, holding, on, playLand, RESOLVE, whatIf } from './ask.js';
import { asking, testRemarks } from './remarked.js';

const strike = (attacker) => [attack(attacker), advance('main2')];

testRemarks('a summary names the keyword behind a step', [
  [
    'affinity lowers a cost (702.41a)',
    asking({ alice: holding('Myr Enforcer', '3 Memnite') }, cast('Myr Enforcer')),
    { says: /\{4\} instead of \{7\}, because of affinity for artifacts \(rules [^)]*702\.41a/ },
  ],
  [
    "a spell's own discount is quoted (601.2f)",
    asking({ alice: { hand: ['Ghoultree'], graveyard: ['2 Memnite'] } }, cast('Ghoultree')),
    { says: /because of its own ability \("This spell costs \{1\} less to cast for each creature card/ },
  ],
  [
    'flash lets a creature answer a spell (702.8a)',
    asking(
      { alice: holding('Hill Giant'), bob: holding('Spell Queller') },
      cast('Hill Giant'),
      cast('Spell Queller', undefined, { player: 'bob' }),
    ),
    { says: /casts Spell Queller with flash \(rule 702\.8a\)/ },
  ],
  [
    'flash is not named in a main phase',
    asking({ alice: holding('Ashcoat Bear') }, cast('Ashcoat Bear')),
    { omits: /flash/ },
  ],
  [
    'haste lets a newcomer attack (702.10b)',
    asking({ alice: holding('Raging Goblin') }, cast('Raging Goblin'), RESOLVE, ...strike('Raging Goblin')),
    { says: /haste[^.]* \(rules? [^)]*702\.10b/ },
  ],
  [
    'haste is not named for a creature that needs none',
    asking({ alice: on('Raging Goblin') }, ...strike('Raging Goblin')),
    { omits: /haste/ },
  ],
  [
    'double strike gives a first blow, though no second follows (702.4b)',
    asking(
      { alice: on('Fencing Ace'), bob: on('Memnite') },
      attack('Fencing Ace'),
      block('Memnite', 'Fencing Ace'),
      advance('main2'),
    ),
    { says: /Fencing Ace strikes first, as it has double strike \(rule 702\.4b\)/ },
  ],
  [
    'wither makes damage counters (702.80a)',
    asking(
      { alice: on('Sickle Ripper'), bob: on('Wall of Omens') },
      attack('Sickle Ripper'),
      block('Wall of Omens', 'Sickle Ripper'),
      advance('main2'),
    ),
    { says: /2 -1\/-1 counters from wither \(rules 702\.80a/ },
  ],
  [
    'epic stops its caster from casting (702.50a)',
    asking({ alice: holding(['Endless Swarm', 'Forest']) }, cast('Endless Swarm')),
    { says: /can't cast spells, because of epic \(rule 702\.50a\)/ },
  ],
  [
    'mayhem lets a land be played (702.187c)',
    asking({ alice: holding('Oscorp Industries') }, whatIf('Discard a card.'), playLand('Oscorp Industries')),
    { says: /Its own mayhem ability lets alice play [^(]*\(rules 305\.1 and 702\.187c/ },
  ],
  [
    'changeling makes a creature fit a grant (702.73a)',
    asking({ alice: on('Universal Automaton', 'Virulent Sliver') }, ...strike('Universal Automaton')),
    { says: /Universal Automaton is a Sliver, as it has changeling \(rule 702\.73a\)/ },
  ],
  [
    'a trigger asks for a keyword (603.2)',
    asking({ alice: on('Tadeas, Juniper Ascendant', 'Canopy Spider') }, attack('Canopy Spider')),
    { says: /Canopy Spider has reach, as [^.]* requires/ },
  ],
]);

testRemarks('a summary names the static ability behind a step', [
  [
    'a token is a copy (707.2)',
    asking(
      { alice: holding('Heat Shimmer', 'Thorn Elemental') },
      cast('Heat Shimmer', ['Thorn Elemental']),
      RESOLVE,
      advance('main2'),
    ),
    { says: /\bcopy\b[^.]*\(rules? [^)]*707\.2/ },
  ],
  [
    'an ordinary token is no copy',
    asking({ alice: holding('Raise the Alarm') }, cast('Raise the Alarm')),
    { omits: /copy|copies/ },
  ],
  [
    'flash that is granted counts outside a main phase too (702.8a)',
    asking({ alice: holding('Hill Giant', 'Teferi, Mage of Zhalfir'), turn: { step: 'upkeep' } }, cast('Hill Giant')),
    { says: /Hill Giant gets flash from Teferi/ },
  ],
  [
    "a player's protection comes from a permanent (702.16e)",
    asking(
      { alice: on({ card: 'Runed Halo', chosen: 'Hill Giant' }), bob: on('Hill Giant'), turn: BOBS_TURN },
      ...strike('Hill Giant'),
    ),
    { says: /prevented by the protection that Runed Halo gives/ },
  ],
  [
    'counters stay against the rule (122.2)',
    asking(
      { alice: holding('Cloudshift', { card: 'Skullbriar, the Walking Grave', counters: { '+1/+1': 1 } }) },
      cast('Cloudshift', ['Skullbriar, the Walking Grave']),
    ),
    { says: /keeps its counters as it changes zones \(rule 122\.2\)/ },
  ],
  [
    'a keyword depends on a condition (611.3a)',
    asking({ alice: on('Sejiri Merfolk') }, ...strike('Sejiri Merfolk')),
    { says: /"as long as you control a Plains"/ },
  ],
  [
    'a bonus decides a fight (613.4c)',
    asking(
      { alice: holding('Prey Upon', 'Grizzly Bears', 'Glorious Anthem'), bob: on('Hill Giant') },
      cast('Prey Upon', ['Grizzly Bears', 'Hill Giant']),
    ),
    { says: /With the effect of Glorious Anthem, Grizzly Bears has power 3/ },
  ],
]);
