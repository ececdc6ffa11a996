import type { Game, Player } from '../game/game.js';
import type { Entity, GameObject } from '../game/object.js';

/** Rule 506.4. */
export function removeFromCombat(_game: Game, _permanent: GameObject): void {
  throw new Error('Not written yet');
}

/** Asks whom a creature that this player puts onto the battlefield attacking will attack; nobody if it cannot (508.4). */
export function chooseDefender(_game: Game, _controller: Player, _creature: GameObject): Entity | undefined {
  throw new Error('Not written yet');
}

/** Makes a permanent that has just entered an attacking creature, if it is a creature of an attacking player (506.3). */
export function joinAttack(_game: Game, _creature: GameObject, _defender: Entity): void {
  throw new Error('Not written yet');
}
