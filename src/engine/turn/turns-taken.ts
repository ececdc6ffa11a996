import { MOST_TURNS_COUNTED } from '../../model/turn.js';
import type { Game, Player } from '../game/game.js';
import { isActive } from '../game/players.js';

// Rules text asks only about a player's first few turns. While turns go round the table, the turn's number tells; after
// an extra or a skipped turn early in the game, each player has a mark with their own count.

const TAKEN = 'turnsTaken';

const sidesOf = ({ format, players }: Game): number => (format === 'twoHeadedGiant' ? 2 : players.length);

/** How many turns the player has begun. A count above `MOST_TURNS_COUNTED` says only that there were more. */
export function turnsTaken(game: Game, player: Player): number {
  const marked = player.marks.get(TAKEN);
  if (marked !== undefined) return marked;
  const { players, format, turn } = game;
  const seatsBack = (players.indexOf(turn.active) - players.indexOf(player) + players.length) % players.length;
  const turnsAgo = isActive(game, player) ? 0 : format === 'twoHeadedGiant' ? 1 : seatsBack;
  return Math.max(0, Math.ceil((turn.number - turnsAgo) / sidesOf(game)));
}

/** Just before a turn begins. `isInOrder`: it is no extra turn, and no seat was passed over. */
export function countTurn(game: Game, takers: readonly Player[], isInOrder: boolean): void {
  if (isInOrder && !game.turn.active.marks.has(TAKEN)) return;
  const counts = game.players.map((player) => turnsTaken(game, player) + Number(takers.includes(player)));
  const isEarly = counts.some((count) => count <= MOST_TURNS_COUNTED);
  if (!isEarly && !game.turn.active.marks.has(TAKEN)) return;
  for (const [seat, player] of game.players.entries())
    player.marks.set(TAKEN, Math.min(counts[seat] ?? 0, MOST_TURNS_COUNTED + 1));
}
