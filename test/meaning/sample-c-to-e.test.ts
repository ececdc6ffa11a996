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
  untap,
  use,
  uses,
  WURM,
} from './cases.js';

held(
  'Call for Aid',
  { theirs: [tapped(WURM)], carol: {} },
  cast('bob'),
  'alice controls giant; Craw Wurm is untapped; Craw Wurm has haste; bears lacks haste',
  cannot(attack({ attacker: BEARS, defender: 'bob' })),
  does('Sacrifice all creatures you control.'),
  '0 bears; 1 giant',
  attack({ attacker: WURM, defender: 'carol' }),
  fight,
  'carol at 14',
  to('upkeep', 'bob'),
  'bob controls giant',
  bobDoes('Sacrifice all creatures you control.'),
  '0 giant',
);
held(
  'Captivating Gyre',
  { theirs: ['Squire', WURM] },
  cannot(cast([BEARS, GIANT, 'Squire', WURM])),
  cast([BEARS, GIANT, 'Squire']),
  'alice holds 1; bob holds 2; 1 Craw Wurm',
);
out(
  'Cephalid Scout',
  { mine: ['Mountain'] },
  use(1),
  'it has flying; 0 Mountain; alice holds 1; spent 3',
  cannot(use(1)),
);
held(
  'Chant of Vitu-Ghazi',
  { ...BOBS_TURN, ...only('{W}'.repeat(7)), theirs: ['Prodigal Sorcerer'], bob: { hand: ['Shock'] } },
  cast(),
  'bears is tapped; alice at 20',
  uses('Prodigal Sorcerer', BEARS),
  'bears took 0; alice at 21',
  casts('Shock', 'alice'),
  'alice at 19',
  attack(GIANT),
  fight,
  'alice at 22',
);
out(
  'Chishiro, the Shattered Blade',
  {
    ...holding('Bonesplitter', 'Holy Strength'),
    mine: [{ card: 'Squire', counters: { oil: 1 } }],
    theirs: [{ card: 'Pacifism', attachedTo: 'it' }],
  },
  casts('Bonesplitter'),
  casts('Holy Strength', GIANT),
  '2 Spirit; Spirit is 2/2; Spirit is R; Spirit has menace',
  uses('Bonesplitter', BEARS),
  to('end'),
  'bears has 1 +1/+1; Squire has 1 +1/+1; it is 4/4; giant has 0 +1/+1',
);
out(
  'Chittering Skitterling',
  { mine: ['Sol Ring'], bob: { counters: { poison: 2 } } },
  cannot(use(1)),
  does('Each opponent gets a poison counter.'),
  use(1),
  prefer('Sol Ring'),
  '0 Sol Ring; alice holds 1',
  cannot(use(1)),
  to('upkeep', 'bob'),
  use(1),
  prefer('bears'),
  '0 bears; alice holds 2',
);
held(
  'Cinder Glade',
  { mine: ['Swamp', 'Badlands'], theirs: ['Plains'], ...only('') },
  aside(land(), 'it is tapped'),
  does('Search your library for a basic land card and put it onto the battlefield.'),
  land(),
  aside(use(1), 'pool {R}'),
  use(2),
  'pool {G}',
);
out(
  'Coeurl',
  { theirs: ['Nyxborn Courser'] },
  cannot(use(1, 'Nyxborn Courser')),
  use(1, GIANT),
  'giant is tapped; it is tapped; spent 2',
);
held(
  'Collective Defiance',
  { bob: { hand: ['2 Opt'] } },
  cannot(cast('alice', { modes: [3] })),
  aside(cast('bob', { modes: [3] }), 'bob at 17; spent 3'),
  cast('bob', GIANT, 'bob', { modes: [1, 2, 3] }),
  'bob holds 2; bob graveyard 3; bob at 17; spent 5',
);
out(
  'Combat Celebrant',
  aside(attack(IT, BEARS), prefer(false), 'bears is tapped', to('upkeep'), 'it is untapped'),
  attack(IT, BEARS),
  prefer(true),
  'bears is untapped; it is tapped',
  to('endCombat'),
  untap,
  attack(IT, BEARS),
  prefer(true),
  'bears is tapped',
  fight,
  'bob at 8',
  to('upkeep'),
  'it is tapped; bears is untapped',
);
out(
  "Consul's Lieutenant",
  { mine: ['Squire'] },
  attack(IT, BEARS),
  fight,
  'bob at 16; it is 3/2; it has first strike',
  to('main1'),
  attack(IT, BEARS),
  'bears is 3/3; Squire is 1/2',
  fight,
  'bob at 10; it is 3/2',
);
held(
  'Controlled Instincts',
  { theirs: ['Squire'] },
  cannot(cast('Squire')),
  cast(GIANT),
  does('Tap all creatures.'),
  to('upkeep', 'bob'),
  'giant is tapped; Squire is untapped',
  does('Target creature becomes blue until end of turn.', GIANT),
  'it in graveyard',
);
held('Coral Eel', cast(), 'it is 2/1; it is U Fish; spent 2');
held(
  'Countersquall',
  {
    ...BOBS_TURN,
    stack: [
      { card: 'Squire', controller: 'bob' },
      { card: 'Shock', controller: 'bob', targets: ['alice'] },
    ],
  },
  cannot(cast('Squire')),
  cast('Shock'),
  'bob at 18; alice at 20; 1 Squire',
);
held(
  'Creeping Mold',
  { theirs: ['Sol Ring', 'Fervor', 'Mountain'] },
  cannot(cast(GIANT)),
  aside(cast('Sol Ring'), '0 Sol Ring'),
  aside(cast('Fervor'), '0 Fervor'),
  cast('Mountain'),
  '0 Mountain',
);
held(
  'Cruel Revival',
  { theirs: ['Walking Corpse'], alice: { graveyard: ['Scathe Zombies'] } },
  cannot(cast(['Walking Corpse'], [])),
  bobDoes('Regenerate target creature.', GIANT),
  aside(cast([GIANT], []), '0 giant; alice holds 0'),
  cast(GIANT, 'Scathe Zombies'),
  '0 giant; Scathe Zombies in hand',
);
out(
  'Cursed Minotaur',
  { theirs: ['Squire'] },
  attack(IT),
  cannot(block([GIANT, IT])),
  block([GIANT, IT], ['Squire', IT]),
  fight,
  'bob at 20',
);
held(
  'Darkblast',
  cast(GIANT),
  'giant is 2/2',
  does('Draw a card.'),
  prefer(true),
  'it in hand; alice holds 1; alice graveyard 3; top is Shock',
);
held(
  'Daybreak Chimera',
  { theirs: ['Serra Angel'], alice: { hand: ['2 White Knight'] } },
  aside(cast(), 'spent 5; it has flying'),
  casts('White Knight'),
  aside(cast(), 'spent 5'),
  casts('White Knight'),
  cast(),
  'spent 6',
);
held(
  'Dead Before Sunrise',
  { mine: ['Exiled Boggart'], theirs: ['Goblin Boarders'] },
  cast(),
  'Exiled Boggart is 3/2; bears is 2/2; Goblin Boarders is 3/2',
  cannot(uses(BEARS, GIANT)),
  uses('Exiled Boggart', GIANT),
  '0 giant; Exiled Boggart is tapped',
);
held(
  'Discreet Retreat',
  {
    mine: ['Swamp', 'Fathom Fleet Firebrand'],
    ...only('{B}{B}{B}{B}', { hand: ['2 Exiled Boggart', 'Walking Corpse'] }),
  },
  cast('Swamp'),
  aside(uses('Fathom Fleet Firebrand'), 'Fathom Fleet Firebrand is 3/2'),
  uses('Swamp', { ability: 2 }),
  prefer('{B}{B}'),
  cannot(casts('Walking Corpse')),
  casts('Exiled Boggart'),
  'alice at 19; Island in hand',
  mana,
  casts('Exiled Boggart'),
  'alice at 19; top is Forest',
);
held(
  'District Mascot',
  { theirs: ['Sol Ring'] },
  cast(),
  'it is 1/1',
  cannot(use(1, 'Sol Ring')),
  to('main1'),
  aside(attack(IT), 'it is 1/1'),
  use('Saddle'),
  attack(IT),
  'it is 2/2; bears is tapped',
  mana,
  use(1, 'Sol Ring'),
  '0 Sol Ring; it in graveyard; spent 2',
);
held('Dogpile', { mine: ['Squire', WURM] }, attack(BEARS, 'Squire'), mana, cast('bob'), 'bob at 18');
held(
  'Domestication',
  cast(GIANT),
  aside(to('end'), 'alice controls giant'),
  does('Target creature gets +1/+0 until end of turn.', GIANT),
  to('end'),
  'it in graveyard; bob controls giant',
);
out(
  'Drivnod, Carnage Dominus',
  { mine: ['Doomed Traveler', 'Zulaport Cutthroat', 'Havoc Jester'], theirs: ['Doomed Dissenter'], ...only('') },
  aside(kill(IT), 'bob at 18'),
  aside(does('Sacrifice a creature.'), prefer('bears', 'bob', 'bob'), 'bob at 17'),
  kill('Doomed Traveler'),
  kill('Doomed Dissenter'),
  '2 Spirit; 1 Zombie; bob at 18; alice at 22',
  kill(BEARS),
  cannot(use(1)),
  kill('Zulaport Cutthroat'),
  use(1),
  'alice at 22; alice exile 3; it has 1 indestructible',
  kill(IT),
  '1 it',
);
held('Eater of Days', cast(), 'it has flying, trample', to('main1'), 'bob holds 3; alice holds 1');
held(
  'Electrolyze',
  cannot(cast([BEARS, GIANT, 'bob'])),
  aside(cast([BEARS]), '0 bears; alice holds 1'),
  cast([GIANT, 'bob']),
  'giant took 1; bob at 19; alice holds 1',
);
out(
  'Elven Riders',
  { theirs: ['Wall of Wood', 'Storm Crow', 'Giant Spider'] },
  attack(IT),
  cannot(block([GIANT, IT])),
  cannot(block(['Giant Spider', IT])),
  block(['Wall of Wood', IT], ['Storm Crow', IT]),
  fight,
  'bob at 20',
);
out('Escaped Experiment', { mine: ['Sol Ring'], theirs: ['Manalith'] }, attack(IT), 'giant is 1/3; bears is 2/2');
out('Exiled Boggart', { ...holding('2 Opt'), bob: { hand: ['Opt'] } }, kill(IT), 'alice holds 1; bob holds 1');
held(
  'Extruder',
  { mine: ['4 Forest', 'Ornithopter'] },
  cast(),
  use(1, GIANT),
  prefer('Ornithopter'),
  'giant is 4/4; 0 Ornithopter',
  aside(to('upkeep'), prefer(false), 'it in graveyard'),
  to('upkeep'),
  prefer(true),
  '1 it; Forest is tapped',
  to('upkeep'),
  '1 it; Forest is untapped',
);
