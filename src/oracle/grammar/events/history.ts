import {
  ANYTHING,
  and,
  compare,
  count,
  IS_SELF,
  IS_YOU,
  is,
  not,
  OPPONENT,
  or,
  PLAYER,
  status,
  unless,
  whose,
} from '../../../model/build.js';
import {
  COMBAT_EVENTS,
  type EventPattern,
  FORGOTTEN_EVENTS,
  LAST_TURN_EVENTS,
  type Role,
} from '../../../model/event.js';
import type { Amount, Condition, Filter, Period, Selector } from '../../../model/query.js';
import { asFilter } from '../../binding/noun.js';
import {
  aside,
  given,
  optional,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  word,
  words,
} from '../../parse/combinators.js';
import { plus, statOf } from '../amounts.js';
import { bareDescription, description } from '../nouns/descriptions.js';
import { definiteObjects, objectFilter } from '../nouns/objects.js';
import { playerFilterPossessive } from '../nouns/players.js';
import { inside, namedZone, ownedBy } from '../nouns/zones.js';
import { howMany } from '../numbers.js';
import type { PlayerTest } from '../player-conditions.js';
import { combatPast } from '../turns/combat-words.js';
import { anyObjectEvent, anyPlayerEvent, bareEvent } from './events.js';
import {
  anyParty,
  type EventPredicate,
  type Happening,
  happening,
  objectParty,
  type Party,
  playerParty,
} from './happening.js';
import { damageKind, origin } from './object-events.js';

const when: Phrase<Period> = words({ 'this turn': 'thisTurn', 'this combat': 'thisCombat', 'last turn': 'lastTurn' });

/** "Died under your control": of the subject, as it then was. */
const objectDeed: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  anyObjectEvent,
  phrase`${anyObjectEvent} under ${playerFilterPossessive} control`(
    (predicate, player) => (subject) =>
      predicate({ ...subject, filter: and(subject.filter, whose('controller', player)) }),
  ),
]);

const inPast = <T>(inner: Phrase<T>): Phrase<T> => given({ tense: 'past', aside: true }, inner);

function remembered(event: EventPattern, period: Period): EventPattern {
  const isKept =
    period === 'thisTurn'
      ? !FORGOTTEN_EVENTS.includes(event.type)
      : (period === 'lastTurn' ? LAST_TURN_EVENTS : COMBAT_EVENTS).includes(event.type);
  return isKept && !event.while ? event : refuse('The game does not remember that.');
}

type Tally = Extract<Amount, { kind: 'history' }>['tally'];

export function history(event: EventPattern, period: Period = 'thisTurn', tally: Tally = 'events'): Amount {
  return { kind: 'history', event: remembered(event, period), period, tally };
}

function tallyOf({ patterns }: Happening, period: Period, tally: Tally): Amount {
  const terms = patterns.map((event) => history(event, period, tally));
  return terms.length === 1 && terms[0] ? terms[0] : plus(...terms);
}

function happened(found: Happening, period: Period): Condition {
  const counted = found.parties.find(([, party]) => (party.atLeast ?? 1) > 1);
  return compare(tallyOf(found, period, counted?.[0] ?? 'events'), '>=', counted?.[1].atLeast ?? 1);
}

const ANY_OBJECT: Party = { sort: 'object', plural: false, filter: ANYTHING, quality: ANYTHING };
const thePlayer = (player: Selector): Party => ({
  sort: 'player',
  plural: false,
  filter: is(player),
  quality: is(player),
  named: player,
});

const roleOf = ({ parties }: Happening, party: Party): Role =>
  (parties.find(([, other]) => other.quality === party.quality) ?? refuse('It has no part in that.'))[0];

