import type { Catalog } from './catalog.js';

/** A zone's entry or a decklist's line, such as `4x Name (SET) 123`. */
export interface CardEntry {
  count: number;
  name: string;
}

const COUNT = /^(?:(\d+) ?[x×]?|[x×](\d+)) (.+)$/i;
const TRAILING_COUNT = /^(.+) [x×] ?(\d+)$/i;
/** What deck sites put after a name, in the order in which it is taken off the end. */
const SUFFIXES: readonly RegExp[] = [
  / #!?[^\d\s].*$/, // Moxfield's tags
  / \^[^^]*\^$/, // Archidekt's labels
  / \[[^[\]]*\](?: \d+)?$/, // a category, or a set
  /(?: \*\w+\*){1,9}$/, // *F*, *CMDR*
  / \([\w-]{2,8}(?::\w+)?\)(?: \S+)?$/, // (SET) 123
];

/**
 * Splits an entry into its count and its name, leaving out the printing. Some names start with a number or end in
 * brackets, so the longest reading that `catalog` knows wins; if it knows none, the barest is returned.
 */
export function parseCardEntry(text: string, catalog: Pick<Catalog, 'matches'>): CardEntry {
  const isKnown = (name: string): boolean => catalog.matches(name).length > 0;
  if (isKnown(text)) return { count: 1, name: text.trim() };
  // Chat bots take a name in double square brackets.
  let line = text
    .replace(/\[\[([^[]+)\]\]/, '$1')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
  let entry = splitCount(line);
  if (isKnown(entry.name)) return entry;
  if (line !== text && isKnown(line)) return { count: 1, name: line };
  for (const suffix of SUFFIXES) {
    if (!suffix.test(line)) continue;
    line = line.replace(suffix, '');
    if (isKnown(line)) return { count: 1, name: line };
    entry = splitCount(line);
    if (isKnown(entry.name)) return entry;
  }
  return entry;
}

function splitCount(line: string): CardEntry {
  const leading = COUNT.exec(line);
  if (leading?.[3]) return { count: Number(leading[1] ?? leading[2]), name: leading[3] };
  const [, leadingName, count] = TRAILING_COUNT.exec(line) ?? [];
  return leadingName ? { count: Number(count), name: leadingName } : { count: 1, name: line };
}
