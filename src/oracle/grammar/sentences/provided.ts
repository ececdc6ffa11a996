import { SELF, slot } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Condition, Slot } from '../../../model/query.js';
import { someEffect, someNode } from '../../../model/walk.js';
import { nounsOf } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import { refuse } from '../../parse/combinators.js';

/** Whether the spell's casting settled it, as "if this spell was kicked" is. */
export const isSettledByCasting = (held: Condition, scope: Scope): boolean =>
  scope.isSpell &&
  held.kind !== 'and' &&
  held.kind !== 'or' &&
  someNode(held, (node) => 'paid' in node) &&
  someNode(held, (node) => node === SELF);

export const uses = (node: unknown, name: Slot): boolean =>
  someNode(node, (part) => 'slot' in part && part.slot === name);

/** What a spell does only if it was kicked has targets only then (601.2c). */
export function provided(held: Condition, yes: Effect, scope: Scope): Effect {
  if (isSettledByCasting(held, scope))
    for (const target of scope.state.targets.slice(scope.state.targetsBeforeSentence))
      if (uses(yes, target.slot)) scope.amendTarget(slot(target.slot), { onlyIf: held });
  // What the effect itself picks is not there to be tested before it.
  if (someEffect(yes, ({ as }) => as !== undefined && uses(held, as))) refuse('The condition comes too early.');
  return forSuchSpells(held, yes) ?? { kind: 'if', condition: held, yes };
}

/** "You may cast it if it's a creature spell" is judged of the spell, as it would be cast (601.3e). */
export function forSuchSpells(held: Condition, yes: Effect): Effect | undefined {
  const [spell] = held.kind === 'matches' && held.filter.kind === 'or' ? held.filter.filters : [];
  if (!spell || !nounsOf(spell).includes('spell')) return undefined;
  if (yes.kind === 'may' && yes.effect.kind === 'cast' && !yes.effect.spell)
    return { ...yes, effect: { ...yes.effect, spell } };
  const [permission, ...others] = yes.kind === 'lasting' ? yes.effects : [];
  return yes.kind === 'lasting' && permission?.kind === 'mayPlay' && !permission.spell && others.length === 0
    ? { ...yes, effects: [{ ...permission, spell }] }
    : undefined;
}
