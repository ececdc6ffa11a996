import {
  answering,
  aside,
  attack,
  BEARS,
  BOBS_TURN,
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
  land,
  mana,
  only,
  out,
  prefer,
  special,
  tapped,
  to,
  use,
  uses,
  WURM,
} from './cases.js';

held('Cabal Evangel', cast(), 'it is 2/2');
held('Calciderm', cast(), 'it has 4 time; it has shroud', to('upkeep'), 'it has 3 time');
held(
  'Call to Glory',
  { mine: [tapped('Devoted Retainer'), tapped('Forest')], theirs: [tapped('Jade Avenger')] },
  cast(),
  'Devoted Retainer is untapped; Devoted Retainer is 2/2; Forest is tapped; bears is 2/2; Jade Avenger is tapped; Jade Avenger is 2/2',
);
held('Canyon Minotaur', cast(), 'it is 3/3');
out('Cathartic Adept', use(1, 'bob'), 'bob graveyard 1; it is tapped');
held(
  'Celestial Regulator',
  aside(cast(), 'it has flying; giant is tapped', to('upkeep', 'bob'), 'giant is untapped'),
  does('Put a +1/+1 counter on target creature.', BEARS),
  cast(),
  to('upkeep', 'bob'),
  'giant is tapped',
  to('upkeep', 'bob'),
  'giant is untapped',
);
out(
  'Chandra, Dressed to Kill',
  { it: { counters: { loyalty: 7 } }, ...deck(['Flame Rift', 'Opt']) },
  aside(use(1, 'bob'), 'bob at 19'),
  aside(use(2), casts('Flame Rift'), 'bob at 16'),
  use(3),
  cannot(casts('Opt')),
  casts('Flame Rift'),
  prefer('bob'),
  'bob at 14',
);
held(
  'Chaos Mutation',
  { theirs: ['Squire'], bob: { library: ['Forest', 'Storm Crow', 'Opt'] } },
  cannot(cast([GIANT, 'Squire'])),
  cast([BEARS, GIANT]),
  'alice controls Craw Wurm; bob controls Storm Crow; top is Shock',
);
held(
  'Choose Your Weapon',
  { theirs: ['Serra Angel'] },
  cannot(cast(GIANT, { modes: [2] })),
  aside(cast('Serra Angel', { modes: [2] }), 'Serra Angel in graveyard'),
  does('Target creature gets -4/-0 until end of turn.', BEARS),
  cast(BEARS, { modes: [1] }),
  'bears is -4/4',
);
held('Chorus of Woe', cast(), 'bears is 3/2; giant is 3/3');
out(
  'Circle of Protection: Green',
  { theirs: ['Craw Wurm'], ...BOBS_TURN },
  attack('Craw Wurm', GIANT),
  mana,
  use(1),
  choose('Craw Wurm'),
  fight,
  'alice at 17',
);
held(
  'Citywide Bust',
  { mine: ['Wall of Stone'], theirs: ['Serra Angel'] },
  cast(),
  '0 Wall of Stone; 0 Serra Angel; 1 giant',
);
out(
  'Cloud Cover',
  { ...holding('Giant Growth'), bob: { hand: ['Shock', 'Naturalize'] } },
  casts('Giant Growth', BEARS),
  '1 bears',
  casts('Shock', BEARS),
  'bears in hand',
  casts('Naturalize', IT),
  'it in graveyard',
);
held(
  'Coalstoke Gearhulk',
  { bob: { graveyard: ['Squire'] } },
  cast(),
  'alice controls Squire; Squire has menace, deathtouch, haste; Squire has 1 finality',
  to('end'),
  'Squire in exile; 1 it',
);
out(
  'Coin of Fate',
  { alice: { graveyard: [WURM, 'Squire'] } },
  use(1),
  prefer(WURM),
  'Squire is tapped; Craw Wurm in library; it in graveyard',
  to('end'),
  'alice holds 1',
);
held(
  "Collector's Cage",
  { mine: ['Ornithopter', 'Serra Angel'] },
  cast(),
  choose('Craw Wurm'),
  use(1, BEARS),
  '1 Craw Wurm; Grizzly Bears is 3/3',
);
held(
  'Commandeer',
  { ...answering('Shock', 'alice'), alice: { mana: '', hand: ['2 Opt'] } },
  cast('Shock'),
  choose(true, true, 'bob'),
  'bob at 18; alice at 20; alice exile 2',
);
held(
  'Compleat Devotion',
  { mine: ['Crawling Chorus'] },
  cannot(cast(GIANT)),
  aside(cast(BEARS), 'bears is 4/4; alice holds 0'),
  cast('Crawling Chorus'),
  'Crawling Chorus is 3/3; alice holds 1',
);
out('Conservator', { alice: { hand: ['Lightning Bolt'] } }, use(1), casts('Lightning Bolt', 'alice'), 'alice at 19');
held(
  'Consult the Star Charts',
  { mine: ['3 Mountain'] },
  aside(cast(), 'alice holds 1; top is Shock'),
  cast(),
  prefer(true),
  'alice holds 2; top is Shock',
);
held(
  'Contest of Claws',
  { mine: ['Colossal Dreadmaw'], alice: { library: ['Forest', 'Serra Angel', 'Gray Ogre'] } },
  cast('Colossal Dreadmaw', GIANT),
  'Hill Giant in graveyard; 1 Gray Ogre; Serra Angel in library',
);
held(
  "Courier's Briefcase",
  cast(),
  'Citizen is 1/1; Citizen is G W',
  aside(use(2), 'alice holds 3; it in graveyard; spent 7'),
  to('end'),
  use(1),
  prefer('{R}'),
  'pool {R}; it in graveyard',
);
out(
  'Court Street Denizen',
  holding('Ornithopter', 'Savannah Lions'),
  casts('Ornithopter'),
  'giant is untapped',
  casts('Savannah Lions'),
  'giant is tapped',
);
held(
  'Covetous Urge',
  { ...only('{U}{U}{U}{U}{U}{U}'), bob: { hand: ['Opt'], graveyard: ['Squire'] } },
  cast('bob'),
  prefer('Squire'),
  casts('Squire', { player: 'alice' }),
  'alice controls Squire',
);
held(
  'Crashing Footfalls',
  cannot(cast()),
  special('suspend'),
  ...[1, 2, 3].flatMap(() => [to('main1', 'bob'), to('main1')]),
  '0 Rhino',
  to('upkeep'),
  '2 Rhino; Rhino has trample',
);
held('Crossroads Village', land(), prefer('red'), 'it is tapped', to('upkeep'), use(1), 'pool {R}');
out('Crusader of Odric', 'it is 2/2');
held(
  'Crux of Fate',
  { theirs: ['Shivan Dragon'] },
  aside(cast({ modes: [1] }), '0 Shivan Dragon; 1 giant'),
  cast({ modes: [2] }),
  '1 Shivan Dragon; 0 giant; 0 bears',
);
out('Crystal Vein', only(''), aside(use(1), 'pool {C}; 1 it'), use(2), 'pool {C}{C}; it in graveyard');
held(
  'Culmination of Studies',
  deck(['Forest', 'Electrolyze', 'Shock']),
  cast({ x: 3 }),
  '1 Treasure; alice holds 1; bob at 18',
);
out(
  'Curator of Mysteries',
  holding('Barren Moor', 'Curator of Mysteries', 'Opt'),
  'it has flying',
  uses('Barren Moor', { ability: 'Cycling' }),
  'scried 1 times',
  does('Discard a card.'),
  prefer('Opt'),
  'scried 2 times',
  uses('Curator of Mysteries', { ability: 'Cycling' }),
  'scried 3 times; alice holds 2',
);
held(
  'Curse of the Forsaken',
  { mine: ['Craw Wurm', 'Serra Angel'], theirs: ['Jace Beleren'] },
  cast('bob'),
  attack(
    { attacker: BEARS, defender: 'bob' },
    { attacker: 'Serra Angel', defender: 'bob' },
    { attacker: 'Craw Wurm', defender: 'Jace Beleren' },
  ),
  'alice at 22; bob at 20',
);
held(
  'Cursed Rack',
  { ...holding('6 Forest'), bob: { hand: ['6 Forest'] } },
  cast(),
  to('upkeep'),
  'bob holds 4; alice holds 6',
);
