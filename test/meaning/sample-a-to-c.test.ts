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

held(
  'A Little Chat',
  aside(cast(), prefer('Forest'), 'alice holds 1; Forest in hand; top is Craw Wurm; 1 bears'),
  cast(),
  prefer(true),
  'alice holds 2; bears in graveyard; top is Plains',
);
out(
  'Aberrant Manawurm',
  holding('Divination', 'Ornithopter'),
  'it has trample',
  casts('Ornithopter'),
  'it is 2/5',
  casts('Divination'),
  'it is 5/5',
  to('upkeep', 'bob'),
  'it is 2/5',
);
out(
  'Academy Wall',
  holding('2 Shock'),
  cannot(attack(IT)),
  casts('Shock', 'bob'),
  prefer('Island'),
  'Island in graveyard; alice holds 1',
  casts('Shock', 'bob'),
  'top is Forest; alice holds 0',
);
held(
  'Acridian',
  { mine: ['2 Forest'] },
  cast(),
  aside(to('upkeep'), prefer(false), 'it in graveyard'),
  to('upkeep'),
  '1 it; Forest is tapped',
  to('upkeep'),
  '1 it; Forest is untapped',
);
out(
  'Aeronaut Admiral',
  { mine: ['Sky Skiff', "Cultivator's Caravan"], theirs: ['Consulate Dreadnought'] },
  "it has flying; Cultivator's Caravan has flying; Consulate Dreadnought lacks flying; bears lacks flying",
);
out("Alchemist's Apprentice", use(1), 'it in graveyard; alice holds 1');
out(
  'Assault Intercessor',
  'it has first strike, menace',
  kill(BEARS),
  'alice at 20; bob at 20',
  kill(GIANT),
  'bob at 18; alice at 20',
);
out(
  'Audacious Infiltrator',
  { theirs: ['Ornithopter'] },
  attack(IT),
  cannot(block(['Ornithopter', IT])),
  block([GIANT, IT]),
  fight,
  'giant in graveyard',
);
out(
  'Aven Brigadier',
  { mine: ['Aven Flock'], theirs: ['Storm Crow', 'Elite Vanguard'] },
  'it is 3/5; it has flying; Aven Flock is 4/5; Storm Crow is 2/3; Elite Vanguard is 3/2; bears is 2/2',
);
out('Azorius Skyguard', 'it has flying, first strike; giant is 2/3; bears is 2/2');
out(
  'Bagel and Schmear',
  aside(use(2), 'alice at 23; alice holds 1; it in graveyard; spent 2'),
  aside(use(1, []), 'alice holds 1; bears is 2/2'),
  aside(to('end'), mana, cannot(use(1, BEARS))),
  use(1, GIANT),
  'giant is 4/4; alice holds 1; it in graveyard',
);
out(
  'Baird, Steward of Argive',
  { ...BOBS_TURN, theirs: ['Forest', 'Craw Wurm'], bob: { mana: '' } },
  'it has vigilance',
  cannot(attack(GIANT, 'Craw Wurm')),
  attack(GIANT),
  'Forest is tapped',
  fight,
  'alice at 17',
);
out(
  'Beguiler of Wills',
  { theirs: ['Walking Corpse'] },
  cannot(use(1, GIANT)),
  use(1, 'Walking Corpse'),
  to('upkeep'),
  'alice controls Walking Corpse',
);
held('Benalish Knight', BOBS_TURN, cast(), 'it has first strike');
out(
  'Black Waltz No. 3',
  holding('Ornithopter', 'Sol Ring'),
  'it has flying, deathtouch',
  casts('Ornithopter'),
  'bob at 20',
  casts('Sol Ring'),
  'bob at 18; alice at 20',
);
held(
  'Blackbloom Rogue // Blackbloom Bog',
  { bob: { graveyard: ['7 Forest'] } },
  aside(land(IT, { face: 'Blackbloom Bog' }), 'it is tapped', to('upkeep'), use(1), 'pool {B}'),
  cast(),
  'it is 2/3; it has menace',
  kill(GIANT),
  'it is 5/3',
);
out('Blood Artist', does('Destroy all creatures.'), prefer('bob', 'bob', 'bob'), 'bob at 17; alice at 23');
held('Bloodied Ghost', cast(), 'it is 2/2; it has 1 -1/-1; it has flying');
out(
  'Bloodpyre Elemental',
  aside(to('end'), cannot(use(1, GIANT))),
  use(1, GIANT),
  'giant in graveyard; it in graveyard',
);
held(
  'Bolg of the North',
  { mine: ['Craw Wurm'] },
  aside(cast(), prefer(false), '1 Craw Wurm; 1 bears; giant took 0'),
  cast(),
  prefer('Craw Wurm', 'giant'),
  'Craw Wurm in graveyard; giant in graveyard; Goblin Army is 3/3',
);
out('Bull Aurochs', { mine: ['2 Aurochs'] }, 'it has trample', attack(IT, 'Aurochs', BEARS), 'it is 3/1');
out('Burlfist Oak', bobDoes('Draw a card.'), 'it is 2/3', does('Draw two cards.'), 'it is 6/7');
held(
  'Call to Glory',
  { mine: [tapped('Devoted Retainer'), tapped('Forest')], theirs: [tapped('Jade Avenger')] },
  cast(),
  'Devoted Retainer is untapped; Devoted Retainer is 2/2; Forest is tapped; bears is 2/2; Jade Avenger is tapped; Jade Avenger is 2/2',
);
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
  'Compleat Devotion',
  { mine: ['Crawling Chorus'] },
  cannot(cast(GIANT)),
  aside(cast(BEARS), 'bears is 4/4; alice holds 0'),
  cast('Crawling Chorus'),
  'Crawling Chorus is 3/3; alice holds 1',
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
held('Crossroads Village', land(), prefer('red'), 'it is tapped', to('upkeep'), use(1), 'pool {R}');
held(
  'Crux of Fate',
  { theirs: ['Shivan Dragon'] },
  aside(cast({ modes: [1] }), '0 Shivan Dragon; 1 giant'),
  cast({ modes: [2] }),
  '1 Shivan Dragon; 0 giant; 0 bears',
);
out('Crystal Vein', only(''), aside(use(1), 'pool {C}; 1 it'), use(2), 'pool {C}{C}; it in graveyard');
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
