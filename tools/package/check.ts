import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { EXAMPLE_REQUEST } from '../../src/http/example.js';
import { packagePath } from '../../src/package-root.js';

// Installs the package outside the checkout, from `npm pack` and from a git URL, and uses it as an app would.
const scratch = mkdtempSync(join(tmpdir(), 'arbiter-package-'));
const env = { ...process.env, ARBITER_HOME: join(scratch, 'home'), AWS_EC2_METADATA_DISABLED: 'true' };

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function install(name: string, source: string): string {
  const app = join(scratch, name);
  cpSync(packagePath('tools/package/app'), app, { recursive: true });
  writeFileSync(join(app, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  writeFileSync(join(app, 'example.json'), JSON.stringify(EXAMPLE_REQUEST));
  run(app, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  return app;
}

/** Runs the first program on a page of the docs, as it is written there. */
function runExample(app: string, page: string): string {
  const code = /^```[jt]s\n(.*?)^```$/ms.exec(readFileSync(packagePath(page), 'utf8'))?.[1];
  assert.ok(code, `${page} has no program.`);
  return run(app, 'node', '--input-type=module', '--eval', code);
}

async function checkServer(app: string, arbiter: string): Promise<void> {
  const server = spawn(arbiter, ['serve'], {
    cwd: app,
    env: { ...env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(server, 'exit');
  try {
    let url: string | undefined;
    for await (const line of createInterface(server.stdout)) {
      url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
      if (url) break;
    }
    assert.ok(url, '"arbiter serve" printed no address.');
    assert.equal(run(app, 'node', 'client.mjs', url), '18\n');
    for (const path of ['/', '/docs', '/v1/scenarios']) assert.equal((await fetch(url + path)).status, 200, path);
  } finally {
    server.kill();
    await exit;
  }
}

async function checkInstalled(app: string): Promise<void> {
  const arbiter = join(app, 'node_modules/.bin/arbiter');
  assert.equal(run(app, 'node', 'engine.mjs'), '18\n');
  assert.equal(runExample(app, 'README.md'), '18\n');
  assert.equal(JSON.parse(run(app, arbiter, 'resolve', '--json', 'example.json')).state.players[1].life, 18);
  await checkServer(app, arbiter);
  assert.ok(!existsSync(join(app, 'node_modules/aws-cdk-lib')), 'Installing the package installed the CDK.');
}

/** The CDK is the app's own dependency. It is linked from the checkout, because it is large. */
function checkConstructAndTypes(app: string): void {
  mkdirSync(join(app, 'node_modules/@types'), { recursive: true });
  for (const name of ['aws-cdk-lib', 'constructs', '@types/node']) {
    rmSync(join(app, 'node_modules', name), { recursive: true, force: true });
    symlinkSync(packagePath('node_modules', name), join(app, 'node_modules', name));
  }
  assert.equal(run(app, 'node', 'cdk.mjs'), 'true\n');
  runExample(app, 'docs/deployment.md');
  const compiler = packagePath('node_modules/typescript-native/bin/tsc');
  execFileSync(process.execPath, [compiler, '-p', app], { stdio: 'inherit' });
}

try {
  const [{ filename }] = JSON.parse(run(packagePath(), 'npm', 'pack', '--json', '--pack-destination', scratch));
  const packed = install('packed', join(scratch, filename));
  await checkInstalled(packed);
  checkConstructAndTypes(packed);
  console.log('The package works from npm pack.');

  const commit = run(packagePath(), 'git', 'rev-parse', 'HEAD').trim();
  await checkInstalled(install('cloned', `git+${pathToFileURL(packagePath()).href.replace(/\/$/, '')}#${commit}`));
  console.log('The package works from a git URL.');
} finally {
  rmSync(scratch, { recursive: true });
}
