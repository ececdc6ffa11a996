import {
  answering,
  aside,
  atOnce,
  attack,
  BEARS,
  BOBS_TURN,
  block,
  bobDoes,
  cannot,
  cast,
  casts,
  deck,
  does,
  fight,
  GIANT,
  held,
  holding,
  IT,
  kill,
  mana,
  only,
  out,
  prefer,
  to,
  untap,
  use,
  WURM,
} from './cases.js';

out(
  "Kingpin's Pet",
  { ...holding('Fog'), carol: {} },
  aside(casts('Fog'), prefer(false), 'bob at 20'),
  casts('Fog'),
  prefer(true),
  'it has flying; bob at 19; carol at 19; alice at 22; spent 2',
);
held(
  'Kolaghan Warmonger',
  deck(['5 Opt', 'Shivan Dragon', 'Fog']),
  cast(),
  attack(IT),
  prefer(true, 'Shivan Dragon'),
  'Shivan Dragon in hand; alice holds 1; top is Fog',
);
held(
  'Lava-Field Overlord',
  { ...only('{R}{R}'), theirs: [WURM] },
  cast(),
  prefer(7, WURM),
  'it has flying; 0 Craw Wurm; 1 giant; pool',
);
out(
  'Lieutenant Kirtar',
  { ...BOBS_TURN, theirs: ['Squire'] },
  'it has flying',
  attack(GIANT),
  mana,
  cannot(use(1, 'Squire')),
  use(1, GIANT),
  'giant in exile; it in graveyard; spent 2',
);
held('Lifelink', cast(GIANT), attack(BEARS), block([GIANT, BEARS]), fight, 'bob at 23; alice at 20');
out(
  'Lithatog',
  { mine: ['Sol Ring', 'Forest'] },
  use(1),
  'it is 2/3; 0 Sol Ring',
  cannot(use(1)),
  use(2),
  'it is 3/4; 0 Forest',
);
out(
  'Loathsome Catoblepas',
  { theirs: ['Squire'] },
  use(1),
  'spent 3',
  attack(IT),
  cannot(block()),
  block(['Squire', IT]),
  fight,
  kill(IT),
  '0 giant; 1 bears',
);
out(
  'Lux Cannon',
  { it: { counters: { charge: 2 } } },
  cannot(use(2, GIANT)),
  use(1),
  cannot(use(2, GIANT)),
  untap,
  use(2, GIANT),
  '0 giant; it has 0 charge',
);
held(
  'Magma Spray',
  aside(cast(BEARS), 'bears in exile'),
  cast(GIANT),
  'giant took 2',
  aside(kill(GIANT), 'giant in exile'),
  to('upkeep', 'bob'),
  kill(GIANT),
  'giant in graveyard',
);
out(
  'Magus of the Bridge',
  aside(kill(IT), '1 Zombie'),
  aside(does('Gain control of target creature.', GIANT), kill(GIANT), 'it in exile; 0 Zombie'),
  bobDoes('Gain control of target creature.', BEARS),
  kill(BEARS),
  'alice controls Zombie; Zombie is 2/2; Zombie is B; 1 it',
  kill('Zombie Token'),
  '0 Zombie',
  kill(GIANT),
  'it in exile',
);
out(
  'Marauding Boneslasher',
  { ...BOBS_TURN, theirs: ['Walking Corpse'] },
  aside(attack(GIANT), cannot(block([IT, GIANT]))),
  does('Create a 2/2 black Zombie creature token.'),
  attack(GIANT),
  block([IT, GIANT]),
  fight,
  '0 giant',
);
out(
  "Mirrodin's Core",
  only(''),
  aside(use(1), 'pool {C}'),
  cannot(use(3)),
  use(2),
  'it has 1 charge',
  untap,
  use(3),
  prefer('{U}'),
  'pool {U}; it has 0 charge',
);
held(
  'Mirrorshell Crab',
  {
    theirs: ['Prodigal Sorcerer'],
    bob: { mana: '', hand: ['Lightning Bolt'] },
    stack: [
      { card: 'Shock', controller: 'bob', targets: ['alice'] },
      { id: 'ping', source: 'Prodigal Sorcerer', ability: 1, controller: 'bob', targets: ['alice'] },
    ],
  },
  atOnce(use(1, 'Shock'), 'alice at 19; it in graveyard; spent 3'),
  atOnce(use(1, 'ping'), 'alice at 18'),
  'alice at 17',
  cast(),
  bobDoes('Add {R}{R}{R}.'),
  aside(casts('Lightning Bolt', IT), 'it took 0'),
  bobDoes('Add {R}.'),
  casts('Lightning Bolt', IT),
  prefer(true),
  'it took 3',
);
out(
  'Mog, Moogle Warrior',
  { ...holding('Squire'), bob: { hand: ['Opt'] } },
  aside(
    to('end'),
    prefer(true, false),
    'Moogle is 1/2; Moogle is W; Moogle has lifelink; it is 1/2; Opt in hand; bob holds 1',
  ),
  aside(to('end'), prefer(false, true), '0 Moogle; it is 2/3; it has lifelink; alice holds 1; bob holds 1'),
  to('end'),
  prefer(true, true),
  'alice controls Moogle; Moogle is 2/3; it is 2/3; bears is 2/2; alice holds 1; bob holds 1',
);
held('Monoskelion', cast(), 'it is 2/2', use(1, 'bob'), 'it is 1/1; bob at 19; spent 3', cannot(use(1, 'bob')));
out(
  'Noggle Bandit',
  { theirs: ['Wall of Wood'] },
  attack(IT),
  cannot(block([GIANT, IT])),
  block(['Wall of Wood', IT]),
  fight,
  'bob at 20',
);
held(
  "Nymris, Oona's Trickster",
  { ...BOBS_TURN, ...holding('4 Fog') },
  cast(),
  casts('Fog'),
  'it has flying; top is Island',
  to('upkeep'),
  mana,
  casts('Fog'),
  'top is Island',
  to('upkeep', 'bob'),
  mana,
  casts('Fog'),
  prefer('Forest'),
  'Forest in hand; Craw Wurm in graveyard',
  casts('Fog'),
  'top is Shock',
);
held('Ogre Berserker', cast(), attack(IT), fight, 'bob at 16');
out(
  'Okina Nightwatch',
  { ...holding('Opt'), carol: { hand: ['Opt'] } },
  'it is 4/3',
  does('Draw a card.'),
  'it is 7/6',
);
held(
  'Oran-Rief Survivalist',
  cast(),
  'it is 2/2',
  does('Create a 1/1 white Ally creature token.'),
  bobDoes('Create a 1/1 white Ally creature token.'),
  does('Create a 1/1 white Soldier creature token.'),
  'it has 2 +1/+1; Ally is 1/1',
);
out(
  'Pallid Mycoderm',
  { it: { counters: { spore: 5 } } },
  to('upkeep'),
  use(1),
  use(1),
  'it has 0 spore; 2 Saproling; Saproling is G',
  cannot(use(1)),
  use(2),
  '1 Saproling; Saproling is 2/2; it is 3/5; bears is 2/2',
);
out(
  'Persistent Petitioners',
  { mine: [{ card: 'Persistent Petitioners', count: 3, summoningSick: true }] },
  aside(use(1, 'bob'), 'bob graveyard 1; spent 1', cannot(use(2, 'bob'))),
  use(2, 'bob'),
  'bob graveyard 12; Persistent Petitioners is tapped',
);
out('Plague Dogs', use(1), 'alice holds 1; bears is 1/1; giant is 2/2; spent 2');
out('Planar Bridge', deck(['Opt', 'Fervor']), use(1), prefer('Fervor'), '1 Fervor; it is tapped; spent 8');
out('Poison-Tip Archer', 'it has reach, deathtouch', does('Destroy all creatures.'), 'bob at 18; alice at 20');
held(
  'Pooling Venom',
  { theirs: ['Mountain'] },
  cast('Mountain'),
  does('Tap target land.', 'Mountain'),
  'bob at 18; alice at 20',
  cannot(use(1, { player: 'bob' })),
  use(1),
  '0 Mountain; it in graveyard; spent 6',
);
held('Professor of Zoomancy', cast(), 'Pest is 1/1; Pest is B G', kill('Pest Token'), 'alice at 21');
held(
  'Proud Mentor',
  { bob: { library: ['Opt', 'Impetuous Protege', '5 Forest'] } },
  cast(),
  prefer('bob'),
  'Impetuous Protege in hand; bob holds 1',
  to('upkeep'),
  mana,
  use(1, GIANT),
  'giant is tapped; it is tapped; spent 1',
);
held('Psychic Strike', answering('Shock', 'alice'), cast('Shock'), 'alice at 20; bob graveyard 3; alice graveyard 1');
held(
  'Punish Ignorance',
  {
    stack: [
      { card: 'Shock', controller: 'bob', targets: ['alice'] },
      { card: 'Abrupt Decay', controller: 'bob', targets: ['bears'] },
    ],
  },
  atOnce(cast('Shock'), 'alice at 23; bob at 17'),
  cast('Abrupt Decay'),
  '0 bears; alice at 21; bob at 17',
);
held(
  'Punishing Punch',
  { theirs: ['Wall of Stone'], alice: { graveyard: ['Squire', 'Opt'] } },
  cannot(cast(GIANT, BEARS)),
  aside(cast(BEARS, 'Wall of Stone'), 'Wall of Stone took 4; spent 3'),
  does('Mill three cards.'),
  cast(BEARS, GIANT),
  '0 giant; bears took 0; spent 1',
);
held(
  'Purify the Grave',
  { alice: { graveyard: ['Opt'] }, bob: { graveyard: ['Squire'] } },
  cast('Squire'),
  'Squire in exile',
  cast('Opt', { using: 'flashback' }),
  'Opt in exile; it in exile; spent 2',
);
out(
  "Qala, Ajani's Pridemate",
  { it: { counters: { oil: 1 } }, mine: ['Squire'] },
  use(1),
  does('You gain 5 life.'),
  'alice at 26; it has 2 +1/+1; spent 4',
  attack(IT, BEARS),
  'bears is 5/2; it is 5/5; Squire is 1/2',
);
out(
  'Quartzwood Crasher',
  { mine: ['Yavimaya Wurm'] },
  attack(IT, 'Yavimaya Wurm', BEARS),
  block([GIANT, IT]),
  fight,
  'bob at 9; 1 Dinosaur Beast; Dinosaur Beast is 9/9; Dinosaur Beast is G; Dinosaur Beast has trample',
);
