import type { Game } from '../game/game.js';
import type { Entity, GameObject } from '../game/object.js';
import { sameTeam } from '../game/players.js';
import { activeEffects } from '../layers/index.js';
import { matches } from '../query/filter.js';

/** What an effect says must be among the targets of this spell or activated ability, if able (601.2c). */
export function targetRequirement(game: Game, by: GameObject): ((entity: Entity) => boolean) | undefined {
  const frame = by.item?.frame;
  const rules = activeEffects(game, 'rule');
  if (!frame || rules.length === 0 || (by.kind === 'ability' && frame.ability?.kind !== 'activated')) return undefined;
  const demands = rules.filter(
    (it) => it.effect.rule === 'drawsTargets' && !sameTeam(it.frame.controller, frame.controller),
  );
  if (demands.length === 0) return undefined;
  return (entity) => demands.some((it) => matches(game, entity, it.effect.affected, it.frame));
}

/** The sources of the effects that make such a requirement. */
export const targetDemanders = (game: Game): GameObject[] =>
  activeEffects(game, 'rule').flatMap(({ effect, frame }) => (effect.rule === 'drawsTargets' ? frame.source : []));
