import { activate, advance, cast, holding, on, playLand, RESOLVE } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const BOB = { player: 'bob' };

testRemarks('remarks on casting and paying', [
  [
    'name what allows a free spell (118.9)',
    asking({ alice: holding('Hill Giant', 'Omniscience') }, cast('Hill Giant', undefined, { using: 'alternative' })),
    { says: /Thanks to Omniscience, alice casts Hill Giant without paying its mana cost/ },
  ],
  [
    'name what gives flash',
    asking({ bob: holding('Hill Giant', 'Vedalken Orrery') }, cast('Hill Giant', undefined, BOB)),
    { says: /Thanks to Vedalken Orrery, bob casts Hill Giant as though it had flash/ },
  ],
  [
    'name what allows a second land (305.2)',
    asking({ alice: holding(['Wastes', 'Tundra'], 'Exploration') }, playLand('Wastes'), playLand('Tundra')),
    { says: /alice can play more than one land this turn, because of Exploration/ },
  ],
  [
    'tell that an ability reduces its own cost (602.2b)',
    asking(
      { alice: holding('Otawara, Soaring City', 'Isamaru, Hound of Konda'), bob: on('Hill Giant') },
      activate('Otawara, Soaring City', ['Hill Giant']),
    ),
    { says: /cost of \{2\}\{U\} instead of \{3\}\{U\}, because of its own text/ },
  ],
  [
    'tell what paying for "unless" does (118.12a)',
    asking(
      { alice: holding('Hill Giant'), bob: holding('Mana Leak'), choices: [true] },
      cast('Hill Giant'),
      cast('Mana Leak', ['Hill Giant'], BOB),
    ),
    { says: /alice pays \S+, so nothing is countered/ },
  ],
  [
    'tell that a copy does not rebound (702.88a)',
    asking(
      { alice: holding(['Staggershock', 'Twincast']) },
      cast('Staggershock', ['bob']),
      cast('Twincast', ['Staggershock']),
    ),
    { says: /copy of Staggershock does not rebound, as it was not cast from a hand/ },
  ],
  [
    'do not deny rebound to a spell from a hand',
    asking({ alice: holding('Staggershock') }, cast('Staggershock', ['bob'])),
    { omits: /does not rebound/ },
  ],
  [
    'give the X that a copy keeps (707.10)',
    asking({ alice: holding(['Blaze', 'Twincast']) }, cast('Blaze', ['bob'], { x: 3 }), cast('Twincast', ['Blaze'])),
    { says: /copy of Blaze keeps the original's X of 3/ },
  ],
  [
    'do not have players choose what they all discard (101.4)',
    asking(
      { alice: { ...holding(['Wheel of Fortune', 'Memnite']), library }, bob: { ...holding('Shock'), library } },
      cast('Wheel of Fortune'),
    ),
    { omits: /choose in turn order/ },
  ],
  [
    'do not say that a spell with a target has none (608.2d)',
    asking(
      { alice: { ...holding('Victimize', 'Memnite'), graveyard: ['Hill Giant', 'Grizzly Bears'] } },
      cast('Victimize', [['Hill Giant', 'Grizzly Bears']]),
    ),
    { omits: /does not target/ },
  ],
  [
    'give the power that a sacrificed creature last had (608.2h)',
    asking(
      { alice: holding(['Giant Growth', 'Fling'], 'Hill Giant') },
      cast('Giant Growth', ['Hill Giant']),
      RESOLVE,
      cast('Fling', ['bob']),
    ),
    { says: /Fling uses Hill Giant's power as it last was on the battlefield, 6/ },
  ],
  [
    'give the numbers of excess damage (120.4a)',
    asking({ alice: holding('Flame Spill'), bob: on('Hill Giant') }, cast('Flame Spill', ['Hill Giant'])),
    { says: /3 damage is lethal to Hill Giant, so the other 1 is excess/ },
  ],
  [
    'are silent on damage that was never near lethal (514.2)',
    asking(
      { alice: holding(['Giant Growth', 'Shock'], 'Hill Giant'), bob: { library } },
      cast('Giant Growth', ['Hill Giant']),
      cast('Shock', ['Hill Giant']),
      RESOLVE,
      advance('upkeep'),
    ),
    { omits: /at the same moment/ },
  ],
]);
