import { distinct } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import { isOfEffect, ROUTINE, weightOf } from './weights.js';

// The log cut into scenes, each of which a summary tells whole or not at all.

export interface Scene {
  /** A player's action with its costs; a trigger; a resolution with what follows from it; or a step's own events. */
  kind: 'action' | 'trigger' | 'resolution' | 'step';
  /** The entry that says what it is. Like scenes in a row are one, with an entry for each. */
  heads: WireEvent[];
  events: WireEvent[];
  /** That of its weightiest event. */
  weight: number;
  /** How many turns have begun before it. */
  turn: number;
  active: string;
  /** Of a resolution: the entries by which it was cast, activated, copied or triggered. */
  origins: WireEvent[];
  /** Of a resolution: its action or trigger, if that is told with it. */
  announcement: Scene | undefined;
  /** Of an action: what it is in response to. */
  answers: Scene | undefined;
  /** A player has acted while it was on the stack. */
  isAnswered: boolean;
  /** It tells resolutions between which others came. */
  isInterleaved: boolean;
  /** The scene that tells it, if another does. */
  into: Scene | undefined;
}

export interface Script {
  events: readonly WireEvent[];
  /** In order, without those that others tell. */
  scenes: Scene[];
  /** The scene that tells the entry with this `seq`. */
  sceneAt(seq: number): Scene;
}

interface Cutting {
  events: readonly WireEvent[];
  scenes: Scene[];
  /** By `seq`. */
  places: Scene[];
  current: Scene;
  /** The announcements that are on the stack, by the id that they have there. */
  waiting: Map<unknown, Scene>;
}

export const causeOf = (events: readonly WireEvent[], event: WireEvent | undefined): WireEvent | undefined =>
  event?.cause ? events[event.cause - 1] : undefined;

function newScene(kind: Scene['kind'], { turn, active }: Pick<Scene, 'turn' | 'active'>): Scene {
  return {
    kind,
    heads: [],
    events: [],
    weight: ROUTINE,
    turn,
    active,
    origins: [],
    announcement: undefined,
    answers: undefined,
    isAnswered: false,
    isInterleaved: false,
    into: undefined,
  };
}

function open(cutting: Cutting, kind: Scene['kind']): Scene {
  cutting.current = newScene(kind, cutting.current);
  cutting.scenes.push(cutting.current);
  return cutting.current;
}

/** What a player does before an action is complete has no cause in the log, and neither have these. */
const UNCAUSED: ReadonlySet<string> = new Set(
  'passed effectEnded unpaired removedFromCombat controlChanged'.split(' '),
);
const ACTIONS: ReadonlySet<string> = new Set('spellCast abilityActivated landPlayed specialAction'.split(' '));

function placeAction(cutting: Cutting, event: WireEvent): void {
  const { current, waiting } = cutting;
  // A concession is no cost of the action that follows it.
  const isBegun = current.kind === 'action' && current.heads.length === 0 && current.events[0]?.rule !== '104.3a';
  const scene = isBegun ? current : open(cutting, 'action');
  const isAction = ACTIONS.has(event.type);
  if (isAction || event.rule === '104.3a') for (const earlier of waiting.values()) earlier.isAnswered = true;
  if (!isAction || event.how === 'mana') return;
  scene.heads.push(event);
  for (const earlier of waiting.values()) scene.answers = earlier;
  if (event.type === 'spellCast' || event.type === 'abilityActivated') waiting.set(event.object, scene);
}

function isOfAction({ events }: Cutting, event: WireEvent): boolean {
  const { type, cause, rule, how, seq } = event;
  // A spell that an effect casts is a part of that effect.
  if (type === 'spellCast') return causeOf(events, event)?.cause === undefined;
  if (cause !== undefined || UNCAUSED.has(type) || rule.startsWith('704') || rule.startsWith('800')) return false;
  if (type === 'replaced') return event.event !== 'stepBegan' && !events[seq]?.rule.startsWith('704');
  return how !== 'play';
}

const ORIGINS: ReadonlySet<unknown> = new Set('spellCast abilityActivated copied putOnStack triggered'.split(' '));

