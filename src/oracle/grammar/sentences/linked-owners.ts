import { related, SELF } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Noun } from '../../binding/noun.js';
import { isSame } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { forEachOf } from './clauses.js';

const EXILED = related('exiled', SELF);

/** A linked ability may have exiled several cards, and then "the exiled card's owner" is each one's (607.3). */
export function byEachOwner(who: Noun, scope: Scope, act: (who: Noun) => Effect): Effect {
  if (!isSame(who.selector, related('owner', EXILED))) return act(who);
  const card = scope.state.mentions.findLast(({ selector }) => isSame(selector, EXILED));
  if (!card?.selector || !/\bthat card\b/.test(scope.text)) return forEachOf(who, scope, act);
  return forEachOf({ selector: card.selector, sort: 'object', plural: false, filter: card.filter }, scope, (one) =>
    act({ ...who, selector: related('owner', one.selector) }),
  );
}
