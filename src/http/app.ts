import { type Context, Hono, type HonoRequest } from 'hono';
import { Problem, quote } from '../state/problem.js';
import { readBody } from './body.js';
import { PREFLIGHT_HEADERS } from './cors.js';
import { type AppOptions, type Caller, createEndpoint, type Endpoint, problemReply } from './endpoint.js';
import { MOUNTS } from './mounts.js';
import type { Incoming, Route } from './route.js';
import { CARD_ROUTES } from './routes/cards.js';
import { META_ROUTES } from './routes/meta.js';
import { RULING_ROUTES } from './routes/rulings.js';
import { SCENARIO_ROUTES } from './routes/scenarios.js';
import type { Services } from './services.js';

export const API_ROUTES: readonly Route[] = [...RULING_ROUTES, ...SCENARIO_ROUTES, ...CARD_ROUTES, ...META_ROUTES];

export type App = Hono<{ Bindings: Caller }> & {
  /** The routes that have no parameter in their path, by names such as `"POST /v1/resolve"`. */
  readonly fixedEndpoints: ReadonlyMap<string, Endpoint>;
};

export function createApp(services: Services, options: AppOptions = {}): App {
  const app = new Hono<{ Bindings: Caller }>({ strict: false });
  const fixedEndpoints = new Map<string, Endpoint>();
  const routes = [...API_ROUTES, ...MOUNTS];
  for (const route of routes) {
    const name = `${route.method} ${route.path}`;
    const endpoint = createEndpoint(name, route, services, options);
    app.on(route.method, route.path, handlerOf(endpoint));
    if (!route.path.includes(':')) fixedEndpoints.set(name, endpoint);
  }
  app.notFound(handlerOf(createEndpoint('other', { handle: unmatched(routes) }, services, options)));
  return Object.assign(app, { fixedEndpoints });
}

function handlerOf(endpoint: Endpoint): (context: Context) => Promise<Response> {
  return async ({ req, env }) => {
    const { status, body, headers } = await endpoint(incoming(req, env?.reader), env);
    return new Response(body, { status, headers });
  };
}

function incoming(request: HonoRequest<string>, reader: Caller['reader']): Incoming {
  return {
    method: request.method,
    path: request.path,
    header: reader?.header ?? ((name) => request.header(name)),
    query: (name) => request.query(name),
    param: (name) => request.param(name),
    body: reader?.body ?? (() => readBody(request)),
    raw: () => request.raw,
  };
}

/** Answers a request that no route took: a preflight, a wrong method or a wrong path. */
function unmatched(routes: readonly Route[]): Route['handle'] {
  const { router } = new Hono();
  for (const { method, path } of routes) new Hono({ router }).on(method, path, (context) => context.body(null));
  return (request) => {
    const allowed = ['GET', 'POST'].filter((method) => router.match(method, request.path)[0].length > 0).join(', ');
    if (!allowed) throw new Problem('not_found', `There is no route ${quote(request.path)}. /docs lists the routes.`);
    if (request.method === 'OPTIONS')
      return { status: 204, body: null, headers: { allow: allowed, ...PREFLIGHT_HEADERS } };
    const problem = new Problem(
      'method_not_allowed',
      `${quote(request.path)} takes ${allowed}, not ${request.method}.`,
    );
    return problemReply(problem, { allow: allowed });
  };
}
