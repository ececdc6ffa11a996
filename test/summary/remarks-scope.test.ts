import { cast, holding, on, RESOLVE, worn } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const ARCHMAGE = 'Glen Elendra Archmage';

testRemarks('words that claim no more than is so', [
  [
    'tell what a permanent was when it left, and not what it is on its return (603.10a)',
    asking(
      { alice: on(ARCHMAGE, worn('One with the Stars', ARCHMAGE)), bob: holding('Disenchant') },
      cast('Disenchant', [ARCHMAGE]),
    ),
    { says: /was not a creature when it left/, omits: /not a creature now/ },
  ],
  [
    "name the one of a spell's effects that misses a newcomer (611.2c)",
    asking(
      { alice: { hand: ['Veil of Summer', 'Grizzly Bears'], library } },
      cast('Veil of Summer'),
      RESOLVE,
      cast('Grizzly Bears'),
    ),
    { says: /The effect "[^"]*hexproof[^"]*" of Veil of Summer does not cover Grizzly Bears/ },
  ],
  [
    'offer no exiled card to play if none was exiled (609.3)',
    asking({ alice: { hand: ['Expressive Iteration'], library: ['Shock', 'Forest'] } }, cast('Expressive Iteration')),
    { omits: /may play/ },
  ],
  [
    'offer the exiled card if there is one',
    asking({ alice: { hand: ['Expressive Iteration'], library } }, cast('Expressive Iteration')),
    { says: /may play/ },
  ],
]);
