import type { TargetSpec } from '../../model/ability.js';
import type { Slot } from '../../model/query.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import type { Entity } from '../game/object.js';
import { relativesOf } from '../query/relations.js';

// "For each opponent, … target creature that player controls": each target belongs with one player.

const holdersSlot = ({ slot }: TargetSpec): Slot => `holders.${slot}`;

export function noteHolders(game: Game, spec: TargetSpec, targets: readonly Entity[], frame: Frame): void {
  const tie = spec.perPlayer?.tie;
  if (tie)
    frame.slots.set(holdersSlot(spec), { entities: targets.flatMap((target) => relativesOf(game, target, tie)) });
}

/** Whether it is of the player for whom the target in this place was chosen (608.2b). */
export function isStillTheirs(game: Game, spec: TargetSpec, target: Entity, place: number, frame: Frame): boolean {
  if (!spec.perPlayer) return true;
  const holder = frame.slots.get(holdersSlot(spec))?.entities?.[place];
  return !holder || relativesOf(game, target, spec.perPlayer.tie).includes(holder);
}
