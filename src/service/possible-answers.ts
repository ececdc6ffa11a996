import type { WireAnswer, WireDecision } from '../state/schema/index.js';

function* subsets(values: readonly string[], size: number, from = 0): Generator<string[]> {
  if (size === 0) yield [];
  else {
    for (let index = from; index + size <= values.length; index++) {
      for (const rest of subsets(values, size - 1, index + 1)) yield [...values.slice(index, index + 1), ...rest];
    }
  }
}

function* orders(values: readonly string[]): Generator<string[]> {
  if (values.length === 0) yield [];
  for (const [index, first] of values.entries()) {
    for (const rest of orders(values.toSpliced(index, 1))) yield [first, ...rest];
  }
}

function* shares(values: readonly string[], total: number, least: number): Generator<[string, number][]> {
  const [first, ...others] = values;
  if (first === undefined) return;
  if (others.length === 0) yield [[first, total]];
  else {
    for (let share = total - least * others.length; share >= least; share--) {
      for (const rest of shares(others, total - share, least)) yield [[first, share], ...rest];
    }
  }
}

/** Every answer of a decision's form, lazily, for there may be billions. A `name` has only those that it lists. */
export function* possibleAnswers(decision: WireDecision): Generator<WireAnswer> {
  const values = decision.options?.map(({ value }) => value) ?? [];
  switch (decision.form) {
    case 'yesNo':
      return yield* [true, false];
    case 'number':
      for (let number = decision.min ?? 0; number <= (decision.max ?? Number.MAX_SAFE_INTEGER); number++) yield number;
      return;
    case 'name':
      return yield* new Set([decision.default, ...values]);
    case 'order':
      return yield* orders(values);
    case 'divide':
      for (const split of shares(values, decision.total ?? 0, decision.min ?? 0)) yield Object.fromEntries(split);
      return;
    case 'pick': {
      const { min = 1, max = 1 } = decision;
      if (min === 1 && max === 1) return yield* values;
      for (let size = min; size <= Math.min(max, values.length); size++) yield* subsets(values, size);
    }
  }
}
