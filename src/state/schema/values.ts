import * as z from 'zod';
import { LIMITS, type LimitName } from '../limits.js';

/** Marks a check's failure as a passed limit, which has its own error code. */
export const LIMIT_MARK = 'limit:';

/** Without this, zod goes on past a value that is out of range, and a large request may have half a million. */
export const FATAL = { abort: true } as const;

export function within(limit: LimitName): [max: number, mark: { error: string; abort: true }] {
  return [LIMITS[limit].max, { error: LIMIT_MARK + limit, ...FATAL }];
}

const NUMERAL = /^\s*[+-]?\d+(\.\d+)?\s*$/;

function readNumeral(value: unknown): unknown {
  return typeof value === 'string' && NUMERAL.test(value) ? Number(value) : value;
}

/** A whole number, which may also arrive as a string. */
export function integer(min?: number) {
  return z.preprocess(readNumeral, min === undefined ? z.int() : z.int().min(min, FATAL));
}

/** Spells any of some fixed words that is typed in another letter case or with other spacing. */
export function speller(words: readonly string[]): (value: unknown) => unknown {
  const fold = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const exact = new Set<unknown>(words);
  const folded = new Map(words.map((known) => [fold(known), known]));
  return (value) => (typeof value === 'string' && !exact.has(value) ? (folded.get(fold(value)) ?? value) : value);
}

export function word<const Words extends readonly [string, ...string[]]>(words: Words) {
  return z.preprocess(speller(words), z.enum(words));
}

function readDigits(value: unknown): unknown {
  return typeof value === 'number' ? String(value) : value;
}

export const name = z
  .string()
  .trim()
  .min(1, FATAL)
  .max(...within('nameLength'));

/** A name or an id, where an app's numeric ids are as good as strings. */
export const reference = z.preprocess(readDigits, name);

/** A printed value such as "2" or "1+*". */
export const printedNumber = z.preprocess(readDigits, z.string().trim().max(20));

export const rulesText = z.string().max(...within('textLength'));

export const amounts = z.record(z.string().max(...within('nameLength')), integer(0));

export const targets = z.array(z.union([reference, z.array(reference)])).meta({
  description: 'References in the order of the text: flat, or with an array for each word "target".',
});

export const modes = z.array(integer(1)).meta({ description: 'The chosen modes, counted from 1.' });

/** With a sign, as in "+2", digits are the start of a loyalty ability and not an ability's number. */
function readUnsigned(value: unknown): unknown {
  // YAML reads a bare -2 as a number.
  if (typeof value === 'number' && value < 0) return String(value);
  return typeof value === 'string' && /^\s*\d+\s*$/.test(value) && Number(value) > 0 ? Number(value) : value;
}

export const abilityReference = z.preprocess(readUnsigned, z.union([z.int().min(1), rulesText.trim().min(1)])).meta({
  description: "The start of the ability's text, or its number from 1.",
});
