import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { bundleFunctions } from '../../infra/bundle.js';
import { packagePath } from '../../src/package-root.js';
import { writePlaygroundScript } from '../../src/web/playground-script.js';

rmSync(packagePath('dist'), { recursive: true, force: true });
const compiler = packagePath('node_modules/typescript-native/bin/tsc');
execFileSync(process.execPath, [compiler, '-p', packagePath('tsconfig.build.json')], { stdio: 'inherit' });
chmodSync(packagePath('dist/src/cli/main.js'), 0o755);
await writePlaygroundScript(packagePath());
// Ready-made, so that the CDK construct needs no bundler.
await bundleFunctions(packagePath('dist/lambda'));
