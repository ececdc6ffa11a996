import { existsSync, readdirSync } from 'node:fs';
import { App, Stack } from 'aws-cdk-lib';
import { ArbiterApi } from 'mtg-arbiter/cdk';

const app = new App({ outdir: 'cdk.out' });
new ArbiterApi(new Stack(app, 'Mine'), 'Arbiter', { stage: 'beta' });
app.synth();
console.log(String(readdirSync('cdk.out').some((asset) => existsSync(`cdk.out/${asset}/api.mjs`))));
