import { and, IS_SELF, IS_YOU, is, not, related, SELF, slot } from '../../model/build.js';
import { PERMANENT_TYPES } from '../../model/card-types.js';
import type { Filter } from '../../model/query.js';
import { someNode } from '../../model/walk.js';
import { refuse } from '../parse/refusal.js';
import { ANYWHERE, nounsOf } from './noun.js';
import { isSame, outcomeOf } from './references.js';
import type { Mention, Scope } from './scope.js';

// What "other" and "another" leave out.

const GENERAL_NOUNS = new Set(['permanent', 'permanent type', 'stack', 'card', 'spell', 'token']);

/** Whether a group is so unlike what "other" describes that "other" cannot be about it: "Elves and other Faeries". */
function isOtherKind({ filter, plural, by, selector }: Mention, nouns: readonly string[]): boolean {
  if (!plural && (by === 'target' || selector?.kind !== 'all')) return false;
  const own = nounsOf(filter).filter((noun) => !GENERAL_NOUNS.has(noun));
  const wanted = nouns.filter((noun) => !GENERAL_NOUNS.has(noun));
  return wanted.length > 0 && own.some((noun) => !wanted.includes(noun)) && wanted.some((noun) => !own.includes(noun));
}

/** "Another target player" leaves out the players targeted before, else the one last spoken of, else you. */
function otherPlayerThan(scope: Scope): Filter {
  const players = scope.state.mentions.filter(({ sort }) => sort === 'player');
  const targets = players.filter(({ by }) => by === 'target');
  const rivals = targets.length > 0 ? targets : players.slice(-1);
  return rivals.length > 0 ? and(...rivals.map((one) => not(is(one.refer())))) : not(IS_YOU);
}

/** The card that earlier words singled out among the very cards that the filter describes. */
function singledOut(scope: Scope, filter: Filter): Mention | undefined {
  if (!someNode(filter, (node) => 'status' in node && node.status === 'card')) return undefined;
  const isAmongEarlier = someNode(filter, (node) => node === ANYWHERE);
  const isWhereItWent = ({ movedTo, movedBy }: Mention): boolean =>
    movedBy !== 'milled' && someNode(filter, (node) => 'places' in node && String(node.places) === movedTo);
  const last = scope.state.mentions.findLast(
    (one) => one.sort === 'object' && !one.weak && (!one.plural || one.movedTo),
  );
  return last?.by === 'outcome' && ((isAmongEarlier && !last.plural) || isWhereItWent(last)) ? last : undefined;
}

/** In a spell, "each other creature becomes a copy of target creature" can only leave out that target. */
const otherThanComingTarget = (scope: Scope): Filter =>
  scope.says(/\beach other [^.]* of target\b/i)
    ? not(is(scope.comingTarget()))
    : refuse('“Other” has nothing to leave out.');

