import type { Game, Player } from './game.js';
import { SITS_OUT } from './turn.js';

export const playersInGame = (game: Game): Player[] => game.players.filter((player) => !player.lost);

export function sameTeam(first: Player, second: Player): boolean {
  return first === second || (first.team !== undefined && first.team === second.team);
}

export function opponentsOf(game: Game, player: Player): Player[] {
  return game.players.filter((other) => !other.lost && !sameTeam(player, other));
}

/** The players who share this one's turns, life and poison counters (810), this one among them. */
export function headsOf(game: Game, player: Player): Player[] {
  return game.format === 'twoHeadedGiant' ? game.players.filter((other) => sameTeam(player, other)) : [player];
}

/** Both players of the active team are active (805.4a). */
export function isActive(game: Game, player: Player): boolean {
  return game.format === 'twoHeadedGiant' ? sameTeam(player, game.turn.active) : player === game.turn.active;
}

/** This player and then the others in turn order, with those who have left. */
export function seatsFrom({ players, reversed }: Game, first: Player): Player[] {
  const order = reversed ? players.toReversed() : players;
  const start = order.indexOf(first);
  return order.map((_, seat) => order[(start + seat) % order.length] ?? first);
}

/** The active player, then the others in turn order (101.4). */
export function inApnapOrder(game: Game): Player[] {
  const seats = seatsFrom(game, game.turn.active).filter((player) => !player.lost);
  return game.format === 'twoHeadedGiant' ? [...new Set(seats.flatMap((player) => headsOf(game, player)))] : seats;
}

/** Whether the game began with more than two players (100.1b). */
export const isMultiplayer = ({ players }: Game): boolean =>
  players.length > 2 && players.filter(({ marks }) => !marks.has(SITS_OUT)).length > 2;
