import { activate, advance, cast, holding, MARKED, on, RESOLVE, UPKEEP, whatIf } from './ask.js';
import { asking, testRemarks } from './remarked.js';

testRemarks('remarks claim no more than is so', [
  [
    'a copy of a tapped permanent is not "otherwise the same" (707.2)',
    asking(
      { alice: holding('Phyrexian Metamorph'), bob: on({ ...MARKED, tapped: true }) },
      cast('Phyrexian Metamorph'),
    ),
    { says: /does not get Memnite's \+1\/\+1 counter, only its copiable values, except/, omits: /otherwise the same/ },
  ],
  [
    'a found card that is exiled face up is no secret (406.3)',
    asking(
      { alice: { hand: ['Demonic Tutor'], library: ['Shock', 'Opt'] }, bob: on('Opposition Agent') },
      cast('Demonic Tutor'),
    ),
    { says: /must find one if it can/, omits: /need not reveal/ },
  ],
  [
    'a card that stays unseen in a library is not named (401.2)',
    asking(
      {
        alice: { ...holding('Genesis Wave'), library: ['Soul Warden', 'Memnite', 'Forest'] },
        choices: [true, ['Soul Warden', 'Memnite']],
      },
      cast('Genesis Wave', undefined, { x: 2 }),
    ),
    { omits: /Forest/ },
  ],
  [
    'a sacrifice trigger does not need the graveyard (701.21a)',
    asking({ alice: on('Captain Lannery Storm', { token: 'Treasure' }) }, whatIf('Sacrifice a Treasure.')),
    { says: /gets \+1\/\+0/, omits: /reaches the graveyard/ },
  ],
  [
    'the second of two replacements applies to each token of the first (614.5)',
    asking({ alice: holding('Strike It Rich', '2 Academy Manufactor') }, cast('Strike It Rich')),
    { says: /applies once to each token/ },
  ],
  [
    'an effect that also sets types does not set "only" a size (613.4b)',
    asking({ alice: on('Forsaken Monument', 'Mutavault') }, activate('Mutavault', undefined, { ability: 2 })),
    { says: /effect sets its base power and toughness/ },
  ],
  [
    'a copy of a spell sacrifices nothing (707.10)',
    asking(
      { alice: holding(['Fling', 'Reverberate'], 'Hill Giant') },
      cast('Fling', ['bob']),
      cast('Reverberate', ['Fling']),
    ),
    { says: /keeps the original's record of what was sacrificed/ },
  ],
  [
    'three mana of two colors cannot each differ (106.3)',
    asking({ alice: holding('Culling Ritual'), bob: on('3 Memnite') }, cast('Culling Ritual')),
    { says: /allows a mix of colors/ },
  ],
]);

testRemarks('remarks read as sentences', [
  [
    'a named target drops the words that say how it was chosen',
    asking(
      { alice: on('Secret Tunnel', 'Llanowar Elves', 'Elvish Visionary'), bob: holding('Shock') },
      activate('Secret Tunnel', [['Llanowar Elves', 'Elvish Visionary']], { ability: 2 }),
      cast('Shock', ['Llanowar Elves']),
    ),
    { says: /Elvish Visionary can't be blocked this turn/ },
  ],
  [
    'a choice is not made "as" a spell (608.2d)',
    asking({ alice: holding('Diabolic Edict'), bob: on('Hill Giant') }, cast('Diabolic Edict', ['bob'])),
    { says: /As Diabolic Edict resolves, bob chooses Hill Giant/ },
  ],
  [
    'life goes below 0 (107.1b)',
    asking({ alice: { ...on('Bitterblossom', 'Platinum Angel'), life: 0 }, turn: UPKEEP }, advance('upkeep'), RESOLVE),
    { says: /Life can go below 0, so losing 1 takes alice to -1/ },
  ],
  [
    'a "what if" keeps its subject',
    asking({}, whatIf('You gain hexproof until end of turn.', undefined, 'bob')),
    { says: /bob gains hexproof until end of turn/ },
  ],
  [
    'a short library has one card (609.3)',
    asking(
      { alice: holding('Gonti, Lord of Luxury'), bob: { library: ['Memnite'] } },
      cast('Gonti, Lord of Luxury'),
      RESOLVE,
    ),
    { says: /has only one card/ },
  ],
]);
