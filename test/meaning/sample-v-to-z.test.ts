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
  deck,
  does,
  fight,
  GIANT,
  held,
  holding,
  IT,
  kill,
  land,
  only,
  out,
  prefer,
  to,
  use,
  WURM,
} from './cases.js';

out('Vampire Interloper', BOBS_TURN, 'it has flying', attack(GIANT), cannot(block([IT, GIANT])));
held('Venomous Hierophant', cast(), 'it has deathtouch; alice graveyard 3; bob graveyard 0');
out('Vesper Ghoul', only(''), use(1), prefer('{W}'), 'pool {W}; alice at 19; it is tapped');
out(
  "Veteran's Armaments",
  { mine: [WURM], theirs: ['Storm Crow'] },
  use(1, BEARS),
  'spent 2',
  aside(attack(BEARS, WURM), 'bears is 4/4; Craw Wurm is 6/4'),
  to('main1', 'bob'),
  attack(GIANT, 'Storm Crow'),
  block([BEARS, GIANT]),
  'bears is 4/4',
  bobDoes('Create a 1/1 white Soldier creature token.'),
  'it on Soldier',
);
held(
  'Visions of Ruin',
  {
    mine: [{ card: WURM, commander: true }, 'Manalith'],
    theirs: ['2 Sol Ring'],
    carol: { battlefield: ['Ornithopter'] },
  },
  cast(),
  '2 Treasure; 1 Sol Ring; 0 Ornithopter; 1 Manalith; spent 4',
  cast({ using: 'flashback' }),
  '3 Treasure; it in exile; spent 8',
);
out(
  'Vito, Fanatic of Aclazotz',
  { mine: ['4 Ornithopter'] },
  does('Sacrifice an artifact.'),
  'alice at 22; bob at 20; it has flying',
  does('Sacrifice an artifact.'),
  'alice at 22; bob at 18; 0 Vampire Demon',
  does('Sacrifice all artifacts you control.'),
  '1 Vampire Demon; Vampire Demon is 4/3; Vampire Demon is W B; Vampire Demon has flying; alice at 22; bob at 18',
);
held(
  'Voltage Surge',
  { mine: ['Ornithopter'], theirs: ['Wall of Stone'] },
  cannot(cast('bob')),
  aside(cast(GIANT), prefer(false), 'giant took 2; 1 Ornithopter'),
  cast('Wall of Stone'),
  prefer(true),
  'Wall of Stone took 4; 0 Ornithopter',
);
out('Wall of Wood', 'it is 0/3', cannot(attack(IT)));
held(
  'Waltz of Rage',
  { mine: [WURM] },
  cannot(cast(GIANT)),
  cast(WURM),
  '0 bears; 0 giant; Craw Wurm took 0; alice exile 1',
  kill(WURM),
  land('Island'),
  to('main1'),
  aside(to('main1'), cannot(land('Forest'))),
  land('Forest'),
  '1 Island; 1 Forest',
);
out(
  'Wanderbrine Trapper',
  cannot(use(1, BEARS)),
  aside(kill(BEARS), cannot(use(1, GIANT))),
  use(1, GIANT),
  'giant is tapped; bears is tapped; it is tapped; spent 1',
);
out(
  'Wardscale Dragon',
  { theirs: ['Mountain'], bob: { hand: ['Shock'] }, carol: { battlefield: ['Badlands'], hand: ['Lightning Bolt'] } },
  attack({ attacker: IT, defender: 'bob' }, { attacker: BEARS, defender: 'carol' }),
  cannot(casts('Shock', 'alice')),
  casts('Lightning Bolt', 'alice'),
  fight,
  casts('Shock', 'alice'),
  'alice at 15; it has flying',
);
out('Warteye Witch', kill(GIANT), 'scried 0 times', does('Destroy all creatures.'), 'scried 2 times');
out(
  'Wayfaring Temple',
  does('Create a 1/1 white Soldier creature token.'),
  'it is 3/3',
  attack(IT),
  fight,
  'bob at 17; 2 Soldier; it is 4/4',
);
out(
  'Wee Champion',
  { alice: { stickers: [{ name: 'Dark' }, { art: 'balloon' }] } },
  does('Put a name sticker on target creature.', 'bears'),
  'it is 1/2; it has 0 +1/+1',
  does('Put an art sticker on target creature.', 'bears'),
  'it is 2/3; it has 1 +1/+1',
  to('upkeep', 'bob'),
  'it is 1/2',
);
held(
  "Winter's Rest",
  holding('Snow-Covered Island'),
  cast(GIANT),
  'giant is tapped',
  aside(to('upkeep', 'bob'), 'giant is untapped'),
  land('Snow-Covered Island'),
  to('upkeep', 'bob'),
  'giant is tapped',
);
held(
  'Wizened Snitches',
  { ...deck(['Duress', 'Terror']), bob: { library: ['Divination', 'Forest'] } },
  'bob cannot see Duress',
  cast(),
  'it has flying; bob sees Duress; alice sees Divination; bob cannot see Terror',
);
out(
  'Wrenn and Seven',
  {
    it: { counters: { loyalty: 8 } },
    mine: ['2 Swamp'],
    alice: { hand: ['Mountain', 'Badlands', '5 Opt'], graveyard: ['Squire', 'Fog'] },
  },
  aside(use(1), 'alice holds 9; Craw Wurm in graveyard; Shock in graveyard; top is Plains; it has 9 loyalty'),
  aside(use(2), prefer(['Mountain', 'Badlands']), 'Mountain is tapped; Badlands is tapped'),
  aside(use(3), land('Mountain'), 'Treefolk is 3/3; Treefolk is G; Treefolk has reach; it has 5 loyalty'),
  use(4),
  to('upkeep', 'bob'),
  'it in hand; Fog in graveyard; alice holds 9',
);
out(
  'Wrenn and Six',
  { it: { counters: { loyalty: 7 } }, alice: { hand: ['Mountain'], graveyard: ['Forest', 'Lightning Bolt'] } },
  aside(use(1, 'Forest'), 'Forest in hand; it has 8 loyalty'),
  aside(use(2, 'bob'), 'bob at 19; it has 6 loyalty'),
  cannot(casts('Lightning Bolt', 'bob')),
  use(3),
  casts('Lightning Bolt', 'bob'),
  'bob at 17; Mountain in graveyard; Lightning Bolt in graveyard',
  cannot(casts('Lightning Bolt', 'bob')),
);
out(
  'Xavier Sal, Infested Captain',
  { it: { counters: { oil: 1 } }, mine: [{ card: 'Squire', counters: { '+1/+1': 1 } }] },
  does('Create a 1/1 white Soldier creature token.'),
  aside(to('end'), cannot(use(1)), cannot(use(2))),
  aside(use(1), '2 Soldier; Squire is 1/2; it has 1 oil; it is tapped'),
  use(2),
  prefer('bears', ['Squire']),
  '0 bears; Squire has 2 +1/+1',
);
out('Yavimaya Wurm', attack(IT), block([GIANT, IT]), fight, '0 giant; bob at 17');
held(
  'You Come to a River',
  { theirs: ['Forest'] },
  cannot(cast('Forest', { modes: [1] })),
  aside(cast(GIANT, { modes: [1] }), 'giant in hand'),
  cast(BEARS, { modes: [2] }),
  attack(BEARS),
  cannot(block([GIANT, BEARS])),
  fight,
  'bob at 17',
);
out(
  'Zameck Guildmage',
  holding('Squire'),
  cannot(use(2)),
  use(1),
  use(1),
  casts('Squire'),
  bobDoes('Create a 1/1 white Soldier creature token.'),
  'Squire has 2 +1/+1; Soldier is 1/1; bears is 2/2',
  use(2),
  'Squire has 1 +1/+1; alice holds 1; spent 8',
);
out(
  'Zombie Assassin',
  { theirs: ['Walking Corpse'], alice: { graveyard: ['Opt'] } },
  cannot(use(1, GIANT)),
  does('Mill a card.'),
  cannot(use(1, 'Walking Corpse')),
  bobDoes('Regenerate target creature.', GIANT),
  use(1, GIANT),
  '0 giant; it in exile; alice exile 3',
);
