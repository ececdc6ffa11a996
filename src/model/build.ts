import type { Effect, KeywordAction } from './effect.js';
import type { Role } from './event.js';
import {
  type Amount,
  type Comparator,
  type Condition,
  eventSlot,
  type Filter,
  type Quality,
  type Relation,
  type Selector,
  type Slot,
  type Status,
} from './query.js';
import type { EventChange } from './replacement.js';
import type { Place } from './zones.js';

// Short ways to write the commonest nodes.

export const SELF: Selector = { kind: 'self' };
export const YOU: Selector = { kind: 'you' };
export const slot = (name: Slot): { kind: 'slot'; slot: Slot } => ({ kind: 'slot', slot: name });
export const role = (name: Role): Selector => slot(eventSlot(name));
export const all = (filter: Filter): Selector => ({ kind: 'all', filter });
export const related = (relation: Relation, of: Selector): Selector => ({ kind: 'related', relation, of });

export const EVENT_AMOUNT: Amount = slot(eventSlot('amount'));
export const count = (of: Selector): Amount => ({ kind: 'count', of });
export const negate = (amount: Amount): Amount =>
  typeof amount === 'number' ? 0 - amount : { kind: 'product', terms: [-1, amount] };

/** Nested `and`s are flattened, so that the engine finds a noun's `in` at the top. */
export function and(...parts: Filter[]): Filter {
  const filters = parts.flatMap((part) => (part.kind === 'and' ? part.filters : [part]));
  return filters.length === 1 && filters[0] ? filters[0] : { kind: 'and', filters };
}
export const or = (...filters: Filter[]): Filter =>
  filters.length === 1 && filters[0] ? filters[0] : { kind: 'or', filters };
export const not = (filter: Filter): Filter => ({ kind: 'not', filter });
export const within = (...places: Place[]): Filter => ({ kind: 'in', places });
export const is = (what: Selector): Filter => ({ kind: 'is', what });
export const has = (quality: Quality, ...words: string[]): Filter => ({ kind: 'has', quality, words });
export const status = (name: Status): Filter => ({ kind: 'status', status: name });
export const whose = (relation: Relation, filter: Filter): Filter => ({ kind: 'related', relation, filter });

export const ANYTHING: Filter = { kind: 'and', filters: [] };
export const IS_SELF = is(SELF);
export const IS_YOU = is(YOU);
export const PLAYER = within('players');
export const OPPONENT = and(PLAYER, whose('opponents', IS_YOU));
export const PERMANENT = within('battlefield');
export const CREATURE = and(PERMANENT, has('type', 'Creature'));
export const YOU_CONTROL = whose('controller', IS_YOU);
export const YOU_OWN = whose('owner', IS_YOU);

export const compare = (amount: Amount, op: Comparator, to: Amount): Condition => ({ kind: 'compare', amount, op, to });
export const matches = (what: Selector, filter: Filter): Condition => ({ kind: 'matches', what, filter });
export const exists = (filter: Filter): Condition => matches(all(filter), ANYTHING);
export const unless = (condition: Condition): Condition => ({ kind: 'not', condition });

export const sequence = (...effects: Effect[]): Effect =>
  effects.length === 1 && effects[0] ? effects[0] : { kind: 'sequence', effects };
export const keywordAction = (action: KeywordAction, effect: Effect): Effect => ({ ...effect, action });
export const alter = (change: EventChange): Effect => ({ kind: 'alter', change });
