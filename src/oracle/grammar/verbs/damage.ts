import type { Effect } from '../../../model/effect.js';
import type { Amount } from '../../../model/query.js';
import type { Noun } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import { before, list, type Phrase, phrase, refuse, rule } from '../../parse/combinators.js';
import { amount, measure, perEach, quantity, times } from '../amounts.js';
import { recipients } from '../nouns/objects.js';

function damage(size: Amount | 'divided', to: Noun, scope: Scope): Effect {
  return { kind: 'damage', source: scope.subject.selector, to: to.selector, amount: size };
}

const portion: Phrase<Effect> = rule(() => [
  phrase`${measure('damage')} to ${recipients}`(damage),
  phrase`${quantity} damage to ${recipients} ${perEach}`((size, to, each, scope) =>
    damage(times(size, each), to, scope),
  ),
  phrase`damage to ${recipients} equal to ${amount}`((to, size, scope) => damage(size, to, scope)),
]);

export const damagePredicates: Phrase<Effect> = rule<Effect>(() => [
  phrase`deal(s) ${list(portion, 'and')}`((effects, scope) =>
    scope.did(effects.length === 1 && effects[0] ? effects[0] : { kind: 'together', effects }, 'dealt'),
  ),
  phrase`deal(s) ${measure('damage')} divided as you choose among ${recipients}`((divide, to, scope) => {
    scope.amendTarget(to.selector, { divide });
    return scope.did(damage('divided', to, scope), 'dealt');
  }),
  // "… it deals 4 damage instead" has the recipient of the damage that it replaces.
  phrase`deal(s) ${before(measure('damage'), 'instead')}`((size, scope) => {
    const earlier = scope.state.outcomes.at(-1)?.effect;
    return earlier?.kind === 'damage' && earlier.amount !== 'divided'
      ? { kind: 'damage', source: earlier.source, to: earlier.to, amount: size }
      : refuse('It does not say what is dealt damage.');
  }),
]);
