import type { Ability } from '../../model/ability.js';
import type { StaticEffect } from '../../model/continuous.js';
import type { EventType } from '../../model/event.js';
import { flatMap } from '../../model/lists.js';
import { isInForce } from '../effects/lasting.js';
import { type Frame, newFrame } from '../game/frame.js';
import type { Game, Lasting } from '../game/game.js';
import { glance } from '../game/log.js';
import type { Current, GameObject, Grant } from '../game/object.js';
import { holds } from '../query/condition.js';
import { type Board, boardOf, current } from './board.js';
import { ELSEWHERE, zoneBit } from './plan.js';

export interface InForce<Kind extends Ability> {
  object: GameObject;
  ability: Kind;
  grant?: Grant;
}

/** Its frame is shared: copy it before filling its slots. */
export interface Active<Effect extends StaticEffect> {
  effect: Effect;
  frame: Frame;
  timestamp: number;
  /** Absent for a static ability's effect. */
  lasting?: Lasting;
}

type AbilityOf<Kind> = Extract<Ability, { kind: Kind }>;
type EffectOf<Kind> = Extract<StaticEffect, { kind: Kind }>;

interface EffectIndex {
  all: Active<StaticEffect>[];
  isConditional: boolean;
  /** Those of them that applied at that version. */
  version: number;
  applying: Active<StaticEffect>[];
}

/** What the triggered abilities in force wait for. */
interface TriggerIndex {
  events: ReadonlySet<EventType>;
  ofStates: readonly InForce<AbilityOf<'triggered'>>[];
}

/** Kept for as long as no object's abilities, controller or timestamp can have changed. */
export interface Indexes {
  abilities: Map<Ability['kind'], InForce<Ability>[]>;
  /** Absent until it is first asked for. */
  triggers: TriggerIndex | undefined;
  /** Empty until it is first asked for. */
  effects: Map<StaticEffect['kind'] | 'built', EffectIndex>;
}

const NONE: readonly never[] = [];

function indexAbilities(board: Board): Indexes['abilities'] {
  const { game, pass } = board;
  glance(game, 2 * pass.entries.length);
  const index: Indexes['abilities'] = new Map();
  const add = (object: GameObject, { abilities }: Current): void => {
    for (const { ability, grant } of abilities) {
      if (ability.kind === 'keyword') continue;
      if ('zones' in ability ? !ability.zones.includes(object.zone) : object.zone !== 'battlefield') continue;
      const list = index.get(ability.kind);
      if (list) list.push({ object, ability, grant });
      else index.set(ability.kind, [{ object, ability, grant }]);
    }
  };
  for (const { object, now, phasedOut } of pass.entries) if (!phasedOut) add(object, now);
  if (board.abilityReach & ELSEWHERE) {
    for (const object of flatMap(board.zones, ({ objects }) => objects)) {
      if (board.abilityReach & zoneBit(object.zone) && !pass.byObject.has(object)) add(object, current(game, object));
    }
  }
  return index;
}

function indexesOf(game: Game): Indexes {
  const board = boardOf(game);
  if (board.indexes && !board.busy) return board.indexes;
  const indexes = { abilities: indexAbilities(board), triggers: undefined, effects: new Map() };
  if (!board.busy) board.indexes = indexes;
  return indexes;
}

/** The abilities of this kind that work where their objects are now (113.6); none in a library or phased out. */
export function abilitiesInForce<Kind extends Exclude<Ability['kind'], 'keyword'>>(
  game: Game,
  kind: Kind,
): readonly InForce<AbilityOf<Kind>>[];
export function abilitiesInForce(game: Game, kind: Ability['kind']): readonly InForce<Ability>[] {
  const abilities = indexesOf(game).abilities.get(kind) ?? NONE;
  glance(game, abilities.length);
  return abilities;
}

const NO_TRIGGERS: TriggerIndex = { events: new Set(), ofStates: NONE };

/** This is asked several times for each event, and mostly spares a look at every ability. */
export function triggersInForce(game: Game): TriggerIndex {
  const indexes = indexesOf(game);
  if (indexes.triggers) return indexes.triggers;
  const all = abilitiesInForce(game, 'triggered');
  indexes.triggers =
    all.length === 0
      ? NO_TRIGGERS
      : {
          events: new Set(flatMap(all, ({ ability }) => ability.on.map(({ type }) => type))),
          ofStates: all.filter(({ ability }) => ability.state),
        };
  return indexes.triggers;
}

const newEffectIndex = (): EffectIndex => ({ all: [], isConditional: false, version: Number.NaN, applying: [] });

function indexEffects(game: Game, { abilities, effects }: Indexes): void {
  const add = (active: Active<StaticEffect>, isConditional: boolean): void => {
    const index = effects.get(active.effect.kind) ?? newEffectIndex();
    effects.set(active.effect.kind, index);
    index.all.push(active);
    index.isConditional ||= isConditional;
  };
  effects.set('built', newEffectIndex());
  for (const { object, ability, grant } of abilities.get('static') ?? NONE) {
    if (ability.kind !== 'static') continue;
    const frame = newFrame(object, current(game, object).controller, ability, grant);
    const timestamp = Math.max(object.timestamp, grant?.timestamp ?? 0);
    for (const effect of ability.effects) add({ effect, frame, timestamp }, ability.condition !== undefined);
  }
  for (const lasting of game.lasting) {
    const { node, frame, timestamp } = lasting;
    const effect = node.effects[lasting.index];
    if (effect) add({ effect, frame, timestamp, lasting }, node.duration.kind === 'duringNext');
  }
  for (const { all } of effects.values())
    if (all.length > 1) all.sort((first, second) => first.timestamp - second.timestamp);
}

function appliesNow(game: Game, { frame, lasting }: Active<StaticEffect>): boolean {
  if (lasting) return isInForce(game, lasting);
  const condition = frame.ability?.kind === 'static' ? frame.ability.condition : undefined;
  return !condition || holds(game, condition, frame);
}

/** The continuous effects of this kind that apply now, from static abilities and lasting effects, oldest first. */
export function activeEffects<Kind extends StaticEffect['kind']>(
  game: Game,
  kind: Kind,
): readonly Active<EffectOf<Kind>>[];
export function activeEffects(game: Game, kind: StaticEffect['kind']): readonly Active<StaticEffect>[] {
  const indexes = indexesOf(game);
  if (indexes.effects.size === 0) indexEffects(game, indexes);
  const index = indexes.effects.get(kind);
  if (!index) return NONE;
  glance(game, index.all.length);
  if (!index.isConditional) return index.all;
  if (index.version !== game.run.version) {
    // Set first, so that a condition that asks for these same effects does not go round for ever.
    index.version = game.run.version;
    index.applying = index.all.filter((active) => appliesNow(game, active));
  }
  return index.applying;
}
