import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CatalogError } from '../../src/catalog/catalog-error.js';
import { parseDecklist } from '../../src/catalog/decklist.js';
import { withCards } from '../../src/catalog/memory-catalog.js';
import { starterCatalog } from '../../src/catalog/starter/index.js';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { Problem } from '../../src/state/problem.js';
import { sharedCatalog } from '../../tools/shared-cards.js';
import { card, creature } from '../support/made-up.js';
import { mutate, mutatedText, withMutatedInternal } from '../support/mutations.js';
import { checkRandomGame, poolOf, randomState } from '../support/random-games.js';
import { diceFrom, listedActions, oneOf, randomAction } from '../support/random-play.js';
import { throughJson } from '../support/requests.js';
import { STORED_STATES } from '../support/stored-states.js';

// docs/limits.md says how to make a longer run by hand.
const scale = Number(process.env.PROPERTY_SCALE ?? 1);
const firstSeed = Number(process.env.PROPERTY_SEED ?? 1);
const runs = (count) => ({ numRuns: count * scale, seed: firstSeed, endOnFailure: true });
const timeout = 120_000 * scale;
const catalog = process.env.PROPERTY_CARDS === 'shared' ? sharedCatalog() : starterCatalog();
const arbiter = createArbiter(catalog);
// Compiling all the real cards takes most of a minute, so a run may take every nth, from a place that its seed gives.
const stride = Number(process.env.PROPERTY_STRIDE ?? 1);
const pool = poolOf(arbiter, catalog, stride, firstSeed % stride);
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

test('the cards of merged and melded permanents are neither lost nor doubled (712.21, 730.3)', { timeout }, () => {
  const meld =
    'If you both own and control this creature and a creature named Right, exile them, then meld them into Whole.';
  const instant = (name, text) => card(name, 'Instant', text);
  const halves = [creature('Left', '1/1', `{0}: ${meld}`), creature('Right', '1/1')];
  const spells = [
    creature('Mutant', '4/4', 'Mutate {0}'),
    creature('Shifter', '3/3', 'Mutate {0}\nFlash'),
    instant('Twin', "Create a token that's a copy of target creature."),
    instant('Blink', "Exile target creature, then return it to the battlefield under its owner's control."),
    instant('Tuck', "Put target creature on top of its owner's library."),
    instant('Slay', 'Destroy target creature.'),
  ];
  const faces = [...halves, creature('Whole', '7/7', '', { mana_cost: '' })].map((it) => ({ ...it, layout: 'meld' }));
  const merging = createArbiter(withCards(catalog, [...faces, ...spells]));
  const names = { cards: spells.map(({ name }) => name), permanents: halves.map(({ name }) => name) };
  const games = fc.sample(seeds, runs(6)).map((seed) => checkRandomGame(merging, names, seed, 25));
  const happened = games.flat().flatMap(({ answer }) => answer.events.map(({ how }) => how));
  expect(happened).toEqual(expect.arrayContaining(['mutate', 'meld']));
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
  const names = new Set(pool.cards);
  const cards = [...catalog.cards()].filter((card) => card.oracle_text && names.has(card.name));
  fc.assert(
    fc.property(seeds, (seed) => {
      const dice = diceFrom(seed);
      const card = oneOf(dice, cards);
      const changed = () => ({
        ...card,
        oracle_text: mutatedText(dice, card.oracle_text, oneOf(dice, cards).oracle_text),
      });
      // Most changes are refused by the grammar, and only the others reach the engine.
      let odd = changed();
      for (let tries = 0; tries < 5 && !arbiter.support(odd).supported; tries++) odd = changed();
      const state = { ...randomState(dice, pool), cards: [odd] };
      state.players[0].hand.push({ card: card.name, id: 'odd' });
      const actions = [
        { type: 'cast', card: 'odd' },
        { type: 'advance', step: 'end', turn: 3 },
      ];
      const options = { decisions: 'default', seed };
      expectAnswerOrRefusal(throughJson({ state, actions, options }));
      expectAnswerOrRefusal({
        state,
        action: { type: 'effect', text: odd.oracle_text.replace(/^.*[:\n] ?/s, '') },
        options,
      });
      state.players[0].battlefield.push(card.name);
      expectAnswerOrRefusal({
        state,
        actions: [{ type: 'activate', source: card.name, ability: 1 }, actions[1]],
        options,
      });
    }),
    runs(80),
  );
});

test('any text is read as a decklist, and checked or refused', { timeout }, () => {
  const pieces = ['4', '4x', 'x', '0', '999999999999999999999', 'Fog', 'Fire // Ice', '(M14)', '171', '*F*', '#tag'];
  const marks = ['Sideboard', 'SB:', '//', '[', '^', ' ', ' ', '\t', '\n', '\n', '\r\n', '\uFEFF'];
  const tables = ['Name', 'Count', ',', ';', '"', '<Cards ', 'Quantity="', 'Name="', '&#', '>'];
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...pieces, ...marks, ...tables), weight: 6 },
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), fc.constantFrom(' ', ''), (parts, between) => {
      try {
        const names = parseDecklist(parts.join(between), catalog).map(({ name }) => name);
        expect(arbiter.checkCards({ cards: names }).cards).toHaveLength(names.length);
      } catch (error) {
        if (!(error instanceof CatalogError || (error instanceof Problem && error.status < 500))) throw error;
      }
    }),
    runs(100),
  );
});
