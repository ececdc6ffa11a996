import type { Proposal } from '../game/event.js';
import { newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { abilitiesInForce, controllerOf } from '../layers/index.js';
import { eventMatches } from '../query/pattern.js';

/** "Reveal the first card you draw": it is shown once, however many abilities say so. */
export function revealDrawn(game: Game, draw: Proposal): void {
  const { player, result, seq: cause } = draw;
  if (!player || !result) return;
  for (const { object, ability, grant } of abilitiesInForce(game, 'triggered')) {
    if (!ability.reveals) continue;
    if (!eventMatches(game, draw, ability.reveals, newFrame(object, controllerOf(game, object), ability, grant)))
      continue;
    const text = `${player.id} reveals ${nameOf(game, result)} for ${nameOf(game, object)}.`;
    log(game, 'revealed', '701.20a', text, { player: player.id, source: object.id, cause });
    return;
  }
}
