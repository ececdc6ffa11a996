import { hash } from 'node:crypto';
import type { Context } from 'hono';
import type { Services } from './services.js';

/** What a route answers. It is plainer than a `Response`, so the app can add headers to it at no cost. */
export interface Reply {
  readonly status: number;
  readonly body: string | null;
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
  handle(context: Context, services: Services): Reply | Response | Promise<Reply | Response>;
}

export function jsonReply(body: string, headers?: Reply['headers']): Reply {
  return { status: 200, body, headers: { 'content-type': 'application/json', ...headers } };
}

/** Cards, rules and scenarios change only with a deployment. */
const PUBLIC = 'public, max-age=3600';

/** The reply to a GET: with an `ETag`, and with no body if the client has it already. */
export function cacheableReply(context: Context, body: string, headers?: Reply['headers']): Reply {
  const etag = `"${hash('sha256', body, 'base64url').slice(0, 27)}"`;
  const reply = jsonReply(body, { 'cache-control': PUBLIC, etag, ...headers });
  const known = context.req.header('if-none-match');
  return known === '*' || known?.includes(etag) ? { ...reply, status: 304, body: null } : reply;
}