function did(predicate: EventPredicate, period: Period): Filter {
  const found = predicate(ANY_OBJECT);
  if (found.parties.some(([, party]) => (party.atLeast ?? 1) > 1)) refuse('That cannot be counted.');
  const role = roleOf(found, ANY_OBJECT);
  // What has left a zone is a new object, which did not do the leaving.
  if (role === 'subject' && found.patterns.some(({ type }) => type === 'zoneChanged')) refuse('It is gone.');
  const filters = found.patterns.map(
    (event): Filter => ({ kind: 'did', role, event: remembered(event, period), period }),
  );
  return filters.length === 1 && filters[0] ? filters[0] : { kind: 'or', filters };
}

const lifeChange = words({ gained: 'lifeGained', lost: 'lifeLost' });

/** What an object has done: "attacked this turn", "didn't attack this turn". */
export const objectPast: Phrase<Filter> = rule<Filter>(() => [
  combatPast,
  phrase`${inPast(series(anyObjectEvent, 'or'))} ${when}`((predicates, period) =>
    or(...predicates.map((one) => did(one, period))),
  ),
  phrase`${inPast(anyObjectEvent)} ${when}`(did),
  phrase`didn't ${given({ tense: 'present' }, anyObjectEvent)} ${when}`((predicate, period) =>
    not(did(predicate, period)),
  ),
  phrase`hasn't|haven't ${inPast(anyObjectEvent)} ${when}`((predicate, period) => not(did(predicate, period))),
  phrase`didn't ${given({ tense: 'present' }, series(anyObjectEvent, 'or'))} ${when}`((predicates, period) =>
    not(or(...predicates.map((one) => did(one, period)))),
  ),
  phrase`wasn't|weren't dealt damage ${when}`((period) =>
    not({ kind: 'did', role: 'subject', event: remembered({ type: 'damageDealt' }, period), period }),
  ),
]);

const arrived = (event: EventPattern): Filter => ({ kind: 'did', role: 'result', event, period: 'thisTurn' });

/** The same after a noun: "that attacked this turn", "dealt damage by this creature this turn". */
export const pastDeed: Phrase<Filter> = rule<Filter>(() => [
  phrase`that ${objectPast}`((filter) => filter),
  phrase`[that was|that were] ${words<EventPattern>({ drawn: { type: 'cardDrawn' }, milled: { type: 'zoneChanged', how: 'mill' }, '(discarded|cycled or discarded)': { type: 'zoneChanged', how: 'discard' } })} this turn`(
    (event) => arrived(event),
  ),
  phrase`[that] (you discarded|you cycled or discarded) this turn`(() =>
    arrived({ type: 'zoneChanged', how: 'discard', player: IS_YOU }),
  ),
  phrase`(that was|that were) put into ${namedZone} ${optional(origin)} this turn`((to, from) =>
    and(inside(to), arrived({ type: 'zoneChanged', ...(from && { from: from.zones }) })),
  ),
  phrase`dealt damage this turn`(() => ({
    kind: 'did',
    role: 'subject',
    event: { type: 'damageDealt' },
    period: 'thisTurn',
  })),
  phrase`dealt damage this turn by ${aside(objectFilter)}`((source) => ({
    kind: 'did',
    role: 'subject',
    event: { type: 'damageDealt', source },
    period: 'thisTurn',
  })),
  // A spell deals all its damage in the turn in which it resolves.
  phrase`dealt damage by ~`((scope) =>
    scope.isSpell && scope.precedes(/^would\b/)
      ? { kind: 'did', role: 'subject', event: { type: 'damageDealt', source: IS_SELF }, period: 'thisTurn' }
      : refuse('It does not say when.'),
  ),
  phrase`dealt damage by ${aside(objectFilter)} this turn`((source) => ({
    kind: 'did',
    role: 'subject',
    event: { type: 'damageDealt', source },
    period: 'thisTurn',
  })),
  phrase`(that was put there|that were put there|put there) ${optional(origin)} this turn`((from) => ({
    kind: 'did',
    role: 'result',
    event: { type: 'zoneChanged', ...(from && { from: from.zones }) },
    period: 'thisTurn',
  })),
]);

