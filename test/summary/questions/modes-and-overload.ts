import { ask, cast, holding, ISAMARU, on, RESOLVE, worn } from '../ask.js';

/** Spells with modes, overload or splice, and what they target. */
export const MODES_AND_OVERLOAD = [
  ask(
    "Can Season of Gathering's first mode be chosen twice, for different creatures?",
    '700.2d or 700.2i',
    { alice: holding('Season of Gathering', 'Hill Giant', 'Grizzly Bears'), choices: ['Hill Giant', 'Grizzly Bears'] },
    cast('Season of Gathering', undefined, { modes: [1, 1] }),
    RESOLVE,
  ),
  ask(
    'Does an overloaded Damn have targets, so that hexproof would matter?',
    '702.96b',
    { alice: holding('Damn'), bob: on('Gladecover Scout', 'Hill Giant') },
    cast('Damn', undefined, { using: 'overload' }),
    RESOLVE,
  ),
  ask(
    'Does Vandalblast without overload destroy only its one target?',
    '702.96a or 702.96b',
    { alice: holding('Vandalblast'), bob: on('Sol Ring', 'Memnite') },
    cast('Vandalblast', ['Sol Ring'], { using: 'normal' }),
    RESOLVE,
  ),
  ask(
    'Can Casualties of War be cast with just three of its modes?',
    '700.2a or 700.2d or 601.2b',
    { alice: holding('Casualties of War'), bob: on('Sol Ring', 'Hill Giant', 'Glorious Anthem') },
    cast('Casualties of War', ['Sol Ring', 'Hill Giant', 'Glorious Anthem'], { modes: [1, 2, 3] }),
    RESOLVE,
  ),
  ask(
    'Can Return the Favor copy a spell with no targets, though its other mode has no legal target?',
    '700.2c or 700.2a',
    {
      alice: { hand: ['Divination'], library: ['9 Forest'] },
      bob: { hand: ['Return the Favor'], library: ['9 Forest'] },
    },
    cast('Divination'),
    cast('Return the Favor', ['Divination'], { modes: [1] }),
    RESOLVE,
  ),
  ask(
    "With Desperate Ritual and Glacial Ray spliced, can each 'target' get a different target?",
    '702.47d or 601.2c',
    {
      alice: holding(['Lava Spike', 'Desperate Ritual', 'Glacial Ray'], '2 Mountain'),
      bob: on('Grizzly Bears'),
      choices: ['Desperate Ritual', 'Glacial Ray'],
    },
    cast('Lava Spike', ['bob', 'Grizzly Bears']),
    RESOLVE,
  ),
  ask(
    "Does any commander, even an opponent's, allow both modes of Jeska's Will?",
    '903.3d or 903.3',
    {
      format: 'commander',
      alice: { hand: ["Jeska's Will"], battlefield: [{ ...ISAMARU, owner: 'bob' }], library: ['9 Forest'] },
      bob: holding(['Forest', 'Island']),
    },
    cast("Jeska's Will", ['bob'], { modes: [1, 2] }),
    RESOLVE,
  ),
  ask(
    'Does an overloaded Vandalblast destroy artifacts with hexproof or protection from red?',
    '702.96b',
    {
      alice: holding('Vandalblast'),
      bob: on('Padeem, Consul of Innovation', 'Memnite', worn('Sword of Fire and Ice', 'Memnite')),
    },
    cast('Vandalblast', undefined, { using: 'overload' }),
    RESOLVE,
  ),
];
