import type { ManaType } from '../../model/mana.js';
import type { Game } from '../game/game.js';
import type { GameObject } from '../game/object.js';

/** The types of mana that a permanent could produce (106.7). */
export function couldProduce(_game: Game, _permanent: GameObject): ManaType[] {
  throw new Error('Not written yet');
}
