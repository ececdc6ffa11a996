import {
  aside,
  attack,
  BEARS,
  block,
  bobDoes,
  buried,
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
  to,
  untap,
  use,
  uses,
} from './cases.js';

held('Naga Eternal', cast(), 'it is 3/2; it is U Zombie Snake; spent 3');
out(
  'Narwhal',
  { bob: { hand: ['Shock'] } },
  'it has first strike',
  cannot(casts('Shock', IT)),
  attack(IT),
  cannot(block([GIANT, IT])),
);
out(
  'Nightshade Seer',
  holding('Duress', 'Terror', 'Opt'),
  aside(use(1, GIANT), prefer([]), 'giant is 3/3'),
  use(1, GIANT),
  prefer(['Duress', 'Terror']),
  'giant is 1/1; alice holds 3',
);
held(
  'Noxious Field',
  { mine: ['Swamp'] },
  cast('Swamp'),
  uses('Swamp', { ability: 2 }),
  'alice at 19; bob at 19; giant took 1; bears took 1; Swamp is tapped',
);
out('Obelisk of Jund', only(''), aside(use(1), prefer('{B}'), 'pool {B}'), use(1), prefer('{G}'), 'pool {G}');
held('Obsidian Giant', cast(), 'it is 4/4; it is R Giant; spent 5');
held(
  'One with Nothing',
  { ...holding('Opt', 'Forest'), bob: { hand: ['Opt'] } },
  cast(),
  'alice holds 0; alice graveyard 3; bob holds 1',
);
out(
  'Opalescence',
  { theirs: ['Fervor', { card: 'Pacifism', attachedTo: 'bears' }] },
  'it is no Creature; Fervor is 3/3; Fervor is Enchantment Creature; Pacifism is no Creature',
);
held(
  'Oran-Rief, the Vastwood',
  land(),
  'it is tapped',
  untap,
  bobDoes('Create a 3/3 green Beast creature token.'),
  does('Create a 1/1 white Soldier creature token.'),
  aside(use(2), 'Beast is 4/4; Soldier is 1/1; bears is 2/2'),
  to('end'),
  use(1),
  'pool {G}',
);
out(
  'Ordruun Veteran',
  { mine: ['Squire'] },
  aside(attack(IT, BEARS), 'it lacks double strike'),
  attack(IT, BEARS, 'Squire'),
  'it has double strike; bears lacks double strike',
);
out('Phantasmal Shieldback', holding('Giant Growth'), casts('Giant Growth', IT), 'it in graveyard; Island in hand');
out("Pharika's Chosen", attack(IT), block([GIANT, IT]), fight, '0 giant');
out(
  'Phyrexian Digester',
  attack(IT),
  aside(block([GIANT, IT]), fight, 'giant has 2 -1/-1'),
  fight,
  'bob has 2 poison; bob at 20',
);
held(
  'Pulverize',
  { mine: ['2 Mountain', 'Ornithopter'], theirs: ['Sol Ring'] },
  aside(cast({ using: 'normal' }), 'spent 6; 2 Mountain; 0 Sol Ring'),
  cast({ using: 'alternative' }),
  'spent 0; 0 Mountain; 0 Sol Ring; 0 Ornithopter',
);
held("Ral's Reinforcements", cast(), '2 Elemental; Elemental is 1/1; Elemental is U R');
out(
  'Renowned Weaver',
  use(1),
  'it in graveyard; Spider is 1/3; Spider is G Enchantment Creature; Spider has reach; spent 2',
);
held(
  'Resounding Scream',
  { bob: { hand: ['4 Opt'] } },
  aside(cast('bob'), 'bob holds 3'),
  use(1),
  prefer('bob'),
  'bob holds 2; alice holds 1; spent 8',
);
out(
  'Rhox Maulers',
  attack(IT),
  block([GIANT, IT]),
  fight,
  'bob at 19; it is 6/6',
  to('main1'),
  attack(IT),
  fight,
  'bob at 13; it is 6/6',
);
out(
  'Rime Dryad',
  { theirs: ['Forest', 'Snow-Covered Island'] },
  aside(attack(IT), block([GIANT, IT]), fight, '0 it'),
  does('Target land becomes a Forest until end of turn.', 'Snow-Covered Island'),
  attack(IT),
  cannot(block([GIANT, IT])),
);
held("River's Rebuke", { theirs: ['Sol Ring', 'Forest'] }, cast('bob'), 'bob holds 2; 1 Forest; 1 bears');
held(
  'Roiling Regrowth',
  { mine: ['Mountain'] },
  cast(),
  prefer(['Island', 'Plains']),
  '0 Mountain; Island is tapped; Plains is tapped',
);
out(
  'Rootwater Depths',
  only(''),
  aside(use(1), 'pool {C}', to('upkeep'), 'it is untapped'),
  use(2),
  prefer('{B}'),
  'pool {B}',
  to('upkeep'),
  'it is tapped',
  to('upkeep'),
  'it is untapped',
);
out(
  'Rotlung Reanimator',
  { theirs: ["Kinjalli's Caller"] },
  does('Destroy all creatures.'),
  '2 Zombie; Zombie is 2/2; Zombie is B',
);
held(
  'Ruthless Invasion',
  { theirs: ['Ornithopter'], ...only('{C}{C}{C}') },
  cast(),
  'alice at 18',
  bobDoes('Create a 1/1 white Soldier creature token.'),
  attack(BEARS),
  cannot(block([GIANT, BEARS])),
  cannot(block(['Soldier Token', BEARS])),
  block(['Ornithopter', BEARS]),
  fight,
  'bob at 20',
);
held(
  'Sacred Boon',
  { bob: { hand: ['2 Shock'] } },
  cast(BEARS),
  aside(casts('Shock', BEARS), 'bears took 0; bears is 2/2', to('end'), 'bears is 2/4'),
  casts('Shock', BEARS),
  casts('Shock', BEARS),
  'bears took 1',
  to('end'),
  'bears is 2/5',
);
out(
  'Safana, Calimport Cutthroat',
  'it has menace',
  aside(to('end'), '0 Treasure'),
  aside(does('You take the initiative.'), to('end'), '1 Treasure'),
  does('Venture into the dungeon.'),
  prefer('Lost Mine of Phandelver'),
  does('Venture into the dungeon.'),
  prefer('Goblin Lair'),
  does('Venture into the dungeon.'),
  prefer('Dark Pool'),
  does('Venture into the dungeon.'),
  aside(to('end'), '0 Treasure'),
  does('You take the initiative.'),
  to('end'),
  '3 Treasure',
);
held(
  'Sage of the Skies',
  holding('Ornithopter'),
  aside(cast(), '1 Sage of the Skies; it has flying, lifelink'),
  casts('Ornithopter'),
  cast(),
  '2 Sage of the Skies',
);
held(
  'Sanguimancy',
  { mine: ['Black Knight', 'Walking Corpse'], theirs: ['Black Knight'] },
  cast(),
  'alice holds 3; alice at 17',
);
held(
  'Scythe Tiger',
  holding('Forest', 'Giant Growth'),
  aside(cast(), 'it in graveyard'),
  land('Forest'),
  cast(),
  '1 it; 0 Forest',
  cannot(casts('Giant Growth', IT)),
);
held(
  'Search Party Captain',
  { mine: ['Squire'] },
  attack(BEARS, 'Squire'),
  block([GIANT, BEARS]),
  fight,
  mana,
  cast(),
  'spent 2; alice holds 1',
);
held('Senate Griffin', cast(), 'it has flying; scried 1 times');
held(
  'Shoulder to Shoulder',
  aside(cast([]), 'alice holds 1'),
  cast([BEARS, GIANT]),
  'bears is 3/3; giant is 4/4; alice holds 1',
);
held(
  'Silvan Reveler',
  holding('Opt', 'Mountain'),
  aside(cast(), prefer('Opt'), 'Opt in graveyard; 0 Island'),
  cast(),
  prefer('Island'),
  'Island is tapped; spent 4',
  kill(IT),
  land('Mountain'),
  'it in hand; spent 7',
);
held('Sister Hospitaller', { alice: { graveyard: ['Craw Wurm'] } }, cast(), '1 Craw Wurm; alice at 26');
out(
  'Skarrg Guildmage',
  { mine: ['Forest'] },
  use(1),
  use(2, 'Forest'),
  'bears has trample; it has trample; giant lacks trample; Forest is 4/4; Forest is Basic Land Forest Elemental; Forest lacks trample',
);
out('Skirsdag Flayer', use(1, GIANT), '0 giant; it in graveyard; 1 bears; spent 4');
out(
  'Sootwalkers',
  { theirs: ['Squire'] },
  attack(IT),
  cannot(block(['Squire', IT])),
  block([GIANT, IT]),
  fight,
  '0 giant',
);
held(
  'Spiteful Shadows',
  holding('Shock', 'Lava Axe', 'Flame Slash'),
  cast(GIANT),
  casts('Shock', GIANT),
  'bob at 18',
  casts('Flame Slash', GIANT),
  'bob at 14; alice at 20',
);
held(
  'Spoils of Blood',
  does('Create a 1/1 white Soldier creature token.'),
  does('Destroy all creatures.'),
  cast(),
  'Horror is 3/3; Horror is B',
);
buried(
  'Sproutback Trudge',
  { mine: ['5 Forest'] },
  cannot(cast()),
  aside(to('end'), 'it in graveyard'),
  does('You lose 3 life. You gain 4 life.'),
  to('end'),
  'it has trample; Forest is tapped',
);
out(
  'Starfield of Nyx',
  { mine: ['3 Fervor'], theirs: ['Glorious Anthem'], alice: { graveyard: ['Concordant Crossroads'] } },
  'Fervor is no Creature',
  to('upkeep'),
  'Fervor is 3/3; Concordant Crossroads is 1/1; it is no Creature; Glorious Anthem is no Creature',
);
held(
  'Steal Enchantment',
  { theirs: ['Glorious Anthem'] },
  cannot(cast(GIANT)),
  cast('Glorious Anthem'),
  'alice controls Glorious Anthem; bears is 3/3; giant is 3/3',
);
held(
  'Stuffy Doll',
  holding('Lightning Bolt'),
  cast(),
  prefer('bob'),
  casts('Lightning Bolt', IT),
  'bob at 17; 1 it',
  to('upkeep'),
  use(1),
  'bob at 16; it took 1',
);
out('Subversion', { carol: {} }, to('upkeep'), 'bob at 19; alice at 22');
out('Suspicious Bookcase', cannot(attack(IT)), use(1, BEARS), 'spent 3', attack(BEARS), cannot(block([GIANT, BEARS])));
buried(
  'Sword of the Meek',
  does('Create a 2/2 black Zombie creature token.'),
  'it in graveyard',
  does('Create a 1/1 white Soldier creature token.'),
  'Soldier is 2/3',
  use(1, BEARS),
  'bears is 3/4; Soldier is 1/1; spent 2',
);
