import { randomUUID } from 'node:crypto';
import { Problem, type ProblemCode } from '../state/problem.js';
import { corsHeaders } from './cors.js';
import type { Incoming, Reply, Route } from './route.js';
import type { Services } from './services.js';

/** What may be logged of a request: nothing that its sender wrote. */
export interface RequestRecord {
  readonly requestId: string;
  /** Such as `"GET /v1/rules/:number"`. */
  readonly route: string;
  readonly status: number;
  readonly ms: number;
  readonly cache?: string;
  readonly engineMs?: number;
  readonly code?: ProblemCode;
  readonly refusedCards?: number;
  /** A fault of ours. Its message may quote the game. */
  readonly fault?: unknown;
}

/** What the host knows of a request. It is the second argument of `app.fetch`. */
export interface Caller {
  readonly requestId?: string;
  /** Whether the gateway checked an API key for this request. */
  readonly keyChecked?: boolean;
  /** Quicker ways to read the request than through its `Request`. */
  readonly reader?: Partial<Pick<Incoming, 'header' | 'body'>>;
}

export interface AppOptions {
  /** The origins whose pages may call the API. Default: any. */
  readonly origins?: readonly string[];
  /** The gateway asks for keys by path. This also refuses a spelling of a path that it took for an open one. */
  readonly requireKey?: boolean;
  readonly observe?: (record: RequestRecord) => void;
}

/** It never rejects: a refusal or a fault is a problem document. */
export type Endpoint = (request: Incoming, caller?: Caller) => Promise<Reply>;

/** Adds what all routes share: the key, problem documents, common headers and the record under `name`. */
export function createEndpoint(
  name: string,
  route: Pick<Route, 'handle'> & Partial<Route>,
  services: Services,
  { origins = ['*'], requireKey = false, observe }: AppOptions,
): Endpoint {
  const needsKey = requireKey && (route.method === 'POST' || route.private);
  return async (request, caller) => {
    const start = performance.now();
    const requestId = caller?.requestId ?? randomUUID();
    let reply: Reply;
    let failure: Failure | undefined;
    try {
      if (needsKey && !caller?.keyChecked) {
        throw new Problem('unauthorized', 'This route needs an API key in the header x-api-key.');
      }
      reply = await route.handle(request, services);
    } catch (error) {
      ({ reply, failure } = refuse(error, requestId));
    }
    const { status, body, engineMs } = reply;
    const cache = reply.headers['x-cache'];
    observe?.({ requestId, route: name, status, ms: performance.now() - start, cache, engineMs, ...failure });
    const cors = corsHeaders(origins, () => request.header('origin'));
    const headers = { 'x-content-type-options': 'nosniff', 'x-request-id': requestId, ...reply.headers, ...cors };
    return { status, body, headers };
  };
}

type Failure = Pick<RequestRecord, 'code' | 'refusedCards' | 'fault'>;

function refuse(error: unknown, requestId: string): { reply: Reply; failure: Failure } {
  if (!(error instanceof Problem)) {
    const problem = new Problem('internal', 'Arbiter failed on this request. Please report its id.', { requestId });
    return { reply: problemReply(problem), failure: { code: 'internal', fault: error } };
  }
  const { code, message, details } = error;
  const problem = code === 'internal' ? new Problem(code, message, { ...details, requestId }) : error;
  const refusedCards = details.cards && new Set(details.cards.map(({ card }) => card)).size;
  return { reply: problemReply(problem), failure: { code, refusedCards } };
}

export function problemReply(problem: Problem, headers?: Reply['headers']): Reply {
  return {
    status: problem.status,
    body: JSON.stringify(problem),
    headers: { 'content-type': 'application/problem+json', 'cache-control': 'no-store', ...headers },
  };
}
