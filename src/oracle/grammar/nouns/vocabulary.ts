import { SUPERTYPES } from '../../../model/card-types.js';
import { COLOR_NAMES, COLORS, type Color } from '../../../model/mana.js';
import { type Phrase, phrase, rule, token, word, words } from '../../parse/combinators.js';
import { NO_MATCH } from '../../parse/phrase.js';
import { subtypeNamed, type TypeWord, typeNamed } from '../../text/type-words.js';

export { severalOf, subtypeNamed, type TypeWord, typeNamed } from '../../text/type-words.js';

export const colorNamed = (text: string): Color | undefined => COLORS.find((color) => COLOR_NAMES[color] === text);
export const supertypeNamed = (text: string): string | undefined =>
  SUPERTYPES.find((type) => type.toLowerCase() === text);

export const color: Phrase<Color> = token(({ word: text }) => colorNamed(text));
export const supertype: Phrase<string> = token(({ word: text }) => supertypeNamed(text));
export const cardType: Phrase<TypeWord> = token(({ word: text }) => typeNamed(text));
export const subtype: Phrase<TypeWord> = rule<TypeWord>(() => [
  word("urza's", { word: "Urza's" }),
  word('time lord(s)', { word: 'Time Lord' }),
  token(({ raw }) => subtypeNamed(raw)),
]);

const NO_COUNTER = new Set(
  `a an all any another each the that those these this of more or and x one two three four five six seven eight nine ten
  additional many fewer may to then no its their your target with other same kind different`.split(/\s+/),
);

const COUNTER_KIND = /^([a-z-]{2,}|[+-]\d+\/[+-]\d+)$/;

/** The word before "counter". Any word can name a kind (122.1). */
export const counterKind: Phrase<string> = rule(() => [
  words({ 'first strike': 'first strike', 'double strike': 'double strike' }),
  token(({ word: text }) => (COUNTER_KIND.test(text) && !NO_COUNTER.has(text) ? text : undefined), true),
]);

/** "+1/+1 counter", or "counters" of any kind. */
export const counters: Phrase<string | 'any'> = rule(() => [
  word('counter(s)', 'any'),
  phrase`${counterKind} counter(s)`((kind) => kind),
]);

const JOINERS = new Set(['of', 'the', 'to', 'in', 'for', 'from', 'a', 'at', 'on', "'s", "'", ',']);
const isCapitalised = (raw: string | undefined): boolean => raw !== undefined && /^(?:\p{Ll}')?\p{Lu}/u.test(raw);

/** A card's name: the longest run of capitalised words and the small words between them. */
export const cardName: Phrase<string> = {
  opens: ({ raw }) => (isCapitalised(raw) ? 'yes' : 'no'),
  match(input, start) {
    let end = start;
    for (let at = start; at < input.tokens.length; at++) {
      const { raw = '' } = input.tokens[at] ?? {};
      if (isCapitalised(raw)) end = at + 1;
      else if (at === start || !JOINERS.has(raw) || (raw === ',' && at > end)) break;
      else if (raw !== ',' && input.tokens[at - 1]?.raw === ',' && raw !== 'the') break;
    }
    input.reach(end);
    return end > start ? [{ end, bind: () => input.slice(start, end) }] : NO_MATCH;
  },
};
