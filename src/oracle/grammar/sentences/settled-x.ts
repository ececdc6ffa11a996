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
const readsEvent = (node: object): boolean => 'slot' in node && /^(event\.|spentOn)/.test(String(node.slot));

/** The X of a lasting effect is worked out once, as that begins (611.2d). `terms` are X's own, and begin with its definition. */
export function withSettledX(effect: Effect, terms: Amount[], scope: Scope): Effect {
  const [amount] = terms;
  const holdsX = (part: Effect): boolean =>
    part.kind === 'lasting' && someNode(part.effects.map(laterPart), (node) => 'terms' in node && node.terms === terms);
  if (!someNode(amount, readsGame) || someNode(amount, readsEvent) || !someEffect(effect, holdsX)) return effect;
  if (!holdsX(effect)) refuse('It is not clear when X is worked out.');
  const as = scope.loopSlot();
  terms[0] = slot(as);
  return inOrder([{ kind: 'note', amount, as }, effect]);
}
