import { expect } from 'vitest';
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
  tapped,
  to,
  use,
  WURM,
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
held(
  'Adéwalé, Breaker of Chains',
  { alice: { library: ['Forest', 'Talas Warrior', '4 Plains', 'Opt'] } },
  cast(),
  'Talas Warrior in hand; top is Opt',
);
out('Adriana, Captain of the Guard', attack(IT, BEARS), 'it is 5/5; Grizzly Bears is 3/3');
out(
  'Aeronaut Admiral',
  { mine: ['Sky Skiff', "Cultivator's Caravan"], theirs: ['Consulate Dreadnought'] },
  "it has flying; Cultivator's Caravan has flying; Consulate Dreadnought lacks flying; bears lacks flying",
);
held("Aethermage's Touch", cast(), '1 Craw Wurm; top is Plains', to('end'), 'Craw Wurm in hand');
out("Alchemist's Apprentice", use(1), 'it in graveyard; alice holds 1');
out("Alchor's Tomb", use(1, BEARS), choose('red'), to('upkeep'), 'Grizzly Bears is R; Grizzly Bears is no G');
held(
  'Alluring Scent',
  cast(BEARS),
  attack(BEARS),
  cannot(block()),
  block([GIANT, BEARS]),
  fight,
  'Grizzly Bears in graveyard',
);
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
held("Arrester's Zeal", cast(BEARS), 'Grizzly Bears is 4/4; Grizzly Bears has flying');
out(
  'Arthur, Marigold Knight',
  attack(IT, BEARS),
  'Craw Wurm is tapped',
  fight,
  'bob at 8; Craw Wurm in hand; 1 bears; 1 it',
);
out(
  'Aryel, Knight of Windgrace',
  { mine: ['3 White Knight'] },
  cannot(use(2, GIANT, { x: 2 })),
  use(2, GIANT, { x: 3 }),
  '0 Hill Giant; White Knight is tapped',
);
out(
  'Aspiring Champion',
  deck(['Forest', 'Lord of the Pit']),
  attack(IT),
  fight,
  'it in graveyard; 1 Lord of the Pit; bob at 10',
);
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
held(
  'Aura of Dominion',
  { mine: [tapped('Serra Angel')] },
  cast('Serra Angel'),
  use(1),
  'Serra Angel is untapped; Grizzly Bears is tapped',
);
held(
  'Avatar Destiny',
  { alice: { graveyard: ['Serra Angel'] } },
  cast(BEARS),
  'Grizzly Bears is 3/3; Grizzly Bears is Avatar Bear',
  kill(BEARS),
  'it in hand; 1 Craw Wurm; Forest in graveyard; top is Shock',
);
out(
  'Avatar Kyoshi, Earthbender',
  { mine: [tapped('Forest')] },
  'it has hexproof',
  to('beginCombat'),
  'Forest is 8/8; Forest is untapped; Forest has haste',
  to('upkeep', 'bob'),
  'it lacks hexproof',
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
held('Barbtooth Wurm', cast(), 'it is 6/4');
out('Bearer of the Heavens', { theirs: ['Forest'] }, kill(IT), '1 Hill Giant', to('end'), '0 Hill Giant; 0 Forest');
out(
  'Beguiler of Wills',
  { theirs: ['Walking Corpse'] },
  cannot(use(1, GIANT)),
  use(1, 'Walking Corpse'),
  to('upkeep'),
  'alice controls Walking Corpse',
);
held(
  "Belbe's Portal",
  { alice: { hand: ['Serra Angel', 'Craw Wurm'] } },
  cast(),
  choose('Wurm'),
  use(1),
  '1 Craw Wurm; Serra Angel in hand',
);
out(
  'Belisarius Cawl',
  { mine: ['Sol Ring', 'Ornithopter'], ...deck(['Forest', 'Manalith', 'Opt']) },
  aside(use(1), 'Astartes Warrior has vigilance; Sol Ring is tapped'),
  use(2, { x: 2 }),
  'Manalith in hand; top is Opt',
);
held('Benalish Knight', BOBS_TURN, cast(), 'it has first strike');
out(
  "Betor, Ancestor's Voice",
  { alice: { graveyard: [WURM, 'Squire'] } },
  does('You gain 3 life. You lose 2 life.'),
  to('end'),
  'bears is 5/5; 1 Squire; 0 Craw Wurm',
);
held('Bewilder', cast(GIANT), 'Hill Giant is 0/3; alice holds 1');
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
held('Blazing Rootwalla', does('Discard a card.'), '1 it', use(1), 'it is 3/1', cannot(use(1)));
out(
  'Blood Age General',
  { mine: ['Spirit of the Night'] },
  attack('Spirit of the Night', BEARS),
  use(1),
  'Spirit of the Night is 7/5; Grizzly Bears is 2/2; it is 2/2',
);
out('Blood Artist', does('Destroy all creatures.'), prefer('bob', 'bob', 'bob'), 'bob at 17; alice at 23');
held('Bloodied Ghost', cast(), 'it is 2/2; it has 1 -1/-1; it has flying');
out(
  'Bloodpyre Elemental',
  aside(to('end'), cannot(use(1, GIANT))),
  use(1, GIANT),
  'giant in graveyard; it in graveyard',
);
out(
  'Bog-Strider Ash',
  { alice: { hand: ['Raging Goblin'] }, theirs: ['Swamp'] },
  casts('Raging Goblin'),
  'alice at 22',
  attack(IT),
  cannot(block([GIANT, IT])),
);
held('Boggart Mob', { mine: ['Raging Goblin'] }, cast(), 'Raging Goblin in exile; 1 it', kill(IT), '1 Raging Goblin');
held(
  'Bold Biochemist',
  { alice: { mana: '{U}{C}{C}{C}{C}{C}' } },
  cast(),
  use(1),
  'it is 2/4; alice holds 2; pool',
  mana,
  cannot(use(1)),
);
held(
  'Bolg of the North',
  { mine: ['Craw Wurm'] },
  aside(cast(), prefer(false), '1 Craw Wurm; 1 bears; giant took 0'),
  cast(),
  prefer('Craw Wurm', 'giant'),
  'Craw Wurm in graveyard; giant in graveyard; Goblin Army is 3/3',
);
out('Boreal Centaur', { mine: ['2 Snow-Covered Forest'] }, use(1), 'it is 3/3', cannot(use(1)));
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
held(
  'Brightstone Ritual',
  { mine: ['Raging Goblin'], theirs: ['Raging Goblin'], alice: { mana: '{R}' } },
  cast(),
  'pool {R}{R}',
);
held('Bring to Light', { alice: { mana: '{G}{G}{G}{U}{U}', library: [WURM, 'Squire', 'Forest'] } }, cast(), '1 Squire');
out('Bull Aurochs', { mine: ['2 Aurochs'] }, 'it has trample', attack(IT, 'Aurochs', BEARS), 'it is 3/1');
out('Burlfist Oak', bobDoes('Draw a card.'), 'it is 2/3', does('Draw two cards.'), 'it is 6/7');
out('Burrog Banemaker', use(1), 'it is 2/2; it has deathtouch');
