import type { Card } from '../../model/characteristics.js';
import { NO_MANA } from '../../model/mana.js';
import type { ActionOf, LegalAction } from '../game/action.js';
import { changed, newId, newObject } from '../game/create.js';
import { newFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { because, log } from '../game/log.js';
import type { GameObject } from '../game/object.js';
import { illegal } from '../game/refusal.js';
import { canPay, namedSources, payProposed } from './payment.js';
import type { Proposed } from './proposal.js';
import { newProposed } from './proposal.js';
import { notSorceryTime } from './timing.js';

// The special action of rule 116.2g.

export const TAKE_COMPANION = 'companion';

/** The card is in no zone yet, so the object only stands for it while it is paid for. */
function propose(player: Player, card: Card, given?: GameObject[]): Proposed {
  const frame = newFrame(newObject({ id: '', kind: 'card', owner: player, card }, 'hand'), player);
  return newProposed(player, frame, undefined, [{ cost: { mana: { ...NO_MANA, generic: 3 } }, frame }], given);
}

export function companionActions(game: Game, player: Player): LegalAction[] {
  const { companion: card } = player;
  if (!card || notSorceryTime(game, player) || !canPay(game, propose(player, card))) return [];
  const { name } = card.whole;
  const action = { type: 'special', player: player.id, name: TAKE_COMPANION, card: name } as const;
  return [{ label: `${TAKE_COMPANION}: ${name}`, action }];
}

export function takeCompanion(game: Game, player: Player, action: ActionOf<'special'>): void {
  const { companion: card } = player;
  if (card?.whole.name.toLowerCase() !== action.card.toLowerCase()) {
    throw illegal('116.2g', `${player.id} has no companion named ${action.card} outside the game.`, 'card');
  }
  const reason = notSorceryTime(game, player);
  if (reason) throw illegal('116.2g', `${player.id} cannot take their companion now: ${reason}.`);
  const text = `${player.id} pays {3} to put ${card.name}, their companion, from outside the game into their hand.`;
  because(
    game,
    log(game, 'specialAction', '116.2g', text, { player: player.id, name: TAKE_COMPANION, seeAlso: '702.139a' }),
    () => {
      payProposed(game, propose(player, card, namedSources(game, player, action.pay)));
      player.companion = undefined;
      player.outside.splice(
        player.outside.findLastIndex((object) => object.card === card),
        1,
      );
      player.hand.push(newObject({ id: newId(game), kind: 'card', owner: player, card }, 'hand'));
      changed(game);
    },
  );
}
