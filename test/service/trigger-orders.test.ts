import fc from 'fast-check';
import { expect, test } from 'vitest';
import { possibleAnswers } from '../../src/service/decisions/possible-answers.js';
import { lives, outcomes, request, resolve } from '../support/requests.js';

const UPKEEP = { type: 'advance', step: 'upkeep' };

/** Alice's upkeep begins with a 1/1 for each of these triggers, and one for each of the other texts. */
function upkeep(triggers, { others = [], alice = {}, bob = {}, actions = [UPKEEP], options } = {}) {
  const texts = [...triggers.map((text) => `At the beginning of your upkeep, ${text}.`), ...others];
  const cards = texts.map((oracle_text, index) => ({
    ...{ name: `Odd ${index}`, type_line: 'Creature — Elf', power: '1', toughness: '1', oracle_text },
  }));
  const own = { battlefield: cards.map(({ name }) => name), library: ['Fog', 'Forest', 'Island'], ...alice };
  return request({ cards, alice: own, bob, turn: { step: 'untap' } }, actions, { options });
}

const PLAIN = [
  'you gain 2 life',
  'you lose 3 life',
  'each opponent loses 1 life and you gain 1 life',
  'this creature deals 2 damage to each opponent',
  'draw a card',
  'draw two cards',
  'put a +1/+1 counter on this creature',
  'this creature gets +2/+0 until end of turn',
  'create a 1/1 white Soldier creature token',
];

test('nine unlike triggers that commute have one ending', () => {
  const answer = outcomes(upkeep(PLAIN));
  expect([answer.complete, answer.outcomes.map(lives)]).toEqual([true, [[20, 17]]]);
});

test('their own choices are still searched', () => {
  const answer = outcomes(upkeep([...PLAIN, 'you may gain 10 life', 'target player loses 5 life']));
  expect([answer.complete, answer.outcomes.length]).toEqual([true, 4]);
});

const GAIN_AND_LOSE = ['you gain 2 life', 'you lose 3 life'];

test.each([
  ['one order loses the game', upkeep(GAIN_AND_LOSE, { alice: { life: 3 } })],
  [
    'a size reads life',
    upkeep(GAIN_AND_LOSE, { others: ['As long as you have 22 or more life, this creature gets -1/-1.'] }),
  ],
  [
    'a state trigger reads life',
    upkeep(GAIN_AND_LOSE, { others: ['When you have 17 or less life, sacrifice this creature.'] }),
  ],
  [
    'a trigger watches',
    upkeep(GAIN_AND_LOSE, { others: ['Whenever you gain life, if you have 22 or more life, draw a card.'] }),
  ],
  ['a token may miss a boost', upkeep([PLAIN[8], 'creatures you control get +1/+1 until end of turn'])],
  [
    'only one resolves',
    upkeep(GAIN_AND_LOSE, { actions: [UPKEEP, { type: 'resolve', count: 1 }], options: { until: 'priority' } }),
  ],
  ['they stay on the stack', upkeep(GAIN_AND_LOSE, { options: { until: 'priority' } })],
])('both orders are tried if %s', (_, body) => {
  expect(outcomes(body).outcomes).toHaveLength(2);
});

/** What can be seen of an ending, but for ids and the order of things. */
function seen({ state }) {
  const looks = ({ card, counters, current }) => JSON.stringify([card, counters, current]);
  return JSON.stringify(
    state.players.map(({ life, lost, battlefield, hand }) => [
      life,
      lost,
      battlefield.map(looks).sort(),
      hand.map(looks).sort(),
    ]),
  );
}

function everyEnding(body, choices = []) {
  const answer = resolve({ ...body, choices });
  if (!answer.decision) return [seen(answer)];
  return [...possibleAnswers(answer.decision)].flatMap((each) => everyEnding(body, [...choices, each]));
}

test('the search finds the endings that trying every answer finds', { timeout: 120_000 }, () => {
  const triggers = [
    ...PLAIN,
    'you may draw a card',
    'target player loses 2 life',
    'you gain life equal to the number of cards in your hand',
    'put a +1/+1 counter on each creature you control',
  ];
  const others = [
    'Creatures you control get +1/+1.',
    'This creature gets -1/-1 for each card in your hand.',
    'As long as you have 5 or more life, other creatures get -1/-1.',
    'Whenever you draw a card, you lose 1 life.',
    'Whenever another creature enters, you gain 1 life.',
    'If you would gain life, draw that many cards instead.',
  ];
  const life = fc.constantFrom(2, 3, 4, 20);
  fc.assert(
    fc.property(
      fc.subarray(triggers, { minLength: 3, maxLength: 3 }),
      fc.subarray(others, { maxLength: 1 }),
      life,
      life,
      (some, others, mine, theirs) => {
        const body = upkeep(some, { others, alice: { life: mine }, bob: { life: theirs } });
        expect(new Set(outcomes(body).outcomes.map(seen))).toEqual(new Set(everyEnding(body)));
      },
    ),
    { numRuns: 40 * Number(process.env.PROPERTY_SCALE ?? 1), seed: 1 },
  );
});
