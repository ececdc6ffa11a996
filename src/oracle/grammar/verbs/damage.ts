import type { Effect } from '../../../model/effect.js';
import type { Amount } from '../../../model/query.js';
import type { Noun } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import { before, later, list, type Phrase, phrase, refuse, rule, type Unbound } from '../../parse/combinators.js';
import { amount, measure, perEach, quantity, times } from '../amounts.js';
import { objects, recipients } from '../nouns/objects.js';
import { atOnce } from './counters.js';
import { toEach } from './each.js';

function damage(size: Amount | 'divided', to: Noun, scope: Scope): Effect {
  return { kind: 'damage', source: scope.subject.selector, to: to.selector, amount: size };
}

const SPEAKS_OF_EACH = /\b(that (player|opponent|creature)|their|they)\b/;

const damageEach = (to: Noun, size: Unbound<Amount>, scope: Scope): Effect =>
  toEach(to, SPEAKS_OF_EACH.test(scope.text), scope, (one) => damage(size(scope), one, scope));

const portion: Phrase<Effect> = rule(() => [
  phrase`${measure('damage')} to ${recipients}`(damage),
  phrase`${quantity} damage to ${recipients} ${later(perEach)}`((size, to, each, scope) =>
    damageEach(to, (inner) => times(size, each(inner)), scope),
  ),
  phrase`damage to ${recipients} equal to ${later(amount)}`(damageEach),
]);

export const damagePredicates: Phrase<Effect> = rule<Effect>(() => [
  phrase`deal(s) ${list(portion, '[,] and')}`((effects, scope) => scope.did(atOnce(effects), 'dealt')),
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
  phrase`fight(s) ${objects}`((other, scope) => {
    const { subject } = scope;
    if (other.each || subject.each || subject.plural || other.plural) refuse('Only two creatures can fight.');
    return { kind: 'fight', first: subject.selector, second: other.selector };
  }),
  phrase`fight each other`(({ subject }) =>
    subject.plural ? { kind: 'fight', first: subject.selector } : refuse('It takes two to fight.'),
  ),
]);
