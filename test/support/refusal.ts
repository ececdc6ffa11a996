import { Problem, type ProblemDocument } from '../../src/state/problem.js';

/** The problem document with which `attempt` is refused. Fails if it is accepted, or throws anything else. */
export function refusal(attempt: () => unknown): ProblemDocument {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Problem) return error.toJSON();
    throw error;
  }
  throw new Error('Expected a refusal, but the request was accepted.');
}
