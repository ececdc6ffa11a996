import type { TargetSpec } from '../../model/ability.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import type { Entity, GameObject } from '../game/object.js';
import { relativesOf } from '../query/relations.js';
import { legalTargets, targetRange } from './targeting.js';

/** One use of the word "target" that is being filled. */
export interface Filling {
  game: Game;
  by: GameObject;
  frame: Frame;
  spec: TargetSpec;
  pool: Entity[];
  min: number;
  max: number;
  /** The player who chooses it among their own. */
  holder?: Player;
}

export const fillingFor = (game: Game, by: GameObject, frame: Frame, spec: TargetSpec): Filling => {
  const range = targetRange(game, spec, frame);
  const pool = range.max > 0 ? legalTargets(game, spec, by, frame) : [];
  const tie = spec.perPlayer?.required && spec.perPlayer.tie;
  if (tie) range.min = new Set(pool.flatMap((entity) => relativesOf(game, entity, tie))).size;
  return { game, by, frame, spec, ...range, pool };
};
