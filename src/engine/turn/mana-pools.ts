import { MANA_TYPES } from '../../model/mana.js';
import { changed } from '../game/create.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';

/** Rule 500.5. */
export function emptyManaPools(game: Game): void {
  for (const player of game.players) {
    if (player.pool.length === 0) continue;
    const mana = MANA_TYPES.flatMap((type) => player.pool.filter((each) => each.type === type))
      .map(({ type }) => `{${type}}`)
      .join('');
    player.pool = [];
    changed(game);
    log(game, 'manaLost', '500.5', `${player.id} loses the unspent ${mana}.`, { player: player.id, mana });
  }
}
