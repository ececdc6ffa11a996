import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/package-root.js';

const read = (file: string) => readFileSync(packagePath('test/meaning', file), 'utf8');

test('the published sample has one case for each of its cards, and no other', () => {
  const files = readdirSync(packagePath('test/meaning')).filter((file) => file.startsWith('sample-'));
  const cases = files.flatMap((file) => [...read(file).matchAll(/^(?:held|out|buried)\(\s*(['"])(.*?)\1/gm)]);
  expect(cases.map(([, , name]) => name).sort()).toEqual(read('sample.txt').trim().split('\n'));
});
