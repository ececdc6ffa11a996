import { createHash } from 'node:crypto';

/** The version of a part that a catalog lacks. */
export const NO_VERSION = 'none';

/** A short digest of `items`, which changes whenever they do. */
export function contentVersion(items: Iterable<unknown>): string {
  const hash = createHash('sha256');
  let empty = true;
  for (const item of items) {
    hash.update(JSON.stringify(item));
    empty = false;
  }
  return empty ? NO_VERSION : hash.digest('hex').slice(0, 12);
}
