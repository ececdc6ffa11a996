import type { ActionOf } from '../game/action.js';
import type { Game, Player } from '../game/game.js';
import { warn } from '../game/log.js';
import { type GameObject, isObject } from '../game/object.js';
import { findReferenced } from '../game/references.js';
import { illegal } from '../game/refusal.js';
import { controllerOf } from '../layers/index.js';
import { activatedAbilitiesOf, canActivate, takeActivation } from './activate.js';
import { takeCast } from './cast.js';
import { takeLandPlay } from './lands.js';
import { leavesToPlay } from './permissions.js';
import { takeSpecialAction } from './special-actions.js';
import { canCast, waysToCast } from './ways.js';

export { canPerformCastingEffect, performCastingEffect } from './effects.js';
export { legalPriorityActions } from './legal-actions.js';

export type PriorityAction = ActionOf<'cast' | 'activate' | 'playLand' | 'special'>;

/** Who takes the action: the player it names, else whoever controls or owns the card, else whoever has priority. */
export function actorOf(game: Game, action: PriorityAction): Player {
  if (action.player !== undefined) {
    const named = game.players.find(({ id }) => id === action.player);
    if (!named) throw illegal('102.1', `The game has no player "${action.player}".`, 'player');
    return named;
  }
  const objects = findReferenced(game, action.type === 'activate' ? action.source : action.card).filter(isObject);
  const usable = objects.filter((object) =>
    action.type === 'activate'
      ? activatedAbilitiesOf(game, object).some(({ ability }) => ability.zones.includes(object.zone))
      : action.type === 'special' || leavesToPlay(game, object.owner, object).length > 0,
  );
  const holders = (usable.length > 0 ? usable : objects).map((object) => controllerOf(game, object));
  const first = game.turn.priority ?? game.turn.active;
  if (!holders.includes(first)) return holders[0] ?? first;
  if (game.run.strict || holders.every((holder) => holder === first)) return first;
  const able = usable.filter((object) => canBeUsed(game, object, action)).map((object) => controllerOf(game, object));
  const [other] = able;
  if (!other || able.includes(first)) return first;
  const detail = `${first.id} cannot use their card of that name, so ${other.id}'s is taken to be meant. Give "player" to be sure.`;
  warn(game, { code: 'illegal_namesake', detail });
  return other;
}

function canBeUsed(game: Game, object: GameObject, { type }: PriorityAction): boolean {
  const player = controllerOf(game, object);
  if (type === 'cast') return waysToCast(game, player, object).some((way) => canCast(game, player, way));
  return (
    type !== 'activate' || activatedAbilitiesOf(game, object).some((held) => canActivate(game, player, object, held))
  );
}

/** Takes the action for a player who has priority, or refuses it. */
export function takePriorityAction(game: Game, player: Player, action: PriorityAction): void {
  if (action.type === 'cast') takeCast(game, player, action);
  else if (action.type === 'activate') takeActivation(game, player, action);
  else if (action.type === 'playLand') takeLandPlay(game, player, action);
  else takeSpecialAction(game, player, action);
}
