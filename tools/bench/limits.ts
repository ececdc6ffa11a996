import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { APIGatewayProxyResult } from 'aws-lambda';
import { gatewayEvent, invoke } from '../lambda/invoke.js';
import { sharedCatalog } from '../shared-cards.js';
import { withDeployment } from './deployed.js';
import type { Figure } from './figure.js';
import { oversizedRequests } from './oversized/index.js';

/** The limit that an answer names, else its problem's code, else "answer". */
function endOf(result: APIGatewayProxyResult | undefined): string {
  const { limit, code } = JSON.parse(Buffer.from(result?.body ?? '', 'base64').toString());
  return limit ?? code ?? 'answer';
}

/** Each oversized request as a function's first, when none of its code is optimised. `only` picks some by name. */
export function oversized(only: RegExp): Promise<Figure[]> {
  return withDeployment(async (bundle, env) => {
    const requests = oversizedRequests(sharedCatalog()).filter(({ name }) => only.test(name));
    const costs: { cpuMs: number; megabytes: number }[] = [];
    const wrong: string[] = [];
    for (const { name, route = 'resolve', body, end } of requests) {
      const event = gatewayEvent({ path: `/v1/${route}`, body: JSON.stringify(body()) });
      const { results, cpuMs, megabytes } = await invoke<APIGatewayProxyResult>(join(bundle, 'api.mjs'), [event], env);
      const ended = endOf(results[0]);
      console.log(`${cpuMs.toFixed(0).padStart(7)} ms ${megabytes.toFixed(0).padStart(4)} MB  ${name}: ${ended}`);
      costs.push({ cpuMs, megabytes });
      if (ended !== end) wrong.push(`${name}: ${ended}, not ${end}`);
    }
    assert.deepEqual(wrong, []);
    return [
      { name: 'oversizedCpuMs', value: Math.max(...costs.map(({ cpuMs }) => cpuMs)), atMost: 2000 },
      { name: 'oversizedMb', value: Math.max(...costs.map(({ megabytes }) => megabytes)), atMost: 512 },
    ];
  });
}
