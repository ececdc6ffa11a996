import type { Game } from '../game/game.js';
import { type Demand, GENERIC, NO_DEMAND, totalOf } from './demand.js';
import { shortfall } from './pay-mana.js';
import type { Purpose, Stock } from './supplies.js';

export interface Lacked {
  demand: Demand;
  /** The part of it that cannot be paid. */
  lacked: Demand;
}

const MOST_DEMANDS_TRIED = 8;

/** Of the ways to announce hybrid symbols, the one that lacks the least, and the least color. */
export function leastLacked(game: Game, purpose: Purpose, demands: readonly Demand[], stocks?: Stock[]): Lacked {
  const [least] = demands
    .slice(0, MOST_DEMANDS_TRIED)
    .map((demand) => ({ demand, lacked: shortfall(game, purpose, demand, stocks) }))
    .sort(
      (first, second) =>
        totalOf(first.lacked) - totalOf(second.lacked) || (second.lacked[GENERIC] ?? 0) - (first.lacked[GENERIC] ?? 0),
    );
  return least ?? { demand: NO_DEMAND, lacked: NO_DEMAND };
}
