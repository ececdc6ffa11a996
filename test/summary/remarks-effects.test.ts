import {
  activate,
  advance,
  attack,
  block,
  cast,
  holding,
  ONE,
  on,
  playLand,
  RESOLVE,
  UPKEEP,
  whatIf,
  worn,
} from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const BOB = { player: 'bob' };
const BEARS = 'Grizzly Bears';
const GIANT = 'Hill Giant';
const BOLT = 'Lightning Bolt';
const PHANTOM = { card: 'Phantom Centaur', counters: { '+1/+1': 3 } };

testRemarks('the rest of a prevention effect', [
  [
    'is told as a part of it (615.5)',
    asking({ alice: on('Vigor', BEARS), bob: holding(BOLT) }, cast(BOLT, [BEARS], BOB)),
    { says: /gets 3 \+1\/\+1 counters as part of the prevention effect \(rule 615\.5\)/ },
  ],
  [
    'happens for damage that cannot be prevented (615.12)',
    asking({ alice: on(PHANTOM), bob: holding('Shock', 'Leyline of Punishment') }, cast('Shock', [PHANTOM.card], BOB)),
    { says: /loses a \+1\/\+1 counter all the same/, omits: /615\.5/ },
  ],
  [
    'is not credited with its own damage being prevented',
    asking(
      { alice: holding('Deflecting Palm'), bob: holding(BOLT) },
      whatIf('Prevent all damage that would be dealt to you this turn.', undefined, 'bob'),
      cast(BOLT, ['alice'], BOB),
      cast('Deflecting Palm'),
      RESOLVE,
    ),
    { says: /from Deflecting Palm to bob is prevented/, omits: /615\.5/ },
  ],
]);

