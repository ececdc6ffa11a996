import type { APIGatewayProxyEvent, APIGatewayProxyResult } from 'aws-lambda';
import type { App } from '../src/http/app.js';

/**
 * Passes a REST API proxy event through the app. Hono's own adapter converts base64 a byte at a time, and sends
 * JSON as text, whose escaped quotes can take a large answer past Lambda's 6 MB.
 */
export async function answerEvent(app: App, event: APIGatewayProxyEvent): Promise<APIGatewayProxyResult> {
  const { requestId, identity } = event.requestContext;
  const response = await app.fetch(toRequest(event), { requestId, keyChecked: Boolean(identity?.apiKeyId) });
  return {
    statusCode: response.status,
    headers: Object.fromEntries(response.headers),
    body: Buffer.from(await response.arrayBuffer()).toString('base64'),
    isBase64Encoded: true,
  };
}

/** What a `Headers` can hold. */
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t\x20-\x7e]*$/;

function toRequest(event: APIGatewayProxyEvent): Request {
  const url = new URL('https://gateway.invalid');
  url.pathname = event.path;
  for (const [name, value = ''] of Object.entries(event.queryStringParameters ?? {})) url.searchParams.set(name, value);
  const headers = new Headers();
  for (const [name, value = ''] of Object.entries(event.headers ?? {})) {
    if (HEADER_NAME.test(name) && HEADER_VALUE.test(value)) headers.set(name, value);
  }
  if (event.httpMethod !== 'POST') return new Request(url, { method: event.httpMethod, headers });
  const body = Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8');
  headers.set('content-length', String(body.length));
  return new Request(url, { method: 'POST', headers, body });
}
