import { slot } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount } from '../../../model/query.js';
import { someEffect, someNode } from '../../../model/walk.js';
import type { Scope } from '../../binding/scope.js';
import { refuse } from '../../parse/combinators.js';
import { inOrder } from './clauses.js';

/** The engine itself settles the amounts of these as they begin. */
function laterPart(effect: StaticEffect): object {
  if (effect.kind === 'modify' || effect.kind === 'costChange') return {};
  return effect.kind === 'replace' ? [effect.event, effect.effect] : effect;
}

const readsGame = (node: object): boolean => 'kind' in node && (node.kind === 'all' || node.kind === 'history');
const readsObject = (node: object): boolean => 'kind' in node && node.kind !== 'x' && 'of' in node;
const readsEvent = (node: object): boolean => 'slot' in node && /^(event\.|spentOn)/.test(String(node.slot));

/** Whether it may come to something else later, and is not about the event that a lasting effect waits for. */
export const isToBeSettled = (amount: Amount | undefined): amount is Amount =>
  (someNode(amount, readsGame) || someNode(amount, readsObject)) && !someNode(amount, readsEvent);

/** Whether it has something enter with a number of counters that could change before then, and that no X settles (608.2h). */
export const hasUnsettledCounters = (effect: StaticEffect): boolean =>
  effect.kind === 'replace' &&
  someEffect(effect.effect, (part) => {
    const counters = part.kind === 'alter' && part.change.kind === 'arrival' ? part.change.arrival.counters : undefined;
    const readsSource = (node: object): boolean => 'kind' in node && node.kind === 'self';
    return someNode(counters, (node) => readsGame(node) || readsSource(node)) && !someNode(counters, readsEvent);
  });

/** The X of a lasting effect is worked out once, as that begins (611.2d). `terms` are X's own, and begin with its definition. */
export function withSettledX(effect: Effect, terms: Amount[], scope: Scope): Effect {
  const [amount] = terms;
  const holdsX = (part: Effect): boolean =>
    part.kind === 'lasting' && someNode(part.effects.map(laterPart), (node) => 'terms' in node && node.terms === terms);
  if (!isToBeSettled(amount) || !someEffect(effect, holdsX)) return effect;
  // What the replacement itself does is not known before it applies.
  const isFilledLater = (read: object): boolean =>
    'slot' in read &&
    someEffect(
      effect,
      (part) => part.kind === 'lasting' && someNode(part.effects, (node) => 'as' in node && node.as === read.slot),
    );
  if (someNode(amount, isFilledLater)) return effect;
  if (!holdsX(effect)) refuse('It is not clear when X is worked out.');
  const as = scope.loopSlot();
  // Stored states hold the second sort without the slot, and name it by the slots that its definition reads.
  terms[0] = someNode(amount, readsGame) ? slot(as) : { kind: 'noted', amount, name: as };
  return inOrder([{ kind: 'note', amount, as }, effect]);
}
