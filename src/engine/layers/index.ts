import type { Ability } from '../../model/ability.js';
import type { Characteristics } from '../../model/characteristics.js';
import type { Change, StaticEffect } from '../../model/continuous.js';
import type { Frame } from '../game/frame.js';
import type { Game, Lasting, Player } from '../game/game.js';
import type { Current, GameObject, Grant } from '../game/object.js';

/** An object as it is now; its last known information if it is gone; as it would be if it is entering (614.12). */
export function current(_game: Game, _object: GameObject): Current {
  throw new Error('Not written yet');
}

export const controllerOf = (game: Game, object: GameObject): Player => current(game, object).controller;

export interface InForce<Kind extends Ability> {
  object: GameObject;
  ability: Kind;
  grant?: Grant;
}

/** The abilities of this kind that work where their objects are now (113.6); none of phased-out permanents. */
export function abilitiesInForce<Kind extends Ability['kind']>(
  _game: Game,
  _kind: Kind,
): readonly InForce<Extract<Ability, { kind: Kind }>>[] {
  throw new Error('Not written yet');
}

export interface Active<Effect extends StaticEffect> {
  effect: Effect;
  frame: Frame;
  timestamp: number;
  /** Absent for a static ability's effect. */
  lasting?: Lasting;
}

/** The continuous effects of this kind that apply now, from static abilities and lasting effects, oldest first. */
export function activeEffects<Kind extends StaticEffect['kind']>(
  _game: Game,
  _kind: Kind,
): readonly Active<Extract<StaticEffect, { kind: Kind }>>[] {
  throw new Error('Not written yet');
}

/** An object's copiable values with a copy effect's exceptions (707.2, 707.9). */
export function copiedValues(
  _game: Game,
  _original: GameObject,
  _except: readonly Change[] | undefined,
  _frame: Frame,
): Characteristics {
  throw new Error('Not written yet');
}
