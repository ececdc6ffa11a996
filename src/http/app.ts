import { randomUUID } from 'node:crypto';
import { type Context, Hono } from 'hono';
import { Problem, type ProblemCode, quote } from '../state/problem.js';
import { corsHeaders, PREFLIGHT_HEADERS } from './cors.js';
import { MOUNTS } from './mounts.js';
import type { Reply, Route } from './route.js';
import { CARD_ROUTES } from './routes/cards.js';
import { META_ROUTES } from './routes/meta.js';
import { RULING_ROUTES } from './routes/rulings.js';
import { SCENARIO_ROUTES } from './routes/scenarios.js';
import type { Services } from './services.js';

export const API_ROUTES: readonly Route[] = [...RULING_ROUTES, ...SCENARIO_ROUTES, ...CARD_ROUTES, ...META_ROUTES];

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
}

export interface AppOptions {
  /** The origins whose pages may call the API. Default: any. */
  readonly origins?: readonly string[];
  /** The gateway asks for keys by path. This also refuses a spelling of a path that it took for an open one. */
  readonly requireKey?: boolean;
  readonly observe?: (record: RequestRecord) => void;
}

export type App = Hono<{ Bindings: Caller }>;

export function createApp(services: Services, options: AppOptions = {}): App {
  const { origins = ['*'], requireKey = false, observe } = options;

  const serve =
    (route: string, handle: Route['handle'], needsKey = false) =>
    async (context: Context): Promise<Response> => {
      const start = performance.now();
      const caller: Caller | undefined = context.env;
      const requestId = caller?.requestId ?? randomUUID();
      let reply: Reply | Response;
      let failure: Failure | undefined;
      try {
        if (needsKey && requireKey && !caller?.keyChecked) {
          throw new Problem('unauthorized', 'This route needs an API key in the header x-api-key.');
        }
        reply = await handle(context, services);
      } catch (error) {
        ({ reply, failure } = refuse(error, requestId));
      }
      const headers = { ...corsHeaders(origins, () => context.req.header('origin')), 'x-request-id': requestId };
      const work = isReply(reply) && { cache: reply.headers['x-cache'], engineMs: reply.engineMs };
      observe?.({ requestId, route, status: reply.status, ms: performance.now() - start, ...work, ...failure });
      return respond(reply, headers);
    };

  const app: App = new Hono({ strict: false });
  const routes = [...API_ROUTES, ...MOUNTS];
  for (const route of routes) {
    const needsKey = route.method === 'POST' || route.private;
    app.on(route.method, route.path, serve(`${route.method} ${route.path}`, route.handle, needsKey));
  }
  app.notFound(serve('other', unmatched(routes)));
  return app;
}

/** Answers a request that no route took: a preflight, a wrong method or a wrong path. */
function unmatched(routes: readonly Route[]): Route['handle'] {
  const { router } = new Hono();
  for (const { method, path } of routes) new Hono({ router }).on(method, path, (context) => context.body(null));
  return ({ req }) => {
    const allowed = ['GET', 'POST'].filter((method) => router.match(method, req.path)[0].length > 0).join(', ');
    if (!allowed) throw new Problem('not_found', `There is no route ${quote(req.path)}. /docs lists the routes.`);
    if (req.method === 'OPTIONS') return { status: 204, body: null, headers: { allow: allowed, ...PREFLIGHT_HEADERS } };
    const problem = new Problem('method_not_allowed', `${quote(req.path)} takes ${allowed}, not ${req.method}.`);
    return problemReply(problem, { allow: allowed });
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

function problemReply(problem: Problem, headers?: Reply['headers']): Reply {
  return {
    status: problem.status,
    body: JSON.stringify(problem),
    headers: { 'content-type': 'application/problem+json', 'cache-control': 'no-store', ...headers },
  };
}

function isReply(reply: Reply | Response): reply is Reply {
  return !('ok' in reply);
}

function respond(reply: Reply | Response, added: Reply['headers']): Response {
  const own = isReply(reply) ? reply.headers : Object.fromEntries(reply.headers);
  const headers = { 'x-content-type-options': 'nosniff', ...own, ...added };
  return new Response(reply.body, { status: reply.status, headers });
}
