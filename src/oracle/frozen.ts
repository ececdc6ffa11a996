import type { Ability } from '../model/ability.js';
import { type Origin, originOf, type StoredNode } from './origin.js';

// A compiled paragraph as text, so that another process need not read it again. It is no stored format: only the build
// that froze a paragraph may thaw it.

export interface Frozen {
  /** The abilities, with `null` for `undefined` and a `Link` for each object that is not written out in its place. */
  readonly json: string;
  /** The nodes that it shares with other paragraphs, such as those of a keyword's definition. */
  readonly borrowed: readonly Origin[];
  /** What it took to read. */
  readonly effort: number;
}

/** By a key of the compiler's choosing. One that has `set` is told of each paragraph that it lacks. */
export interface ParagraphTable {
  get(key: string): Frozen | undefined;
  set?(key: string, frozen: Frozen | undefined): void;
}

/** An object's number: the borrowed nodes come first, then the others in the order in which they are written. */
interface Link {
  $: number;
}

const isLink = (value: object): value is Link => '$' in value;
const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isPlain = (value: object): boolean => Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;

function survivesJson(value: unknown): boolean {
  if (isObject(value)) return isPlain(value) && !isLink(value);
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0);
  return value === undefined || typeof value === 'string' || typeof value === 'boolean';
}

/** Undefined if JSON cannot hold it. The paragraph's own nodes must have no origins yet. */
export function freeze(abilities: readonly Ability[], effort: number): Frozen | undefined {
  const borrowed = new Map<object, Origin>();
  const isWritable = (value: unknown): boolean => {
    if (!isObject(value)) return survivesJson(value);
    const origin = originOf(value);
    if (origin) borrowed.set(value, origin);
    return origin ? !origin.as : survivesJson(value) && Object.values(value).every(isWritable);
  };
  if (!isWritable(abilities)) return undefined;
  const numbers = new Map([...borrowed.keys()].map((node, number) => [node, number]));
  const json = JSON.stringify(abilities, (_, value: unknown) => {
    if (!isObject(value)) return value ?? null;
    const number = numbers.get(value);
    if (number === undefined) numbers.set(value, numbers.size);
    return number === undefined ? value : ({ $: number } satisfies Link);
  });
  return { json, borrowed: [...borrowed.values()], effort };
}

/** The abilities as they were frozen: equal, and sharing the same objects with each other and with other paragraphs. */
export function thaw({ json, borrowed }: Frozen, nodeAt: (origin: Origin) => StoredNode | undefined): Ability[] {
  const objects: unknown[] = borrowed.map(nodeAt);
  const restore = (object: object): void => {
    objects.push(object);
    for (const [field, value] of Object.entries(object)) {
      if (value === null) Reflect.set(object, field, undefined);
      else if (isObject(value) && isLink(value)) Reflect.set(object, field, objects[value.$]);
      else if (isObject(value)) restore(value);
    }
  };
  const abilities: Ability[] = JSON.parse(json);
  restore(abilities);
  return abilities;
}
