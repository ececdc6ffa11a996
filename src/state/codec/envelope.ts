import { hash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { checkLimit, LIMITS } from '../limits.js';
import { Problem } from '../problem.js';

const PLAIN = '1';
const DEFLATED = '1z';
const SUM_LENGTH = 12;
/** Below this, deflating would cost more time than the bytes are worth. */
const LONGEST_PLAIN = 100_000;

const MOST_CONTAINERS = LIMITS.internalBytes.max / 20;

export function damagedInternal(): Problem {
  const detail = '"internal" is not as an answer gave it. Send it back unchanged, or leave it out.';
  return new Problem('invalid_state', detail, { pointer: '/state/internal' });
}

const wrap = (format: string, body: string): string =>
  `${format}.${hash('sha1', body, 'base64url').slice(0, SUM_LENGTH)}.${body}`;

/**
 * `internal` is one string, so that no store or client reorders its keys or rounds its numbers: a format, a sum and
 * the contents. The sum shows an accidental change, which the engine could not otherwise tell from a game.
 */
export function seal(contents: unknown): string {
  const json = JSON.stringify(contents);
  if (json.length <= LONGEST_PLAIN) return wrap(PLAIN, json);
  checkLimit('internalBytes', isTooDense(json) ? Number.POSITIVE_INFINITY : Buffer.byteLength(json));
  return wrap(DEFLATED, deflateRawSync(json, { level: 1 }).toString('base64'));
}

/** A game takes over twenty characters for each record or list. Millions of empty ones would take seconds to read. */
function isTooDense(json: string): boolean {
  let count = 0;
  for (const mark of '{[') for (let at = json.indexOf(mark); at >= 0; at = json.indexOf(mark, at + 1)) count++;
  return count > MOST_CONTAINERS;
}

const inflated = (body: string): Buffer =>
  inflateRawSync(Buffer.from(body, 'base64'), { maxOutputLength: LIMITS.internalBytes.max });

/** How much JSON there is to read in it; 0 if it cannot be read at all. */
export function unsealedLength(internal: unknown): number {
  if (typeof internal !== 'string') return 0;
  if (!internal.startsWith(DEFLATED)) return internal.length;
  try {
    return inflated(internal.slice(DEFLATED.length + SUM_LENGTH + 2)).length;
  } catch {
    return 0;
  }
}

export function unseal(internal: unknown): unknown {
  if (typeof internal !== 'string') throw damagedInternal();
  const format = internal.startsWith(DEFLATED) ? DEFLATED : PLAIN;
  const body = internal.slice(format.length + SUM_LENGTH + 2);
  if (internal !== wrap(format, body)) throw damagedInternal();
  try {
    const json = format === PLAIN ? body : inflated(body).toString();
    if (json.length > MOST_CONTAINERS && isTooDense(json)) throw damagedInternal();
    return JSON.parse(json);
  } catch {
    throw damagedInternal();
  }
}
