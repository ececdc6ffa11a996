import { negate } from '../../model/build.js';
import { type ManaCost, parseManaCost } from '../../model/mana.js';
import type { Amount, Comparison } from '../../model/query.js';
import type { Scope } from '../binding/scope.js';
import { map, type Phrase, phrase, refuse, rule, token, word } from '../parse/combinators.js';

const NUMBER_WORDS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const TENS: Record<string, number> = {
  twenty: 20,
  thirty: 30,
  forty: 40,
  fifty: 50,
  sixty: 60,
  seventy: 70,
  eighty: 80,
  ninety: 90,
};
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');

function numberOf(text: string): number | undefined {
  if (/^\d[\d,]{0,8}$/.test(text)) return Number(text.replaceAll(',', ''));
  const index = NUMBER_WORDS.indexOf(text);
  if (index >= 0) return index;
  const [tens = '', unit, more] = text.split('-');
  const base = Object.hasOwn(TENS, tens) ? TENS[tens] : undefined;
  const units = unit === undefined ? 0 : NUMBER_WORDS.slice(1, 10).indexOf(unit) + 1 || undefined;
  return base === undefined || units === undefined || more ? undefined : base + units;
}

/** "3", "three". */
export const numeral: Phrase<number> = token(({ word: text }) => numberOf(text));

/** "Second" is 2. */
export const ordinal: Phrase<number> = token(({ word: text }) => ORDINALS.indexOf(text) + 1 || undefined);

export const xOf = (scope: Scope): Amount => scope.state.x?.(scope) ?? refuse('Nothing says what X is.');

/** A numeral or X. */
export const number: Phrase<Amount> = rule<Amount>(() => [numeral, phrase`x`(xOf), word('one hundred', 100)]);

function signedOf(text: string, scope: Scope): Amount {
  const digits = text.replace(/^[+-]/, '');
  const size =
    digits === 'x'
      ? xOf(scope)
      : digits === 'y'
        ? (scope.state.y ?? refuse('Nothing says what Y is.'))
        : (numberOf(digits) ?? refuse(`“${text}” is no number.`));
  return text.startsWith('-') ? negate(size) : size;
}

export interface PowerToughness {
  power: Amount;
  toughness: Amount;
}

const pair = (shape: RegExp): Phrase<PowerToughness> =>
  map(
    token(({ word: text }) => (shape.test(text) ? text.split('/') : undefined)),
    ([power = '', toughness = ''], scope) => ({ power: signedOf(power, scope), toughness: signedOf(toughness, scope) }),
  );

/** "+1/+1", "-X/-0". */
export const boost: Phrase<PowerToughness> = pair(/^[+-](\d+|x)\/[+-](\d+|[xy])$/);

/** "2/2", "X/X". */
export const powerToughness: Phrase<PowerToughness> = pair(/^(\d+|x)\/(\d+|x)$/);

/** "{2}{W}". */
export const manaCost: Phrase<ManaCost> = token(({ raw }) => (raw.startsWith('{') ? parseManaCost(raw) : undefined));

/** "Once", "twice", "three times". */
export const timesOver: Phrase<Amount> = rule<Amount>(() => [
  word('once', 1),
  word('twice', 2),
  phrase`${number} times`((times) => times),
  phrase`that many times`(({ state }) => state.thatMuch?.amount() ?? refuse('“That many” refers to nothing.')),
]);

/** How many of something there must be: "three or more", "no", "exactly two". */
export const howMany: Phrase<Comparison> = rule<Comparison>(() => [
  phrase`${number} or more|greater`((to) => ({ op: '>=', to })),
  phrase`${number} or less|fewer`((to) => ({ op: '<=', to })),
  phrase`at least ${number}`((to) => ({ op: '>=', to })),
  phrase`(at most|no more than) ${number}`((to) => ({ op: '<=', to })),
  phrase`more than ${number}`((to) => ({ op: '>', to })),
  phrase`fewer|less than ${number}`((to) => ({ op: '<', to })),
  phrase`exactly ${number}`((to) => ({ op: '=', to })),
  word('no', { op: '=', to: 0 }),
]);
