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

/** That the other has left needs no saying. */
function whyUnpaired(game: Game, creature: GameObject, partner: GameObject): string {
  if (!isPresent(creature) || !isPresent(partner)) return '';
  const changedOne = [creature, partner].find((it) => !isType(game, it, 'Creature'));
  if (!changedOne) return `, because it and ${nameOf(game, partner)} have different controllers`;
  return `, because ${changedOne === creature ? 'it' : nameOf(game, changedOne)} is no longer a creature`;
}

/** Rule 702.95e. */
export function reviewPairs(game: Game): void {
  for (const creature of game.battlefield) {
    const { partner } = creature;
    if (!partner || canBePaired(game, creature, partner)) continue;
    creature.partner = undefined;
    partner.partner = undefined;
    changed(game);
    const text = `${nameOf(game, creature)} is no longer paired${whyUnpaired(game, creature, partner)}.`;
    log(game, 'unpaired', '702.95e', text, { object: creature.id });
  }
}
