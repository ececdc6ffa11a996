import {
  all,
  and,
  compare,
  count,
  EVENT_AMOUNT,
  is,
  matches,
  negate,
  not,
  PERMANENT,
  PLAYER,
  related,
  role,
  status,
  whose,
} from '../../../model/build.js';
import type { EventPattern, EventType } from '../../../model/event.js';
import type { Amount, Comparison, Condition, Filter, Selector } from '../../../model/query.js';
import { ORIGINS, ZONES, type Zone } from '../../../model/zones.js';
import { nounsOf } from '../../binding/noun.js';
import {
  aside,
  either,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  word,
  words,
} from '../../parse/combinators.js';
import { plus, statOf } from '../amounts.js';
import { SADDLED } from '../nouns/adjectives.js';
import { anyOne } from '../nouns/descriptions.js';
import { definiteObjects } from '../nouns/objects.js';
import { onePlayer, playerFilterPossessive } from '../nouns/players.js';
import { counters } from '../nouns/vocabulary.js';
import { type NamedZone, namedZone, OWN_HAND, otherPlaces, ownedBy } from '../nouns/zones.js';
import { howMany, numeral, ordinal } from '../numbers.js';
import { anyOf } from './events.js';
import {
  anyParty,
  be,
  does,
  type EventPredicate,
  type Happening,
  happening,
  objectParty,
  type Party,
  partyOf,
  placeless,
  playerParty,
} from './happening.js';

const simply =
  (type: EventType, fields: Partial<EventPattern> = {}): EventPredicate =>
  (subject) =>
    happening({ type, ...fields }, ['subject', subject]);

const ANYWHERE: NamedZone = { zones: [...ORIGINS] };

const BATTLEFIELD: NamedZone = { zones: ['battlefield'] };

