import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App } from 'aws-cdk-lib';
import { bundleFunctions } from './bundle.js';
import { createStack } from './stack.js';

const bundle = mkdtempSync(join(tmpdir(), 'arbiter-bundle-'));
try {
  await bundleFunctions(bundle);
  const app = new App({ outdir: process.env.CDK_OUTDIR ?? 'cdk.out' });
  createStack(app, bundle);
  app.synth();
} finally {
  rmSync(bundle, { recursive: true });
}
