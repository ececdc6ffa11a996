import type { Ability } from '../../model/ability.js';
import { impossibleNode } from './impossible.js';
import { unrecordedPast, unsettledAmount } from './moments.js';
import { nodesOf } from './nodes.js';
import { goneObject, pooledResult, targetAfterCost, unfilledSlot } from './slots.js';
import { wrongSort } from './sorts.js';

/** A last guard against a misreading: why a paragraph's abilities make no sense, if they make none. */
export function nonsenseIn(abilities: readonly Ability[]): string | undefined {
  const nodes = nodesOf(abilities);
  return (
    unfilledSlot(nodes) ??
    wrongSort(nodes) ??
    impossibleNode(nodes) ??
    goneObject(nodes) ??
    pooledResult(nodes) ??
    targetAfterCost(nodes) ??
    unrecordedPast(nodes) ??
    unsettledAmount(nodes)
  );
}
