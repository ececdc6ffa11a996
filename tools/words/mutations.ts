import type { Ability } from '../../src/model/ability.js';

/** A text with one word deleted or one number changed. */
export interface Mutation {
  text: string;
  before: string;
  word: string;
  after: string;
  /** The word was changed to another number, and not deleted. */
  isNumber: boolean;
}

const NUMBERS = 'one two three four five six seven eight nine ten eleven'.split(' ');

function nextNumber(word: string): string | undefined {
  return /^\d+$/.test(word)
    ? String(Number(word) + 1)
    : NUMBERS.includes(word)
      ? NUMBERS[NUMBERS.indexOf(word) + 1]
      : undefined;
}

export function mutationsOf(text: string): Mutation[] {
  return [...text.matchAll(/\d+|\{[^}\d]+\}|[\p{L}~][\p{L}'-]*/gu)].flatMap(({ 0: word, index }) => {
    const before = text.slice(0, index);
    const after = text.slice(index + word.length);
    const replacements = [...(/^\d/.test(word) ? [] : ['']), ...(nextNumber(word) ? [nextNumber(word)] : [])];
    return replacements.map((other) => ({
      text: `${before}${other}${after}`.replace('  ', ' ').trim(),
      before,
      word,
      after,
      isNumber: other !== '',
    }));
  });
}

/** What abilities do, without the words that they keep for messages. */
export const meaningOf = (abilities: readonly Ability[]): string =>
  JSON.stringify(abilities, (key, value) => (key === 'text' ? undefined : value));
