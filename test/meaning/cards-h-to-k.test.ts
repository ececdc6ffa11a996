import {
  answering,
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
  out,
  prefer,
  tapped,
  to,
  use,
  uses,
} from './cases.js';

held(
  'Haliya, Guided by Light',
  { alice: { hand: ['2 Ornithopter'] } },
  cast({ using: 'warp' }),
  casts('Ornithopter'),
  casts('Ornithopter'),
  'alice at 23',
  to('end'),
  'alice holds 1; it in exile',
);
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
  'Heartfire Immolator',
  { alice: { hand: ['Shock'] } },
  casts('Shock', 'bob'),
  use(1, GIANT),
  'Hill Giant in graveyard',
);
out(
  'Heirloom Blade',
  deck(['Squire', 'Runeclaw Bear', 'Opt']),
  use(1, BEARS),
  'bears is 5/3',
  kill(BEARS),
  'Runeclaw Bear in hand; top is Opt',
);
held('Hellhole Flailer', cast(), choose(true), use(1, 'bob'), 'bob at 16');
out(
  'Heroism',
  { ...BOBS_TURN, mine: ['Savannah Lions'], theirs: ['Craw Wurm', '3 Mountain'] },
  attack(GIANT, 'Craw Wurm'),
  aside(use(1), prefer(false), fight, 'alice at 14; 0 Savannah Lions'),
  use(1),
  fight,
  'alice at 11; Mountain is tapped',
);
held('Highspire Infusion', cast(BEARS), 'Grizzly Bears is 5/5; alice has 2 energy');
held('Highway Robber', cast(), 'bob at 18; alice at 22');
out(
  'Hisoka, Minamo Sensei',
  { ...answering('Shock', 'alice'), alice: { hand: ['Opt'] } },
  use(1, 'Shock'),
  'alice at 20',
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
held("Horncaller's Chant", cast(), '2 Rhino; Rhino is 4/4');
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
out(
  'Ib Halfheart, Goblin Tactician',
  { mine: ['Raging Goblin'] },
  attack('Raging Goblin'),
  block([GIANT, 'Raging Goblin']),
  'Raging Goblin in graveyard; Hill Giant in graveyard',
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
held(
  'In Too Deep',
  { theirs: ['Serra Angel'] },
  cast('Serra Angel'),
  'Serra Angel is Clue Artifact; Serra Angel is no Creature; Serra Angel is no W; Serra Angel lacks flying',
  uses('Serra Angel'),
  'bob holds 1',
);
out('Incisor Glider', { bob: { counters: { poison: 3 } } }, attack(IT), 'Grizzly Bears is 3/3; it is 2/4');
held('Indoctrination Attendant', cast(), 'Grizzly Bears in hand; 1 Phyrexian Mite');
out(
  'Infernal Sovereign',
  { alice: { hand: ['Mountain'] } },
  land('Mountain'),
  'alice holds 1; alice at 19',
  to('main1', 'bob'),
  to('main1'),
  'alice holds 1',
);
out('Infestation Sage', kill(IT), 'Insect is 1/1; Insect is B G; Insect has flying');
out(
  'Inscribed Tablet',
  deck(['4 Opt', 'Forest', '5 Shock', 'Fog']),
  aside(use(1), 'Forest in hand; alice holds 1'),
  does('Mill five cards.'),
  use(1),
  'Fog in hand',
);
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
out(
  'Ixhel, Scion of Atraxa',
  { bob: { counters: { poison: 3 }, library: ['Shock', '5 Island'] } },
  to('end'),
  'bob exile 1',
  kill(IT),
  does('Add {G}.'),
  casts('Shock', 'bob', { player: 'alice' }),
  'bob at 18',
);
out('Jade Avenger', attack(IT), 'it is 2/2', block([GIANT, IT]), 'it is 4/4', fight, '0 giant; 1 it');
held('Jeering Homunculus', cast(), choose(GIANT, true), to('main2', 'bob'), 'alice at 17');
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
out(
  "Joven's Ferrets",
  { theirs: ['Wall of Wood'] },
  attack(IT),
  'it is 1/3',
  block(['Wall of Wood', IT]),
  fight,
  to('upkeep', 'bob'),
  'Wall of Wood is tapped; Hill Giant is untapped',
);
out(
  "Joven's Tools",
  { theirs: ['Wall of Wood'] },
  use(1, BEARS),
  attack(BEARS),
  cannot(block([GIANT, BEARS])),
  block(['Wall of Wood', BEARS]),
  fight,
  'bob at 20',
);
out(
  'Junkyo Bell',
  { mine: ['Ornithopter'] },
  to('upkeep'),
  choose(BEARS, true),
  'Grizzly Bears is 4/4',
  to('end'),
  'Grizzly Bears in graveyard; 1 Ornithopter',
);
held(
  "Kayla's Command",
  aside(cast({ modes: [3, 4] }), 'Plains in hand; alice at 22; scried 1 times'),
  cast({ modes: [1, 2] }),
  prefer('Construct'),
  'Construct is 3/3; Construct is Artifact; Construct has double strike; bears is 2/2',
);
held('Kazandu Refuge', land(), 'it is tapped; alice at 21', to('upkeep'), use(1), prefer('{G}'), 'pool {G}');
buried(
  'Kederekt Leviathan',
  { theirs: ['Forest'] },
  use(1),
  'Grizzly Bears in hand; Hill Giant in hand; 1 Forest; it has haste',
  to('end'),
  'it in exile',
);
held(
  "Kefnet's Last Word",
  { mine: [tapped('Island')] },
  cast(GIANT),
  to('upkeep'),
  'alice controls Hill Giant; Island is tapped',
);
held(
  'Kilnmouth Dragon',
  { alice: { hand: ['Shivan Dragon'] } },
  cast(),
  'it has 3 +1/+1',
  to('upkeep'),
  use(1, 'bob'),
  'bob at 17',
);
out(
  "Kinjalli's Caller",
  holding('Colossal Dreadmaw', 'Craw Wurm'),
  casts('Colossal Dreadmaw'),
  'spent 5',
  casts('Craw Wurm'),
  'spent 11',
);
out(
  'Kinsbaile Cavalier',
  { theirs: ['White Knight'] },
  'it has double strike; Grizzly Bears lacks double strike; White Knight lacks double strike',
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
held(
  'Kitesail Larcenist',
  cast(),
  prefer(['bears', 'giant']),
  'giant is Treasure Artifact; giant is no Creature; bears is Treasure',
  kill(IT),
  'giant is 3/3',
);
out('Kitsune Blademaster', attack(IT), block([GIANT, IT]), fight, 'Hill Giant in graveyard; it is 3/3; it took 0');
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
  'Kor Dirge',
  answering('Shock', BEARS),
  cast(BEARS, GIANT),
  choose('Shock'),
  'Grizzly Bears took 0; Hill Giant took 2',
);
held(
  "Krenko's Buzzcrusher",
  { mine: ['Badlands'], theirs: ['Bayou', 'Mountain'] },
  cast(),
  prefer('Badlands', 'Bayou', 'Plains', 'Forest'),
  '0 Badlands; 0 Bayou; alice controls Plains; bob controls Forest; Forest is tapped',
);