/** What "another" or "other" leaves out of the things that match the filter. */
export function otherThan(scope: Scope, filter: Filter, isTarget = false): Filter {
  const nouns = nounsOf(filter);
  if (nouns.length > 0 && nouns.every((noun) => noun === 'player')) return otherPlayerThan(scope);
  const place = nouns.includes('permanent') ? 'permanent' : nouns.includes('stack') ? 'stack' : 'card';
  const card = singledOut(scope, filter);
  if (card) return not(is(card.refer()));
  const isThere = (one: Mention): boolean =>
    nounsOf(one.filter).includes(place) || (place === 'permanent' && one.movedTo === 'battlefield');
  // Its own card is never among those that it has exiled.
  const isLinked = someNode(filter, (node) => 'relation' in node && node.relation === 'exiled');
  const isChoice = scope.isSpell || scope.state.outcomes.some(({ verb }) => verb === 'chosen');
  const { types } = scope.bearer;
  const namesType = PERMANENT_TYPES.some((type) => nouns.includes(type.toLowerCase()));
  const couldBeSelf =
    !scope.isSpell &&
    !isLinked &&
    (types.length === 0 || !namesType || types.some((type) => nouns.includes(type.toLowerCase())));
  const rivals = scope.state.mentions.filter(
    (one) =>
      one.sort !== 'player' &&
      (couldBeSelf ? !one.weak : one.by !== 'self' && (!one.weak || one.by === 'event')) &&
      (scope.context.resolving || one.selector?.kind !== 'all') &&
      (one.by === 'self' ||
        (one.selector && (isLinked || (isThere(one) && !isOtherKind(one, nouns)))) ||
        (one.by === 'outcome' && isChoice && nounsOf(one.filter).includes(place))),
  );
  // "If that creature is another Hero" cannot ask whether it is other than itself.
  if (couldBeSelf && scope.follows(/(?:\bis|'s)$/)) return not(IS_SELF);
  const last = rivals.at(-1);
  // An Aura that is attached to "another" creature leaves the one that it is on.
  if (last && scope.follows(/\battach target \w+ attached to [^.]* to$/i))
    return not(is(related('host', last.refer())));
  // An Equipment or an Aura is no creature, so "another creature" looks from the one that it is on.
  if (!last && !couldBeSelf && nouns.includes('creature') && scope.says(/\b(equipped|enchanted) creature\b/i))
    return not(is(related('host', SELF)));
  const targets = rivals.filter((one) => one.by === 'target');
  // After "target artifact", "other target creatures" are other than this creature.
  const typesOf = (list: string[]): string[] =>
    PERMANENT_TYPES.map((type) => type.toLowerCase()).filter((type) => list.includes(type));
  const isUnlike = (one: Mention): boolean => {
    const own = typesOf(nounsOf(one.filter));
    return own.length > 0 && !own.some((type) => nouns.includes(type));
  };
  if (isTarget && couldBeSelf && namesType && targets.length > 0 && targets.every(isUnlike)) return not(IS_SELF);
  if (isTarget && targets.length > 0)
    return and(...[...new Set(targets.map((one) => one.refer()))].map((one) => not(is(one))));
  // What has died is among the cards in the graveyard.
  const dead = scope.state.mentions.find(
    (one) => one.by === 'event' && one.sort === 'object' && !one.plural && !one.weak,
  );
  if (dead && place === 'card' && !isLinked && scope.says(/^[^,]*\b(dies|from the battlefield),/))
    return not(is(dead.refer()));
  const made = nouns.includes('token') ? outcomeOf(scope, 'created') : undefined;
  const choice = outcomeOf(scope, 'chosen');
  const isChosenSince = made && choice?.kind?.sort === 'object' && choice.clause > made.clause;
  if (made && !isChosenSince) return not(is(slot(made.memo.use())));
  // "Choose a creature. Destroy all other creatures."
  if (
    choice?.kind?.sort === 'object' &&
    nounsOf(choice.kind.filter).includes(place) &&
    !(couldBeSelf && scope.follows(/\bif you control$/i)) &&
    (!last || last.firstClause <= choice.clause)
  )
    return not(is(slot(choice.memo.use())));
  if (!last && scope.isSpell && scope.context.resolving && place === 'permanent') return otherThanComingTarget(scope);
  if (!last || last.by === 'self' || (couldBeSelf && scope.follows(/\bif you control$/i) && last.by === 'target'))
    return not(IS_SELF);
  if (!couldBeSelf || isSame(scope.context.subject?.selector, last.selector)) return not(is(last.refer()));
  // "Target creature and all other creatures", "… Other creatures that player controls".
  const speaksOfIt = (node: object): boolean =>
    'kind' in node && node.kind === 'slot' && JSON.stringify(node) === JSON.stringify(last.selector);
  if (last.by === 'target' && (scope.follows(/\band(?: all| each)?$/) || someNode(filter, speaksOfIt)))
    return not(is(last.refer()));
  if (scope.bearer.types.includes('Land') && !nouns.includes('permanent type')) return not(is(last.refer()));
  // In "whenever another creature dies, another target creature …" both words look from the same object.
  if (someNode(last.filter, (node) => node === IS_SELF)) return not(IS_SELF);
  // "Another permanent that shares a type with it".
  if (last.by === 'event' && /\bshares an? [^,]* with it$/.test(scope.text)) return not(is(last.refer()));
  // After "whenever a land enters", and in a condition on activating it, "another creature" is other than this one.
  if (
    (namesType && rivals.every((one) => one.by === 'self' || isUnlike(one))) ||
    scope.follows(/\bactivate only if [^.]*$/i)
  )
    return not(IS_SELF);
  return refuse('It is not clear what “other” leaves out.');
}
