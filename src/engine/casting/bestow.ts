import { changed, newCast } from '../game/create.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';

export const isBestowed = ({ cast }: GameObject): boolean => cast?.paid.has('bestow') === true;

/** It stops being an Aura, and is a creature again (702.103e-f). */
export function endBestowal(game: Game, object: GameObject, rule: string): void {
  if (!object.cast) return;
  object.cast = newCast(object.cast, { paid: new Map([...object.cast.paid].filter(([name]) => name !== 'bestow')) });
  object.attachedTo = undefined;
  changed(game);
  log(game, 'unbestowed', rule, `${nameOf(game, object)} has nothing to enchant, so it is no longer an Aura.`, {
    object: object.id,
  });
}
