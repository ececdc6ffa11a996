import { expect } from 'vitest';
import {
  aside,
  attack,
  BEARS,
  block,
  cannot,
  cast,
  casts,
  deck,
  does,
  fight,
  GIANT,
  held,
  IT,
  kill,
  land,
  mana,
  only,
  out,
  prefer,
  to,
  use,
} from './cases.js';

// Cards with a very long paragraph, which are misread more often than others.

const WURM = 'Craw Wurm';

held("Aethermage's Touch", cast(), '1 Craw Wurm; top is Plains', to('end'), 'Craw Wurm in hand');
out(
  'Anim Pakal, Thousandth Moon',
  { it: { counters: { '+1/+1': 1 } } },
  attack(BEARS),
  '2 Gnome; Gnome is tapped',
  fight,
  'bob at 16',
);
held('Approach of the Second Sun', cast(), 'alice at 27', does('Draw seven cards.'), cast(), (game) =>
  expect(game.answer.result.winners).toEqual(['alice']),
);
out(
  'Arthur, Marigold Knight',
  attack(IT, BEARS),
  'Craw Wurm is tapped',
  fight,
  'bob at 8; Craw Wurm in hand; 1 bears; 1 it',
);
out(
  'Aspiring Champion',
  deck(['Forest', 'Lord of the Pit']),
  attack(IT),
  fight,
  'it in graveyard; 1 Lord of the Pit; bob at 10',
);
out(
  'Belisarius Cawl',
  { mine: ['Sol Ring', 'Ornithopter'], ...deck(['Forest', 'Manalith', 'Opt']) },
  aside(use(1), 'Astartes Warrior has vigilance; Sol Ring is tapped'),
  use(2, { x: 2 }),
  'Manalith in hand; top is Opt',
);
out(
  "Betor, Ancestor's Voice",
  { alice: { graveyard: [WURM, 'Squire'] } },
  does('You gain 3 life. You lose 2 life.'),
  to('end'),
  'bears is 5/5; 1 Squire; 0 Craw Wurm',
);
held(
  'Bortuk Bonerattle',
  { mine: ['Badlands'], alice: { graveyard: [WURM, 'Squire'] } },
  aside(cast(), prefer('Squire'), '1 Squire'),
  cast(),
  prefer(WURM),
  'Craw Wurm in hand',
);
held(
  'Breach the Multiverse',
  { bob: { library: ['Squire', '12 Island'] } },
  cast(),
  'alice controls Squire; Craw Wurm is Phyrexian; bears is Phyrexian Bear; giant is no Phyrexian',
);
held('Bring to Light', { alice: { mana: '{G}{G}{G}{U}{U}', library: [WURM, 'Squire', 'Forest'] } }, cast(), '1 Squire');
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
  'Consult the Star Charts',
  { mine: ['3 Mountain'] },
  aside(cast(), 'alice holds 1; top is Shock'),
  cast(),
  prefer(true),
  'alice holds 2; top is Shock',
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
  'Culmination of Studies',
  deck(['Forest', 'Electrolyze', 'Shock']),
  cast({ x: 3 }),
  '1 Treasure; alice holds 1; bob at 18',
);
out(
  'Davros, Dalek Creator',
  aside(to('end'), '0 Dalek; alice holds 0'),
  does('Each opponent loses 3 life.'),
  to('end'),
  'Dalek has menace; alice holds 1',
);
held('Demonlord Belzenlok', cast(), 'Craw Wurm in hand; Shock in hand; alice exile 2; alice at 18; top is Plains');
out('Descent into Avernus', to('upkeep'), '4 Treasure; alice at 18; bob at 18');
held(
  'Dire Fleet Daredevil',
  { ...only('{R}{R}{R}{R}{R}'), bob: { graveyard: ['Divination'] } },
  cast(),
  casts('Divination', { player: 'alice' }),
  'alice holds 2; Divination in exile',
);
held(
  'Dire-Strain Rampage',
  { theirs: ['Sol Ring', 'Mountain'] },
  aside(cast('Mountain'), prefer(['Island', 'Plains']), 'bob controls Island; bob controls Plains; 0 Swamp'),
  cast('Sol Ring'),
  'bob controls Island; Island is tapped; 0 Forest',
);
out(
  'Doom Foretold',
  { bob: { hand: ['2 Opt'] } },
  to('upkeep', 'bob'),
  '0 giant',
  to('upkeep'),
  prefer('bears'),
  to('upkeep', 'bob'),
  'bob at 18; bob graveyard 2; alice at 22; alice controls Knight; 0 it',
);
out(
  'Emperor of Bones',
  { bob: { graveyard: ['Squire'] } },
  to('beginCombat'),
  'Squire in exile',
  mana,
  use(1),
  'it is 4/4; alice controls Squire; Squire has haste',
  to('end'),
  'Squire in exile; 1 it',
);
held(
  'End-Blaze Epiphany',
  cast(GIANT, { x: 3 }),
  prefer('Forest'),
  'alice exile 3',
  cannot(land('Island')),
  land('Forest'),
  '1 Forest',
);
held('Erratic Mutation', deck(['Forest', 'Squire', 'Opt']), cast(GIANT), 'giant is 5/1; top is Opt');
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
out('Florian, Voldaren Scion', attack(BEARS), fight, prefer('Forest'), 'top is Craw Wurm', land('Forest'), '1 Forest');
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
  'Gate to the Afterlife',
  { alice: { graveyard: ['5 Squire'], library: ['Opt', "God-Pharaoh's Gift"] } },
  cannot(use(1)),
  kill(BEARS),
  'alice at 21; Opt in graveyard',
  use(1),
  "1 God-Pharaoh's Gift",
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
out(
  'Heirloom Blade',
  deck(['Squire', 'Runeclaw Bear', 'Opt']),
  use(1, BEARS),
  'bears is 5/3',
  kill(BEARS),
  'Runeclaw Bear in hand; top is Opt',
);
out(
  'Inscribed Tablet',
  deck(['4 Opt', 'Forest', '5 Shock', 'Fog']),
  aside(use(1), 'Forest in hand; alice holds 1'),
  does('Mill five cards.'),
  use(1),
  'Fog in hand',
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
held(
  'Kitesail Larcenist',
  cast(),
  prefer(['bears', 'giant']),
  'giant is Treasure Artifact; giant is no Creature; bears is Treasure',
  kill(IT),
  'giant is 3/3',
);
held(
  "Krenko's Buzzcrusher",
  { mine: ['Badlands'], theirs: ['Bayou', 'Mountain'] },
  cast(),
  prefer('Badlands', 'Bayou', 'Plains', 'Forest'),
  '0 Badlands; 0 Bayou; alice controls Plains; bob controls Forest; Forest is tapped',
);
