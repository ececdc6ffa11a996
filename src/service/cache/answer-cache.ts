import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { checkLimit } from '../../state/limits.js';
import { Problem, quote } from '../../state/problem.js';
import type { CanonicalRequest } from '../../state/schema/index.js';
import type { Resolution, Store, WriteResult } from '../../store/store.js';
import type { Arbiter } from '../arbiter.js';
import { type CachedRoute, cacheKey, isCacheKey, type Release } from './key.js';

export type CacheTier = 'miss' | 'memory' | 'dynamodb' | 'bypass';

export interface CachedAnswer {
  readonly id: string;
  /** The answer's JSON, the same from every tier. */
  readonly body: Buffer;
  readonly tier: CacheTier;
  /** Whether any process can fetch `id`. */
  readonly stored: boolean;
  /** Absent if the engine did not run. */
  readonly engineMs?: number;
}

export interface CacheSettings {
  readonly memoryMegabytes?: number;
  readonly ttlDays?: number;
  readonly now?: () => number;
}

export const DEFAULT_MEMORY_MB = 32;
export const DEFAULT_TTL_DAYS = 30;

/** An entry's objects, its id and the map's bookkeeping. */
const ENTRY_OVERHEAD_BYTES = 400;
const REMEMBERED_TEXTS = 10_000;

/** A resolution whose answer is ready to be sent. */
interface Entry extends Omit<Resolution, 'answer'> {
  readonly body: Buffer;
  readonly write: WriteResult;
}

const resolutionOf = ({ id, request, body, expiresAt }: Omit<Entry, 'write'>): Resolution => ({
  id,
  request,
  answer: body.toString(),
  expiresAt,
});

/** Answers from memory, else from the store, else from the engine. Refusals are never kept. */
export class AnswerCache {
  private readonly memory: LRUCache<string, Entry>;
  /** Ids by the digest of a request as it was sent, so that a repeat is not even parsed. */
  private readonly idsOfTexts = new LRUCache<string, string>({ max: REMEMBERED_TEXTS });
  /** Like requests that arrive together share one run. */
  private readonly pending = new Map<string, Promise<CachedAnswer>>();
  private readonly now: () => number;
  private readonly ttlSeconds: number;

  constructor(
    private readonly arbiter: Arbiter,
    private readonly store: Store,
    readonly release: Release,
    settings: CacheSettings = {},
  ) {
    this.now = settings.now ?? Date.now;
    this.ttlSeconds = Math.round((settings.ttlDays ?? DEFAULT_TTL_DAYS) * 86_400);
    this.memory = new LRUCache({
      maxSize: Math.ceil((settings.memoryMegabytes ?? DEFAULT_MEMORY_MB) * 1e6),
      // One character outside Latin-1 makes a whole string two bytes a character.
      sizeCalculation: ({ request, body }) => 2 * request.length + body.length + ENTRY_OVERHEAD_BYTES,
    });
  }

  get memoryBytes(): number {
    return this.memory.calculatedSize;
  }

  /** Answers the parsed JSON of a request. */
  async answer(route: CachedRoute, body: unknown): Promise<CachedAnswer> {
    const request = this.arbiter.parse(body);
    const text = JSON.stringify(request);
    const id = cacheKey(this.release, route, text);
    const entry = this.remembered(id);
    if (entry) return this.fromMemory(entry);
    const running = this.pending.get(id);
    if (running) return { ...(await running), tier: 'memory', engineMs: undefined };
    const answer = this.fromStoreOrEngine(route, request, text, id).finally(() => this.pending.delete(id));
    this.pending.set(id, answer);
    return answer;
  }

  /** The same for a request as it was sent. `parse` is called only if these bytes are new. */
  async answerBytes(
    route: CachedRoute,
    bytes: Uint8Array,
    parse: (bytes: Uint8Array) => unknown,
  ): Promise<CachedAnswer> {
    const digest = route + hash('sha256', bytes, 'base64');
    const id = this.idsOfTexts.get(digest);
    const entry = id && this.remembered(id);
    if (entry) return this.fromMemory(entry);
    const answer = await this.answer(route, parse(bytes));
    this.idsOfTexts.set(digest, answer.id);
    return answer;
  }

  /** Runs the engine, and neither reads nor keeps anything. */
  bypass(route: CachedRoute, body: unknown): CachedAnswer {
    const request = this.arbiter.parse(body);
    const id = cacheKey(this.release, route, JSON.stringify(request));
    return { id, ...this.run(route, request, id), tier: 'bypass', stored: false };
  }

  /** What was stored under `id`, by this release or any other. */
  async fetch(id: string): Promise<{ resolution: Resolution; tier: CacheTier }> {
    const entry = this.remembered(id);
    if (entry?.write === 'stored') return { resolution: resolutionOf(entry), tier: 'memory' };
    const read = isCacheKey(id) ? await this.store.read(id) : { status: 'absent' as const };
    if (read.status === 'found') {
      this.remember(read.resolution);
      return { resolution: read.resolution, tier: 'dynamodb' };
    }
    if (read.status === 'unavailable') {
      const detail = 'Stored resolutions cannot be read just now. Try again, or send the request itself again.';
      throw new Problem('internal', detail, { status: 503 });
    }
    throw new Problem('not_found', `No resolution has the id ${quote(id)}. It was never stored, or it has expired.`);
  }

  private remembered(id: string): Entry | undefined {
    const entry = this.memory.get(id);
    return entry && entry.expiresAt * 1000 > this.now() ? entry : undefined;
  }

  private async fromMemory(entry: Entry): Promise<CachedAnswer> {
    const stored = entry.write === 'unavailable' ? await this.keep(entry) : entry.write === 'stored';
    return { id: entry.id, body: entry.body, tier: 'memory', stored };
  }

  private async fromStoreOrEngine(
    route: CachedRoute,
    request: CanonicalRequest,
    text: string,
    id: string,
  ): Promise<CachedAnswer> {
    const read = await this.store.read(id);
    if (read.status === 'found') return { id, body: this.remember(read.resolution), tier: 'dynamodb', stored: true };
    const { body, engineMs } = this.run(route, request, id);
    const expiresAt = Math.floor(this.now() / 1000) + this.ttlSeconds;
    // Awaited, because Lambda freezes the process once it has answered.
    const stored = await this.keep({ id, request: text, body, expiresAt });
    return { id, body, tier: 'miss', stored, engineMs };
  }

  /** Keeps in memory what the store has, and gives its answer. */
  private remember({ id, request, answer, expiresAt }: Resolution): Buffer {
    const body = Buffer.from(answer);
    this.memory.set(id, { id, request, body, expiresAt, write: 'stored' });
    return body;
  }

  private async keep({ id, request, body, expiresAt }: Omit<Entry, 'write'>): Promise<boolean> {
    const write = await this.store.write(resolutionOf({ id, request, body, expiresAt }));
    this.memory.set(id, { id, request, body, expiresAt, write });
    return write === 'stored';
  }

  private run(route: CachedRoute, request: CanonicalRequest, id: string): { body: Buffer; engineMs: number } {
    const start = performance.now();
    const body = answerBody({ id, ...this.arbiter[route](request) });
    return { body, engineMs: performance.now() - start };
  }
}

/** An answer's JSON, within the limit on its size. */
export function answerBody(answer: object): Buffer {
  const body = Buffer.from(JSON.stringify(answer));
  checkLimit('answerBytes', body.length);
  return body;
}
