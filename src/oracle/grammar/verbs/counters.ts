import type { Effect } from '../../../model/effect.js';
import type { Amount } from '../../../model/query.js';
import type { Noun } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import { either, type Phrase, phrase, rule, word } from '../../parse/combinators.js';
import { amount, perEach, quantity, times } from '../amounts.js';
import { objects } from '../nouns/objects.js';
import { counterKind, counters } from '../nouns/vocabulary.js';

const put = (size: Amount, counter: string, on: Noun, scope: Scope): Effect =>
  scope.did({ kind: 'addCounters', on: on.selector, counter, amount: size, player: scope.actor }, undefined, on);

export const counterVerbs: Phrase<Effect> = rule(() => [
  phrase`put(s) ${quantity} ${counterKind} counter(s) on ${objects} ${perEach}`((size, kind, on, each, scope) =>
    put(times(size, each), kind, on, scope),
  ),
  phrase`put(s) a number of ${counterKind} counters on ${objects} equal to ${amount}`((kind, on, size, scope) =>
    put(size, kind, on, scope),
  ),
  phrase`remove(s) ${either<Amount | 'all'>(quantity, word('all', 'all'))} ${counters} from ${objects}`(
    (size, counter, from, scope) =>
      scope.did({ kind: 'removeCounters', from: from.selector, counter, amount: size }, 'removed'),
  ),
]);
