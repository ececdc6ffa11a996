import { spawnSync } from 'node:child_process';
import { build } from 'esbuild';
import { packagePath } from '../src/package-root.js';
import { digestSource } from '../src/service/cache/build-id.js';

// Runs a tool as plain JavaScript: tsx wraps every function that it compiles, which makes closures several times slower.
const [name, ...rest] = process.argv.slice(2);
const usesServer = name === 'bench' || name === 'soak';
await build({
  absWorkingDir: packagePath(),
  entryPoints: {
    [String(name)]: `tools/${name}/main.ts`,
    ...(usesServer && { server: 'tools/bench/server-process.ts' }),
  },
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
