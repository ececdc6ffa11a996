import { slot } from '../../model/build.js';
import { EACH } from '../../model/query.js';
import type { Unbound } from '../parse/combinators.js';
import type { Kind, Noun } from './noun.js';
import type { Scope } from './scope.js';

/** Binds words for each of a static ability's several objects by itself, which "it" and "other" then look from. */
export function forEachAffected<T>({ filter }: Kind, bind: Unbound<T>, scope: Scope): T {
  const one: Noun = { selector: slot(EACH), sort: 'object', plural: false, filter };
  const { mentions } = scope.state;
  scope.addMention({ ...one, by: 'other', refer: () => one.selector });
  if (/ on them$/.test(scope.text)) scope.addMention({ ...one, plural: true, by: 'other', refer: () => one.selector });
  const result = scope.with({ subject: one }, bind);
  scope.state.mentions = mentions;
  return result;
}
