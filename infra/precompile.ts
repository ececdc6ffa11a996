import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { arbiterHome } from '../src/catalog/open-catalog.js';

/** Has a bundle compile its own catalog. `cache` keeps the result, so that it is done once for a build and a catalog. */
export function precompile(bundle: string, cache: string = join(arbiterHome(), 'compiled')): void {
  const program = join(bundle, 'precompile.mjs');
  // A bundle of the user's own making may lack it, and then compiles each card on first use.
  if (existsSync(program)) execFileSync(process.execPath, [program, cache], { stdio: ['ignore', 'ignore', 'inherit'] });
}
