import type { Effect } from '../../../model/effect.js';
import { type Phrase, phrase, rule } from '../../parse/combinators.js';
import { objects } from '../nouns/objects.js';

export const permanentVerbs: Phrase<Effect> = rule(() => [
  phrase`tap(s) ${objects}`((what, scope) =>
    scope.did({ kind: 'tap', what: what.selector, player: scope.actor }, 'tapped', what),
  ),
  phrase`untap(s) ${objects}`((what, scope) =>
    scope.did({ kind: 'untap', what: what.selector, player: scope.actor }, 'untapped', what),
  ),
]);
