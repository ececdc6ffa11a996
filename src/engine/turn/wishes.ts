import type { TurnEffect } from '../../model/turn.js';
import { askPick, wordChoice } from '../game/ask.js';
import { changed, newId, newObject } from '../game/create.js';
import type { Binding, Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { requireSupport } from '../game/support.js';
import { matches } from '../query/filter.js';
import { deciderFor } from '../query/rules.js';
import { selectPlayers } from '../query/select.js';

/** Rule 400.11b. A companion is in the sideboard too, and a Commander game has none (903.11). */
export function wish(game: Game, effect: Extract<TurnEffect, { kind: 'wish' }>, frame: Frame): Binding {
  const [player] = selectPlayers(game, effect.player, frame);
  // Whoever controls a player does not see those cards, and so can choose none (723.4).
  if (!player || game.format === 'commander' || deciderFor(game, player) !== player) return { done: false };
  const { source } = frame;
  const outside = [...new Set([...(player.sideboard ?? []), ...(player.companion ? [player.companion] : [])])];
  const choices = outside
    .map((card) => ({
      ...wordChoice(card.name),
      item: newObject({ id: '', kind: 'card', owner: player, card }, 'hand'),
    }))
    .filter(({ item }) => matches(game, item, effect.filter, frame));
  const asking = {
    player,
    source,
    kind: 'outsideCard',
    rule: '400.11b',
    prompt: 'Choose a card from outside the game.',
  };
  const [taken] = askPick(game, asking, choices, effect.optional ? 0 : 1, 1);
  if (!taken?.card) return { done: false };
  const place = player.sideboard?.indexOf(taken.card) ?? -1;
  if (place >= 0) player.sideboard = player.sideboard?.toSpliced(place, 1);
  else player.companion = undefined;
  taken.id = newId(game);
  player.hand.push(taken);
  changed(game);
  const told = (name: string): string => `${player.id} puts ${name} from outside the game into their hand.`;
  const secret = effect.revealed ? undefined : { to: [player.id], text: told('a card') };
  log(game, 'cardBrought', '400.11b', told(taken.card.name), { player: player.id, secret });
  requireSupport(game, taken);
  return { entities: [taken], done: true };
}
