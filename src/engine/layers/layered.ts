import { and } from '../../model/build.js';
import type { Modification } from '../../model/continuous.js';
import { flatMap } from '../../model/lists.js';
import type { Filter } from '../../model/query.js';
import { type Condition, EACH, type Selector } from '../../model/query.js';
import { perNode, someNode } from '../../model/walk.js';
import { isInForce } from '../effects/lasting.js';
import type { Complete } from '../game/create.js';
import { type Frame, newFrame, withSlot } from '../game/frame.js';
import type { Game, Lasting } from '../game/game.js';
import { type Entity, type Held, isObject } from '../game/object.js';
import type { Sticker } from '../game/stickers.js';
import { holds } from '../query/condition.js';
import { matches } from '../query/filter.js';
import { select } from '../query/select.js';
import { afterChange } from './change.js';
import { KEYWORD_COUNTERS, variantCounter } from './counters.js';
import type { Entry } from './entry.js';
import { type Fixed, fixChange } from './fixed.js';
import { type Layer, type Part, type Plan, planOf, readingOf, VOLATILITY, zoneBit } from './plan.js';
import { modificationOf } from './stickers.js';
import { afterTextChange } from './text.js';

/** The objects that one pass through the layers works on. */
export interface Scope {
  entries: readonly Entry[];
  byObject: ReadonlyMap<Entity, Entry>;
}

/** One continuous effect on its way through the layers. */
export interface Layered {
  modification: Modification;
  plan: Plan;
  frame: Frame;
  timestamp: number;
  defining: boolean;
  /** The layers whose results can change what it does. */
  reads: number;
  volatility: number;
  zones: number;
  /** A static ability's effect exists while its object has the ability and the condition holds. */
  origin?: { entry: Entry; held: Held; condition?: Condition };
  lasting?: Lasting;
  counter?: string;
  sticker?: Sticker;
  /** What it last found before asking about its own source, for a like effect to start from. */
  candidates?: readonly Entry[];
  /** Set as it starts to apply; it then goes on, whatever becomes of its ability (613.6). */
  affected?: readonly Entry[];
}

function newLayered(modification: Modification, frame: Frame, timestamp: number): Layered {
  const plan = planOf(modification);
  return {
    modification,
    plan,
    frame,
    timestamp,
    defining: false,
    reads: plan.layers,
    volatility: plan.volatility,
    zones: plan.zones,
    origin: undefined,
    lasting: undefined,
    counter: undefined,
    sticker: undefined,
    candidates: undefined,
    affected: undefined,
  };
}

/** An effect that exists on the board, ready to be applied to another object. */
export function unapplied(effect: Layered): Layered {
  const { modification, plan, frame, timestamp, defining, reads, volatility, zones, lasting, counter } = effect;
  return {
    modification,
    plan,
    frame,
    timestamp,
    defining,
    reads,
    volatility,
    zones,
    origin: undefined,
    lasting,
    counter,
    sticker: undefined,
    candidates: undefined,
    affected: undefined,
  } satisfies Complete<Layered>;
}

/** The effects on characteristics of one of an object's abilities, if it works where the object is (113.6). */
export function effectsOfAbility(entry: Entry, held: Held): Layered[] {
  const { ability, grant } = held;
  if (ability.kind !== 'static' || !(ability.defining || ability.zones.includes(entry.object.zone))) return [];
  const { condition } = ability;
  const timestamp = Math.max(entry.timestamp, grant?.timestamp ?? 0); // 613.7a
  return flatMap(ability.effects, (effect) => {
    if (effect.kind !== 'modify') return [];
    const layered = newLayered(effect, newFrame(entry.object, entry.now.controller, ability, grant), timestamp);
    layered.origin = { entry, held, condition };
    layered.defining = ability.defining === true && !grant; // 604.3a
    if (condition) {
      const { layers, volatility } = readingOf(condition);
      layered.reads |= layers;
      layered.volatility = Math.max(layered.volatility, volatility);
    }
    return layered;
  });
}

export function effectOfLasting(lasting: Lasting, modification: Modification): Layered {
  const layered = newLayered(modification, lasting.frame, lasting.timestamp);
  const { kind } = lasting.node.duration;
  layered.lasting = lasting;
  layered.reads = 0;
  layered.volatility = kind === 'duringNext' ? VOLATILITY.anything : VOLATILITY.none;
  layered.zones = (lasting.affected ?? []).filter(isObject).reduce((bits, { zone }) => bits | zoneBit(zone), 0);
  return layered;
}

export function effectsOfCounters(game: Game, { object, now }: Entry): Layered[] {
  return flatMap([...object.counters], ([counter, count]) => {
    const modification = KEYWORD_COUNTERS.get(counter) ?? variantCounter(game, counter);
    if (!modification || count <= 0) return [];
    const timestamp = object.counterTimestamps?.get(counter) ?? object.timestamp;
    // Each instance of a keyword that triggers does so separately (113.2c).
    const instances = counter === 'exalted' || counter === 'decayed' ? Math.min(count, 1000) : 1;
    return Array.from({ length: instances }, () => {
      const layered = newLayered(modification, newFrame(object, now.controller), timestamp);
      layered.counter = counter;
      return layered;
    });
  });
}

