import { formatManaCost } from '../../model/mana.js';
import type { Game } from '../game/game.js';
import { listNames, nameOf } from '../game/names.js';
import { invalidChoice, type Refusal } from '../game/refusal.js';
import { costOf, type Demand, totalOf } from './demand.js';
import { leastLacked } from './least-lacked.js';
import type { Purpose, Stock } from './supplies.js';

/** " ({4} is missing without it)", for the question of what helps. */
export function lackWithoutHelp(game: Game, purpose: Purpose, stocks: Stock[], demands: readonly Demand[]): string {
  const unhelped = stocks.map((stock) => ({ ...stock, options: stock.options.filter(({ help }) => !help) }));
  const { lacked } = leastLacked(game, purpose, demands, unhelped);
  return totalOf(lacked) > 0 ? ` (${formatManaCost(costOf(lacked))} is missing without it)` : '';
}

/**
 * The refusal of what was chosen for convoke, delve or improvise. `stocks` has just those as helpers, and `used` is
 * how many of them the best payment takes, if there is one.
 */
export function wrongHelpers(
  game: Game,
  purpose: Purpose,
  stocks: Stock[],
  demands: readonly Demand[],
  used?: number,
): Refusal {
  const helpers = stocks.flatMap(({ options, objects }) => (options.some(({ help }) => help) ? objects : []));
  const { demand, lacked } = leastLacked(game, purpose, demands, stocks);
  const cost = `${formatManaCost(costOf(demand))} for ${nameOf(game, purpose.on ?? purpose.source)}`;
  const why =
    used === undefined
      ? `${formatManaCost(costOf(lacked))} is missing`
      : `only ${used} of them can pay for a part of that cost`;
  return invalidChoice(
    '601.2h',
    `${purpose.player.id} cannot pay ${cost} with the help of ${listNames(game, helpers)}: ${why}.`,
  );
}
