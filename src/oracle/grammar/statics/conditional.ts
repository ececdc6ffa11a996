import type { StaticAbility } from '../../../model/ability.js';
import { all, and, not } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Amount, Condition } from '../../../model/query.js';
import type { Scope } from '../../binding/scope.js';
import { aside, flag, later, type Phrase, phrase, refuse, rule } from '../../parse/combinators.js';
import { description, located, singular } from '../nouns/descriptions.js';
import { complement } from '../nouns/qualifiers.js';
import type { PowerToughness } from '../numbers.js';
import { continuousPredicate } from '../tables.js';

// Static effects whose condition is about each object, or that give way to another.

/** "Each land gets +2/+2 as long as it's a creature". */
export const eachWhile: Phrase<StaticEffect[]> = rule(() => [
  phrase`each ${aside(description)} ${later(continuousPredicate)} (as long as|if) it 's ${flag('not')} ${aside(complement)}`(
    (described, bind, isNot, test, scope) => {
      if (scope.context.resolving) refuse('The set is fixed as it begins.');
      const filter = and(located(singular(described), scope), isNot ? not(test) : test);
      return scope.with(
        { subject: { selector: all(filter), sort: 'object', plural: false, filter, each: true } },
        bind,
      );
    },
  ),
]);

/** "It gets +3/+1 instead as long as …" takes the place of the bonus before it. */
export function withOtherBonus(
  usual: StaticAbility,
  bonus: PowerToughness,
  held: Condition,
  { text }: Scope,
): StaticAbility {
  const [effect, ...others] = usual.effects;
  const [change, ...more] = effect?.kind === 'modify' ? effect.changes : [];
  if (
    effect?.kind !== 'modify' ||
    change?.kind !== 'boost' ||
    others.length + more.length > 0 ||
    effect.affected.kind === 'all'
  )
    refuse('It is not clear what is replaced.');
  const size = (part: 'power' | 'toughness'): Amount => ({
    kind: 'if',
    condition: held,
    yes: bonus[part],
    no: change[part],
  });
  return {
    ...usual,
    text,
    effects: [{ ...effect, changes: [{ kind: 'boost', power: size('power'), toughness: size('toughness') }] }],
  };
}
