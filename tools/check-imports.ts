import { existsSync } from 'node:fs';
import { cruise, format } from 'dependency-cruiser';
import extractOptions from 'dependency-cruiser/config-utl/extract-depcruise-options';

const folders = ['src', 'functions', 'infra'].filter((folder) => existsSync(folder));
const { output } = await cruise(folders, await extractOptions('./.dependency-cruiser.cjs'));
if (typeof output === 'string') throw new Error(`dependency-cruiser gave no result: ${output}`);

console.log((await format(output, { outputType: 'err-long' })).output);

// With a TypeScript version that it does not support, dependency-cruiser reads nothing and reports success.
const readSource = output.modules.some(({ source }) => source.startsWith('src/') && source.endsWith('.ts'));
if (!readSource) console.error('No TypeScript module was read, so the import rules were not checked.');
process.exitCode = readSource && output.summary.error === 0 ? 0 : 1;
