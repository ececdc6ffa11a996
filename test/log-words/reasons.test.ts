import { describe, expect, test } from 'vitest';
import { hasSharedCards } from '../../tools/shared-cards.js';
import { activate, ask, attack, block, cast, holding, landless, on, RESOLVE, SOLDIER } from '../summary/ask.js';
import { arbiter } from './told.js';

const GIANT = 'Hill Giant';
const BEARS = 'Grizzly Bears';
const withLands = (board, ...actions) => ask('', '', board, ...actions).request;
const noLands = (board, ...actions) => landless(ask('', '', board, ...actions)).request;
const stoked = (helpers, ...battlefield) =>
  noLands(
    { alice: holding('Stoke the Flames', BEARS, 'Memnite', ...battlefield), choices: [[BEARS, 'Memnite', ...helpers]] },
    cast('Stoke the Flames', ['bob']),
  );
const angler = (graveyard, ...choices) =>
  noLands({ alice: { ...holding('Gurmag Angler', '3 Swamp'), graveyard }, choices }, cast('Gurmag Angler'));

function refuses(what, cases) {
  describe.skipIf(!hasSharedCards())(what, () => {
    test.each(cases)('%s', (words, request) => {
      expect(() => arbiter.resolve(arbiter.parse(request))).toThrow(words);
    });
  });
}

refuses('a payment with help says what is missing', [
  [
    'with the help of Grizzly Bears, Memnite and Raging Goblin: {R} is missing.',
    stoked(['Raging Goblin'], 'Raging Goblin', GIANT, '2 Forest'),
  ],
  ['only 2 of them can pay for a part of that cost.', stoked(['Craw Wurm'], 'Craw Wurm', GIANT, '2 Mountain')],
  ['({4} is missing without it)', angler(['4 Shock', BEARS], [BEARS])],
  ['{2} is missing. That is with all that delve can pay.', angler(['2 Shock'])],
]);

refuses('a cost names what it lacks', [
  [
    'they need 2 other artifacts or creatures to sacrifice, and have only Grizzly Bears.',
    withLands({ alice: on('Mondrak, Glory Dominus', BEARS) }, activate('Mondrak, Glory Dominus')),
  ],
  [
    'they need a Treasure to sacrifice, and control none.',
    withLands({ alice: on('Professional Face-Breaker') }, activate('Professional Face-Breaker')),
  ],
  [
    'Even with the optional cost of Defiler of Vigor, {1} would be missing.',
    noLands({ alice: holding(BEARS, 'Defiler of Vigor') }, cast(BEARS)),
  ],
  [
    'with its affinity ability, in place of {6}{U}: a generic reduction leaves colored mana.',
    noLands({ alice: holding('Thought Monitor', '7 Memnite', 'Mountain') }, cast('Thought Monitor')),
  ],
  ['(X is 4): {1} is missing.', noLands({ alice: holding('Blaze', '4 Mountain') }, cast('Blaze', ['bob'], { x: 4 }))],
]);

refuses('a refusal names what is in the way', [
  [
    'The mana value of Soldier Token is 0.',
    withLands(
      { alice: on('Void Winnower'), bob: on(SOLDIER) },
      attack('Void Winnower'),
      block('soldier', 'Void Winnower'),
    ),
  ],
  [
    'it has shroud, because of Whispersilk Cloak.',
    withLands(
      { alice: holding('Shock', BEARS, { card: 'Whispersilk Cloak', attachedTo: BEARS }) },
      cast('Shock', [BEARS]),
    ),
  ],
  [
    "Zagoth Triome's cycling ability does not work on the battlefield",
    withLands({ alice: on('Zagoth Triome') }, activate('Zagoth Triome', undefined, { ability: 'Cycling' })),
  ],
  ['it is already the postcombat main phase.', withLands({ alice: on(GIANT), turn: { step: 'main2' } }, attack(GIANT))],
  ['it is already past that point.', withLands({ alice: on(GIANT, BEARS) }, attack(GIANT), RESOLVE, attack(BEARS))],
  [
    'Nothing can block: no creature is attacking.',
    withLands({ alice: on(GIANT), bob: on(BEARS) }, block(BEARS, GIANT)),
  ],
]);
