import * as z from 'zod';
import { FATAL, integer, name, rulesText } from './values.js';

/** Three sheets hold thirty. */
export const MOST_STICKERS = 100;

const stickerFields = {
  name: name.optional().meta({ description: "A name sticker's words.", examples: ['Dark'] }),
  art: name.optional().meta({ description: 'An art sticker, by any label.', examples: ['balloon'] }),
  ability: rulesText.trim().min(1, FATAL).optional().meta({ description: "An ability sticker's rules text." }),
  power: integer().optional().meta({ description: 'With `toughness`: a power and toughness sticker.' }),
  toughness: integer().optional(),
  tickets: integer(0).optional().meta({ description: 'Its ticket cost (rule 123.3c).' }),
};

const stickerSchema = z
  .strictObject(stickerFields)
  .meta({ id: 'Sticker', description: 'One of `name`, `art`, `ability`, and `power` with `toughness`.' });

const placedSchema = z
  .strictObject({
    ...stickerFields,
    after: integer(0).optional().meta({
      description: "Of a name sticker: how many of the name's words are before it (rule 123.6b).",
    }),
    timestamp: integer(0).optional().meta({ description: "If absent, just after its object's (rule 613.7k)." }),
  })
  .meta({ id: 'PlacedSticker', description: 'A sticker on an object.' });

export const sheetStickers = z.array(stickerSchema).max(MOST_STICKERS).optional().meta({
  description: 'All the stickers of their chosen sheets, also those that are on objects (rule 123.2c).',
});

export const placedStickers = z.array(placedSchema).max(MOST_STICKERS).optional().meta({
  description: 'The stickers on it, oldest first (rule 123).',
});

export type WireSticker = z.infer<typeof placedSchema>;
