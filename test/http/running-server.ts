import { afterAll, beforeAll } from 'vitest';
import { starterCatalog } from '../../src/catalog/starter/index.js';
import { startLocalServer } from '../../src/http/local-server.js';
import { arbiter } from '../support/play.js';

/** A real server with the starter cards, for all the tests of a file. */
export function runningServer() {
  const server = {};
  beforeAll(async () => {
    Object.assign(server, await startLocalServer({ arbiter, catalog: starterCatalog(), port: 0 }));
  });
  afterAll(() => server.close?.());
  return server;
}
