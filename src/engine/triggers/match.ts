import type { TriggeredAbility } from '../../model/ability.js';
import type { EventPattern, Role } from '../../model/event.js';
import { eventSlot } from '../../model/query.js';
import { isSelf, perNode, someNode } from '../../model/walk.js';
import type { Proposal } from '../game/event.js';
import { type Frame, newFrame } from '../game/frame.js';
import type { Delayed, Game, Player } from '../game/game.js';
import { spend } from '../game/log.js';
import type { Entity, GameObject } from '../game/object.js';
import { abilitiesInForce, activeEffects, controllerOf, type InForce, triggersInForce } from '../layers/index.js';
import { statOf } from '../query/amount.js';
import { matches } from '../query/filter.js';
import { eventMatches } from '../query/pattern.js';
import { remarkOnIdle } from '../reasons/on-triggers.js';
import { remarkOnStillWaiting } from '../reasons/on-unused.js';
import { isOfFormerHost, withAttachings, withUnattachings } from './hosts.js';
import { withOtherCards } from './other-cards.js';
import { happenedThisWay } from './this-way.js';

/** An ability whose trigger event has occurred. */
export interface Match {
  ability: TriggeredAbility;
  frame: Frame;
  /** More than one only for "one or more" and its like. */
  events: Proposal[];
  /** More than 1 if an effect says that it triggers an additional time (603.2d). */
  times: number;
  delayed?: Delayed;
}

type Moment = 'before' | 'after';

/** The triggers for which the game looks back to just before the event (603.10). */
const momentOf = perNode(({ type, from, to, result }: EventPattern): Moment => {
  if (type === 'unattached') return 'before';
  if (type === 'phasedOut' || type === 'gameLost' || type === 'countered' || type === 'destroyed') return 'before';
  if (type !== 'zoneChanged' || to?.every((zone) => zone === 'battlefield')) return 'after';
  return !result || from?.every((zone) => zone === 'battlefield' || zone === 'graveyard') ? 'before' : 'after';
});

const SELF_ROLES = ['subject', 'result', 'source'] as const;
const selfRoleOf = perNode((pattern: EventPattern) => SELF_ROLES.find((role) => isSelf(pattern[role])));

/** Finds the events of a batch that a pattern could match, so that "when this dies" does not try every death. */
function indexEvents(events: readonly Proposal[]): (pattern: EventPattern, source: Entity) => readonly Proposal[] {
  if (events.length < 8) return () => events;
  const byPart = new Map<Entity | undefined, Proposal[]>();
  for (const event of events) {
    for (const part of new Set(SELF_ROLES.map((role) => event[role]))) {
      const list = byPart.get(part);
      if (list) list.push(event);
      else byPart.set(part, [event]);
    }
  }
  return (pattern, source) => (selfRoleOf(pattern) ? (byPart.get(source) ?? []) : events);
}

export function groupBy(events: Proposal[], roles: readonly Role[] | undefined): Proposal[][] {
  if (!roles) return events.map((event) => [event]);
  const groups = new Map<string, Proposal[]>();
  for (const event of events) {
    const key = roles.map((role) => event[role]?.id).join('|');
    const group = groups.get(key);
    if (group) group.push(event);
    else groups.set(key, [event]);
  }
  return [...groups.values()];
}

/** Keyword actions that bring a move about, and are events of their own. */
const ACTS: readonly (string | undefined)[] = ['sacrifice', 'create', 'champion'];

/**
 * Whether the ability triggers on something other than the move itself, which is what "a creature dying causes" means:
 * on the act behind it, or on its own card's having come "from anywhere" (603.6c).
 */
function triggersBesideMove(game: Game, frame: Frame, event: Proposal): boolean {
  if (event.type !== 'zoneChanged' || frame.ability?.kind !== 'triggered') return false;
  const isOwnArrival = event.from === 'battlefield' && event.result === frame.source;
  const met = frame.ability.on.filter((on) => eventMatches(game, event, { ...on, nth: undefined }, frame));
  return met.length > 0 && met.every(({ how, from }) => ACTS.includes(how) || (isOwnArrival && !from));
}

/** The effects that make an ability trigger an additional time, or not at all, for these events. */
function countChanges(game: Game, triggered: Frame, events: readonly Proposal[]) {
  return activeEffects(game, 'triggerCount').filter(({ effect: { of, causes }, frame }) => {
    if (of && !matches(game, triggered.source, of, frame)) return false;
    const isCause = (event: Proposal): boolean | undefined =>
      causes?.some((on) => eventMatches(game, event, on, frame)) && !triggersBesideMove(game, triggered, event);
    return !causes || events.some(isCause);
  });
}

const speaksOfThatPlayer = perNode(({ body, condition }: TriggeredAbility) =>
  someNode([body, condition], (node) => 'slot' in node && node.slot === eventSlot('player')),
);

/** A team's step triggers an ability once, or once for each fitting player if it speaks of "that player" (805.4d). */
function inTeamSteps(game: Game, ability: TriggeredAbility, frame: Frame, hits: Proposal[]): Proposal[] {
  if (!hits.every(({ type }) => type === 'stepBegan' || type === 'turnBegan')) return hits;
  const fitting = hits.filter(({ type, player }) =>
    ability.on.some((on) => on.type === type && (!on.player || (player && matches(game, player, on.player, frame)))),
  );
  return speaksOfThatPlayer(ability) ? fitting : fitting.slice(0, 1);
}

