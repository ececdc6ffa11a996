import type { Game } from '../../game/game.js';
import type { Entity, GameObject } from '../../game/object.js';
import { current } from '../../layers/index.js';
import { lethalDamageTo } from '../../query/rules.js';
import { counterCount, hasKeyword } from '../../query/traits.js';

/** How much damage from that source it can take before any is excess (120.4a, 120.10). */
export function damageToFinish(game: Game, entity: Entity, source: GameObject): number {
  if (entity.is === 'player') return Number.POSITIVE_INFINITY;
  const { types } = current(game, entity);
  const lethal = Math.max(lethalDamageTo(game, entity) - entity.damage, 0);
  return Math.min(
    types.includes('Creature')
      ? hasKeyword(game, source, 'deathtouch')
        ? Math.min(lethal, 1)
        : lethal
      : Number.POSITIVE_INFINITY,
    types.includes('Planeswalker') ? counterCount(entity, 'loyalty') : Number.POSITIVE_INFINITY,
    types.includes('Battle') ? counterCount(entity, 'defense') : Number.POSITIVE_INFINITY,
  );
}
