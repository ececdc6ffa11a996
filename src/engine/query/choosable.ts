import { and, is, slot } from '../../model/build.js';
import type { Selector, Slot } from '../../model/query.js';
import { type Frame, withSlot } from '../game/frame.js';
import type { Game } from '../game/game.js';
import type { Entity } from '../game/object.js';
import { remarkOnUnchoosable } from '../reasons/on-choices.js';
import { candidates } from './select.js';

const CHOOSABLE: Slot = 'choosable';

/** Does the work with a choice that can fall only on these. */
export function choosingFrom<Result>(
  choice: Extract<Selector, { kind: 'choose' }>,
  entities: Entity[],
  frame: Frame,
  work: (narrowed: Selector) => Result,
): Result {
  const narrowed = { ...choice, filter: and(choice.filter, is(slot(CHOOSABLE))) };
  return withSlot(frame, CHOOSABLE, { entities }, () => work(narrowed));
}

/**
 * Does the work with a selector whose choice leaves out what the verb cannot be done to (608.2d).
 * With no `usable`, nothing is in the way. Chance picks among everything.
 */
export function amongChoosable<Result>(
  game: Game,
  what: Selector,
  frame: Frame,
  usable: ((entity: Entity) => boolean) | undefined,
  work: (narrowed: Selector) => Result,
): Result {
  if (!usable || what.kind !== 'choose' || what.by === 'random') return work(what);
  const pool = candidates(game, what.filter, frame);
  const entities = pool.filter(usable);
  // If nothing will do, the attempt is made, so that the log tells what stops it.
  if (entities.length === pool.length || entities.length === 0) return work(what);
  remarkOnUnchoosable(game, frame, pool, entities);
  return choosingFrom(what, entities, frame, work);
}
