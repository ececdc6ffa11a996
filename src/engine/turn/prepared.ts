import type { Card } from '../../model/characteristics.js';
import { removeObject } from '../events/move.js';
import { changed, newId, newObject, newTimestamp } from '../game/create.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { cardWithInset } from '../layers/copy.js';
import { controllerOf, current } from '../layers/index.js';

// Preparation cards (722.3).

function exileCopy(game: Game, permanent: GameObject, card: Card | undefined): void {
  const owner = controllerOf(game, permanent);
  const copy = newObject({ id: newId(game), kind: 'copy', owner, card, made: card?.faces[1] }, 'exile');
  copy.timestamp = newTimestamp(game);
  owner.exile.push(copy);
  permanent.prepared = copy;
  changed(game);
}

export function prepare(game: Game, permanent: GameObject): boolean {
  const card = cardWithInset(permanent, current(game, permanent).copiable);
  if (card?.layout !== 'prepare' || permanent.zone !== 'battlefield' || permanent.prepared) return false;
  log(game, 'prepared', '722.3a', `${nameOf(game, permanent)} becomes prepared.`, { object: permanent.id });
  exileCopy(game, permanent, card);
  return true;
}

function dropCopy(game: Game, permanent: GameObject): void {
  const copy = permanent.prepared;
  if (copy && !copy.gone) removeObject(game, copy, current(game, copy));
  permanent.prepared = undefined;
  changed(game);
}

export function unprepare(game: Game, permanent: GameObject, rule = '722.3b'): boolean {
  if (!permanent.prepared) return false;
  dropCopy(game, permanent);
  log(game, 'unprepared', rule, `${nameOf(game, permanent)} is no longer prepared.`, { object: permanent.id });
  return true;
}

/** The permanent whose prepare spell this copy is, for as long as it stays prepared. */
export const preparerOf = (game: Game, copy: GameObject): GameObject | undefined =>
  copy.kind === 'copy' ? game.battlefield.find(({ prepared }) => prepared === copy) : undefined;

/** A permanent is unprepared once its copy is cast, and the copy stays with whoever controls it. */
export function reviewPrepared(game: Game): void {
  for (const permanent of game.battlefield) {
    const copy = permanent.prepared;
    if (copy?.gone) unprepare(game, permanent, '722.3c');
    else if (copy && copy.owner !== controllerOf(game, permanent)) {
      dropCopy(game, permanent);
      exileCopy(game, permanent, copy.card);
    }
  }
}
