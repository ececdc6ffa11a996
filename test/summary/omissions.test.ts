import { activate, advance, cast, holding, ONE, on, UPKEEP } from './ask.js';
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
      { type: 'attack', attackers: ['Craig Boone, Novac Guard', 'Memnite'] },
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
