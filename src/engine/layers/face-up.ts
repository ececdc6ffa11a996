import { changed } from '../game/create.js';
import type { Game } from '../game/game.js';
import type { Current, GameObject } from '../game/object.js';
import { current, passOf } from './board.js';

/** A face-down permanent as it would be face up, under the effects that apply to it (702.37e, 707.3). */
export function valuesFaceUp(game: Game, object: GameObject): Current {
  const isAffected = passOf(game, object).effects.some(({ affected }) => affected?.some((it) => it.object === object));
  if (!isAffected) return current(game, { ...object, faceDown: undefined });
  const { faceDown } = object;
  object.faceDown = undefined;
  changed(game);
  const values = current(game, object);
  object.faceDown = faceDown;
  changed(game);
  return values;
}
