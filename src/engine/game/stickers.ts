import type { Ability } from '../../model/ability.js';
import type { StickerKind } from '../../model/stickers.js';
import { changed, newTimestamp } from './create.js';
import type { Game } from './game.js';
import type { GameObject } from './object.js';

// Rule 123. Neither a sticker nor a list of them is ever changed, only replaced.

/** One sticker of a player's sheets. It is told from a like one by identity (123.3a). */
export interface Sticker {
  readonly kind: StickerKind;
  /** Its words, its rules text, or what the state calls its picture. */
  readonly text: string;
  readonly abilities?: readonly Ability[];
  readonly power?: number;
  readonly toughness?: number;
  readonly tickets: number;
}

/** A sticker on an object. */
export interface Placed {
  readonly sticker: Sticker;
  /** It counts as that of its object if that is later, and applies just after the object's own effects (613.7k). */
  readonly timestamp: number;
  /** Of a name sticker: how many words of the name are before it (123.6c). */
  readonly after?: number;
}

export function setStickers(game: Game, object: GameObject, stickers: readonly Placed[] | undefined): void {
  object.stickers = stickers;
  // The layers begin afresh, which spares every other game their looking for such a change.
  game.run.board = undefined;
  changed(game);
}

/** The stickers of all the cards that become one permanent, in their order (123.5a). */
export function stickersOfAll(cards: readonly GameObject[]): Placed[] | undefined {
  const all = cards.flatMap(({ stickers = [], timestamp }) =>
    stickers.map((placed) => ({ ...placed, timestamp: Math.max(placed.timestamp, timestamp) })),
  );
  return all.length > 0 ? all.sort((first, second) => first.timestamp - second.timestamp) : undefined;
}

/** Rules 123.5b and 613.7k. */
export function mergeStickers(game: Game, spell: GameObject, host: GameObject): void {
  if (!spell.stickers) return;
  const moved = spell.stickers.map((placed) => ({ ...placed, timestamp: newTimestamp(game) }));
  setStickers(game, host, [...(host.stickers ?? []), ...moved]);
}

export const stickerName = ({ kind, text, power, toughness }: Sticker): string =>
  kind === 'size' ? `${power}/${toughness}` : text;

/** `the name sticker "Dark"`. */
export const stickerWords = (sticker: Sticker): string =>
  sticker.kind === 'size' ? `the ${stickerName(sticker)} sticker` : `the ${sticker.kind} sticker "${sticker.text}"`;

const isBlank = (part: string | undefined): boolean => /^_+$/.test(part ?? '');
const partsOf = (name: string): string[] => name.split(' ').filter((part) => part !== '');

/** A blank line is no word (123.6a). */
export const wordCount = (name: string): number => partsOf(name).filter((part) => !isBlank(part)).length;

/** How many words are before a name's first blank line; 0 if it has none. */
export const firstBlank = (name: string): number => Math.max(partsOf(name).findIndex(isBlank), 0);

/** The name with more words after so many of its own, or at its end (123.6c). They cover a blank line that is there. */
export function nameWith(name: string, words: string, after: number): string {
  const parts = partsOf(name);
  let place = 0;
  for (let passed = 0; passed < after && place < parts.length; place++) if (!isBlank(parts[place])) passed++;
  return parts.toSpliced(place, Number(isBlank(parts[place])), words).join(' ');
}
