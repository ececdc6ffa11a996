import { describe, expect, test } from 'vitest';
import { possibleAnswers } from '../../src/service/decisions/possible-answers.js';
import { refusal } from '../support/refusal.js';
import { cast, lives, outcomes, request, resolve } from '../support/requests.js';

const endings = (answer) => answer.outcomes.map(lives).sort();

test('each ending comes with the choices that lead to it', () => {
  const body = request(
    {
      alice: { hand: ['Lava Axe'], battlefield: ['5 Mountain', 'Furnace of Rath'] },
      bob: { hand: ['Mending Hands'], battlefield: ['Plains'] },
    },
    [cast('Lava Axe', 'bob'), cast('Mending Hands', 'bob')],
  );
  const answer = outcomes(body);
  expect(answer.complete).toBe(true);
  expect(endings(answer)).toEqual([
    [20, 14],
    [20, 18],
  ]);
  for (const { choices, state, when } of answer.outcomes) {
    expect(resolve({ ...body, choices }).state).toEqual(state);
    expect(when[0]).toContain(state.players[1].life === 18 ? 'bob applies Mending Hands' : 'bob applies Furnace');
  }
});

test('a second spell may target the same one of two like creatures, or the other', () => {
  const alice = { hand: ['Lightning Bolt'], battlefield: ['Mountain'] };
  const bob = { hand: ['Giant Growth'], battlefield: ['Forest', '2 Grizzly Bears'] };
  const answer = outcomes(request({ alice, bob }, [cast('Lightning Bolt', 'Grizzly Bears'), cast('Giant Growth')]));
  const survivors = answer.outcomes.map(({ state }) => state.players[1].battlefield.length - 1);
  expect(survivors.sort()).toEqual([1, 2]);
});

describe('the choices of an ending, in words', () => {
  const told = (setup, ...actions) => outcomes(request(setup, actions)).outcomes.map(({ when }) => when.join(' '));
  const casting = (text, more = {}) => ({
    cards: [{ name: 'Trick', mana_cost: '{0}', type_line: 'Sorcery', oracle_text: text }],
    alice: { hand: ['Trick'], ...more },
  });

  test.each([
    ['Trick deals 1 damage to any target.', 'alice targets bob with Trick.'],
    ['Target player loses 1 life.', 'alice chooses bob as target player for Trick.'],
    ['Choose one —\n• Draw a card.\n• You gain 2 life.', 'alice chooses a mode for Trick: "Draw a card".'],
    ['Tap up to three target lands.', 'alice chooses up to three target lands for Trick: none.'],
    ['Tap up to three target lands.', "alice chooses up to three target lands for Trick: 3 × Forest (alice's)."],
  ])('"%s" may end with "%s"', (text, words) => {
    expect(told(casting(text, { battlefield: ['3 Forest'] }), cast('Trick'))).toContain(words);
  });

  test('options that read alike are told apart by their values', () => {
    const bears = ['first', 'second'].map((id) => ({ card: 'Grizzly Bears', id }));
    const effects = [{ text: 'Sacrifice target creature at the beginning of the next end step.', targets: ['first'] }];
    const endings = told({ ...casting('Tap target creature.', { battlefield: bears }), effects }, cast('Trick'));
    expect(endings).toEqual([expect.stringContaining('[first]'), expect.stringContaining('[second]')]);
  });
});

test('the request’s own choices are not searched', () => {
  const body = request({ stack: [{ card: 'Lightning Bolt' }] });
  expect(outcomes(body).outcomes).toHaveLength(2);
  expect(endings(outcomes({ ...body, choices: ['bob'] }))).toEqual([[20, 17]]);
});

test('orders that end alike are merged', () => {
  const doublers = ['2 Furnace of Rath', '2 Dictate of the Twin Gods', "Angrath's Marauders", 'Fiery Emancipation'];
  const answer = outcomes(
    request({
      alice: { battlefield: doublers },
      bob: { life: 400 },
      stack: [{ card: 'Lightning Bolt', targets: ['bob'] }],
    }),
  );
  expect(answer.complete).toBe(true);
  expect(endings(answer)).toEqual([[20, 400 - 3 * 2 ** 5 * 3]]);
});

test('twelve optional triggers have 13 endings, found without trying 4,096 paths', () => {
  const setup = { alice: { battlefield: ["12 Ajani's Mantra"] }, turn: { step: 'untap' } };
  const answer = outcomes(request(setup, [{ type: 'advance', step: 'upkeep' }]));
  expect(answer.complete).toBe(true);
  expect(new Set(answer.outcomes.map((outcome) => lives(outcome)[0])).size).toBe(13);
  expect(answer.outcomes).toHaveLength(13);
});

test('endings that differ only in what lasts are kept apart', () => {
  const setup = { alice: { battlefield: ['Grizzly Bears'] }, stack: [{ card: 'Mending Hands' }] };
  expect(outcomes(request(setup)).outcomes).toHaveLength(3);
});

test('targets that are illegal together are a bad answer, and no ending', () => {
  const setup = { alice: { graveyard: ['Fog'] }, bob: { graveyard: ['Shock'] } };
  const body = request(setup, [{ type: 'effect', text: 'Exile up to two target cards from a single graveyard.' }]);
  expect(refusal(() => resolve({ ...body, choices: [['Fog', 'Shock']] })).code).toBe('invalid_choice');
  expect(outcomes(body)).toMatchObject({ complete: true, warnings: [], outcomes: { length: 3 } });
});

test('a search that a limit cuts says so', () => {
  const text = 'Destroy any number of target creatures.';
  const battlefield = Array.from({ length: 12 }, (_, index) => ({ token: `${index}/1 green Elf creature token` }));
  const answer = outcomes(request({ alice: { battlefield } }, [{ type: 'effect', text }]));
  expect(answer).toMatchObject({ complete: false, warnings: [{ code: 'search_cut' }] });
  expect(answer.outcomes.length).toBeGreaterThan(10);
});

test('a shuffle whose order matters leaves it incomplete', () => {
  const actions = ['Shuffle your library.', 'Draw a card.'].map((text) => ({ type: 'effect', text }));
  expect(outcomes(request({ alice: { library: ['Fog', 'Forest'] } }, actions)).complete).toBe(false);
});

describe('the answers to a question', () => {
  const options = (likes) => [...likes].map((like, index) => ({ value: `${like}${index}`, name: '', label: '', like }));
  const count = (question) => new Set([...possibleAnswers(question)].map((answer) => JSON.stringify(answer))).size;

  test.each([
    [{ form: 'order', options: options('abcd') }, 24],
    [{ form: 'order', options: options('aabb') }, 6],
    [{ form: 'pick', options: options('abcd'), min: 0, max: 4 }, 16],
    [{ form: 'pick', options: options('aaab'), min: 2, max: 2 }, 2],
    [{ form: 'divide', options: options('abc'), total: 5, min: 1 }, 6],
    [{ form: 'number', min: 2, max: 5 }, 4],
  ])('%j has %i', (question, expected) => {
    expect(count(question)).toBe(expected);
    expect([...possibleAnswers(question)]).toHaveLength(expected);
  });
});
