import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { starterCatalog } from '../../src/catalog/starter/index.js';
import { freeze, thaw } from '../../src/oracle/frozen.js';
import { nodeAt, originOf } from '../../src/oracle/index.js';
import { nodesUnder } from '../../src/oracle/origin.js';
import { readParagraph } from '../../src/oracle/paragraph.js';
import { buildId } from '../../src/service/cache/build-id.js';
import { useCompiledText, writeCompiledText } from '../../src/service/compiled-text.js';

vi.mock('../../src/service/cache/build-id.js', () => ({ buildId: vi.fn(() => 'one') }));

const folder = mkdtempSync(join(tmpdir(), 'arbiter-compiled-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('a thawed paragraph is equal, and holds the very nodes of the text that it quotes', () => {
  const abilities = readParagraph('Creatures you control have "{T}: Draw a card."', { types: ['Enchantment'] });
  const thawed = thaw(freeze(abilities), nodeAt);
  expect(thawed).toStrictEqual(abilities);
  const [quoted] = nodesUnder(abilities).ability.filter(originOf);
  expect(quoted.text).toBe('{T}: Draw a card.');
  expect(nodesUnder(thawed).ability).toContain(quoted);
});

test('a field with no value, and an object that is in two places, stay so', () => {
  const shared = { kind: 'self' };
  const [thawed] = thaw(freeze([{ first: [shared], none: undefined, second: shared }]), nodeAt);
  expect(thawed).toStrictEqual({ first: [shared], none: undefined, second: shared });
  expect(thawed.second).toBe(thawed.first[0]);
});

test.each([Number.POSITIVE_INFINITY, -0, null, new Set(), () => 1, { $: 0 }])('%s is not frozen', (value) => {
  expect(freeze([{ value }])).toBeUndefined();
});

test("a missing file and another build's are passed over", () => {
  const path = join(folder, 'compiled.bin');
  expect(useCompiledText(path)).toBe(false);
  writeCompiledText(path, { cards: () => [starterCatalog().find('Lava Axe').card] });
  expect(useCompiledText(path)).toBe(true);
  buildId.mockReturnValue('another');
  expect(useCompiledText(path)).toBe(false);
});
