import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDecklist } from '../../src/catalog/decklist.js';
import { starterCatalog } from '../../src/catalog/starter/index.js';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { Problem } from '../../src/state/problem.js';
import { sharedCatalog } from '../../tools/shared-cards.js';
import { mutate, withMutatedInternal } from '../support/mutations.js';
import { checkRandomGame, poolOf, randomState } from '../support/random-games.js';
import { diceFrom, listedActions, oneOf, randomAction } from '../support/random-play.js';
import { throughJson } from '../support/requests.js';
import { STORED_STATES } from '../support/stored-states.js';

// For a longer run by hand: PROPERTY_SCALE=50 PROPERTY_SEED=7 PROPERTY_CARDS=shared npx vitest run properties
const scale = Number(process.env.PROPERTY_SCALE ?? 1);
const runs = (count) => ({ numRuns: count * scale, seed: Number(process.env.PROPERTY_SEED ?? 1), endOnFailure: true });
const timeout = 120_000 * scale;
const catalog = process.env.PROPERTY_CARDS === 'shared' ? sharedCatalog() : starterCatalog();
const arbiter = createArbiter(catalog);
const pool = poolOf(arbiter, catalog);
const seeds = fc.noBias(fc.nat());

/** Fails on anything but an answer or a refusal that the contract names. */
function expectAnswerOrRefusal(body) {
  try {
    expect(arbiter.resolve(arbiter.parse(body)).status).toMatch(/resolved|decision|gameOver/);
  } catch (error) {
    if (!(error instanceof Problem)) throw new Error(`${error}\n${JSON.stringify(body)}`, { cause: error });
    expect(error.status).toBeLessThan(500);
  }
}

test('random legal play keeps the promises of the contract', { timeout }, () => {
  fc.assert(
    fc.property(seeds, (seed) => checkRandomGame(arbiter, pool, seed, 25).length > 1),
    runs(8),
  );
});

test('a mutated request gets an answer or a refusal', { timeout }, () => {
  const options = { decisions: 'default', until: 'priority' };
  fc.assert(
    fc.property(seeds, (seed) => {
      const dice = diceFrom(seed);
      let { state } = arbiter.resolve(arbiter.parse({ state: randomState(dice, pool), options }));
      for (let moves = 0; moves < 6 && state.turn.priority; moves++) {
        const [listed] = listedActions(arbiter, state);
        if (!listed) break;
        const action = randomAction(dice, listedActions(arbiter, state));
        for (let tries = 0; tries < 8; tries++) {
          const body = throughJson({ state, actions: [action, { type: 'advance', step: 'end' }], options });
          mutate(dice, body);
          expectAnswerOrRefusal(body);
        }
        ({ state } = arbiter.resolve(arbiter.parse(throughJson({ state, action, options }))));
      }
    }),
    runs(8),
  );
});

test('a state whose `internal` was rebuilt gets an answer or a refusal', { timeout }, () => {
  const actions = [{ type: 'resolve' }, { type: 'advance', step: 'end' }, { type: 'advance', step: 'end' }];
  const expectSafe = (dice, state) => {
    for (let tries = 0; tries < 4; tries++)
      expectAnswerOrRefusal({ state: withMutatedInternal(dice, state), actions, options: { decisions: 'default' } });
  };
  fc.assert(
    fc.property(seeds, (seed) => {
      const dice = diceFrom(seed);
      for (const { answer } of checkRandomGame(arbiter, pool, seed, 12)) expectSafe(dice, answer.state);
      for (const state of STORED_STATES.values()) expectSafe(dice, state);
    }),
    runs(2),
  );
});

test('a card with mutated rules text gets an answer or a refusal', { timeout }, () => {
  const cards = [...catalog.cards()].filter((card) => card.oracle_text && pool.cards.includes(card.name));
  fc.assert(
    fc.property(seeds, (seed) => {
      const dice = diceFrom(seed);
      const card = oneOf(dice, cards);
      const words = card.oracle_text.split(' ');
      const others = oneOf(dice, cards).oracle_text.split(' ');
      const start = dice(others.length);
      words.splice(dice(words.length), dice(3), ...others.slice(start, start + dice(4)));
      const state = { ...randomState(dice, pool), cards: [{ ...card, oracle_text: words.join(' ') }] };
      state.players[0].hand.push({ card: card.name, id: 'odd' });
      const actions = [
        { type: 'cast', card: 'odd' },
        { type: 'advance', step: 'end', turn: 3 },
      ];
      expectAnswerOrRefusal(throughJson({ state, actions, options: { decisions: 'default' } }));
    }),
    runs(150),
  );
});

test('any text is read as a decklist, and checked or refused', { timeout }, () => {
  const pieces = ['4', '4x', 'x', '0', '999999999999999999999', 'Fog', 'Fire // Ice', '(M14)', '171', '*F*', '#tag'];
  const marks = ['Sideboard', 'SB:', '//', '[', '^', ' ', ' ', '\t', '\n', '\n', '\r\n', '\uFEFF'];
  const piece = fc.oneof({ arbitrary: fc.constantFrom(...pieces, ...marks), weight: 6 }, fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (parts) => {
      const names = parseDecklist(parts.join(' '), catalog).map(({ name }) => name);
      try {
        expect(arbiter.checkCards({ cards: names }).cards).toHaveLength(names.length);
      } catch (error) {
        if (!(error instanceof Problem) || error.status >= 500) throw error;
      }
    }),
    runs(100),
  );
});
