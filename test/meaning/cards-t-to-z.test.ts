import {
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
  out,
  prefer,
  special,
  tapped,
  to,
  untap,
  use,
  uses,
  WURM,
} from './cases.js';

held(
  'Take Inventory',
  { alice: { graveyard: ['2 Take Inventory'] }, bob: { graveyard: ['Take Inventory'] } },
  cast(),
  'alice holds 3',
);
held(
  'Tataru Taru',
  cast(),
  'alice holds 1; bob holds 1; Treasure is tapped',
  bobDoes('Draw a card.'),
  '1 Treasure',
  to('main1', 'bob'),
  '1 Treasure',
);
out('Taxi Driver', use(1, BEARS), 'Grizzly Bears has haste; it is tapped');
out(
  'Teferi, Master of Time',
  { it: { counters: { loyalty: 10 } } },
  aside(use(3), to('upkeep'), to('upkeep'), to('main1'), 'alice holds 2; bob holds 0'),
  use(1),
  'it has 11 loyalty; Island in graveyard',
  cannot(use(2, GIANT)),
  to('beginCombat', 'bob'),
  cannot(use(2, BEARS)),
  use(2, GIANT),
  'it has 8 loyalty',
  cannot(attack(GIANT)),
);
out(
  'Tempered Sliver',
  { mine: ['Metallic Sliver'] },
  attack(IT, 'Metallic Sliver', BEARS),
  fight,
  'it is 3/3; Metallic Sliver is 2/2; bears is 2/2',
);
held(
  'Terminal Velocity',
  holding(WURM),
  cast(),
  'Craw Wurm has haste',
  to('end'),
  'Craw Wurm in graveyard; 0 giant; 0 bears',
);
held('The Battle of Bywater', { mine: ['Craw Wurm', 'Squire'] }, cast(), '0 giant; 0 Craw Wurm; 2 Food');
out(
  'The Jolly Balloon Man',
  use(1, BEARS),
  aside(kill('bears'), 'Grizzly Bears is 1/1; Grizzly Bears is R G Bear Balloon; Grizzly Bears has flying, haste'),
  to('end'),
  '1 Grizzly Bears; 1 bears',
);
out(
  'The Thirteenth Doctor',
  { alice: { graveyard: ['Think Twice'], battlefield: [tapped(BEARS)] } },
  casts('Think Twice'),
  choose(BEARS),
  'Grizzly Bears has 1 +1/+1',
  to('end'),
  'Grizzly Bears is untapped',
);
held('They Went This Way', cast(), prefer('Plains'), 'Plains is tapped; 1 Clue');
held('Thicket Elemental', aside(cast(), '0 Craw Wurm'), cast(), prefer(true, true), '1 Craw Wurm; alice graveyard 0');
held('Thirst for Discovery', cast(), choose(true, 'Island'), 'alice holds 2; Island in graveyard');
held('Thirst for Discovery', aside(cast(), prefer(false), 'alice holds 1'), cast(), 'alice holds 2; Craw Wurm in hand');
out(
  'Thought Devourer',
  { ...holding('6 Opt'), bob: { hand: ['6 Opt'] } },
  'it has flying',
  to('upkeep'),
  'alice holds 3; bob holds 7',
);
held('Thrash // Threat', cast(BEARS, GIANT, { face: 'Thrash' }), 'Hill Giant took 2; Grizzly Bears took 0');
held(
  'Thrumming Hivepool',
  { mine: ['2 Metallic Sliver'], theirs: ['Winged Sliver'] },
  cast(),
  'spent 4; Metallic Sliver has double strike, haste; Winged Sliver lacks haste',
  to('upkeep'),
  '2 Sliver; Sliver is 1/1',
);
held(
  'Thunderherd Migration',
  { alice: { mana: '{G}{G}', hand: ['Colossal Dreadmaw'] } },
  cast(),
  'Island is tapped; Colossal Dreadmaw in hand',
);
held(
  'Thundering Raiju',
  {
    mine: ['Squire', { card: 'Craw Wurm', id: 'wurm' }, { card: 'Bonesplitter', attachedTo: 'wurm' }],
    theirs: [{ card: 'Holy Strength', attachedTo: 'bears' }],
  },
  cast(),
  aside(attack(IT), prefer('it'), 'it is 4/4; bob at 19'),
  attack(IT),
  prefer('Squire'),
  'bob at 18',
);
held(
  'Thunderous Debut',
  { mine: ['Sol Ring'], ...deck([WURM, 'Squire']) },
  aside(cast(), prefer(false, [WURM, 'Squire']), 'alice holds 2'),
  cast(),
  prefer(true, [WURM, 'Squire']),
  '1 Craw Wurm; 1 Squire; 0 Sol Ring',
);
out(
  'Tower of the Magistrate',
  { mine: [{ card: 'Bonesplitter', attachedTo: 'bears' }] },
  aside(to('end'), use(1), 'pool {C}'),
  'bears is 4/2',
  use(2, BEARS),
  'bears is 2/2; 1 Bonesplitter',
);
held('Towering Baloth', cast({ using: 'morph' }), 'it is 2/2', special('turnFaceUp'), 'it is 7/6; spent 10');
held('Toxic Deluge', cast({ x: 2 }), 'alice at 18; 0 Grizzly Bears; Hill Giant is 1/1');
out('Transluminant', use(1), 'it in graveyard; 0 Spirit', to('end'), 'Spirit is 1/1; Spirit has flying');
held(
  'Travel Through Caradhras',
  { alice: { graveyard: ['Opt'] } },
  cast(),
  prefer('Redhorn Pass', 'Mines of Moria'),
  'Island is tapped; Opt in hand; it in exile',
);
out('Treetop Sentinel', { alice: { hand: ['Giant Growth'] } }, 'it has flying', cannot(casts('Giant Growth', IT)));
out('Trestle Troll', 'it has defender, reach', use(1), kill(IT), 'it is tapped', kill(IT), '0 it');
held(
  'Tuktuk Scrapper',
  { mine: ['Vampire Envoy'], theirs: ['Sol Ring', 'Darksteel Ingot'] },
  aside(cast(), prefer('Darksteel Ingot'), 'bob at 20'),
  cast(),
  prefer('Sol Ring'),
  'bob at 18',
);
out(
  'Two-Headed Dragon',
  { theirs: ['Gray Ogre'], ...BOBS_TURN },
  attack(GIANT, 'Gray Ogre'),
  block([IT, GIANT], [IT, 'Gray Ogre']),
  fight,
  'alice at 20',
);
buried(
  'Undead Leotau',
  use('Unearth'),
  'it has haste; spent 3',
  use(1),
  'it is 4/3',
  aside(kill(IT), 'it in exile'),
  to('end'),
  'it in exile',
);
out('Vaan, Street Thief', attack(IT), fight, '1 Treasure; bob exile 1');
out(
  'Valley Questcaller',
  { theirs: ['Storm Crow'] },
  does('Create two 1/1 black Bat creature tokens.'),
  'scried 1 times; Bat is 2/2; it is 2/3; Storm Crow is 1/2',
  does('Create a 1/1 white Mouse creature token.'),
  does('Create a 1/1 white Soldier creature token.'),
  'scried 2 times; Mouse is 2/2; Soldier is 1/1',
);
out('Vampire Bats', use(1), use(1), 'it is 2/1', cannot(use(1)));
out(
  'Vampire Envoy',
  'it has flying',
  does('Tap target creature.', IT),
  'alice at 21',
  untap,
  attack(IT),
  'alice at 22',
);
out('Vectis Silencers', use(1), attack(IT), block([GIANT, IT]), fight, '0 giant');
out('Vector Asp', use(1), attack(IT), fight, 'bob has 1 poison; bob at 20');
held('Viashino Cutthroat', cast(), attack(IT), fight, 'bob at 15', to('end'), 'it in hand');
held('Vicious Hunger', cast(GIANT), 'Hill Giant took 2; alice at 22');
out('Vile Requiem', { it: { counters: { verse: 2 } } }, use(1, [BEARS, GIANT]), '0 Grizzly Bears; 0 Hill Giant');
held('Villainous Wrath', { theirs: ['Squire'] }, cast('bob'), 'bob at 18; alice at 20; 0 giant; 0 bears');
held(
  'Vishgraz, the Doomhive',
  { bob: { counters: { poison: 2 } } },
  cast(),
  '3 Phyrexian Mite; Phyrexian Mite has toxic; it is 5/5',
);
held('Vitalizing Wind', cast(), 'bears is 9/9; giant is 3/3');
held(
  'Vivisection Evangelist',
  { bob: { counters: { poison: 2 } } },
  aside(cast(), 'it has vigilance; 1 giant'),
  does('Each opponent gets a poison counter.'),
  cast(),
  '0 giant',
);
held(
  'Void Rend',
  { theirs: ['Forest'], bob: { hand: ['Counterspell'] } },
  cannot(cast('Forest')),
  does('When you next cast a spell this turn, counter it.'),
  cast(GIANT),
  '0 giant',
);
out(
  'Voidforged Titan',
  { mine: ['Forest'], ...holding('Weftblade Enhancer') },
  aside(kill('Forest'), to('end'), 'alice at 20'),
  aside(casts('Weftblade Enhancer', { using: 'warp' }), to('end'), 'alice at 19'),
  kill(GIANT),
  to('end'),
  'alice at 19; Island in hand',
);
held(
  'Voidwalk',
  { theirs: ['Squire'] },
  cast(GIANT),
  'giant in exile; it in exile',
  attack(BEARS),
  fight,
  prefer('Squire'),
  'Squire in exile; it in exile',
  to('end'),
  'bob controls giant; bob controls Squire',
);
out('Volcanic Rambler', use(1, 'bob'), 'bob at 19', cannot(use(1, GIANT)));
held("Vraska's Fall", cast(), 'Hill Giant in graveyard; bob has 1 poison; alice has 0 poison; 1 Grizzly Bears');
out('Wandering Fumarole', use(2), 'it is 1/4; it is U R Elemental Land', use('{0}'), 'it is 4/1');
held('Water Elemental', cast(), 'it is 5/4');
out(
  'Water Tribe Rallier',
  { mine: ['Sol Ring'], alice: { mana: '{W}{W}{W}', library: ['Craw Wurm', 'Opt', 'Squire', 'Forest', 'Plains'] } },
  use(1),
  'Squire in hand; alice holds 1; top is Plains',
);
held(
  'Waxen Shapethief',
  { mine: ['Sol Ring'], ...BOBS_TURN },
  aside(use('Cycling'), 'it in graveyard; alice holds 1; spent 2'),
  aside(cast(), prefer('giant', 'bears'), 'it is 2/2'),
  cast(),
  prefer('Sol Ring'),
  '2 Sol Ring; it is no Creature',
);
held(
  'Wayward Guide-Beast',
  { mine: ['Mountain'] },
  cast(),
  'it has trample',
  attack(IT),
  fight,
  'bob at 18; Mountain in hand',
);
out(
  'Weaver of Lightning',
  holding('Fog', 'Sol Ring'),
  'it has reach',
  casts('Sol Ring'),
  'giant took 0',
  casts('Fog'),
  'giant took 1',
);
out('Web-Shooters', use(1, BEARS), 'bears is 3/3; bears has reach; spent 2', attack(BEARS), 'giant is tapped');
held('Weight of the Underworld', cast(GIANT), 'giant is 0/1');
out('Wildwood Geist', 'it is 5/5', to('upkeep', 'bob'), 'it is 3/3');
held('Wildwood Rebirth', { alice: { graveyard: ['Serra Angel'] } }, cast('Serra Angel'), 'Serra Angel in hand');
held('Willow Faerie', cast(), 'it has flying');
held(
  'Wings of the Cosmos',
  { alice: { battlefield: [tapped(BEARS)] } },
  cast(BEARS),
  'Grizzly Bears is 3/5; Grizzly Bears is untapped; Grizzly Bears has flying',
);
out(
  "Winter's Night",
  { mine: ['Snow-Covered Forest'], alice: { mana: '' } },
  uses('Snow-Covered Forest'),
  'pool {G}{G}',
  to('upkeep'),
  'Snow-Covered Forest is tapped',
);
out(
  'Wretched Camel',
  { ...holding('Forlorn Flats'), bob: { hand: ['Opt'] } },
  aside(kill(IT), prefer('bob'), 'bob holds 1'),
  aside(land('Forlorn Flats'), kill(IT), prefer('bob'), 'bob holds 0'),
  does('Discard your hand.'),
  kill(IT),
  prefer('bob'),
  'bob holds 0',
);
out(
  'Xathrid Slyblade',
  { bob: { hand: ['Shock'] } },
  cannot(casts('Shock', IT)),
  use(1),
  'it has first strike, deathtouch',
  casts('Shock', IT),
  '0 it',
);
out(
  'Yasova Dragonclaw',
  { mine: ['3 Island'], theirs: [WURM] },
  to('beginCombat'),
  'alice controls giant; giant has haste; bob controls Craw Wurm',
  to('upkeep', 'bob'),
  'bob controls giant',
);
held(
  'Yorvo, Lord of Garenbrig',
  { alice: { hand: ['Craw Wurm', 'Llanowar Elves'] } },
  cast(),
  casts('Craw Wurm'),
  'it has 6 +1/+1',
  casts('Llanowar Elves'),
  'it has 7 +1/+1',
);
held("Zephid's Embrace", cast(BEARS), 'Grizzly Bears is 4/4; Grizzly Bears has flying, shroud; 1 it');
held(
  "Zimone's Experiment",
  cast(),
  prefer(['Forest', WURM]),
  'Forest is tapped; Craw Wurm in hand; top is Swamp; 0 Island',
);
held('Zof Consumption', cast(), 'bob at 16; alice at 24');
