import { closeSync, openSync } from 'node:fs';
import type { Catalog } from '../catalog/catalog.js';
import { usualDungeons } from '../catalog/dungeons.js';
import { BlockFile } from '../catalog/stored/block-file.js';
import { BlockWriter } from '../catalog/stored/block-writer.js';
import type { Span, TablePlace } from '../catalog/stored/format.js';
import { compileCard, type Frozen, useParagraphTable } from '../oracle/index.js';
import { buildId } from './cache/build-id.js';

// A file of a catalog's rules text, compiled ahead: building the grammar's tables would be half of a cold start.
// It is only a cache. What it lacks is compiled as usual, and a damaged file or another build's is passed over.

interface Manifest {
  build: string;
  paragraphs: TablePlace;
}

/** Writes a new file. It gets only the paragraphs that this process has not compiled before. */
export function writeCompiledText(path: string, catalog: Catalog): void {
  const paragraphs = new Map<string, Frozen | undefined>();
  useParagraphTable(paragraphs);
  for (const card of [...usualDungeons(), ...catalog.cards()]) compileCard(card);
  useParagraphTable(undefined);
  const descriptor = openSync(path, 'wx');
  try {
    const out = new BlockWriter(descriptor);
    // The table only says where each one is, so that a miss reads little.
    const entries = [...paragraphs].flatMap(([key, frozen]): [string, Span][] =>
      frozen ? [[key, out.block(frozen)]] : [],
    );
    out.finish(out.block({ build: buildId(), paragraphs: out.table(entries) } satisfies Manifest));
  } finally {
    closeSync(descriptor);
  }
}

function unlessFailing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

class CompiledText extends BlockFile<Manifest> {
  get(key: string): Frozen | undefined {
    return unlessFailing(() => {
      const span = this.find<Span>(this.manifest.paragraphs, key);
      return span && this.block<Frozen>(span);
    });
  }
}

/** Has this process take paragraphs from the file, if it is there and this build wrote it. Says whether it will. */
export function useCompiledText(path: string): boolean {
  const file = unlessFailing(() => new CompiledText(path));
  const fits = file?.manifest.build === buildId();
  if (fits) useParagraphTable(file);
  else file?.close();
  return fits;
}
