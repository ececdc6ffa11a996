import { mapDefined } from '../../model/lists.js';
import type { Scope } from '../binding/scope.js';
import type { Opening, Start, Token } from '../text/tokens.js';
import type { Input } from './input.js';
import { Refusal, refuse } from './refusal.js';
import { firstWordsOf, wordingsOf } from './wording.js';

/** A meaning that still waits for its pronouns, targets and X. */
export type Unbound<T> = (scope: Scope) => T;

export interface Match<T> {
  readonly end: number;
  readonly bind: Unbound<T>;
}

/** Some words that mean a `T`. Matching only looks at words; binding comes later, in the text's order. */
export interface Phrase<T> {
  /** Every way to read it from this position. */
  match(input: Input, start: number): readonly Match<T>[];
  opens(token: Token): Opening;
  /** All the words that it can begin with, if they are a fixed few. */
  firstWords?(): readonly string[] | undefined;
}

/** An empty list that V8 stores as it does a list of objects. With one kind of list, the parser is optimised only once. */
export const NO_MATCH: readonly Match<never>[] = [{ end: 0, bind: () => refuse('') }].slice(1);

/** Takes the function as an argument, because naming each one as a property would cost more than the match. */
export const found = <T>(end: number, bind: Unbound<T>): Match<T> => ({ end, bind });

/** Makes one match of those that end at the same place: the first whose binding is not refused. */
export function pack<T>(matches: readonly Match<T>[]): readonly Match<T>[] {
  if (matches.length < 2) return matches;
  const packed: Match<T>[] = [];
  for (const match of matches) {
    let index = 0;
    while (index < packed.length && packed[index]?.end !== match.end) index++;
    const earlier = packed[index];
    if (earlier) packed[index] = { end: match.end, bind: orElse(earlier.bind, match.bind) };
    else packed.push(match);
  }
  return packed;
}

export function orElse<T>(first: Unbound<T>, second: Unbound<T>): Unbound<T> {
  return (scope) => {
    const result = scope.attempt(first);
    if (!(result instanceof Refusal)) return result;
    const other = scope.attempt(second);
    if (other instanceof Refusal) throw result;
    return other;
  };
}

/** A rule's alternatives, with the places of those that begin with fixed words, and of the others. */
interface Table<T> {
  readonly alternatives: readonly Phrase<T>[];
  readonly byFirstWord: ReadonlyMap<string, readonly number[]>;
  readonly others: readonly number[];
}

function tableOf<T>(alternatives: readonly Phrase<T>[]): Table<T> {
  const byFirstWord = new Map<string, number[]>();
  const others: number[] = [];
  alternatives.forEach((alternative, index) => {
    const firstWords = alternative.firstWords?.();
    if (!firstWords) others.push(index);
    for (const first of firstWords ?? []) {
      const places = byFirstWord.get(first);
      if (!places) byFirstWord.set(first, [index]);
      else if (places.at(-1) !== index) places.push(index);
    }
  });
  return { alternatives, byFirstWord, others };
}

function inserted(ascending: readonly number[], number: number): number[] {
  let place = ascending.length;
  while (place > 0 && (ascending[place - 1] ?? 0) > number) place--;
  return ascending.toSpliced(place, 0, number);
}

const NO_START: Start = { opening: 'no', candidates: [] };
let ruleCount = 0;

class Rule<T> implements Phrase<T> {
  private readonly id = ruleCount++;
  private table: Table<T> | undefined;
  private input: Input | undefined;
  private matches: (readonly Match<T>[] | undefined)[] = [];

  constructor(private readonly list: () => readonly Phrase<T>[]) {}

  opens(token: Token): Opening {
    return this.startingWith(token).opening;
  }

  match(input: Input, start: number): readonly Match<T>[] {
    const { candidates } = this.startingWith(input.at(start));
    if (candidates.length === 0) return NO_MATCH;
    const known = this.input === input ? this.matches[start] : undefined;
    if (known) return known;
    let all: readonly Match<T>[] = NO_MATCH;
    for (const index of candidates) {
      const more = this.table?.alternatives[index]?.match(input, start) ?? NO_MATCH;
      if (more.length > 0) all = all.length > 0 ? all.concat(more) : more;
    }
    all = pack(all);
    if (this.input !== input) {
      this.input = input;
      this.matches = new Array(input.tokens.length + 1);
    }
    this.matches[start] = all;
    return all;
  }

  private startingWith(token: Token): Start {
    return (this.id < token.starts.length && token.starts[this.id]) || this.findStart(token);
  }

  private findStart(token: Token): Start {
    this.table ??= tableOf(this.list());
    const { alternatives, byFirstWord, others } = this.table;
    let candidates = byFirstWord.get(token.word) ?? NO_START.candidates;
    let opening: Opening = candidates.length > 0 ? 'yes' : 'no';
    for (const index of others) {
      const answer = alternatives[index]?.opens(token) ?? 'no';
      if (answer !== 'no') candidates = inserted(candidates, index);
      if (answer === 'yes' || opening === 'no') opening = answer;
    }
    const start = candidates.length > 0 ? { opening, candidates } : NO_START;
    // Writing far past its end would turn the array into a dictionary.
    if (token.starts.length <= this.id) token.starts.length = ruleCount;
    token.starts[this.id] = start;
    return start;
  }
}

/**
 * A table of phrases, of which earlier ones win. It is built when first used, so tables may refer to
 * each other across files; none may begin with itself.
 */
export const rule = <T>(alternatives: () => readonly Phrase<T>[]): Phrase<T> => new Rule(alternatives);

