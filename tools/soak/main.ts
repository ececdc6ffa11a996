import { hash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { loadScenarios } from '../../src/scenarios/load.js';
import { startLocalTable } from '../../src/store/local-table.js';
import { type Connection, headerOf, onConnections, rawRequest } from '../bench/connection.js';
import { type Memory, startServer } from '../bench/server.js';
import { type Call, callNumber } from './traffic.js';

const CONNECTIONS = 8;
/** The run is in tenths. The table is down during these. */
const OUTAGES = new Set([3, 6]);
/** Between the middle of the run, when every cache is full, and its end. */
const HEAP_GROWTH_ALLOWED = 1.1;

const { requests } = new Command('npm run -s soak --')
  .description('Sends mixed requests on loopback while the table is stopped and started. The last line is JSON.')
  .option('--requests <count>', 'how many', Number, 200_000)
  .parse()
  .opts<{ requests: number }>();
if (!(requests >= 10)) throw new Error('--requests must be a number from 10.');

const scenarios = loadScenarios();
const firstAnswers = new Map<string, string>();
const counts: Record<string, number> = { serverErrors: 0, changedAnswers: 0, lostResolutions: 0 };

function count(name: string): void {
  counts[name] = (counts[name] ?? 0) + 1;
}

async function check(connection: Connection, { path, body, header }: Call): Promise<void> {
  const reply = await connection.send(rawRequest(path, body, header));
  const tier = headerOf(reply, 'x-cache');
  const stored = headerOf(reply, 'x-stored');
  count(tier ?? `status${reply.status}`);
  if (stored === 'false' && tier !== 'bypass') count('notStored');
  if (reply.status >= 500) count('serverErrors');
  const [question, answer] = [hash('sha1', path + body), hash('sha1', reply.body)];
  if ((firstAnswers.get(question) ?? answer) !== answer) count('changedAnswers');
  firstAnswers.set(question, answer);
  if (tier !== 'miss' || stored !== 'true') return;
  const fetched = await connection.send(rawRequest(`/v1/resolutions/${JSON.parse(reply.body.toString()).id}`));
  if (!fetched.body.includes(reply.body)) count('lostResolutions');
}

const directory = mkdtempSync(join(tmpdir(), 'arbiter-soak-'));
let table = await startLocalTable({ directory });
const server = await startServer(table.port);
const memory: Memory[] = [];
let sent = 0;
for (let tenth = 0; tenth < 10; tenth++) {
  const outage = OUTAGES.has(tenth);
  // Not awaited yet, so that the table goes away under traffic.
  const closing = outage && new Promise((resolve) => setTimeout(resolve, 100)).then(table.close);
  await onConnections(server.port, CONNECTIONS, async (connection) => {
    while (sent < (requests * (tenth + 1)) / 10) await check(connection, callNumber(sent++, scenarios));
  });
  await closing;
  if (outage) table = await startLocalTable({ directory, port: table.port });
  const now = await server.memory();
  memory.push(now);
  console.log(
    `${sent} sent, table ${outage ? 'down' : 'up'}, heap ${now.heapMb.toFixed(0)} MB, resident ${now.residentMb.toFixed(0)} MB`,
  );
}
server.stop();
await table.close();
rmSync(directory, { recursive: true });

const heapMb = memory.map((sample) => Math.round(sample.heapMb));
const isFlat = Math.max(...heapMb.slice(5)) <= (heapMb[4] ?? 0) * HEAP_GROWTH_ALLOWED;
const passed = isFlat && !counts.serverErrors && !counts.changedAnswers && !counts.lostResolutions;
const residentMb = memory.map((sample) => Math.round(sample.residentMb));
console.log(JSON.stringify({ passed, requests: sent, ...counts, heapMb, residentMb }));
process.exitCode = passed ? 0 : 1;
