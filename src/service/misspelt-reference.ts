import { suggestNames } from '../catalog/name-search.js';
import { type CanonicalRequest, type WireAction, ZONE_NAMES } from '../state/schema/index.js';

const NOT_REFERENCES: ReadonlySet<string> = new Set(['type', 'step', 'text', 'ability', 'using', 'name']);

function referencesIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => (NOT_REFERENCES.has(key) ? [] : referencesIn(inner)));
}

/** The names in the request's state that are spelt nearly like a reference which `refusal` speaks of and none has. */
export function meantReferences({ state }: CanonicalRequest, action: WireAction, refusal: string): string[] {
  const objects = state.players.flatMap((player) => ZONE_NAMES.flatMap((zone) => player[zone]));
  const names = [...state.players.map(({ id }) => id), ...objects.flatMap(({ card }) => card ?? [])];
  const known = new Set([...names.flatMap((name) => [name, ...name.split(' // ')]), ...objects.map(({ id }) => id)]);
  const typed = referencesIn(action).find((reference) => !known.has(reference) && refusal.includes(reference));
  return typed === undefined ? [] : suggestNames([[...new Set(names)]], typed);
}
