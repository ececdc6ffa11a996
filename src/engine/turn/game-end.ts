import type { GameEvent } from '../game/event.js';
import type { Game } from '../game/game.js';

/** After a batch with `gameLost` or `gameWon` events: sets the result (104), or has players leave (800.4). */
export function settleGameEnd(_game: Game, _events: readonly GameEvent[]): void {
  throw new Error('Not written yet');
}
