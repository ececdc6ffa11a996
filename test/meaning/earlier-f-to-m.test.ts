import {
  answering,
  attack,
  BEARS,
  BOBS_TURN,
  block,
  buried,
  cannot,
  cast,
  casts,
  choose,
  does,
  fight,
  GIANT,
  held,
  IT,
  kill,
  land,
  mana,
  out,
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
held('Fated Retribution', { theirs: ['Jace Beleren'] }, cast(), '0 Grizzly Bears; 0 Hill Giant; 0 Jace Beleren');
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
out('Fishing Pole', use(1, BEARS), uses(BEARS), 'it has 1 bait; it is tapped', to('upkeep'), 'it has 0 bait; 1 Fish');
held('Foot Headquarters', land(), 'it is tapped; alice at 21');
out('Frontline Strategist', { it: { faceDown: true } }, special('turnFaceUp'), attack(IT, BEARS), fight, 'bob at 19');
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
  'Godhunter Octopus',
  { alice: { hand: ['Holy Strength'] } },
  cannot(attack(IT)),
  casts('Holy Strength', GIANT),
  attack(IT),
  fight,
  'bob at 15',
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
  'Heartfire Immolator',
  { alice: { hand: ['Shock'] } },
  casts('Shock', 'bob'),
  use(1, GIANT),
  'Hill Giant in graveyard',
);
held('Hellhole Flailer', cast(), choose(true), use(1, 'bob'), 'bob at 16');
held('Highspire Infusion', cast(BEARS), 'Grizzly Bears is 5/5; alice has 2 energy');
held('Highway Robber', cast(), 'bob at 18; alice at 22');
out(
  'Hisoka, Minamo Sensei',
  { ...answering('Shock', 'alice'), alice: { hand: ['Opt'] } },
  use(1, 'Shock'),
  'alice at 20',
);
held("Horncaller's Chant", cast(), '2 Rhino; Rhino is 4/4');
out(
  'Ib Halfheart, Goblin Tactician',
  { mine: ['Raging Goblin'] },
  attack('Raging Goblin'),
  block([GIANT, 'Raging Goblin']),
  'Raging Goblin in graveyard; Hill Giant in graveyard',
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
held('Jeering Homunculus', cast(), choose(GIANT, true), to('main2', 'bob'), 'alice at 17');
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
  'Kinsbaile Cavalier',
  { theirs: ['White Knight'] },
  'it has double strike; Grizzly Bears lacks double strike; White Knight lacks double strike',
);
out('Kitsune Blademaster', attack(IT), block([GIANT, IT]), fight, 'Hill Giant in graveyard; it is 3/3; it took 0');
held(
  'Kor Dirge',
  answering('Shock', BEARS),
  cast(BEARS, GIANT),
  choose('Shock'),
  'Grizzly Bears took 0; Hill Giant took 2',
);
held('Landscape Painter', cast(), casts('Vibrant Idea'), 'alice holds 2; 1 it', cannot(casts('Vibrant Idea')));
held('Learn from the Past', { bob: { graveyard: ['Opt'] } }, cast('bob'), 'Opt in library; alice holds 1; bob holds 0');
held('Lightning Stormkin', cast(), attack(IT), fight, 'bob at 18');
out('Living Hive', attack(IT), block([GIANT, IT]), fight, 'bob at 17; 3 Insect Token');
held(
  'Loaming Shaman',
  { bob: { graveyard: ['Opt', 'Ponder'] } },
  cast(),
  choose('bob', ['Opt']),
  'Opt in library; Ponder in graveyard',
);
out('Mad Ratter', does('Draw three cards.'), '2 Rat');
out('Mage il-Vec', { alice: { hand: ['Opt'] } }, use(1, 'bob'), 'bob at 19; Opt in graveyard');
out(
  'Manta Ray',
  { mine: ['Island'], bob: { battlefield: [GIANT, 'Tropical Island'] } },
  attack(IT),
  cannot(block([GIANT, IT])),
  kill('Island'),
  'it in graveyard',
);
held('Maul of the Skyclaves', cast(), 'Grizzly Bears is 4/4; Grizzly Bears has flying, first strike');
out(
  'Merrow Reejerey',
  { alice: { hand: ['Coral Merfolk'] } },
  casts('Coral Merfolk'),
  choose(GIANT),
  'Hill Giant is tapped; Coral Merfolk is 3/2; it is 2/2',
);
out('Messenger Drake', kill(IT), 'alice holds 1');
out(
  'Midnight Guard',
  { it: { tapped: true }, alice: { hand: ['Ornithopter'] } },
  casts('Ornithopter'),
  'it is untapped',
);
held(
  'Mind Rake',
  { alice: { hand: ['3 Forest'] }, bob: { hand: ['3 Forest'] } },
  cast({ using: 'overload' }),
  'alice holds 1; bob holds 1',
);
out(
  'Mindmelter',
  { bob: { hand: ['Opt'] } },
  'it is no U',
  use(1, 'bob'),
  'Opt in exile',
  attack(IT),
  cannot(block([GIANT, IT])),
);
held(
  'Mirror-Style Master',
  cast(),
  choose(BEARS),
  attack(BEARS),
  '2 Grizzly Bears',
  fight,
  'bob at 15; 1 Grizzly Bears',
);
held('Mischievous Pup', BOBS_TURN, cast(), 'Grizzly Bears in hand; 1 it');
out('Mist Dragon', use(1), to('upkeep'), 'it has flying', use(2), 'it lacks flying');
out(
  'Momir Vig, Simic Visionary',
  { alice: { hand: ['Llanowar Elves', 'Storm Crow'] } },
  casts('Llanowar Elves'),
  'top is Craw Wurm',
  casts('Storm Crow'),
  'Craw Wurm in hand',
);
// The draw step's card was the first.
out('Mystic Skyfish', 'it lacks flying', does('Draw a card.'), 'it has flying');
