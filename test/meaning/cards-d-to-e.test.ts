import {
  answering,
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
  'Damnation',
  { theirs: ['Drudge Skeletons'] },
  uses('Drudge Skeletons'),
  cast(),
  '0 Drudge Skeletons; 0 Grizzly Bears',
);
held(
  'Dance of Shadows',
  cast(),
  'Grizzly Bears is 3/2; Hill Giant is 3/3',
  attack(BEARS),
  cannot(block([GIANT, BEARS])),
);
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
out(
  'Davros, Dalek Creator',
  aside(to('end'), '0 Dalek; alice holds 0'),
  does('Each opponent loses 3 life.'),
  to('end'),
  'Dalek has menace; alice holds 1',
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
held('Demonlord Belzenlok', cast(), 'Craw Wurm in hand; Shock in hand; alice exile 2; alice at 18; top is Plains');
out('Descent into Avernus', to('upkeep'), '4 Treasure; alice at 18; bob at 18');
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
buried(
  'Devoted Grafkeeper',
  cast({ using: 'disturb' }),
  'it is 3/1; it has flying; alice graveyard 0',
  kill(IT),
  'it in exile',
);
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
out('Disruptive Pitmage', { ...answering('Shock', 'alice'), bob: { mana: '' } }, use(1, 'Shock'), 'alice at 20');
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
out("Diviner's Lockbox", use(1), choose('Island'), 'it in graveyard; alice holds 3');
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
out('Ecstatic Awakener', use(1), 'Grizzly Bears in graveyard; alice holds 1; it is 4/4');
out(
  'Eidolon of the Great Revel',
  { bob: { hand: ['Giant Growth'] }, alice: { hand: ['Serra Angel'] } },
  casts('Giant Growth', GIANT),
  casts('Serra Angel'),
  'bob at 18; alice at 20',
);
held('Electric Eel', cast(), 'alice at 19', use(1), 'it is 3/1; alice at 18');
held(
  'Elspeth Conquers Death',
  { alice: { graveyard: ['Serra Angel'] } },
  cast(),
  'Hill Giant in exile',
  to('main1', 'bob'),
  to('main1'),
  to('main1', 'bob'),
  to('main1'),
  'Serra Angel has 1 +1/+1; it in graveyard',
);
out(
  'Elven Raft-Steerer',
  { ...holding('Forest'), mine: [tapped('Craw Wurm')] },
  aside(land('Forest'), prefer('1'), 'giant is tapped'),
  land('Forest'),
  prefer('2', 'Craw Wurm'),
  'Craw Wurm is untapped; giant is untapped',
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
held('Erratic Mutation', deck(['Forest', 'Squire', 'Opt']), cast(GIANT), 'giant is 5/1; top is Opt');
out(
  'Esior, Wardwing Familiar',
  { mine: [{ card: 'Craw Wurm', commander: true }], bob: { mana: '{R}{R}{R}{R}{R}', hand: ['3 Shock'] } },
  'it has flying',
  casts('Shock', BEARS),
  casts('Shock', 'Craw Wurm'),
  'Craw Wurm took 2',
  cannot(casts('Shock', 'alice')),
);
out('Eumidian Terrabotanist', { alice: { hand: ['Mountain'] } }, land('Mountain'), 'alice at 21');
out('Eusocial Engineering', { alice: { hand: ['Mountain'] } }, land('Mountain'), '1 Robot; Robot is 2/2');
held(
  'Exhumer Thrull',
  { alice: { graveyard: ['2 Serra Angel'] } },
  cast(),
  'alice holds 1',
  kill(IT),
  choose(GIANT),
  'it in exile',
  kill(GIANT),
  'alice holds 2',
);
out('Exotic Orchard', { theirs: ['Mountain', 'Wastes'], alice: { mana: '' } }, use(1), 'pool {R}');
held('Ezrim, Agency Chief', cast(), '2 Clue', use(1), choose('lifelink'), '1 Clue; it has lifelink; it lacks hexproof');
out(
  'Ezuri, Renegade Leader',
  { mine: ['Llanowar Elves'] },
  cannot(use(1, IT)),
  use(2),
  'it is 5/5; Llanowar Elves has trample; Grizzly Bears is 2/2',
);
