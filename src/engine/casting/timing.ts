import { MAIN_STEPS } from '../../model/steps.js';
import type { Game, Player } from '../game/game.js';
import { nameOf } from '../game/names.js';
import { isActive } from '../game/players.js';
import { STEP_NAMES } from '../turn/schedule.js';

/** Why the player could not cast a sorcery now (307.1), if they could not. */
export function notSorceryTime(game: Game, player: Player): string | undefined {
  if (!isActive(game, player)) return `it is not ${player.id}'s turn`;
  if (!MAIN_STEPS.includes(game.turn.step)) return `it is not a main phase but the ${STEP_NAMES[game.turn.step]}`;
  const top = game.stack.at(-1) ?? game.run.resolving;
  return top && `the stack is not empty: ${nameOf(game, top)} has yet to resolve`;
}
