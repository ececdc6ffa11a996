import type { Effect } from '../../model/effect.js';
import { someEffect, someNode } from '../../model/walk.js';
import type { Entity } from '../game/object.js';

// What can be told about an effect's steps from their shape.

/** The part of a step that says from whose cards or permanents it takes some, if it takes any. */
function supplyOf(step: Effect): object | undefined {
  if (step.kind === 'dig' || step.kind === 'scry' || step.kind === 'surveil') return step.player;
  if (step.kind === 'search') return step.of;
  const what = 'what' in step ? step.what : undefined;
  if (what?.kind === 'top') return what.of;
  return what?.kind === 'choose' && step.kind === 'move' ? what.filter : undefined;
}

/** Whether two rounds of a loop could take the same cards, so that each must see what the last has left (608.2f). */
export function takesTurns(
  { effect, slot }: Extract<Effect, { kind: 'forEach' }>,
  members: readonly Entity[],
): boolean {
  const arePlayers = members.every(({ is }) => is === 'player');
  // What a round has itself turned up is its own too.
  const isOwnSlot = (name: unknown): boolean => name === slot || someEffect(effect, ({ as }) => as === name);
  return someEffect(effect, (step) => {
    const supply = supplyOf(step);
    if (!supply) return false;
    const isOwn = someNode(supply, (node) => 'slot' in node && isOwnSlot(node.slot));
    return !arePlayers || !isOwn;
  });
}

/** Whether the cards that a loop's searches find stay where they are until it ends. */
export const onlySearches = (loop: Effect): boolean =>
  someEffect(loop, ({ kind }) => kind === 'search') && !someEffect(loop, ({ kind }) => kind === 'move');

/** Without this step the whole is not done: a payment, or the move of "shuffle a card into your library". */
export const isDecisive = (step: Effect): boolean =>
  step.kind === 'pay' || (step.kind === 'move' && step.to.order === 'shuffled' && step.what.kind === 'choose');

const isPayment = (step: Effect): boolean =>
  step.kind === 'pay' ||
  step.kind === 'payLife' ||
  step.kind === 'removeCounters' ||
  (step.kind === 'move' && step.what.kind !== 'top' && ['sacrifice', 'discard', 'exile'].includes(step.how ?? ''));

/** The steps that must be possible beforehand: the first, and all of a payment in several parts (118.3). */
export function stepsToCheck(effects: readonly Effect[]): Effect[] {
  const steps = effects.filter(({ kind }) => kind !== 'alter');
  const results = steps.flatMap(({ as }) => as ?? []);
  const isIndependent = (step: Effect): boolean =>
    !someNode(
      step,
      (node) => 'kind' in node && node.kind === 'slot' && 'slot' in node && results.includes(String(node.slot)),
    );
  // "You may untap it and remove it from combat" is open for the rest, if it is untapped already.
  if (steps.length > 1 && steps[0]?.kind === 'untap' && steps[0].what.kind !== 'choose') return steps.slice(1, 2);
  return steps.every((step) => isPayment(step) && isIndependent(step)) ? steps : steps.slice(0, 1);
}
