import { hash } from 'node:crypto';
import type { CatalogVersions } from '../../catalog/catalog.js';

export type CachedRoute = 'resolve' | 'outcomes';

/** All that an answer depends on besides its request. */
export interface Release extends CatalogVersions {
  readonly build: string;
}

/** 160 bits of SHA-256. An id is also the only secret that guards a stored game from other clients. */
const ID_LENGTH = 40;
const ID = new RegExp(`^[0-9a-f]{${ID_LENGTH}}$`);

/** The content address of a request's answer. `request` is the JSON of its canonical form. */
export function cacheKey(release: Release, route: CachedRoute, request: string): string {
  const { build, cards, rulings, rules } = release;
  return hash('sha256', `${route}\n${build}\n${cards}\n${rulings}\n${rules}\n${request}`).slice(0, ID_LENGTH);
}

export function isCacheKey(id: string): boolean {
  return ID.test(id);
}
