import { appendFileSync, readFileSync } from 'node:fs';
import { packagePath } from '../../src/package-root.js';

const FILE = packagePath('test/state/version-1.jsonl');

/** States as a release returned them, by name. */
export const STORED_STATES = new Map(
  readFileSync(FILE, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line)),
);

/** With RECORD_STATES=1, one that is missing is added to the file from the game that `record` plays. */
export function storedState(name, record) {
  if (process.env.RECORD_STATES && !STORED_STATES.has(name)) {
    STORED_STATES.set(name, record().state);
    appendFileSync(FILE, `${JSON.stringify([name, STORED_STATES.get(name)])}\n`);
  }
  if (STORED_STATES.get(name)?.version !== 1)
    throw new Error(`No state "${name}" is stored. Run with RECORD_STATES=1.`);
  return STORED_STATES.get(name);
}
