import {
  answering,
  attack,
  BEARS,
  BOBS_TURN,
  block,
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

held(
  'Natural Emergence',
  { mine: ['Forest', 'Fervor'] },
  cast(),
  choose('Fervor'),
  'Fervor in hand; Forest is 2/2; Forest is Land Creature; Forest has first strike',
);
held('Necrotic Hex', cast(), '6 Zombie; Zombie is tapped; 0 Grizzly Bears; 0 Hill Giant');
out('Needletooth Raptor', { alice: { hand: ['Shock'] } }, casts('Shock', IT), 'Hill Giant in graveyard');
held('Nix', answering('Shock', 'alice'), cast('Shock'), 'alice at 20');
held('Novel Nunchaku', cast(), 'Hill Giant in graveyard; Grizzly Bears in graveyard');
held('Nyxathid', { bob: { hand: ['3 Forest'] } }, cast(), 'it is 4/4');
out('Obelisk of Grixis', { alice: { mana: '' } }, use(1), choose('{B}'), 'pool {B}');
held(
  "Oketra's Last Mercy",
  { mine: [tapped('Plains')], alice: { life: 5 } },
  cast(),
  'alice at 20',
  to('upkeep'),
  'Plains is tapped',
);
held(
  "Olivia's Wrath",
  { mine: ['2 Child of Night'] },
  cast(),
  '0 Grizzly Bears; Hill Giant is 1/1; Child of Night is 2/1',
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
held(
  'Phantom Carriage',
  { alice: { library: ['Shock', 'Think Twice'] } },
  cast(),
  'Think Twice in graveyard; alice graveyard 1',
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
out('Pyrite Spellbomb', use(1, 'bob'), 'bob at 18; it in graveyard');
out('Rage Thrower', does('Destroy all creatures.'), choose('bob', 'bob'), 'bob at 16');
out(
  'Raka Sanctuary',
  { mine: ['Storm Crow', 'Serra Angel'], theirs: ['Craw Wurm'] },
  to('upkeep'),
  choose('Craw Wurm'),
  'Craw Wurm took 3',
);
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
held('Repel the Abominable', { mine: ['Cabal Evangel'] }, cast(), attack(BEARS, 'Cabal Evangel'), fight, 'bob at 18');
out('Revenant', { alice: { graveyard: ['2 Serra Angel', 'Opt'] }, bob: { graveyard: ['Serra Angel'] } }, 'it is 2/2');
held(
  'Ribbons of Night',
  { alice: { mana: '{B}{B}{B}{B}{U}' } },
  cast(GIANT),
  'Hill Giant in graveyard; alice at 24; alice holds 1',
);
held(
  'Ruinous Ultimatum',
  { theirs: ['Forest', 'Sol Ring'] },
  cast(),
  '0 Hill Giant; 0 Sol Ring; 1 Forest; 1 Grizzly Bears',
);
out('Sandbender Scavengers', does('Sacrifice a Bear.'), 'it has 1 +1/+1', kill(IT), 'it in exile; 1 Grizzly Bears');
held('Saproling Burst', cast(), use(1), use(1), '2 Saproling; Saproling is 5/5', kill(IT), '0 Saproling');
out(
  'Sarulf, Realm Eater',
  { theirs: ['Sol Ring', 'Forest'] },
  kill(GIANT),
  'it has 1 +1/+1',
  to('upkeep'),
  'it has 0 +1/+1; Sol Ring in exile; 1 Grizzly Bears; 1 Forest',
);
out(
  'Savior of Ollenbock',
  attack(IT, BEARS),
  choose(GIANT),
  'it has 1 +1/+1; Hill Giant in exile',
  kill(IT),
  'bob controls Hill Giant',
);
out('Scion of Glaciers', use(1), 'it is 3/4');
out('Screeching Bat', { mine: ['4 Swamp'] }, to('upkeep'), 'it is 5/5; it lacks flying');
held(
  'Searing Barb',
  cast(GIANT),
  'Hill Giant took 2; Incubator has 1 +1/+1',
  attack(BEARS),
  cannot(block([GIANT, BEARS])),
);
held(
  'Seized from Slumber',
  { theirs: [tapped('Craw Wurm')], alice: { mana: '{W}{W}' } },
  cannot(cast(GIANT)),
  cast('Craw Wurm'),
  '0 Craw Wurm',
);
out('Septic Rats', { bob: { counters: { poison: 1 } } }, attack(IT), fight, 'bob has 4 poison; bob at 20');
out(
  'Serra the Benevolent',
  { it: { counters: { loyalty: 7 } }, alice: { life: 2, hand: ['Lightning Bolt'] } },
  use(3),
  casts('Lightning Bolt', 'alice'),
  'alice at 1',
);
held('Servo Exhibition', cast(), '2 Servo; Servo is 1/1; Servo is Artifact Creature');
out('Shambling Remains', BOBS_TURN, attack(GIANT), cannot(block([IT, GIANT])));
held("Shredder's Revenge", cast('bob', { modes: [2] }), 'bob holds 2; bob at 18; alice at 20');
out(
  'Sigiled Sword of Valeron',
  use(1, BEARS),
  'Grizzly Bears is Knight Bear',
  attack(BEARS),
  fight,
  'bob at 14; Grizzly Bears is untapped',
);
out(
  'Silverglade Pathfinder',
  { alice: { hand: ['Opt'] } },
  use(1),
  choose('Plains'),
  'Plains is tapped; Opt in graveyard',
);
held('Simic Charm', cast({ modes: [2] }), 'Grizzly Bears has hexproof; Hill Giant lacks hexproof');
held(
  'Skarrg Goliath',
  attack(BEARS),
  mana,
  use(1, BEARS),
  'Grizzly Bears is 11/11; Grizzly Bears has trample; it in graveyard',
);
held('Skullscorch', { bob: { hand: ['3 Forest'] } }, cast('bob'), choose(true), 'bob at 16; bob holds 3; alice at 20');
out('Slipstream Eel', cannot(attack(IT)));
out('Smolder Initiate', { bob: { hand: ['Dark Ritual'] } }, casts('Dark Ritual'), choose('bob', true), 'bob at 19');
held("Sojourner's Companion", { mine: ['2 Ornithopter'], alice: { mana: '{C}{C}{C}{C}{C}' } }, cast(), '1 it; pool');
out(
  'Sonorous Howlbonder',
  { theirs: ['Craw Wurm'] },
  attack(IT, BEARS),
  cannot(block([GIANT, IT], ['Craw Wurm', IT])),
  block([GIANT, BEARS]),
);
out(
  "Soulcatchers' Aerie",
  { mine: ['Storm Crow'], theirs: ['Suntail Hawk'] },
  kill('Storm Crow'),
  'Suntail Hawk is 2/2',
  kill('Suntail Hawk'),
  'it has 1 feather',
);
out("Specter's Shroud", { bob: { hand: ['Forest'] } }, use(1, BEARS), attack(BEARS), fight, 'bob at 17; bob holds 0');
out(
  'Spellbane Centaur',
  { theirs: ['Prodigal Sorcerer'], bob: { hand: ['Unsummon', 'Shock'] } },
  cannot(casts('Unsummon', BEARS)),
  cannot(uses('Prodigal Sorcerer', BEARS)),
  casts('Shock', BEARS),
  '0 Grizzly Bears',
);
out(
  'Splinter, Radical Rat',
  { mine: ['Ninja of the Deep Hours'] },
  use(1, 'Ninja of the Deep Hours'),
  attack('Ninja of the Deep Hours'),
  cannot(block([GIANT, 'Ninja of the Deep Hours'])),
  fight,
  'alice holds 2',
);
held('Spotted Griffin', cast(), 'it has flying');
held('Sprinting Warbrute', cast({ using: 'dash' }), to('end'), 'bob at 15; it in hand');
out('Steadfast Guard', attack(IT), 'it is untapped');
held(
  'Surgical Suite // Hospital Room',
  { alice: { graveyard: ['Storm Crow'] } },
  cast({ face: 'Surgical Suite' }),
  '1 Storm Crow',
  special('unlock', { face: 'Hospital Room' }),
  attack(BEARS),
  'Grizzly Bears has 1 +1/+1',
);
held(
  'Suspend',
  cast(GIANT),
  to('main1', 'bob'),
  'Hill Giant in exile',
  to('main1'),
  to('main1', 'bob'),
  'bob controls Hill Giant; Hill Giant has haste',
);
out(
  'Sword of the Paruns',
  use(2, BEARS),
  'Grizzly Bears is 2/4',
  does('Tap target creature.', BEARS),
  'Grizzly Bears is 4/2',
);
out('Sylvok Explorer', { theirs: ['Swamp'], alice: { mana: '' } }, use(1), 'pool {B}');
out('Synth Eradicator', attack(IT), choose(false), fight, land('Island'), '1 Island; alice has 0 energy');
