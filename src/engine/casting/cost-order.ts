import type { Effect } from '../../model/effect.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { isObject } from '../game/object.js';
import { countOf } from '../query/amount.js';
import { candidates } from '../query/select.js';
import type { Owed } from './proposal.js';

// Costs are paid in any order, so a card that one cost puts into the graveyard can pay another from there (601.2h).

const takesFromGraveyard = perNode(
  (action: Effect) =>
    action.kind === 'move' &&
    action.what.kind === 'choose' &&
    someNode(action.what.filter, (node) => 'places' in node && [node.places].flat().includes('graveyard')),
);

/** How many cards an action that discards or sacrifices can put into the graveyard. */
function cardsBuried(game: Game, action: Effect, frame: Frame): number {
  if (action.kind !== 'move' || action.to.zone !== 'graveyard' || action.what.kind !== 'choose') return 0;
  const cards = candidates(game, action.what.filter, frame).filter((it) => isObject(it) && it.kind === 'card');
  return Math.min(cards.length, countOf(game, action.what.min, frame));
}

/** Whether an action that finds too few cards in the graveyard has enough once the other costs are paid. */
export function isMetLater(game: Game, costs: readonly Owed[], action: Effect, frame: Frame): boolean {
  if (action.kind !== 'move' || action.what.kind !== 'choose' || !takesFromGraveyard(action)) return false;
  let coming = 0;
  for (const { cost, frame: own } of costs)
    if (!cost.actions?.includes(action))
      for (const other of cost.actions ?? []) coming += cardsBuried(game, other, own);
  const there = candidates(game, action.what.filter, frame).length;
  return coming > 0 && there + coming >= countOf(game, action.what.min, frame);
}

const isLate = ({ cost }: Owed): number => Number(cost.actions?.some(takesFromGraveyard) ?? false);

export const inOrderOfPayment = (costs: readonly Owed[]): readonly Owed[] =>
  costs.length < 2 ? costs : costs.toSorted((first, second) => isLate(first) - isLate(second));
