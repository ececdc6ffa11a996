import { expect, test } from 'vitest';
import { openCatalog } from '../../src/catalog/open-catalog.js';
import { starterCatalog } from '../../src/catalog/starter/index.js';
import { jsonLines, otter, rulesText, scratch } from './fixtures.js';

const ownBolt = { name: 'Lightning Bolt', type_line: 'Instant', oracle_text: 'Draw a card.' };

async function after(...contents) {
  const folder = scratch();
  await folder.import(contents);
  return openCatalog(folder.directory);
}

test('an import of a few cards keeps the starter cards that it lacks', async () => {
  const catalog = await after(jsonLines(otter, ownBolt));
  expect(catalog.source).toBe('imported');
  expect(catalog.find('lava axe')).toMatchObject({ card: { name: 'Lava Axe' } });
  expect(catalog.find('Ice')).toMatchObject({ card: { name: 'Fire // Ice' }, face: 1 });
  expect(catalog.find('Lava Ax').suggestions).toContain('Lava Axe');
  expect(catalog.search('otter')).toContain(otter.name);
  const size = starterCatalog().size + 1;
  expect([catalog.size, catalog.names().length, [...catalog.cards()].length]).toEqual([size, size, size]);
});

test('an imported card takes the place of the starter card of its name, and of its faces', async () => {
  const card_faces = ['Fire', 'Ice'].map((name) => ({ ...ownBolt, name }));
  const ownSplit = { name: 'Fire // Ice', layout: 'split', type_line: 'Instant // Instant', card_faces };
  const catalog = await after(jsonLines(ownBolt, ownSplit));
  expect(catalog.find('Lightning Bolt').card.oracle_text).toBe('Draw a card.');
  expect(catalog.find('Ice').card.card_faces[1].oracle_text).toBe('Draw a card.');
  expect(catalog.search('lightning bolt').filter((name) => name === 'Lightning Bolt')).toHaveLength(1);
});

test('with only the rules imported, the cards are the starter cards', async () => {
  const catalog = await after(rulesText);
  expect(catalog).toMatchObject({ source: 'starter', size: starterCatalog().size });
  expect(catalog.rule('101.1').text).toBe('Somebody wins.');
});
