import { arbiterHome, catalogDirectory, openCatalog } from '../catalog/open-catalog.js';
import { createArbiter } from './create-arbiter.js';
import type { Library } from './lookup.js';

/** An arbiter over the cards that were imported into `home`, or over the starter cards. */
export function openLibrary(home: string = arbiterHome()): Library {
  const catalog = openCatalog(catalogDirectory(home));
  return { catalog, arbiter: createArbiter(catalog) };
}
