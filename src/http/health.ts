import type { Health } from './schemas.js';
import type { Services } from './services.js';

/** It does not ask DynamoDB, because the service answers without it. */
export function health({ arbiter, catalog, cache }: Services): Health {
  return {
    status: 'ok',
    versions: arbiter.versions,
    build: cache.release.build,
    catalog: { source: catalog.source, cards: catalog.size, rulings: catalog.versions.rulings },
  };
}
