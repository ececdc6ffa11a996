import { expect } from 'vitest';
import {
  aside,
  attack,
  BEARS,
  BOBS_TURN,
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
  special,
  to,
  use,
  uses,
  WURM,
} from './cases.js';

out(
  "Raiders' Spoils",
  { mine: ['2 Elvish Warrior'] },
  'bears is 3/2; giant is 3/3',
  attack(BEARS, '2 Elvish Warrior'),
  aside(fight, prefer(true, false), 'alice at 19; alice holds 1'),
  fight,
  prefer(true, true),
  'bob at 11; alice at 18; alice holds 2',
);
out(
  'Reflective Golem',
  holding('Giant Growth', 'Symbiosis'),
  aside(casts('Symbiosis', [IT, BEARS]), prefer(true), 'it is 4/5; spent 2'),
  aside(casts('Giant Growth', BEARS), prefer(true), 'bears is 5/5; spent 1'),
  aside(casts('Giant Growth', IT), prefer(false), 'it is 5/6; spent 1'),
  casts('Giant Growth', IT),
  prefer(true, true, 'bears'),
  'it is 5/6; bears is 5/5; spent 3',
);
held(
  'Rejuvenating Springs',
  { ...only(''), carol: {} },
  aside((game) => game.concede('carol'), land(), 'it is tapped'),
  land(),
  aside(use(1), prefer('{G}'), 'pool {G}'),
  use(1),
  prefer('{U}'),
  'pool {U}',
);
held(
  'Return Triumphant',
  { alice: { graveyard: ['Gnarled Mass', WURM] } },
  cannot(cast(WURM)),
  cast('Gnarled Mass'),
  'Young Hero on Gnarled Mass',
  to('main1'),
  attack('Gnarled Mass'),
  'Gnarled Mass is 4/4',
  to('main1'),
  attack('Gnarled Mass'),
  'Gnarled Mass is 4/4',
);
out(
  'Rock Badger',
  { theirs: ['Mountain'] },
  aside(attack(IT), cannot(block([GIANT, IT]))),
  kill('Mountain'),
  attack(IT),
  block([GIANT, IT]),
  fight,
  '0 giant',
);
held(
  'Rune of Might',
  { mine: ['Forest', { card: 'Bonesplitter', attachedTo: 'bears' }] },
  aside(cast('Forest'), 'alice holds 1; Forest lacks trample'),
  aside(cast(GIANT), 'giant is 4/4; giant has trample'),
  cast('Bonesplitter'),
  'bears is 5/3; bears has trample; Bonesplitter lacks trample',
);
out(
  'Sai, Master Thopterist',
  holding('Ornithopter', 'Fog'),
  casts('Fog'),
  casts('Ornithopter'),
  '1 Thopter; Thopter is 1/1; Thopter is Artifact; Thopter has flying',
  use(1),
  '0 Thopter; 0 Ornithopter; alice holds 1; spent 3',
);
held(
  'Scorch Rider',
  aside(cast(), 'it lacks haste'),
  cast({ using: 'kicker' }),
  'it has haste; spent 6',
  to('upkeep', 'bob'),
  'it lacks haste',
);
held('Scorn Effigy', special('foretell'), 'it in exile; spent 2', cannot(cast()), to('main1'), cast(), 'it is 2/3');
held(
  'Scourge of Skola Vale',
  { mine: ['Giant Spider'] },
  cast(),
  'it is 2/2; it has trample',
  to('upkeep'),
  does('Target creature gets +0/+1 until end of turn.', 'Giant Spider'),
  use(1),
  prefer('Giant Spider'),
  'it has 7 +1/+1; it is tapped; 0 Giant Spider',
);
out(
  'Serra Zealot',
  { theirs: ['Savannah Lions'] },
  attack(IT),
  block(['Savannah Lions', IT]),
  fight,
  '1 it; 0 Savannah Lions',
);
held(
  'Shadow Kin',
  { ...BOBS_TURN, bob: { library: ['Serra Angel', '3 Opt', 'Squire', '9 Swamp'] } },
  cast(),
  aside(to('upkeep'), prefer(false), 'it is 2/2; bob graveyard 3'),
  to('upkeep'),
  prefer('Serra Angel'),
  'it is 4/4; it has flying; bob exile 1; bob graveyard 2; alice graveyard 3',
  to('upkeep'),
  prefer('Squire'),
  'it is 1/2; it lacks flying',
);
out(
  'Shadow Sliver',
  { theirs: ['Metallic Sliver'] },
  attack(IT, BEARS),
  cannot(block([GIANT, IT])),
  cannot(block(['Metallic Sliver', BEARS])),
  block(['Metallic Sliver', IT]),
  fight,
  'bob at 18',
);
held('Shinestriker', { mine: ['Watchwolf', 'Sol Ring'] }, cast(), 'it has flying; alice holds 3');
out(
  'Shriekwood Devourer',
  { mine: [{ card: 'Forest', count: 3, tapped: true }, 'Squire'] },
  'it has trample',
  aside(attack(IT, BEARS), prefer(['Forest', 'Forest', 'Forest']), 'Forest is untapped'),
  attack(BEARS, 'Squire'),
  prefer(['Forest', 'Forest', 'Forest'], ['Forest', 'Forest']),
  (game) => expect(game.permanents('Forest').filter(({ tapped }) => tapped)).toHaveLength(1),
);
out('Silkenfist Fighter', attack(IT), 'it is tapped', block([GIANT, IT]), 'it is untapped');
held('Sir Shandlar of Eberyn', cast(), 'it is 4/7; it is Legendary G W Human Knight; spent 6');
out(
  'Skirsdag Cultist',
  aside(use(1, 'bob'), prefer('it'), 'bob at 18; 0 it'),
  use(1, GIANT),
  prefer('bears'),
  'giant took 2; 0 bears; it is tapped; spent 1',
);
held(
  'Skittish Valesk',
  cast({ using: 'morph' }),
  special('turnFaceUp'),
  'it is 5/5; spent 9',
  aside(to('upkeep'), prefer('heads'), 'it is 5/5'),
  to('upkeep'),
  prefer('tails'),
  'it is 2/2',
  mana,
  special('turnFaceUp'),
  'it is 5/5',
);
held(
  'Smashing Success',
  { theirs: ['Mountain', 'Seat of the Synod', 'Darksteel Ingot'] },
  cannot(cast(GIANT)),
  aside(cast('Mountain'), '0 Mountain; 0 Treasure'),
  aside(cast('Darksteel Ingot'), '0 Treasure'),
  cast('Seat of the Synod'),
  '0 Seat of the Synod; alice controls Treasure',
);
held(
  'Soul Ransom',
  { ...holding('2 Fog'), bob: { hand: ['2 Opt'] } },
  cast(GIANT),
  'alice controls giant',
  cannot(use(1, { player: 'alice' })),
  use(1, { player: 'bob' }),
  'bob controls giant; it in graveyard; alice holds 4; bob holds 0',
);
out(
  'Spartan Veteran',
  use(1),
  'it is 2/1; it has first strike; spent 2',
  to('upkeep', 'bob'),
  'it is 1/1; it lacks first strike',
);
out(
  'Spectral Force',
  { mine: ['Walking Corpse'] },
  aside(bobDoes('Create a 2/2 black Zombie creature token.'), attack(IT), to('upkeep'), 'it is untapped'),
  attack(IT),
  to('upkeep'),
  'it is tapped; it has trample',
  to('upkeep'),
  'it is untapped',
);
held(
  'Spellseeker',
  deck(['Divination', 'Squire', 'Fireball']),
  cast(),
  prefer('Divination', 'Squire', 'Fireball'),
  'Fireball in hand; alice holds 1',
);
held('Spiraling Embers', holding('2 Opt'), cast('bob'), 'bob at 18');
held(
  'Spire Owl',
  cast(),
  choose(['Shock', WURM, 'Forest', 'Island']),
  'it has flying; top is Shock; alice holds 0',
  does('Draw three cards.'),
  'top is Island',
);
held(
  'Spontaneous Flight',
  cast(BEARS),
  'bears is 4/4; bears has 1 flying',
  to('upkeep', 'bob'),
  'bears is 2/2; bears has flying',
);
out('Spur Grappler', { mine: ['Forest'], theirs: ['Mountain'] }, 'it is 2/1', uses('Forest'), 'it is 4/2');
out(
  'Stinging Cave Crawler',
  { alice: { graveyard: ['3 Forest', 'Opt'] } },
  aside(attack(IT), 'it has deathtouch; alice holds 0'),
  kill(BEARS),
  attack(IT),
  'alice holds 1; alice at 19',
);
held('Stone Rain', { theirs: ['Mountain'] }, cannot(cast(GIANT)), cast('Mountain'), 'Mountain in graveyard');
out("Storm God's Oracle", use(1), use(1), 'it is 3/1; spent 2', use(1), prefer('bob'), 'it in graveyard; bob at 17');
held(
  'Stunning Strike',
  { ...BOBS_TURN, theirs: ['Sir Shandlar of Eberyn', 'Serra Angel'] },
  attack('Serra Angel', 'Sir Shandlar of Eberyn'),
  mana,
  aside(
    cast('Sir Shandlar of Eberyn'),
    fight,
    'alice at 16',
    to('upkeep', 'bob'),
    'Sir Shandlar of Eberyn is untapped',
  ),
  cast('Serra Angel'),
  fight,
  'alice at 16',
  to('upkeep', 'bob'),
  'Serra Angel is tapped',
);
held(
  'Suspicious Stowaway // Seafaring Werewolf',
  { bob: { hand: ['2 Fog'] } },
  cast(),
  to('main1', 'bob'),
  aside(
    bobDoes('Add {G}.'),
    casts('Fog'),
    to('main1'),
    attack(IT),
    cannot(block([GIANT, IT])),
    fight,
    'bob at 19; alice holds 1; alice graveyard 1',
  ),
  to('main1'),
  attack(IT),
  cannot(block([GIANT, IT])),
  fight,
  'bob at 18; alice holds 2; alice graveyard 0',
  to('upkeep', 'bob'),
  bobDoes('Add {G}{G}.'),
  casts('Fog'),
  casts('Fog'),
  to('upkeep'),
  'it is 1/1',
);
out(
  'Sword of Once and Future',
  {
    alice: { hand: ['Terror', 'Unsummon'], graveyard: ['Divination'], library: ['Lightning Bolt', 'Forest', 'Plains'] },
  },
  use(1, BEARS),
  'bears is 4/4; spent 2',
  cannot(casts('Terror', BEARS)),
  cannot(casts('Unsummon', BEARS)),
  attack(BEARS),
  fight,
  prefer(['Lightning Bolt', 'Forest'], 'Divination', 'bob'),
  'bob at 13; Lightning Bolt in exile; Divination in graveyard; top is Plains',
);
out(
  'Sword of Wealth and Power',
  holding('2 Shock', 'Pyroclasm'),
  use(1, BEARS),
  'bears is 4/4; spent 2',
  cannot(casts('Shock', BEARS)),
  casts('Pyroclasm'),
  'bears took 0',
  attack(BEARS),
  fight,
  'bob at 16; 1 Treasure',
  mana,
  casts('Shock', 'bob'),
  prefer(true, 'giant'),
  'bob at 14; 0 giant',
  casts('Shock', 'bob'),
  'bob at 12',
);
