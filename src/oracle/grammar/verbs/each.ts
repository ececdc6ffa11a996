import type { Effect } from '../../../model/effect.js';
import type { Noun } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import { forEachOf } from '../sentences/clauses.js';

/** Binds what is done to a noun: once for every one of them, if the words go on to speak of each by itself. */
export function toEach(noun: Noun, speaksOfEach: boolean, scope: Scope, bind: (one: Noun) => Effect): Effect {
  return noun.each && speaksOfEach ? forEachOf(noun, scope, bind) : bind(noun);
}
