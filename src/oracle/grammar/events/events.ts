import type { EventPattern, Role } from '../../../model/event.js';
import type { Condition } from '../../../model/query.js';
import type { Context } from '../../binding/scope.js';
import {
  aside,
  either,
  given,
  list,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
} from '../../parse/combinators.js';
import { condition, period } from '../conditions.js';
import { topicEvents, topicObjectEvents, topicPlayerEvents } from '../tables.js';
import { type EventPredicate, type Happening, introduce, objectParty, type Party, playerParty } from './happening.js';
import { impersonalEvent, objectEvent } from './object-events.js';
import { playerEvent } from './player-events.js';

const sameRoles = (first?: readonly Role[], second?: readonly Role[]): boolean => String(first) === String(second);

/** Any of several events. Later words can refer only to a party that has one role in them all. */
export function anyOf(happenings: Happening[]): Happening {
  const [first, ...rest] = happenings;
  if (!first) return refuse('No event.');
  if (rest.length === 0) return first;
  if (happenings.some(({ perUnit }) => perUnit)) refuse('Its events are counted in different ways.');
  const grouped = happenings.filter(({ per }) => per);
  const per = grouped[0]?.per;
  // Grouping by an event's own subject changes nothing for the events that have no groups.
  const isHarmless =
    per?.length === 1 && happenings.every(({ parties: [main] }) => main && (main[1].named || main[0] === per[0]));
  if (grouped.some((one) => !sameRoles(one.per, per)) || (per && grouped.length < happenings.length && !isHarmless))
    refuse('Its events are counted in different ways.');
  const parties = happenings
    .flatMap((one) => one.parties)
    .map(([role, party]): [Role, Party] => {
      const isEverywhere = happenings.every((one) =>
        one.parties.some(([name, other]) => name === role && other.sort === party.sort),
      );
      return [role, party.named || isEverywhere ? party : { ...party, isVague: true }];
    });
  return { patterns: happenings.flatMap(({ patterns }) => patterns), parties, per };
}

const withPredicates = (party: Phrase<Party>, predicate: Phrase<EventPredicate>): Phrase<Happening> =>
  phrase`${party} ${list(predicate, 'or')}`((subject, predicates) => anyOf(predicates.map((one) => one(subject))));

export const anyObjectEvent: Phrase<EventPredicate> = rule(() => [objectEvent, topicObjectEvents]);
export const anyPlayerEvent: Phrase<EventPredicate> = rule(() => [playerEvent, topicPlayerEvents]);

/** Only what happens, in the tense of the context. */
export const bareEvent: Phrase<Happening> = rule(() => [
  withPredicates(objectParty, anyObjectEvent),
  withPredicates(playerParty, anyPlayerEvent),
  impersonalEvent,
  topicEvents,
]);

const both = (first: Condition | undefined, second: Condition): Condition =>
  first ? { kind: 'and', conditions: [first, second] } : second;

const circumstance: Phrase<(pattern: EventPattern) => EventPattern> = rule(() => [
  map(
    aside(
      either(
        phrase`during ${period}`((it) => it),
        phrase`while ${condition}`((it) => it),
      ),
    ),
    (held) => (pattern: EventPattern) => ({ ...pattern, while: both(pattern.while, held) }),
  ),
]);

const firstTime: Phrase<true> = rule(() => [phrase`for the first time each turn`(() => true)]);

function isFirstTime({ patterns, parties, per }: Happening): Happening {
  // The engine counts a player's events, so the rest must be about one named thing.
  if (
    per ||
    patterns.length > 1 ||
    !parties.every(([role, party]) => party.named || role === 'player' || role === 'source')
  )
    refuse('It is not clear what happens for the first time.');
  if (patterns.some(({ type, player }) => !player && type !== 'attacked'))
    refuse('It is not clear what happens for the first time.');
  return { patterns: patterns.map((pattern) => ({ ...pattern, nth: { op: '=', to: 1 } })), parties };
}

const oneEvent: Phrase<Happening> = rule(() => [
  phrase`${bareEvent} ${optional(firstTime)} ${optional(circumstance)}`((found, first, when) => {
    const counted = first ? isFirstTime(found) : found;
    return when ? { ...counted, patterns: counted.patterns.map(when) } : counted;
  }),
]);

/** An event whose parties later words can refer to. */
const introduced = (tense: Context['tense']): Phrase<Happening> =>
  rule(() => [
    map(given({ tense }, list(oneEvent, 'or')), (happenings, scope) => {
      const found = anyOf(happenings);
      introduce(found, scope);
      return found;
    }),
  ]);

/** What follows "whenever": "a creature you control dies". */
export const event: Phrase<Happening> = introduced('present');

/** What follows "if" in a replacement effect: "a creature would die". */
export const wouldEvent: Phrase<Happening> = introduced('would');