const NO_ENDS: readonly number[] = [];

/** Fixed words, in the notation of `wordingsOf`. */
class Wording {
  readonly firstWords: readonly string[];
  readonly mayBeEmpty: boolean;
  /** Most patterns are only ever asked what they begin with. */
  private runs: string[][] | undefined;

  constructor(private readonly pattern: string) {
    const firsts = firstWordsOf(pattern);
    this.firstWords = mapDefined(firsts, (first) => first);
    this.mayBeEmpty = firsts.includes(undefined);
  }

  opens(token: Token): Opening {
    return this.firstWords.includes(token.word) ? 'yes' : this.mayBeEmpty ? 'skip' : 'no';
  }

  ends(input: Input, start: number): readonly number[] {
    let ends: number[] | undefined;
    this.runs ??= wordingsOf(this.pattern);
    for (const run of this.runs) {
      let length = 0;
      while (length < run.length && input.at(start + length).word === run[length]) length++;
      if (length > 0) input.reach(start + length);
      if (length < run.length) continue;
      ends ??= [];
      ends.push(start + length);
    }
    return ends ?? NO_ENDS;
  }
}

const wordings = new Map<string, Wording>();

function wording(pattern: string): Wording {
  const known = wordings.get(pattern) ?? new Wording(pattern);
  wordings.set(pattern, known);
  return known;
}

/** The holes that have matched so far, the last first. Readings share the ones that they have in common. */
interface Filled {
  readonly hole: Match<unknown>;
  readonly before: Filled | undefined;
}

function bindAll(holes: Filled | undefined, scope: Scope): unknown[] {
  if (!holes) return [];
  const values = bindAll(holes.before, scope);
  values.push(holes.hole.bind(scope));
  return values;
}

/** Fixed words and smaller phrases, one after another. A string is a pattern that has not been needed yet. */
class Sequence<T> implements Phrase<T> {
  constructor(
    private readonly parts: (string | Wording | Phrase<unknown>)[],
    private readonly build: (values: unknown[]) => T,
  ) {}

  opens(token: Token): Opening {
    for (let index = 0; index < this.parts.length; index++) {
      const opening = this.part(index)?.opens(token);
      if (opening !== 'skip') return opening ?? 'no';
    }
    return 'skip';
  }

  firstWords(): readonly string[] | undefined {
    const first = this.part(0);
    return first instanceof Wording && !first.mayBeEmpty ? first.firstWords : undefined;
  }

  match(input: Input, start: number): readonly Match<T>[] {
    const matches: Match<T>[] = [];
    this.extend(input, start, start, 0, undefined, matches);
    return matches.length > 0 ? matches : NO_MATCH;
  }

  private part(index: number): Wording | Phrase<unknown> | undefined {
    const part = index < this.parts.length ? this.parts[index] : undefined;
    if (typeof part !== 'string') return part;
    const ready = wording(part);
    this.parts[index] = ready;
    return ready;
  }

  private extend(
    input: Input,
    start: number,
    at: number,
    index: number,
    holes: Filled | undefined,
    matches: Match<T>[],
  ): void {
    input.step();
    const part = this.part(index);
    if (!part) matches.push(this.reading(holes, start, at));
    else if (part instanceof Wording)
      for (const end of part.ends(input, at)) this.extend(input, start, end, index + 1, holes, matches);
    else
      for (const hole of part.match(input, at))
        this.extend(input, start, hole.end, index + 1, { hole, before: holes }, matches);
  }

  /** Apart from `extend`, which would otherwise set up this closure's variables on every call. */
  private reading(holes: Filled | undefined, start: number, end: number): Match<T> {
    return found(end, (scope) => this.bind(scope, holes, start, end));
  }

  private bind(scope: Scope, holes: Filled | undefined, start: number, end: number): T {
    const values = bindAll(holes, scope);
    values.push(scope);
    scope.enterPhrase(start, end);
    return this.build(values);
  }
}

type Holes<Values extends unknown[]> = { [Index in keyof Values]: Phrase<Values[Index]> };

/**
 * A phrase and its meaning: phrase`destroy ${objects}`((what, scope) => …). The holes are bound from left
 * to right, and the function gets their values and then the scope.
 */
export function phrase<Values extends unknown[]>(
  patterns: TemplateStringsArray,
  ...holes: Holes<Values>
): <T>(build: (...values: [...Values, Scope]) => T) => Phrase<T> {
  const parts: (string | Phrase<unknown>)[] = [];
  patterns.forEach((pattern, index) => {
    if (pattern.trim()) parts.push(pattern.trim());
    const hole = holes[index];
    if (hole) parts.push(hole);
  });
  return (build) => new Sequence(parts, (values) => Reflect.apply(build, undefined, values));
}

/** Fixed words that mean one thing. */
export const word = <T>(pattern: string, value: T): Phrase<T> => new Sequence([pattern], () => value);

/** A table from fixed words to what they mean. */
export const words = <const T>(table: Readonly<Record<string, T>>): Phrase<T> =>
  rule(() => Object.entries(table).map(([pattern, value]) => word(pattern, value)));

/** One token, if `read` makes something of it. `isOpen`: almost any word will do, so a match is no sign of progress. */
export function token<T>(read: (token: Token) => T | undefined, isOpen = false): Phrase<T> {
  return {
    opens: (first) => (read(first) === undefined ? 'no' : 'yes'),
    match(input, start) {
      const value = read(input.at(start));
      if (value === undefined) return NO_MATCH;
      if (!isOpen) input.reach(start + 1);
      return [found(start + 1, () => value)];
    },
  };
}