/** "When you lose control of this" looks back to when it was still yours (603.10d). */
function formerController(
  object: GameObject,
  { on }: TriggeredAbility,
  events: readonly Proposal[],
): Player | undefined {
  if (events[0]?.type !== 'controlChanged' || !on.some(({ type, other }) => type === 'controlChanged' && other))
    return undefined;
  const other = events.find(({ subject }) => subject === object)?.other;
  return other?.is === 'player' ? other : undefined;
}

export function timesTriggered(game: Game, frame: Frame, events: readonly Proposal[]): number {
  const changes = countChanges(game, frame, events);
  return changes.some(({ effect }) => effect.change === 'none') ? 0 : 1 + changes.length;
}

function unitsOf(game: Game, { perUnit }: TriggeredAbility, frame: Frame, event: Proposal | undefined): number {
  if (!perUnit || !event) return 1;
  return (perUnit === true ? event.amount : event.subject && statOf(game, event.subject, perUnit, frame)) ?? 1;
}

/** The object whose effect keeps the ability from triggering. */
export const stopperOf = (game: Game, frame: Frame, events: readonly Proposal[]): Entity | undefined =>
  countChanges(game, frame, events).find(({ effect }) => effect.change === 'none')?.frame.source;

/** The objects whose effects make the ability trigger an additional time. */
export const doublersOf = (game: Game, frame: Frame, events: readonly Proposal[]): GameObject[] =>
  countChanges(game, frame, events).map((change) => change.frame.source);

/** Whether any of these abilities waits for an event of that type. */
export function isAwaited(listeners: readonly { ability: TriggeredAbility }[], type: Proposal['type']): boolean {
  for (const { ability } of listeners) for (const pattern of ability.on) if (pattern.type === type) return true;
  return false;
}

/** Among more abilities than this, one that does not trigger is no news. */
const FEW_LISTENERS = 3;

const NO_MATCHES: readonly Match[] = [];

/** The abilities that a batch of events triggers, of those that are checked at this moment. */
export function matchTriggers(game: Game, batch: readonly Proposal[], moment: Moment): readonly Match[] {
  const events = moment === 'before' ? withUnattachings(batch) : withOtherCards(withAttachings(batch));
  const awaited = triggersInForce(game).events;
  for (const { type } of events) {
    if (awaited.has(type) || isAwaited(game.delayed, type))
      return matchesAmong(game, abilitiesInForce(game, 'triggered'), events, moment);
  }
  return NO_MATCHES;
}

/** "One or more … for the first time" takes in a player's like events that happen together with the first. */
function addCompanions(
  game: Game,
  hits: Set<Proposal>,
  events: readonly Proposal[],
  { nth, ...like }: EventPattern,
  frame: Frame,
): void {
  if (nth?.op !== '=' || nth.to !== 1) return;
  const players = new Set([...hits].map(({ player }) => player));
  for (const event of events) if (players.has(event.player) && eventMatches(game, event, like, frame)) hits.add(event);
}

function matchesAmong(
  game: Game,
  listeners: readonly InForce<TriggeredAbility>[],
  events: readonly Proposal[],
  moment: Moment,
): Match[] {
  const found: Match[] = [];
  const types = new Set(events.map(({ type }) => type));
  const listens = (pattern: EventPattern): boolean => types.has(pattern.type) && momentOf(pattern) === moment;
  let eventsFor: ReturnType<typeof indexEvents> | undefined;

  const tryAbility = (ability: TriggeredAbility, frame: Frame, delayed?: Delayed): void => {
    eventsFor ??= indexEvents(events);
    const hits = new Set<Proposal>();
    for (const pattern of ability.on) {
      if (!listens(pattern)) continue;
      const possible = delayed ? events : eventsFor(pattern, frame.source);
      for (const event of possible)
        if (eventMatches(game, event, pattern, frame) && !isOfFormerHost(event, pattern, frame.source)) hits.add(event);
      if (ability.per && pattern.nth && hits.size > 0) addCompanions(game, hits, possible, pattern, frame);
    }
    if (hits.size === 0) {
      if (delayed) remarkOnStillWaiting(game, delayed, events);
      else if (listeners.length <= FEW_LISTENERS) remarkOnIdle(game, ability, frame, events);
      return;
    }
    if (ability.thisWay && ![...hits].some((event) => happenedThisWay(event, frame))) return;
    const own = game.format === 'twoHeadedGiant' ? inTeamSteps(game, ability, frame, [...hits]) : [...hits];
    for (const group of groupBy(own, ability.per)) {
      if (ability.atLeast && new Set(group.map(({ subject }) => subject)).size < ability.atLeast) continue;
      const match = { ability, frame, events: group, delayed, times: delayed ? 1 : timesTriggered(game, frame, group) };
      const units = unitsOf(game, ability, frame, group[0]);
      spend(game, units);
      for (let unit = 0; unit < units; unit++) found.push(match);
    }
  };

  for (const { object, ability, grant } of listeners) {
    if (ability.on.some(listens))
      tryAbility(
        ability,
        newFrame(object, formerController(object, ability, events) ?? controllerOf(game, object), ability, grant),
      );
  }
  for (const delayed of game.delayed) {
    if (delayed.ability.inLaterTurn && game.turn.number <= delayed.span.since) continue;
    if (delayed.ability.on.some(listens)) tryAbility(delayed.ability, delayed.frame, delayed);
  }
  return found;
}
