import { health } from '../health.js';
import { cacheableReply, jsonReply, type Route } from '../route.js';
import type { Services } from '../services.js';

const documents = new WeakMap<Services, string>();

export const META_ROUTES: readonly Route[] = [
  {
    method: 'GET',
    path: '/health',
    handle: (_, services) => jsonReply(JSON.stringify(health(services)), { 'cache-control': 'no-store' }),
  },
  {
    method: 'GET',
    path: '/openapi.json',
    async handle(request, services) {
      const { openApiDocument } = await import('../openapi/document.js');
      const text = documents.get(services) ?? JSON.stringify(await openApiDocument(services));
      documents.set(services, text);
      return cacheableReply(request, text);
    },
  },
];
