import { activate, advance, attack, block, cast, holding, on, RESOLVE, whatIf, worn } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const counters = (card, kind, count) => ({ card, counters: { [kind]: count } });
const nextTurn = [RESOLVE, advance('end'), advance('main1')];

testRemarks('a summary adds counters up', [
  [
    'on a creature that had some, with its size (122.1a)',
    asking(
      { alice: holding('Battlegrowth', counters('Grizzly Bears', '+1/+1', 2)) },
      cast('Battlegrowth', ['Grizzly Bears']),
    ),
    { says: /ends up as a 5\/5 with 3 \+1\/\+1 counters/ },
  ],
  [
    'but not where one clause gives the number',
    asking({ alice: holding('Battlegrowth', 'Grizzly Bears') }, cast('Battlegrowth', ['Grizzly Bears'])),
    { omits: /ends/ },
  ],
  [
    'on a planeswalker whose ability the request ends with (606.4)',
    asking(
      { alice: on(counters('Ajani Goldmane', 'loyalty', 4)) },
      activate('Ajani Goldmane', undefined, { ability: 1 }),
    ),
    { says: /Ajani Goldmane ends with 5 loyalty/ },
  ],
  [
    'on a player',
    asking({ alice: holding('Ichor Rats'), bob: { counters: { poison: 3 } } }, cast('Ichor Rats')),
    { says: /bob ends with 4 poison counters/, omits: /alice ends with/ },
  ],
  [
    'and says which keyword they bring',
    asking(
      { alice: holding('Battlegrowth', counters('Pelt Collector', '+1/+1', 2)) },
      cast('Battlegrowth', ['Pelt Collector']),
    ),
    { says: /has 3 \+1\/\+1 counters, so it has trample/, omits: /ends up/ },
  ],
]);

testRemarks('a summary goes on as far as its request', [
  [
    'to an effect that wears off (514.2)',
    asking(
      { alice: holding('Giant Growth', 'Grizzly Bears'), bob: { library } },
      cast('Giant Growth', ['Grizzly Bears']),
      ...nextTurn,
    ),
    { says: /In the cleanup step, the effect of Giant Growth ends, so Grizzly Bears is then a 2\/2 \(rule 514\.2\)/ },
  ],
  [
    'and no further',
    asking({ alice: holding('Giant Growth', 'Grizzly Bears') }, cast('Giant Growth', ['Grizzly Bears'])),
    { omits: /cleanup/ },
  ],
  [
    'to control that outlasts the turn (611.2b)',
    asking(
      { alice: on('Vedalken Shackles'), bob: { battlefield: ['Grizzly Bears'], library } },
      activate('Vedalken Shackles', ['Grizzly Bears']),
      ...nextTurn,
    ),
    { says: /On bob's turn, alice still controls Grizzly Bears, .* \(rule 611\.2b\)/ },
  ],
]);

testRemarks('a summary says what a permanent has become', [
  [
    'when it loses the ability that defined its size (604.3)',
    asking(
      { alice: { battlefield: ['Tarmogoyf'], graveyard: ['Shock'] } },
      whatIf('Target creature loses all abilities until end of turn.', ['Tarmogoyf']),
    ),
    { says: /goes from 1\/2 to 0\/1/ },
  ],
  [
    'when new types replace its old ones (205.1a)',
    asking({ alice: holding('Frogify', 'Dryad Arbor') }, cast('Frogify', ['Dryad Arbor'])),
    { says: /so it is no longer a land \(rule 205\.1a\)/ },
  ],
  [
    'when a bonus has come and gone (611.3b)',
    asking(
      { alice: holding('Shatter', 'Bonesplitter', 'Grizzly Bears') },
      activate('Bonesplitter', ['Grizzly Bears']),
      RESOLVE,
      cast('Shatter', ['Bonesplitter']),
    ),
    { says: /Grizzly Bears ends up as a 2\/2, with no bonus from Bonesplitter/ },
  ],
  [
    'when it is turned face down (708.2a)',
    asking({ alice: on('Obscuring Aether') }, activate('Obscuring Aether')),
    { says: /is now a 2\/2 creature with no name or abilities/ },
  ],
  [
    'when its own keyword makes it no creature (702.176a)',
    asking(
      { alice: holding('Overlord of the Hauntwoods') },
      cast('Overlord of the Hauntwoods', undefined, { using: 'impending' }),
    ),
    { says: /an enchantment and not a creature, with no creature types, because of its impending ability/ },
  ],
  [
    'when dash gives it haste (702.109a)',
    asking({ alice: holding('Screamreach Brawler') }, cast('Screamreach Brawler', undefined, { using: 'dash' })),
    { says: /a 2\/3 with haste/ },
  ],
  [
    'with the color that it is protected from',
    asking(
      { alice: holding("Cho-Manno's Blessing", 'Grizzly Bears'), choices: ['Black'] },
      cast("Cho-Manno's Blessing", ['Grizzly Bears']),
    ),
    { says: /with protection from black/ },
  ],
  [
    'by an effect that waited for another (613.8a)',
    asking(
      { alice: on('March of the Machines', 'Glorious Anthem') },
      whatIf('Target enchantment becomes an artifact in addition to its other types until end of turn.', [
        'Glorious Anthem',
      ]),
    ),
    { says: /although it is older, and makes Glorious Anthem a creature too \(rule 613\.8a\)/ },
  ],
  [
    'by the newest of two effects on control (613.7)',
    asking(
      { alice: holding('Control Magic'), bob: on('Grizzly Bears', worn('Mind Control', 'Grizzly Bears')) },
      cast('Control Magic', ['Grizzly Bears']),
    ),
    { says: /controller of Grizzly Bears: alice controls it/ },
  ],
  [
    'when an Equipment moves and old damage is lethal (704.5g)',
    asking(
      { alice: on('Grizzly Bears', 'Memnite', 'Vulshok Morningstar') },
      activate('Vulshok Morningstar', ['Grizzly Bears']),
      RESOLVE,
      whatIf('Target creature deals 3 damage to target creature.', ['Memnite', 'Grizzly Bears']),
      RESOLVE,
      activate('Vulshok Morningstar', ['Memnite']),
    ),
    { says: /without Vulshok Morningstar its toughness is 2/ },
  ],
]);

testRemarks('a summary tells a fact once', [
  [
    'if a reason has given it',
    asking(
      { alice: { battlefield: ['Biotransference'], hand: ['Refurbish'], graveyard: ['Hill Giant'] } },
      cast('Refurbish', ['Hill Giant']),
    ),
    { says: /Hill Giant is an artifact, because of Biotransference/, omits: /is now|ends up/ },
  ],
  [
    'if the size at the end includes it',
    asking(
      { alice: holding('Rancor', 'Grizzly Bears') },
      cast('Rancor', ['Grizzly Bears']),
      RESOLVE,
      attack('Grizzly Bears'),
      advance('main2'),
    ),
    { says: /a 4\/2 with trample, because of Rancor \(rules? [^)]*613\.4c/, omits: /has power/ },
  ],
  [
    'but still says that a creature survives',
    asking(
      { alice: holding('Lifelink', 'Hill Giant'), bob: on('Grizzly Bears') },
      cast('Lifelink', ['Hill Giant']),
      RESOLVE,
      attack('Hill Giant'),
      block('Grizzly Bears', 'Hill Giant'),
      advance('main2'),
    ),
    { says: /has lifelink from Lifelink.* survives as a 3\/3 with 2 damage\./ },
  ],
]);
