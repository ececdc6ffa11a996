import { type PutSticker, stickerAction } from '../../model/stickers.js';
import { isHiddenZone } from '../../model/zones.js';
import { happen } from '../events/happen.js';
import { askPick, type Choice, wordChoice } from '../game/ask.js';
import { newTimestamp, objectsOf } from '../game/create.js';
import type { Binding, Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { glance, log, warn } from '../game/log.js';
import { nameOf, plural } from '../game/names.js';
import { type Entity, type GameObject, isObject } from '../game/object.js';
import { Refusal } from '../game/refusal.js';
import {
  firstBlank,
  nameWith,
  type Sticker,
  setStickers,
  stickerName,
  stickerWords,
  wordCount,
} from '../game/stickers.js';
import { current } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { compares } from '../query/filter.js';
import { candidates, selectLive, selectPlayers } from '../query/select.js';
import { counterCount } from '../query/traits.js';

/** Those that are on no object of theirs, and that they can afford (123.3, 123.3c). */
function stickersOffered(game: Game, player: Player, effect: PutSticker, frame: Frame): Sticker[] {
  if (!player.stickers) {
    const detail = `${player.id} is taken to have no sticker sheets. To give them, list the player's "stickers"; [] says that there are none.`;
    warn(game, { code: 'assumed', detail });
    return [];
  }
  const objects = objectsOf(game, false);
  glance(game, objects.length + player.stickers.length);
  const inUse = new Set(objects.flatMap(({ stickers = [] }) => stickers.map(({ sticker }) => sticker)));
  const { sticker, cost, free } = effect;
  const fitsCost = (tickets: number): boolean =>
    (free || tickets <= counterCount(player, 'ticket')) &&
    (!cost || compares(tickets, cost.op, countOf(game, cost.to, frame)));
  return player.stickers.filter(
    (it) => !inUse.has(it) && fitsCost(it.tickets) && (sticker === 'any' || it.kind === sticker),
  );
}

/** Rule 123.3b. */
const ownedBy = (player: Player, entities: readonly Entity[]): GameObject[] =>
  entities.filter(isObject).filter(({ owner }) => owner === player);

/** It asks nothing. */
function hasPlace(game: Game, player: Player, { on }: PutSticker, frame: Frame): boolean {
  const places = on.kind === 'choose' ? candidates(game, on.filter, frame) : selectLive(game, on, frame);
  return ownedBy(player, places).length > 0;
}

export const canPutSticker = (game: Game, effect: PutSticker, frame: Frame): boolean =>
  selectPlayers(game, effect.player, frame).some(
    (player) => hasPlace(game, player, effect, frame) && stickersOffered(game, player, effect, frame).length > 0,
  );

function chooseSticker(game: Game, player: Player, effect: PutSticker, frame: Frame): Sticker | undefined {
  const choices = new Map<string, Choice<Sticker>>();
  for (const item of stickersOffered(game, player, effect, frame)) {
    const label = `${stickerWords(item)}${item.tickets > 0 ? `, which costs ${plural(item.tickets, 'ticket')}` : ''}`;
    const value = `sticker${(player.stickers?.indexOf(item) ?? 0) + 1}`;
    if (!choices.has(label)) choices.set(label, { item, value, name: stickerName(item), label });
  }
  const { source } = frame;
  const prompt = `Choose a sticker for ${nameOf(game, source)}.`;
  const asking = { player, source, kind: 'sticker', rule: '123.3', prompt };
  return askPick(game, asking, [...choices.values()], effect.upTo === undefined ? 1 : 0, 1)[0];
}

/** Rule 123.6b. */
function choosePosition(game: Game, source: GameObject, words: string): number {
  const { name, controller: player } = current(game, source);
  const choices = new Map<string, Choice<number>>();
  for (let item = wordCount(name); item >= 0; item--) {
    const result = nameWith(name, words, item);
    choices.set(result, { ...wordChoice(result), item });
  }
  const prompt = `Choose the new name of ${nameOf(game, source)}.`;
  const asking = { player, source, kind: 'stickerPosition', rule: '123.6b', prompt };
  return askPick(game, asking, [...choices.values()].reverse(), 1, 1, [firstBlank(name)])[0] ?? 0;
}

function place(game: Game, player: Player, sticker: Sticker, subject: GameObject, isFree: boolean, frame: Frame): void {
  if (isHiddenZone(subject.zone)) throw new Refusal('unsupported_card', 'A sticker on a hidden card is not supported.');
  const { source } = frame;
  const { kind, tickets: amount } = sticker;
  if (amount > 0 && !isFree)
    happen(game, [
      { type: 'countersRemoved', subject: player, player, source, counter: 'ticket', amount, rule: '123.3c' },
    ]);
  const after = kind === 'name' ? choosePosition(game, subject, sticker.text) : undefined;
  const told = `${player.id} puts ${stickerWords(sticker)} on ${nameOf(game, subject)}`;
  setStickers(game, subject, [...(subject.stickers ?? []), { sticker, timestamp: newTimestamp(game), after }]);
  const text = kind === 'name' ? `${told}, which is now named ${current(game, subject).name}.` : `${told}.`;
  happen(game, [{ type: 'performed', how: stickerAction(kind), player, subject, source, rule: '123.3', text }]);
}

export function putStickers(game: Game, effect: PutSticker, frame: Frame): Binding {
  const [player] = selectPlayers(game, effect.player, frame);
  if (!player) return { done: false };
  if (!hasPlace(game, player, effect, frame)) {
    log(game, 'noEffect', '123.3b', `${player.id} owns no such object to put a sticker on.`, { player: player.id });
    return { done: false };
  }
  const objects = ownedBy(player, selectLive(game, effect.on, frame));
  const most = countOf(game, effect.upTo ?? 1, frame);
  const entities = new Set<GameObject>();
  const words: string[] = [];
  for (const object of objects) {
    for (let put = 0; put < most; put++) {
      const sticker = chooseSticker(game, player, effect, frame);
      if (!sticker) break;
      place(game, player, sticker, object, effect.free === true, frame);
      entities.add(object);
      if (sticker.kind === 'name') words.push(sticker.text);
    }
  }
  return { entities: [...entities], words, done: entities.size > 0 };
}
