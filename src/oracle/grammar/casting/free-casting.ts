import { ANYTHING, and, unless, YOU_CONTROL } from '../../../model/build.js';
import type { CastingTerms } from '../../../model/casting.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Filter } from '../../../model/query.js';
import { aside, flag, type Phrase, phrase, refuse, rule, words } from '../../parse/combinators.js';
import { condition, period } from '../conditions.js';
import { bareDescription, description, plural } from '../nouns/descriptions.js';
import { asSpell, thisSpell } from './spells.js';

// Effects on all the spells of a kind that are no changes to their cost.

export const freeCasting: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`${words<Filter>({ you: YOU_CONTROL, 'any player': ANYTHING })} may cast ${aside(bareDescription)} without paying their mana costs ${flag('and as though they had flash')}`(
    (caster, described, hasFlash, scope) => {
      if (scope.context.resolving || scope.says(/\bfrom\b/)) refuse('That allows certain cards to be cast.');
      const terms: CastingTerms = { cost: {}, ...(hasFlash && { timing: 'instant' }) };
      return [{ kind: 'alternativeCost', of: and(asSpell(plural(described)), caster), terms }];
    },
  ),
  phrase`you can't cast ${thisSpell} unless ${condition}`((_, held) => [{ kind: 'castOnly', condition: held }]),
  phrase`${aside(description)} this turn can't be countered`((described, scope) => {
    if (!scope.context.resolving || !/ you cast /.test(scope.text)) refuse('It is not clear which spells.');
    scope.state.duration = { kind: 'endOfTurn' };
    return [{ kind: 'forbid', event: { type: 'countered', subject: asSpell(plural(described)) } }];
  }),
  phrase`you can't cast ${thisSpell} if ${condition}`((_, held) => [{ kind: 'castOnly', condition: unless(held) }]),
  phrase`you can't cast ${thisSpell} during ${period}`((_, held) => [{ kind: 'castOnly', condition: unless(held) }]),
]);
