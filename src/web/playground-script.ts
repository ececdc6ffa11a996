import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packagePath } from '../package-root.js';

const SOURCE = 'src/web/browser/main.tsx';
const BUILT = 'dist/web/playground.js';

/** The playground's code as one script. A checkout builds it on the spot; a package or a bundle carries it. */
export async function playgroundScript(): Promise<string> {
  if (!existsSync(packagePath(SOURCE))) return readFileSync(packagePath(BUILT), 'utf8');
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    entryPoints: [packagePath(SOURCE)],
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}

/** Puts the script where a package or a bundle with this root looks for it. */
export async function writePlaygroundScript(root: string): Promise<void> {
  const script = await playgroundScript();
  mkdirSync(dirname(join(root, BUILT)), { recursive: true });
  writeFileSync(join(root, BUILT), script);
}
