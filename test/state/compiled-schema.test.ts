import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadScenarios } from '../../src/scenarios/load.js';
import { Problem } from '../../src/state/problem.js';
import { resolveRequestSchema } from '../../src/state/schema/index.js';
import { compiledWhenHot, validate } from '../../src/state/validate/validate.js';
import { mutate } from '../support/mutations.js';
import { diceFrom, oneOf } from '../support/random-play.js';
import { throughJson } from '../support/requests.js';

function verdict(schema, body) {
  try {
    return JSON.stringify(validate(schema, body));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return `${error.code}: ${error.message}`;
  }
}

test('a schema gives the same bytes and the same refusals once it is compiled', () => {
  const schema = compiledWhenHot(resolveRequestSchema);
  const [cold, hot] = new Set(Array.from({ length: 2000 }, schema));
  expect(hot).toBeDefined();
  const requests = loadScenarios().map(({ request }) => request);
  for (const request of requests) expect(verdict(hot, request)).toBe(JSON.stringify(validate(cold, request)));
  fc.assert(
    fc.property(fc.noBias(fc.nat()), (seed) => {
      const dice = diceFrom(seed);
      const body = throughJson(oneOf(dice, requests));
      mutate(dice, body);
      expect(verdict(hot, body)).toBe(verdict(cold, body));
    }),
    { seed: 1, numRuns: 2000 },
  );
}, 60_000);
