import { spawnSync } from 'node:child_process';
import { build } from 'esbuild';
import { packagePath } from '../src/package-root.js';
import { digestSource } from '../src/service/cache/build-id.js';

// Runs the benchmark or the soak as plain JavaScript: tsx wraps every function it compiles, which would be measured too.
const [name, ...rest] = process.argv.slice(2);
await build({
  absWorkingDir: packagePath(),
  entryPoints: { bench: 'tools/bench/main.ts', soak: 'tools/soak/main.ts', server: 'tools/bench/server-process.ts' },
  outdir: 'dist',
  bundle: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
  define: { BUNDLED_BUILD_ID: JSON.stringify(digestSource(packagePath('src'))) },
});
const profile = rest.includes('--profile') ? ['--cpu-prof'] : [];
const run = spawnSync(process.execPath, [...profile, packagePath('dist', `${name}.js`), ...rest], { stdio: 'inherit' });
process.exitCode = run.status ?? 1;
