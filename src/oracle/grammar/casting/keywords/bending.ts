import { and, count, has, IS_SELF, not, PERMANENT, slot, status, YOU, YOU_CONTROL } from '../../../../model/build.js';
import type { Cost, Picking } from '../../../../model/cost.js';
import type { Effect } from '../../../../model/effect.js';
import type { ManaCost } from '../../../../model/mana.js';
import type { Scope } from '../../../binding/scope.js';
import { type Phrase, phrase, refuse, rule } from '../../../parse/combinators.js';
import { manaCost, xOf } from '../../numbers.js';
import { performed } from '../../verbs/action-parts.js';

/** Rule 701.67. What is tapped pays only for the generic mana of this cost. */
function waterbend(mana: ManaCost, scope: Scope): Effect {
  if (mana.symbols.length > 0 || (mana.x > 0 && mana.generic > 0)) refuse('Only generic mana is waterbent.');
  const max = mana.x > 0 ? xOf(scope) : mana.generic;
  if (mana.x > 0 && (typeof max !== 'object' || max.kind !== 'x')) refuse('X is not chosen.');
  const tapped = slot('waterbending');
  // It cannot be tapped twice.
  const spared = scope.says(/^[^:]*\{T\}[^:]*:/) ? [not(IS_SELF)] : [];
  const pick: Picking = {
    text: 'artifacts and creatures to tap for waterbending',
    filter: and(PERMANENT, has('type', 'Artifact', 'Creature'), YOU_CONTROL, not(status('tapped')), ...spared),
    slot: tapped.slot,
    min: 0,
    max,
    effect: { kind: 'tap', what: tapped, player: YOU },
  };
  const cost: Cost = {
    mana,
    pick,
    less: count(tapped),
    lessPaidBy: 'waterbending',
    actions: [performed('waterbend', '701.67a', YOU)],
  };
  return { kind: 'pay', player: scope.actor, cost };
}

export const waterbendVerb: Phrase<Effect> = rule(() => [phrase`waterbend(s) ${manaCost}`(waterbend)]);
