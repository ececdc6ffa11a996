import { createServer } from 'node:http';
import { starterCatalog } from '../../src/catalog/starter/index.js';
import { createApp } from '../../src/http/app.js';
import { EXAMPLE_REQUEST } from '../../src/http/example.js';
import { nodeListener } from '../../src/http/node-listener.js';
import { createServices } from '../../src/http/services.js';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { DynamoStore } from '../../src/store/dynamo-store.js';
import { listen, loopbackTable } from '../../src/store/local-table.js';
import { hasSharedCards, sharedCatalog } from '../shared-cards.js';

// The app in a process of its own, on the table at the port that it is given. `startServer` starts it.
const catalog = hasSharedCards() ? sharedCatalog() : starterCatalog();
const store = new DynamoStore({ table: loopbackTable(Number(process.argv[2])) });
const real = createArbiter(catalog);
const ready = process.argv[3] === 'left-out' && real.resolve(real.parse(EXAMPLE_REQUEST));
const arbiter = ready ? { ...real, resolve: () => ready } : real;
const app = createApp(createServices(arbiter, catalog, store), {
  observe: ({ fault }) => fault && console.error(fault),
});
const server = createServer(nodeListener(app));
server.keepAliveTimeout = 0;

process.on('disconnect', () => process.exit());
process.on('message', () => {
  globalThis.gc?.();
  const { heapUsed, rss } = process.memoryUsage();
  process.send?.({ heapMb: heapUsed / 2 ** 20, residentMb: rss / 2 ** 20 });
});
process.send?.(await listen(server, 0, '127.0.0.1'));
