import { distance } from 'fastest-levenshtein';
import { foldName } from './fold-name.js';

const MAX_SUGGESTIONS = 5;
/** Longer than any card's name; bounds the work that one query can cause. */
const MAX_QUERY_LENGTH = 200;

interface Entry {
  name: string;
  /** The searchable form of the whole name, then of each face's. */
  keys: string[];
}

interface Scored {
  name: string;
  score: number;
}

/** Looser than `foldName`, since what it finds is only offered: punctuation does not count. */
function searchKey(name: string): string {
  return foldName(name)
    .replace(/['".]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

const entriesByList = new WeakMap<readonly string[], Entry[]>();

function entriesOf(names: readonly string[]): Entry[] {
  let entries = entriesByList.get(names);
  if (!entries) {
    entries = names.map((name) => {
      const faces = name.includes(' // ') ? name.split(' // ') : [];
      return { name, keys: [name, ...faces].map(searchKey) };
    });
    entriesByList.set(names, entries);
  }
  return entries;
}

/** The names in `lists` with the lowest scores; a score of `Infinity` rules a name out. */
function best(lists: NameLists, limit: number, scoreOf: (key: string) => number): string[] {
  const scored: Scored[] = [];
  for (const names of lists) {
    for (const { name, keys } of entriesOf(names)) {
      let score = Infinity;
      for (const key of keys) score = Math.min(score, scoreOf(key));
      if (score < Infinity) scored.push({ name, score });
    }
  }
  scored.sort((a, b) => a.score - b.score || a.name.length - b.name.length || (a.name < b.name ? -1 : 1));
  return [...new Set(scored.map(({ name }) => name))].slice(0, limit);
}

function containmentScore(key: string, query: string, words: readonly string[]): number {
  if (!words.every((word) => key.includes(word))) return Infinity;
  if (key === query) return 0;
  if (key.startsWith(query)) return 1;
  if (key.includes(` ${query}`)) return 2;
  return key.includes(query) ? 3 : 4;
}

function isSwap(key: string, query: string): boolean {
  const at = [...key].findIndex((letter, place) => letter !== query[place]);
  return key === `${query.slice(0, at)}${query[at + 1]}${query[at]}${query.slice(at + 2)}`;
}

/** Lists of card names. Pass the same arrays each time: their searchable form is remembered. */
export type NameLists = readonly (readonly string[])[];

/** What somebody who typed `name` may have meant: near spellings, and names of which it is some whole words. */
export function suggestNames(lists: NameLists, name: string, limit: number = MAX_SUGGESTIONS): string[] {
  const query = searchKey(name.slice(0, MAX_QUERY_LENGTH));
  if (!query) return [];
  const tolerance = Math.min(4, Math.max(1, Math.round(query.length / 3.5)));
  return best(lists, limit, (key) => {
    const edits = Math.abs(key.length - query.length) <= tolerance ? distance(key, query) : Infinity;
    // Two letters typed in the wrong order are the likeliest slip of all.
    const spelling = edits === 2 && isSwap(key, query) ? 0.5 : edits <= tolerance ? edits : Infinity;
    if (!key.includes(query)) return spelling;
    if (key.startsWith(`${query} `)) return Math.min(spelling, 1.5);
    return Math.min(spelling, key.startsWith(query) || ` ${key} `.includes(` ${query} `) ? 2.5 : Infinity);
  });
}

/** Names that contain the words of `text`, those that start with it first; failing that, near spellings. */
export function searchNames(lists: NameLists, text: string, limit: number): string[] {
  const query = searchKey(text.slice(0, MAX_QUERY_LENGTH));
  if (!query) return [];
  const words = query.split(' ');
  const found = best(lists, limit, (key) => containmentScore(key, query, words));
  return found.length > 0 ? found : suggestNames(lists, text, limit);
}
