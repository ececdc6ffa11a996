import { activate, advance, attack, block, cast, holding, on, playLand, RESOLVE, SOLDIER } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const BEARS = 'Grizzly Bears';
const GIANT = 'Hill Giant';
const BY_BOB = { player: 'bob' };
const CROWD = ['Sol Ring', 'Savannah Lions', 'Storm Crow', 'Wall of Omens', 'Craw Wurm', 'Air Elemental', 'Mutavault'];

const casting = (alice, bob, ...args) => asking({ alice, bob }, cast(alice.hand[0], ...args), RESOLVE);

testRemarks('what an effect on a group leaves out', [
  [
    'an animated land is still a land (205.1b)',
    asking(
      { alice: holding('Planar Cleansing', 'Mobilized District'), bob: on(BEARS, ...CROWD) },
      activate('Mobilized District', undefined, { ability: 2 }),
      RESOLVE,
      cast('Planar Cleansing'),
      RESOLVE,
    ),
    { says: /passes over Mobilized District: it is still a land \(rules 205\.1b/, omits: /Mutavault/ },
  ],
  [
    'one that has changed is told before one that never fitted',
    asking(
      { alice: holding('Retribution of the Meek', BEARS), bob: holding('Disfigure', 'Serra Angel', 'Craw Wurm') },
      cast('Retribution of the Meek'),
      cast('Disfigure', ['Serra Angel'], BY_BOB),
      RESOLVE,
    ),
    { says: /passes over Serra Angel: its power is 2 and would have to be at least 4/, omits: /Bears/ },
  ],
  [
    'one that shrinks as its lord leaves fits too late (608.2h)',
    casting(holding('Spectral Deluge'), on('Benalish Marshal', 'Serra Angel')),
    { says: /Serra Angel: its toughness is 5 and would have to be at most 4, and it fits only afterwards/ },
  ],
  [
    'two are told together',
    casting(holding('Culling Sun'), on(BEARS, GIANT, 'Craw Wurm')),
    { says: /Hill Giant \(its mana value is 4 and would have to be at most 3\) and Craw Wurm \(its mana value is 6\)/ },
  ],
  [
    'a land that could be a creature is none',
    casting(holding('Wrath of God', 'Mutavault'), on(BEARS)),
    { says: /passes over Mutavault: it is not a creature/ },
  ],
  ['an artifact is no surprise', casting(holding('Wrath of God', 'Sol Ring'), on(BEARS)), { omits: /Sol Ring/ }],
  [
    'a game in progress gets no list',
    casting(holding('Culling Sun', GIANT, 'Serra Angel'), on(BEARS, ...CROWD)),
    { omits: /passes over/ },
  ],
  [
    'a count leaves out a Vehicle',
    asking({ alice: on("Gaea's Cradle", BEARS, "Smuggler's Copter") }, activate("Gaea's Cradle")),
    { says: /does not count Smuggler's Copter: it is a Vehicle, and not a creature now \(rule 301\.7/ },
  ],
]);

const snared = (...responses) =>
  asking(
    { alice: holding('Giant Growth', BEARS, GIANT), bob: holding('Vine Snare') },
    attack(BEARS, GIANT),
    cast('Vine Snare', undefined, BY_BOB),
    RESOLVE,
    ...responses,
    advance('endCombat'),
  );

testRemarks('damage that a shield does not cover', [
  [
    'its source is checked as the damage would be dealt (609.7b)',
    snared(cast('Giant Growth', [BEARS], { player: 'alice' }), RESOLVE),
    { says: /Vine Snare does not prevent the damage from Grizzly Bears to bob: .*power is 5 .*\(rules 609\.7b/ },
  ],
  ['all is covered', snared(), { omits: /does not prevent/ }],
  [
    'it is not combat damage',
    casting(holding('Shock'), on('Fog Bank'), ['Fog Bank']),
    { says: /Fog Bank does not prevent the damage from Shock: it applies only to combat damage/ },
  ],
  ['it is damage to another', casting(holding('Shock'), on('Fog Bank', BEARS), [BEARS]), { omits: /Fog Bank/ }],
]);

testRemarks('a static ability that does not reach a permanent', [
  [
    'it is of another color',
    casting(holding('Shock'), on('Honor of the Pure', BEARS), [BEARS]),
    { says: /Honor of the Pure does not apply to Grizzly Bears: it is not white/ },
  ],
  [
    'not on a large board',
    casting(holding('Shock'), on('Honor of the Pure', BEARS, ...CROWD), [BEARS]),
    { omits: /Honor of the Pure/ },
  ],
  [
    'a changeling has been given one type',
    casting(holding('Turn to Frog'), on('Goblin King', 'Woodland Changeling'), ['Woodland Changeling']),
    { says: /Goblin King does not apply to Woodland Changeling: it is no longer a Goblin, though/ },
  ],
  [
    'the chosen name is that of the Adventure (715.3a)',
    casting(holding('Murderous Rider'), on({ card: 'Meddling Mage', chosen: 'Swift End' }), undefined, {
      face: 'Murderous Rider',
    }),
    { says: /that name is Swift End, which the card does not have when it is cast this way .*715\.3a/ },
  ],
  [
    'a bonus of nothing is no cause (205.3m)',
    asking(
      { alice: on("Smuggler's Copter", 'Memnite', 'Coat of Arms') },
      activate("Smuggler's Copter", undefined),
      RESOLVE,
    ),
    { says: /is 3\/3, and gets nothing from Coat of Arms, as it has no creature type/, omits: /into account/ },
  ],
]);

const countered = (...board) =>
  asking(
    { alice: holding(BEARS, ...board), bob: holding('Counterspell') },
    cast(BEARS),
    cast('Counterspell', [BEARS], BY_BOB),
    RESOLVE,
  );

testRemarks('an ability that waits for something like what happens', [
  ['a countered creature', countered('Soul Warden'), { says: /does not trigger: Grizzly Bears never enters/ }],
  ['not on a large board', countered('Soul Warden', ...CROWD), { omits: /Soul Warden/ }],
  [
    'a land is not cast (305.1)',
    asking({ alice: holding('Dryad Arbor', 'Beast Whisperer') }, playLand('Dryad Arbor')),
    { says: /Beast Whisperer's ability does not trigger: Dryad Arbor is played, not cast/ },
  ],
  [
    'it would not have triggered for such a spell',
    asking({ alice: holding('Wastes', 'Beast Whisperer') }, playLand('Wastes')),
    { omits: /Beast Whisperer/ },
  ],
  [
    'nor is a suspended card',
    asking(
      { alice: holding('Rift Bolt', 'Young Pyromancer') },
      { type: 'special', name: 'suspend', card: 'Rift Bolt' },
    ),
    { says: /does not trigger: Rift Bolt is suspended, not cast/ },
  ],
  [
    'phasing out is not leaving (702.26d)',
    casting(holding('Slip Out the Back', 'Thalakos Seer'), on(), ['Thalakos Seer']),
    { says: /does not trigger: Thalakos Seer only phases out.*702\.26d/ },
  ],
  [
    'a milled creature card does not die (700.4)',
    casting(holding('Tome Scour', 'Blood Artist'), { library: [`6 ${BEARS}`] }, ['bob']),
    { says: /does not trigger: Grizzly Bears is milled, and does not die/ },
  ],
  [
    'to become a land is not to enter',
    casting(holding('Song of the Dryads', 'Tireless Tracker', 'Memnite'), on(), ['Memnite']),
    { says: /Tireless Tracker's ability does not trigger: Memnite becomes a land without entering/ },
  ],
  [
    'an artifact creature is a creature, for prowess',
    casting(holding('Ornithopter', 'Monastery Swiftspear'), on()),
    { says: /prowess ability does not trigger: Ornithopter is a creature/ },
  ],
  [
    'heroic needs a target (115.10a)',
    casting(holding('Pyroclasm', 'Favored Hoplite'), on()),
    { says: /does not trigger: Pyroclasm targets nothing/ },
  ],
  [
    'a spell that leaves the hero alone',
    casting(holding('Shock', 'Favored Hoplite'), on(), ['bob']),
    { omits: /targets bob/ },
  ],
]);

testRemarks('a keyword that is in no event', [
  [
    "a player's hexproof (702.11c)",
    casting(holding('Flame Rift'), on('Leyline of Sanctity')),
    { says: /bob's hexproof from Leyline of Sanctity does not help, as Flame Rift does not target them/ },
  ],
  ["against one's own spell", casting(holding('Flame Rift', 'Leyline of Sanctity'), on()), { omits: /hexproof/ }],
  [
    'hexproof leaves only one target',
    casting(holding('Flametongue Kavu'), on('Gladecover Scout')),
    { says: /Gladecover Scout cannot be the target, as it has hexproof/ },
  ],
  [
    'there was another',
    casting(holding('Flametongue Kavu'), on('Gladecover Scout', SOLDIER)),
    { omits: /cannot be the target/ },
  ],
  [
    'deathtouch needs damage (702.2b)',
    asking(
      { alice: on('Typhoid Rats'), bob: holding('Fog', GIANT) },
      attack('Typhoid Rats'),
      block(GIANT, 'Typhoid Rats'),
      cast('Fog', undefined, BY_BOB),
      advance('endCombat'),
    ),
    { says: /deathtouch does nothing, as no damage is dealt to Hill Giant/ },
  ],
]);

const brainstorming = (islands) =>
  asking(
    {
      alice: { hand: ['Brainstorm', `${islands} Island`], library },
      bob: on({ card: 'Nyxathid', chosen: 'alice' }),
    },
    cast('Brainstorm'),
    RESOLVE,
  );

testRemarks('a size that changes and changes back (704.4)', [
  ['it is 0 only meanwhile', brainstorming(5), { says: /Nyxathid has toughness 0 or less for a moment.*704\.4/ }],
  ['it never is', brainstorming(2), { omits: /for a moment/ }],
]);

const titan = (card) => casting({ ...holding('Sun Titan'), graveyard: [card] }, on());

testRemarks('why an object fits a description', [
  ['at the limit', titan('Leatherback Baloth'), { says: /mana value is 3, which is just low enough \(rule 202\.3\)/ }],
  ['well within it', titan(BEARS), { omits: /low enough/ }],
  [
    'a Clue that is a card (205.3g)',
    asking({ alice: on('Tireless Tracker', 'Wrench') }, activate('Wrench', undefined, { ability: 1 }), RESOLVE),
    { says: /Wrench has the artifact type Clue, so it counts as a Clue though it is no token/ },
  ],
]);
