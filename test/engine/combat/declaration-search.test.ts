import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestDeclaration, brokenLimit, obeyed } from '../../../src/engine/combat/declaration.js';

const CREATURES = ['a', 'b', 'c'];
const PAIRINGS = CREATURES.flatMap((creature) => ['x', 'y', 'z'].map((against) => ({ creature, against })));
const some = fc.subarray(PAIRINGS, { minLength: 1 });

const choices = fc.record({
  pairings: fc.constant(PAIRINGS),
  capacity: fc.integer({ min: 1, max: 2 }).map((most) => () => most),
  demands: fc.array(fc.record({ obeyedBy: some }), { maxLength: 5 }),
  limits: fc.array(fc.record({ when: some, among: some, min: fc.nat(3), max: fc.nat(3) }), { maxLength: 3 }),
});

const EVERY_DECLARATION = Array.from(
  { length: 2 ** PAIRINGS.length },
  (_, bits) => new Set(PAIRINGS.filter((_, index) => bits & (1 << index))),
);

test('the search obeys as many requirements as the best of all legal declarations (508.1d, 509.1c)', () => {
  const property = fc.property(choices, (given) => {
    const isLegal = (declared) =>
      !brokenLimit(given, declared) &&
      CREATURES.every((name) => [...declared].filter(({ creature }) => creature === name).length <= given.capacity());
    const most = Math.max(...EVERY_DECLARATION.filter(isLegal).map((declared) => obeyed(given, declared)));
    const found = bestDeclaration({ run: { budget: { steps: 1e6 } } }, given);
    expect([isLegal(found), obeyed(given, found)]).toEqual([true, most]);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
