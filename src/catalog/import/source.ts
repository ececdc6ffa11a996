import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { CatalogError } from '../catalog-error.js';

export type Bytes = AsyncIterable<Uint8Array>;

/** A file or a download. It is opened only when its turn comes. */
export interface Source {
  readonly name: string;
  open(): Promise<{ bytes: Bytes; size?: number }>;
}

const GZIP = '1f8b';
const OTHER_FORMATS: Readonly<Record<string, string>> = {
  '504b0304': 'a zip archive or a Word document',
  fd377a58: 'an xz archive',
  '425a68': 'a bzip2 archive',
  '25504446': 'a PDF',
};
const MAGIC_LENGTH = 4;

export function fileSource(path: string): Source {
  return {
    name: path,
    async open() {
      const stats = await stat(path).catch((error: NodeJS.ErrnoException) => {
        throw error.code === 'ENOENT' ? new CatalogError('there is no such file') : error;
      });
      if (stats.isDirectory()) throw new CatalogError('it is a folder; name the files in it');
      return { bytes: createReadStream(path), size: stats.size };
    },
  };
}

/** At least `length` bytes from the start of `bytes` if it has that many, and then all of it, from the start. */
export async function peek(bytes: Bytes, length: number): Promise<{ head: Buffer; all: Bytes }> {
  const iterator = bytes[Symbol.asyncIterator]();
  const chunks: Uint8Array[] = [];
  for (let read = 0; read < length; ) {
    const next = await iterator.next();
    if (next.done) break;
    chunks.push(next.value);
    read += next.value.length;
  }
  const head = Buffer.concat(chunks);
  async function* all(): Bytes {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, all: all() };
}

/** Goes by the content, since downloads and renamed files have no telling extension. */
export async function unpacked(bytes: Bytes): Promise<Bytes> {
  const { head, all } = await peek(bytes, MAGIC_LENGTH);
  const magic = head.toString('hex', 0, MAGIC_LENGTH);
  // An error in the pipeline also ends the last stream, whose reader gets it.
  if (magic.startsWith(GZIP)) return pipeline(Readable.from(all), createGunzip(), () => {});
  const other = Object.entries(OTHER_FORMATS).find(([start]) => magic.startsWith(start));
  if (other) throw new CatalogError(`it is ${other[1]}; give JSON or plain text, gzipped or not`);
  return all;
}
