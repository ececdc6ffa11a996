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
  mana,
  only,
  out,
  prefer,
  special,
  tapped,
  to,
  use,
  uses,
} from './cases.js';

held(
  'Dance with Devils',
  cast(),
  '2 Devil; Devil is 1/1; Devil is R',
  does('Destroy all Devils.'),
  prefer('bob', 'bob'),
  'bob at 18',
);
out(
  'Daretti, Scrap Savant',
  {
    it: { counters: { loyalty: 11 } },
    mine: ['Ornithopter'],
    alice: { hand: ['Opt', 'Shock', 'Fog'], graveyard: ['Sol Ring'] },
  },
  aside(use(1), prefer(['Opt', 'Shock']), 'it has 13 loyalty; alice holds 3; Opt in graveyard; top is Craw Wurm'),
  aside(use(2, 'Sol Ring'), '1 Sol Ring; Ornithopter in graveyard'),
  aside(kill('Ornithopter'), use(2, 'Sol Ring'), '0 Sol Ring'),
  use(3),
  kill('Ornithopter'),
  '0 Ornithopter',
  to('end'),
  '1 Ornithopter',
);
held(
  'Darkslick Shores',
  { mine: ['2 Forest'], theirs: ['3 Forest'], ...only('') },
  aside(land(), use(1), prefer('{B}'), 'pool {B}'),
  does('Search your library for a basic land card and put it onto the battlefield.'),
  land(),
  'it is tapped',
);
held('Daysquad Marshal', cast(), 'Human Soldier is 1/1; Human Soldier is W');
held(
  'Dazzling Beauty',
  BOBS_TURN,
  attack(GIANT),
  mana,
  cannot(cast(GIANT)),
  block(),
  mana,
  cast(GIANT),
  fight,
  'alice at 20; alice holds 0',
  to('upkeep'),
  'alice holds 1',
);
held(
  'Deep-Cavern Bat',
  { bob: { hand: ['Forest', 'Opt'] } },
  cast(),
  'it has flying, lifelink; Opt in exile; bob holds 1',
  kill(IT),
  'Opt in hand; bob holds 2',
);
held(
  'Defender of the Order',
  cast({ using: 'morph' }),
  'it is 2/2; spent 3',
  special('turnFaceUp'),
  'it is 2/6; bears is 2/4; giant is 3/3; spent 5',
);
held(
  'Desolation Angel',
  { mine: ['Swamp'], theirs: ['Mountain'] },
  aside(cast(), 'it has flying; 0 Swamp; 1 Mountain'),
  cast(),
  prefer(true),
  '0 Swamp; 0 Mountain; spent 7',
);
out(
  'Destructive Digger',
  { mine: ['Mountain', 'Ornithopter'] },
  aside(use(1), prefer('Mountain'), '0 Mountain; 1 Ornithopter'),
  use(1),
  prefer('Ornithopter'),
  '0 Ornithopter; alice holds 1; it is tapped; spent 3',
);
held(
  'Detained by Legionnaires',
  cast(GIANT),
  attack(BEARS),
  cannot(block([GIANT, BEARS])),
  to('main1', 'bob'),
  cannot(attack(GIANT)),
);
held(
  "Detective's Satchel",
  cast(),
  '2 Clue',
  cannot(use(1)),
  uses('Clue Token'),
  use(1),
  'Thopter is 1/1; Thopter has flying; Thopter is Artifact',
);
out(
  'Distracting Geist // Clever Distraction',
  aside(attack(IT), 'giant is tapped; bears is untapped'),
  kill(IT),
  cast(BEARS, { using: 'disturb' }),
  'it on bears; spent 5',
  attack(BEARS),
  'giant is tapped',
  kill(BEARS),
  'it in exile',
);
out(
  'Dragonsguard Elite',
  holding('Shock', 'Ornithopter', 'Thunderous Wrath'),
  casts('Ornithopter'),
  'it is 2/2',
  casts('Shock', 'bob'),
  'it has 1 +1/+1',
  does('When you next cast an instant spell this turn, copy it.'),
  casts('Thunderous Wrath', 'bob'),
  'it has 3 +1/+1',
  use(1),
  'it has 6 +1/+1',
);
held(
  'Drift of Phantasms',
  { alice: { library: ['Craw Wurm', 'Opt', 'Divination'] } },
  aside(cast(), 'it has defender, flying'),
  aside(to('end'), mana, cannot(use(1))),
  use(1),
  'Divination in hand; it in graveyard; spent 3',
);
held(
  'Earthquake',
  { theirs: ['Storm Crow'] },
  cast({ x: 2 }),
  'alice at 18; bob at 18; 0 bears; giant took 2; Storm Crow took 0',
);
out(
  'Elven Raft-Steerer',
  { ...holding('Forest'), mine: [tapped('Craw Wurm')] },
  aside(land('Forest'), prefer('1'), 'giant is tapped'),
  land('Forest'),
  prefer('2', 'Craw Wurm'),
  'Craw Wurm is untapped; giant is untapped',
);
held('Endless Scream', cast(BEARS, { x: 3 }), 'it has 3 scream; bears is 5/2');
held(
  'Endless Swarm',
  holding('Opt', 'Forest'),
  cast(),
  '2 Snake; Snake is 1/1',
  cannot(casts('Opt')),
  to('upkeep'),
  '4 Snake',
  to('upkeep'),
  '7 Snake',
);
out(
  'Esior, Wardwing Familiar',
  { mine: [{ card: 'Craw Wurm', commander: true }], bob: { mana: '{R}{R}{R}{R}{R}', hand: ['3 Shock'] } },
  'it has flying',
  casts('Shock', BEARS),
  casts('Shock', 'Craw Wurm'),
  'Craw Wurm took 2',
  cannot(casts('Shock', 'alice')),
);
held(
  'Fated Infatuation',
  cannot(cast(GIANT)),
  aside(to('upkeep', 'bob'), mana, cast(BEARS), '2 Grizzly Bears; scried 0 times'),
  cast(BEARS),
  '2 Grizzly Bears; scried 1 times',
);
out(
  'Fateful Discovery',
  bobDoes('Create a Food token.'),
  'alice holds 0',
  does('Create two Food tokens.'),
  'alice holds 2',
);
held('Fatigue', cast('bob'), to('main1', 'bob'), 'bob holds 0', to('main1', 'bob'), 'bob holds 1');
held('Flame Rift', cast(), 'alice at 16; bob at 16; 1 bears');
held('Forlorn Flats', land(), 'it is tapped; bob at 19', to('upkeep'), use(1), prefer('{B}'), 'pool {B}');
out(
  'Fountain of Ichor',
  use(2),
  'it is 3/3; it is Dinosaur Artifact Creature',
  to('upkeep'),
  'it is no Creature',
  use(1),
  prefer('{G}'),
  'pool {G}',
);
held('Fractal Summoning', cast({ x: 3 }), 'Fractal is 3/3; Fractal is G U; Fractal has 3 +1/+1');
out(
  'Frostweb Spider',
  { ...BOBS_TURN, theirs: ['Storm Crow', 'Squire'] },
  attack('Storm Crow', 'Squire'),
  aside(block([IT, 'Squire']), fight, 'it is 1/3'),
  block([IT, 'Storm Crow']),
  'it is 1/3',
  fight,
  'it is 2/4',
);
out(
  'Galepowder Mage',
  'it has flying',
  attack(IT),
  prefer('giant'),
  'giant in exile',
  kill(IT),
  to('end'),
  'bob controls giant',
);
out(
  'Gavel of the Righteous',
  { it: { counters: { oil: 3 } } },
  aside(use(1, BEARS), prefer('Pay {3}'), 'bears is 5/5; spent 3'),
  use(1, BEARS),
  prefer('remove a counter from ~', 'remove a counter from this Equipment'),
  'bears is 4/4; spent 0',
  to('beginCombat'),
  'bears is 5/5; bears lacks double strike',
  to('beginCombat'),
  'bears is 6/6; bears has double strike',
);
buried(
  'Genesis',
  { mine: ['3 Forest'], alice: { graveyard: ['Craw Wurm'] } },
  to('upkeep'),
  prefer('Craw Wurm'),
  'Craw Wurm in hand; Forest is tapped; it in graveyard',
);
held(
  'Ghost-Lit Nourisher',
  aside(use('{3}{G}', BEARS), 'bears is 6/6; it in graveyard; spent 4'),
  cast(),
  to('upkeep'),
  mana,
  use(1, BEARS),
  'bears is 4/4; it is tapped',
);
out(
  'Gideon Jura',
  { theirs: [tapped('Craw Wurm')] },
  cannot(use(2, GIANT)),
  aside(use(2, 'Craw Wurm'), '0 Craw Wurm; it has 4 loyalty'),
  aside(
    use(3),
    'it is 6/6; it is Human Soldier Planeswalker Gideon',
    attack(IT),
    block([GIANT, IT]),
    fight,
    'it has 6 loyalty; it took 0; 0 giant',
  ),
  kill('Craw Wurm'),
  use(1, 'bob'),
  to('main2', 'bob'),
  'it has 5 loyalty; alice at 20',
);
held(
  'Gift of Paradise',
  { mine: ['Mountain'] },
  cast('Mountain'),
  'alice at 23',
  to('end'),
  uses('Mountain', { ability: 2 }),
  prefer('{U}{U}'),
  'pool {U}{U}',
);
held(
  "Gix's Command",
  { theirs: ['Craw Wurm'], alice: { graveyard: ['Serra Angel', 'Squire', 'Opt'] } },
  aside(cast({ modes: [1, 2] }), prefer('bears'), 'bears is 4/4; bears has lifelink; 1 giant'),
  aside(cast({ modes: [2, 4] }), '0 bears; 0 Craw Wurm; 1 giant'),
  cast({ modes: [3, 4] }),
  prefer(['Serra Angel', 'Squire']),
  'alice holds 2; 0 Craw Wurm',
);
out(
  'God-Eternal Oketra',
  holding('Ornithopter'),
  'it has double strike',
  casts('Ornithopter'),
  'Zombie Warrior is 4/4; Zombie Warrior is B; Zombie Warrior has vigilance',
  aside(does('Exile target creature.', IT), 'it in library'),
  kill(IT),
  does('Draw two cards.'),
  'top is God-Eternal Oketra',
);
held(
  'Granulate',
  { theirs: ['Sol Ring', 'Seat of the Synod', 'Gilded Lotus', 'Juggernaut'] },
  cast(),
  '0 Sol Ring; 0 Juggernaut; 1 Seat of the Synod; 1 Gilded Lotus',
);
out(
  'Grasping Giant',
  { theirs: ['Craw Wurm'] },
  attack(IT),
  'it is untapped',
  block([GIANT, IT], ['Craw Wurm', IT]),
  fight,
  'giant in exile; Craw Wurm in exile; bob at 20; it took 0',
  kill(IT),
  'bob controls giant; 1 Craw Wurm',
);
