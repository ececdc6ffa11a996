import type { Cards } from '../../state/codec/cards.js';
import { Problem } from '../../state/problem.js';
import type { CanonicalRequest } from '../../state/schema/index.js';
import { newBudget, type PlayedRequest, type RequestRun } from '../play-request.js';
import { playAvoidingDeadEnds } from './dead-ends.js';
import { isDenial } from './trials.js';

/**
 * Plays a request to its end, or to its first open question. Of like objects the first is taken, just as when the
 * actions are sent one by one. Only if that fails, or leaves an answer over, does a later action's naming one of them
 * make it a choice.
 */
export function playToAnswer(cards: Cards, request: CanonicalRequest): RequestRun {
  const budget = newBudget();
  if (request.actions.length < 2) return playAvoidingDeadEnds(cards, request, budget);
  let hasPassedOver = false;
  const passOver = (): void => {
    hasPassedOver = true;
  };
  const plain: PlayedRequest = { ...request, passOver };
  let first: RequestRun;
  try {
    first = playAvoidingDeadEnds(cards, plain, budget);
  } catch (error) {
    if (!hasPassedOver || !isDenial(error)) throw error;
    return playAvoidingDeadEnds(cards, request, budget);
  }
  if (!hasPassedOver || first.choices.unusedCount === 0) return first;
  try {
    const second = playAvoidingDeadEnds(cards, request, budget);
    return second.choices.unusedCount < first.choices.unusedCount ? second : first;
  } catch (error) {
    if (error instanceof Problem) return first;
    throw error;
  }
}
