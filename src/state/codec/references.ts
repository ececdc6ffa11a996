import { idOf, newObject, objectsOf } from '../../engine/game/create.js';
import type { Game, Player } from '../../engine/game/game.js';
import { allAlike } from '../../engine/game/likeness.js';
import { spend } from '../../engine/game/log.js';
import type { Entity, GameObject } from '../../engine/game/object.js';
import { findReferenced } from '../../engine/game/references.js';
import { current } from '../../engine/layers/index.js';
import type { Zone } from '../../model/zones.js';
import { quote } from '../problem.js';
import { unaffected } from './last-known.js';
import { invalidState } from './loaded-game.js';
import { faceCast } from './sources.js';

/** A token answers to its name with or without the word "token". */
export const foldTokenName = (name = ''): string => name.toLowerCase().replace(/ token$/, '');

const wasCalled = ({ id, card, gone }: GameObject, reference: string): boolean =>
  id === reference || card?.name === reference || foldTokenName(gone?.was.name) === foldTokenName(reference);

/** What has left is told from its namesakes by what it became, which is what the stack's abilities are tied to. */
function areInterchangeable(game: Game, entities: readonly Entity[]): boolean {
  const became = entities.flatMap((entity) => (entity.is === 'object' && entity.gone?.became) || []);
  return (
    allAlike(game, entities) && (became.length === 0 || (became.length === entities.length && allAlike(game, became)))
  );
}

/** Finds what the references in a state mean. */
export class References {
  private byId: Map<string, Entity> | undefined;
  private readonly byName = new Map<string, Entity[]>();
  private formerSelves: Map<GameObject, GameObject[]> | undefined;
  /** The permanents that the state lists as having `left`, as they last were. */
  departed: readonly GameObject[] = [];
  /** The cards that the history names and no zone lists, so that a later mention means the same object. */
  readonly absent: GameObject[] = [];

  constructor(private readonly game: Game) {}

  noteDeparted(permanents: readonly GameObject[]): void {
    this.departed = permanents;
    this.byId = undefined;
    this.byName.clear();
  }

  /** What an object was in the zone that it came from. Unless the state says more, that is what is printed on it. */
  formerSelf(became: GameObject, zone: Zone, controller?: Player, castAs?: string): GameObject {
    const { game } = this;
    this.formerSelves ??= new Map();
    const made = this.formerSelves.get(became) ?? [];
    const isIt = (it: Entity | undefined): it is GameObject =>
      it?.is === 'object' && it.zone === zone && it.gone?.became === became;
    spend(game, game.history.thisTurn.length >> 6);
    const known = made.find(isIt) ?? game.history.thisTurn.map(({ subject }) => subject).find(isIt);
    if (known) return known;
    const { kind, owner, card } = became;
    const former = newObject({ id: idOf(game, became), kind, owner, card, made: became.made }, zone);
    former.baseController = controller ?? owner;
    former.face = faceCast(card, castAs);
    const printed = former.face === undefined ? (became.made ?? card?.whole) : card?.faces[former.face];
    former.gone = { was: unaffected(printed ?? current(game, became).copiable, former.baseController), became };
    this.formerSelves.set(became, [...made, former]);
    return former;
  }

  /** A permanent that has left is there both as it was and as the card that it is now. */
  all(reference: string): Entity[] {
    const present = this.present(reference);
    if (this.departed.length === 0) return present;
    spend(this.game, this.departed.length >> 3);
    return [...this.departed.filter((it) => wasCalled(it, reference)), ...present];
  }

  private present(reference: string): Entity[] {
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
    if (areInterchangeable(this.game, meant)) return first;
    throw invalidState(`Several unlike objects are named ${quote(reference)}. Give the one you mean an id.`, pointer);
  }

  object(reference: string, pointer: string, ...preferences: ((entity: Entity) => boolean)[]): GameObject {
    const entity = this.one(reference, pointer, ...preferences, isPermanent);
    if (entity.is === 'player') throw invalidState(`${quote(reference)} is a player, not an object.`, pointer);
    return entity;
  }
}

export const isPermanent = (entity: Entity): boolean => entity.is === 'object' && entity.zone === 'battlefield';
