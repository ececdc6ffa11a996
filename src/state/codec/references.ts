import { objectsOf } from '../../engine/game/create.js';
import type { Game } from '../../engine/game/game.js';
import { allAlike } from '../../engine/game/likeness.js';
import type { Entity, GameObject } from '../../engine/game/object.js';
import { findReferenced } from '../../engine/game/references.js';
import { quote } from '../problem.js';
import { invalidState } from './loaded-game.js';

/** Finds what the references in a state mean. */
export class References {
  private byId: Map<string, Entity> | undefined;
  private readonly byName = new Map<string, Entity[]>();

  constructor(private readonly game: Game) {}

  all(reference: string): Entity[] {
    this.byId ??= new Map([...objectsOf(this.game, true), ...this.game.players].map((entity) => [entity.id, entity]));
    const entity = this.byId.get(reference);
    if (entity) return [entity];
    const named = this.byName.get(reference) ?? findReferenced(this.game, reference);
    this.byName.set(reference, named);
    return named;
  }

  /** The one that is meant among those that pass the first test which any does. Namesakes must be interchangeable. */
  one(reference: string, pointer: string, ...preferences: ((entity: Entity) => boolean)[]): Entity {
    const all = this.all(reference);
    const meant = preferences.map((test) => all.filter(test)).find((found) => found.length > 0) ?? all;
    const [first] = meant;
    if (!first) throw invalidState(`Nothing in the state has the id or name ${quote(reference)}.`, pointer);
    if (allAlike(this.game, meant)) return first;
    throw invalidState(`Several unlike objects are named ${quote(reference)}. Give the one you mean an id.`, pointer);
  }

  object(reference: string, pointer: string, ...preferences: ((entity: Entity) => boolean)[]): GameObject {
    const entity = this.one(reference, pointer, ...preferences, isPermanent);
    if (entity.is === 'player') throw invalidState(`${quote(reference)} is a player, not an object.`, pointer);
    return entity;
  }
}

export const isPermanent = (entity: Entity): boolean => entity.is === 'object' && entity.zone === 'battlefield';
