import type { StickerStat } from '../../model/stickers.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import type { Sticker } from '../game/stickers.js';
import { amountOf } from './amount.js';
import { compares } from './filter.js';
import { wordsOf } from './words.js';

/** In capitals, and without accents, spaces and punctuation (123.6d). */
const lettersOf = (text: string): string[] => text.normalize('NFD').toUpperCase().match(/\p{L}/gu) ?? [];

/** Rule 123.6e. */
export function uniqueVowels(words: readonly string[]): number {
  const letters = words.flatMap(lettersOf);
  return [...'AEIOUY'].filter((vowel) => letters.includes(vowel)).length;
}

export function stickerStat(game: Game, { stickers = [] }: GameObject, stat: StickerStat, frame: Frame): number {
  const { stickers: wanted, length, initial, total } = stat;
  const counts = ({ kind, text }: Sticker): boolean =>
    (wanted === 'any' || kind === wanted) &&
    (!length || compares(lettersOf(text).length, length.op, amountOf(game, length.to, frame))) &&
    (!initial || wordsOf(game, initial, frame).includes(lettersOf(text)[0] ?? ''));
  const worth = (sticker: Sticker): number => {
    if (typeof total === 'object') return lettersOf(sticker.text).filter((letter) => letter === total.letter).length;
    return total ? (sticker[total] ?? 0) : 1;
  };
  return stickers.reduce((sum, { sticker }) => sum + (counts(sticker) ? worth(sticker) : 0), 0);
}
