import { changed } from './create.js';
import type { Game } from './game.js';
import { glance } from './log.js';

// Trying something out in the game itself, for the few questions that no forecast can answer.

/** Fields that hold compiled cards, which never change, or that are no part of the game. */
const UNCHANGING: ReadonlySet<string> = new Set([
  ...['card', 'made', 'copyOf', 'faceDown', 'was', 'ability', 'node', 'instruction', 'fixed', 'list', 'run'],
  'stickers',
]);

/** Gives a function that puts one array, map or record back as it is now. */
function keeperOf(value: object): () => void {
  if (Array.isArray(value)) {
    const items = [...value];
    return () => {
      value.length = 0;
      for (const item of items) value.push(item);
    };
  }
  if (value instanceof Map) {
    const entries = [...value];
    return () => {
      value.clear();
      for (const [key, item] of entries) value.set(key, item);
    };
  }
  const fields = { ...value };
  return () => {
    for (const field in value) if (!(field in fields)) Reflect.deleteProperty(value, field);
    Object.assign(value, fields);
  };
}

function keepersOf(game: Game): (() => void)[] {
  const reached = new Set<object>([game]);
  for (const value of reached) {
    for (const [field, inner] of value instanceof Map ? value : Object.entries(value)) {
      const isData = value instanceof Map || !UNCHANGING.has(field);
      if (isData && typeof inner === 'object' && inner !== null) reached.add(inner);
    }
  }
  glance(game, reached.size);
  return [...reached].map(keeperOf);
}

const NOTHING_REMARKED = { remarks: undefined, asides: undefined, footnotes: undefined, misses: undefined };

/** Does the work, and then leaves the game, its log and its warnings as they were. */
export function rehearse<Result>(game: Game, work: () => Result): Result {
  const { run } = game;
  const keepers = keepersOf(game);
  const before = { ...run };
  Object.assign(run, { log: [], warnings: [], origins: undefined }, NOTHING_REMARKED);
  try {
    return work();
  } finally {
    for (const putBack of keepers) putBack();
    Object.assign(run, NOTHING_REMARKED, before, { version: run.version, board: undefined });
    changed(game);
  }
}
