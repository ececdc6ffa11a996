import { DynamoDBClient, type DynamoDBClientConfig, GetItemCommand, PutItemCommand } from '@aws-sdk/client-dynamodb';
import { type Item, KEY_ATTRIBUTE } from './item.js';

export interface TableAddress {
  readonly name: string;
  /** Left out on Lambda, whose environment gives the region and the credentials. */
  readonly client?: DynamoDBClientConfig;
}

export interface Table {
  get(id: string, abortSignal: AbortSignal): Promise<Item | undefined>;
  put(item: Item, abortSignal: AbortSignal): Promise<void>;
  close(): void;
}

/** The two calls that the cache makes. The SDK is slow to load, so import this module only when one is needed. */
export function openTable({ name: TableName, client: config }: TableAddress): Table {
  // The second attempt is for a kept-alive connection that died while the function was frozen.
  const client = new DynamoDBClient({ maxAttempts: 2, ...config });
  return {
    async get(id, abortSignal) {
      // Consistent, because `X-Stored: true` promises that any other process can fetch the id at once.
      const command = new GetItemCommand({ TableName, Key: { [KEY_ATTRIBUTE]: { S: id } }, ConsistentRead: true });
      return (await client.send(command, { abortSignal })).Item;
    },
    async put(Item, abortSignal) {
      await client.send(new PutItemCommand({ TableName, Item }), { abortSignal });
    },
    close: () => client.destroy(),
  };
}
