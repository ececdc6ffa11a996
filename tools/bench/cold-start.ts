import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { APIGatewayProxyResult } from 'aws-lambda';
import { EXAMPLE_REQUEST } from '../../src/http/example.js';
import { gatewayEvent, invoke } from '../lambda/invoke.js';
import { withDeployment } from './deployed.js';
import type { Figure } from './figure.js';
import { median } from './timing.js';

const ROUNDS = 11;

/** The slowest first answer: a miss, so the SDK loads, the cards are built, and the table is read and written. */
export function coldStart(): Promise<Figure[]> {
  return withDeployment(async (bundle, env) => {
    writeFileSync(join(bundle, 'bare.mjs'), 'export const handler = () => null;');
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
  });
}
