import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { APIGatewayProxyResult } from 'aws-lambda';
import { CATALOG_FOLDER, ENVIRONMENT } from '../../functions/environment.js';
import { bundleFunctions } from '../../infra/bundle.js';
import { EXAMPLE_REQUEST } from '../../src/http/example.js';
import { startLocalTable } from '../../src/store/local-table.js';
import { gatewayEvent, invoke, lambdaEnvironment } from '../lambda/invoke.js';
import { sharedCatalogDirectory } from '../shared-cards.js';
import type { Figure } from './figure.js';
import { median } from './timing.js';

const ROUNDS = 11;

/** The slowest first answer: a miss, so the SDK loads, the cards compile, and the table is read and written. */
export async function coldStart(): Promise<Figure[]> {
  const bundle = mkdtempSync(join(tmpdir(), 'arbiter-bench-'));
  const table = await startLocalTable();
  try {
    await bundleFunctions(bundle);
    cpSync(sharedCatalogDirectory(), join(bundle, CATALOG_FOLDER), { recursive: true });
    writeFileSync(join(bundle, 'bare.mjs'), 'export const handler = () => null;');
    const env = { ...lambdaEnvironment(table.port), [ENVIRONMENT.tableTimeoutMs]: '5000' };
    const rounds: { bare: number; real: number; megabytes: number }[] = [];
    for (let seed = 0; seed < ROUNDS; seed++) {
      const event = gatewayEvent({
        path: '/v1/resolve',
        body: JSON.stringify({ ...EXAMPLE_REQUEST, options: { seed } }),
      });
      const bare = await invoke(join(bundle, 'bare.mjs'), [event], env);
      const { results, ms, megabytes } = await invoke<APIGatewayProxyResult>(join(bundle, 'api.mjs'), [event], env);
      assert.deepEqual([results[0]?.headers?.['x-cache'], results[0]?.headers?.['x-stored']], ['miss', 'true']);
      rounds.push({ bare: bare.ms, real: ms, megabytes });
    }
    return [
      { name: 'bareNodeMs', value: median(rounds.map(({ bare }) => bare)) },
      { name: 'coldStartOverNodeMs', value: median(rounds.map(({ bare, real }) => real - bare)), atMost: 300 },
      { name: 'coldStartMb', value: Math.max(...rounds.map(({ megabytes }) => megabytes)), atMost: 150 },
    ];
  } finally {
    await table.close();
    rmSync(bundle, { recursive: true });
  }
}
