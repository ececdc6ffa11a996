import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CATALOG_FOLDER, ENVIRONMENT } from '../../functions/environment.js';
import { bundleFunctions } from '../../infra/bundle.js';
import { precompile } from '../../infra/precompile.js';
import { packagePath } from '../../src/package-root.js';
import { startLocalTable } from '../../src/store/local-table.js';
import { lambdaEnvironment } from '../lambda/invoke.js';
import { sharedCatalogDirectory } from '../shared-cards.js';

/** Gives `work` the folder of the real bundle with the whole catalog, and the environment of a table on loopback. */
export async function withDeployment<Result>(
  work: (bundle: string, env: NodeJS.ProcessEnv) => Promise<Result>,
): Promise<Result> {
  const bundle = mkdtempSync(join(tmpdir(), 'arbiter-bench-'));
  const table = await startLocalTable();
  try {
    await bundleFunctions(bundle);
    cpSync(sharedCatalogDirectory(), join(bundle, CATALOG_FOLDER), { recursive: true });
    precompile(bundle, packagePath('dist/compiled'));
    return await work(bundle, { ...lambdaEnvironment(table.port), [ENVIRONMENT.tableTimeoutMs]: '5000' });
  } finally {
    await table.close();
    rmSync(bundle, { recursive: true });
  }
}
