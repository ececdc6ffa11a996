import * as z from 'zod';
import type { CardData } from '../../model/card-data.js';
import { cardName, colors, legalities, optional, printedNumber, rank, text } from './fields.js';

const faceFields = {
  name: cardName,
  mana_cost: text,
  type_line: text,
  oracle_text: text,
  power: printedNumber,
  toughness: printedNumber,
  loyalty: printedNumber,
  defense: printedNumber,
  colors,
  color_indicator: colors,
};

/** A Scryfall card object, cut down to the fields that a catalog keeps. */
export const scryfallCard: z.ZodType<CardData> = z.object({
  ...faceFields,
  layout: text,
  card_faces: optional(z.array(z.object(faceFields))),
  oracle_id: text,
  legalities,
  edhrec_rank: rank,
});

export const scryfallRuling = z
  .object({ oracle_id: text, name: text, source: text, published_at: text, comment: z.string().trim().min(1) })
  .refine((ruling) => ruling.oracle_id || ruling.name, 'a ruling needs "oracle_id" or "name"');

export type ScryfallRuling = z.infer<typeof scryfallRuling>;
