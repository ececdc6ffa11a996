import { isRecord } from '../json.js';
import { LIMITS, limitProblem } from '../limits.js';
import { actionSchema } from '../schema/actions.js';
import { speller } from '../schema/values.js';

/** An action's type picks its schema, so it must be spelt before that is applied. */
const spellType = speller(actionSchema.options.map(({ shape }) => shape.type.value));

/** Past this, care is taken over what a small request cannot make costly. */
export const MANY_VALUES = 20_000;
/** V8 spends far more on a field whose name it has not seen. */
const NEW_NAME_COST = 20;

/**
 * A copy of a request without what counts as absent: null fields and the read-only `current`. It also holds
 * nesting and size to their limits before anything recurses.
 */
export function tidy(body: unknown): { body: unknown; values: number } {
  let values = 0;
  const names = new Set<string>();

  function copy(value: unknown, depth: number): unknown {
    if (++values > LIMITS.values.max) throw limitProblem('values');
    if (typeof value !== 'object' || value === null) return value;
    if (depth > LIMITS.nesting.max) throw limitProblem('nesting');
    if (!isRecord(value)) return Array.isArray(value) ? value.map((item) => copy(item, depth + 1)) : value;
    const result: Record<string, unknown> = {};
    for (const key of Object.keys(value)) {
      if (values > MANY_VALUES && !names.has(key) && names.add(key)) values += NEW_NAME_COST;
      const field = value[key];
      if (field === null || field === undefined || (key === 'current' && typeof field === 'object')) continue;
      // zod silently drops `__proto__`. With a space it passes, and every key that users choose is trimmed later.
      result[key === '__proto__' ? `${key} ` : key] = copy(key === 'type' ? spellType(field) : field, depth + 1);
    }
    return result;
  }

  return { body: copy(body, 1), values };
}
