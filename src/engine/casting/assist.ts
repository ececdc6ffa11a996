import { askNumber, askPick, entityChoice } from '../game/ask.js';
import type { Game, Player } from '../game/game.js';
import { nameOf } from '../game/names.js';
import { playersInGame } from '../game/players.js';
import { controllerOf } from '../layers/index.js';
import { GENERIC, largest, NO_DEMAND, plus } from '../mana/demand.js';
import { hasKeyword } from '../query/traits.js';
import { canPayBill, payBill } from './pay-cost.js';
import { askingFor } from './proposal.js';
import type { Bill } from './total-cost.js';

// Another player pays some of a spell's generic mana (702.132a).

const genericOf = ({ variants }: Bill): number => Math.max(0, ...variants.map(({ demand }) => demand[GENERIC] ?? 0));

function lessened(bill: Bill, amount: number): Bill {
  const variants = bill.variants
    .filter(({ demand }) => (demand[GENERIC] ?? 0) >= amount)
    .map(({ demand, life }) => ({ demand: plus(demand, GENERIC, -amount), life }));
  return { ...bill, variants };
}

function shareOf(game: Game, { proposed: { frame, on, given: named } }: Bill, player: Player, amount: number): Bill {
  const variants = [{ demand: plus(NO_DEMAND, GENERIC, amount), life: 0 }];
  const theirs = named?.filter((source) => controllerOf(game, source) === player);
  return {
    proposed: { player, frame, on, costs: [], given: theirs?.length ? theirs : undefined },
    costs: [],
    variants,
    changedBy: [],
  };
}

/** Each other player who could pay enough of it, with the most that they could. */
function offers(game: Game, bill: Bill): { player: Player; most: number }[] {
  return playersInGame(game)
    .filter((player) => player !== bill.proposed.player)
    .map((player) => ({
      player,
      most: largest((amount) => canPayBill(game, shareOf(game, bill, player, amount)), genericOf(bill)),
    }))
    .filter(({ most }) => most > 0 && canPayBill(game, lessened(bill, most)));
}

export const hasAssist = (game: Game, { proposed: { on } }: Bill): boolean =>
  on !== undefined && on.kind !== 'ability' && hasKeyword(game, on, 'assist');

export const canBeAssisted = (game: Game, bill: Bill): boolean =>
  hasAssist(game, bill) && offers(game, bill).length > 0;

/** A spell that cannot be paid for without help is cast only if the help is given, so refusing it is not offered. */
export function payAssisted(game: Game, bill: Bill): ReturnType<typeof payBill> {
  const { proposed } = bill;
  const name = nameOf(game, proposed.frame.source);
  const isAffordable = canPayBill(game, bill);
  const choices = offers(game, bill).map((item) => ({ ...entityChoice(game, item.player), item }));
  const asking = askingFor(proposed, 'assist', '702.132a', `Choose a player to help pay for ${name}.`);
  const [offer] = askPick(game, asking, choices, isAffordable ? 0 : 1, 1, isAffordable ? [] : undefined);
  if (!offer) return payBill(game, bill);
  const { player, most } = offer;
  const least = isAffordable ? 0 : largest((amount) => !canPayBill(game, lessened(bill, amount)), most) + 1;
  const prompt = `How much of the generic mana of ${name} does ${player.id} pay?`;
  const amount = askNumber(game, { ...asking, player, prompt }, least, most);
  const help = payBill(game, shareOf(game, bill, player, amount));
  const own = payBill(game, lessened(bill, amount));
  return { ...own, mana: [...help.mana, ...own.mana] };
}
