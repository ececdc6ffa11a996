import type { Filter } from '../../model/query.js';
import { placesOf } from '../query/select.js';
import { listWords } from './names.js';
import { withArticle, wordsInPlain } from './plain-words.js';

// The noun for what a cost or a search asks for, of which the compiled card keeps no words.

export const partsOf = (filter: Filter): Filter[] =>
  filter.kind === 'and' ? filter.filters.flatMap(partsOf) : [filter];

/** Where it is and whose it is are left to the sentence. */
const goesWithoutSaying = (filter: Filter): boolean =>
  filter.kind === 'in' ||
  (filter.kind === 'status' && filter.status === 'card') ||
  (filter.kind === 'related' && (filter.relation === 'controller' || filter.relation === 'owner'));

/** The words of which it must have one: "artifact", "Goblin", "blue". */
function wordsFor(filter: Filter): string[] | undefined {
  if (filter.kind === 'status') return ['tapped', 'token'].includes(filter.status) ? [filter.status] : undefined;
  if (filter.kind === 'or') {
    const parts = filter.filters.map((part) => {
      const [only, other] = partsOf(part).filter((it) => !goesWithoutSaying(it));
      return only && !other ? wordsFor(only) : undefined;
    });
    return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
  }
  if (filter.kind !== 'has' || 'kind' in filter.words) return undefined;
  const { quality, words } = filter;
  if (quality === 'keyword' || quality === 'name') return undefined;
  if (quality === 'color') return words.map((word) => wordsInPlain([word]));
  return words.map((word) => (quality === 'subtype' ? word : word.toLowerCase()));
}

function adjectiveFor(filter: Filter): string | undefined {
  if (filter.kind !== 'not') return listWords(wordsFor(filter) ?? [], 'or') || undefined;
  if (filter.filter.kind === 'is' && filter.filter.what.kind === 'self') return 'other';
  const [word, another] = wordsFor(filter.filter) ?? [];
  if (!word || another) return undefined;
  return word === 'tapped' ? 'untapped' : `non${/^[A-Z]/.test(word) ? '-' : ''}${word}`;
}

const HEAD = /^(?:creature|artifact|land|enchantment|planeswalker|battle|token)\b/;
const SUBTYPE = /^[A-Z]/;

/** "other" comes first, then "basic" or "blue", then "Goblin", and the type last. */
const rankOf = (word: string): number => (word === 'other' ? 0 : HEAD.test(word) ? 3 : SUBTYPE.test(word) ? 2 : 1);

export interface Wanted {
  /** "a Treasure", "2 other artifacts or creatures", "an instant or sorcery card". */
  words: string;
  /** The filter asks for no more than the words say. */
  isExact: boolean;
}

export function wantedBy(filter: Filter, count: number): Wanted {
  const parts = partsOf(filter).filter((part) => !goesWithoutSaying(part));
  const known = parts.flatMap((part) => adjectiveFor(part) ?? []);
  const words = [...new Set(known)].sort((first, second) => rankOf(first) - rankOf(second));
  const isPermanent = placesOf(filter).includes('battlefield');
  const last = words.at(-1) ?? '';
  // A subtype's plural is often irregular, so several go by "permanents".
  const isNoun = count === 1 ? rankOf(last) > 1 : last.split(/, | or /).every((word) => HEAD.test(word));
  const head = (isPermanent && isNoun && words.pop()) || (isPermanent ? 'permanent' : 'card');
  const phrase = [...words, count === 1 ? head : head.replace(/(?=, | or |$)/g, 's')].join(' ');
  return {
    words: count === 1 ? withArticle(phrase).replace(/^an other /, 'another ') : `${count} ${phrase}`,
    isExact: known.length === parts.length,
  };
}
