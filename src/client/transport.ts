import { errorOf } from './arbiter-error.js';

export interface ClientOptions {
  /** Where the API is, a deployment's stage included. */
  url: string | URL;
  /** A deployed API needs one; a local server does not. */
  apiKey?: string;
  /** How often a 429 is tried again. Default 4. */
  retries?: number;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Neither read nor write the server's cache. */
  noStore?: boolean;
}

const DEFAULT_RETRIES = 4;
const FIRST_WAIT_MS = 250;
/** A longer wait means that a quota is spent, which the caller should hear of at once. */
const MAX_WAIT_MS = 30_000;

/** A POST if there is a `body`, else a GET. */
export async function send<Answer>(
  client: ClientOptions,
  path: string,
  body: unknown,
  { signal, noStore }: CallOptions = {},
): Promise<Answer> {
  const { url, apiKey, retries = DEFAULT_RETRIES, fetch = globalThis.fetch } = client;
  const init: RequestInit = {
    signal,
    headers: {
      ...(apiKey && { 'x-api-key': apiKey }),
      ...(noStore && { 'cache-control': 'no-store' }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
    },
    ...(body !== undefined && { method: 'POST', body: JSON.stringify(body) }),
  };
  for (let attempt = 0; ; attempt++) {
    const response = await Promise.resolve(fetch(String(url).replace(/\/+$/, '') + path, init)).catch(
      (error: unknown) => {
        throw unreachable(error, url);
      },
    );
    const text = await response.text();
    if (response.ok && response.headers.get('content-type')?.includes('json')) return JSON.parse(text);
    const wait = response.status === 429 && attempt < retries ? waitMs(response, attempt) : Infinity;
    if (wait > MAX_WAIT_MS) throw errorOf(response, text);
    await sleep(wait, signal);
  }
}

/** `fetch` says only that it failed. Its kind of error and its cause are kept, for callers that look at them. */
function unreachable(error: unknown, url: string | URL): unknown {
  if (!(error instanceof TypeError)) return error;
  const { cause, message } = error;
  const reason = cause instanceof Error && cause.message ? `${message} (${cause.message})` : message;
  return new TypeError(`Cannot reach Arbiter at ${url}: ${reason}.`, { cause });
}

/** `Retry-After` in seconds or as a date; without it, a doubling wait with jitter, so that clients spread out. */
function waitMs(response: Response, attempt: number): number {
  const asked = response.headers.get('retry-after')?.trim() ?? '';
  const wait = /^[\d.]+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  if (!Number.isNaN(wait)) return Math.max(0, wait);
  return Math.min(MAX_WAIT_MS, FIRST_WAIT_MS * 2 ** attempt * (0.5 + Math.random()));
}

function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener('abort', abort);
      resolve();
    }, ms);
    signal?.addEventListener('abort', abort, { once: true });
  });
}
