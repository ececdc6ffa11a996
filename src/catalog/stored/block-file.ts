import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { CatalogError } from '../catalog-error.js';
import { bucketOf, FORMAT, HEADER_SIZE, INTEGER, MAGIC, type Span, type TablePlace } from './format.js';

/** An open file in the layout of `format.ts`. It goes on reading the same contents when an import replaces the file. */
export class BlockFile<Manifest> {
  readonly manifest: Manifest;
  private readonly descriptor: number;
  private readonly length: number;

  constructor(private readonly path: string) {
    this.descriptor = openSync(path, 'r');
    try {
      this.length = fstatSync(this.descriptor).size;
      this.manifest = this.readManifest();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** The value of a key in the table at `place`. */
  protected find<Value>(place: TablePlace, key: string): Value | undefined {
    return this.bucket<Value>(place, bucketOf(key, place.buckets)).find(([candidate]) => candidate === key)?.[1];
  }

  close(): void {
    closeSync(this.descriptor);
  }

  private readManifest(): Manifest {
    const header = this.bytes({ start: 0, end: HEADER_SIZE });
    if (header.toString('latin1', 0, MAGIC.length) !== MAGIC) throw this.damaged();
    const format = header.readUInt32LE(MAGIC.length);
    if (format > FORMAT) {
      throw new CatalogError(
        `${this.path} has catalog format ${format}, from a newer release; this one reads up to ${FORMAT}. Upgrade mtg-arbiter.`,
      );
    }
    return this.block(spanAt(header, MAGIC.length + INTEGER));
  }

  protected bucket<Value>(place: TablePlace, index: number): [string, Value][] {
    const start = place.offsets + index * INTEGER;
    return this.block(spanAt(this.bytes({ start, end: start + 2 * INTEGER }), 0));
  }

  /** The checksum vouches that the JSON is what the writer wrote, so its shape is not checked again. */
  protected block<Value>(span: Span): Value {
    const bytes = this.bytes(span);
    const json = bytes.subarray(INTEGER);
    if (json.length === 0 || bytes.readUInt32LE(0) !== crc32(json)) throw this.damaged();
    return JSON.parse(json.toString());
  }

  private bytes({ start, end }: Span): Buffer {
    if (start > end || end > this.length) throw this.damaged();
    const buffer = Buffer.allocUnsafe(end - start);
    if (readSync(this.descriptor, buffer, 0, buffer.length, start) !== buffer.length) throw this.damaged();
    return buffer;
  }

  private damaged(): CatalogError {
    return new CatalogError(
      `${this.path} is damaged. Build it again with "arbiter cards sync --replace" or "arbiter cards import --replace FILE...".`,
    );
  }
}

function spanAt(buffer: Buffer, position: number): Span {
  return { start: buffer.readUInt32LE(position), end: buffer.readUInt32LE(position + INTEGER) };
}
