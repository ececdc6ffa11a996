import type { StaticEffect } from '../../model/continuous.js';
import type { RuleName } from '../../model/rule-change.js';
import type { GameEvent } from '../game/event.js';
import { newFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import type { Entity, GameObject } from '../game/object.js';
import { headsOf } from '../game/players.js';
import { type Active, activeEffects, current } from '../layers/index.js';
import { remarkOnRuleChange } from '../reasons/on-rule-changes.js';
import { isOnlySelf } from '../replacement/applicable.js';
import { matches } from './filter.js';
import { eventMatches } from './pattern.js';

type ActiveOf<Kind extends StaticEffect['kind']> = Active<Extract<StaticEffect, { kind: Kind }>>;

/** The effect that says that this event can't happen (101.2), if there is one. */
export function forbiddenBy(game: Game, event: GameEvent): ActiveOf<'forbid'> | undefined {
  for (const ban of activeEffects(game, 'forbid')) if (forbids(game, ban, event)) return ban;
  const teamBan = game.format === 'twoHeadedGiant' ? banOnTeam(game, event) : undefined;
  if (teamBan) return teamBan;
  const { type, subject } = event;
  const isArriving = type === 'countersAdded' && subject?.is === 'object' && subject.entering;
  return isArriving ? ownBans(game, subject).find((ban) => forbids(game, ban, event)) : undefined;
}

const forbids = (game: Game, { effect, frame }: ActiveOf<'forbid'>, event: GameEvent): boolean =>
  effect.event.type === event.type && eventMatches(game, event, effect.event, frame);

const SHARED_BY_TEAM: readonly GameEvent['type'][] = ['lifeGained', 'lifeLost', 'gameLost', 'gameWon'];

/** What can't happen to a player's life, poison or result can't to their team's (810.8a, 810.9g-h, 810.10c). */
function banOnTeam(game: Game, event: GameEvent): ActiveOf<'forbid'> | undefined {
  const role = event.counter === 'poison' ? 'subject' : SHARED_BY_TEAM.includes(event.type) ? 'player' : undefined;
  const player = role && event[role];
  if (!role || player?.is !== 'player') return undefined;
  return activeEffects(game, 'forbid').find((ban) =>
    headsOf(game, player).some((head) => forbids(game, ban, { ...event, [role]: head })),
  );
}

/** What an entering object's abilities say can't happen to it alone (614.17d). */
function ownBans(game: Game, object: GameObject): ActiveOf<'forbid'>[] {
  const { abilities, controller } = current(game, object);
  return abilities.flatMap(({ ability, grant }) => {
    if (ability.kind !== 'static' || ability.condition) return [];
    const frame = newFrame(object, controller, ability, grant);
    return ability.effects.flatMap((effect) =>
      effect.kind === 'forbid' && isOnlySelf(effect.event.subject)
        ? [{ effect, frame, timestamp: object.timestamp }]
        : [],
    );
  });
}

/** The effects that change this rule for an object or a player, oldest first. */
export function rulesFor(game: Game, rule: RuleName, entity: Entity): ActiveOf<'rule'>[] {
  const found = activeEffects(game, 'rule').filter(
    ({ effect, frame }) => effect.rule === rule && matches(game, entity, effect.affected, frame),
  );
  if (found[0]) remarkOnRuleChange(game, rule, entity, found[0].frame);
  return found;
}

/** How much damage marked on a creature is lethal (704.5g). It takes at least 1. */
export function lethalDamageTo(game: Game, creature: GameObject): number {
  const { power = 0, toughness = 0 } = current(game, creature);
  return Math.max(1, rulesFor(game, 'lethalByPower', creature).length > 0 ? power : toughness);
}

/** Who makes this player's choices: the latest to have gained control of them, or of their team (723.1a, 805.8). */
export function deciderFor(game: Game, player: Player): Player {
  if (game.lasting.length === 0) return player;
  const controlling = headsOf(game, player).flatMap((head) => rulesFor(game, 'controlled', head));
  return (
    controlling.sort((first, second) => second.timestamp - first.timestamp).find(({ frame }) => !frame.controller.lost)
      ?.frame.controller ?? player
  );
}