/** What a player has done: "gained 3 or more life this turn". */
export const playerPast: Phrase<PlayerTest> = rule<PlayerTest>(() => [
  word('searched their library this turn', (player) =>
    compare(history({ type: 'performed', how: 'search', player: is(player), subject: is(player) }), '>=', 1),
  ),

  phrase`(was|were|has been|'ve been) dealt ${howMany} damage ${when}`(
    ({ op, to }, period) =>
      (player) =>
        compare(history({ type: 'damageDealt', subject: is(player) }, period, 'amount'), op, to),
  ),
  phrase`${inPast(anyPlayerEvent)} ${when}`(
    (predicate, period) => (player) => happened(predicate(thePlayer(player)), period),
  ),
  phrase`hasn't|haven't ${inPast(anyPlayerEvent)} ${when}`(
    (predicate, period) => (player) => unless(happened(predicate(thePlayer(player)), period)),
  ),
  phrase`didn't ${given({ tense: 'present' }, anyPlayerEvent)} ${when}`(
    (predicate, period) => (player) => unless(happened(predicate(thePlayer(player)), period)),
  ),
  phrase`had ${inPast(objectParty)} enter under your|their control last turn`((party, scope) => {
    // The game keeps these only for a permanent that is there as the turn begins.
    if (!scope.says(/^At the beginning of (?:each|your) upkeep, if /) || scope.bearer.types.length === 0)
      refuse('The game does not remember that.');
    return (player) => {
      const event: EventPattern = {
        type: 'zoneChanged',
        to: ['battlefield'],
        result: and(party.filter, whose('controller', is(player))),
      };
      return compare({ kind: 'history', event, period: 'lastTurn', tally: 'events' }, '>=', party.atLeast ?? 1);
    };
  }),
  phrase`had ${inPast(objectParty)} enter under your|their control ${when}`(
    (party, period) => (player) =>
      happened(
        happening({ type: 'zoneChanged', to: ['battlefield'], result: whose('controller', is(player)) }, [
          'result',
          party,
        ]),
        period,
      ),
  ),
  phrase`['ve|has|have] cast no spells ${when}`(
    (period) => (player) => compare(history({ type: 'spellCast', player: is(player) }, period), '=', 0),
  ),
  phrase`['ve|has|have] ${lifeChange} ${howMany} life ${when}`(
    (type, { op, to }, period) =>
      (player) =>
        compare(history({ type, player: is(player) }, period, 'amount'), op, to),
  ),
  phrase`['ve|has|have] drawn|drew ${howMany} card(s) ${when}`(
    ({ op, to }, period) =>
      (player) =>
        compare(history({ type: 'cardDrawn', player: is(player) }, period), op, to),
  ),
  phrase`${inPast(series(anyPlayerEvent, 'and'))} ${when}`((deeds, period) => (player) => ({
    kind: 'and',
    conditions: deeds.map((deed) => happened(deed(thePlayer(player)), period)),
  })),
]);

/** "A creature died this turn". */
export const pastEvent: Phrase<Condition> = rule(() => [
  phrase`${inPast(bareEvent)} ${when}`(happened),
  phrase`${inPast(objectParty)} ${inPast(objectDeed)} ${when}`((party, predicate, period) =>
    happened(predicate(party), period),
  ),
  phrase`${howMany} damage was dealt to ${definiteObjects} ${when}`(({ op, to }, noun, period) =>
    compare(history({ type: 'damageDealt', subject: asFilter(noun) }, period, 'amount'), op, to),
  ),
  phrase`no ${description} ${inPast(anyObjectEvent)} ${when}`((it, predicate, period) =>
    unless(happened(predicate({ ...it, sort: 'object', plural: false }), period)),
  ),
  // The period at the end serves them all.
  phrase`${inPast(series(bareEvent, 'and'))} ${when}`(
    (events, period): Condition => ({ kind: 'and', conditions: events.map((one) => happened(one, period)) }),
  ),
]);

