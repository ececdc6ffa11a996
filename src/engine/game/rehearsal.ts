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

/** Each array, map and record of the game, with a copy of what it holds. */
class Snapshot {
  private readonly arrays: [unknown[], unknown[]][] = [];
  private readonly maps: [Map<unknown, unknown>, [unknown, unknown][]][] = [];
  private readonly records: [Fields, Fields][] = [];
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
        this.records.push([part, { ...part }]);
        for (const field in part) if (isPart(part[field]) && !UNCHANGING.has(field)) reached.add(part[field]);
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
    for (const [record, fields] of this.records) {
      for (const field in record) if (!(field in fields)) Reflect.deleteProperty(record, field);
      for (const field in fields) if (record[field] !== fields[field]) record[field] = fields[field];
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
