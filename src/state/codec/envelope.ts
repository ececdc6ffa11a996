import { createHash } from 'node:crypto';
import { Problem } from '../problem.js';

const FORMAT = '1';
const SUM_LENGTH = 12;

export function damagedInternal(): Problem {
  const detail = '"internal" is not as an answer gave it. Send it back unchanged, or leave it out.';
  return new Problem('invalid_state', detail, { pointer: '/state/internal' });
}

const sumOf = (json: string): string => createHash('sha1').update(json).digest('base64url').slice(0, SUM_LENGTH);

/**
 * `internal` is one string, so that no store or client reorders its keys or rounds its numbers. The sum shows an
 * accidental change, which the engine could not otherwise tell from a game.
 */
export function seal(contents: unknown): string {
  const json = JSON.stringify(contents);
  return `${FORMAT}.${sumOf(json)}.${json}`;
}

export function unseal(internal: unknown): unknown {
  if (typeof internal !== 'string') throw damagedInternal();
  const json = internal.slice(FORMAT.length + SUM_LENGTH + 2);
  if (!internal.startsWith(`${FORMAT}.${sumOf(json)}.`)) throw damagedInternal();
  try {
    return JSON.parse(json);
  } catch {
    throw damagedInternal();
  }
}
