import type { Amount, Comparison, Selector, Words } from './query.js';

/** Rule 123.1. `size` is a power and toughness sticker. */
export const STICKER_KINDS = ['name', 'art', 'ability', 'size'] as const;
export type StickerKind = (typeof STICKER_KINDS)[number];

/** What an event calls the putting of a sticker, in `how`. */
export const stickerAction = (kind: StickerKind): string => `${kind}Sticker`;

/** How many such stickers are on an object or, with `total`, what they add up to. */
export interface StickerStat {
  stickers: StickerKind | 'any';
  /** How many letters it has, and one that it begins with. */
  length?: Comparison;
  initial?: Words;
  total?: 'power' | 'toughness' | { letter: string };
}

/** Rule 123.3. The slot gets the objects, and the words of the name stickers. */
export interface PutSticker {
  kind: 'putSticker';
  player: Selector;
  on: Selector;
  sticker: StickerKind | 'any';
  /** Absent: exactly one. */
  upTo?: Amount;
  /** What its ticket cost must be, and whether that is waived. */
  cost?: Comparison;
  free?: true;
}

/** Rule 702.33h. */
export const STICKER_KICKER = 'sticker kicker';
