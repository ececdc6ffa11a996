import { appendFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect } from 'vitest';

/**
 * With `ARBITER_RECORD` set to a file, a test's game so far is added to it as one request, with the state that it came
 * to. `npm run -s summaries -- --from FILE` draws from those.
 */
export function record(requests, { state }) {
  const file = process.env.ARBITER_RECORD;
  const actions = file ? requests.flatMap((it) => it.actions) : [];
  if (actions.length === 0) return;
  const { testPath, currentTestName } = expect.getState();
  const request = { ...requests[0], actions, choices: requests.flatMap((it) => it.choices) };
  const id = `${basename(testPath, '.test.ts')}: ${currentTestName}`;
  appendFileSync(file, `${JSON.stringify({ id, request, state })}\n`);
}
