/** Why a reading makes no sense. It is no `Error`, because readings are refused often and need no stack. */
export class Refusal {
  constructor(readonly reason: string) {}
}

/** Gives up this reading of the words. Another is tried, and if none is left the line is unsupported. */
export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** Ends all work on a line that has used up its steps. */
export class OutOfSteps extends Error {}
