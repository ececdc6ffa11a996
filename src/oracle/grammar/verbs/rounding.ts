import { EVENT_AMOUNT } from '../../../model/build.js';
import type { Amount } from '../../../model/query.js';
import { type Phrase, phrase, refuse, rule, words } from '../../parse/combinators.js';
import type { Amendment } from '../sentences/sentences.js';

type Round = 'up' | 'down';

/** ", rounded up", or no words where a later sentence says "Round up each time" (107.1a). */
export const rounding: Phrase<Round> = rule<Round>(() => [
  phrase`[,] rounded ${words<Round>({ up: 'up', down: 'down' })} [,]`((round) => round),
  phrase``((scope) =>
    scope.says(/Round up each time/)
      ? 'up'
      : scope.says(/Round down each time/)
        ? 'down'
        : refuse('It does not say how to round.'),
  ),
]);

export const roundingAmendment: Phrase<Amendment> = rule<Amendment>(() => [
  phrase`round up|down each time`((scope) =>
    scope.says(/\b(half|a third)\b/) ? (previous) => previous : refuse('Nothing is rounded.'),
  ),
]);

/** "Half that damage", "half that many". */
export const halfOfEvent = (round: Round): Amount => ({ kind: 'divide', amount: EVENT_AMOUNT, by: 2, round });
