import { attack, cast, holding, on, RESOLVE, whatIf } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

testRemarks('a remark makes plain what it refers to', [
  [
    'what is copied is the spell, and only the copy is a token (608.3f)',
    asking(
      { alice: holding(['Memnite', 'Double Major']) },
      cast('Memnite'),
      cast('Double Major', ['Memnite']),
      RESOLVE,
    ),
    { says: /The copy of Memnite becomes a token/ },
  ],
  [
    'of two Germs, only one outlasts its toughness of 0 (704.4)',
    asking({ alice: holding('Nettlecyst', 'Parallel Lives') }, cast('Nettlecyst')),
    { says: /One Phyrexian Germ Token survives/ },
  ],
  [
    'both Fractals outlast theirs',
    asking({ alice: holding('Fractal Summoning', 'Parallel Lives') }, cast('Fractal Summoning', undefined, { x: 2 })),
    { says: /Each Fractal Token survives/ },
  ],
  [
    'a payment names the token that it stops (118.12a)',
    asking({ alice: on('Hill Giant'), bob: on('Kazuul, Tyrant of the Cliffs') }, attack('Hill Giant'), RESOLVE),
    { says: /so the 3\/3 red Ogre creature token is not created/ },
  ],
  [
    'life for Phyrexian mana is not told as a second payment (107.4f)',
    {
      state: {
        players: [
          { id: 'alice', hand: ['Gitaxian Probe'], battlefield: ['Mountain'], library },
          { id: 'bob', battlefield: ['Thalia, Guardian of Thraben'] },
        ],
      },
      actions: [cast('Gitaxian Probe', ['bob'])],
      options: { decisions: 'default' },
    },
    { says: /The 2 life paid for Gitaxian Probe takes the place of/, omits: /pays 2 life.*pays 2 life/ },
  ],
  [
    'with no target, no counters are said to be added (701.10e)',
    asking({ alice: holding('Deepglow Skate'), choices: [[]] }, cast('Deepglow Skate')),
    { says: /because it has no target/, omits: /adds as many/ },
  ],
  [
    'a card that was cast with madness is in the graveyard, but is not the one discarded (400.7)',
    asking({ alice: holding('Fiery Temper', 'Necropotence') }, whatIf('Discard a card.')),
    { says: /Fiery Temper, because that card has reached the graveyard only as a new object, by way of exile/ },
  ],
  [
    'a repeated mode counts as printed again (700.2d)',
    asking(
      { alice: { ...holding('Mystic Confluence'), library } },
      cast('Mystic Confluence', [], { modes: [3, 3, 3] }),
    ),
    { says: /counts as printed that many times/ },
  ],
]);
