import type { Page } from '../web/page.js';
import { readJsonBody } from './body.js';
import { cacheableReply, type Route } from './route.js';
import type { Services } from './services.js';

/** A page that is made when it is first asked for. */
function pageRoute(path: string, make: (services: Services) => Promise<Page>): Route {
  const made = new WeakMap<Services, Page>();
  return {
    method: 'GET',
    path,
    async handle(request, services) {
      const page = made.get(services) ?? (await make(services));
      made.set(services, page);
      return cacheableReply(request, page.html, {
        'content-type': 'text/html; charset=utf-8',
        'content-security-policy': page.contentSecurityPolicy,
        'cache-control': 'no-cache',
        'referrer-policy': 'no-referrer',
      });
    },
  };
}

/** What the app serves besides the API. Each is imported on first use, so that a cold start does not pay for it. */
export const MOUNTS: readonly Route[] = [
  pageRoute('/', async () => (await import('../web/playground.js')).playgroundPage()),
  pageRoute('/docs', async (services) => {
    const { openApiDocument } = await import('./openapi/document.js');
    const { referencePage } = await import('../web/reference/reference.js');
    return referencePage(await openApiDocument(services));
  }),
  {
    method: 'POST',
    path: '/mcp',
    async handle(request, services) {
      const { answerMcp } = await import('../mcp/http.js');
      const response = await answerMcp(request.raw(), await readJsonBody(request), services);
      const body = response.body && (await response.text());
      return { status: response.status, body, headers: Object.fromEntries(response.headers) };
    },
  },
];
