import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  GENERIC,
  largest,
  NEEDS,
  NO_DEMAND,
  needOf,
  plus,
  totalOf,
  variantsOf,
} from '../../../src/engine/mana/demand.js';
import { findPayments } from '../../../src/engine/mana/search.js';
import { parseManaCost } from '../../../src/model/mana.js';

const demandsOf = (cost) => variantsOf(parseManaCost(cost)).map(({ demand }) => demand);

function unit(type) {
  const meets = (1 << needOf(type)) | (1 << GENERIC);
  return { type, meets: meets | (meets << NEEDS) };
}

/** "WU" adds {W}{U}; "1>WU" does so for {1}, and "G>WU" for {G}. */
function option(text) {
  const [mana, cost] = text.split('>').reverse();
  const costs = cost && plus(NO_DEMAND, NEEDS + (cost === '1' ? GENERIC : needOf(cost)), 1);
  return { units: [...mana].map(unit), costs, life: 0, weight: 1 };
}

function solve(sources, cost, first = false) {
  let steps = 0;
  const supplies = sources.map((options) => ({ copies: 1, options: options.map(option) }));
  const payments = findPayments(supplies, demandsOf(cost), { life: 20, first, step: () => steps++ });
  return { found: payments.length > 0, steps };
}

/** Tries every order of activating the sources, with every way to pay for each. */
function bruteForce(sources, cost, pool = []) {
  const covers = (demand) =>
    pool.length >= totalOf(demand) &&
    [...'WUBRGC'].every((type) => pool.filter((mana) => mana === type).length >= demand[needOf(type)]);
  if (demandsOf(cost).some(covers)) return true;
  return sources.some((options, at) =>
    options.some((text) => {
      const [mana, price] = text.split('>').reverse();
      const spendable = [...pool.keys()].filter((index) => price === '1' || pool[index] === price);
      const pools = price ? spendable.map((index) => pool.toSpliced(index, 1)) : [pool];
      return pools.some((left) => bruteForce(sources.toSpliced(at, 1), cost, [...left, ...mana]));
    }),
  );
}

test('it finds a payment exactly when trying everything does', () => {
  const options = fc.constantFrom('W', 'U', 'B', 'C', 'CC', 'WW', 'UB', '1>WU', '1>B', 'W>UU', 'U>WB', 'B>CCC');
  const sources = fc.array(fc.uniqueArray(options, { minLength: 1, maxLength: 2 }), { maxLength: 5 });
  const symbols = fc.constantFrom('{1}', '{W}', '{U}', '{B}', '{C}', '{W/U}', '{2/B}');
  const costs = fc.array(symbols, { minLength: 1, maxLength: 4 }).map((list) => list.join(''));
  fc.assert(
    fc.property(sources, costs, fc.boolean(), (board, cost, first) => {
      expect(solve(board, cost, first).found).toBe(bruteForce(board, cost));
    }),
    { seed: 601, numRuns: 600 },
  );
});

test('sources that cost mana cannot pay for each other out of nothing', () => {
  expect(solve([['1>WU'], ['1>BR']], '{W}').found).toBe(false);
  expect(solve([['1>WU'], ['1>BR'], ['C']], '{W}{B}{R}').found).toBe(true);
});

test('the work is bounded with a hundred unlike sources', () => {
  const pairs = [...'WUBR'].flatMap((first) => [...'WUBRC'].map((second) => [first, second]));
  const sources = Array.from({ length: 100 }, (_, at) => [...pairs[at % 20], at % 3 ? 'C' : 'CC']);
  const paid = solve(sources, '{10}{W}{W}{U}{U}{B}{B}{R}{R}');
  expect(paid.found).toBe(true);
  expect(paid.steps).toBeLessThan(1000);
  expect(solve(sources, '{10}{W}{G}')).toEqual({ found: false, steps: 0 });
});

test('largest finds the last number that fits', () => {
  for (const limit of [0, 1, 2, 7, 8, 99]) expect(largest((amount) => amount <= limit, 50)).toBe(Math.min(limit, 50));
});
