import { NO_MANA } from '../../model/mana.js';
import type { Special } from '../casting/special-actions.js';
import { happen } from '../events/happen.js';
import { changed } from '../game/create.js';
import { type Proposal, proposal } from '../game/event.js';
import { newFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import { unlockedOf } from '../layers/doors.js';
import { current } from '../layers/index.js';

// Unlocking the halves of split permanents (709.5).

const doorsOf = (game: Game, room: GameObject) =>
  (room.zone === 'battlefield' && current(game, room).copiable.doors) || [];

/** Rule 709.5e. */
export function waysToUnlock(game: Game, room: GameObject, player: Player): Special[] {
  return doorsOf(game, room).flatMap(({ name: face, manaCost: mana = NO_MANA }, door): Special[] => {
    if (unlockedOf(room) & (1 << door)) return [];
    const action = { kind: 'specialAction', name: 'unlock', rule: '709.5e', timing: 'sorcery' } as const;
    return [
      { face, effect: { ...action, cost: { mana }, effect: { kind: 'unlock', door } }, frame: newFrame(room, player) },
    ];
  });
}

/** The event that a door's own "when you unlock this door" waits for. Its amount is the door's number. */
function unlocking(game: Game, room: GameObject, door: number, player: Player, rule: string): Proposal {
  const text = `${player.id} unlocks ${doorsOf(game, room)[door]?.name}.`;
  return proposal({ type: 'performed', how: 'unlock', subject: room, player, amount: door, rule, text });
}

/** A Room that was cast enters with that door unlocked (709.5d). */
export const unlockingOnEntering = (game: Game, room: GameObject): Proposal[] =>
  room.face !== undefined && doorsOf(game, room).length > 0
    ? [unlocking(game, room, room.face, room.baseController, '709.5d')]
    : [];

export function unlockDoor(game: Game, room: GameObject, door: number, player: Player): void {
  const events = [unlocking(game, room, door, player, '709.5e')];
  const before = unlockedOf(room);
  room.marks = new Map(room.marks).set('unlocked', before | (1 << door));
  changed(game);
  if (before > 0) {
    const text = `${current(game, room).name} is fully unlocked.`;
    events.push(proposal({ type: 'performed', how: 'fullyUnlock', subject: room, player, rule: '709.5i', text }));
  }
  happen(game, events);
}
