import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Catalog } from '../catalog/catalog.js';
import { type WarmReport, warmCache } from '../scenarios/warm.js';
import type { Arbiter } from '../service/arbiter.js';
import { DynamoStore } from '../store/dynamo-store.js';
import { type LocalTable, listen, startLocalTable, stop } from '../store/local-table.js';
import { createApp } from './app.js';
import { nodeListener } from './node-listener.js';
import { createServices } from './services.js';

export interface LocalServerOptions {
  readonly arbiter: Arbiter;
  readonly catalog: Catalog;
  /** The table is kept under this folder, or in memory without one. */
  readonly home?: string;
  /** 0 takes any free port. */
  readonly port: number;
  readonly host?: string;
  /** Gets a line for each thing that goes wrong. Default: standard error. */
  readonly log?: (line: string) => void;
}

export interface LocalServer {
  readonly url: string;
  readonly warmed: WarmReport;
  close(): Promise<void>;
}

/** The app on Node's HTTP server, with dynalite as its DynamoDB and the scenarios in its cache. */
export async function startLocalServer(options: LocalServerOptions): Promise<LocalServer> {
  const { arbiter, catalog, home, host = '127.0.0.1', log = console.error } = options;
  const table = await openLocalTable(home, log);
  const store = new DynamoStore({
    table: table.address,
    // dynalite shares this process, so it cannot reply while the engine works on another request.
    timeoutMs: 5000,
    onFailure: ({ operation, reason }) => reason !== 'BreakerOpen' && log(`A cache ${operation} failed: ${reason}.`),
  });
  const closeTable = (): Promise<void> => store.close().then(table.close);
  try {
    const services = createServices(arbiter, catalog, store);
    const warmed = await warmCache(services.cache, await services.scenarios());
    const app = createApp(services, {
      observe: ({ fault, requestId }) =>
        fault && log(`Request ${requestId} failed: ${fault instanceof Error ? fault.stack : fault}`),
    });
    const server = createServer(nodeListener(app));
    const port = await listen(server, options.port, host);
    const url = `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
    return { url, warmed, close: () => stop(server).then(closeTable) };
  } catch (error) {
    await closeTable();
    throw error;
  }
}

async function openLocalTable(home: string | undefined, log: (line: string) => void): Promise<LocalTable> {
  if (home === undefined) return startLocalTable();
  const directory = join(home, 'dynamodb');
  try {
    return await startLocalTable({ directory });
  } catch (error) {
    const reason = error instanceof Error ? error.message : error;
    log(`The table in ${directory} cannot be opened (${reason}). Answers are kept only until this server stops.`);
    return startLocalTable();
  }
}
