import { existsSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { packagePath } from '../src/package-root.js';

// The bundle is minified. Node's own support for source maps would read them on every cold start, so they are read here,
// when there is a fault to log.

const PLACE = /([\w-]+\.[cm]js):(\d+):(\d+)\)?$/;

const maps = new Map<string, SourceMap | undefined>();

function mapAt(path: string): SourceMap | undefined {
  if (!maps.has(path))
    maps.set(path, existsSync(path) ? new SourceMap(JSON.parse(readFileSync(path, 'utf8'))) : undefined);
  return maps.get(path);
}

/** A line of a stack trace, as the place in the source if it is one in the bundle at `bundle`. */
export function inSource(frame: string, bundle: string = packagePath()): string {
  const [, file, line, column] = PLACE.exec(frame) ?? [];
  const origin = file && mapAt(join(bundle, `${file}.map`))?.findOrigin(Number(line), Number(column));
  if (!origin || !('fileName' in origin)) return frame;
  return `at ${origin.fileName}:${origin.lineNumber}:${origin.columnNumber}`;
}