export const origin: Phrase<NamedZone> = rule<NamedZone>(() => [
  phrase`from ${namedZone}`((zone) => zone),
  word('from anywhere', ANYWHERE),
  word('from their hand', OWN_HAND),
  phrase`from anywhere other than ${namedZone}`(({ zones }) => ({
    zones: ORIGINS.filter((zone) => !zones.includes(zone)),
  })),
  phrase`from their library`((scope) =>
    scope.follows(/ into an? \w+'s graveyard$/) ? { zones: ['library'] } : refuse('It does not say whose.'),
  ),
  word('from libraries', { zones: ['library'] }),
  word('from anywhere other than a graveyard or exile', {
    zones: ZONES.filter((zone) => zone !== 'graveyard' && zone !== 'exile'),
  }),
  word('from graveyards and/or the battlefield', { zones: ['graveyard', 'battlefield'] }),
]);

/** The same, for a card that is played or enters, which may come from the zone of a player who does not control it. */
export const origins: Phrase<(NamedZone | undefined)[]> = rule<(NamedZone | undefined)[]>(() => [
  phrase`from anywhere other than ${either(namedZone, word('their hand', OWN_HAND))}`(otherPlaces),
  map(optional(origin), (only) => [only]),
]);

const fromOf = (from: NamedZone | undefined): { from?: Zone[] } =>
  from && from !== ANYWHERE ? { from: from.zones } : {};

/** A card is judged where it arrives, and a permanent as it last was (603.6c). */
function moves(to: NamedZone, from: NamedZone | undefined, isYetToMove = false): EventPredicate {
  return (subject) => {
    const owner = and(ownedBy(to), ownedBy(from ?? ANYWHERE));
    // "A permanent, spell, or card not on the battlefield" names the place of each.
    if (!from && isYetToMove && ['permanent', 'stack', 'card'].every((noun) => nounsOf(subject.filter).includes(noun)))
      return happening({ type: 'zoneChanged', to: to.zones, subject: owner }, ['subject', subject]);
    const isPermanent =
      !from &&
      (subject.named?.kind === 'related' ||
        (subject.filter !== subject.quality && nounsOf(subject.filter).includes('permanent')));
    const pattern: EventPattern = { type: 'zoneChanged', to: to.zones, ...fromOf(from) };
    const isTargetPermanent = !from && subject.named?.kind === 'slot' && subject.named.slot.startsWith('t');
    if (isPermanent || isTargetPermanent || from?.zones.every((zone) => zone === 'battlefield'))
      return happening({ ...pattern, from: ['battlefield'], subject: owner }, ['subject', subject]);
    // "A card" names no place, and leaves out tokens and copies (108.2).
    const hasPlace = nounsOf(subject.filter).some((noun) => noun === 'permanent' || noun === 'stack');
    // A card sees itself leave a graveyard by looking back, so it needs the ability there (603.10a).
    const leavesGraveyard = subject.named?.kind === 'self' && from?.zones.every((zone) => zone === 'graveyard');
    const role = isYetToMove || leavesGraveyard ? 'subject' : 'result';
    return happening({ ...pattern, [role]: owner }, [role, hasPlace ? placeless(subject) : subject]);
  };
}

const arrival: Phrase<Filter> = rule<Filter>(() => [
  phrase`under ${playerFilterPossessive} control`((player) => whose('controller', player)),
  words<Filter>({ tapped: status('tapped'), untapped: not(status('tapped')) }),
]);

const zoneChanges: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  phrase`${does('enter(s)', 'entered')} ${optional(arrival)} ${origins}`((_, how, places) => (subject) => {
    const entering =
      how?.kind === 'related' && !subject.named ? { ...subject, filter: and(subject.filter, how) } : subject;
    return anyOf(
      places.map((from) => {
        const result = and(...(how ? [how] : []), ownedBy(from ?? ANYWHERE));
        return happening({ type: 'zoneChanged', to: ['battlefield'], result, ...fromOf(from) }, ['result', entering]);
      }),
    );
  }),
  map(does('die(s)', 'died'), () => simply('zoneChanged', { from: ['battlefield'], to: ['graveyard'] })),
  phrase`${does('leave(s)', 'left')} ${namedZone}`((_, from) =>
    simply('zoneChanged', { from: from.zones, subject: ownedBy(from) }),
  ),
  phrase`${does('leave(s)', 'left')} the battlefield without dying`(() =>
    simply('zoneChanged', { from: ['battlefield'], notTo: 'graveyard' }),
  ),
  phrase`${be} (put into|returned to) ${namedZone} ${optional(origin)}`((_, to, from, scope) =>
    // "This creature", or what could die, is a permanent, so its ability looks back (603.10a).
    moves(
      to,
      from ?? (scope.follows(/\b(?:this creature|dies or)$/i) ? BATTLEFIELD : undefined),
      scope.context.tense === 'would',
    ),
  ),
  phrase`${be} exiled ${optional(origin)}`((_, from) => moves({ zones: ['exile'] }, from)),
  phrase`${be} sacrificed`(() => simply('zoneChanged', { how: 'sacrifice' })),
  phrase`${be} destroyed`(() => simply('destroyed')),
  phrase`${be} countered`(() => simply('countered')),
  phrase`${be} cast`(() => simply('spellCast')),
  phrase`${be} milled`(() => simply('zoneChanged', { how: 'mill' })),
  phrase`${be} discarded`(() => simply('zoneChanged', { how: 'discard' })),
]);

const becomes = does('become(s)', 'became');

/** Rule 506.5: the only creature declared. */
export const ALONE: Condition = {
  kind: 'compare',
  amount: {
    kind: 'count',
    of: { kind: 'all', filter: and({ kind: 'in', places: ['battlefield'] }, status('attacking')) },
  },
  op: '=',
  to: 1,
};

const blocks =
  (other?: Party): EventPredicate =>
  (subject) => {
    const found = happening({ type: 'blocked', notHow: 'enter' }, ['subject', subject], ['other', other]);
    // Blocking several creatures is one "blocks" (509.3a).
    return other || found.per ? found : { ...found, per: ['subject'] };
  };

const blockedBy =
  (blocker: Party): EventPredicate =>
  (subject) =>
    happening({ type: 'blocked' }, ['other', subject], ['subject', blocker]);

