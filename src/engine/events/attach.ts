import type { Game } from '../game/game.js';
import type { Entity, GameObject } from '../game/object.js';
import { matches } from '../query/filter.js';
import { forbiddenBy } from '../query/rules.js';
import { hasKeyword, hasSubtype, isPresent, isType, keywordAbilities } from '../query/traits.js';

/** Whether the host is of the kind that it is made for, whatever else may stop it. */
export function suits(game: Game, object: GameObject, host: Entity): boolean {
  // A creature cannot be attached, but for reconfigure (301.5c, 303.4d).
  if (object.zone === 'battlefield' && isType(game, object, 'Creature') && !hasKeyword(game, object, 'reconfigure')) {
    return false;
  }
  if (hasSubtype(game, object, 'Aura')) {
    // Every enchant ability must be met (702.5c).
    const enchants = keywordAbilities(game, object, 'enchant');
    return (
      enchants.length > 0 &&
      enchants.every(({ ability, frame }) => ability.quality && matches(game, host, ability.quality, frame))
    );
  }
  if (host.is === 'player' || host.zone !== 'battlefield') return false;
  if (hasSubtype(game, object, 'Equipment')) return isType(game, host, 'Creature');
  return hasSubtype(game, object, 'Fortification') && isType(game, host, 'Land');
}

/** Protection does not work in a graveyard (113.6). */
const repels = (game: Game, host: Entity, object: GameObject): boolean =>
  (host.is === 'player' || host.zone === 'battlefield') &&
  keywordAbilities(game, host, 'protection').some(
    ({ ability: { quality, sparesGrantor }, frame }) =>
      !(sparesGrantor && frame.source === object) && (!quality || matches(game, object, quality, frame)),
  );

/** Whether an Aura, an Equipment or a Fortification can be attached to that, or stay so (701.3a, 702.16c-d). */
export function canAttach(game: Game, object: GameObject, host: Entity): boolean {
  return (
    host !== object &&
    isPresent(host) &&
    suits(game, object, host) &&
    !repels(game, host, object) &&
    !forbiddenBy(game, { type: 'attached', subject: object, other: host })
  );
}
