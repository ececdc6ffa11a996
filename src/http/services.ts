import type { Catalog } from '../catalog/catalog.js';
import type { Scenario } from '../scenarios/schema.js';
import type { Arbiter } from '../service/arbiter.js';
import { AnswerCache, type CacheSettings } from '../service/cache/answer-cache.js';
import { buildId } from '../service/cache/build-id.js';
import type { Store } from '../store/store.js';

/** What the routes work with. */
export interface Services {
  readonly arbiter: Arbiter;
  readonly catalog: Catalog;
  readonly cache: AnswerCache;
  /** Read on first use, so that a cold start does not pay for them. */
  scenarios(): Promise<readonly Scenario[]>;
}

export function createServices(arbiter: Arbiter, catalog: Catalog, store: Store, settings?: CacheSettings): Services {
  let scenarios: Promise<Scenario[]> | undefined;
  return {
    arbiter,
    catalog,
    cache: new AnswerCache(arbiter, store, { build: buildId(), ...catalog.versions }, settings),
    scenarios() {
      scenarios ??= import('../scenarios/load.js').then(({ loadScenarios }) => loadScenarios());
      return scenarios;
    },
  };
}
