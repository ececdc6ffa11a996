import type { HonoRequest } from 'hono';
import { checkLimit } from '../state/limits.js';
import { Problem } from '../state/problem.js';
import type { Incoming } from './route.js';

/** A request's body, refused as soon as it is known to be too large. */
export async function readBody(request: HonoRequest): Promise<Uint8Array> {
  const declared = request.header('content-length');
  if (declared !== undefined) {
    checkLimit('bodyBytes', Number(declared));
    return new Uint8Array(await request.raw.arrayBuffer());
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.raw.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    checkLimit('bodyBytes', size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readJsonBody(request: Incoming): Promise<unknown> {
  return parseJson(await request.body());
}

/** JSON in UTF-8 or, as Windows tools save it, UTF-16, with or without a byte order mark. */
export function parseJson(bytes: Uint8Array): unknown {
  const text = decode(bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.trim() === '') throw new Problem('invalid_request', 'The request has no body. Send a JSON object.');
    throw new Problem('invalid_request', `The body is not JSON: ${error instanceof Error ? error.message : error}.`);
  }
}

const UTF8 = new TextDecoder('utf-8', { fatal: true });

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  try {
    // JSON starts with an ASCII character, so a zero byte shows the byte order.
    if (first === 0xff || second === 0) return new TextDecoder('utf-16le', { fatal: true }).decode(bytes);
    if (first === 0xfe || first === 0) return new TextDecoder('utf-16be', { fatal: true }).decode(bytes);
    return UTF8.decode(bytes);
  } catch {
    throw new Problem('invalid_request', 'The body is neither UTF-8 nor UTF-16. Send uncompressed JSON in UTF-8.');
  }
}
