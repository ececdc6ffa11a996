import type { Context, Scope } from '../binding/scope.js';
import type { Input } from './input.js';
import { found, type Match, NO_MATCH, orElse, type Phrase, pack, phrase, rule, type Unbound, word } from './phrase.js';

export { type Phrase, phrase, rule, token, type Unbound, word, words } from './phrase.js';
export { refuse } from './refusal.js';

export const either = <T>(...alternatives: Phrase<T>[]): Phrase<T> => rule(() => alternatives);

export const map = <T, U>(inner: Phrase<T>, change: (value: T, scope: Scope) => U): Phrase<U> =>
  phrase`${inner}`(change);

/** The phrase, or no words and this value. */
export function orDefault<T>(inner: Phrase<T>, value: T): Phrase<T> {
  const bind = (): T => value;
  return {
    opens: (token) => (inner.opens(token) === 'yes' ? 'yes' : 'skip'),
    match: (input, start) => [...inner.match(input, start), { end: start, bind }],
  };
}

export const optional = <T>(inner: Phrase<T>): Phrase<T | undefined> => orDefault<T | undefined>(inner, undefined);

/** Whether these words are there. */
export const flag = (pattern: string): Phrase<boolean> => orDefault(word(pattern, true), false);

/** The same matches with other meanings. `map` would give one kind of array before it is optimised and another after. */
function rebound<T, U>(
  matches: readonly Match<T>[],
  change: (bind: Unbound<T>, end: number) => Unbound<U>,
): readonly Match<U>[] {
  if (matches.length === 0) return NO_MATCH;
  const changed: Match<U>[] = [];
  for (const { end, bind } of matches) changed.push(found(end, change(bind, end)));
  return changed;
}

/** The phrase, with its binding done by `around`. */
export function wrap<T, U>(inner: Phrase<T>, around: (bind: Unbound<T>, scope: Scope) => U): Phrase<U> {
  return {
    opens: (token) => inner.opens(token),
    match: (input, start) =>
      rebound(inner.match(input, start), (bind, end) => (scope) => {
        scope.enterPhrase(start, end);
        return around(bind, scope);
      }),
  };
}

/** Leaves the binding to the phrase that holds it: for another order, or another context. */
export const later = <T>(inner: Phrase<T>): Phrase<Unbound<T>> => wrap(inner, (bind) => bind);

/** The words that the phrase matches, unbound: a parameter for a keyword's template. */
export const written = (inner: Phrase<unknown>): Phrase<string> => wrap(inner, (_, scope) => scope.text);

/** The phrase's meaning and its words. */
export const withText = <T>(inner: Phrase<T>): Phrase<{ value: T; text: string }> =>
  wrap(inner, (bind, scope) => ({ text: scope.text, value: bind(scope) }));

/** The phrase, bound in a changed context. */
export const given = <T>(context: Partial<Context>, inner: Phrase<T>): Phrase<T> =>
  wrap(inner, (bind, scope) => scope.with(context, bind));

/** A phrase whose nouns are not what the sentence is about, so that a later "it" passes over them. */
export const aside = <T>(inner: Phrase<T>): Phrase<T> => given({ aside: true }, inner);

/** Only where the next token is one of these, or the text ends. */
export function before<T>(inner: Phrase<T>, ...next: string[]): Phrase<T> {
  return {
    opens: (token) => inner.opens(token),
    match: (input, start) =>
      inner
        .match(input, start)
        .filter(({ end }) => end === input.tokens.length || next.includes(input.tokens[end]?.word ?? '')),
  };
}

/** The phrase, matched only once at each place. Unlike a rule, it keeps apart the readings that end together. */
function once<T>(inner: Phrase<T>): Phrase<T> {
  let latest: Input | undefined;
  // No `Map`: one that is cleared keeps all its earlier contents alive until V8's next full collection.
  let known: (readonly Match<T>[] | undefined)[] = [];
  return {
    opens: (token) => inner.opens(token),
    match(input, start) {
      const remembered = latest === input ? known[start] : undefined;
      if (remembered) return remembered;
      const matches = inner.match(input, start);
      if (latest !== input) known = new Array(input.tokens.length + 1);
      latest = input;
      known[start] = matches;
      return matches;
    },
  };
}

/** More than any real list has with one number of items. */
const MANY_READINGS = 16;

/** One or more, with the separator (a pattern) between them. Of two ways to split the words, fewer items win. */
export const many = <T>(item: Phrase<T>, separator = ''): Phrase<T[]> =>
  fold(item, separator, (items: T[], next) => [...items, next]);

/** The same, with each item changing the list so far. If it refuses to, another way to split the words is tried. */
export function fold<T, U>(item: Phrase<T>, separator: string, add: (items: U[], next: T) => U[]): Phrase<U[]> {
  const next = separator ? once(phrase`${word(separator, undefined)} ${item}`((_, value) => value)) : item;

  const joined = (head: Match<U[]>, { end, bind }: Match<T>): Match<U[]> =>
    found(end, (scope) => add(head.bind(scope), bind(scope)));

  /** Each of these lists with one item more. */
  function longer(input: Input, heads: readonly Match<U[]>[]): readonly Match<U[]>[] {
    if (heads.length > MANY_READINGS) return longerWhenBound(input, heads);
    const matches: Match<U[]>[] = [];
    for (const head of heads)
      for (const tail of next.match(input, head.end)) {
        input.step();
        if (tail.end > head.end) matches.push(joined(head, tail));
      }
    return matches.length > 0 ? pack(matches) : NO_MATCH;
  }

  /** The same, where there may be thousands of pairs of which few are ever bound. */
  function longerWhenBound(input: Input, heads: readonly Match<U[]>[]): readonly Match<U[]>[] {
    const ends = new Set<number>();
    const pairs = heads.map((head) => {
      const tails = next.match(input, head.end);
      for (const { end } of tails) {
        input.step();
        if (end > head.end) ends.add(end);
      }
      return { head, tails };
    });
    return Array.from(ends, (end) => {
      let bind: Unbound<U[]> | undefined;
      return found(end, (scope) => {
        const readings: Unbound<U[]>[] = [];
        for (const { head, tails } of bind ? [] : pairs)
          for (const tail of tails) if (tail.end === end && end > head.end) readings.push(joined(head, tail).bind);
        bind ??= readings.reduce(orElse);
        return bind(scope);
      });
    });
  }

  const repeated: Phrase<U[]> = {
    opens: (token) => item.opens(token),
    match(input, start) {
      const matches: Match<U[]>[] = [];
      let round = rebound(item.match(input, start), (bind) => (scope) => add([], bind(scope)));
      while (round.length > 0) {
        matches.push(...round);
        round = longer(input, round);
      }
      return matches.length > 0 ? matches : NO_MATCH;
    },
  };
  return either(repeated);
}

/** Two or more, as English lists them: "A or B", "A, B, or C". The conjunction is a pattern. */
export function series<T>(item: Phrase<T>, conjunction: string): Phrase<T[]> {
  return rule(() => [phrase`${item} ${restOfSeries(item, conjunction)}`((first, rest) => [first, ...rest])]);
}

function restOfSeries<T>(item: Phrase<T>, conjunction: string): Phrase<T[]> {
  const joint = word(conjunction, undefined);
  return rule(() => [
    phrase`${joint} ${item}`((_, second) => [second]),
    phrase`, ${many(item, ',')} , ${joint} ${item}`((middle, _, last) => [...middle, last]),
  ]);
}

/** One, or a series. */
export const list = <T>(item: Phrase<T>, conjunction: string): Phrase<T[]> =>
  rule(() => [map(item, (only) => [only]), series(item, conjunction)]);
