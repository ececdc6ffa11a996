import type { APIGatewayProxyEvent, APIGatewayProxyResult } from 'aws-lambda';
import type { App } from '../src/http/app.js';
import type { Caller } from '../src/http/endpoint.js';
import type { Incoming, Reply } from '../src/http/route.js';
import { checkLimit } from '../src/state/limits.js';

/**
 * Passes a REST API proxy event through the app. Hono's own adapter converts base64 a byte at a time, and sends
 * JSON as text, whose escaped quotes can take a large answer past Lambda's 6 MB.
 */
export async function answerEvent(app: App, event: APIGatewayProxyEvent): Promise<APIGatewayProxyResult> {
  const { requestId, identity } = event.requestContext;
  const caller: Caller = { requestId, keyChecked: Boolean(identity?.apiKeyId) };
  // Routing needs a `Request`, whose first use loads all of Node's fetch: a tenth of a cold start.
  const endpoint = app.fixedEndpoints.get(`${event.httpMethod} ${event.path}`);
  const { status, headers, body } = await (endpoint ? endpoint(toIncoming(event), caller) : route(app, event, caller));
  return { statusCode: status, headers, body: Buffer.from(body ?? '').toString('base64'), isBase64Encoded: true };
}

async function route(app: App, event: APIGatewayProxyEvent, caller: Caller): Promise<Reply> {
  const response = await app.fetch(toRequest(event), caller);
  return { status: response.status, headers: Object.fromEntries(response.headers), body: await response.text() };
}

/** What a `Headers` can hold. */
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t\x20-\x7e]*$/;

function headersOf(event: APIGatewayProxyEvent): Map<string, string> {
  const headers = new Map<string, string>();
  for (const [name, value = ''] of Object.entries(event.headers ?? {})) {
    if (HEADER_NAME.test(name) && HEADER_VALUE.test(value)) headers.set(name.toLowerCase(), value);
  }
  return headers;
}

const bodyOf = (event: APIGatewayProxyEvent): Buffer =>
  Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8');

function toIncoming(event: APIGatewayProxyEvent): Incoming {
  const headers = headersOf(event);
  return {
    method: event.httpMethod,
    path: event.path,
    header: (name) => headers.get(name),
    query: (name) => event.queryStringParameters?.[name],
    param: () => undefined,
    async body() {
      const bytes = bodyOf(event);
      checkLimit('bodyBytes', bytes.length);
      return bytes;
    },
    raw: () => toRequest(event),
  };
}

function toRequest(event: APIGatewayProxyEvent): Request {
  const url = new URL('https://gateway.invalid');
  url.pathname = event.path;
  for (const [name, value = ''] of Object.entries(event.queryStringParameters ?? {})) url.searchParams.set(name, value);
  const headers = new Headers([...headersOf(event)]);
  if (event.httpMethod !== 'POST') return new Request(url, { method: event.httpMethod, headers });
  const body = bodyOf(event);
  headers.set('content-length', String(body.length));
  return new Request(url, { method: 'POST', headers, body });
}