/** The other creature has a different role in the two events, so both roles are offered and its own is left out. */
function blocksOrBlockedBy(other: Party): EventPredicate {
  return (subject): Happening => {
    const { named } = subject;
    if (!named) return refuse('It is not clear which creature is meant.');
    const both: Selector = { kind: 'union', of: [role('subject'), role('other')] };
    const isHost = named.kind === 'related' && named.relation === 'host' && named.of.kind === 'self';
    const own: Selector = isHost ? { kind: 'hostInBlock' } : named;
    const found: Selector = { kind: 'among', of: both, filter: and(PERMANENT, not(is(own))) };
    return {
      patterns: [...blocks(other)(subject).patterns, ...blockedBy(other)(subject).patterns],
      parties: [
        ['subject', subject],
        ['other', { ...other, found }],
      ],
    };
  };
}

const combat: Phrase<EventPredicate> = rule<EventPredicate>(() => {
  const attacks = does('attack(s)', 'attacked');
  const block = does('block(s)', 'blocked');
  return [
    phrase`${attacks} ${optional(aside(anyParty))}`(
      (_, other) => (subject) => happening({ type: 'attacked' }, ['subject', subject], ['other', other]),
    ),
    phrase`${attacks} while saddled`(
      () => (subject) => happening({ type: 'attacked', subject: SADDLED }, ['subject', subject]),
    ),
    phrase`${attacks} a player and isn't blocked`((_, scope) => {
      if (scope.says(/\bthat player\b/)) onePlayer(related('defendingPlayer', role('subject')), scope);
      return simply('remainedUnblocked', { subject: whose('attacked', PLAYER) });
    }),
    phrase`${attacks} ${aside(playerParty)} and isn't|aren't blocked`((_, defender) =>
      simply('remainedUnblocked', { subject: whose('attacked', defender.filter) }),
    ),
    phrase`${attacks} alone`(() => simply('attacked', { while: ALONE })),
    phrase`${attacks} and isn't|aren't blocked`(() => simply('remainedUnblocked')),
    phrase`${block} ${optional(aside(objectParty))}`((_, other) => blocks(other)),
    phrase`${becomes} blocked`(() => simply('becameBlocked')),
    phrase`${becomes} blocked by ${aside(objectParty)}`((_, blocker) => blockedBy(blocker)),
    phrase`${block} or becomes blocked by ${aside(objectParty)}`((_, other) =>
      other.atLeast ? refuse('It is not clear which creature is meant.') : blocksOrBlockedBy(other),
    ),
  ];
});

/** "Combat damage", "3 or more damage". */
export const damageKind: Phrase<Partial<EventPattern>> = rule(() => [
  phrase`${optional<Comparison>(howMany)} ${optional(words({ combat: true, noncombat: false }))} damage`(
    (amount, isCombat) => ({
      ...(amount && { amount }),
      ...(isCombat !== undefined && { combat: isCombat }),
    }),
  ),
]);

const damage: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  phrase`${does('deal(s)', 'dealt')} ${damageKind} ${optional(phrase`to ${aside(anyParty)}`((it) => it))}`(
    (_, kind, to) => (source) => {
      const found = happening({ type: 'damageDealt', ...kind }, ['source', source], ['subject', to]);
      if (!to && kind.amount) refuse('Damage to several things is not added up first.');
      // Damage that one source deals to several things at once is one event.
      return to || found.per ? found : { ...found, per: ['source'] };
    },
  ),
  phrase`${be} dealt ${damageKind} ${optional(phrase`by ${aside(objectParty)}`((it) => it))}`(
    (_, kind, by) => (subject) => {
      const found = happening({ type: 'damageDealt', ...kind }, ['subject', subject], ['source', by]);
      if (!by && kind.amount) refuse('Damage from several sources is not added up first.');
      return by || found.per ? found : { ...found, per: ['subject'] };
    },
  ),
  phrase`${be} dealt ${damageKind} by a single source`(
    (_, kind) => (subject) => happening({ type: 'damageDealt', ...kind }, ['subject', subject]),
  ),
]);

/** What can happen to a player as to an object. */
export const sharedEvents: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  damage,
  phrase`${becomes} the target of ${aside(objectParty)}`(
    (_, source) => (subject) => happening({ type: 'targeted' }, ['subject', subject], ['source', source]),
  ),
]);

