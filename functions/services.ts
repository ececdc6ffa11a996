import { openCatalog } from '../src/catalog/open-catalog.js';
import { createServices, type Services } from '../src/http/services.js';
import { packagePath } from '../src/package-root.js';
import { useCompiledText } from '../src/service/compiled-text.js';
import { createArbiter } from '../src/service/create-arbiter.js';
import { DynamoStore } from '../src/store/dynamo-store.js';
import { CATALOG_FOLDER, COMPILED_FILE, ENVIRONMENT } from './environment.js';
import { recordStoreFailure } from './telemetry.js';

function numberIn(variable: string): number | undefined {
  const text = process.env[variable];
  if (!text) return undefined;
  if (!(Number(text) > 0)) throw new Error(`${variable} must be a positive number.`);
  return Number(text);
}

/** The services, on the bundled catalog and the stack's table. */
export function deployedServices(timeoutMs: number | undefined = numberIn(ENVIRONMENT.tableTimeoutMs)): Services {
  const name = process.env[ENVIRONMENT.table];
  if (!name) throw new Error(`${ENVIRONMENT.table} must name the cache's table.`);
  const catalog = openCatalog(packagePath(CATALOG_FOLDER));
  useCompiledText(packagePath(COMPILED_FILE));
  const store = new DynamoStore({ table: { name }, timeoutMs, onFailure: recordStoreFailure });
  return createServices(createArbiter(catalog), catalog, store, {
    ttlDays: numberIn(ENVIRONMENT.ttlDays),
    memoryMegabytes: numberIn(ENVIRONMENT.cacheMegabytes),
  });
}
