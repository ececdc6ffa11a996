import { buffer } from 'node:stream/consumers';
import { CatalogError, messageOf } from '../catalog-error.js';
import { decodeText, type Encoding, encodingOf } from '../decode-text.js';
import type { Batch } from './batch.js';
import { isJsonLines, readJsonDocument, readJsonLines, type Text } from './json-records.js';
import { parseRules } from './rules-text.js';
import { type Bytes, peek, type Source, unpacked } from './source.js';

export interface Progress {
  source: string;
  /** Bytes as stored or sent. */
  read: number;
  size?: number;
}

/** Enough to hold the first line of a file of JSON Lines. */
const HEAD_BYTES = 256 * 1024;
/** The rules are read whole; they are about 1 MB. */
const MAX_RULES_BYTES = 32 * 1024 * 1024;
const NOTHING_USABLE = 'it holds no cards or rulings from Scryfall or MTGJSON, and is not the Comprehensive Rules';

/** Adds what `source` holds to `batch`, whichever of the known formats it is in. */
export async function readSource(source: Source, batch: Batch, onProgress?: (now: Progress) => void): Promise<void> {
  try {
    const { bytes, size } = await source.open();
    const counted = tallied(bytes, (read) => onProgress?.({ source: source.name, read, size }));
    const { head, all } = await peek(await unpacked(counted), HEAD_BYTES);
    const encoding = encodingOf(head);
    const start = new TextDecoder(encoding).decode(head).trimStart();
    if (start === '') throw new CatalogError('it is empty');
    if (/^[[{]/.test(start)) await readRecords(source.name, start, decoded(all, encoding), batch);
    else await readRules(all, batch);
  } catch (error) {
    throw new CatalogError(`Cannot import ${source.name}: ${messageOf(error)}.`, { cause: error });
  }
}

async function readRecords(name: string, start: string, text: Text, batch: Batch): Promise<void> {
  const before = { recognised: batch.recognised, skipped: batch.skipped.length };
  let count = 0;
  const place = (): string => `${name}, record ${count}`;
  const read = isJsonLines(start) ? readJsonLines : readJsonDocument;
  await read(text, (record) => {
    count++;
    batch.add(record, place);
  });
  if (batch.recognised > before.recognised) return;
  const example = batch.skipped[before.skipped];
  throw new CatalogError(example ? `${NOTHING_USABLE} (${example})` : NOTHING_USABLE);
}

async function readRules(bytes: Bytes, batch: Batch): Promise<void> {
  const bounded = tallied(bytes, (read) => {
    if (read > MAX_RULES_BYTES) throw new CatalogError(NOTHING_USABLE);
  });
  const rules = parseRules(decodeText(await buffer(bounded)));
  if (rules.length === 0) throw new CatalogError(NOTHING_USABLE);
  batch.rules = rules;
}

async function* tallied(bytes: Bytes, onRead: (total: number) => void): Bytes {
  let total = 0;
  for await (const chunk of bytes) {
    total += chunk.length;
    onRead(total);
    yield chunk;
  }
}

async function* decoded(bytes: Bytes, encoding: Encoding): Text {
  const decoder = new TextDecoder(encoding, { fatal: true });
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}
