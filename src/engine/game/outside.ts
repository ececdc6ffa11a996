import { deciderFor } from '../query/rules.js';
import type { Game, Player } from './game.js';
import type { GameObject } from './object.js';

/**
 * The cards outside the game that an effect can bring in for this player (400.11b). A Commander game has none (903.11),
 * and whoever controls a player does not see theirs, and so can choose none (723.4).
 */
export function outsideCards(game: Game, player: Player): GameObject[] {
  const isClosed = player.outside.length === 0 || game.format === 'commander' || deciderFor(game, player) !== player;
  return isClosed ? [] : player.outside;
}

/** Of like cards the sideboard's go first, so a player has a companion for as long as one of them is left. */
export function noteBroughtIn(player: Player): void {
  if (!player.outside.some(({ card }) => card === player.companion)) player.companion = undefined;
}
