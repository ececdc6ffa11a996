import type { Action, LegalAction } from './game/action.js';
import type { Game, Player } from './game/game.js';

/** Brings a game that has just been loaded to where a player has priority (117.5). */
export function begin(_game: Game): void {
  throw new Error('Not written yet');
}

/** Takes one action, and goes on until a player has priority again or the game is over. */
export function act(_game: Game, _action: Action): void {
  throw new Error('Not written yet');
}

/** What the player may do, given priority now. */
export function legalActions(_game: Game, _player: Player): LegalAction[] {
  throw new Error('Not written yet');
}
