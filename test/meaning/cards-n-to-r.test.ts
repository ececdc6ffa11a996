import {
  answering,
  aside,
  attack,
  BEARS,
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
  only,
  out,
  prefer,
  tapped,
  to,
  untap,
  use,
  uses,
} from './cases.js';

held('Naga Eternal', cast(), 'it is 3/2; it is U Zombie Snake; spent 3');
held("Nahiri's Warcrafting", cast(GIANT), prefer('Forest'), '0 giant; top is Craw Wurm', land('Forest'), '1 Forest');
out(
  'Narwhal',
  { bob: { hand: ['Shock'] } },
  'it has first strike',
  cannot(casts('Shock', IT)),
  attack(IT),
  cannot(block([GIANT, IT])),
);
out('Nascent Metamorph', attack(IT), 'it is 6/4', fight, 'bob at 14', to('upkeep', 'bob'), 'it is 1/1');
held(
  'Natural Emergence',
  { mine: ['Forest', 'Fervor'] },
  cast(),
  choose('Fervor'),
  'Fervor in hand; Forest is 2/2; Forest is Land Creature; Forest has first strike',
);
held(
  'Necromancy',
  { bob: { graveyard: ['Squire'] } },
  aside(to('end'), mana, cast(), 'alice controls Squire', to('upkeep', 'bob'), '0 Squire; 0 it'),
  cast(),
  to('upkeep', 'bob'),
  'it on Squire',
  kill(IT),
  '0 Squire',
);
held('Necrotic Hex', cast(), '6 Zombie; Zombie is tapped; 0 Grizzly Bears; 0 Hill Giant');
out('Needletooth Raptor', { alice: { hand: ['Shock'] } }, casts('Shock', IT), 'Hill Giant in graveyard');
out(
  'Nightshade Seer',
  holding('Duress', 'Terror', 'Opt'),
  aside(use(1, GIANT), prefer([]), 'giant is 3/3'),
  use(1, GIANT),
  prefer(['Duress', 'Terror']),
  'giant is 1/1; alice holds 3',
);
out(
  'Nissa, Resurgent Animist',
  deck(['Forest', 'Island', 'Opt', 'Air Elemental', 'Shock'], { hand: ['Plains', 'Mountain'] }),
  land('Plains'),
  'alice holds 1',
  does('Put a land card from your hand onto the battlefield.'),
  'Air Elemental in hand; top is Shock',
);
held('Nix', answering('Shock', 'alice'), cast('Shock'), 'alice at 20');
held('Novel Nunchaku', cast(), 'Hill Giant in graveyard; Grizzly Bears in graveyard');
held(
  'Noxious Field',
  { mine: ['Swamp'] },
  cast('Swamp'),
  uses('Swamp', { ability: 2 }),
  'alice at 19; bob at 19; giant took 1; bears took 1; Swamp is tapped',
);
held('Nyxathid', { bob: { hand: ['3 Forest'] } }, cast(), 'it is 4/4');
out('Obelisk of Grixis', { alice: { mana: '' } }, use(1), choose('{B}'), 'pool {B}');
out('Obelisk of Jund', only(''), aside(use(1), prefer('{B}'), 'pool {B}'), use(1), prefer('{G}'), 'pool {G}');
held('Obsidian Giant', cast(), 'it is 4/4; it is R Giant; spent 5');
out(
  'Odric, Lunarch Marshal',
  { mine: ['Serra Angel'], theirs: ['White Knight'] },
  to('beginCombat'),
  'bears has flying, vigilance; bears lacks first strike; giant lacks flying',
);
held(
  "Oketra's Last Mercy",
  { mine: [tapped('Plains')], alice: { life: 5 } },
  cast(),
  'alice at 20',
  to('upkeep'),
  'Plains is tapped',
);
held(
  'Old Rutstein',
  deck(['Forest', 'Squire', 'Opt', 'Opt']),
  cast(),
  '1 Treasure; 0 Insect; 0 Blood',
  to('upkeep'),
  '1 Insect; 0 Blood',
  to('upkeep'),
  '1 Blood; 1 Treasure',
);
held(
  "Olivia's Wrath",
  { mine: ['2 Child of Night'] },
  cast(),
  '0 Grizzly Bears; Hill Giant is 1/1; Child of Night is 2/1',
);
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
out('Outlaw Medic', attack(IT), block([GIANT, IT]), fight, 'alice at 21; alice holds 1');
held('Overgrown Tomb', land(), choose(true), 'alice at 18; it is untapped');
out(
  'Pallid Mycoderm',
  { it: { counters: { spore: 6 } } },
  use(1),
  use(1),
  use(2),
  'it is 3/5; Saproling is 2/2; Grizzly Bears is 2/2',
);
held(
  'Peter Parker',
  cast({ face: 'Peter Parker' }),
  'Spider Token is 2/1',
  use(1),
  'it is 4/4; it has vigilance, reach',
);
out('Phantasmal Shieldback', holding('Giant Growth'), casts('Giant Growth', IT), 'it in graveyard; Island in hand');
held(
  'Phantom Carriage',
  { alice: { library: ['Shock', 'Think Twice'] } },
  cast(),
  'Think Twice in graveyard; alice graveyard 1',
);
out("Pharika's Chosen", attack(IT), block([GIANT, IT]), fight, '0 giant');
out(
  'Phyrexian Digester',
  attack(IT),
  aside(block([GIANT, IT]), fight, 'giant has 2 -1/-1'),
  fight,
  'bob has 2 poison; bob at 20',
);
held(
  'Pinnacle Kill-Ship',
  { mine: ['Bearer of the Heavens'] },
  cast(),
  choose(GIANT),
  '0 Hill Giant; it is no Creature',
  use(1),
  choose('Bearer of the Heavens'),
  'it has 10 charge; it is 7/7; it has flying',
);
held("Pirate's Cutlass", { mine: ['Talas Warrior'] }, cast(), 'Talas Warrior is 4/3; Grizzly Bears is 2/2');
out('Pitiless Pontiff', use(1), '0 Grizzly Bears; it has deathtouch, indestructible');
out('Platypus-Bear', { alice: { graveyard: ['Environmental Sciences'] } }, attack(IT), fight, 'bob at 18');
held('Priest of the Blood Rite', cast(), 'Demon is 5/5; Demon has flying', to('upkeep'), 'alice at 18');
out('Priest of the Crossing', kill(BEARS), kill(GIANT), to('end'), 'it has 1 +1/+1');
held('Pulsar Squadron Ace', cast(), 'it is 2/3; top is Swamp');
held(
  'Pulverize',
  { mine: ['2 Mountain', 'Ornithopter'], theirs: ['Sol Ring'] },
  aside(cast({ using: 'normal' }), 'spent 6; 2 Mountain; 0 Sol Ring'),
  cast({ using: 'alternative' }),
  'spent 0; 0 Mountain; 0 Sol Ring; 0 Ornithopter',
);
out('Pyrite Spellbomb', use(1, 'bob'), 'bob at 18; it in graveyard');
out('Quandrix Apprentice', holding('Fog'), casts('Fog'), 'Island in hand; top is Shock');
out('Rage Thrower', does('Destroy all creatures.'), choose('bob', 'bob'), 'bob at 16');
out(
  'Raka Sanctuary',
  { mine: ['Storm Crow', 'Serra Angel'], theirs: ['Craw Wurm'] },
  to('upkeep'),
  choose('Craw Wurm'),
  'Craw Wurm took 3',
);
held("Ral's Reinforcements", cast(), '2 Elemental; Elemental is 1/1; Elemental is U R');
held(
  'Ramosian Rally',
  { mine: [tapped('Plains')], alice: { mana: '' } },
  cast(),
  'Grizzly Bears is tapped; Grizzly Bears is 3/3',
);
out(
  'Ramosian Sergeant',
  { alice: { library: ['Jhovall Queen', 'Steadfast Guard'] } },
  use(1),
  '1 Steadfast Guard; 0 Jhovall Queen',
);
held(
  'Reckless Bushwhacker',
  { alice: { hand: ['Ornithopter'] } },
  cannot(cast({ using: 'surge' })),
  casts('Ornithopter'),
  cast({ using: 'surge' }),
  'Grizzly Bears is 3/2; Grizzly Bears has haste; it is 2/1',
);
out('Remorseful Cleric', { bob: { graveyard: ['2 Opt'] } }, use(1, 'bob'), 'bob exile 2; it in graveyard');
held(
  'Remove Enchantments',
  {
    mine: ['Fervor', { card: 'Glorious Anthem', owner: 'bob' }],
    theirs: [
      { card: 'Pacifism', attachedTo: 'bears' },
      { card: 'Holy Strength', attachedTo: 'giant' },
    ],
  },
  cast(),
  'Fervor in hand; Glorious Anthem in graveyard; Pacifism in graveyard; 1 Holy Strength',
);
out(
  'Renowned Weaver',
  use(1),
  'it in graveyard; Spider is 1/3; Spider is G Enchantment Creature; Spider has reach; spent 2',
);
held('Repel the Abominable', { mine: ['Cabal Evangel'] }, cast(), attack(BEARS, 'Cabal Evangel'), fight, 'bob at 18');
held(
  'Resounding Scream',
  { bob: { hand: ['4 Opt'] } },
  aside(cast('bob'), 'bob holds 3'),
  use(1),
  prefer('bob'),
  'bob holds 2; alice holds 1; spent 8',
);
out('Revenant', { alice: { graveyard: ['2 Serra Angel', 'Opt'] }, bob: { graveyard: ['Serra Angel'] } }, 'it is 2/2');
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
held(
  'Ribbons of Night',
  { alice: { mana: '{B}{B}{B}{B}{U}' } },
  cast(GIANT),
  'Hill Giant in graveyard; alice at 24; alice holds 1',
);
out(
  'Rime Dryad',
  { theirs: ['Forest', 'Snow-Covered Island'] },
  aside(attack(IT), block([GIANT, IT]), fight, '0 it'),
  does('Target land becomes a Forest until end of turn.', 'Snow-Covered Island'),
  attack(IT),
  cannot(block([GIANT, IT])),
);
held(
  'Risen Reef',
  deck(['Forest', 'Opt']),
  aside(cast(), prefer(false), 'Forest in hand'),
  cast(),
  'Forest is tapped',
  does('Create a 1/1 red Elemental creature token.'),
  'Opt in hand',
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
  'Ruinous Ultimatum',
  { theirs: ['Forest', 'Sol Ring'] },
  cast(),
  '0 Hill Giant; 0 Sol Ring; 1 Forest; 1 Grizzly Bears',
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
