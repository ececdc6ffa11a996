import { perNode } from '../../model/walk.js';
import { isRecord } from '../json.js';

/**
 * Whether a value is a `Type`. The type checker holds that it lets every `Type` pass: a field whose type has widened no
 * longer takes its old check. zod would copy each value, and would have to be built on every cold start.
 */
export interface Check<Type> {
  (value: unknown): boolean;
  readonly passes?: (value: Type) => void;
}

/** A check for each field, so that a new field cannot be forgotten. */
export type Checks<Fields> = { readonly [Field in keyof Required<Fields>]: Check<Fields[Field]> };

export const text: Check<string> = (value) => typeof value === 'string';
export const flag: Check<boolean> = (value) => typeof value === 'boolean';
export const whole: Check<number> = Number.isSafeInteger;
/** An amount may have no bound. */
export const amount: Check<number> = (value) => Number.isSafeInteger(value) || value === Number.POSITIVE_INFINITY;
export const count: Check<number> = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** Of a field that is not stored. */
export const absent: Check<unknown> = (value) => value === undefined;

export function maybe<Type>(check: Check<Type>): Check<Type | undefined> {
  return (value) => value === undefined || check(value);
}

export function either<First, Second>(first: Check<First>, second: Check<Second>): Check<First | Second> {
  return (value) => first(value) || second(value);
}

export function oneOf<const Word>(words: readonly Word[]): Check<Word> {
  const known: readonly unknown[] = words;
  return (value) => known.includes(value);
}

export function listOf<Item>(check: Check<Item>): Check<readonly Item[]> {
  return (value) => Array.isArray(value) && value.every(check);
}

export function mapOf<Key, Item>(key: Check<Key>, item: Check<Item>): Check<ReadonlyMap<Key, Item>> {
  return (value) => {
    if (!(value instanceof Map)) return false;
    for (const entry of value) if (!key(entry[0]) || !item(entry[1])) return false;
    return true;
  };
}

/** A record whose fields pass, and of which `holds` is then true. */
export function recordOf<Fields>(checks: Checks<Fields>, holds?: (value: Fields) => boolean): Check<Fields> {
  const entries: [string, (value: unknown) => boolean][] = Object.entries(checks);
  const hasFields = (value: unknown): value is Fields =>
    isRecord(value) && entries.every(([field, check]) => check(value[field]));
  return (value) => hasFields(value) && (holds?.(value) ?? true);
}

/** For what never changes and outlives a request, as a compiled card does. */
export function once<Type>(check: Check<Type>): Check<Type> {
  const passes = perNode<object, boolean>(check);
  return (value) => isRecord(value) && passes(value);
}

/** Some of those fields and no others, to be written over what has them all. */
export function changesTo<Fields>(checks: Checks<Fields>): Check<Partial<Fields>> {
  const byField = new Map<string, (value: unknown) => boolean>(Object.entries(checks));
  return (value) => isRecord(value) && Object.keys(value).every((field) => byField.get(field)?.(value[field]));
}

/** For a field that the open state gives: no value may be written over it. */
export const open: Check<unknown> = () => false;
