import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, join, relative } from 'node:path';
import { type BuildOptions, build, type Plugin, transform } from 'esbuild';
import { READER_FILE } from '../functions/environment.js';
import { packagePath, packageVersion } from '../src/package-root.js';
import { digestSource } from '../src/service/cache/build-id.js';
import { writePlaygroundScript } from '../src/web/playground-script.js';

/** Some dependencies are CommonJS, and call `require` for Node's own modules. */
const REQUIRE =
  "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);";

/** Importing one of Node's modules reads all its exports, and so loads what it would load only on demand. */
const requireBuiltIns: Plugin = {
  name: 'require-built-ins',
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:|[a-z_/\d]+$)/ }, ({ path, kind }) =>
      isBuiltin(path) && kind === 'import-statement' ? { path, namespace: 'built-in' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'built-in' }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)});`,
    }));
  },
};

/**
 * V8 parses an arrow function again with each function around it, but skips a plain one that it has seen. The grammar's
 * tables hold thousands. A file in which an arrow function uses `this` or `arguments` is left as it is.
 */
const plainFunctions: Plugin = {
  name: 'plain-functions',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, 'utf8'), {
        loader: 'ts',
        supported: { arrow: false },
        sourcemap: 'inline',
        sourcefile: path,
        sourcesContent: false,
      });
      return /\b(_this|_arguments)\d*\b/.test(code) ? undefined : { contents: code };
    });
  },
};

/** Leaves the grammar out. */
const lazyReader: Plugin = {
  name: 'lazy-reader',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/reader\.js$/ }, ({ resolveDir }) =>
      resolveDir === packagePath('src/oracle') ? { path: packagePath('functions/lazy-reader.ts') } : undefined,
    );
  },
};

/** Between them, these import all that a cold start reads. */
const CORE = ['src/http/app.ts', 'functions/gateway.ts', 'functions/services.ts', 'functions/telemetry.ts'];

/**
 * The bundler makes a chunk for each set of entry points that share code, and Node spends time on every chunk. So each
 * of our entry points, and each module that we import late, is made to export the core too, which then is one chunk.
 */
const wholeCore: Plugin = {
  name: 'whole-core',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, async ({ path, kind, importer, namespace, resolveDir }) => {
      // An entry point may be a program, which exports nothing.
      if (namespace === 'with-core') return { path: packagePath(path), sideEffects: true };
      const isOurs = !relative(packagePath(), importer).includes('node_modules');
      if (kind !== 'entry-point' && !(kind === 'dynamic-import' && isOurs)) return undefined;
      const target = await bundler.resolve(path, { kind: 'import-statement', resolveDir });
      return { path: relative(packagePath(), target.path), namespace: 'with-core', errors: target.errors };
    });
    bundler.onLoad({ filter: /./, namespace: 'with-core' }, ({ path }) => ({
      contents: [path, ...CORE].map((file) => `export * from ${JSON.stringify(`./${file}`)};`).join(''),
      resolveDir: packagePath(),
    }));
  },
};

const COMMON: BuildOptions = {
  absWorkingDir: packagePath(),
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  minify: true,
  // For a logged stack.
  sourcemap: 'external',
  sourcesContent: false,
  lineLimit: 500,
  logLevel: 'warning',
};

/** Builds as though into the package's own folder, so that the source maps hold no path of this machine. */
async function buildInto(directory: string, options: BuildOptions): Promise<void> {
  const { outputFiles } = await build({ ...COMMON, ...options, outdir: packagePath(), write: false });
  mkdirSync(directory, { recursive: true });
  for (const { path, contents } of outputFiles) writeFileSync(join(directory, basename(path)), contents);
}

/** Writes the functions' code and the files it serves into the empty folder `directory`. The stack adds the catalog. */
export async function bundleFunctions(directory: string): Promise<void> {
  await buildInto(directory, {
    entryPoints: ['./functions/api.ts', './functions/warm.ts', './functions/precompile.ts'],
    outExtension: { '.js': '.mjs' },
    // What few requests need, such as MCP, is then not read on a cold start.
    splitting: true,
    format: 'esm',
    alias: { '@aws-sdk/credential-provider-node': './functions/lambda-credentials.ts' },
    plugins: [wholeCore, requireBuiltIns, lazyReader, plainFunctions],
    banner: { js: REQUIRE },
    define: { BUNDLED_BUILD_ID: JSON.stringify(digestSource(packagePath('src'))) },
    external: ['esbuild'],
  });
  await buildInto(directory, {
    entryPoints: ['src/oracle/reader.ts'],
    entryNames: basename(READER_FILE, '.cjs'),
    outExtension: { '.js': '.cjs' },
    format: 'cjs',
    plugins: [plainFunctions],
  });
  copyAssets(directory);
  await writePlaygroundScript(directory);
}

/** At the paths where `packagePath` looks for them. */
function copyAssets(directory: string): void {
  writeFileSync(join(directory, 'package.json'), JSON.stringify({ version: packageVersion() }));
  for (const path of ['scenarios', 'src/web/public'].filter((path) => existsSync(packagePath(path)))) {
    cpSync(packagePath(path), join(directory, path), { recursive: true });
  }
}
