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
  to,
  untap,
  use,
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
held('The Battle of Bywater', { mine: ['Craw Wurm', 'Squire'] }, cast(), '0 giant; 0 Craw Wurm; 2 Food');
held('They Went This Way', cast(), prefer('Plains'), 'Plains is tapped; 1 Clue');
held('Thirst for Discovery', aside(cast(), prefer(false), 'alice holds 1'), cast(), 'alice holds 2; Craw Wurm in hand');
out(
  'Thought Devourer',
  { ...holding('6 Opt'), bob: { hand: ['6 Opt'] } },
  'it has flying',
  to('upkeep'),
  'alice holds 3; bob holds 7',
);
held(
  'Thrumming Hivepool',
  { mine: ['2 Metallic Sliver'], theirs: ['Winged Sliver'] },
  cast(),
  'spent 4; Metallic Sliver has double strike, haste; Winged Sliver lacks haste',
  to('upkeep'),
  '2 Sliver; Sliver is 1/1',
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
out(
  'Tower of the Magistrate',
  { mine: [{ card: 'Bonesplitter', attachedTo: 'bears' }] },
  aside(to('end'), use(1), 'pool {C}'),
  'bears is 4/2',
  use(2, BEARS),
  'bears is 2/2; 1 Bonesplitter',
);
held('Towering Baloth', cast({ using: 'morph' }), 'it is 2/2', special('turnFaceUp'), 'it is 7/6; spent 10');
out('Transluminant', use(1), 'it in graveyard; 0 Spirit', to('end'), 'Spirit is 1/1; Spirit has flying');
out('Trestle Troll', 'it has defender, reach', use(1), kill(IT), 'it is tapped', kill(IT), '0 it');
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
out(
  'Valley Questcaller',
  { theirs: ['Storm Crow'] },
  does('Create two 1/1 black Bat creature tokens.'),
  'scried 1 times; Bat is 2/2; it is 2/3; Storm Crow is 1/2',
  does('Create a 1/1 white Mouse creature token.'),
  does('Create a 1/1 white Soldier creature token.'),
  'scried 2 times; Mouse is 2/2; Soldier is 1/1',
);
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
held('Villainous Wrath', { theirs: ['Squire'] }, cast('bob'), 'bob at 18; alice at 20; 0 giant; 0 bears');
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
