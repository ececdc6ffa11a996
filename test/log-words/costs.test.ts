import { describe, expect, test } from 'vitest';
import { hasSharedCards } from '../../tools/shared-cards.js';
import { activate, cast, holding, on } from '../summary/ask.js';
import { eventsOf, told } from './told.js';

const BOLT = cast('Lightning Bolt', ['bob']);

told('costDetermined', [
  [
    'The total cost of Lightning Bolt is {1}{R} instead of {R}, because of Thalia, Guardian of Thraben.',
    { alice: holding('Lightning Bolt'), bob: on('Thalia, Guardian of Thraben') },
    BOLT,
  ],
  [
    'The total cost of Lightning Bolt is still {R}, even with Goblin Electromancer.',
    { alice: holding('Lightning Bolt', 'Goblin Electromancer') },
    BOLT,
  ],
  [
    "The total cost of Boseiju, Who Endures's ability is {G} instead of {1}{G}, because of its own text.",
    { alice: holding('Boseiju, Who Endures', 'Isamaru, Hound of Konda'), bob: on('Sol Ring') },
    activate('Boseiju, Who Endures', ['Sol Ring']),
  ],
]);

describe.skipIf(!hasSharedCards())('costDetermined', () => {
  const totalOf = (card) =>
    eventsOf({ alice: holding(card, 'Etherium Sculptor') }, cast(card)).find(({ type }) => type === 'costDetermined');

  test('gives the mana of a cost with one total', () => {
    expect(totalOf('Juggernaut').mana).toBe('{3}');
  });

  test('gives no mana for a cost with several totals', () => {
    const total = totalOf('Reaper King');
    expect(total.text).toContain('is one of several');
    expect(JSON.parse(JSON.stringify(total))).not.toHaveProperty('mana');
  });
});

told('additionalCost', [
  [
    'alice will pay the kicker cost ({4}) of Burst Lightning.',
    { alice: holding('Burst Lightning') },
    cast('Burst Lightning', ['bob'], { using: 'kicker' }),
  ],
  [
    'alice will reveal a Dragon card from their hand as an additional cost of Draconic Roar.',
    { alice: holding(['Draconic Roar', 'Shivan Dragon']), bob: on('Hill Giant'), choices: [true] },
    cast('Draconic Roar', ['Hill Giant']),
  ],
]);

const special = (name, card) => [{ alice: holding(card) }, { type: 'special', name, card }];

told('specialAction', [
  ["alice takes a special action to plot Djinn of Fool's Fall.", ...special('plot', "Djinn of Fool's Fall")],
  ['alice takes a special action to foretell a card.', ...special('foretell', 'Behold the Multiverse')],
]);
