import { activate, advance, attack, cast, holding, ISAMARU, on, RESOLVE, whatIf } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const casting = (board, card, ...more) => asking(board, cast(card, ...more), RESOLVE);
const BRISELA = { card: 'Brisela, Voice of Nightmares', id: 'angel' };
const HOUND = ISAMARU.card;

testRemarks('what state-based actions spare', [
  [
    'legends of two players',
    casting({ alice: holding(HOUND), bob: on(HOUND) }, HOUND),
    { says: /alice and bob each keep their Isamaru \(rule 704\.5j\)/ },
  ],
  ['a lone legend', casting({ alice: holding(HOUND) }, HOUND), { omits: /704\.5j/ }],
  [
    'planeswalkers of one type',
    casting({ alice: holding('Jace Beleren', 'Jace, the Mind Sculptor') }, 'Jace Beleren'),
    { says: /the legend rule goes by names/ },
  ],
  [
    'a Saga with no chapters',
    casting({ alice: holding('Blood Moon', "Urza's Saga") }, 'Blood Moon'),
    { says: /Urza's Saga is not sacrificed .*714\.4/ },
  ],
  [
    'a commander that is back at once',
    casting({ format: 'commander', alice: holding('Cloudshift', ISAMARU) }, 'Cloudshift', [HOUND]),
    { says: /is back before its owner could move it to the command zone \(rule 903\.9a\)/ },
  ],
  [
    'a commander that its owner leaves',
    casting({ format: 'commander', alice: holding('Murder', ISAMARU), choices: [false] }, 'Murder', [HOUND]),
    { says: /alice chooses to leave Isamaru in the graveyard.*903\.9a/ },
  ],
]);

testRemarks('layouts', [
  [
    'a melded permanent leaves as two cards',
    asking({ alice: on(BRISELA) }, whatIf('Destroy target creature.', ['angel'])),
    { says: /one permanent but 2 cards, so Gisela.* and Bruna.* each go to the graveyard \(rule 712\.21\)/ },
  ],
  [
    'its cards come back apart',
    casting({ alice: holding('Cloudshift', BRISELA) }, 'Cloudshift', ['angel']),
    { says: /come back as separate permanents/ },
  ],
  [
    'a prototype',
    casting({ alice: holding('Phyrexian Fleshgorger') }, 'Phyrexian Fleshgorger', undefined, { using: 'prototype' }),
    { says: /black, with base size 3\/3 and mana value 3 \(rule 718\.3b\)/ },
  ],
  [
    'the same card at its full cost',
    casting({ alice: holding('Phyrexian Fleshgorger') }, 'Phyrexian Fleshgorger', undefined, { using: 'normal' }),
    { omits: /718\.3b/ },
  ],
  [
    'chapters that share their text',
    casting({ alice: holding('History of Benalia', 'Doubling Season') }, 'History of Benalia'),
    { says: /chapter II ability triggers/, omits: /triggers twice/ },
  ],
  ['a level', asking({ alice: on('Ranger Class') }, activate('Ranger Class'), RESOLVE), { says: /becomes level 2/ }],
  [
    'entering at night',
    casting({ alice: holding('Tavern Ruffian'), dayNight: 'night' }, 'Tavern Ruffian'),
    { says: /enters transformed, as Tavern Smasher, because it is night/ },
  ],
]);

const FINAL_CHAPTER = { alice: on({ card: 'History of Benalia', counters: { lore: 2 } }) };
const lore = (words) => whatIf(`${words} target enchantment.`, ['History of Benalia']);
const TYMNA = { card: 'Tymna the Weaver', commander: true };
const partners = (damage) =>
  asking(
    {
      format: 'commander',
      alice: on(ISAMARU, TYMNA),
      bob: { commanderDamage: { [HOUND]: damage, [TYMNA.card]: damage } },
    },
    ...[attack(HOUND), advance('endCombat')],
  );
const werewolf = (...actions) =>
  asking({ alice: holding('Shock', 'Tavern Ruffian'), dayNight: 'day' }, ...actions, advance('upkeep'));

testRemarks('what does not happen', [
  [
    'a Saga waits for its last chapter',
    { ...asking(FINAL_CHAPTER, lore('Put a lore counter on')), options: { until: 'priority' } },
    { says: /not sacrificed while its chapter ability is on the stack \(rule 714\.4\)/ },
  ],
  [
    'a Saga loses a counter in response',
    asking(FINAL_CHAPTER, lore('Put a lore counter on'), lore('Remove a lore counter from'), RESOLVE),
    { says: /not sacrificed, as it now has too few lore counters/ },
  ],
  ['21 damage from two commanders', partners(10), { says: /each commander's damage is counted apart/ }],
  ['less than that', partners(5), { omits: /counted apart/ }],
  ['it stays day', werewolf(cast('Shock', ['bob']), RESOLVE), { says: /it stays day, as alice cast a spell.*731\.2a/ }],
  ['it does not', werewolf(), { omits: /stays day/ }],
]);

testRemarks('copies of special cards', [
  [
    'a Room',
    casting(
      { alice: holding('Copy Enchantment', { card: 'Unholy Annex // Ritual Chamber', face: 'Unholy Annex' }) },
      'Copy Enchantment',
    ),
    { says: /both doors are locked .*709\.5d/ },
  ],
  [
    'a Class',
    casting({ alice: holding('Copy Enchantment', { card: 'Ranger Class', level: 3 }) }, 'Copy Enchantment'),
    { says: /but not its level/ },
  ],
  [
    'a token with two faces',
    asking(
      { alice: holding(['Cackling Counterpart', 'Moonmist'], 'Village Ironsmith') },
      ...[cast('Cackling Counterpart', ['Village Ironsmith']), RESOLVE, cast('Moonmist'), RESOLVE],
    ),
    { says: /so it can transform \(rule 707\.8a\)/ },
  ],
]);

const CONTACT = 'Contact Other Plane';

testRemarks('dice', [
  [
    'a roll picks a row',
    casting({ alice: { hand: [CONTACT], library }, choices: [15] }, CONTACT),
    { says: /rolls 15 on a d20 for the table's row 10—19 .*706\.3a/, omits: /706\.6/ },
  ],
  [
    'the lowest of two is ignored',
    casting({ alice: { ...holding(CONTACT, 'Barbarian Class'), library }, choices: [3, 15] }, CONTACT),
    { says: /would roll a die, but Barbarian Class makes that 2.*The lowest roll, 3, is ignored.*706\.6/ },
  ],
]);
