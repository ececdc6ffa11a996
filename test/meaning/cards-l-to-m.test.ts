import {
  aside,
  attack,
  BEARS,
  BOBS_TURN,
  block,
  bobDoes,
  buried,
  cannot,
  cast,
  casts,
  choose,
  deck,
  does,
  fight,
  GIANT,
  held,
  holding,
  IT,
  kill,
  land,
  mana,
  only,
  out,
  prefer,
  tapped,
  to,
  use,
  uses,
  WURM,
} from './cases.js';

held(
  'Lake-town Mariners // Gone Fishing',
  { mine: [tapped('Forest')], bob: { mana: '{R}', hand: ['Shock'] } },
  cast(BEARS, 'Forest', { face: 'Gone Fishing' }),
  'Forest is untapped; it in exile',
  cast(),
  'it has vigilance',
  casts('Shock', IT),
  'it took 0; Shock in graveyard',
  cannot(attack(BEARS)),
);
held('Landscape Painter', cast(), casts('Vibrant Idea'), 'alice holds 2; 1 it', cannot(casts('Vibrant Idea')));
held('Languish', { theirs: ['Colossal Dreadmaw'] }, cast(), '0 bears; 0 giant; Colossal Dreadmaw is 2/2');
held('Last Kiss', cast(GIANT), 'giant took 2; alice at 22');
out(
  'Laughing Jasper Flint',
  { mine: [{ card: 'Squire', owner: 'bob' }], bob: { library: ['Forest', 'Island', 'Divination', 'Opt'] } },
  'Squire is Mercenary; bears is no Mercenary',
  to('main1'),
  'bob exile 2',
  does('Add {G}{G}{G}.'),
  casts('Divination', { player: 'alice' }),
  'alice holds 3',
);
out(
  'Lavaleaper',
  { mine: ['Forest', 'Badlands'], ...only('') },
  'it has haste; giant has haste',
  uses('Forest'),
  'pool {G}{G}',
  uses('Badlands', { ability: 1 }),
  'pool {B}{G}{G}',
);
out(
  'Lazav, Dimir Mastermind',
  kill(GIANT),
  'it is 3/3; it is Legendary Giant R; it has hexproof',
  bobDoes('Mill three cards.'),
  'it is 6/4; 1 Lazav, Dimir Mastermind',
);
held('Learn from the Past', { bob: { graveyard: ['Opt'] } }, cast('bob'), 'Opt in library; alice holds 1; bob holds 0');
out(
  'Leinore, Autumn Sovereign',
  { mine: ['Walking Corpse'] },
  aside(to('beginCombat'), prefer([]), 'alice holds 0'),
  to('beginCombat'),
  prefer('bears'),
  'bears is 3/3; alice holds 1',
);
out(
  'Leonardo da Vinci',
  holding('Manalith', 'Opt', 'Fog'),
  use(2),
  prefer('Manalith'),
  'Manalith in exile; Manalith is 0/2; Manalith has flying',
  use(1),
  'Manalith is 3/3',
);
out(
  'Liege of the Tangle',
  { mine: ['Forest', 'Mountain'] },
  attack(IT),
  fight,
  prefer(['Mountain']),
  'Mountain is 8/8; Mountain is G Land; Forest is no Creature',
  kill(IT),
  'Mountain is 8/8',
  does('Remove all counters from target permanent.', 'Mountain'),
  'Mountain is no Creature',
);
held('Lightning Stormkin', cast(), attack(IT), fight, 'bob at 18');
out('Living Hive', attack(IT), block([GIANT, IT]), fight, 'bob at 17; 3 Insect Token');
buried(
  'Llanowar Greenwidow',
  { mine: ['Badlands', 'Forest'] },
  use(1),
  'spent 5; it is tapped',
  kill(IT),
  'it in exile',
);
held(
  'Loaming Shaman',
  { bob: { graveyard: ['Opt', 'Ponder'] } },
  cast(),
  choose('bob', ['Opt']),
  'Opt in library; Ponder in graveyard',
);
held(
  'Lord Xander, the Collector',
  { theirs: ['2 Sol Ring', '4 Forest'], bob: { hand: ['5 Opt'], library: ['10 Island'] } },
  cast(),
  'bob holds 3',
  to('main1'),
  attack(IT),
  'bob graveyard 6',
  kill(IT),
  'bob graveyard 7; 4 Forest',
);
held(
  'Lorehold Command',
  aside(cast({ modes: [1, 2] }), 'Spirit is 4/2; Spirit is R W; Spirit has indestructible, haste; bears is 3/2'),
  cast(GIANT, 'alice', { modes: [3, 4] }),
  '0 giant; alice at 23; 0 bears; alice holds 2',
);
held('Los Diablos Missile Base', land(), 'it is tapped; alice at 21', to('upkeep'), use(1), prefer('{G}'), 'pool {G}');
out('Lotus Petal', only(''), use(1), prefer('{B}'), 'pool {B}; it in graveyard');
out(
  'Luminarch Ascension',
  { it: { counters: { quest: 3 } } },
  cannot(use(1)),
  to('main1', 'bob'),
  'it has 3 quest',
  aside(does('You lose 1 life. You gain 5 life.'), to('end', 'bob'), 'it has 3 quest'),
  to('end', 'bob'),
  'it has 4 quest',
  mana,
  use(1),
  'Angel is 4/4; Angel has flying',
);
out('Mad Ratter', does('Draw three cards.'), '2 Rat');
out(
  'Maester Seymour',
  to('beginCombat'),
  'bears has 1 +1/+1',
  does('Put two oil counters on target creature.', BEARS),
  mana,
  use(1),
  'it has 3 +1/+1',
  use(1),
  'it has 3 +1/+1',
  to('beginCombat'),
  'bears has 5 +1/+1',
);
out('Mage il-Vec', { alice: { hand: ['Opt'] } }, use(1, 'bob'), 'bob at 19; Opt in graveyard');
out(
  'Majestic Myriarch',
  { mine: ['Serra Angel'] },
  'it is 6/6',
  to('beginCombat'),
  'it has flying, vigilance; it lacks haste',
);
held(
  'Makeshift Mannequin',
  { alice: { graveyard: [WURM], hand: ['Giant Growth'] } },
  cast(WURM),
  aside(casts('Giant Growth', WURM), '0 Craw Wurm'),
  does('Remove all counters from all creatures.'),
  casts('Giant Growth', WURM),
  'Craw Wurm is 9/7',
);
out(
  'Manta Ray',
  { mine: ['Island'], bob: { battlefield: [GIANT, 'Tropical Island'] } },
  attack(IT),
  cannot(block([GIANT, IT])),
  kill('Island'),
  'it in graveyard',
);
out(
  "Marchesa's Infiltrator",
  aside(does('You gain 1 life.'), attack(IT), 'it is 1/1'),
  attack(IT),
  'it is 2/2',
  fight,
  'bob at 18; alice holds 1',
);
held(
  'Mardu Warshrieker',
  aside(cast(), 'spent 4'),
  attack(BEARS),
  fight,
  does('Add {R}{R}{R}{R}.'),
  cast(),
  'pool {W}{B}{R}',
);
held(
  'Master of Waves',
  { mine: ['Air Elemental'], bob: { hand: ['Shock'] } },
  cast(),
  '3 Elemental; Elemental is 2/1; Air Elemental is 5/5',
  cannot(casts('Shock', IT)),
  kill(IT),
  '0 Elemental',
);
held('Maul of the Skyclaves', cast(), 'Grizzly Bears is 4/4; Grizzly Bears has flying, first strike');
out(
  'Maze Sentinel',
  { mine: ['Watchwolf'], theirs: ['Woolly Thoctar'] },
  'it has vigilance; Watchwolf has vigilance; bears lacks vigilance; Woolly Thoctar lacks vigilance',
);
out(
  'Merrow Reejerey',
  { alice: { hand: ['Coral Merfolk'] } },
  casts('Coral Merfolk'),
  choose(GIANT),
  'Hill Giant is tapped; Coral Merfolk is 3/2; it is 2/2',
);
out('Messenger Drake', kill(IT), 'alice holds 1');
out(
  'Midnight Guard',
  { it: { tapped: true }, alice: { hand: ['Ornithopter'] } },
  casts('Ornithopter'),
  'it is untapped',
);
held(
  'Mind Rake',
  { alice: { hand: ['3 Forest'] }, bob: { hand: ['3 Forest'] } },
  cast({ using: 'overload' }),
  'alice holds 1; bob holds 1',
);
out(
  'Mindlink Mech',
  { mine: ['Typhoid Rats'] },
  use(1),
  prefer(['Typhoid Rats']),
  'it is 4/3; it is Rat Vehicle Artifact Creature; it has flying, deathtouch',
  to('upkeep', 'bob'),
  'it is no Creature',
);
out(
  'Mindmelter',
  { bob: { hand: ['Opt'] } },
  'it is no U',
  use(1, 'bob'),
  'Opt in exile',
  attack(IT),
  cannot(block([GIANT, IT])),
);
held('Mire Triton', cast(), 'it has deathtouch; alice graveyard 2; alice at 22');
held(
  'Mirror-Style Master',
  cast(),
  choose(BEARS),
  attack(BEARS),
  '2 Grizzly Bears',
  fight,
  'bob at 15; 1 Grizzly Bears',
);
out(
  'Mischievous Chimera',
  holding('3 Fog'),
  'it has flying',
  casts('Fog'),
  'bob at 20',
  to('upkeep', 'bob'),
  mana,
  casts('Fog'),
  'bob at 19; scried 1 times',
  casts('Fog'),
  'bob at 19',
);
held('Mischievous Pup', BOBS_TURN, cast(), 'Grizzly Bears in hand; 1 it');
out(
  "Mishra's Self-Replicator",
  holding('2 Ornithopter', 'Squire'),
  casts('Squire'),
  "1 Mishra's Self-Replicator",
  casts('Ornithopter'),
  casts('Ornithopter'),
  "4 Mishra's Self-Replicator; spent 5",
);
out('Mist Dragon', use(1), to('upkeep'), 'it has flying', use(2), 'it lacks flying');
held(
  "Misthios's Fury",
  aside(cast(GIANT), '0 giant; bob at 20'),
  does('Create a colorless Equipment artifact token.'),
  cast(GIANT),
  '0 giant; bob at 18',
);
held(
  "Mizzix's Mastery",
  { alice: { graveyard: ['Divination', 'Flame Rift', 'Squire'] } },
  cannot(cast('Squire')),
  aside(cast('Divination'), 'alice holds 2; Divination in exile; it in exile; bob at 20; spent 4'),
  cast({ using: 'overload' }),
  'alice holds 2; bob at 16; alice exile 3; alice graveyard 1; spent 8',
);
out(
  'Mizzix, Replica Rider',
  { alice: { hand: ['Shock'], graveyard: ['Think Twice', 'Squire'] } },
  'it has flying',
  casts('Shock', 'bob'),
  'bob at 18',
  casts('Think Twice'),
  'alice holds 2; spent 6',
  does('You may cast creature spells from your graveyard this turn.'),
  casts('Squire'),
  '2 Squire',
  aside(attack('Squire'), fight, 'bob at 17'),
  to('end'),
  '1 Squire; Squire lacks haste',
);
out(
  'Momir Vig, Simic Visionary',
  { alice: { hand: ['Llanowar Elves', 'Storm Crow'] } },
  casts('Llanowar Elves'),
  'top is Craw Wurm',
  casts('Storm Crow'),
  'Craw Wurm in hand',
);
out(
  'Moorland Inquisitor',
  'it lacks first strike',
  use(1),
  'it has first strike; spent 3',
  to('upkeep', 'bob'),
  'it lacks first strike',
);
held(
  'Munda, Ambush Leader',
  deck(['Forest', 'Vampire Envoy', 'Island', 'Plains', 'Opt']),
  cast(),
  'top is Vampire Envoy',
  does('Draw a card.'),
  'top is Opt',
);
out(
  'Muzzio, Visionary Architect',
  { mine: ['Manalith', 'Sol Ring'], ...deck(['Forest', 'Island', 'Juggernaut', 'Opt']) },
  use(1),
  '1 Juggernaut; top is Opt',
);
// The draw step's card was the first.
out('Mystic Skyfish', 'it lacks flying', does('Draw a card.'), 'it has flying');
