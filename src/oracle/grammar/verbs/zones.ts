import { and, is, whose, within } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Filter } from '../../../model/query.js';
import type { Noun } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import { later, type Phrase, phrase, rule } from '../../parse/combinators.js';
import { measure } from '../amounts.js';
import { objects } from '../nouns/objects.js';
import { type Amendment, amendLast } from '../sentences/sentences.js';

/** The noun, with any choice or set in it limited to what matches. */
export function limitedTo(noun: Noun, filter: Filter): Noun['selector'] {
  const limit = (selector: Noun['selector']): Noun['selector'] => {
    if (selector.kind === 'union') return { ...selector, of: selector.of.map(limit) };
    return selector.kind === 'choose' || selector.kind === 'all'
      ? { ...selector, filter: and(selector.filter, filter) }
      : selector;
  };
  return limit(noun.selector);
}

export const actorsHand = (scope: Scope): Filter => and(within('hand'), whose('owner', is(scope.actor)));

export const zoneVerbs: Phrase<Effect> = rule(() => [
  phrase`destroy(s) ${objects}`((what, scope) =>
    scope.did({ kind: 'destroy', what: what.selector }, 'destroyed', what),
  ),
  phrase`exile(s) ${objects}`((what, scope) =>
    scope.did(
      { kind: 'move', what: what.selector, to: { zone: 'exile' }, player: scope.actor, how: 'exile' },
      'exiled',
      what,
    ),
  ),
  phrase`sacrifice(s) ${objects} [of their choice|of your choice]`((what, scope) => {
    const own = limitedTo(what, whose('controller', is(scope.actor)));
    return scope.did(
      { kind: 'move', what: own, to: { zone: 'graveyard' }, player: scope.actor, how: 'sacrifice' },
      'sacrificed',
      what,
    );
  }),
  phrase`discard(s) ${later(objects)}`((bind, scope) => {
    const what = scope.with({ cardsAt: actorsHand(scope) }, bind);
    if (what.selector.kind === 'self') scope.worksFrom('hand');
    return scope.did(
      { kind: 'move', what: what.selector, to: { zone: 'graveyard' }, player: scope.actor, how: 'discard' },
      'discarded',
      what,
    );
  }),
  phrase`draw(s) ${measure('[additional] card(s)')}`((count, scope) =>
    scope.did({ kind: 'draw', player: scope.actor, count }, 'drawn'),
  ),
  phrase`counter ${objects}`((what, scope) => scope.did({ kind: 'counter', what: what.selector }, 'countered', what)),
]);

export const zoneAmendments: Phrase<Amendment> = rule(() => [
  phrase`(it|they|that creature|those creatures|a creature destroyed this way|creatures destroyed this way) can't be regenerated`(
    () => amendLast('destroy', (effect) => ({ ...effect, noRegeneration: true })),
  ),
]);
