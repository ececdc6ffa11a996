import type { Ability } from '../../model/ability.js';
import type { Slot } from '../../model/query.js';
import type { Player } from './game.js';
import type { Entity, GameObject, Grant } from './object.js';

/** What a slot holds. */
export interface Binding {
  entities?: Entity[];
  amount?: number;
  words?: string[];
  /** Whether the effect that filled it was carried out (118.12). */
  done?: boolean;
  /** After a `forEach`: those for which it was carried out. */
  doers?: Entity[];
  /** Of targets: each one's share of a divided amount. */
  shares?: number[];
  /** Of one roll of dice: each one's result. */
  results?: number[];
}

/** What an ability's words mean here and now: who "you" is, what "this" is, and what its slots hold. */
export interface Frame {
  controller: Player;
  source: GameObject;
  ability?: Ability;
  grant?: Grant;
  slots: Map<Slot, Binding>;
  x?: number;
  /** The objects that it may follow into the zone they went to (400.7e-j). */
  followed?: GameObject[];
}

export function newFrame(source: GameObject, controller: Player, ability?: Ability, grant?: Grant): Frame {
  return { controller, source, ability, grant, slots: new Map(), x: undefined, followed: undefined };
}

/** A frame whose later changes leave the first alone. */
export function copyFrame({ controller, source, ability, grant, slots, x, followed }: Frame): Frame {
  const copy = { controller, source, ability, grant, slots: new Map(slots), x, followed: followed && [...followed] };
  return copy satisfies Record<keyof Frame, unknown>;
}

/** The same frame, slots and all, with another player as "you". */
export function underControlOf(controller: Player, { source, ability, grant, slots, x, followed }: Frame): Frame {
  return { controller, source, ability, grant, slots, x, followed } satisfies Record<keyof Frame, unknown>;
}

/** Does something with a slot filled, and then puts back what it held. */
export function withSlot<Result>(frame: Frame, slot: Slot, binding: Binding, work: () => Result): Result {
  const before = frame.slots.get(slot);
  frame.slots.set(slot, binding);
  const result = work();
  if (before) frame.slots.set(slot, before);
  else frame.slots.delete(slot);
  return result;
}

/** An ability has this slot if its own object was picked to pay a cost that does not name it. */
export const PAID_WITH_ITSELF: Slot = 'paidWithItself';

export function follow(frame: Frame, object: GameObject): void {
  frame.followed ??= [];
  frame.followed.push(object);
}
