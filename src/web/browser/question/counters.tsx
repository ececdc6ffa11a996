import type { JSX } from 'preact';
import { Field, type FieldReader } from '../parts/form.js';

export function CountersField({
  counters = {},
  example,
}: {
  counters?: Record<string, number>;
  example: string;
}): JSX.Element {
  const text = Object.entries(counters).map(([kind, count]) => `${count} ${kind}`);
  return (
    <Field label="Counters">
      <input name="counters" placeholder={example} defaultValue={text.join(', ')} />
    </Field>
  );
}

/** Reads `2 +1/+1, quest`: a kind with no number is one counter. */
export function readCounters(field: FieldReader): Record<string, number> | undefined {
  const counters = new Map<string, number>();
  for (const part of field('counters').split(',')) {
    const [, count = '1', kind] = /^(?:(\d+)x?\s+)?(.*?)(?:\s+counters?)?$/.exec(part.trim()) ?? [];
    if (kind && /^\d+$/.test(kind)) throw new Error(`Say which kind of counter, as in "${kind} +1/+1".`);
    if (kind) counters.set(kind, (counters.get(kind) ?? 0) + Number(count));
  }
  return counters.size > 0 ? Object.fromEntries(counters) : undefined;
}