/** Targets are checked before the log says that something resolves (608.2b). */
function placeResolution(cutting: Cutting, event: WireEvent): void {
  const { events, current, waiting } = cutting;
  const stacked = causeOf(events, event);
  const isBegun = current.kind === 'resolution' && current.heads.length === 0;
  const scene = isBegun ? current : open(cutting, 'resolution');
  if (event.type === 'illegalTarget') return;
  // A "what if" comes between an ability's triggering and its resolution as a response would.
  if (event.type === 'effect') for (const earlier of waiting.values()) earlier.isAnswered = true;
  scene.heads.push(event);
  const origin = stacked?.type === 'putOnStack' ? causeOf(events, stacked) : stacked;
  if (origin && ORIGINS.has(origin.type)) scene.origins.push(origin);
  waiting.delete(event.object);
}

/** Gives the scene of an entry, which it may begin. */
function place(cutting: Cutting, event: WireEvent): Scene {
  const { events, scenes, places, waiting } = cutting;
  const { type } = event;
  if (type === 'triggered' && event.rule !== '605.4a') {
    const trigger = newScene('trigger', cutting.current);
    trigger.heads.push(event);
    scenes.push(trigger);
    return trigger;
  }
  const copied = type === 'copied' && waiting.get(event.other);
  if (copied) copied.isAnswered = true;
  // Told where it resolves, it would seem to trigger for the new controller.
  if (type === 'controlChanged')
    for (const earlier of waiting.values()) earlier.isAnswered ||= earlier.heads[0]?.source === event.object;
  const cause = causeOf(events, event);
  const causing = cause && places[cause.seq];
  if (causing?.kind === 'trigger' && (type === 'putOnStack' || type === 'targeted')) {
    if (type === 'putOnStack') waiting.set(event.object, causing);
    // Mana that was made before the trigger went on the stack is no part of what is cast after it.
    if (cutting.current.kind === 'action' && cutting.current.heads.length === 0) open(cutting, 'step');
    return causing;
  }
  if (type === 'stepBegan' || type === 'turnBegan') {
    const step = open(cutting, 'step');
    step.heads.push(event);
    if (type === 'turnBegan') Object.assign(step, { turn: step.turn + 1, active: event.player });
  } else if (type === 'stepSkipped' || (type === 'manaLost' && !isOfEffect(cause))) open(cutting, 'step');
  else if (type === 'resolved' || type === 'effect' || type === 'removedFromStack') placeResolution(cutting, event);
  else if (type === 'illegalTarget' && cause?.type !== 'resolved') placeResolution(cutting, event);
  else if (isOfAction(cutting, event)) placeAction(cutting, event);
  else if (type === 'countered' || event.from === 'stack') waiting.delete(event.object);
  return cutting.current;
}

/** Mana that was made after the last payment, or the last that was taken (106.13), was made for its own sake. */
function lastUseOfMana(events: readonly WireEvent[]): number {
  let seq = events.length;
  while (seq > 0 && events[seq - 1]?.type !== 'manaPaid' && events[seq - 1]?.rule !== '106.13') seq--;
  return seq;
}

function cut(events: readonly WireEvent[], active: string): Cutting {
  const first = newScene('step', { turn: 0, active });
  const cutting: Cutting = { events, scenes: [first], places: [first], current: first, waiting: new Map() };
  const spentAt = lastUseOfMana(events);
  for (const event of events) {
    const scene = place(cutting, event);
    cutting.places.push(scene);
    // Most of a log is the steps of a turn and the paying of mana.
    if (event.type === 'stepBegan' || event.rule === '107.5' || event.how === 'mana') continue;
    const cause = causeOf(events, event);
    if (event.type === 'manaAdded' && event.seq < spentAt && cause?.how === 'mana') continue;
    scene.weight = Math.max(scene.weight, weightOf(event, cause));
    if (event !== scene.heads[0] || event.type === 'removedFromStack') scene.events.push(event);
  }
  return cutting;
}

/** The same for each entry of one ability, whether or not it triggers an additional time (603.2d). */
export const abilityOf = ({ text }: WireEvent): string => text.replace(' an additional time', '').toLowerCase();

