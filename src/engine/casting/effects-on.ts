import type { StaticEffect } from '../../model/continuous.js';
import type { Filter } from '../../model/query.js';
import type { Zone } from '../../model/zones.js';
import { newFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import type { GameObject, Held } from '../game/object.js';
import { type Active, activeEffects, current } from '../layers/index.js';
import { holds } from '../query/condition.js';
import { matches } from '../query/filter.js';
import { awaiting } from './next-spell.js';

export type ActiveOf<Kind> = Active<Extract<StaticEffect, { kind: Kind }>>;

/** The effects of one kind among these abilities of an object that work in that zone and whose conditions hold. */
export function effectsAmong<Kind extends StaticEffect['kind']>(
  game: Game,
  kind: Kind,
  abilities: readonly Held[],
  { object, player, zone }: { object: GameObject; player: Player; zone: Zone },
): ActiveOf<Kind>[] {
  const isOfKind = (effect: StaticEffect): effect is ActiveOf<Kind>['effect'] => effect.kind === kind;
  const found: ActiveOf<Kind>[] = [];
  for (const { ability, grant } of abilities) {
    if (ability.kind !== 'static' || !ability.zones.includes(zone) || !ability.effects.some(isOfKind)) continue;
    const frame = newFrame(object, player, ability, grant);
    if (ability.condition && !holds(game, ability.condition, frame)) continue;
    for (const effect of ability.effects.filter(isOfKind)) found.push({ effect, frame, timestamp: object.timestamp });
  }
  return found;
}

/** The effects of one kind that are in force, with those of a spell that is only being considered. */
export function effectsOn<Kind extends StaticEffect['kind']>(
  game: Game,
  kind: Kind,
  object: GameObject,
): readonly ActiveOf<Kind>[] {
  const active = activeEffects(game, kind);
  if (object.kind === 'ability') return active;
  const isOfKind = (effect: StaticEffect): effect is ActiveOf<Kind>['effect'] => effect.kind === kind;
  const more: ActiveOf<Kind>[] = [];
  for (const { effect: waiting, frame, timestamp } of awaiting(game, object)) {
    const effects: StaticEffect[] = waiting.effects ?? [];
    for (const effect of effects.filter(isOfKind)) more.push({ effect, frame, timestamp });
  }
  if (!game.stack.includes(object)) {
    const { abilities, controller } = current(game, object);
    more.push(...effectsAmong(game, kind, abilities, { object, player: controller, zone: 'stack' }));
  }
  return more.length === 0 ? active : [...active, ...more];
}

type KindWithOf = Extract<StaticEffect, { of: Filter }>['kind'];

/** Those of them that apply to this spell or ability. */
export function effectsFor<Kind extends KindWithOf>(game: Game, kind: Kind, object: GameObject): ActiveOf<Kind>[] {
  const applies = ({ effect, frame }: ActiveOf<KindWithOf>): boolean => matches(game, object, effect.of, frame);
  return effectsOn(game, kind, object).filter(applies);
}
