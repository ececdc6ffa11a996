import * as z from 'zod';
import { name, printedNumber, rulesText } from './values.js';

const shortText = z.string().trim().max(300);
const colors = z.array(z.string().trim().max(10)).max(6);

export const faceFields = {
  name,
  mana_cost: shortText.optional(),
  type_line: shortText.optional(),
  oracle_text: rulesText.optional(),
  power: printedNumber.optional(),
  toughness: printedNumber.optional(),
  loyalty: printedNumber.optional(),
  defense: printedNumber.optional(),
  colors: colors.optional(),
  color_indicator: colors.optional(),
};

export const cardSchema = z
  .looseObject({
    ...faceFields,
    layout: shortText.optional(),
    card_faces: z.array(z.looseObject(faceFields)).max(5).optional(),
  })
  .meta({
    id: 'Card',
    description: "A card in Scryfall's shape. Scryfall's other fields may be present and are dropped.",
  });

export type WireCard = z.infer<typeof cardSchema>;
