import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packageVersion } from '../../package-root.js';

/** The bundler defines it, because a bundle has no source folders to read. */
declare const BUNDLED_BUILD_ID: string | undefined;

/** The folders whose code can change an answer. */
const ANSWERING = /^(model|oracle|engine|state|catalog|service)[\\/].*\.[jt]s$/;

/** A digest of the answering code under `source`. */
export function digestSource(source: string): string {
  const hash = createHash('sha256').update(packageVersion());
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((file) => ANSWERING.test(file));
  for (const file of files.sort()) hash.update(`\0${file}\0`).update(readFileSync(join(source, file)));
  return hash.digest('hex').slice(0, 12);
}

let known: string | undefined;

/** Names the running code, so that changed code never serves an answer that other code cached. */
export function buildId(): string {
  known ??=
    typeof BUNDLED_BUILD_ID === 'string'
      ? BUNDLED_BUILD_ID
      : digestSource(fileURLToPath(new URL('../..', import.meta.url)));
  return known;
}
