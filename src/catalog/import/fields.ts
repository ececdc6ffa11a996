import * as z from 'zod';

/** A field that may be absent or null. */
export function optional<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess((value) => value ?? undefined, schema.optional());
}

export const cardName = z.string().trim().min(1);
export const text = optional(z.string().overwrite((value) => value.replace(/\r\n?/g, '\n')));
export const printedNumber = optional(z.union([z.string().trim(), z.number().transform(String)]));
export const colors = optional(z.array(z.string()));
export const rank = optional(z.coerce.number());

/** Only the formats that have the card, in Scryfall's lower case. */
export const legalities = optional(
  z.record(z.string(), z.string().nullable()).transform((formats) => {
    const kept: Record<string, string> = {};
    for (const [format, status] of Object.entries(formats)) {
      if (status && !/^not/i.test(status)) kept[format] = status.toLowerCase();
    }
    return kept;
  }),
);
