import { isKnownSubtype, subtypeSetOf } from '../../model/card-types.js';
import { OLDER_WORDING } from './older-wording.js';
import { TYPED_DASHES } from './typed-dashes.js';

const STRAY_SPACES: [RegExp, string] = [/\s{2,}|[^\S ]/g, ' '];

const REWRITES: [RegExp, string][] = [
  STRAY_SPACES,
  // A sentence that goes on in lower case has not ended.
  [/(?<=[a-z])\. then /g, ', then '],
  [/[“”]/g, '"'],
  [/[‘’]/g, "'"],
  [/−|–(?=[\dX])/g, '-'],
  ...TYPED_DASHES,
  [/(?<=^|")\[([+-]?(?:\d+|X))\]:/g, '$1:'],
  [/\bCARDNAME\b/g, '~'],
  ...OLDER_WORDING,
  STRAY_SPACES,
];

const NEEDS_REWRITING = new RegExp(REWRITES.map(([from]) => from.source).join('|'));

/** One line without its reminder text (207.2a), in today's wording and with plain punctuation. */
export function normaliseLine(line: string): string {
  const bare = line.includes('(') ? line.replace(/ ?\((?:[^()]|\([^()]*\))*\)/g, '') : line;
  if (!NEEDS_REWRITING.test(bare)) return bare.trim();
  return REWRITES.reduce((text, [from, to]) => text.replace(from, to), bare).trim();
}

export const linesOf = (text: string): string[] =>
  text
    .split(/\r\n?|\n/)
    .map(normaliseLine)
    .filter(Boolean);

/** The names by which a card's text may speak of it, longest first (201.5c). */
export function namesOf(name: string, legendary: boolean): string[] {
  const whole = normaliseLine(name);
  // A rebalanced card's text may leave out the "A-" of its name.
  if (/^A-\p{Lu}/u.test(whole)) return namesOf(whole.slice(2), legendary).flatMap((part) => [`A-${part}`, part]);
  if (!legendary && !whole.includes(',')) return [whole];
  const title = whole.split(/, /)[0] ?? whole;
  const short = [title.split(/ (?:the|of) /)[0], title.split(' ').slice(0, 2).join(' '), title.split(' ')[0]];
  const usable = short.filter(
    (part): part is string =>
      !!part && part !== 'The' && (!isKnownSubtype(part) || subtypeSetOf(part) === 'planeswalker'),
  );
  return [...new Set([whole, title, ...usable])].sort((first, second) => second.length - first.length);
}

/** Writes `~` wherever the line names its own card (201.5), but not in "named …" or inside a longer name. */
export function withTilde(line: string, names: readonly string[]): string {
  const plain = line.replaceAll(`A-${names[0]}`, () => names[0] ?? '');
  return names.reduce((text, name, rank) => (name ? replaceName(text, name, rank > 0) : text), plain);
}

/** Without letter case or accents, and as long as it was. */
const plainLetters = (text: string): string =>
  text.replace(/\p{L}/gu, (letter) => (letter.length === 1 ? letter.toLowerCase().normalize('NFD').charAt(0) : letter));

/** After these a name is an ordinary noun. */
const BEFORE_A_NOUN = /\b(?:an?|another|target|each|this|that|the|other|all) $/;

/** The line with its card's names spelt as they are printed, where it has them in another case or without accents. */
export function respelt(line: string, names: readonly string[]): string {
  const plain = plainLetters(line);
  return names.filter(Boolean).reduceRight((text, name) => {
    const typed = plainLetters(name);
    let result = text;
    for (let at = plain.indexOf(typed); at >= 0; at = plain.indexOf(typed, at + typed.length)) {
      const [before, end] = [plain.slice(Math.max(0, at - 9), at), at + typed.length];
      const isName = !/\p{L}$/u.test(before) && !/\p{L}/u.test(plain.charAt(end)) && !BEFORE_A_NOUN.test(before);
      if (isName) result = result.slice(0, at) + name + result.slice(end);
    }
    return result;
  }, line);
}

function replaceName(text: string, name: string, isShort: boolean): string {
  const [first = '', ...rest] = text.split(name);
  return rest.reduce((before, after) => {
    const isOtherUse =
      /(?:[\p{L}-]|named |meld them into )$/u.test(before.slice(-15)) ||
      /^(?:[\p{L}-]| planeswalker)/u.test(after) ||
      (/[Cc]reate $/.test(before.slice(-7)) && /^'s \p{Lu}/u.test(after)) ||
      (isShort &&
        (/^ (?:the )?\p{Lu}/u.test(after) || /\b(?:an?|another|(?<!that )target|each) $/i.test(before.slice(-14))));
    return `${before}${isOtherUse ? name : '~'}${after}`;
  }, first);
}