testRemarks('damage from a permanent that has left', [
  [
    'has the keywords that it last had (702.15c, 702.2e)',
    asking(
      { alice: on('Mogg Fanatic', worn('Basilisk Collar', 'Mogg Fanatic')), bob: on(GIANT) },
      activate('Mogg Fanatic', [GIANT]),
    ),
    {
      says: /lifelink and deathtouch that it last had on the battlefield, from Basilisk Collar \(rules 702\.15c, 702\.2e/,
    },
  ],
  [
    'is not claimed of one that stays',
    asking(
      { alice: on('Prodigal Pyromancer', worn('Basilisk Collar', 'Prodigal Pyromancer')), bob: on(GIANT) },
      activate('Prodigal Pyromancer', [GIANT]),
    ),
    { says: /gets lifelink and deathtouch from Basilisk Collar/, omits: /last had/ },
  ],
  [
    'is still dealt (608.2h)',
    asking(
      { alice: on('Ib Halfheart, Goblin Tactician', 'Raging Goblin'), bob: on(GIANT) },
      attack('Raging Goblin'),
      block(GIANT, 'Raging Goblin'),
      RESOLVE,
    ),
    { says: /Raging Goblin has left the battlefield, but still deals the damage.*608\.2h/ },
  ],
  [
    'is from a source of its last controller (608.2h)',
    asking(
      { alice: on('Quest for Pure Flame', { card: 'Mogg Fanatic', owner: 'bob' }) },
      activate('Mogg Fanatic', ['bob']),
    ),
    { says: /sees Mogg Fanatic as it last was on the battlefield, under alice's control/ },
  ],
]);

const NEXT_DEATH = whatIf('When a creature you control next dies this turn, you gain life equal to its power.');
const iterating = (...spells) =>
  asking(
    { alice: holding(['Galvanic Iteration', BOLT, 'Shock', BEARS]) },
    ...[cast('Galvanic Iteration'), cast(BOLT, ['bob']), ...spells].flatMap((it) => [it, RESOLVE]),
  );

testRemarks('a delayed ability triggers only once (603.7b)', [
  [
    'for simultaneous events',
    asking({ alice: on(BEARS, GIANT) }, NEXT_DEATH, whatIf('Destroy all creatures.')),
    { says: /triggers only once, though its event happens twice at once \(rule 603\.7b\)/ },
  ],
  [
    'not said of one event',
    asking({ alice: on(BEARS) }, NEXT_DEATH, whatIf('Destroy all creatures.')),
    { omits: /only once/ },
  ],
  ['for a later spell', iterating(cast('Shock', ['bob'])), { says: /not again later for Shock \(rule 603\.7b\)/ }],
  ['not said of a spell that would not fit', iterating(cast(BEARS)), { omits: /only once/ }],
]);

const triplets = (card) =>
  asking(
    { alice: { ...holding(GIANT, 'Sen Triplets', 'Omniscience'), library }, bob: holding(BEARS), turn: UPKEEP },
    advance('main1'),
    cast(card, undefined, { player: 'alice' }),
  );
const ghoultree = (player) =>
  asking(
    { alice: { hand: ['Ghoultree'], graveyard: ['5 Memnite'] }, bob: holding('Shock', "Tormod's Crypt") },
    cast('Ghoultree'),
    player ? activate("Tormod's Crypt", [player], BOB) : cast('Shock', ['alice'], BOB),
    RESOLVE,
  );

testRemarks('casting', [
  [
    'a spell that a grant leaves out',
    asking({ alice: holding('Atogatog', 'Threefold Signal') }, cast('Atogatog')),
    { says: /Atogatog does not get replicate from Threefold Signal, as it is white, blue, black, red and green/ },
  ],
  [
    'a spell that it covers',
    asking({ alice: holding('Woolly Thoctar', 'Threefold Signal') }, cast('Woolly Thoctar')),
    { omits: /does not get/ },
  ],
  [
    "from another player's hand (601.3)",
    triplets(BEARS),
    { says: /Thanks to Sen Triplets, alice casts Grizzly Bears from bob's hand.*Omniscience does not help/ },
  ],
  ["from one's own hand", triplets(GIANT), { omits: /does not help|Thanks to Sen/ }],
  ['a cost is locked in (601.2f)', ghoultree('alice'), { says: /The cost of Ghoultree is locked in/ }],
  ['not said of a response that takes nothing away', ghoultree(), { omits: /locked in/ }],
  [
    'life that cannot be paid as a land enters (614.17b)',
    asking({ alice: holding('Blood Crypt', 'Platinum Emperion') }, playLand('Blood Crypt')),
    { says: /cannot pay the life for Blood Crypt.*Platinum Emperion \(rules 614\.17b/ },
  ],
]);

testRemarks('continuous effects', [
  [
    'two from one permanent apply in order (613.7)',
    asking(
      { alice: on('Mist Dragon') },
      activate('Mist Dragon', undefined, { ability: 1 }),
      RESOLVE,
      activate('Mist Dragon', undefined, { ability: 2 }),
    ),
    { says: /second effect of Mist Dragon is newer than the first.*613\.7/, omits: /as often as/ },
  ],
  [
    'one with a duration outlasts its source (611.2b)',
    asking(
      { alice: on('Liege of the Tangle') },
      attack('Liege of the Tangle'),
      advance('main2'),
      whatIf('Destroy target creature.', ['Liege of the Tangle']),
    ),
    { says: /does not end when its source leaves \(rule 611\.2b\)/ },
  ],
  [
    'a duration names the player whom it watches',
    asking({ alice: holding('Garland, Royal Kidnapper'), bob: on(GIANT) }, cast('Garland, Royal Kidnapper')),
    { says: /for as long as bob is the monarch/ },
  ],
  [
    'a bonus ends with its source, before damage (611.3b)',
    asking(
      { alice: on('Death Baron', 'Walking Corpse'), bob: on('Craw Wurm') },
      attack('Walking Corpse'),
      block('Craw Wurm', 'Walking Corpse'),
      whatIf('Destroy target creature.', ['Death Baron']),
      advance('main2'),
    ),
    { says: /Walking Corpse is down to 2\/2 without deathtouch, as Death Baron has left the battlefield/ },
  ],
  [
    'a bonus ends with its condition (611.3a)',
    asking({ alice: on({ card: 'Kird Ape', damage: 1 }) }, whatIf('Destroy all lands.')),
    { says: /Kird Ape is down to 1\/1, as "as long as you control a Forest" is no longer met/ },
  ],
  [
    'a bonus that lasts is not blamed',
    asking(
      { alice: on({ card: 'Kird Ape', damage: 1 }) },
      whatIf('Target creature gets -1/-2 until end of turn.', ['Kird Ape']),
    ),
    { omits: /is down to/ },
  ],
  [
    'a giver that left earlier did not leave with it (603.10a)',
    asking(
      { alice: { ...on('Serra Paragon'), graveyard: [BEARS] } },
      cast(BEARS),
      RESOLVE,
      whatIf('Destroy target creature.', ['Serra Paragon']),
      whatIf('Destroy target creature.', [BEARS]),
    ),
    { says: /gains 2 life/, omits: /leaves too/ },
  ],
]);

const answered = (spell, targets, more, hand = {}) =>
  asking(
    { alice: { ...holding(spell, BEARS), library, ...hand }, bob: holding('Unsummon', GIANT) },
    cast(spell, targets, more),
    cast('Unsummon', [GIANT], BOB),
    RESOLVE,
  );

testRemarks('what a resolution does not do', [
  [
    'after a step that is impossible (608.2c)',
    asking({ alice: holding('Tuktuk Scrapper'), bob: on('Darksteel Ingot') }, cast('Tuktuk Scrapper')),
    {
      says: /deals no damage to bob, because "if that artifact is put into a graveyard this way" is false/,
      omits: /as much as it can/,
    },
  ],
  [
    'to one of two targets (608.2b)',
    answered('Felling Blow', [BEARS, GIANT]),
    { says: /Felling Blow deals no damage, because Hill Giant is an illegal target/ },
  ],
  [
    'not said where it does the same to the other',
    answered('Arc Trail', [GIANT, 'bob']),
    { says: /deals 1 damage to bob/, omits: /no damage/ },
  ],
  [
    'for a kicker',
    answered('Blink of an Eye', [GIANT], { using: 'kicker' }),
    { says: /None of it happens.*draws no card/ },
  ],
  ['without the kicker', answered('Blink of an Eye', [GIANT], { using: 'normal' }), { omits: /draws no card/ }],
  [
    'once its duration is over (610.3b)',
    asking(
      { alice: holding('Banisher Priest'), bob: holding(BOLT, BEARS) },
      cast('Banisher Priest'),
      ONE,
      cast(BOLT, ['Banisher Priest'], BOB),
      RESOLVE,
    ),
    { says: /so Grizzly Bears stays \(rule 610\.3b\)/ },
  ],
  [
    'to what cannot be chosen (608.2d)',
    asking({ alice: on('Darksteel Myr', BEARS) }, whatIf('Destroy a creature you control.')),
    { says: /Darksteel Myr cannot be chosen.*608\.2d/ },
  ],
  [
    'where all can be',
    asking({ alice: on(GIANT, BEARS) }, whatIf('Destroy a creature you control.')),
    { omits: /cannot be chosen/ },
  ],
  [
    'what follows the modes is no mode',
    asking({ alice: holding('Blood on the Snow', GIANT) }, cast('Blood on the Snow', undefined, { modes: [1] })),
    { says: /destroys Hill Giant/, omits: /2 modes/ },
  ],
]);

testRemarks('nobody acts during a resolution (117.2e)', [
  [
    'between repeats',
    asking({ alice: on('Contagion Engine', PHANTOM) }, activate('Contagion Engine')),
    { says: /nobody can act between one time and the next \(rule 117\.2e\)/ },
  ],
  [
    'not said of a single step',
    asking({ alice: { ...holding('Divination'), library } }, cast('Divination')),
    { omits: /117\.2e/ },
  ],
]);

testRemarks('what an ability or a cost goes by', [
  [
    'a source of damage that is an illegal target (608.2b)',
    asking(
      { alice: holding('Ram Through', 'Colossal Dreadmaw'), bob: holding('Unsummon', BEARS) },
      cast('Ram Through', ['Colossal Dreadmaw', BEARS]),
      cast('Unsummon', ['Colossal Dreadmaw'], BOB),
      RESOLVE,
    ),
    { says: /no damage to Grizzly Bears, because Colossal Dreadmaw is an illegal target/, omits: /trample/ },
  ],
  [
    'a copy effect with no original',
    asking({ alice: holding('Cursed Mirror') }, cast('Cursed Mirror')),
    { says: /nothing to copy/, omits: /as a copy|becomes a copy/ },
  ],
  [
    'a negative power (107.1b)',
    asking(
      { alice: on('Selvala, Heart of the Wilds') },
      whatIf('Target creature gets -5/-0 until end of turn.', ['Selvala, Heart of the Wilds']),
      activate('Selvala, Heart of the Wilds'),
    ),
    { says: /is -3, so 0 is used \(rules 107\.1b/ },
  ],
  [
    'a reducer that is sacrificed for the spell (601.2h)',
    asking({ alice: { ...holding("Altar's Reap", 'Thunderscape Familiar'), library } }, cast("Altar's Reap")),
    { says: /locked in before Thunderscape Familiar is given up/ },
  ],
  [
    'a granted escape beside its own (118.9a)',
    asking(
      { alice: { ...on('Underworld Breach'), graveyard: ["Uro, Titan of Nature's Wrath", '3 Shock'], library } },
      cast("Uro, Titan of Nature's Wrath"),
    ),
    { says: /with the escape from Underworld Breach, and not with its own/ },
  ],
  [
    'flash for a spell with flashback (702.8a)',
    asking(
      { alice: { ...on('Vedalken Orrery'), graveyard: ['Firebolt'] }, turn: { active: 'bob' } },
      cast('Firebolt', ['bob'], { player: 'alice' }),
    ),
    { says: /Thanks to Vedalken Orrery, alice casts Firebolt with flashback as though it had flash/ },
  ],
  [
    'an activated ability of a God that is no creature (113.6)',
    asking({ alice: on('Thassa, God of the Sea', GIANT) }, activate('Thassa, God of the Sea', [GIANT])),
    { says: /not a creature now, but its ability still works/ },
  ],
  [
    'types are settled before abilities are lost (613.1d)',
    asking({ alice: holding('Humility', 'Purphoros, God of the Forge') }, cast('Humility')),
    { says: /Humility does not affect Purphoros.*earlier layer/ },
  ],
]);
