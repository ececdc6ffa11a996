import { fsyncSync, writeFileSync, writeSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { bucketOf, FORMAT, HEADER_SIZE, INTEGER, MAGIC, type Span, type TablePlace } from './format.js';

const KEYS_PER_BUCKET = 2;
const BLOCKS_PER_WRITE = 1000;

function integers(values: readonly number[]): Buffer {
  const buffer = Buffer.alloc(values.length * INTEGER);
  for (const [index, value] of values.entries()) buffer.writeUInt32LE(value, index * INTEGER);
  return buffer;
}

/** Writes the layout of `format.ts` into a new, open file. */
export class BlockWriter {
  private pending: Buffer[] = [Buffer.alloc(HEADER_SIZE)];
  private position = HEADER_SIZE;

  constructor(private readonly descriptor: number) {}

  block(value: unknown): Span {
    const json = Buffer.from(JSON.stringify(value));
    const start = this.position;
    this.append(Buffer.concat([integers([crc32(json)]), json]));
    return { start, end: this.position };
  }

  table(entries: readonly [string, unknown][]): TablePlace {
    const count = Math.max(1, Math.ceil(entries.length / KEYS_PER_BUCKET));
    const buckets = Array.from({ length: count }, (): [string, unknown][] => []);
    for (const entry of entries) buckets[bucketOf(entry[0], count)]?.push(entry);
    const starts = buckets.map((bucket) => this.block(bucket).start);
    const offsets = this.position;
    this.append(integers([...starts, offsets]));
    return { offsets, buckets: count };
  }

  finish(manifest: Span): void {
    this.flush();
    const header = Buffer.concat([Buffer.from(MAGIC), integers([FORMAT, manifest.start, manifest.end])]);
    writeSync(this.descriptor, header, 0, header.length, 0);
    fsyncSync(this.descriptor);
  }

  private append(bytes: Buffer): void {
    this.pending.push(bytes);
    this.position += bytes.length;
    if (this.pending.length >= BLOCKS_PER_WRITE) this.flush();
  }

  private flush(): void {
    writeFileSync(this.descriptor, Buffer.concat(this.pending));
    this.pending = [];
  }
}
