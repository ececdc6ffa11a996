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
  mana,
  out,
  prefer,
  special,
  tapped,
  to,
  use,
  uses,
} from './cases.js';

out(
  'Faerie Bladecrafter',
  { mine: ['Willow Faerie'] },
  attack(IT, 'Willow Faerie'),
  fight,
  'it has 1 +1/+1; bob at 17',
  kill(IT),
  'bob at 14; alice at 23',
);
held('Failed Conversion', cast(GIANT), choose(['Island', 'Forest']), 'Hill Giant in graveyard; top is Craw Wurm');
buried(
  'Fanatic of Rhonas',
  use('Eternalize'),
  'it in exile; Fanatic of Rhonas is 4/4; Fanatic of Rhonas is B Zombie Snake; Fanatic of Rhonas is no G',
);
held(
  'Faramir, Steward of Gondor',
  { alice: { hand: ['Jedit Ojanen'] } },
  cast(),
  casts('Jedit Ojanen'),
  to('end'),
  '2 Human Soldier; alice holds 1',
);
held(
  'Fated Infatuation',
  cannot(cast(GIANT)),
  aside(to('upkeep', 'bob'), mana, cast(BEARS), '2 Grizzly Bears; scried 0 times'),
  cast(BEARS),
  '2 Grizzly Bears; scried 1 times',
);
held('Fated Retribution', { theirs: ['Jace Beleren'] }, cast(), '0 Grizzly Bears; 0 Hill Giant; 0 Jace Beleren');
out(
  'Fateful Discovery',
  bobDoes('Create a Food token.'),
  'alice holds 0',
  does('Create two Food tokens.'),
  'alice holds 2',
);
held('Fatigue', cast('bob'), to('main1', 'bob'), 'bob holds 0', to('main1', 'bob'), 'bob holds 1');
out('Femeref Healer', answering('Shock', BEARS), use(1, BEARS), 'Grizzly Bears took 1');
held('Feral Shadow', cast(), 'it has flying');
held('Field-Tested Frying Pan', cast(), 'it on Halfling', uses('Food'), 'alice at 23; Halfling is 4/4');
held(
  'Firbolg Flutist',
  { bob: { battlefield: [tapped(GIANT)] } },
  cast(),
  'alice controls Hill Giant; Hill Giant is untapped; Hill Giant has haste, myriad',
  to('upkeep', 'bob'),
  'bob controls Hill Giant',
);
held(
  "Fire Giant's Fury",
  { mine: ['Obsidian Giant'] },
  cast('Obsidian Giant'),
  attack('Obsidian Giant'),
  block([GIANT, 'Obsidian Giant']),
  fight,
  'bob at 17; alice exile 3',
  land('Island'),
  '1 Island',
);
out('Fishing Pole', use(1, BEARS), uses(BEARS), 'it has 1 bait; it is tapped', to('upkeep'), 'it has 0 bait; 1 Fish');
held('Flame Rift', cast(), 'alice at 16; bob at 16; 1 bears');
out('Florian, Voldaren Scion', attack(BEARS), fight, prefer('Forest'), 'top is Craw Wurm', land('Forest'), '1 Forest');
held('Foot Headquarters', land(), 'it is tapped; alice at 21');
held('Forlorn Flats', land(), 'it is tapped; bob at 19', to('upkeep'), use(1), prefer('{B}'), 'pool {B}');
out(
  'Fountain of Ichor',
  use(2),
  'it is 3/3; it is Dinosaur Artifact Creature',
  to('upkeep'),
  'it is no Creature',
  use(1),
  prefer('{G}'),
  'pool {G}',
);
held('Fractal Summoning', cast({ x: 3 }), 'Fractal is 3/3; Fractal is G U; Fractal has 3 +1/+1');
out('Frontline Strategist', { it: { faceDown: true } }, special('turnFaceUp'), attack(IT, BEARS), fight, 'bob at 19');
out(
  'Frostweb Spider',
  { ...BOBS_TURN, theirs: ['Storm Crow', 'Squire'] },
  attack('Storm Crow', 'Squire'),
  aside(block([IT, 'Squire']), fight, 'it is 1/3'),
  block([IT, 'Storm Crow']),
  'it is 1/3',
  fight,
  'it is 2/4',
);
out(
  'Galadriel, Elven-Queen',
  aside(to('beginCombat'), 'alice holds 0'),
  does('Create a 1/1 green Elf creature token.'),
  aside(to('beginCombat'), prefer('dominion', 'guidance'), 'alice holds 1'),
  to('beginCombat'),
  prefer('dominion', 'dominion', 'bears'),
  'bears is 3/3; alice holds 0',
);
out(
  'Galepowder Mage',
  'it has flying',
  attack(IT),
  prefer('giant'),
  'giant in exile',
  kill(IT),
  to('end'),
  'bob controls giant',
);
out(
  'Gate to the Afterlife',
  { alice: { graveyard: ['5 Squire'], library: ['Opt', "God-Pharaoh's Gift"] } },
  cannot(use(1)),
  kill(BEARS),
  'alice at 21; Opt in graveyard',
  use(1),
  "1 God-Pharaoh's Gift",
);
out(
  'Gavel of the Righteous',
  { it: { counters: { oil: 3 } } },
  aside(use(1, BEARS), prefer('Pay {3}'), 'bears is 5/5; spent 3'),
  use(1, BEARS),
  prefer('remove a counter from ~', 'remove a counter from this Equipment'),
  'bears is 4/4; spent 0',
  to('beginCombat'),
  'bears is 5/5; bears lacks double strike',
  to('beginCombat'),
  'bears is 6/6; bears has double strike',
);
buried(
  'Genesis',
  { mine: ['3 Forest'], alice: { graveyard: ['Craw Wurm'] } },
  to('upkeep'),
  prefer('Craw Wurm'),
  'Craw Wurm in hand; Forest is tapped; it in graveyard',
);
held(
  'Genesis Storm',
  {
    mine: [{ card: 'Serra Angel', commander: true, commanderCasts: 1 }],
    ...deck(['Opt', 'Squire', 'Forest', 'Sol Ring', 'Shock']),
  },
  cast(),
  '1 Squire; 1 Sol Ring; top is Shock',
);
held(
  'Ghost-Lit Nourisher',
  aside(use('{3}{G}', BEARS), 'bears is 6/6; it in graveyard; spent 4'),
  cast(),
  to('upkeep'),
  mana,
  use(1, BEARS),
  'bears is 4/4; it is tapped',
);
out(
  'Gideon Jura',
  { theirs: [tapped('Craw Wurm')] },
  cannot(use(2, GIANT)),
  aside(use(2, 'Craw Wurm'), '0 Craw Wurm; it has 4 loyalty'),
  aside(
    use(3),
    'it is 6/6; it is Human Soldier Planeswalker Gideon',
    attack(IT),
    block([GIANT, IT]),
    fight,
    'it has 6 loyalty; it took 0; 0 giant',
  ),
  kill('Craw Wurm'),
  use(1, 'bob'),
  to('main2', 'bob'),
  'it has 5 loyalty; alice at 20',
);
held(
  'Gift of Paradise',
  { mine: ['Mountain'] },
  cast('Mountain'),
  'alice at 23',
  to('end'),
  uses('Mountain', { ability: 2 }),
  prefer('{U}{U}'),
  'pool {U}{U}',
);
held(
  "Gix's Command",
  { theirs: ['Craw Wurm'], alice: { graveyard: ['Serra Angel', 'Squire', 'Opt'] } },
  aside(cast({ modes: [1, 2] }), prefer('bears'), 'bears is 4/4; bears has lifelink; 1 giant'),
  aside(cast({ modes: [2, 4] }), '0 bears; 0 Craw Wurm; 1 giant'),
  cast({ modes: [3, 4] }),
  prefer(['Serra Angel', 'Squire']),
  'alice holds 2; 0 Craw Wurm',
);
out(
  'Glissa Sunseeker',
  { theirs: ['Sol Ring'], alice: { mana: '{G}{G}' } },
  use(1, 'Sol Ring'),
  '1 Sol Ring',
  to('upkeep'),
  does('Add {G}.'),
  use(1, 'Sol Ring'),
  '0 Sol Ring',
);
held('Glittering Massif', use('Cycling'), 'it in graveyard; alice holds 1');
out(
  'Gnarlback Rhino',
  { alice: { hand: ['2 Giant Growth'] } },
  casts('Giant Growth', BEARS),
  'alice holds 1',
  casts('Giant Growth', IT),
  'alice holds 1; Island in hand',
);
held(
  'Goblin Chainwhirler',
  { theirs: ['Jace Beleren'] },
  cast(),
  'bob at 19; Hill Giant took 1; Grizzly Bears took 0; Jace Beleren has 2 loyalty',
);
out(
  'Goblin Cratermaker',
  { theirs: ['Sol Ring'] },
  use(1, 'Sol Ring', { modes: [2] }),
  'Sol Ring in graveyard; it in graveyard',
);
out(
  'God-Eternal Oketra',
  holding('Ornithopter'),
  'it has double strike',
  casts('Ornithopter'),
  'Zombie Warrior is 4/4; Zombie Warrior is B; Zombie Warrior has vigilance',
  aside(does('Exile target creature.', IT), 'it in library'),
  kill(IT),
  does('Draw two cards.'),
  'top is God-Eternal Oketra',
);
out(
  'Godhunter Octopus',
  { alice: { hand: ['Holy Strength'] } },
  cannot(attack(IT)),
  casts('Holy Strength', GIANT),
  attack(IT),
  fight,
  'bob at 15',
);
held(
  'Granulate',
  { theirs: ['Sol Ring', 'Seat of the Synod', 'Gilded Lotus', 'Juggernaut'] },
  cast(),
  '0 Sol Ring; 0 Juggernaut; 1 Seat of the Synod; 1 Gilded Lotus',
);
out(
  'Grasping Giant',
  { theirs: ['Craw Wurm'] },
  attack(IT),
  'it is untapped',
  block([GIANT, IT], ['Craw Wurm', IT]),
  fight,
  'giant in exile; Craw Wurm in exile; bob at 20; it took 0',
  kill(IT),
  'bob controls giant; 1 Craw Wurm',
);
out('Gray Harbor Merfolk', { mine: [{ card: 'Serra Angel', commander: true }] }, 'it is 2/3');
out('Gristle Grinner', kill(GIANT), 'it is 5/5');
held('Gudul Lurker', cast({ using: 'megamorph' }), 'it is 2/2', special('turnFaceUp'), 'it has 1 +1/+1; it is 2/2');
held('Guise of Fire', cast(BEARS), 'Grizzly Bears is 3/1', cannot(attack()), fight, 'bob at 17');
held(
  'Gutless Plunderer',
  attack(BEARS),
  fight,
  mana,
  cast(),
  choose(true, 'Forest'),
  'top is Forest; Island in graveyard; Craw Wurm in graveyard',
);
