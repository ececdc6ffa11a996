import { reviewCombat } from '../combat/index.js';
import type { Game } from '../game/game.js';
import { resolver } from '../game/resolving.js';
import { reviewPairs } from '../turn/pairing.js';

/**
 * What stops being a creature leaves combat (506.4) and its pair (702.95e) at once, even if the next instruction of
 * the same spell or ability makes it one again. Outside a resolution the next check of state-based actions is in time.
 */
export function noticeLostRoles(game: Game): void {
  if (game.run.depth || !resolver(game)) return;
  reviewCombat(game);
  reviewPairs(game);
}
