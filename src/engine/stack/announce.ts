import { distinct } from '../../model/lists.js';
import { happen } from '../events/happen.js';
import { newId, newObject, newTimestamp } from '../game/create.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import type { Entity, GameObject } from '../game/object.js';
import { targetsOf } from '../query/relations.js';

export { chooseModes, hasLegalTargets } from './modes.js';
export { chooseNewTargets, chooseTargets } from './targets.js';

/** An ability for the stack, with no parts yet. The caller puts it there. */
export function newStackAbility(game: Game, frame: Frame, id = newId(game)): GameObject {
  const object = newObject({ id, kind: 'ability', owner: frame.controller }, 'stack');
  object.timestamp = newTimestamp(game);
  object.item = { frame, parts: [] };
  return object;
}

/** Each target becomes one, once however often it was chosen (601.2c). */
export function announceTargets(game: Game, source: GameObject, targets: readonly Entity[] = targetsOf(source)): void {
  const player = source.baseController;
  happen(
    game,
    distinct(targets).map((subject) => ({ type: 'targeted', subject, source, player })),
  );
}
