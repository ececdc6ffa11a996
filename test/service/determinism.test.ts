import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { starterCatalog } from '../../src/catalog/starter/index.js';
import { arbiter } from '../support/play.js';
import { checkRandomGame, poolOf } from '../support/random-games.js';

const ANSWER_EACH = `
  import { readFileSync } from 'node:fs';
  import { starterCatalog } from './src/catalog/starter/index.ts';
  import { createArbiter } from './src/service/create-arbiter.ts';
  const arbiter = createArbiter(starterCatalog());
  for (const body of JSON.parse(readFileSync(0, 'utf8'))) console.log(JSON.stringify(arbiter.resolve(arbiter.parse(body))));
`;

test('a new process gives the same bytes, for states that it did not write and in another order', {
  timeout: 180_000,
}, () => {
  const moves = checkRandomGame(arbiter, poolOf(arbiter, starterCatalog()), 1, 30);
  const bodies = moves.slice(1).map(({ action, choices }, before) => {
    return { state: moves[before].answer.state, action, choices, options: { until: 'priority' } };
  });
  const here = bodies.map((body) => JSON.stringify(arbiter.resolve(arbiter.parse(body))));
  const there = execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', ANSWER_EACH], {
    input: JSON.stringify(bodies.toReversed()),
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  expect(bodies.length).toBeGreaterThan(3);
  expect(there.trimEnd().split('\n').toReversed()).toEqual(here);
});
