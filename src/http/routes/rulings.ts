import { answerBody } from '../../service/cache/answer-cache.js';
import type { CachedRoute } from '../../service/cache/key.js';
import type { Resolution } from '../../store/store.js';
import { parseJson, readJsonBody } from '../body.js';
import { cacheableReply, jsonReply, type Route } from '../route.js';

const NO_STORE = /\bno-store\b/i;

function cached(route: CachedRoute): Route {
  return {
    method: 'POST',
    path: `/v1/${route}`,
    async handle(request, { cache }) {
      const bytes = await request.body();
      const { body, tier, stored, engineMs } = NO_STORE.test(request.header('cache-control') ?? '')
        ? cache.bypass(route, parseJson(bytes))
        : await cache.answerBytes(route, bytes, parseJson);
      const headers = { 'content-type': 'application/json', 'x-cache': tier, 'x-stored': String(stored) };
      return { status: 200, body, headers, engineMs };
    },
  };
}

/** The stored texts are served as they are, so that no later release has to understand them. */
function storedText({ id, expiresAt, request, answer }: Resolution): string {
  return `{"id":"${id}","expiresAt":"${new Date(expiresAt * 1000).toISOString()}","request":${request},"answer":${answer}}`;
}

export const RULING_ROUTES: readonly Route[] = [
  cached('resolve'),
  cached('outcomes'),
  {
    method: 'POST',
    path: '/v1/actions',
    async handle(request, { arbiter }) {
      const parsed = arbiter.parseActions(await readJsonBody(request));
      const start = performance.now();
      const reply = jsonReply(answerBody(arbiter.legalActions(parsed)));
      return { engineMs: performance.now() - start, ...reply };
    },
  },
  {
    method: 'GET',
    path: '/v1/resolutions/:id',
    private: true,
    async handle(request, { cache }) {
      const { resolution, tier } = await cache.fetch(request.param('id') ?? '');
      // Private, because a resolution holds players' hands.
      return cacheableReply(request, storedText(resolution), {
        'cache-control': 'private, max-age=3600',
        'x-cache': tier,
      });
    },
  },
];
