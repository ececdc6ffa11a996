import {
  aside,
  attack,
  BEARS,
  BOBS_TURN,
  block,
  bobDoes,
  cannot,
  cast,
  casts,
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
} from './cases.js';

out(
  'Hand of Justice',
  { mine: ['2 Savannah Lions'] },
  cannot(use(1, GIANT)),
  does('Create a 1/1 white Soldier creature token.'),
  use(1, GIANT),
  '0 giant; Savannah Lions is tapped; Soldier is tapped; it is tapped',
);
held(
  'Haru-Onna',
  holding('Lava Spike', 'Shock'),
  cast(),
  'Island in hand',
  casts('Shock', 'bob'),
  '1 it',
  casts('Lava Spike', 'bob'),
  'it in hand',
);
out(
  "Hashaton, Scarab's Fist",
  holding('Serra Angel', 'Opt'),
  does('Discard your hand.'),
  '1 Serra Angel; Serra Angel is tapped; Serra Angel is 4/4; Serra Angel is B Zombie; Serra Angel is no Angel; Serra Angel is no W; Serra Angel has flying; spent 3',
);
held(
  'Haunt the Network',
  { mine: ['Sol Ring'] },
  cannot(cast('alice')),
  cast('bob'),
  '2 Thopter; Thopter has flying; bob at 17; alice at 23',
);
out(
  'Havoc Jester',
  bobDoes('Sacrifice a creature.'),
  'bob at 20; alice at 20',
  does('Sacrifice all creatures you control.'),
  prefer('bob', 'bob'),
  'bob at 18',
);
out(
  'Heroism',
  { ...BOBS_TURN, mine: ['Savannah Lions'], theirs: ['Craw Wurm', '3 Mountain'] },
  attack(GIANT, 'Craw Wurm'),
  aside(use(1), prefer(false), fight, 'alice at 14; 0 Savannah Lions'),
  use(1),
  fight,
  'alice at 11; Mountain is tapped',
);
held(
  'Homing Sliver',
  { alice: { hand: ['Muscle Sliver', 'Squire'], library: ['Forest', 'Winged Sliver'] } },
  cannot(uses('Muscle Sliver')),
  aside(use(1), 'Winged Sliver in hand; it in graveyard; spent 3'),
  cast(),
  cannot(uses('Squire')),
  uses('Muscle Sliver'),
  'Winged Sliver in hand; Muscle Sliver in graveyard',
);
out(
  'Horizon of Progress',
  { mine: [tapped('Swamp')], ...holding('Mountain') },
  aside(use(2), 'Mountain is tapped; spent 3'),
  aside(use(3), 'it in graveyard; alice holds 2'),
  to('end'),
  use(1),
  'pool {B}; alice at 19',
);
held(
  "Horn of Valhalla // Ysgard's Call",
  cast({ face: "Ysgard's Call", x: 2 }),
  '2 Soldier; it in exile',
  cast(),
  use(1, BEARS),
  'bears is 5/5; spent 9',
);
out(
  'Hostile Desert',
  cannot(use(2)),
  does('Mill a card.'),
  use(2),
  'it is 3/4; it is Land Elemental Desert; Island in exile',
  to('upkeep'),
  'it is no Creature',
  use(1),
  'pool {C}',
);
held(
  'Ice Tunnel',
  land(),
  'it is tapped; it is Snow Island Swamp',
  to('upkeep'),
  aside(use(1), 'pool {U}'),
  use(2),
  'pool {B}',
);
held(
  'Immortal Servitude',
  {
    alice: { graveyard: ['Squire', 'Walking Corpse', 'Savannah Lions', 'Bonesplitter'] },
    bob: { graveyard: ['Storm Crow'] },
  },
  cast({ x: 2 }),
  '1 Squire; 1 Walking Corpse; 0 Savannah Lions; 0 Storm Crow',
);
out('Infestation Sage', kill(IT), 'Insect is 1/1; Insect is B G; Insect has flying');
out(
  'Intet, the Dreamer',
  { mine: ['3 Island'], alice: { library: [{ card: 'Craw Wurm', id: 'wurm' }, '5 Forest'] } },
  attack(IT),
  fight,
  'bob at 14; wurm in exile; Island is tapped',
  aside(kill(IT), cannot(casts('wurm'))),
  casts('wurm'),
  '1 Craw Wurm',
);
out('Jade Avenger', attack(IT), 'it is 2/2', block([GIANT, IT]), 'it is 4/4', fight, '0 giant; 1 it');
held(
  "Jhoira's Familiar",
  holding('Juggernaut', 'Squire', 'History of Benalia', 'Baird, Steward of Argive'),
  cast(),
  'spent 4; it has flying',
  casts('Juggernaut'),
  'spent 7',
  casts('Squire'),
  'spent 9',
  casts('History of Benalia'),
  'spent 11',
  casts('Baird, Steward of Argive'),
  'spent 14',
);
held(
  "Kayla's Command",
  aside(cast({ modes: [3, 4] }), 'Plains in hand; alice at 22; scried 1 times'),
  cast({ modes: [1, 2] }),
  prefer('Construct'),
  'Construct is 3/3; Construct is Artifact; Construct has double strike; bears is 2/2',
);
held('Kazandu Refuge', land(), 'it is tapped; alice at 21', to('upkeep'), use(1), prefer('{G}'), 'pool {G}');
out(
  "Kinjalli's Caller",
  holding('Colossal Dreadmaw', 'Craw Wurm'),
  casts('Colossal Dreadmaw'),
  'spent 5',
  casts('Craw Wurm'),
  'spent 11',
);
out(
  'Kirri, Talented Sprout',
  { mine: ['Wall of Wood', 'Wall of Roots', 'Ironroot Treefolk'], alice: { graveyard: ['Opt', 'Mountain'] } },
  'it is 0/3; Wall of Roots is 2/5; Ironroot Treefolk is 5/5; Wall of Wood is 0/3',
  to('main2'),
  'Mountain in hand',
  to('main2', 'bob'),
  'alice holds 1',
);
out(
  'Knight of the Stampede',
  holding('Colossal Dreadmaw', 'Craw Wurm'),
  casts('Colossal Dreadmaw'),
  'spent 4',
  casts('Craw Wurm'),
  'spent 10',
);
held('Kobolds of Kher Keep', cast(), 'it is 0/1; it is R; spent 0');
held(
  'Kogla and Yidaro',
  { theirs: ['Sol Ring'] },
  aside(cast(), prefer('1'), 'it has trample, haste'),
  aside(cast(), prefer('2'), '0 giant; it took 3; it lacks haste'),
  use(1, 'Sol Ring'),
  '0 Sol Ring; alice holds 1; alice graveyard 0',
);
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
held('Languish', { theirs: ['Colossal Dreadmaw'] }, cast(), '0 bears; 0 giant; Colossal Dreadmaw is 2/2');
held('Last Kiss', cast(GIANT), 'giant took 2; alice at 22');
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
  'Leinore, Autumn Sovereign',
  { mine: ['Walking Corpse'] },
  aside(to('beginCombat'), prefer([]), 'alice holds 0'),
  to('beginCombat'),
  prefer('bears'),
  'bears is 3/3; alice holds 1',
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
out(
  'Maze Sentinel',
  { mine: ['Watchwolf'], theirs: ['Woolly Thoctar'] },
  'it has vigilance; Watchwolf has vigilance; bears lacks vigilance; Woolly Thoctar lacks vigilance',
);
held('Mire Triton', cast(), 'it has deathtouch; alice graveyard 2; alice at 22');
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
out(
  "Mishra's Self-Replicator",
  holding('2 Ornithopter', 'Squire'),
  casts('Squire'),
  "1 Mishra's Self-Replicator",
  casts('Ornithopter'),
  casts('Ornithopter'),
  "4 Mishra's Self-Replicator; spent 5",
);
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
  'Moorland Inquisitor',
  'it lacks first strike',
  use(1),
  'it has first strike; spent 3',
  to('upkeep', 'bob'),
  'it lacks first strike',
);
