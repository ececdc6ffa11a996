import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import type { Resolution } from './store.js';

export type Item = Record<string, AttributeValue>;

export const KEY_ATTRIBUTE = 'id';
export const EXPIRY_ATTRIBUTE = 'expiresAt';

/** Items of every format that was ever released must stay readable. */
const FORMAT = '1';
/** DynamoDB's 400 KB, less room for the names and the short attributes. */
const MAX_COMPRESSED_BYTES = 399_000;
/** A request and its answer are fetched together, in base64, within Lambda's 6 MB. */
const MAX_PLAIN_BYTES = 4_700_000;

/** The item for a resolution, or nothing if it is too large for one. */
export function toItem(resolution: Resolution): Item | undefined {
  if (Buffer.byteLength(resolution.request) + Buffer.byteLength(resolution.answer) > MAX_PLAIN_BYTES) return undefined;
  const request = gzipSync(resolution.request);
  const answer = gzipSync(resolution.answer);
  if (request.length + answer.length > MAX_COMPRESSED_BYTES) return undefined;
  return {
    [KEY_ATTRIBUTE]: { S: resolution.id },
    [EXPIRY_ATTRIBUTE]: { N: String(resolution.expiresAt) },
    format: { N: FORMAT },
    request: { B: request },
    answer: { B: answer },
    digest: { S: digest(resolution) },
  };
}

/** The resolution that was written under `id`, or nothing if the item is damaged or of an unknown format. */
export function fromItem(id: string, item: Item): Resolution | undefined {
  if (item.format?.N !== FORMAT) return undefined;
  const expiresAt = Number(item[EXPIRY_ATTRIBUTE]?.N);
  const request = inflate(item.request?.B);
  const answer = inflate(item.answer?.B);
  if (request === undefined || answer === undefined || Number.isNaN(expiresAt)) return undefined;
  const resolution = { id, request, answer, expiresAt };
  return item.digest?.S === digest(resolution) ? resolution : undefined;
}

function digest({ id, request, answer }: Resolution): string {
  return createHash('sha256').update(`${id}\n${request}\n`).update(answer).digest('base64url');
}

function inflate(bytes: Uint8Array | undefined): string | undefined {
  try {
    return bytes && gunzipSync(bytes, { maxOutputLength: MAX_PLAIN_BYTES }).toString();
  } catch {
    return undefined;
  }
}
