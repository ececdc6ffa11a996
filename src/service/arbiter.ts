import type { CardData } from '../model/card-data.js';
import type {
  ActionsAnswer,
  CanonicalActionsRequest,
  CanonicalRequest,
  CardSupport,
  CheckAnswer,
  OutcomesAnswer,
  ResolveAnswer,
  Versions,
} from '../state/schema/index.js';

/**
 * What every way in calls. It is synchronous and pure: the same request gives the same answer and
 * leaves no trace. Every refusal is thrown as a `Problem`.
 */
export interface Arbiter {
  readonly versions: Versions;
  /** Validates the parsed JSON of a request to resolve or to list outcomes, and gives its canonical form. */
  parse(body: unknown): CanonicalRequest;
  resolve(request: CanonicalRequest): ResolveAnswer;
  /** Every distinct way that the request can end. */
  outcomes(request: CanonicalRequest): OutcomesAnswer;
  /** As `parse`, for a request to list legal actions. */
  parseActions(body: unknown): CanonicalActionsRequest;
  legalActions(request: CanonicalActionsRequest): ActionsAnswer;
  /** Validates and answers a request to check cards. A name that no card has is reported, not thrown. */
  checkCards(body: unknown): CheckAnswer;
  /** Which lines of a card compile. */
  support(card: CardData): CardSupport;
}