/** What follows an object in an event's description. */
export const objectEvent: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  zoneChanges,
  combat,
  sharedEvents,
  phrase`${becomes} ${words({ tapped: 'tapped', untapped: 'untapped' })}`((_, type) => simply(type)),
  phrase`${be} turned face up`(() => simply('turnedFaceUp')),
  map(does('transform(s)', 'transformed'), () => simply('transformed')),
  // Only the face that is up after it transforms has the ability.
  phrase`${does('transform(s)', 'transformed')} into ~`(() => simply('transformed')),
  phrase`${does('transform(s)', 'transformed')} into ${anyOne}`((_, { quality }) =>
    simply('transformed', { subject: quality }),
  ),
  phrase`${becomes} unattached from ${aside(objectParty)}`(
    (_, host) => (subject) => happening({ type: 'unattached' }, ['subject', subject], ['other', host]),
  ),
  phrase`${does('fight(s)', 'fought')}`(() => simply('performed', { how: 'fight' })),
  phrase`${does('phase(s)', 'phased')} ${words({ in: 'phasedIn', out: 'phasedOut' })}`((_, type) => simply(type)),
  phrase`${becomes} attached to ${aside(objectParty)}`(
    (_, host) => (subject) => happening({ type: 'attached' }, ['subject', subject], ['other', host]),
  ),
  phrase`${becomes} tapped or untapped`(
    () => (subject) => anyOf([simply('tapped')(subject), simply('untapped')(subject)]),
  ),
  phrase`${be} returned to its owner's hand`((_, { context }) =>
    moves({ zones: ['hand'] }, undefined, context.tense === 'would'),
  ),
  phrase`${does('deal(s)', 'dealt')} ${damageKind} to its ${words({ owner: 'owner', controller: 'controller' })}`(
    (_, kind, relation) => (source) =>
      happening(
        { type: 'damageDealt', ...kind, while: matches(role('subject'), is(related(relation, role('source')))) },
        ['source', source],
      ),
  ),
]);

/** "One or more +1/+1 counters", or "a counter", of which each is an event (603.2c). */
export const someCounters: Phrase<Pick<Happening, 'perUnit'> & Pick<EventPattern, 'counter'>> = rule(() => [
  phrase`${words({ 'one or more': false, 'a|an': true })} ${counters}`((perUnit, counter) => ({
    ...(counter !== 'any' && { counter }),
    ...(perUnit && { perUnit }),
  })),
]);

const counterChange = words({ 'put on': 'countersAdded', 'removed from': 'countersRemoved' });

const countersOnSubject = (counter: string): Amount => statOf({ counters: counter }, role('subject'));

const OTHER_ATTACKERS = count(all(and(PERMANENT, status('attacking'), not(is(role('subject'))))));

/** Events whose description does not begin with who they happen to. */
export const impersonalEvent: Phrase<Happening> = rule<Happening>(() => [
  phrase`${someCounters} ${be} ${counterChange} ${anyParty}`(({ perUnit, ...kind }, _, type, on) => ({
    ...happening({ type, ...kind }, ['subject', on]),
    perUnit,
  })),
  phrase`the last ${counters} ${be} removed from ${objectParty}`((counter, _, on) =>
    happening({ type: 'countersRemoved', counter, while: compare(countersOnSubject(counter), '=', 0) }, [
      'subject',
      on,
    ]),
  ),
  phrase`the ${ordinal} ${counters} ${be} put on ${objectParty}`((nth, counter, _, on) => {
    const now = countersOnSubject(counter);
    const conditions = [compare(now, '>=', nth), compare(plus(now, negate(EVENT_AMOUNT)), '<', nth)];
    return happening({ type: 'countersAdded', counter, while: { kind: 'and', conditions } }, ['subject', on]);
  }),
  phrase`${damageKind} ${be} dealt to ${anyParty}`((kind, _, to) => {
    const found = happening({ type: 'damageDealt', ...kind }, ['subject', to]);
    return kind.amount
      ? refuse('Damage from several sources is not added up first.')
      : { ...found, per: found.per ?? ['subject'] };
  }),
  phrase`${definiteObjects} and at least ${numeral} other creature(s) ${does('attack', 'attacked')}`((noun, others) =>
    happening({ type: 'attacked', while: compare(OTHER_ATTACKERS, '>=', others) }, ['subject', partyOf(noun)]),
  ),
  phrase`${anyParty} ${sharedEvents}`((subject, predicate) => predicate(subject)),
]);
