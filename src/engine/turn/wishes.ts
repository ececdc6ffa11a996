import type { TurnEffect } from '../../model/turn.js';
import { removeObject } from '../events/move.js';
import { askPick, wordChoice } from '../game/ask.js';
import { changed, newId, newObject } from '../game/create.js';
import type { Binding, Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { outsideCards } from '../game/outside.js';
import { requireSupport } from '../game/support.js';
import { current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { selectPlayers } from '../query/select.js';
import { wordsOf } from '../query/words.js';
import { omit, own } from '../reasons/omission.js';

/** Rule 400.11b. */
export function wish(game: Game, effect: Extract<TurnEffect, { kind: 'wish' }>, frame: Frame): Binding {
  const [player] = selectPlayers(game, effect.player, frame);
  if (!player) return { done: false };
  const { source } = frame;
  const choices = outsideCards(game, player)
    .filter((item, at, all) => all.findIndex(({ card }) => card === item.card) === at)
    .filter((item) => matches(game, item, effect.filter, frame))
    .map((item) => ({ ...wordChoice(item.card?.name ?? ''), item }));
  if (choices.length === 0) {
    const [rule, why] =
      game.format === 'commander'
        ? ['903.11', 'Commander does not allow that']
        : ['400.11b', `${player.id} has no such card to choose`];
    omit(game, 'plain', rule, [own('brings in no card from outside the game')], why);
  }
  const asking = {
    player,
    source,
    kind: 'outsideCard',
    rule: '400.11b',
    prompt: 'Choose a card from outside the game.',
  };
  const [chosen] = askPick(game, asking, choices, effect.optional ? 0 : 1, 1);
  if (!chosen?.card) return { done: false };
  const taken = newObject({ id: newId(game), kind: 'card', owner: player, card: chosen.card }, 'hand');
  removeObject(game, chosen, current(game, chosen), taken);
  player.hand.push(taken);
  changed(game);
  const told = (name: string): string => `${player.id} puts ${name} from outside the game into their hand.`;
  const secret = effect.revealed ? undefined : { to: [player.id], text: told('a card') };
  log(game, 'cardBrought', '400.11b', told(chosen.card.name), { player: player.id, secret });
  requireSupport(game, taken);
  return { entities: [taken], done: true };
}

/** Rule 707.13. It is in no list, so it is gone unless the rest of the effect casts it. */
export function copyNamed(game: Game, effect: Extract<TurnEffect, { kind: 'copyNamed' }>, frame: Frame): Binding {
  const entities = selectPlayers(game, effect.player, frame).flatMap((owner) =>
    wordsOf(game, effect.name, frame).map((name) => {
      log(game, 'copyCreated', '707.13', `${owner.id} creates a copy of ${name}.`, { player: owner.id });
      return newObject({ id: newId(game), kind: 'copy', owner, card: game.run.cardNamed(name) }, 'outside');
    }),
  );
  return { entities, done: entities.length > 0 };
}
