import type { Answer, Option, Question } from '../../engine/game/run.js';
import type { WireAnswer } from '../../state/schema/index.js';
import { readAnswer } from './read-answer.js';
import { wireAnswer } from './write-answer.js';

/** Of a question that takes several at once. The answers are made by recursion, as deep as there are options. */
const MOST_OPTIONS_SEARCHED = 1000;

export const isVast = ({ options = [], max }: Question): boolean => options.length > MOST_OPTIONS_SEARCHED && max !== 1;

/** The options' values, with interchangeable ones together. */
function groupsOf(options: readonly Option[]): string[][] {
  const groups = new Map<string | Option, string[]>();
  for (const option of options) {
    const kind = option.singledOut ? option : (option.like ?? option);
    const group = groups.get(kind);
    if (group) group.push(option.value);
    else groups.set(kind, [option.value]);
  }
  return [...groups.values()];
}

function* subsets(groups: readonly string[][], size: number, left: number, from = 0): Generator<string[]> {
  if (size === 0) return yield [];
  let available = left;
  for (let index = from; available >= size; index++) {
    const group = groups[index] ?? [];
    available -= group.length;
    for (let count = Math.min(size, group.length); count >= Math.max(1, size - available); count--) {
      for (const rest of subsets(groups, size - count, available, index + 1)) yield [...group.slice(0, count), ...rest];
    }
  }
}

/** Steps through the arrangements of the groups in dictionary order, so a long list needs no deep recursion. */
function* orders(groups: readonly string[][]): Generator<string[]> {
  let places = groups.flatMap((group, index) => group.map(() => index));
  for (;;) {
    const unused = groups.map((group) => group.toReversed());
    yield places.flatMap((index) => unused[index]?.pop() ?? []);
    const pivot = places.findLastIndex((index, at) => index < (places[at + 1] ?? -1));
    const smaller = places[pivot];
    if (smaller === undefined) return;
    const swap = places.findLastIndex((index) => index > smaller);
    const tail = places.with(swap, smaller).slice(pivot + 1);
    places = [...places.slice(0, pivot), ...places.slice(swap, swap + 1), ...tail.reverse()];
  }
}

function* shares(values: readonly string[], total: number, least: number, from = 0): Generator<[string, number][]> {
  const first = values[from];
  const others = values.length - from - 1;
  if (first === undefined) return;
  const spare = total - least * (others + 1);
  if (others === 0) return yield [[first, total]];
  if (spare === 0) return yield values.slice(from).map((value) => [value, least]);
  for (let share = least + spare; share >= least; share--) {
    for (const rest of shares(values, total - share, least, from + 1)) yield [[first, share], ...rest];
  }
}

/**
 * Every answer to a question, but for those that differ only in interchangeable options. They come lazily, for there
 * may be billions. A `name` has only those that it lists.
 */
export function* possibleAnswers(question: Omit<Question, 'default'>): Generator<WireAnswer> {
  const { options = [] } = question;
  const values = options.map(({ value }) => value);
  switch (question.form) {
    case 'yesNo':
      return yield* [true, false];
    case 'number':
      for (let number = question.min ?? 0; number <= (question.max ?? Number.MAX_SAFE_INTEGER); number++) yield number;
      return;
    case 'name':
      return yield* values;
    case 'order':
      return yield* orders(groupsOf(options));
    case 'divide':
      for (const split of shares(values, question.total ?? 0, question.min ?? 0)) yield Object.fromEntries(split);
      return;
    case 'pick': {
      const { min = 1, max = 1 } = question;
      const groups = groupsOf(options);
      for (let size = min; size <= Math.min(max, values.length); size++) {
        for (const picked of subsets(groups, size, values.length)) yield max === 1 ? (picked[0] ?? []) : picked;
      }
    }
  }
}

/** The answers but for the default, which is tried first. */
export function* otherAnswers(question: Question): Generator<Answer> {
  const usual = JSON.stringify(wireAnswer(question, question.default));
  for (const answer of possibleAnswers(question)) {
    if (JSON.stringify(answer) !== usual) yield readAnswer(question, answer);
  }
}
