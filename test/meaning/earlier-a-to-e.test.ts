import {
  answering,
  attack,
  BEARS,
  BOBS_TURN,
  block,
  buried,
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

out('Adriana, Captain of the Guard', attack(IT, BEARS), 'it is 5/5; Grizzly Bears is 3/3');
held(
  'Adéwalé, Breaker of Chains',
  { alice: { library: ['Forest', 'Talas Warrior', '4 Plains', 'Opt'] } },
  cast(),
  'Talas Warrior in hand; top is Opt',
);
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
held("Arrester's Zeal", cast(BEARS), 'Grizzly Bears is 4/4; Grizzly Bears has flying');
out(
  'Aryel, Knight of Windgrace',
  { mine: ['3 White Knight'] },
  cannot(use(2, GIANT, { x: 2 })),
  use(2, GIANT, { x: 3 }),
  '0 Hill Giant; White Knight is tapped',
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
held('Barbtooth Wurm', cast(), 'it is 6/4');
out('Bearer of the Heavens', { theirs: ['Forest'] }, kill(IT), '1 Hill Giant', to('end'), '0 Hill Giant; 0 Forest');
held(
  "Belbe's Portal",
  { alice: { hand: ['Serra Angel', 'Craw Wurm'] } },
  cast(),
  choose('Wurm'),
  use(1),
  '1 Craw Wurm; Serra Angel in hand',
);
held('Bewilder', cast(GIANT), 'Hill Giant is 0/3; alice holds 1');
held('Blazing Rootwalla', does('Discard a card.'), '1 it', use(1), 'it is 3/1', cannot(use(1)));
out(
  'Blood Age General',
  { mine: ['Spirit of the Night'] },
  attack('Spirit of the Night', BEARS),
  use(1),
  'Spirit of the Night is 7/5; Grizzly Bears is 2/2; it is 2/2',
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
out('Boreal Centaur', { mine: ['2 Snow-Covered Forest'] }, use(1), 'it is 3/3', cannot(use(1)));
held(
  'Brightstone Ritual',
  { mine: ['Raging Goblin'], theirs: ['Raging Goblin'], alice: { mana: '{R}' } },
  cast(),
  'pool {R}{R}',
);
out('Burrog Banemaker', use(1), 'it is 2/2; it has deathtouch');
held('Cabal Evangel', cast(), 'it is 2/2');
held('Calciderm', cast(), 'it has 4 time; it has shroud', to('upkeep'), 'it has 3 time');
held('Canyon Minotaur', cast(), 'it is 3/3');
out(
  'Circle of Protection: Green',
  { theirs: ['Craw Wurm'], ...BOBS_TURN },
  attack('Craw Wurm', GIANT),
  mana,
  use(1),
  choose('Craw Wurm'),
  fight,
  'alice at 17',
);
held(
  "Collector's Cage",
  { mine: ['Ornithopter', 'Serra Angel'] },
  cast(),
  choose('Craw Wurm'),
  use(1, BEARS),
  '1 Craw Wurm; Grizzly Bears is 3/3',
);
held(
  'Commandeer',
  { ...answering('Shock', 'alice'), alice: { mana: '', hand: ['2 Opt'] } },
  cast('Shock'),
  choose(true, true, 'bob'),
  'bob at 18; alice at 20; alice exile 2',
);
out('Conservator', { alice: { hand: ['Lightning Bolt'] } }, use(1), casts('Lightning Bolt', 'alice'), 'alice at 19');
held(
  'Contest of Claws',
  { mine: ['Colossal Dreadmaw'], alice: { library: ['Forest', 'Serra Angel', 'Gray Ogre'] } },
  cast('Colossal Dreadmaw', GIANT),
  'Hill Giant in graveyard; 1 Gray Ogre; Serra Angel in library',
);
held(
  'Crashing Footfalls',
  cannot(cast()),
  special('suspend'),
  ...[1, 2, 3].flatMap(() => [to('main1', 'bob'), to('main1')]),
  '0 Rhino',
  to('upkeep'),
  '2 Rhino; Rhino has trample',
);
out('Crusader of Odric', 'it is 2/2');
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
buried(
  'Devoted Grafkeeper',
  cast({ using: 'disturb' }),
  'it is 3/1; it has flying; alice graveyard 0',
  kill(IT),
  'it in exile',
);
out('Disruptive Pitmage', { ...answering('Shock', 'alice'), bob: { mana: '' } }, use(1, 'Shock'), 'alice at 20');
out("Diviner's Lockbox", use(1), choose('Island'), 'it in graveyard; alice holds 3');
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
