import type { ActionOf } from '../game/action.js';
import type { Game, Player } from '../game/game.js';
import { isObject } from '../game/object.js';
import { findReferenced } from '../game/references.js';
import { illegal } from '../game/refusal.js';
import { controllerOf } from '../layers/index.js';
import { activatedAbilitiesOf, takeActivation } from './activate.js';
import { takeCast } from './cast.js';
import { takeLandPlay } from './lands.js';
import { leavesToPlay } from './permissions.js';
import { takeSpecialAction } from './special-actions.js';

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
  return holders.includes(first) ? first : (holders[0] ?? first);
}

/** Takes the action for a player who has priority, or refuses it. */
export function takePriorityAction(game: Game, player: Player, action: PriorityAction): void {
  if (action.type === 'cast') takeCast(game, player, action);
  else if (action.type === 'activate') takeActivation(game, player, action);
  else if (action.type === 'playLand') takeLandPlay(game, player, action);
  else takeSpecialAction(game, player, action);
}
