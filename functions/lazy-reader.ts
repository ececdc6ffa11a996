import { createRequire } from 'node:module';
import type { Compiler, Reader } from '../src/oracle/reader.js';
import { READER_FILE } from './environment.js';

/**
 * The bundle has this in place of `src/oracle/reader.ts`, which it keeps in a file of its own. That file is CommonJS,
 * because the engine cannot wait for an `import()`.
 */
export function openReader(compiler: Compiler): Reader {
  return createRequire(import.meta.url)(`./${READER_FILE}`).openReader(compiler);
}
