import type { Effect } from '../../model/effect.js';
import type { Selector } from '../../model/query.js';
import { someEffect } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listNames } from '../game/names.js';
import type { Entity } from '../game/object.js';
import { resolvingInstructions } from '../game/resolving.js';
import { actorIn, omit } from './omission.js';
import { hasLikeStep, objectOf, undoneBy } from './undone.js';

// What a spell or an ability leaves undone when some of its targets have become illegal (608.2b).

/** What was chosen for the slot, if none of it is legal now. With several modes it is not known whose slot is meant. */
export function illegalTargets(game: Game, slot: string, frame: Frame): readonly Entity[] {
  const [part, another] = actorIn(game, frame)?.item?.parts ?? [];
  return (!another && frame.slots.get(slot)?.entities?.length === 0 && part?.targets.get(slot)) || [];
}

/** Called for an effect for which this selector of its own gives nothing. */
export function remarkOnIllegalTarget(game: Game, effect: Effect, what: Selector, frame: Frame): void {
  if (what.kind !== 'slot' || effect.kind === 'lasting') return;
  const targets = illegalTargets(game, what.slot, frame);
  if (targets.length === 0) return;
  const isIt = (it: Selector | undefined): boolean => it?.kind === 'slot' && it.slot === what.slot;
  const needsIt = (it: Effect): boolean =>
    it.kind === effect.kind && (isIt(objectOf(it)) || (it.kind === 'damage' && isIt(it.source)));
  const steps: Effect[] = [];
  for (const { effect: whole } of resolvingInstructions(game))
    someEffect(whole, (it) => needsIt(it) && steps.push(it) < 0);
  // Another step may do the same to a target that is still legal.
  const undone = steps.includes(effect) && !hasLikeStep(game, steps) && undoneBy(game, effect, frame);
  const why = `${listNames(game, targets)} ${targets.length > 1 ? 'are illegal targets' : 'is an illegal target'}`;
  if (undone) omit(game, 'step', '608.2b', [undone], why);
}
