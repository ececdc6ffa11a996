import { OutOfEffort, withinEffort } from '../oracle/index.js';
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
