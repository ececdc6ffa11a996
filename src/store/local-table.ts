/// <reference path="./dynalite.d.ts" />
import { once } from 'node:events';
import type { Server } from 'node:http';
import {
  CreateTableCommand,
  DeleteItemCommand,
  DynamoDBClient,
  type DynamoDBClientConfig,
  paginateScan,
  ResourceInUseException,
  waitUntilTableExists,
} from '@aws-sdk/client-dynamodb';
import dynalite from 'dynalite';
import { Level } from 'level';
import { EXPIRY_ATTRIBUTE, KEY_ATTRIBUTE } from './item.js';
import type { TableAddress } from './table.js';

const TABLE_NAME = 'resolutions';

export interface LocalTable {
  readonly address: TableAddress;
  readonly port: number;
  close(): Promise<void>;
}

/** Everything is explicit, so that the SDK never looks for credentials or instance metadata. */
export function loopbackTable(port: number): Required<TableAddress> {
  const client: DynamoDBClientConfig = {
    endpoint: `http://127.0.0.1:${port}`,
    region: 'local',
    credentials: { accessKeyId: 'local', secretAccessKey: 'local' },
    defaultsMode: 'standard',
  };
  return { name: TABLE_NAME, client };
}

/** Starts dynalite on loopback with the cache's table, kept in `directory` or else in memory. */
export async function startLocalTable(options: { directory?: string; port?: number } = {}): Promise<LocalTable> {
  if (options.directory) await checkOpens(options.directory);
  // The SDK is pinned to a release that runs on Node 20, so its notice about later ones is only noise.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const server = dynalite({ path: options.directory, createTableMs: 0 });
  const port = await listen(server, options.port ?? 0, '127.0.0.1');
  const address = loopbackTable(port);
  const client = new DynamoDBClient(address.client);
  try {
    await createTable(client);
    await deleteExpired(client);
  } catch (error) {
    await stop(server).catch(() => undefined);
    throw error;
  } finally {
    client.destroy();
  }
  return { address, port, close: () => stop(server) };
}

/** Gives the port, which the system picks if `port` is 0. */
export async function listen(server: Server, port: number, host: string): Promise<number> {
  server.listen(port, host);
  await once(server, 'listening');
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}

export function stop(server: Server): Promise<void> {
  return new Promise((resolve, reject) => {
    server.close((error) => (error ? reject(error) : resolve()));
    server.closeAllConnections();
  });
}

/** On a folder that is damaged or that another server holds, dynalite would end the whole process. */
async function checkOpens(directory: string): Promise<void> {
  const database = new Level(directory);
  try {
    await database.open();
  } catch (error) {
    throw error instanceof Error && error.cause ? error.cause : error;
  }
  await database.close();
}

async function createTable(client: DynamoDBClient): Promise<void> {
  const command = new CreateTableCommand({
    TableName: TABLE_NAME,
    BillingMode: 'PAY_PER_REQUEST',
    AttributeDefinitions: [{ AttributeName: KEY_ATTRIBUTE, AttributeType: 'S' }],
    KeySchema: [{ AttributeName: KEY_ATTRIBUTE, KeyType: 'HASH' }],
  });
  try {
    await client.send(command);
  } catch (error) {
    if (!(error instanceof ResourceInUseException)) throw error;
  }
  await waitUntilTableExists({ client, minDelay: 0.02, maxDelay: 0.2, maxWaitTime: 10 }, { TableName: TABLE_NAME });
}

/** dynalite has no time to live, so its folder would only ever grow. */
async function deleteExpired(client: DynamoDBClient): Promise<void> {
  const expired = {
    TableName: TABLE_NAME,
    ProjectionExpression: KEY_ATTRIBUTE,
    FilterExpression: `${EXPIRY_ATTRIBUTE} < :now`,
    ExpressionAttributeValues: { ':now': { N: String(Math.floor(Date.now() / 1000)) } },
  };
  for await (const page of paginateScan({ client }, expired)) {
    for (const Key of page.Items ?? []) await client.send(new DeleteItemCommand({ TableName: TABLE_NAME, Key }));
  }
}
