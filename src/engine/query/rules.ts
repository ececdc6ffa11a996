import type { StaticEffect } from '../../model/continuous.js';
import type { RuleName } from '../../model/rule-change.js';
import type { GameEvent } from '../game/event.js';
import type { Game } from '../game/game.js';
import type { Entity } from '../game/object.js';
import { type Active, activeEffects } from '../layers/index.js';
import { matches } from './filter.js';
import { eventMatches } from './pattern.js';

type ActiveOf<Kind extends StaticEffect['kind']> = Active<Extract<StaticEffect, { kind: Kind }>>;

/** The effect that says that this event can't happen (101.2), if there is one. */
export function forbiddenBy(game: Game, event: GameEvent): ActiveOf<'forbid'> | undefined {
  return activeEffects(game, 'forbid').find(({ effect, frame }) => eventMatches(game, event, effect.event, frame));
}

/** The effects that change this rule for an object or a player, oldest first. */
export function rulesFor(game: Game, rule: RuleName, entity: Entity): ActiveOf<'rule'>[] {
  return activeEffects(game, 'rule').filter(
    ({ effect, frame }) => effect.rule === rule && matches(game, entity, effect.affected, frame),
  );
}
