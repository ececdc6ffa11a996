import type { Run } from '../engine/game/run.js';
import { effortSoFar, OutOfEffort, withinEffort } from '../oracle/index.js';
import { LIMITS, limitProblem } from '../state/limits.js';

/** Holds each call of `answer` to the limit on compiling. */
export function metered<Request, Answer>(answer: (request: Request) => Answer): (request: Request) => Answer {
  return (request) => {
    try {
      return withinEffort(LIMITS.grammarSteps.max, () => answer(request));
    } catch (error) {
      throw error instanceof OutOfEffort ? limitProblem('grammarSteps') : error;
    }
  };
}

/** So much reading costs no engine steps: some 65,000 characters of real text. */
const FREE_EFFORT = 1_000_000;
/** At the limit on compiling, this leaves a quarter of the engine's steps. */
const EFFORT_PER_STEP = 20;

const stepsOwed = (): number => Math.floor(Math.max(0, effortSoFar() - FREE_EFFORT) / EFFORT_PER_STEP);

/** Charges the engine's budget for the text that the work compiles, so that no request takes the most of both. */
export function chargingForText(budget: Run['budget'], work: () => void): void {
  const before = stepsOwed();
  work();
  budget.steps -= stepsOwed() - before;
}
