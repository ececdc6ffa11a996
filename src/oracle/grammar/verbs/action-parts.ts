import { is, sequence, whose } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Filter, Selector } from '../../../model/query.js';
import type { Scope } from '../../binding/scope.js';

// The parts that keyword actions and other verbs are built from.

export const pick = (by: Selector, filter: Filter, size: Amount = 1): Selector => ({
  kind: 'choose',
  by,
  filter,
  min: size,
  max: size,
});
export const controlledBy = (player: Selector): Filter => whose('controller', is(player));
export const topOf = (of: Selector, size: Amount = 1): Selector => ({ kind: 'top', zone: 'library', of, count: size });

export const performed = (how: string, ruleNumber: string, player: Selector, subject?: Selector): Effect => ({
  kind: 'performed',
  how,
  rule: ruleNumber,
  player,
  ...(subject && { subject }),
});

/** The steps of a keyword action, unless an effect replaces it as a whole. */
export function unlessReplaced(
  how: string,
  steps: Effect,
  scope: Scope,
  player: Selector,
  subject?: Selector,
  amount?: Amount,
): Effect {
  const as = scope.loopSlot();
  return sequence(
    { kind: 'instructed', how, player, ...(subject && { subject }), ...(amount && { amount }), as },
    { kind: 'if', condition: { kind: 'done', slot: as }, yes: steps },
  );
}
