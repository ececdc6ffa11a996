// What it takes to compile a request's text, in steps of the grammar. Text that is remembered counts for what it took
// then, so a request runs out at the same place in any process.

/** Unwinds the request. Nothing that was being compiled is remembered. */
export class OutOfEffort extends Error {}

interface Meter {
  readonly most: number;
  /** A request pays once for each text, however often it asks for it. */
  readonly paidFor: Set<object>;
}

let meter: Meter | undefined;
let spent = 0;
/** How many texts are being compiled, one within another. */
let depth = 0;

export function addEffort(steps: number): void {
  spent += steps;
  if (meter && spent > meter.most) throw new OutOfEffort();
}

/** What the request has taken so far; nothing where it is free. */
export const effortSoFar = (): number => (meter ? spent : 0);

/** Does some work with its own count, from 0. With no `most` it is free. */
export function withinEffort<Result>(most: number | undefined, work: () => Result): Result {
  const outer = { meter, spent, depth };
  meter = most === undefined ? undefined : { most, paidFor: new Set() };
  spent = 0;
  depth = 0;
  try {
    return work();
  } finally {
    ({ meter, spent, depth } = outer);
  }
}

/** What `compile` gives, and what it took with all the texts within it. */
export function measured<Value extends object>(compile: () => Value): { value: Value; effort: number } {
  const before = spent;
  depth++;
  try {
    const value = compile();
    if (depth === 1) meter?.paidFor.add(value);
    return { value, effort: spent - before };
  } finally {
    depth--;
  }
}

/** Counts a remembered result as though it had just been compiled. */
export function addEffortAgain(value: object, effort: number): void {
  if (depth === 0 && (!meter || meter.paidFor.has(value))) return;
  if (depth === 0) meter?.paidFor.add(value);
  addEffort(effort);
}
