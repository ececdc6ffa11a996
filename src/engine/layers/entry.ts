import type { Characteristics } from '../../model/characteristics.js';
import type { Player } from '../game/game.js';
import type { Current, Entity, GameObject, Held } from '../game/object.js';
import { isFlipped, unlockedOf } from './doors.js';
import { printedOf, sharedAs, startingValues, xOf } from './printed.js';

/** One object in the layers: what its values rest on, and what they have come to. */
export interface Entry {
  readonly object: GameObject;
  readonly printed: Characteristics;
  readonly controller: Player;
  readonly timestamp: number;
  readonly phasedOut: boolean;
  readonly x: number;
  readonly unlocked: number;
  readonly flipped: boolean;
  counters: GameObject['counters'];
  attachedTo: Entity | undefined;
  /** Its values before any effect, and its abilities among them that change characteristics. */
  readonly base: Current;
  readonly modifying: readonly Held[];
  /** Its values after the effects applied so far. */
  now: Current;
}

const baseControllerOf = ({ zone, baseController, owner }: GameObject): Player =>
  zone === 'battlefield' || zone === 'stack' || zone === 'command' ? baseController : owner;

export function newEntry(object: GameObject): Entry {
  const printed = printedOf(object);
  const controller = baseControllerOf(object);
  const shared = sharedAs(object, printed);
  const base = startingValues(object, printed, controller, shared);
  return {
    object,
    printed,
    controller,
    timestamp: object.timestamp,
    phasedOut: object.phasedOut !== undefined,
    x: xOf(object),
    unlocked: unlockedOf(object),
    flipped: isFlipped(object),
    counters: object.counters,
    attachedTo: object.attachedTo,
    base,
    modifying: shared.modifying,
    now: base,
  };
}

/** Whether the entry's starting values are still the object's. */
export function stillDescribes(entry: Entry): boolean {
  const { object } = entry;
  return (
    entry.timestamp === object.timestamp &&
    entry.printed === printedOf(object) &&
    entry.controller === baseControllerOf(object) &&
    entry.phasedOut === (object.phasedOut !== undefined) &&
    entry.unlocked === unlockedOf(object) &&
    entry.flipped === isFlipped(object) &&
    entry.x === xOf(object)
  );
}

/** Whether nothing of the object that the layers read has changed. */
export const isUnchanged = (entry: Entry): boolean =>
  entry.counters === entry.object.counters && entry.attachedTo === entry.object.attachedTo && stillDescribes(entry);
