import {
  aside,
  attack,
  BEARS,
  BOBS_TURN,
  block,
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
  WURM,
} from './cases.js';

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
out(
  'Saheeli, Radiant Creator',
  { alice: { counters: { energy: 2 }, hand: ['Sol Ring'] } },
  casts('Sol Ring'),
  to('beginCombat'),
  prefer('Sol Ring'),
  '2 Sol Ring; alice has 0 energy',
  to('end'),
  '1 Sol Ring; Sol Ring is no Creature',
);
out('Sandbender Scavengers', does('Sacrifice a Bear.'), 'it has 1 +1/+1', kill(IT), 'it in exile; 1 Grizzly Bears');
held(
  'Sandstalker Moloch',
  { bob: { hand: ['Opt'] } },
  aside(cast(), 'alice holds 0'),
  casts('Opt'),
  cast(),
  'alice holds 1; top is Plains',
);
held(
  'Sanguimancy',
  { mine: ['Black Knight', 'Walking Corpse'], theirs: ['Black Knight'] },
  cast(),
  'alice holds 3; alice at 17',
);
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
held('Senate Griffin', cast(), 'it has flying; scried 1 times');
out('Septic Rats', { bob: { counters: { poison: 1 } } }, attack(IT), fight, 'bob has 4 poison; bob at 20');
out(
  'Serra the Benevolent',
  { it: { counters: { loyalty: 7 } }, alice: { life: 2, hand: ['Lightning Bolt'] } },
  use(3),
  casts('Lightning Bolt', 'alice'),
  'alice at 1',
);
held('Servo Exhibition', cast(), '2 Servo; Servo is 1/1; Servo is Artifact Creature');
out(
  'Séance',
  { alice: { graveyard: [WURM] } },
  to('upkeep', 'bob'),
  'Craw Wurm is Spirit Wurm; Craw Wurm in exile',
  to('end', 'bob'),
  '0 Craw Wurm',
);
out('Shambling Remains', BOBS_TURN, attack(GIANT), cannot(block([IT, GIANT])));
held(
  'Shoulder to Shoulder',
  aside(cast([]), 'alice holds 1'),
  cast([BEARS, GIANT]),
  'bears is 3/3; giant is 4/4; alice holds 1',
);
held("Shredder's Revenge", cast('bob', { modes: [2] }), 'bob holds 2; bob at 18; alice at 20');
out(
  'Sigiled Sword of Valeron',
  use(1, BEARS),
  'Grizzly Bears is Knight Bear',
  attack(BEARS),
  fight,
  'bob at 14; Grizzly Bears is untapped',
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
out(
  'Silverglade Pathfinder',
  { alice: { hand: ['Opt'] } },
  use(1),
  choose('Plains'),
  'Plains is tapped; Opt in graveyard',
);
held('Simic Charm', cast({ modes: [2] }), 'Grizzly Bears has hexproof; Hill Giant lacks hexproof');
held('Sister Hospitaller', { alice: { graveyard: ['Craw Wurm'] } }, cast(), '1 Craw Wurm; alice at 26');
held(
  'Skarrg Goliath',
  attack(BEARS),
  mana,
  use(1, BEARS),
  'Grizzly Bears is 11/11; Grizzly Bears has trample; it in graveyard',
);
out(
  'Skarrg Guildmage',
  { mine: ['Forest'] },
  use(1),
  use(2, 'Forest'),
  'bears has trample; it has trample; giant lacks trample; Forest is 4/4; Forest is Basic Land Forest Elemental; Forest lacks trample',
);
out('Skirsdag Flayer', use(1, GIANT), '0 giant; it in graveyard; 1 bears; spent 4');
held('Skullscorch', { bob: { hand: ['3 Forest'] } }, cast('bob'), choose(true), 'bob at 16; bob holds 3; alice at 20');
out('Slipstream Eel', cannot(attack(IT)));
out(
  'Smelting Vat',
  { mine: ['Juggernaut'], ...deck(['Gilded Lotus', 'Sol Ring', 'Ornithopter', 'Manalith', '4 Forest', 'Opt']) },
  use(1),
  prefer(['Sol Ring', 'Manalith']),
  '1 Sol Ring; 1 Manalith; 0 Juggernaut; top is Opt',
);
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
  'Sootwalkers',
  { theirs: ['Squire'] },
  attack(IT),
  cannot(block(['Squire', IT])),
  block([GIANT, IT]),
  fight,
  '0 giant',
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
held(
  'Spiteful Shadows',
  holding('Shock', 'Lava Axe', 'Flame Slash'),
  cast(GIANT),
  casts('Shock', GIANT),
  'bob at 18',
  casts('Flame Slash', GIANT),
  'bob at 14; alice at 20',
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
held(
  'Spoils of Blood',
  does('Create a 1/1 white Soldier creature token.'),
  does('Destroy all creatures.'),
  cast(),
  'Horror is 3/3; Horror is B',
);
held('Spotted Griffin', cast(), 'it has flying');
held('Sprinting Warbrute', cast({ using: 'dash' }), to('end'), 'bob at 15; it in hand');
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
out('Steadfast Guard', attack(IT), 'it is untapped');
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
out(
  'Sword of the Paruns',
  use(2, BEARS),
  'Grizzly Bears is 2/4',
  does('Tap target creature.', BEARS),
  'Grizzly Bears is 4/2',
);
out('Sylvok Explorer', { theirs: ['Swamp'], alice: { mana: '' } }, use(1), 'pool {B}');
out('Synth Eradicator', attack(IT), choose(false), fight, land('Island'), '1 Island; alice has 0 energy');
out(
  'Synthesis Pod',
  { stack: [{ card: 'Opt', controller: 'alice' }], bob: { library: ['Forest', 'Shock', 'Squire', 'Island'] } },
  use(1, 'bob'),
  'Opt in exile; alice controls Squire',
);
