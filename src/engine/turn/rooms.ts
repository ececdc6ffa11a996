import type { Card, Characteristics } from '../../model/characteristics.js';
import { NO_MANA } from '../../model/mana.js';
import { perNode } from '../../model/walk.js';
import type { Special } from '../casting/special-actions.js';
import { happen } from '../events/happen.js';
import { changed } from '../game/create.js';
import type { Proposal } from '../game/event.js';
import { newFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import type { GameObject } from '../game/object.js';

// Split permanents (709.5). One with a `face` has that door unlocked; one with this mark, both.

const BOTH = 'fullyUnlocked';

const isRoom = ({ card, zone, faceDown, copyOf }: GameObject): boolean =>
  card?.layout === 'split' && zone === 'battlefield' && !faceDown && !copyOf;

export const isLockedRoom = (object: GameObject): boolean =>
  isRoom(object) && object.face === undefined && !object.marks?.has(BOTH);

/** With both doors locked it has only its type line. */
export const lockedValues = perNode(({ whole: { supertypes, types, subtypes } }: Card): Characteristics => {
  return { name: '', colors: [], supertypes, types, subtypes, abilities: [] };
});

/** Rule 709.5e. */
export function waysToUnlock(room: GameObject, player: Player): Special[] {
  if (!isRoom(room) || room.marks?.has(BOTH)) return [];
  return (room.card?.faces ?? []).flatMap(({ name: face, manaCost: mana = NO_MANA }, door): Special[] => {
    if (door === room.face) return [];
    const action = { kind: 'specialAction', name: 'unlock', rule: '709.5e', timing: 'sorcery' } as const;
    return [
      { face, effect: { ...action, cost: { mana }, effect: { kind: 'unlock', door } }, frame: newFrame(room, player) },
    ];
  });
}

/** The event that a door's own "when you unlock this door" waits for. Its amount is the door's number. */
export function unlocking(room: GameObject, door: number, player: Player, rule: string): Proposal {
  const text = `${player.id} unlocks ${room.card?.faces[door]?.name}.`;
  return { type: 'performed', how: 'unlock', subject: room, player, amount: door, rule, text };
}

/** A Room that was cast enters with that door unlocked (709.5d). */
export const unlockingOnEntering = (room: GameObject): Proposal[] =>
  isRoom(room) && room.face !== undefined ? [unlocking(room, room.face, room.baseController, '709.5d')] : [];

export function unlockDoor(game: Game, room: GameObject, door: number, player: Player): void {
  const events = [unlocking(room, door, player, '709.5e')];
  if (room.face === undefined) room.face = door;
  else {
    room.face = undefined;
    room.marks = new Map(room.marks).set(BOTH, 1);
    const text = `${room.card?.name} is fully unlocked.`;
    events.push({ type: 'performed', how: 'fullyUnlock', subject: room, player, rule: '709.5i', text });
  }
  changed(game);
  happen(game, events);
}
