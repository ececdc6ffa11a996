import { hash } from 'node:crypto';
import type { Services } from './services.js';

/** What a route reads of a request. */
export interface Incoming {
  readonly method: string;
  readonly path: string;
  /** The name is in lower case. */
  header(name: string): string | undefined;
  query(name: string): string | undefined;
  param(name: string): string | undefined;
  /** Refused if it is too large. */
  body(): Promise<Uint8Array>;
  /** For a library that wants a `Request`. */
  raw(): Request;
}

/** What a route answers. */
export interface Reply {
  readonly status: number;
  readonly body: string | Buffer | null;
  /** Names are in lower case. */
  readonly headers: Readonly<Record<string, string>>;
  readonly engineMs?: number;
}

export interface Route {
  readonly method: 'GET' | 'POST';
  /** In Hono's syntax. */
  readonly path: string;
  /** A GET that needs an API key when deployed, as every POST does. */
  readonly private?: boolean;
  handle(request: Incoming, services: Services): Reply | Promise<Reply>;
}

export function jsonReply(body: string | Buffer, headers?: Reply['headers']): Reply {
  return { status: 200, body, headers: { 'content-type': 'application/json', ...headers } };
}

/** Cards, rules and scenarios change only with a deployment. */
const PUBLIC = 'public, max-age=3600';

/** The reply to a GET: with an `ETag`, and with no body if the client has it already. */
export function cacheableReply(request: Incoming, body: string, headers?: Reply['headers']): Reply {
  const etag = `"${hash('sha256', body, 'base64url').slice(0, 27)}"`;
  const reply = jsonReply(body, { 'cache-control': PUBLIC, etag, ...headers });
  const known = request.header('if-none-match');
  return known === '*' || known?.includes(etag) ? { ...reply, status: 304, body: null } : reply;
}
