import {
  attack,
  BEARS,
  BOBS_TURN,
  block,
  cannot,
  cast,
  casts,
  choose,
  fight,
  GIANT,
  held,
  IT,
  out,
  tapped,
  to,
  use,
  uses,
} from './cases.js';

out('Taxi Driver', use(1, BEARS), 'Grizzly Bears has haste; it is tapped');
out(
  'The Thirteenth Doctor',
  { alice: { graveyard: ['Think Twice'], battlefield: [tapped(BEARS)] } },
  casts('Think Twice'),
  choose(BEARS),
  'Grizzly Bears has 1 +1/+1',
  to('end'),
  'Grizzly Bears is untapped',
);
held('Thirst for Discovery', cast(), choose(true, 'Island'), 'alice holds 2; Island in graveyard');
held('Thrash // Threat', cast(BEARS, GIANT, { face: 'Thrash' }), 'Hill Giant took 2; Grizzly Bears took 0');
held(
  'Thunderherd Migration',
  { alice: { mana: '{G}{G}', hand: ['Colossal Dreadmaw'] } },
  cast(),
  'Island is tapped; Colossal Dreadmaw in hand',
);
held('Toxic Deluge', cast({ x: 2 }), 'alice at 18; 0 Grizzly Bears; Hill Giant is 1/1');
out('Treetop Sentinel', { alice: { hand: ['Giant Growth'] } }, 'it has flying', cannot(casts('Giant Growth', IT)));
out(
  'Two-Headed Dragon',
  { theirs: ['Gray Ogre'], ...BOBS_TURN },
  attack(GIANT, 'Gray Ogre'),
  block([IT, GIANT], [IT, 'Gray Ogre']),
  fight,
  'alice at 20',
);
out('Vaan, Street Thief', attack(IT), fight, '1 Treasure; bob exile 1');
out('Vampire Bats', use(1), use(1), 'it is 2/1', cannot(use(1)));
held('Vicious Hunger', cast(GIANT), 'Hill Giant took 2; alice at 22');
out('Vile Requiem', { it: { counters: { verse: 2 } } }, use(1, [BEARS, GIANT]), '0 Grizzly Bears; 0 Hill Giant');
held(
  'Vishgraz, the Doomhive',
  { bob: { counters: { poison: 2 } } },
  cast(),
  '3 Phyrexian Mite; Phyrexian Mite has toxic; it is 5/5',
);
out('Volcanic Rambler', use(1, 'bob'), 'bob at 19', cannot(use(1, GIANT)));
held("Vraska's Fall", cast(), 'Hill Giant in graveyard; bob has 1 poison; alice has 0 poison; 1 Grizzly Bears');
out('Wandering Fumarole', use(2), 'it is 1/4; it is U R Elemental Land', use('{0}'), 'it is 4/1');
held('Water Elemental', cast(), 'it is 5/4');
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
held('Zof Consumption', cast(), 'bob at 16; alice at 24');
