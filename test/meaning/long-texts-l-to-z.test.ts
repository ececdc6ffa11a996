import {
  aside,
  attack,
  BEARS,
  bobDoes,
  buried,
  cast,
  casts,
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
  to,
  use,
} from './cases.js';

// Cards with a very long paragraph, which are misread more often than others.

const WURM = 'Craw Wurm';

out(
  'Laughing Jasper Flint',
  { mine: [{ card: 'Squire', owner: 'bob' }], bob: { library: ['Forest', 'Island', 'Divination', 'Opt'] } },
  'Squire is Mercenary; bears is no Mercenary',
  to('main1'),
  'bob exile 2',
  does('Add {G}{G}{G}.'),
  casts('Divination', { player: 'alice' }),
  'alice holds 3',
);
out(
  'Lazav, Dimir Mastermind',
  kill(GIANT),
  'it is 3/3; it is Legendary Giant R; it has hexproof',
  bobDoes('Mill three cards.'),
  'it is 6/4; 1 Lazav, Dimir Mastermind',
);
out(
  'Leonardo da Vinci',
  holding('Manalith', 'Opt', 'Fog'),
  use(2),
  prefer('Manalith'),
  'Manalith in exile; Manalith is 0/2; Manalith has flying',
  use(1),
  'Manalith is 3/3',
);
out(
  'Liege of the Tangle',
  { mine: ['Forest', 'Mountain'] },
  attack(IT),
  fight,
  prefer(['Mountain']),
  'Mountain is 8/8; Mountain is G Land; Forest is no Creature',
  kill(IT),
  'Mountain is 8/8',
  does('Remove all counters from target permanent.', 'Mountain'),
  'Mountain is no Creature',
);
buried(
  'Llanowar Greenwidow',
  { mine: ['Badlands', 'Forest'] },
  use(1),
  'spent 5; it is tapped',
  kill(IT),
  'it in exile',
);
out(
  'Majestic Myriarch',
  { mine: ['Serra Angel'] },
  'it is 6/6',
  to('beginCombat'),
  'it has flying, vigilance; it lacks haste',
);
held(
  'Makeshift Mannequin',
  { alice: { graveyard: [WURM], hand: ['Giant Growth'] } },
  cast(WURM),
  aside(casts('Giant Growth', WURM), '0 Craw Wurm'),
  does('Remove all counters from all creatures.'),
  casts('Giant Growth', WURM),
  'Craw Wurm is 9/7',
);
out(
  'Mindlink Mech',
  { mine: ['Typhoid Rats'] },
  use(1),
  prefer(['Typhoid Rats']),
  'it is 4/3; it is Rat Vehicle Artifact Creature; it has flying, deathtouch',
  to('upkeep', 'bob'),
  'it is no Creature',
);
held(
  'Munda, Ambush Leader',
  deck(['Forest', 'Vampire Envoy', 'Island', 'Plains', 'Opt']),
  cast(),
  'top is Vampire Envoy',
  does('Draw a card.'),
  'top is Opt',
);
out(
  'Muzzio, Visionary Architect',
  { mine: ['Manalith', 'Sol Ring'], ...deck(['Forest', 'Island', 'Juggernaut', 'Opt']) },
  use(1),
  '1 Juggernaut; top is Opt',
);
held("Nahiri's Warcrafting", cast(GIANT), prefer('Forest'), '0 giant; top is Craw Wurm', land('Forest'), '1 Forest');
out('Nascent Metamorph', attack(IT), 'it is 6/4', fight, 'bob at 14', to('upkeep', 'bob'), 'it is 1/1');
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
out(
  'Nissa, Resurgent Animist',
  deck(['Forest', 'Island', 'Opt', 'Air Elemental', 'Shock'], { hand: ['Plains', 'Mountain'] }),
  land('Plains'),
  'alice holds 1',
  does('Put a land card from your hand onto the battlefield.'),
  'Air Elemental in hand; top is Shock',
);
out(
  'Odric, Lunarch Marshal',
  { mine: ['Serra Angel'], theirs: ['White Knight'] },
  to('beginCombat'),
  'bears has flying, vigilance; bears lacks first strike; giant lacks flying',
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
held('Pulsar Squadron Ace', cast(), 'it is 2/3; top is Swamp');
out('Quandrix Apprentice', holding('Fog'), casts('Fog'), 'Island in hand; top is Shock');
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
held(
  'Risen Reef',
  deck(['Forest', 'Opt']),
  aside(cast(), prefer(false), 'Forest in hand'),
  cast(),
  'Forest is tapped',
  does('Create a 1/1 red Elemental creature token.'),
  'Opt in hand',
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
held(
  'Sandstalker Moloch',
  { bob: { hand: ['Opt'] } },
  aside(cast(), 'alice holds 0'),
  casts('Opt'),
  cast(),
  'alice holds 1; top is Plains',
);
out(
  'Smelting Vat',
  { mine: ['Juggernaut'], ...deck(['Gilded Lotus', 'Sol Ring', 'Ornithopter', 'Manalith', '4 Forest', 'Opt']) },
  use(1),
  prefer(['Sol Ring', 'Manalith']),
  '1 Sol Ring; 1 Manalith; 0 Juggernaut; top is Opt',
);
out(
  'Synthesis Pod',
  { stack: [{ card: 'Opt', controller: 'alice' }], bob: { library: ['Forest', 'Shock', 'Squire', 'Island'] } },
  use(1, 'bob'),
  'Opt in exile; alice controls Squire',
);
out(
  'Séance',
  { alice: { graveyard: [WURM] } },
  to('upkeep', 'bob'),
  'Craw Wurm is Spirit Wurm; Craw Wurm in exile',
  to('end', 'bob'),
  '0 Craw Wurm',
);
held(
  'Terminal Velocity',
  holding(WURM),
  cast(),
  'Craw Wurm has haste',
  to('end'),
  'Craw Wurm in graveyard; 0 giant; 0 bears',
);
out(
  'The Jolly Balloon Man',
  use(1, BEARS),
  aside(kill('bears'), 'Grizzly Bears is 1/1; Grizzly Bears is R G Bear Balloon; Grizzly Bears has flying, haste'),
  to('end'),
  '1 Grizzly Bears; 1 bears',
);
held('Thicket Elemental', aside(cast(), '0 Craw Wurm'), cast(), prefer(true, true), '1 Craw Wurm; alice graveyard 0');
held(
  'Thunderous Debut',
  { mine: ['Sol Ring'], ...deck([WURM, 'Squire']) },
  aside(cast(), prefer(false, [WURM, 'Squire']), 'alice holds 2'),
  cast(),
  prefer(true, [WURM, 'Squire']),
  '1 Craw Wurm; 1 Squire; 0 Sol Ring',
);
held(
  'Travel Through Caradhras',
  { alice: { graveyard: ['Opt'] } },
  cast(),
  prefer('Redhorn Pass', 'Mines of Moria'),
  'Island is tapped; Opt in hand; it in exile',
);
held(
  'Tuktuk Scrapper',
  { mine: ['Vampire Envoy'], theirs: ['Sol Ring', 'Darksteel Ingot'] },
  aside(cast(), prefer('Darksteel Ingot'), 'bob at 20'),
  cast(),
  prefer('Sol Ring'),
  'bob at 18',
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
  "Zimone's Experiment",
  cast(),
  prefer(['Forest', WURM]),
  'Forest is tapped; Craw Wurm in hand; top is Swamp; 0 Island',
);
