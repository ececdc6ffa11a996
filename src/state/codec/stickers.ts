import type { Player } from '../../engine/game/game.js';
import type { GameObject } from '../../engine/game/object.js';
import { firstBlank, nameWith, type Placed, type Sticker } from '../../engine/game/stickers.js';
import { faceOf } from '../../engine/layers/printed.js';
import { isHiddenZone } from '../../model/zones.js';
import { Problem } from '../problem.js';
import { MOST_STICKERS, type WireSticker } from '../schema/stickers.js';
import { invalidState, type LoadedGame } from './loaded-game.js';
import { stickerAbilitiesOf } from './texts.js';

function readSticker(loaded: LoadedGame, given: WireSticker, pointer: string): Sticker {
  const { name, art, ability, power, toughness, tickets = 0 } = given;
  const kinds = [name, art, ability, power].filter((field) => field !== undefined);
  if (kinds.length !== 1 || (power === undefined) !== (toughness === undefined)) {
    const detail = 'A sticker needs exactly one of "name", "art", "ability", and "power" with "toughness".';
    throw new Problem('invalid_request', detail, { pointer });
  }
  if (name !== undefined) return { kind: 'name', text: name, tickets };
  if (art !== undefined) return { kind: 'art', text: art, tickets };
  if (ability === undefined) return { kind: 'size', text: '', power, toughness, tickets };
  const abilities = stickerAbilitiesOf(loaded, ability, `${pointer}/ability`);
  return { kind: 'ability', text: ability, abilities, tickets };
}

export function loadSheets(loaded: LoadedGame): void {
  for (const [seat, { stickers }] of loaded.given.players.entries()) {
    const player = stickers && loaded.game.players[seat];
    if (player)
      player.stickers = stickers.map((one, at) => readSticker(loaded, one, `/state/players/${seat}/stickers/${at}`));
  }
}

const inUse = new WeakSet<Sticker>();

/** The like sticker of its owner's sheets that is on nothing else. One that they lack is added to them. */
function takeFromSheets(owner: Player, read: Sticker, anyCost: boolean, pointer: string): Sticker {
  const sheets = owner.stickers ?? [];
  const alike = sheets.filter(
    (it) =>
      !inUse.has(it) &&
      it.kind === read.kind &&
      it.text === read.text &&
      it.power === read.power &&
      it.toughness === read.toughness,
  );
  const sticker = alike.find(({ tickets }) => tickets === read.tickets) ?? (anyCost ? alike[0] : undefined) ?? read;
  if (sticker === read) {
    if (sheets.length >= MOST_STICKERS)
      throw invalidState(`A player can have no more than ${MOST_STICKERS} stickers.`, pointer, '123.2c');
    owner.stickers = [...sheets, read];
  }
  inUse.add(sticker);
  return sticker;
}

export function loadStickers(loaded: LoadedGame, object: GameObject, given: WireSticker[], at: string): void {
  if (isHiddenZone(object.zone))
    throw invalidState('A card in a hand or a library has no stickers.', `${at}/stickers`, '123.5');
  if (object.kind === 'ability' || object.kind === 'emblem')
    throw invalidState('Only a card or a token can have stickers.', `${at}/stickers`, '123.1');
  let { name } = faceOf(object);
  let timestamp = 0;
  object.stickers = given.map((entry, index): Placed => {
    const pointer = `${at}/stickers/${index}`;
    const read = readSticker(loaded, entry, pointer);
    if (entry.after !== undefined && read.kind !== 'name')
      throw invalidState('Only a name sticker can have "after".', `${pointer}/after`, '123.6b');
    const sticker = takeFromSheets(object.owner, read, entry.tickets === undefined, pointer);
    const after = read.kind === 'name' ? (entry.after ?? firstBlank(name)) : undefined;
    if (after !== undefined) name = nameWith(name, read.text, after);
    timestamp = entry.timestamp ?? timestamp;
    return { sticker, timestamp, after };
  });
}

export function writeSticker({ kind, text, power, toughness, tickets }: Sticker): WireSticker {
  return { ...(kind === 'size' ? { power, toughness } : { [kind]: text }), tickets: tickets || undefined };
}

export const writeStickers = ({ stickers, timestamp: own }: GameObject): WireSticker[] | undefined =>
  stickers?.map(({ sticker, after, timestamp }) => ({
    ...writeSticker(sticker),
    after,
    timestamp: timestamp > own ? timestamp : undefined,
  }));
