import type {
  ActionsAnswer,
  ActionsRequest,
  CardDetails,
  CheckAnswer,
  CheckRequest,
  OutcomesAnswer,
  ResolveAnswer,
  ResolveRequest,
  Rule,
} from './client/types.js';
import { describeCard, findRule } from './service/lookup.js';
import { openLibrary } from './service/open-library.js';

export { CatalogError } from './catalog/catalog-error.js';
export { withChoice } from './client/decisions.js';
export type * from './client/types.js';
export { Problem } from './state/problem.js';

/** The HTTP API's answers, from this process and with no cache. A refusal is thrown as a `Problem`. */
export interface Engine {
  /** What happens? If the answer is a decision, ask again with `withChoice`. */
  resolve(request: ResolveRequest): ResolveAnswer;
  /** Every distinct way that the request can end. */
  outcomes(request: ResolveRequest): OutcomesAnswer;
  /** What a player may legally do, given priority now. */
  legalActions(request: ActionsRequest): ActionsAnswer;
  /** Which lines of each card, given by name or in full, are understood. */
  checkCards(cards: CheckRequest['cards']): CheckAnswer;
  card(name: string): CardDetails;
  /** Card names for completion, best first. */
  searchCards(query: string): { cards: string[] };
  rule(number: string): Rule;
}

export interface EngineOptions {
  /** The folder that cards were imported into. Default: `ARBITER_HOME`, else `~/.arbiter`. */
  home?: string;
}

/** An engine over the imported cards, or over the starter cards if there are none. */
export function createEngine({ home }: EngineOptions = {}): Engine {
  const library = openLibrary(home);
  const { arbiter, catalog } = library;
  return {
    resolve: (request) => copied(arbiter.resolve(arbiter.parse(request))),
    outcomes: (request) => copied(arbiter.outcomes(arbiter.parse(request))),
    legalActions: (request) => copied(arbiter.legalActions(arbiter.parseActions(request))),
    checkCards: (cards) => copied(arbiter.checkCards({ cards })),
    card: (name) => copied(describeCard(name, library)),
    searchCards: (query) => ({ cards: catalog.search(query) }),
    rule: (number) => findRule(number, catalog),
  };
}

/** Exactly what HTTP would carry, and the caller's to change: an answer shares parts with the engine's caches. */
function copied<Answer>(answer: Answer): Answer {
  return JSON.parse(JSON.stringify(answer));
}

let opened: Engine | undefined;

function defaultEngine(): Engine {
  opened ??= createEngine();
  return opened;
}

/** What happens? Uses the default catalog, as do the next three. */
export const resolve: Engine['resolve'] = (request) => defaultEngine().resolve(request);
/** Every distinct way that the request can end. */
export const outcomes: Engine['outcomes'] = (request) => defaultEngine().outcomes(request);
/** What a player may legally do, given priority now. */
export const legalActions: Engine['legalActions'] = (request) => defaultEngine().legalActions(request);
/** Which lines of each card, given by name or in full, are understood. */
export const checkCards: Engine['checkCards'] = (cards) => defaultEngine().checkCards(cards);
