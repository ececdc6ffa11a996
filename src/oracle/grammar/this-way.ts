import {
  and,
  compare,
  count,
  is,
  matches,
  not,
  PERMANENT,
  related,
  role,
  slot,
  unless,
  within,
  YOU_CONTROL,
  YOU_OWN,
} from '../../model/build.js';
import type { Amount } from '../../model/query.js';
import { type Condition, EACH, type Filter, type Selector } from '../../model/query.js';
import { someNode } from '../../model/walk.js';
import type { Zone } from '../../model/zones.js';
import type { Noun } from '../binding/noun.js';
import { ANYWHERE, setOf } from '../binding/noun.js';
import { doneSlot, isSame, mention, outcomeOf, shareOf } from '../binding/references.js';
import type { Scope } from '../binding/scope.js';
import { aside, optional, type Phrase, phrase, refuse, rule, series, words } from '../parse/combinators.js';
import { anyOne, type Description, description, plural } from './nouns/descriptions.js';
import { definiteObjects, participle, selfWords } from './nouns/objects.js';
import { players } from './nouns/players.js';
import { hasOneOf, thisWay, wordSet } from './nouns/qualifiers.js';
import { counters } from './nouns/vocabulary.js';

// Words that ask what an earlier verb of the same ability did, and to whose cards.

const VERBS = { discard: 'discarded', sacrifice: 'sacrificed', exile: 'exiled', mill: 'milled', reveal: 'revealed' };

const amongDone = (verb: string, filter: Filter, scope: Scope): Selector => ({
  kind: 'among',
  of: doneSlot(scope, verb),
  filter,
});

/** Of the players who each did that to cards or permanents of their own, one who did it to such a one. */
function didItTo(verb: string, { filter }: Description, scope: Scope): Condition {
  const share = shareOf(outcomeOf(scope, verb), slot(EACH));
  if (share.length === 0) refuse('Nothing was for each to do.');
  return compare(count(amongDone(verb, and(filter, ...share), scope)), '>=', 1);
}

export const doerQualifiers: Phrase<Filter> = rule<Filter>(() => [
  phrase`who didn't ${words(VERBS)} ${aside(anyOne)} this way`((verb, what, scope) => ({
    kind: 'where',
    condition: unless(didItTo(verb, what, scope)),
  })),
  phrase`who ${participle} ${aside(anyOne)} this way`((verb, what, scope) => ({
    kind: 'where',
    condition: Object.values(VERBS).includes(verb) ? didItTo(verb, what, scope) : refuse('It may be another’s.'),
  })),
  phrase`who didn't ${series(
    phrase`${words(VERBS)} ${aside(anyOne)}`((verb, what, scope) => didItTo(verb, what, scope)),
    'or',
  )} this way`((conditions) => ({
    kind: 'where',
    condition: unless({ kind: 'or', conditions }),
  })),
]);

/** What the latest move to a hand took, if it arrived in yours. */
function putInYourHand(scope: Scope): Filter {
  const { memo } =
    scope.state.outcomes.findLast(({ effect, verb }) => verb && effect.kind === 'move' && effect.to.zone === 'hand') ??
    refuse('Nothing was put there.');
  const arrived = count({ kind: 'among', of: slot(EACH), filter: and(within('hand'), YOU_OWN) });
  return and(ANYWHERE, is(slot(memo.use())), { kind: 'where', condition: compare(arrived, '=', 1) });
}

/** A replacement effect may have sent some of them elsewhere. */
function arrivedIn(zone: Zone, verb: string, scope: Scope): Filter {
  const arrived = count({ kind: 'among', of: slot(EACH), filter: within(zone) });
  return and(ANYWHERE, is(doneSlot(scope, verb)), { kind: 'where', condition: compare(arrived, '=', 1) });
}

function gainedBy(who: Noun, scope: Scope): Selector {
  const gain = scope.state.outcomes.findLast(
    ({ effect }) => effect.kind === 'lasting' && someNode(effect, (node) => 'kind' in node && node.kind === 'control'),
  );
  return gain && isSame(gain.actor, who.selector)
    ? slot(gain.memo.use())
    : refuse('That player gained control of nothing.');
}

