import { ANYTHING, IS_YOU, is, matches, PERMANENT, role } from '../../../model/build.js';
import { type EventPattern, FORGOTTEN_EVENTS, ROLES, type Role } from '../../../model/event.js';
import type { Condition, Selector } from '../../../model/query.js';
import { someNode } from '../../../model/walk.js';
import { nounsOf } from '../../binding/noun.js';
import type { Context, Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  given,
  later,
  list,
  many,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  type Unbound,
  words,
} from '../../parse/combinators.js';
import { condition, period } from '../conditions.js';
import { topicEvents, topicObjectEvents, topicPlayerEvents } from '../tables.js';
import { causedEvent } from './causes.js';
import { type EventPredicate, type Happening, introduce, objectParty, type Party, playerParty } from './happening.js';
import { impersonalEvent, objectEvent } from './object-events.js';
import { playerEvent } from './player-events.js';

const sameRoles = (first?: readonly Role[], second?: readonly Role[]): boolean => String(first) === String(second);

const PERMANENT_OF_EVENT: Selector = {
  kind: 'among',
  of: { kind: 'union', of: [role('subject'), role('result')] },
  filter: PERMANENT,
};

/** Any of several events. Later words can refer only to a party that has one role in them all. */
export function anyOf(happenings: Happening[]): Happening {
  const [first, ...rest] = happenings;
  if (!first) return refuse('No event.');
  if (rest.length === 0) return first;
  if (happenings.some(({ perUnit }) => perUnit)) refuse('Its events are counted in different ways.');
  const grouped = happenings.filter(({ per }) => per);
  const per = grouped[0]?.per;
  // Grouping by an event's own subject changes nothing for the events that have no groups.
  const isHarmless = happenings.every(
    (one) =>
      one.per ||
      one.parties.every(([role, { named }]) => named || per?.includes(role)) ||
      one.parties[0]?.[1].named?.kind === 'self',
  );
  if (grouped.some((one) => !sameRoles(one.per, per)) || (per && !isHarmless))
    refuse('Its events are counted in different ways.');
  const parties = happenings
    .flatMap((one) => one.parties)
    .map(([name, party]): [Role, Party] => {
      const roles = happenings.map((one) => one.parties.find(([, other]) => other === party)?.[0]);
      const isEverywhere = happenings.every((one) =>
        one.parties.some(([own, other]) => own === name && other.sort === party.sort),
      );
      if (party.named || isEverywhere) return [name, party];
      // In "enters or dies" it is the permanent, which is the new object of one event and the old one of the other.
      const isPermanent =
        roles.every((own) => own === 'subject' || own === 'result') && nounsOf(party.filter).includes('permanent');
      return [name, isPermanent ? { ...party, found: PERMANENT_OF_EVENT } : { ...party, isVague: true }];
    });
  return { patterns: happenings.flatMap(({ patterns }) => patterns), parties, per };
}

const withPredicates = (party: Phrase<Party>, predicate: Phrase<EventPredicate>): Phrase<Happening> =>
  phrase`${party} ${list(predicate, 'or')}`((subject, predicates) => anyOf(predicates.map((one) => one(subject))));

/** In "a player casts a spell they don't own", the spell is judged once the player is known. */
function aboutTheDoer(player: Party, bind: Unbound<EventPredicate>, scope: Scope): Happening {
  const { mentions } = scope.state;
  if (player.named || player.plural || scope.context.tense !== 'present') refuse('“They” is not that player.');
  const doer = role('player');
  scope.addMention({ sort: 'player', plural: false, filter: player.filter, by: 'other', refer: () => doer });
  const found = bind(scope)(player);
  scope.state.mentions = mentions;
  if (!found.parties.some(([name, party]) => name === 'player' && party === player))
    refuse('The player has another part.');
  const patterns = found.patterns.map((pattern) => {
    const judged = ROLES.filter((name) => someNode(pattern[name], (node) => node === doer));
    if (judged.length === 0 || pattern.nth) refuse('It does not speak of that player.');
    const moved = { ...pattern };
    for (const name of judged) {
      moved.while = both(moved.while, matches(role(name), pattern[name] ?? ANYTHING));
      moved[name] = undefined;
    }
    return moved;
  });
  return { ...found, patterns };
}

export const anyObjectEvent: Phrase<EventPredicate> = rule(() => [objectEvent, topicObjectEvents]);
export const anyPlayerEvent: Phrase<EventPredicate> = rule(() => [playerEvent, topicPlayerEvents]);

/** Only what happens, in the tense of the context. */
export const bareEvent: Phrase<Happening> = rule(() => [
  withPredicates(objectParty, anyObjectEvent),
  withPredicates(playerParty, anyPlayerEvent),
  phrase`${playerParty} ${later(anyPlayerEvent)}`(aboutTheDoer),
  impersonalEvent,
  causedEvent,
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
  const [first] = parties;
  // Events are counted for each player, or else all together.
  const isCountable = first && (first[1].named || first[0] === 'player' || first[1].atLeast === 1);
  if (
    !isCountable ||
    patterns.length > 1 ||
    patterns.some(({ type }) => FORGOTTEN_EVENTS.includes(type) || (type === 'damageDealt' && per))
  )
    refuse('It is not clear what happens for the first time.');
  return {
    patterns: patterns.map((pattern) => ({ ...pattern, nth: { op: '=', to: 1 } })),
    // Only the first of simultaneous events is the first.
    parties: parties.map(([name, party]) => [name, party.atLeast ? { ...party, isVague: true } : party]),
  };
}

const oneEvent: Phrase<Happening> = rule(() => [
  phrase`${bareEvent} for the first time during each of ${words({ your: IS_YOU, their: is(role('player')) })} turns`(
    (found, turnOf) => {
      if (turnOf !== IS_YOU && found.parties[0]?.[0] !== 'player') refuse('It is not clear whose turns.');
      const counted = isFirstTime(found);
      return {
        ...counted,
        patterns: counted.patterns.map((it) => ({ ...it, while: both(it.while, { kind: 'during', turnOf }) })),
      };
    },
  ),
  phrase`${bareEvent} ${optional(firstTime)} ${optional(circumstance)}`((found, first, when, scope) => {
    const counted = first ? isFirstTime(found) : found;
    // "That many" counts all that happened together with the first.
    if (first && scope.says(/\bthat many\b/) && found.per?.join() === 'player') counted.per = found.per;
    const isAway = ({ how }: EventPattern): boolean => how === 'cycle' || how === 'discard';
    if (when && counted.patterns.length > 1 && counted.patterns.some(isAway))
      refuse('It is not clear which event is limited.');
    return when ? { ...counted, patterns: counted.patterns.map(when) } : counted;
  }),
]);

/** An event whose parties later words can refer to. */
const introduced = (tense: Context['tense']): Phrase<Happening> =>
  rule(() => [
    map(given({ tense }, either(list(oneEvent, 'or'), many(oneEvent, ', or'))), (happenings, scope) => {
      const found = anyOf(happenings);
      introduce(found, scope);
      return found;
    }),
  ]);

/** What follows "whenever": "a creature you control dies". */
export const event: Phrase<Happening> = introduced('present');

/** What follows "if" in a replacement effect: "a creature would die". */
export const wouldEvent: Phrase<Happening> = introduced('would');
