import {
  aside,
  attack,
  BEARS,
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
  land,
  mana,
  only,
  out,
  prefer,
  special,
  to,
  untap,
  use,
  uses,
  WURM,
} from './cases.js';

held(
  'Aggressive Sabotage',
  { bob: { hand: ['3 Opt'] } },
  aside(cast('bob'), 'bob holds 1; bob at 20; spent 3'),
  cast('bob', { using: 'kicker' }),
  'bob holds 1; bob at 17; spent 4',
);
out(
  'Alandra, Sky Dreamer',
  to('upkeep', 'bob'),
  does('Draw a card.'),
  '0 Drake',
  does('Draw a card.'),
  'Drake is 2/2; Drake is U; Drake has flying',
  does('Draw three cards.'),
  does('Draw a card.'),
  '1 Drake; Drake is 7/7; it is 7/9; bears is 2/2',
);
held("Aliban's Tower", attack(BEARS), block([GIANT, BEARS]), mana, cannot(cast(BEARS)), cast(GIANT), 'giant is 6/4');
held(
  'Animate Artifact',
  { theirs: ['Juggernaut', 'Manalith'] },
  cannot(cast(GIANT)),
  aside(cast('Juggernaut'), 'Juggernaut is 5/3'),
  cast('Manalith'),
  'Manalith is 3/3; Manalith is Artifact Creature',
);
held('Apex Hawks', aside(cast(), 'it is 2/2; it has flying'), cast(), prefer(2), 'it has 2 +1/+1; spent 7');
out(
  'Apothecary Initiate',
  { ...holding('Squire', 'Fog'), bob: { hand: ['Holy Day'] } },
  casts('Fog'),
  'alice at 20',
  aside(casts('Squire'), prefer(false), 'alice at 20'),
  casts('Holy Day'),
  prefer(true),
  'alice at 21; spent 2',
);
out(
  'Aragorn, the Uniter',
  holding('Watchwolf', 'Storm Crow', 'Raging Goblin'),
  casts('Watchwolf'),
  prefer('giant'),
  'Human Soldier is 1/1; Human Soldier is W; giant is 7/7; scried 0 times',
  casts('Storm Crow'),
  'scried 1 times; bob at 20',
  casts('Raging Goblin'),
  'bob at 17; 1 Human Soldier',
);
out(
  'Archaeological Dig',
  only(''),
  aside(use(1), 'pool {C}; 1 it'),
  use(2),
  prefer('{R}'),
  'pool {R}; it in graveyard',
);
held(
  'Artful Takedown',
  { theirs: [WURM] },
  aside(cast(GIANT, { modes: [1] }), 'giant is tapped; giant is 3/3'),
  cast(WURM, GIANT, { modes: [1, 2] }),
  'Craw Wurm is tapped; Craw Wurm is 6/4; 0 giant',
);
out(
  'Ashling, Flame Dancer',
  deck(['9 Mountain'], { mana: '{R}{R}{R}{R}{G}', hand: ['Mountain', '4 Shock'] }),
  aside(
    does('When you next cast an instant spell this turn, copy it.'),
    casts('Shock', 'bob'),
    'giant took 2; bob at 14',
  ),
  casts('Shock', 'bob'),
  prefer('Mountain'),
  'Mountain in graveyard; alice holds 4; bob at 18',
  casts('Shock', 'bob'),
  prefer('Mountain'),
  'bob at 14; giant took 2; bears took 0; alice at 20',
  casts('Shock', 'bob'),
  prefer('Mountain'),
  to('end'),
  'bob at 12; pool {R}{R}{R}{R}{R}',
  casts('Shock', 'bob'),
  'bob at 10; pool {R}{R}{R}{R}',
);
held(
  'Assure // Assemble',
  aside(
    cast(BEARS, { face: 'Assure' }),
    kill(BEARS),
    'bears is 3/3; spent 2',
    to('upkeep', 'bob'),
    'bears lacks indestructible',
  ),
  cast({ face: 'Assemble' }),
  '3 Elf Knight; Elf Knight is 2/2; Elf Knight is G W; Elf Knight has vigilance; spent 6',
);
held(
  'Asylum Visitor',
  does('Discard a card.'),
  prefer(true),
  '1 it; spent 2',
  to('upkeep', 'bob'),
  'alice holds 1; alice at 19; bob at 20',
  to('upkeep'),
  'alice holds 1; alice at 19',
);
out(
  'Attended Socialite',
  bobDoes('Create a 1/1 white Soldier creature token.'),
  'it is 2/1',
  does('Create two 1/1 white Soldier creature tokens.'),
  'it is 4/3',
);
out(
  'Avacynian Missionaries // Lunarch Inquisitors',
  { mine: ['Bonesplitter'] },
  aside(to('end'), 'it is 3/3'),
  uses('Bonesplitter', IT),
  to('end'),
  prefer('giant', true),
  'it is 6/4; giant in exile',
  kill(IT),
  'bob controls giant',
);
held(
  'Aven Liberator',
  holding('Shock', 'Giant Growth'),
  cast({ using: 'morph' }),
  'it is 2/2; it lacks flying',
  special('turnFaceUp'),
  prefer('bears', 'red'),
  'it is 2/3; it has flying; spent 7',
  cannot(casts('Shock', BEARS)),
  casts('Giant Growth', BEARS),
  'bears is 5/5',
);
out(
  'Aven Trailblazer',
  { mine: ['Badlands', '2 Swamp', 'Plains', 'Desert'], theirs: ['Forest'] },
  'it is 2/3; it has flying',
);
held(
  'Barricade Breaker',
  { mine: ['2 Ornithopter'], ...only('{C}{C}{C}{C}{C}') },
  cast(),
  '1 it; Ornithopter is tapped',
  to('main1'),
  cannot(attack(BEARS)),
  fight,
  'bob at 13',
);
out(
  'Bloated Contaminator',
  { mine: [{ card: 'Squire', counters: { '+1/+1': 1 } }] },
  attack(IT),
  block([GIANT, IT]),
  fight,
  prefer(['bob', 'Squire']),
  'bob at 19; bob has 2 poison; Squire has 2 +1/+1',
);
held(
  'Blood Price',
  cast(),
  prefer(['Forest', WURM]),
  'alice holds 2; Craw Wurm in hand; top is Plains; alice at 18; alice graveyard 1',
);
held(
  'Bloodhall Priest',
  does('Discard a card.'),
  prefer(true, 'bob'),
  '1 it; spent 3; bob at 18',
  to('main1'),
  aside(attack(IT), 'bob at 18; alice at 20; giant took 0'),
  land('Island'),
  attack(IT),
  prefer('bob'),
  'bob at 16',
);
out(
  'Bloodtracker',
  use(1),
  use(1),
  'it is 4/4; it has flying; alice at 16; spent 2',
  aside(does('Put six -1/-1 counters on target creature.', IT), 'alice holds 2'),
  does('Exile target creature.', IT),
  'alice holds 2',
);
held(
  'Bog Wreckage',
  only(''),
  land(),
  'it is tapped',
  untap,
  aside(use(1), 'pool {B}'),
  use(2),
  prefer('{G}'),
  'pool {G}; it in graveyard',
);
held(
  'Book of Mazarbul',
  cast(),
  'Orc Army is 1/1',
  to('main1'),
  'Orc Army is 3/3',
  to('main1'),
  'Orc Army is 4/3; bears is 3/2; bears has menace; giant is 3/3; it in graveyard',
);
held(
  'Boros Charm',
  { mine: ['Forest'] },
  cannot(cast(GIANT, { modes: [1] })),
  aside(cast('bob', { modes: [1] }), 'bob at 16'),
  aside(cast(GIANT, { modes: [3] }), 'giant has double strike'),
  cast({ modes: [2] }),
  does('Create a Food token.'),
  does('Destroy all permanents.'),
  '1 Forest; 1 bears; 0 giant; 0 Food',
);
out(
  'Breath of the Sleepless',
  holding('2 Gnarled Mass', 'Squire', 'Fog'),
  casts('Gnarled Mass'),
  prefer('giant'),
  'giant is untapped',
  to('upkeep', 'bob'),
  mana,
  cannot(casts('Squire')),
  casts('Fog'),
  prefer('giant'),
  'giant is untapped',
  casts('Gnarled Mass'),
  prefer('giant'),
  'giant is tapped; 2 Gnarled Mass',
);
out(
  'Bria, Riptide Rogue',
  { mine: ['Monastery Swiftspear'], ...holding('Sol Ring', 'Squire') },
  casts('Squire'),
  'it is 3/3',
  casts('Sol Ring'),
  prefer('bears'),
  'it is 4/4; bears is 3/3; Monastery Swiftspear is 3/4; giant is 3/3',
  attack(BEARS),
  cannot(block([GIANT, BEARS])),
);
out('Burrowguard Mentor', 'it is 2/2; it has trample', kill(BEARS), 'it is 1/1');
