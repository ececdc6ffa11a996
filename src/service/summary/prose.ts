import { capitalised, listWords } from '../../engine/game/names.js';
import type { FullState } from '../../state/schema/index.js';

export const withRules = (text: string, rules: readonly string[] = []): string =>
  rules.length === 0 ? text : `${text} (${rules.length > 1 ? 'rules' : 'rule'} ${listWords(rules)})`;

const LOWER_A = 97;

/** A player's id keeps its case. */
export function sentence(words: string, { players }: FullState): string {
  // A name may end in a full stop.
  const stop = words.endsWith('.') ? '' : '.';
  if (words.charCodeAt(0) < LOWER_A) return words + stop;
  const startsWith = (id: string): boolean => words.startsWith(id) && " ',".includes(words.charAt(id.length));
  const isOfPlayer =
    players.some(({ id }) => startsWith(id)) && !/^an? (?:face-down|nameless|locked|copy|emblem)\b/.test(words);
  return (isOfPlayer ? words : capitalised(words)) + stop;
}

/** A word that the log begins a sentence with, unless the next word shows it to begin a name. */
const COMMON_START =
  /^(?:(?:The|There|This|That|An?|All|Each|No|Nothing|Damage|Players|Creatures|Lands|Spells|Until)(?= (?!of |in |the |to |and )[a-z\d])|(?:With|If|For)(?= (?!the [A-Z]))|(?:It|On|While|Only|Nobody|Because|What|To)(?= (?!the [A-Z])[a-z]))/;

/** For a sentence that goes on from other words. Names keep their capitals. */
export const uncapitalised = (text: string): string => text.replace(COMMON_START, (word) => word.toLowerCase());

const LEGEND_TWICE = /(, (?:the )?[A-Z]\S\S).*\1/;

/** Whether the short name, where it stands by itself or begins another name, could be taken for this card. */
function isTaken(short: string, parts: readonly string[]): boolean {
  return parts.some((part) =>
    part.split(short).some((before, at, all) => {
      // "Spear of Heliod", and the subtype in "a legendary Gideon planeswalker".
      const isPartOfOther = / (?:of|legendary) $/.test(before) || /^'s [A-Z]/.test(all[at + 1] ?? '');
      return at < all.length - 1 && !isPartOfOther;
    }),
  );
}

const PLAIN_LIST = /(?:; (?!and )[^;,."(]+)+; and /g;

/** A count or "Token" may follow the name. */
const isNameEnd = (text: string, name: string, at: number): boolean =>
  text
    .slice(0, at)
    .replace(/(?: Tokens?| ×\d+)$/, '')
    .endsWith(name);

/** A list needs semicolons only while a name in it has a comma. */
function withCommas(text: string, names: readonly string[]): string {
  return text.replace(PLAIN_LIST, (middle, at) => {
    const hasComma = names.some((name) => isNameEnd(text, name, at) || text.startsWith(name, at + middle.length));
    return hasComma ? middle : middle.replace('; and ', ' and ').replaceAll(';', ',');
  });
}

/** A legend goes by its short name once it has been named in full, unless that could be another card's. */
export function withShortNames(text: string, legends: () => readonly string[]): string {
  if (!LEGEND_TWICE.test(text)) return text;
  const names = legends();
  let told = text;
  for (const name of names) {
    if (told.indexOf(name) === told.lastIndexOf(name)) continue;
    const short = name.slice(0, name.indexOf(', '));
    const [before = '', ...after] = told.split(name);
    if (!isTaken(short, [before, ...after]))
      told = after.reduce(
        (sofar, part, at) => sofar + (at === 0 || /(?:name is|named) $/.test(sofar) ? name : short) + part,
        before,
      );
  }
  return told === text ? text : withCommas(told, names);
}

/** A quotation takes no "'s". */
export const withWhatIfLast = (text: string): string =>
  text.includes(`"what if"'s `)
    ? text.replace(/"what if"'s ((?:delayed |reflexive |"when you do" )?ability)/g, '$1 of the "what if"')
    : text;
