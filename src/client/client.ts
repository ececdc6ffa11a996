import type { CardNames, Health, ScenarioAnswer, ScenarioList, StoredResolution } from '../http/schemas.js';
import { withChoice } from './decisions.js';
import { type CallOptions, type ClientOptions, send } from './transport.js';
import type {
  ActionsAnswer,
  ActionsRequest,
  Answer,
  CardDetails,
  CheckAnswer,
  CheckRequest,
  Decision,
  OutcomesAnswer,
  Resolution,
  ResolveRequest,
  Rule,
} from './types.js';

type Option = NonNullable<Decision['options']>[number];

/** An answer, or the decision's own options in place of their values. */
export type Decided = Answer | Option | Option[];

/** Answers a decision. `sofar` shows the game at the question. */
export type Decide = (decision: Decision, sofar: Resolution) => Decided | Promise<Decided>;

const isOption = (given: unknown): given is Option =>
  typeof given === 'object' &&
  given !== null &&
  'value' in given &&
  typeof given.value === 'string' &&
  'label' in given;

function answerOf(decided: Decided, { prompt }: Decision): Answer {
  if (decided === undefined || decided === null) {
    throw new TypeError(`The callback gave no answer to: ${prompt} Return decision.default for the usual one.`);
  }
  if (Array.isArray(decided)) return decided.map((each) => (isOption(each) ? each.value : each));
  return isOption(decided) ? decided.value : decided;
}

/** A client of the HTTP API, for Node and browsers. A refusal is thrown as an `ArbiterError`. */
export class ArbiterClient {
  // Truly private, so that logging a client does not show its key.
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    if (!options?.url) throw new TypeError('ArbiterClient needs { url }, such as "http://127.0.0.1:8787".');
    if (/^(?:localhost|[\d.]+)(?::\d+)?(?:\/|$)|^[\w.-]+:\d+(?:\/|$)/.test(String(options.url)) && !options.fetch) {
      throw new TypeError(`The url needs its scheme, as in "http://${options.url}".`);
    }
    this.#options = options;
  }

  /** What happens? The answer may be a decision; see `resolveWith`. */
  resolve(request: ResolveRequest, call?: CallOptions): Promise<Resolution> {
    return send(this.#options, '/v1/resolve', request, call);
  }

  /** Resolves to the end, asking `decide` at each decision. */
  async resolveWith(request: ResolveRequest, decide: Decide, call?: CallOptions): Promise<Resolution> {
    for (let next = request; ; ) {
      const resolution = await this.resolve(next, call);
      const { decision } = resolution;
      if (!decision) return resolution;
      next = withChoice(next, decision, answerOf(await decide(decision, resolution), decision));
    }
  }

  /** Every distinct way that the request can end. */
  outcomes(request: ResolveRequest, call?: CallOptions): Promise<OutcomesAnswer> {
    return send(this.#options, '/v1/outcomes', request, call);
  }

  legalActions(request: ActionsRequest, call?: CallOptions): Promise<ActionsAnswer> {
    return send(this.#options, '/v1/actions', request, call);
  }

  /** Which lines of each card, given by name or in full, are understood. */
  checkCards(cards: CheckRequest['cards'], call?: CallOptions): Promise<CheckAnswer> {
    return send(this.#options, '/v1/cards/check', { cards }, call);
  }

  /** An earlier answer with its request, by the answer's `id`. */
  resolution(id: string, call?: CallOptions): Promise<StoredResolution> {
    return this.#get('/v1/resolutions/', id, call);
  }

  /** The common scenarios, or those with one card. */
  scenarios(card?: string, call?: CallOptions): Promise<ScenarioList> {
    return this.#get(card ? '/v1/scenarios?card=' : '/v1/scenarios', card ?? '', call);
  }

  scenario(slug: string, call?: CallOptions): Promise<ScenarioAnswer> {
    return this.#get('/v1/scenarios/', slug, call);
  }

  /** Card names for completion, best first. */
  searchCards(query: string, call?: CallOptions): Promise<CardNames> {
    return this.#get('/v1/cards?q=', query, call);
  }

  card(name: string, call?: CallOptions): Promise<CardDetails> {
    return this.#get('/v1/cards/', name, call);
  }

  rule(number: string, call?: CallOptions): Promise<Rule> {
    return this.#get('/v1/rules/', number, call);
  }

  health(call?: CallOptions): Promise<Health> {
    return this.#get('/health', '', call);
  }

  #get<Result>(path: string, parameter: string, call?: CallOptions): Promise<Result> {
    return send(this.#options, path + encodeURIComponent(parameter), undefined, call);
  }
}
