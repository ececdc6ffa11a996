import assert from 'node:assert/strict';
import { EXAMPLE_REQUEST } from '../../src/http/example.js';
import { startLocalTable } from '../../src/store/local-table.js';
import { headerOf, onConnections, rawRequest } from './connection.js';
import type { Figure } from './figure.js';
import { startServer } from './server.js';
import { median } from './timing.js';

const CONNECTIONS = 16;
const ROUNDS = 5;

async function requestsPerSecond(port: number, request: Buffer, seconds: number, tier?: string): Promise<number> {
  const start = performance.now();
  let answered = 0;
  await onConnections(port, CONNECTIONS, async (connection) => {
    while (performance.now() < start + seconds * 1000) {
      const reply = await connection.send(request);
      assert.equal(reply.status, 200);
      if (tier) assert.equal(headerOf(reply, 'x-cache'), tier);
      answered += 1;
    }
  });
  return answered / ((performance.now() - start) / 1000);
}

export async function throughput(): Promise<Figure[]> {
  const table = await startLocalTable();
  const { port, stop } = await startServer(table.port);
  const hollow = await startServer(table.port, 'left-out');
  try {
    const body = JSON.stringify(EXAMPLE_REQUEST);
    const cached = rawRequest('/v1/resolve', body);
    const uncached = rawRequest('/v1/resolve', body, 'cache-control: no-store');
    const round = async (seconds: number) => ({
      health: await requestsPerSecond(port, rawRequest('/health'), seconds),
      noStore: await requestsPerSecond(port, uncached, seconds, 'bypass'),
      memory: await requestsPerSecond(port, cached, seconds, 'memory'),
      noEngine: await requestsPerSecond(hollow.port, uncached, seconds, 'bypass'),
    });
    await requestsPerSecond(port, cached, 1);
    await round(3);
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await round(1));
    return [
      { name: 'healthPerSecond', value: median(rounds.map(({ health }) => health)) },
      { name: 'noStorePerSecond', value: median(rounds.map(({ noStore }) => noStore)) },
      { name: 'memoryHitPerSecond', value: median(rounds.map(({ memory }) => memory)) },
      { name: 'noStoreOfHealth', value: median(rounds.map(({ noStore, health }) => noStore / health)), atLeast: 1 / 3 },
      // No engine could bring `noStoreOfHealth` above this.
      { name: 'noEngineOfHealth', value: median(rounds.map(({ noEngine, health }) => noEngine / health)) },
      { name: 'memoryHitOfHealth', value: median(rounds.map(({ memory, health }) => memory / health)), atLeast: 1 / 2 },
    ];
  } finally {
    stop();
    hollow.stop();
    await table.close();
  }
}
