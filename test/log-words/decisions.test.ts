import { describe, expect, test } from 'vitest';
import { hasSharedCards } from '../../tools/shared-cards.js';
import { activate, ask, cast, holding, on, whatIf } from '../summary/ask.js';
import { arbiter } from './told.js';

const GIANT = 'Hill Giant';
const withLands = (board, ...actions) => ask('', '', board, ...actions).request;
const asked = (board, ...actions) =>
  arbiter.resolve(arbiter.parse({ ...withLands(board, ...actions), options: {} })).decision;
const labelsOf = ({ options }) => options.map(({ label }) => label);
const ISAMARU = 'Isamaru, Hound of Konda';

const DECISIONS = [
  ['legendRule', { alice: holding(ISAMARU, ISAMARU) }, cast(ISAMARU)],
  [
    'ability',
    { alice: on(GIANT, 'Memnite', { card: 'Bronzeplate Boar', attachedTo: GIANT }) },
    activate('Bronzeplate Boar'),
  ],
  ['castingMethod', { alice: { ...on('One with the Multiverse'), library: ['Gray Ogre'] } }, cast('Gray Ogre')],
];

describe.skipIf(!hasSharedCards())('options that differ have different labels', () => {
  test.each(DECISIONS)('%s', (kind, board, action) => {
    const { decision } = arbiter.resolve(arbiter.parse({ ...withLands(board, action), options: {} }));
    const labels = decision.options.map(({ label }) => label);
    expect(decision.kind).toBe(kind);
    expect(new Set(labels).size).toBe(labels.length);
  });
});

describe.skipIf(!hasSharedCards())('a decision', () => {
  test('asks plainly whether a permanent enters as a copy', () => {
    expect(asked({ alice: holding('Clone', GIANT) }, cast('Clone')).prompt).toBe(
      'Does alice have Clone enter as a copy?',
    );
  });

  test('tells namesakes apart by what differs, and leaves like ones alike', () => {
    const giants = [{ card: GIANT, id: 'held' }, { card: GIANT, summoningSick: true }, GIANT, GIANT];
    const bob = on(...giants, { card: 'Pacifism', attachedTo: 'held' });
    expect(labelsOf(asked({ alice: holding('Murder'), bob }, cast('Murder')))).toEqual([
      "Hill Giant (bob's, 3/3, with Pacifism)",
      "Hill Giant (bob's, 3/3, newly arrived)",
      "Hill Giant (bob's, 3/3)",
      "Hill Giant (bob's, 3/3)",
    ]);
  });

  test('says what each of two like abilities triggered for', () => {
    const alice = { ...on('Warstorm Surge'), graveyard: [GIANT, 'Memnite'] };
    const labels = labelsOf(
      asked({ alice }, whatIf('Return all creature cards from your graveyard to the battlefield.')),
    );
    expect(labels).toEqual([expect.stringContaining('(for Hill Giant'), expect.stringContaining('(for Memnite')]);
  });

  test('says which pile is being made, and what is in each', () => {
    const alice = { hand: ['Fact or Fiction'], library: ['Shock', 'Memnite', 'Island', 'Island', GIANT] };
    expect(asked({ alice }, cast('Fact or Fiction')).prompt).toBe(
      'Choose up to 5 cards to put into the first pile for Fact or Fiction.',
    );
    expect(labelsOf(asked({ alice, choices: [['Shock', 'Memnite']] }, cast('Fact or Fiction')))).toEqual([
      'the first pile: Shock; Memnite',
      'the second pile: Island ×2; Hill Giant',
    ]);
  });

  test('says what is divided', () => {
    expect(asked({ alice: holding('Arc Lightning') }, cast('Arc Lightning', ['alice', 'bob'])).prompt).toBe(
      'Divide 3 damage among the targets of Arc Lightning.',
    );
  });

  test('offers life in place of Phyrexian mana with no zeros', () => {
    const labels = labelsOf(asked({ alice: holding('Gut Shot') }, cast('Gut Shot', ['bob'])));
    expect(labels).toEqual(['{R} and no life', 'no mana and 2 life']);
  });

  test('says where a card is in the words of the rules', () => {
    const alice = { hand: ['Pull from Eternity'], exile: [GIANT, 'Memnite'] };
    expect(labelsOf(asked({ alice }, cast('Pull from Eternity')))[0]).toBe("Hill Giant (alice's, in exile)");
  });
});
