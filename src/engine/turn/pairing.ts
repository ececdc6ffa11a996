import { changed } from '../game/create.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { controllerOf } from '../layers/index.js';
import { isPresent, isType } from '../query/traits.js';

// Soulbond's pairs (702.95).

function canBePaired(game: Game, first: GameObject, second: GameObject): boolean {
  const isCreature = (each: GameObject): boolean => isPresent(each) && isType(game, each, 'Creature');
  return isCreature(first) && isCreature(second) && controllerOf(game, first) === controllerOf(game, second);
}

export function pair(game: Game, [first, second]: readonly GameObject[]): boolean {
  if (!first || !second || first.partner || second.partner || !canBePaired(game, first, second)) return false;
  first.partner = second;
  second.partner = first;
  changed(game);
  const text = `${nameOf(game, first)} is paired with ${nameOf(game, second)}.`;
  log(game, 'paired', '702.95b', text, { object: first.id, other: second.id });
  return true;
}

/** Rule 702.95e. */
export function reviewPairs(game: Game): void {
  for (const creature of game.battlefield) {
    const { partner } = creature;
    if (!partner || canBePaired(game, creature, partner)) continue;
    creature.partner = undefined;
    partner.partner = undefined;
    changed(game);
    log(game, 'unpaired', '702.95e', `${nameOf(game, creature)} is no longer paired.`, { object: creature.id });
  }
}
