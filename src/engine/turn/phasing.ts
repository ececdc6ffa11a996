import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import { controllerOf } from '../layers/index.js';

/** The events by which these permanents phase out and those phase in, all at once (702.26). */
export function phasingEvents(game: Game, out: readonly GameObject[], back: readonly GameObject[] = []): Proposal[] {
  return [
    ...out.map((subject): Proposal => ({ type: 'phasedOut', subject, player: controllerOf(game, subject) })),
    ...back.map((subject): Proposal => ({ type: 'phasedIn', subject, player: controllerOf(game, subject) })),
  ];
}
