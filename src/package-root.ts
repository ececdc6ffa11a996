import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(directory: string): string {
  if (existsSync(join(directory, 'package.json'))) return directory;
  if (dirname(directory) === directory) throw new Error('mtg-arbiter cannot find its package.json.');
  return findRoot(dirname(directory));
}

const root = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A file that ships with the code. The path is the same in a checkout, the npm package and the Lambda bundle. */
export function packagePath(...parts: readonly string[]): string {
  return join(root, ...parts);
}

let version: string | undefined;

export function packageVersion(): string {
  version ??= String(JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version);
  return version;
}