export function effectsOfStickers({ object, now }: Entry): Layered[] {
  return (object.stickers ?? []).map((placed) => {
    const timestamp = Math.max(placed.timestamp, object.timestamp);
    const layered = newLayered(modificationOf(placed), newFrame(object, now.controller), timestamp);
    layered.sticker = placed.sticker;
    return layered;
  });
}

function entriesOf(scope: Scope, entities: readonly Entity[]): Entry[] {
  const found: Entry[] = [];
  for (const entity of entities) {
    const entry = scope.byObject.get(entity);
    if (entry && !entry.phasedOut) found.push(entry);
  }
  return found;
}

function selectIn(game: Game, scope: Scope, selector: Selector, frame: Frame): Entry[] {
  switch (selector.kind) {
    case 'self':
      return entriesOf(scope, [frame.source]);
    case 'all':
      return scope.entries.filter((entry) => !entry.phasedOut && matches(game, entry.object, selector.filter, frame));
    case 'union':
      return [...new Set(flatMap(selector.of, (part) => selectIn(game, scope, part, frame)))];
    default:
      return entriesOf(scope, select(game, selector, frame));
  }
}

const OF_CONTROLLER_ONLY = new Set<unknown>(['all', 'and', 'or', 'not', 'in', 'is', 'has', 'status', 'related', 'you']);
const readsItsSource = (filter: Filter): boolean =>
  someNode(filter, (node) => 'kind' in node && !OF_CONTROLLER_ONLY.has(node.kind));

/** A filter in two: what is the same for all of one player's sources, and the rest, such as "other". */
const partsOf = perNode((filter: Filter) => {
  const parts = filter.kind === 'and' ? filter.filters : [filter];
  return { common: and(...parts.filter((part) => !readsItsSource(part))), own: parts.filter(readsItsSource) };
});

/** Whether an effect has the candidates of the one applied before it, as a player's second anthem or lord does. */
function findsTheSame(effect: Layered, before: Layered): boolean {
  if (before.modification !== effect.modification) return false;
  const isUnmoved = effect.plan.parts.size === 1 && (effect.reads & effect.plan.writes) === 0;
  return isUnmoved && before.frame.controller === effect.frame.controller;
}

function matchingIn(game: Game, scope: Scope, filter: Filter, effect: Layered, before?: Layered): readonly Entry[] {
  const { frame } = effect;
  const { common, own } = partsOf(filter);
  const known = before && findsTheSame(effect, before) ? before.candidates : undefined;
  effect.candidates = known ?? scope.entries.filter((it) => !it.phasedOut && matches(game, it.object, common, frame));
  if (own.length === 0) return effect.candidates;
  return effect.candidates.filter(({ object }) => own.every((part) => matches(game, object, part, frame)));
}

/** What the effect would apply to now; undefined if there is no such effect now. `before` was applied last. */
export function affectedBy(game: Game, scope: Scope, effect: Layered, before?: Layered): readonly Entry[] | undefined {
  const { origin, lasting, frame } = effect;
  if (origin) frame.controller = origin.entry.now.controller;
  if (effect.affected) return effect.affected;
  if (lasting) return isInForce(game, lasting) ? entriesOf(scope, lasting.affected ?? []) : undefined;
  if (origin) {
    if (!origin.entry.now.abilities.includes(origin.held)) return undefined;
    if (origin.condition && !holds(game, origin.condition, frame)) return undefined;
  }
  const { affected } = effect.modification;
  if (affected.kind === 'all') return matchingIn(game, scope, affected.filter, effect, before);
  return selectIn(game, scope, affected, frame);
}

/** What one of its changes comes to: one value for all that it affects, or one for each. */
export function valuesOf(game: Game, effect: Layered, part: Part, affected: readonly Entry[]): Fixed[] {
  const { frame, lasting } = effect;
  if (affected.length === 0) return [];
  if (lasting) return [lasting.fixed?.[part.index] ?? {}];
  if (!part.perObject) return [fixChange(game, part.change, frame)];
  return affected.map(({ object }) =>
    withSlot(frame, EACH, { entities: [object] }, () => fixChange(game, part.change, frame)),
  );
}

/** Makes the changes that the effect has in one layer. */
export function applyTo(game: Game, effect: Layered, layer: Layer, affected: readonly Entry[]): void {
  const grant = { frame: effect.frame, timestamp: effect.timestamp };
  for (const part of effect.plan.parts.get(layer) ?? []) {
    const values = valuesOf(game, effect, part, affected);
    affected.forEach((entry, at) => {
      const fixed = values[at] ?? values[0] ?? {};
      entry.now =
        layer === '3'
          ? afterTextChange(game, entry.now, part.change, fixed, entry.object)
          : afterChange(entry.now, part.change, fixed, entry.object, grant);
    });
  }
}