const playerDeed = words<{ event: EventPattern; role: Role }>({
  cast: { event: { type: 'spellCast' }, role: 'subject' },
  'drawn|drew': { event: { type: 'cardDrawn' }, role: 'result' },
  discarded: { event: { type: 'zoneChanged', how: 'discard' }, role: 'subject' },
  sacrificed: { event: { type: 'zoneChanged', how: 'sacrifice' }, role: 'subject' },
  created: { event: { type: 'zoneChanged', how: 'create' }, role: 'result' },
  'cycled or discarded': { event: { type: 'zoneChanged', how: 'discard' }, role: 'subject' },
  'attacked with': { event: { type: 'attacked' }, role: 'subject' },
});

/** What follows "for each": "creature that died this turn", "spell you've cast this turn". */
export const pastCount: Phrase<Amount> = rule(() => [
  phrase`${description} that ${inPast(objectDeed)} ${when}`((it, predicate, period, { text }) => {
    if (/\bcontrols? that entered\b/.test(text)) refuse('It counts those that are there now.');
    const party: Party = { ...it, sort: 'object', plural: false };
    const found = predicate(party);
    return tallyOf(found, period, roleOf(found, party));
  }),
  phrase`${description} put into ${namedZone} from the battlefield ${when}`(({ filter }, to, period) =>
    history({ type: 'zoneChanged', from: ['battlefield'], to: to.zones, subject: and(filter, ownedBy(to)) }, period),
  ),
  phrase`[other] ${bareDescription} ${orDefault(word("you 've", IS_YOU), PLAYER)} cast before ${definiteObjects} this turn`(
    ({ quality }, player, { selector }) =>
      count({
        kind: 'past',
        role: 'subject',
        event: { type: 'spellCast', player, subject: quality },
        period: 'thisTurn',
        before: selector,
      }),
  ),
  phrase`card(s) put into ${namedZone} from anywhere ${when}`((to, period) =>
    history({ type: 'zoneChanged', to: to.zones, result: and(status('card'), ownedBy(to)) }, period),
  ),
  phrase`${description} cast ${when}`(({ quality }, period) =>
    history({ type: 'spellCast', subject: quality }, period),
  ),
  phrase`opponent(s) you attacked ${when}`((period) =>
    history({ type: 'attacked', player: IS_YOU, other: OPPONENT }, period, 'other'),
  ),
  phrase`1 life ${aside(playerParty)} ['ve|has|have] ${lifeChange} ${when}`((player, type, period) =>
    history({ type, player: player.filter }, period, 'amount'),
  ),
  phrase`time(s) ${definiteObjects} has attacked ${when}`((noun, period) =>
    history({ type: 'attacked', subject: asFilter(noun) }, period),
  ),
  phrase`${description} ${aside(playerParty)} ['ve|has|have] ${playerDeed} ${when}`(
    ({ quality }, player, { event, role }, period) =>
      // Each draw is of one card (121.2), and counts even if the state does not say which card it was.
      event.type === 'cardDrawn' && quality.kind === 'and' && quality.filters.length === 0
        ? history({ ...event, player: player.filter }, period)
        : history({ ...event, player: player.filter, [role]: quality }, period, role),
  ),
]);

/** "The amount of life you gained this turn". */
export const pastAmount: Phrase<Amount> = rule(() => [
  phrase`the [total] [amount of] life ${lifeChange} by ${aside(playerParty)} ${when}`((type, player, period) =>
    history({ type, player: player.filter }, period, 'amount'),
  ),
  phrase`the [total] [amount of] ${damageKind} [already] dealt to ${aside(anyParty)} [so far] ${when}`(
    (kind, to, period) => history({ type: 'damageDealt', ...kind, subject: to.filter }, period, 'amount'),
  ),
  phrase`the total mana value of ${description} you 've cast ${when}`(({ quality }, period) =>
    statOf('manaValue', {
      kind: 'past',
      role: 'subject',
      event: { type: 'spellCast', player: IS_YOU, subject: quality },
      period,
    }),
  ),
  phrase`the [total] [amount of] life ${aside(playerParty)} ['ve|has|have] ${lifeChange} ${when}`(
    (player, type, period) => history({ type, player: player.filter }, period, 'amount'),
  ),
]);
