import { describe, expect, test } from 'vitest';
import { hasSharedCards } from '../../tools/shared-cards.js';
import { activate, advance, cast, holding, on, UPKEEP, whatIf } from '../summary/ask.js';
import { eventsOf, told } from './told.js';

// A card's words agree with the players and objects that are put into them.

const GIANT = 'Hill Giant';

told('declined', [
  [
    'bob chooses not to have alice draw three cards for Combustible Gearhulk.',
    { alice: holding('Combustible Gearhulk'), choices: [false] },
    cast('Combustible Gearhulk'),
  ],
]);

told('effectBegan', [
  [
    'Hill Giant gains trample and gets +1/+0 for each card alice has drawn this turn until end of turn (+2/+0 in all), because of Fists of Flame.',
    { alice: holding('Fists of Flame', GIANT) },
    cast('Fists of Flame', [GIANT]),
  ],
  [
    'bob may play Shock for as long as it remains exiled, and bob may spend mana as though it were mana of any color to cast it, because of Opposition Agent.',
    { alice: { hand: ['Demonic Tutor'], library: ['Shock'] }, bob: on('Opposition Agent') },
    cast('Demonic Tutor'),
  ],
  [
    'Hill Giant becomes a copy of Memnite, because of the "what if".',
    { alice: on(GIANT, 'Memnite') },
    whatIf('Target creature becomes a copy of another target creature.', [GIANT, 'Memnite']),
  ],
]);

told('countered', [
  [
    "Decree of Pain's cycling ability is countered by Stifle.",
    { alice: holding('Decree of Pain'), bob: holding('Stifle') },
    activate('Decree of Pain'),
    cast('Stifle'),
  ],
]);

const interlude = (...creatures) => [
  { alice: holding('Eerie Interlude', ...creatures) },
  cast('Eerie Interlude', creatures),
];

describe.skipIf(!hasSharedCards())('the log', () => {
  test.each([
    ["Return Hill Giant to the battlefield under its owner's control", ...interlude(GIANT)],
    ["Return Hill Giant and Memnite to the battlefield under their owner's control", ...interlude(GIANT, 'Memnite')],
    ['alice chooses to pay 4 life for Sylvan Library', { alice: on('Sylvan Library'), turn: UPKEEP }, advance('main1')],
    [
      'bob chooses to "sacrifice a nonland permanent of their choice or discard a card"',
      { alice: holding('Torment of Hailfire'), bob: on(GIANT) },
      cast('Torment of Hailfire', undefined, { x: 1 }),
    ],
    [
      'alice chooses to "copy this spell" for',
      { alice: { graveyard: ["Sevinne's Reclamation", 'Memnite'] } },
      cast("Sevinne's Reclamation", ['Memnite'], { using: 'flashback' }),
    ],
  ])('says %s', (words, board, action) => {
    expect(eventsOf(board, action).map(({ text }) => text)).toContainEqual(expect.stringContaining(words));
  });

  test('does not take the "may" of a "what if" for an "unless"', () => {
    const events = eventsOf({ choices: [false] }, whatIf('You may draw a card.'));
    expect(events.find(({ type }) => type === 'declined').rule).toBe('608.2d');
  });
});
