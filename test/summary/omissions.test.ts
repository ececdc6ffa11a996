import { activate, advance, attack, block, cast, holding, ONE, on, RESOLVE, UPKEEP } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const BOB = { player: 'bob' };
const IDLE = /nothing of note/;

testRemarks('a resolution that does nothing says what it does not do, and why', [
  [
    'a card has left the zone where it is looked for (400.7)',
    asking(
      { alice: holding('Shock', 'Young Wolf'), bob: on("Tormod's Crypt") },
      cast('Shock', ['Young Wolf']),
      ONE,
      activate("Tormod's Crypt", ['alice'], BOB),
    ),
    {
      says: /does not return Young Wolf to the battlefield, because it has left the graveyard \(rule 400\.7\)/,
      omits: IDLE,
    },
  ],
  [
    'a count is 0 (608.2h)',
    asking({ alice: holding('Mass Appeal', 'Memnite') }, cast('Mass Appeal')),
    { says: /but alice draws no card, because "for each Human you control" counts 0/, omits: /counts 0.*counts 0/ },
  ],
  [
    'two steps with one reason are told together',
    asking({ alice: holding('Essence Harvest') }, cast('Essence Harvest', ['bob'])),
    { says: /but bob loses no life and alice gains no life, because "the greatest power/ },
  ],
  [
    'storm counts no spell (702.40a)',
    asking({ alice: holding('Grapeshot') }, cast('Grapeshot', ['bob'])),
    { says: /makes no copy, because no other spell was cast before it this turn/, omits: IDLE },
  ],
  [
    'a process is to be repeated X times, and X is 0 (107.3)',
    asking({ alice: holding('Torment of Hailfire') }, cast('Torment of Hailfire', undefined, { x: 0 })),
    { says: /because X is 0 \(rule 107\.3\)/, omits: IDLE },
  ],
  [
    'a hand is empty (609.3)',
    asking({ alice: holding('Mind Rot') }, cast('Mind Rot', ['bob'])),
    { says: /but bob discards nothing, because bob's hand is empty \(rule 609\.3\)/ },
  ],
  [
    'a player has nothing of the kind (609.3)',
    asking({ alice: holding('Diabolic Edict', 'Memnite') }, cast('Diabolic Edict', ['bob'])),
    { says: /but bob sacrifices nothing, because bob has no creature to choose/ },
  ],
  [
    'an "unless" is true (608.2c)',
    asking({ alice: on('Vampire Lacerator'), bob: { life: 10 }, turn: UPKEEP }, advance('upkeep')),
    { says: /but alice loses no life, because "an opponent has 10 or less life" is true/, omits: IDLE },
  ],
  [
    'a reason is not given twice running',
    asking({ alice: holding(['Mind Rot', 'Mind Rot']) }, cast('Mind Rot', ['bob']), ONE, cast('Mind Rot', ['bob'])),
    { says: /hand is empty/, omits: /hand is empty.*hand is empty/ },
  ],
]);

testRemarks('a step that is skipped is named', [
  [
    'by its deed, after a false "if" (608.2c)',
    asking(
      { alice: holding('Unlicensed Disintegration'), bob: on('Hill Giant') },
      cast('Unlicensed Disintegration', ['Hill Giant']),
    ),
    { says: /deals no damage to bob, because "if you control an artifact" is false \(rule 608\.2c\)/ },
  ],
  [
    'by its words, where the spell does the like all the same',
    asking({ alice: holding('Burst Lightning') }, cast('Burst Lightning', ['bob'])),
    {
      says: /"it deals 4 damage instead" do not apply, because "if this spell was kicked" is false/,
      omits: /no damage/,
    },
  ],
  [
    'by the words that its own "if" governs, of two in one sentence',
    asking(
      { alice: { hand: ['Invert the Skies'], mana: '{G}{G}{G}{G}' }, bob: on('Storm Crow') },
      cast('Invert the Skies'),
    ),
    { says: /"creatures you control gain flying until end of turn" do not apply, because "if \{U\}/ },
  ],
  [
    'with its source, where it could be taken for the whole game',
    asking({ alice: { hand: ['Veil of Summer'], library } }, cast('Veil of Summer')),
    { says: /alice draws no card from Veil of Summer, because/ },
  ],
  [
    'after an "if you do" whose step fails (118.12)',
    asking({ alice: on('Shadow of the Goblin'), turn: { step: 'draw' } }, advance('main1')),
    { says: /alice discards nothing, because alice's hand is empty.*So alice draws no card \(rule 118\.12\)/ },
  ],
  [
    'as a "when you do" that does not trigger (603.12)',
    asking(
      { alice: on('Craig Boone, Novac Guard', 'Memnite'), bob: holding('Murder') },
      attack('Craig Boone, Novac Guard', 'Memnite'),
      cast('Murder', ['Craig Boone, Novac Guard'], BOB),
    ),
    { says: /puts no quest counter on .*So the "when you do" ability does not trigger \(rule 603\.12\)/ },
  ],
  [
    'but not where it is only needless',
    asking({ alice: holding('Act of Treason'), bob: on('Hill Giant') }, cast('Act of Treason', ['Hill Giant'])),
    { omits: /does not untap/ },
  ],
]);

testRemarks('what goes unused says why', [
  [
    'a shield against another source (609.7a)',
    asking(
      { alice: on('Craw Wurm', 'Hill Giant'), bob: on('Circle of Protection: Green') },
      attack('Hill Giant'),
      activate('Circle of Protection: Green', undefined, BOB),
      advance('main2'),
    ),
    { says: /does not prevent the damage from Hill Giant to bob, because it covers only damage from Craw Wurm/ },
  ],
  [
    'a shield for a player, when the blocker is dealt the damage (615.1)',
    asking(
      { alice: on('Hill Giant'), bob: holding('Deflecting Palm', 'Wall of Stone'), choices: ['Hill Giant'] },
      attack('Hill Giant'),
      block('Wall of Stone', 'Hill Giant'),
      cast('Deflecting Palm', undefined, BOB),
      advance('main2'),
    ),
    { says: /does not prevent the damage from Hill Giant to Wall of Stone, because it covers only damage to bob/ },
  ],
  [
    'a shield whose permanent is a new object (400.7)',
    asking(
      { alice: holding(['Cloudshift', 'Shock'], 'Drudge Skeletons') },
      activate('Drudge Skeletons'),
      RESOLVE,
      cast('Cloudshift', ['Drudge Skeletons']),
      RESOLVE,
      cast('Shock', ['Drudge Skeletons']),
    ),
    { says: /regeneration shield .* does not apply, because Drudge Skeletons has come back as a new object/ },
  ],
  [
    'a shield of an earlier turn (514.2)',
    asking(
      { alice: on('Drudge Skeletons'), bob: { hand: ['Shock'], library } },
      activate('Drudge Skeletons'),
      RESOLVE,
      advance('upkeep'),
      cast('Shock', ['Drudge Skeletons'], BOB),
    ),
    { says: /regeneration shield .* does not apply, because it ended with an earlier turn \(rules 514\.2/ },
  ],
  [
    'a permission whose time runs out (514.2)',
    asking(
      { alice: { hand: ['Act on Impulse'], library: ['Hill Giant'] } },
      cast('Act on Impulse'),
      RESOLVE,
      advance('upkeep'),
    ),
    { says: /permission from Act on Impulse ends in the cleanup step, so Hill Giant stays in exile/ },
  ],
  [
    'but not one that has been used',
    asking(
      { alice: { hand: ['Act on Impulse'], library: ['Hill Giant'] } },
      cast('Act on Impulse'),
      RESOLVE,
      cast('Hill Giant'),
      RESOLVE,
      advance('upkeep'),
    ),
    { omits: /unused/ },
  ],
  [
    'a delayed ability that waits for another kind of spell (603.7b)',
    asking({ alice: holding(['Doublecast', 'Memnite']) }, cast('Doublecast'), RESOLVE, cast('Memnite')),
    { says: /Doublecast's delayed ability does not trigger for Memnite/ },
  ],
  [
    'a search for the same name, from an object with none (201.2a)',
    asking(
      {
        alice: holding('Echoing Decay'),
        bob: on({ card: 'Sagu Mauler', faceDown: true, id: 'one' }, { card: 'Sagu Mauler', faceDown: true }),
      },
      cast('Echoing Decay', ['one']),
    ),
    { says: /Nothing has the same name as \w+ face-down creature, because it has no name \(rule 201\.2a\)/ },
  ],
]);

testRemarks('the want of a target is explained', [
  [
    'for a spell, with the part that has no target (608.2b)',
    asking(
      { alice: { hand: ['Repulse'], library }, bob: holding('Shock', 'Memnite') },
      cast('Repulse', ['Memnite']),
      cast('Shock', ['Memnite'], BOB),
    ),
    { says: /not even the part with no target: alice draws no card/ },
  ],
  [
    'for a trigger, with what follows its "if you do" (603.3d)',
    asking({ alice: on({ card: 'Soldevi Golem', tapped: true }), turn: UPKEEP }, advance('upkeep')),
    { says: /not even the part with no target: the ability does not untap Soldevi Golem/ },
  ],
  [
    'by who controls the only creature',
    asking({ alice: holding('Ravenous Chupacabra', 'Memnite') }, cast('Ravenous Chupacabra')),
    { says: /cannot target Memnite: alice controls it/ },
  ],
  [
    'by what is wrong with each of a few',
    asking({ alice: holding('Nekrataal', 'Memnite'), bob: on('Drudge Skeletons') }, cast('Nekrataal')),
    { says: /cannot target Memnite \(it is an artifact\) or Drudge Skeletons \(it is black\)/ },
  ],
]);
