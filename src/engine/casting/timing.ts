import { MAIN_STEPS } from '../../model/steps.js';
import type { Game, Player } from '../game/game.js';
import { isActive } from '../game/players.js';

/** Why the player could not cast a sorcery now (307.1), if they could not. */
export function notSorceryTime(game: Game, player: Player): string | undefined {
  if (!isActive(game, player)) return `it is not ${player.id}'s turn`;
  if (!MAIN_STEPS.includes(game.turn.step)) return 'it is not a main phase';
  return game.stack.length > 0 || game.run.resolving ? 'the stack is not empty' : undefined;
}
