import { type EventPattern, ROLES } from '../../model/event.js';
import { distinct, flatMap, mapDefined } from '../../model/lists.js';
import type { Filter } from '../../model/query.js';
import { eventSlot } from '../../model/query.js';
import { STICKER_KINDS, stickerAction } from '../../model/stickers.js';
import { perNode } from '../../model/walk.js';
import type { Complete } from '../game/create.js';
import type { GameEvent } from '../game/event.js';
import { copyFrame, type Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { glance } from '../game/log.js';
import type { Entity } from '../game/object.js';
import { headsOf } from '../game/players.js';
import { amountOf } from './amount.js';
import { holds } from './condition.js';
import { compares, matches } from './filter.js';
import { matchedThen, sightingOf } from './looking-back.js';

const ROLE_SLOTS = ROLES.map((role) => [role, eventSlot(role)] as const);
const STICKERS_BY_ACTION = new Map<unknown, string>(STICKER_KINDS.map((kind) => [stickerAction(kind), kind]));

/** Puts the parts of simultaneous events into the frame's slots. */
export function bindEvents(frame: Frame, events: readonly GameEvent[]): void {
  for (const [role, slot] of ROLE_SLOTS) {
    const entities = mapDefined(events, (event) => event[role]);
    if (entities.length > 0) frame.slots.set(slot, { entities: distinct(entities) });
  }
  // With no amount of their own, "that many" is how many events there were.
  // An attack's amount is the attacker's power, which is not what "that many" counts.
  const sizeOf = ({ type, amount = 1 }: GameEvent): number => (type === 'attacked' ? 1 : amount);
  frame.slots.set(eventSlot('amount'), { amount: events.reduce((sum, event) => sum + sizeOf(event), 0) });
  const excess = events.reduce((sum, event) => sum + (event.excess ?? 0), 0);
  if (excess > 0) frame.slots.set(eventSlot('excess'), { amount: excess });
  const mana = flatMap(events, (event) => event.mana ?? []);
  if (mana.length > 0) frame.slots.set(eventSlot('mana'), { words: distinct(mana) });
  const sticker = events[0]?.type === 'performed' && STICKERS_BY_ACTION.get(events[0].how);
  if (sticker) frame.slots.set(eventSlot('sticker'), { words: [sticker] });
}

/** The compiler leaves out what a pattern does not ask, and patterns of a hundred shapes are slow to read. */
const inOneShape = perNode(
  (pattern: EventPattern): Complete<EventPattern> => ({
    type: pattern.type,
    subject: pattern.subject,
    player: pattern.player,
    source: pattern.source,
    other: pattern.other,
    result: pattern.result,
    from: pattern.from,
    to: pattern.to,
    notTo: pattern.notTo,
    how: pattern.how,
    notHow: pattern.notHow,
    counter: pattern.counter,
    byEffect: pattern.byEffect,
    combat: pattern.combat,
    excess: pattern.excess,
    steps: pattern.steps,
    mana: pattern.mana,
    amount: pattern.amount,
    nth: pattern.nth,
    while: pattern.while,
  }),
);

function factsMatch(event: GameEvent, pattern: EventPattern): boolean {
  const { from, to, notTo, how, notHow, counter, combat, steps, mana } = pattern;
  return (
    (!from || (event.from !== undefined && from.includes(event.from))) &&
    (!to || (event.to !== undefined && to.includes(event.to))) &&
    (!notTo || notTo !== event.to) &&
    (!how || how === event.how) &&
    (!notHow || notHow !== event.how) &&
    !(pattern.byEffect && event.byRule) &&
    (!counter || counter === event.counter) &&
    (!pattern.excess || event.excess !== undefined) &&
    (combat === undefined || combat === (event.combat === true)) &&
    (!steps || (event.step !== undefined && steps.includes(event.step))) &&
    (!mana || event.mana?.includes(mana) === true)
  );
}

function partsMatch(game: Game, event: GameEvent, pattern: EventPattern, frame: Frame): boolean {
  if (event.type !== pattern.type || !factsMatch(event, pattern)) return false;
  const fits = (part: Entity | undefined, filter: Filter): boolean => {
    // A team's turn is each of its players' turn (805.4).
    if (part?.is === 'player' && (event.type === 'stepBegan' || event.type === 'turnBegan')) {
      return headsOf(game, part).some((head) => matches(game, head, filter, frame));
    }
    if (!part) return false;
    const sighting = sightingOf(event, part);
    return sighting ? matchedThen(game, sighting, filter, frame) : matches(game, part, filter, frame);
  };
  const { subject, player, source, other, result } = pattern;
  if (subject && !fits(event.subject, subject)) return false;
  if (player && !fits(event.player, player)) return false;
  if (source && !fits(event.source, source)) return false;
  if (other && !fits(event.other, other)) return false;
  if (result && !fits(event.result, result)) return false;
  const { amount } = pattern;
  return !amount || compares(event.amount ?? 0, amount.op, amountOf(game, amount.to, frame));
}

/** Its place among this turn's matching events of the same player; an event that is yet to happen comes last. */
function ordinalOf(game: Game, event: GameEvent, pattern: EventPattern, frame: Frame): number {
  let ordinal = 1;
  for (const earlier of game.history.thisTurn) {
    if (earlier === event || earlier === event.recorded) break;
    if ((!pattern.player || earlier.player === event.player) && partsMatch(game, earlier, pattern, frame)) ordinal++;
  }
  return ordinal;
}

export function eventMatches(game: Game, event: GameEvent, written: EventPattern, frame: Frame): boolean {
  glance(game);
  const pattern = inOneShape(written);
  if (!partsMatch(game, event, pattern, frame)) return false;
  const { nth } = pattern;
  if (nth && !compares(ordinalOf(game, event, pattern, frame), nth.op, amountOf(game, nth.to, frame))) return false;
  if (!pattern.while) return true;
  const bound = copyFrame(frame);
  bindEvents(bound, [event]);
  return holds(game, pattern.while, bound);
}
