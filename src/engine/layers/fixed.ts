import type { Characteristics } from '../../model/characteristics.js';
import type { Modification } from '../../model/continuous.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';

/** What one change came to when its effect began (611.2c-d). */
export interface Fixed {
  power?: number;
  toughness?: number;
  words?: readonly string[];
  player?: Player;
  copied?: Characteristics;
}

/** One entry for each of the modification's changes. */
export function fixChanges(_game: Game, _modification: Modification, _frame: Frame): Fixed[] {
  throw new Error('Not written yet');
}
