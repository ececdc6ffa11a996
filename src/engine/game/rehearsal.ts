import { changed } from './create.js';
import type { Game } from './game.js';
import { glance } from './log.js';

// Trying something out in the game itself, for the few questions that no forecast can answer.

/** Fields that hold compiled cards, which never change, or that are no part of the game. */
const UNCHANGING: ReadonlySet<string> = new Set([
  ...['card', 'made', 'copyOf', 'faceDown', 'was', 'ability', 'node', 'instruction', 'fixed', 'list', 'run'],
  'stickers',
]);

/** Noting or putting back one array, map or record takes as long as this many glances. */
const GLANCES_PER_PART = 4;

type Fields = Record<string, unknown>;
const isPart = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

function isAsNoted(record: Fields, names: readonly string[], values: readonly unknown[]): boolean {
  let at = 0;
  for (const field in record) {
    if (field !== names[at] || record[field] !== values[at]) return false;
    at++;
  }
  return at === names.length;
}

/** Each array, map and record of the game, with a copy of what it holds. */
class Snapshot {
  private readonly arrays: [unknown[], unknown[]][] = [];
  private readonly maps: [Map<unknown, unknown>, [unknown, unknown][]][] = [];
  private readonly records: [Fields, names: string[], values: unknown[]][] = [];
  readonly size: number;

  constructor(game: Game) {
    const reached = new Set<unknown>([game]);
    const reach = (inner: unknown): void => {
      if (isPart(inner)) reached.add(inner);
    };
    for (const part of reached) {
      if (Array.isArray(part)) {
        this.arrays.push([part, part.slice()]);
        part.forEach(reach);
      } else if (part instanceof Map) {
        this.maps.push([part, [...part]]);
        part.forEach(reach);
      } else if (isPart(part)) {
        const [names, values] = [Object.keys(part), Object.values(part)];
        this.records.push([part, names, values]);
        for (let at = 0; at < values.length; at++) {
          if (isPart(values[at]) && !UNCHANGING.has(names[at] ?? '')) reached.add(values[at]);
        }
      }
    }
    this.size = reached.size;
  }

  /** Nearly all is as it was, and reading is far quicker than writing. */
  putBack(): void {
    for (const [array, items] of this.arrays) {
      if (array.length === items.length && items.every((item, at) => array[at] === item)) continue;
      array.length = 0;
      for (const item of items) array.push(item);
    }
    for (const [map, entries] of this.maps) {
      if (map.size > 0) map.clear();
      for (const [key, item] of entries) map.set(key, item);
    }
    for (const [record, names, values] of this.records) {
      if (isAsNoted(record, names, values)) continue;
      for (const field in record) if (!names.includes(field)) Reflect.deleteProperty(record, field);
      for (const [at, field] of names.entries()) if (record[field] !== values[at]) record[field] = values[at];
    }
  }
}

const NOTHING_REMARKED = {
  remarks: undefined,
  asides: undefined,
  footnotes: undefined,
  glosses: undefined,
  misses: undefined,
};

/** Gives a function that does some work, and then leaves the game, its log and its warnings as they are now. */
export function rehearsals(game: Game): <Result>(work: () => Result) => Result {
  const { run } = game;
  const snapshot = new Snapshot(game);
  glance(game, GLANCES_PER_PART * snapshot.size);
  return (work) => {
    glance(game, GLANCES_PER_PART * snapshot.size);
    const before = { ...run };
    Object.assign(run, { log: [], warnings: [], origins: undefined }, NOTHING_REMARKED);
    try {
      return work();
    } finally {
      snapshot.putBack();
      Object.assign(run, NOTHING_REMARKED, before, { version: run.version, board: undefined });
      changed(game);
    }
  };
}

export const rehearse = <Result>(game: Game, work: () => Result): Result => rehearsals(game)(work);