export const outcomeCounts: Phrase<Amount> = rule(() => [
  phrase`one ${players} gained control of this way`((who, scope) => count(gainedBy(who, scope))),
]);

export const outcomeQualifiers: Phrase<Filter> = rule<Filter>(() => [
  phrase`(returned to|you put into) your hand this way`(putInYourHand),
  phrase`that wasn't|weren't ${thisWay}`((filter) => not(filter)),
  phrase`returned to (its owner's hand|their owners' hands) this way`((scope) => arrivedIn('hand', 'returned', scope)),
  phrase`shuffled into your library this way`((scope) => arrivedIn('library', 'shuffled', scope)),
  phrase`${players} gained control of this way`((who, scope) => and(ANYWHERE, is(gainedBy(who, scope)))),
]);

/** The source of the ability that was countered, which later words call "that permanent". */
function counteredSource(filter: Filter, scope: Scope): Condition {
  const selector = related('source', doneSlot(scope, 'countered'));
  mention(scope, { selector, sort: 'object', plural: false, filter });
  return matches(selector, filter);
}

export const outcomeConditions: Phrase<Condition> = rule<Condition>(() => [
  phrase`you didn't create a token this way`((scope) => compare(count(doneSlot(scope, 'created')), '=', 0)),
  phrase`you return ${aside(anyOne)} to your hand this way`(({ filter }, scope) =>
    compare(count(setOf(and(filter, putInYourHand(scope)))), '>=', 1),
  ),
  phrase`${definiteObjects} entered under your control`((_, scope) => {
    const { effect, memo } = scope.state.outcomes.findLast(({ verb }) => verb) ?? refuse('Nothing entered.');
    if (effect.kind !== 'move' || effect.to.zone !== 'battlefield' || !/^it /i.test(scope.text))
      refuse('Nothing entered.');
    return matches(slot(memo.use()), and(PERMANENT, YOU_CONTROL));
  }),
  phrase`two ${aside(description)} that share a ${wordSet} were|are ${participle} this way`(
    (described, set, verb, scope) => {
      const { filter } = plural(described);
      const alike = amongDone(verb, and(filter, hasOneOf(set, { kind: 'of', set, what: slot(EACH) })), scope);
      return matches(amongDone(verb, filter, scope), { kind: 'where', condition: compare(count(alike), '>=', 2) });
    },
  ),
  phrase`a permanent 's ability is countered this way`((scope) => counteredSource(PERMANENT, scope)),
  phrase`an ability of ${aside(anyOne)} is countered this way`(({ filter }, scope) => counteredSource(filter, scope)),
  phrase`${players} doesn't ${words(VERBS)} ${aside(anyOne)} this way`((who, verb, { filter }, scope) =>
    isSame(outcomeOf(scope, verb)?.actor, who.selector)
      ? compare(count(amongDone(verb, filter, scope)), '=', 0)
      : refuse('Somebody else did.'),
  ),
  phrase`no counters were removed this way`((scope) => compare(doneSlot(scope, 'removed'), '=', 0)),
  phrase`one or more ${counters} are ${words({ removed: 'removed', moved: 'moved' })} ${optional(phrase`from ${selfWords}`(() => true))} this way`(
    (counter, verb, isOwn, scope) => {
      const { effect, memo } = outcomeOf(scope, verb) ?? refuse(`Nothing was ${verb}.`);
      if (
        !('counter' in effect && 'from' in effect) ||
        (counter !== 'any' && effect.counter !== counter) ||
        (isOwn && effect.from.kind !== 'self' && !isSame(effect.from, role('subject')))
      )
        refuse('Others are meant.');
      const size = slot(memo.use());
      scope.state.thatMuch = { amount: () => size, ofEvent: true };
      return compare(size, '>', 0);
    },
  ),
  phrase`you didn't|don't ${words({ 'draw cards': 'drawn', 'copy a spell': 'copied' })} this way`((verb, scope) =>
    outcomeOf(scope, verb)?.actor.kind === 'you'
      ? compare(doneSlot(scope, verb), '=', 0)
      : refuse('Somebody else did.'),
  ),
  phrase`you put no cards into your hand this way`((scope) => compare(count(setOf(putInYourHand(scope))), '=', 0)),
]);
