import type { Effect } from '../../model/effect.js';
import { someEffect } from '../../model/walk.js';
import { lackOf } from '../casting/payment.js';
import { newProposed } from '../casting/proposal.js';
import { reasonFor } from '../casting/unmet-cost.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { inQuotes, nameOf, spelt } from '../game/names.js';
import { leaveUnasked } from '../game/unasked.js';

/** A player can't choose an option that is impossible (608.2d), so a "yes" that was meant for it is refused with the reason. */
export function leaveUnoffered(game: Game, player: Player, effect: Effect, text: string, frame: Frame): void {
  const whyNot = (answer: string): string | undefined => {
    if (!/^(?:true|yes)$/i.test(answer)) return undefined;
    const own = { ...frame, controller: player };
    const lack =
      effect.kind === 'pay'
        ? lackOf(
            game,
            newProposed(player, frame, undefined, [{ cost: effect.cost, frame: effect.cost.actions ? own : frame }]),
          )
        : reasonFor(game, effect, own);
    const deed = inQuotes(spelt(game, text, frame.source));
    return `${player.id} is not offered ${deed} for ${nameOf(game, frame.source)}: ${lack ?? (someEffect(effect, ({ kind }) => kind === 'cast') ? 'no card can be cast that way' : 'it cannot be done')}.`;
  };
  leaveUnasked(game, { rule: effect.kind === 'pay' ? '118.3' : '608.2d', whyNot });
}
