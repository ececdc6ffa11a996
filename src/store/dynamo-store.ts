import { Breaker, type BreakerSettings } from './breaker.js';
import { fromItem, toItem } from './item.js';
import type { ReadResult, Resolution, Store, StoreFailure, WriteResult } from './store.js';
import type { Table, TableAddress } from './table.js';

export interface DynamoStoreOptions {
  readonly table: TableAddress;
  /** For one read or write, its retry included. */
  readonly timeoutMs?: number;
  readonly breaker?: BreakerSettings;
  readonly onFailure?: (failure: StoreFailure) => void;
  readonly now?: () => number;
}

export const DEFAULT_TIMEOUT_MS = 400;
const DEFAULT_BREAKER: BreakerSettings = { failures: 3, pauseMs: 10_000 };
const FAILED = Symbol('failed');

type Operation = StoreFailure['operation'];

/** Resolutions in a DynamoDB table, which may be slow, throttling, absent or corrupt. */
export class DynamoStore implements Store {
  private readonly now: () => number;
  /** One for each, because a table can throttle writes while it serves reads. */
  private readonly breakers: Record<Operation, Breaker>;
  private table: Promise<Table> | undefined;

  constructor(private readonly options: DynamoStoreOptions) {
    const { breaker = DEFAULT_BREAKER, now = Date.now } = options;
    this.now = now;
    this.breakers = { read: new Breaker(breaker, now), write: new Breaker(breaker, now) };
  }

  async read(id: string): Promise<ReadResult> {
    const item = await this.attempt('read', (table, signal) => table.get(id, signal));
    if (item === FAILED) return { status: 'unavailable' };
    if (!item) return { status: 'absent' };
    const resolution = fromItem(id, item);
    if (!resolution) this.report('read', 'CorruptItem');
    // DynamoDB deletes an expired item only days later.
    const isLive = resolution && resolution.expiresAt * 1000 > this.now();
    return isLive ? { status: 'found', resolution } : { status: 'absent' };
  }

  async write(resolution: Resolution): Promise<WriteResult> {
    const item = toItem(resolution);
    if (!item) return 'tooLarge';
    const result = await this.attempt('write', (table, signal) => table.put(item, signal));
    return result === FAILED ? 'unavailable' : 'stored';
  }

  async close(): Promise<void> {
    (await this.table)?.close();
  }

  private async attempt<T>(
    operation: Operation,
    call: (table: Table, signal: AbortSignal) => Promise<T>,
  ): Promise<T | typeof FAILED> {
    const breaker = this.breakers[operation];
    if (!breaker.admit()) {
      this.report(operation, 'BreakerOpen');
      return FAILED;
    }
    try {
      this.table ??= import('./table.js').then(({ openTable }) => openTable(this.options.table));
      const table = await this.table;
      const result = await withDeadline(this.options.timeoutMs ?? DEFAULT_TIMEOUT_MS, (signal) => call(table, signal));
      breaker.succeeded();
      return result;
    } catch (error) {
      breaker.failed();
      this.report(operation, reasonOf(error));
      return FAILED;
    }
  }

  private report(operation: Operation, reason: string): void {
    this.options.onFailure?.({ operation, reason });
  }
}

/** Aborting is not enough: the SDK sleeps between attempts without looking at the signal. */
function withDeadline<T>(ms: number, call: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(Object.assign(new Error(`No reply within ${ms} ms.`), { name: 'Timeout' }));
      controller.abort();
    }, ms);
    call(controller.signal)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return 'Unknown';
  return 'code' in error && typeof error.code === 'string' ? error.code : error.name;
}
