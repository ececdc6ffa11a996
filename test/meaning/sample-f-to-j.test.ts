import {
  aside,
  atOnce,
  attack,
  BEARS,
  BOBS_TURN,
  block,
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
  special,
  to,
  untap,
  use,
  uses,
  WURM,
} from './cases.js';

out(
  'Face of Fear',
  { ...holding('Opt'), theirs: ['Walking Corpse', 'Ornithopter'] },
  use(1),
  'Opt in graveyard; spent 3',
  attack(IT),
  cannot(block([GIANT, IT])),
  block(['Walking Corpse', IT], ['Ornithopter', IT]),
  fight,
  'bob at 20',
);
held(
  'Fearful Villager // Fearsome Werewolf',
  holding('2 Fog'),
  cast(),
  to('upkeep', 'bob'),
  'it is 2/3; it has menace',
  to('upkeep'),
  'it is 4/3; it has menace',
  mana,
  casts('Fog'),
  casts('Fog'),
  to('upkeep', 'bob'),
  'it is 2/3',
);
held('Flight of Fancy', cast(GIANT), 'giant has flying; alice holds 2; bob holds 0');
held(
  'Flux',
  { ...holding('Opt', 'Fog'), bob: { hand: ['Duress', 'Terror'] } },
  cast(),
  prefer(['Opt', 'Fog'], ['Duress']),
  'alice holds 3; alice graveyard 3; bob holds 2; bob graveyard 1; Terror in hand',
);
held(
  'Forgotten Cave',
  only('{R}'),
  aside(use('Cycling'), 'it in graveyard; alice holds 1; pool'),
  land(),
  'it is tapped',
  untap,
  use(1),
  'pool {R}{R}',
);
held('Gang Up', only('{B}'), cannot(cast(GIANT, { x: 2 })), cast(GIANT, { x: 3 }), prefer(3), '0 giant; pool');
held(
  'Ghastly Death Tyrant',
  { theirs: ['Fervor'], mine: ['Concordant Crossroads'] },
  aside(cast(), prefer('1'), '0 Fervor; alice at 17; bob at 20'),
  cast(),
  prefer('2'),
  'it has deathtouch; bears has deathtouch; giant lacks deathtouch',
);
out(
  'Ghost Ark',
  { alice: { graveyard: ['Ornithopter', 'Squire', 'Bonesplitter'] } },
  cannot(uses('Ornithopter')),
  use('Crew'),
  'bears is tapped; it is Creature; it is 3/3; it has flying',
  cannot(uses('Squire')),
  uses('Ornithopter'),
  'Ornithopter has haste; spent 3',
  to('end'),
  'Ornithopter in exile',
);
out(
  'Giant Crab',
  holding('Giant Growth'),
  use(1),
  'spent 1',
  cannot(casts('Giant Growth', IT)),
  to('upkeep', 'bob'),
  'it lacks shroud',
);
held(
  'Gift of the Deity',
  { mine: ['Walking Corpse', 'Golgari Longlegs'], theirs: ['Squire'] },
  aside(cast(GIANT), 'giant is 3/3'),
  aside(cast('Golgari Longlegs'), 'Golgari Longlegs is 7/6'),
  aside(cast('Walking Corpse'), 'Walking Corpse has deathtouch', attack('Walking Corpse'), fight, 'bob at 17'),
  cast(BEARS),
  'bears is 3/3; bears lacks deathtouch',
  attack(BEARS),
  cannot(block([GIANT, BEARS])),
  fight,
  'bob at 20',
);
held(
  'Gilded Light',
  holding('Shock'),
  aside(use('Cycling'), 'it in graveyard; alice holds 2; spent 2'),
  cast(),
  cannot(casts('Shock', 'alice')),
  to('upkeep', 'bob'),
  mana,
  casts('Shock', 'alice'),
  'alice at 18',
);
out(
  "Glissa's Courier",
  { theirs: ['Mountain'] },
  aside(attack(IT), cannot(block([GIANT, IT]))),
  kill('Mountain'),
  attack(IT),
  block([GIANT, IT]),
  fight,
  '0 it',
);
held('Gnarled Mass', cast(), 'it is 3/3; it is G Spirit; spent 3');
held('Goblin Boarders', aside(cast(), 'it is 3/2'), attack(BEARS), fight, mana, cast(), 'it has 1 +1/+1');
out(
  'Grasping Dunes',
  aside(to('end'), use(1), 'pool {C}'),
  aside(to('end'), mana, cannot(use(2, GIANT))),
  use(2, GIANT),
  'giant has 1 -1/-1; it in graveyard; spent 1',
);
out(
  'Graveborn Muse',
  { mine: ['Walking Corpse'], theirs: ['Scathe Zombies'] },
  to('upkeep'),
  'alice holds 2; alice at 18; bob at 20',
);
held(
  'Gyome, Master Chef',
  holding('Ornithopter'),
  casts('Ornithopter'),
  kill('Ornithopter'),
  does('Create a 1/1 white Soldier creature token.'),
  cast(),
  to('end'),
  '2 Food; it has trample',
  mana,
  use(1, GIANT),
  '1 Food; giant is tapped; giant has indestructible; it is untapped; spent 1',
);
out(
  'Halcyon Glaze',
  holding('Fog', 'Squire'),
  casts('Fog'),
  'it is no Creature',
  casts('Squire'),
  'it is 4/4; it is Enchantment Creature Illusion; it has flying',
  to('upkeep', 'bob'),
  'it is no Creature',
);
out(
  'Hateflayer',
  { it: { tapped: true }, theirs: ['Colossal Dreadmaw'] },
  aside(use(1, 'bob'), 'bob at 15'),
  use(1, 'Colossal Dreadmaw'),
  'Colossal Dreadmaw has 5 -1/-1; it is untapped; spent 3',
  cannot(use(1, 'bob')),
);
out(
  'Hedron Matrix',
  { mine: [WURM] },
  use(1, BEARS),
  'bears is 4/4; spent 4',
  use(1, WURM),
  'Craw Wurm is 12/10; bears is 2/2',
);
held(
  'Holy Mantle',
  { theirs: ['Prodigal Sorcerer'], ...holding('Shock') },
  cast(BEARS),
  'bears is 4/4',
  cannot(uses('Prodigal Sorcerer', BEARS)),
  casts('Shock', BEARS),
  'bears took 2',
  attack(BEARS),
  cannot(block([GIANT, BEARS])),
);
held(
  'Hostage Taker',
  { theirs: ['Sol Ring'], ...only(`{U}${'{B}'.repeat(7)}`) },
  aside(cast(), prefer('Sol Ring'), 'Sol Ring in exile'),
  cast(),
  prefer('giant'),
  'giant in exile',
  aside(kill(IT), 'bob controls giant'),
  casts(GIANT, { player: 'alice' }),
  kill(IT),
  'alice controls giant; pool',
);
out(
  'Hunding Gjornersen',
  { theirs: ['Squire', 'Storm Crow'] },
  attack(IT),
  aside(block([GIANT, IT]), 'it is 5/4'),
  block([GIANT, IT], ['Squire', IT], ['Storm Crow', IT]),
  'it is 7/6',
);
out(
  'Hydro-Man, Fluid Felon',
  holding('Opt', 'Fog'),
  casts('Fog'),
  'it is 2/2',
  casts('Opt'),
  'it is 3/3',
  attack(IT),
  to('end'),
  'it is untapped; it is Legendary Land; it is no Creature; it is no Elemental',
  to('upkeep', 'bob'),
  use(1),
  'pool {U}',
  to('upkeep'),
  'it is 2/2; it is no Land',
  cannot(use(1)),
);
held(
  'Hystrodon',
  cast({ using: 'morph' }),
  'it is 2/2',
  special('turnFaceUp'),
  'it is 3/4; it has trample; spent 6',
  to('main1'),
  attack(IT),
  aside(fight, prefer(false), 'alice holds 1'),
  fight,
  'bob at 17; alice holds 2',
);
held(
  'Illumination',
  {
    ...BOBS_TURN,
    stack: ['Manalith', 'Benalish Knight', 'Omen of the Sea'].map((card) => ({ card, controller: 'bob' })),
  },
  cannot(cast('Benalish Knight')),
  atOnce(cast('Omen of the Sea'), 'bob at 22; 0 Omen of the Sea'),
  cast('Manalith'),
  'bob at 23; alice at 20; 0 Manalith',
);
held(
  'Inner Struggle',
  { theirs: ['Giant Spider'] },
  aside(cast(GIANT), '0 giant'),
  cast('Giant Spider'),
  'Giant Spider took 2',
);
out(
  'Inspirit, Flagship Vessel',
  { mine: ['Sol Ring', WURM] },
  aside(to('beginCombat'), prefer('Sol Ring'), 'Sol Ring has 0 charge; Sol Ring has 0 +1/+1'),
  use(1),
  prefer(WURM),
  'it has 6 charge; it is no Creature; it lacks flying; Sol Ring lacks hexproof',
  aside(to('beginCombat'), prefer('Sol Ring', 'a +1/+1 counter'), 'Sol Ring has 1 +1/+1'),
  use(1),
  'it is 5/5; it is Creature; it has flying; it lacks hexproof; Sol Ring has hexproof, indestructible',
  to('beginCombat'),
  prefer('Sol Ring', 'two charge counters'),
  'Sol Ring has 2 charge',
);
out(
  'Jukai Naturalist',
  holding('Fervor', 'Squire'),
  'it has lifelink',
  casts('Fervor'),
  'spent 2',
  casts('Squire'),
  'spent 4',
);
held(
  'Jyoti, Moag Ancient',
  { mine: [{ card: 'Serra Angel', commander: true, commanderCasts: 2 }] },
  cast(),
  '2 Forest Dryad; Forest Dryad is 1/1; Forest Dryad is G Land Creature Forest',
  to('beginCombat'),
  'Forest Dryad is 3/3; bears is 2/2',
  to('beginCombat', 'bob'),
  'Forest Dryad is 3/3',
);
