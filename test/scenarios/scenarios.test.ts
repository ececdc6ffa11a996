import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { starterCatalog } from '../../src/catalog/starter/index.js';
import { loadScenario, scenarioFiles } from '../../src/scenarios/load.js';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { citing } from '../support/citing.js';
import { mismatches, pairOff } from './mismatches.js';

const arbiter = createArbiter(starterCatalog());

test.each(scenarioFiles().map((file) => [basename(file, '.yaml'), file]))('%s', (_, file) => {
  const { request, rules, expect: expected } = loadScenario(file);
  const resolve = () => arbiter.resolve(arbiter.parse(request));
  if (expected.refused) {
    expect(refusalOf(resolve)).toMatchObject({ ...expected.refused, rule: rules[0] });
    return;
  }
  const answer = resolve();
  expect(mismatches(answer, expected), answer.events.map(({ text }) => text).join('\n')).toEqual([]);
  expect(answer.summary).toMatch(citing(rules[0]));
  if (!expected.outcomes) return;
  const { outcomes, complete } = arbiter.outcomes(arbiter.parse(request));
  const endings = outcomes.map(({ when, summary }) => `${when.join('; ')}: ${summary}`).join('\n');
  expect({ complete, pairedOff: pairOff(outcomes, expected.outcomes) }, endings).toEqual({
    complete: true,
    pairedOff: true,
  });
});

function refusalOf(run) {
  try {
    return { accepted: run().summary };
  } catch (error) {
    return error.toJSON?.() ?? error;
  }
}