/** Whether two scenes are the same ability triggering or resolving again, or another copy of one spell. */
function isRepeat(events: readonly WireEvent[], earlier: Scene, scene: Scene): boolean {
  if (earlier.kind !== scene.kind || earlier.turn !== scene.turn) return false;
  const [one, other] = [earlier, scene].map(({ kind, heads, origins }) => (kind === 'trigger' ? heads : origins)[0]);
  if (!one || !other || (one.type !== 'triggered' && one.type !== 'copied')) return false;
  // A keyword's several abilities have one text.
  if (causeOf(events, one)?.type !== causeOf(events, other)?.type) return false;
  const isEquallyTold = !earlier.announcement === !scene.announcement;
  return isEquallyTold && earlier.heads[0]?.type === scene.heads[0]?.type && abilityOf(one) === abilityOf(other);
}

/** Resolutions that do different kinds of thing would seem, told as one, to do all of them each time. */
const deedsIn = ({ events, kind }: Scene): string =>
  kind === 'resolution'
    ? distinct(
        events
          .filter(({ rule }) => !rule.startsWith('704'))
          .map(({ type }) => type)
          .filter((type) => DEEDS.has(type)),
      )
        .sort()
        .join()
    : '';

const DEEDS: ReadonlySet<string> = new Set(
  'zoneChanged manaPaid countered declined countersAdded damageDealt effectBegan'.split(' '),
);

function merge(earlier: Scene, scene: Scene): void {
  scene.into = earlier;
  earlier.heads.push(...scene.heads);
  earlier.origins.push(...scene.origins);
  for (const event of scene.events) earlier.events.push(event);
  earlier.weight = Math.max(earlier.weight, scene.weight);
}

/** A trigger that nobody responds to is told where it resolves. */
function fuseTriggers({ scenes, places }: Cutting): void {
  for (const scene of scenes) {
    const trigger = scene.origins[0] && places[scene.origins[0].seq];
    if (trigger?.kind === 'trigger' && !trigger.isAnswered) fuse(trigger, scene);
  }
}

function fuse(announcement: Scene, resolution: Scene): void {
  announcement.into = resolution;
  resolution.announcement = announcement;
  resolution.answers = announcement.answers;
  resolution.weight = Math.max(resolution.weight, announcement.weight);
}

/** Abilities that take turns in a long run of triggers are told one after the other. */
const MOST_INTERLEAVED = 3;
const LONG_RUN = 6;

const isTriggered = ({ origins }: Scene): boolean => origins[0]?.type === 'triggered';

function condensed({ events, scenes }: Cutting): Scene[] {
  const kept: Scene[] = [];
  let run = 0;
  let last: Scene | undefined;
  for (const scene of scenes) {
    if (scene.into) continue;
    if (scene.weight === ROUTINE && scene.kind !== 'resolution') {
      kept.push(scene);
      continue;
    }
    run = isTriggered(scene) ? run + 1 : 0;
    const rivals = run > LONG_RUN ? kept.slice(-MOST_INTERLEAVED) : [last];
    // One that has triggered since the other began to resolve comes of it, and is told after it.
    const isRival = (earlier: Scene): boolean =>
      run > LONG_RUN || scene.origins.every(({ seq }) => seq < (earlier.heads[0]?.seq ?? 0));
    const isFinal = scene.events.some(({ type }) => type === 'gameLost');
    const isOne = (earlier: Scene): boolean =>
      isRival(earlier) && isRepeat(events, earlier, scene) && (run > LONG_RUN || deedsIn(earlier) === deedsIn(scene));
    const same = isFinal ? undefined : rivals.find((earlier) => earlier && isOne(earlier));
    if (same) {
      same.isInterleaved ||= same !== last;
      merge(same, scene);
    } else {
      if (last?.kind === 'action' && last.heads[0] && last.heads[0] === scene.origins[0]) fuse(last, scene);
      kept.push(scene);
      last = scene;
    }
  }
  return kept.filter(({ into }) => !into);
}

export const tellerOf = (scene: Scene): Scene => (scene.into ? tellerOf(scene.into) : scene);

export function scriptOf(events: readonly WireEvent[], active: string): Script {
  const cutting = cut(events, active);
  const { places, current } = cutting;
  fuseTriggers(cutting);
  const scenes = condensed(cutting);
  // What has triggered as the game ends never goes on the stack.
  const end = scenes.findIndex((scene) => scene.events.some(({ type }) => type === 'gameOver'));
  return {
    events,
    scenes: end < 0 ? scenes : scenes.slice(0, end + 1),
    sceneAt: (seq) => tellerOf(places[seq] ?? current),
  };
}
