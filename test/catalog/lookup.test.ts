import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseCardEntry } from '../../src/catalog/card-entry.js';
import { memoryCatalog, withCards } from '../../src/catalog/memory-catalog.js';
import { relevantRulings } from '../../src/catalog/relevant-rulings.js';
import { ebbFlow, jsonLines, otter, scratch } from './fixtures.js';

const land = (name) => ({ name, type_line: 'Land' });
const split = (...names) => ({ name: names.join(' // '), layout: 'split', card_faces: names.map(land) });
const cards = [
  otter,
  ebbFlow,
  split('Start', 'Stop'),
  split('Start', 'Ebb Tide'),
  land('Stop'),
  land('99 Steps (Old)'),
];

async function stored() {
  const folder = scratch();
  await folder.import([jsonLines(...cards)]);
  return folder.open();
}

describe.each([
  ['in memory', async () => memoryCatalog(cards)],
  ['stored', stored],
])('a catalog %s', (_kind, open) => {
  test('finds a name as people type it', async () => {
    const catalog = await open();
    for (const name of ["aether otter, seance's host", '  ÆTHER  Otter ,Séance‘s\u00a0Host ']) {
      expect(catalog.find(name)).toEqual({ status: 'found', card: otter });
    }
    for (const name of ['ebb/flood', 'Ebb /// Flood']) expect(catalog.find(name).card).toEqual(ebbFlow);
    expect(catalog.find('flood')).toEqual({ status: 'found', card: ebbFlow, face: 1 });
    expect(catalog.find('flood').card).toBe(catalog.find('Ebb').card);
  });

  test("prefers a whole card's name to a face's, and does not break a tie", async () => {
    const catalog = await open();
    expect(catalog.find('Stop').card).toEqual(land('Stop'));
    expect(catalog.find('Start').status).toBe('ambiguous');
    expect(catalog.find('Start').suggestions.toSorted()).toEqual(['Start // Ebb Tide', 'Start // Stop']);
  });

  test('suggests, and never guesses', async () => {
    const catalog = await open();
    expect(catalog.find('Flod')).toEqual({ status: 'unknown', suggestions: ['Ebb // Flood'] });
    expect(catalog.find('Aether Otter')).toEqual({ status: 'unknown', suggestions: [otter.name] });
    expect(catalog.find('__proto__')).toEqual({ status: 'unknown', suggestions: [] });
  });

  test('completes names, closest first', async () => {
    const catalog = await open();
    expect(catalog.search('ebb')).toEqual(['Ebb // Flood', 'Start // Ebb Tide']);
    expect(catalog.search('seances ott')).toEqual([otter.name]);
    expect(catalog.search('st', 1)).toEqual(['Stop']);
    expect(catalog.search(' ')).toEqual([]);
  });
});

test.each([
  ['4 Stop', 4, 'Stop'],
  ['4x Stop (XYZ) 123', 4, 'Stop'],
  ['Stop x3', 3, 'Stop'],
  ['1 Ebb / Flood (XYZ) 12a *F* #ramp', 1, 'Ebb / Flood'],
  ['2x Stop (xyz) 7 [Land] ^Have,#37d67a^', 2, 'Stop'],
  ['99 Steps (Old)', 1, '99 Steps (Old)'],
  ['2 99 Steps (Old) (XYZ) 1', 2, '99 Steps (Old)'],
  ['3 Nothing (XYZ) 1', 3, 'Nothing'],
])('the entry %s', (text, count, name) => {
  expect(parseCardEntry(text, memoryCatalog(cards))).toEqual({ count, name });
});

test("a request's cards win over the catalog's, and keep the rulings only with the official text", () => {
  const base = memoryCatalog(cards, { rulings: { [otter.name]: [{ comment: 'It flies.' }] } });
  const changed = { ...otter, oracle_text: 'Haste' };
  const catalog = withCards(base, [changed, land('New')]);
  expect(catalog.find(otter.name).card).toBe(changed);
  expect(catalog.size).toBe(cards.length + 1);
  expect(catalog.rulings(changed)).toEqual([]);
  expect(catalog.rulings({ ...otter })).toHaveLength(1);
  expect(base.find('New').status).toBe('unknown');
});

test('rulings are picked by what happened', () => {
  const comments = ['It untaps as usual.', 'Prevented damage is not doubled.', 'Ebb // Flood can name it.'];
  const catalog = memoryCatalog(cards, { rulings: { [otter.name]: comments.map((comment) => ({ comment })) } });
  const events = [{ type: 'damagePrevented', text: '2 damage is prevented.', rule: '615.1' }];
  const picked = (...tookPart) => relevantRulings(catalog, tookPart, events).map(({ comment }) => comment);
  expect(picked(otter)).toEqual([comments[1]]);
  expect(picked(otter, ebbFlow)).toEqual([comments[2], comments[1]]);
});

describe('a stored catalog', () => {
  async function changed(change) {
    const folder = scratch();
    await folder.import([jsonLines(...cards)]);
    const path = join(folder.directory, 'catalog.bin');
    writeFileSync(path, change(readFileSync(path)));
    return folder;
  }

  test('reads a card only when asked, and notices damage then', async () => {
    const folder = await changed((bytes) =>
      bytes.fill('X', bytes.indexOf('Vigilance'), bytes.indexOf('Vigilance') + 1),
    );
    const catalog = folder.open();
    expect(catalog.size).toBe(cards.length);
    expect(() => catalog.find(otter.name)).toThrow(/is damaged/);
  });

  test('that was cut short can be replaced', async () => {
    const folder = await changed((bytes) => bytes.subarray(0, -5));
    expect(folder.open).toThrow(/is damaged/);
    await folder.import([jsonLines(otter)], { replace: true });
    expect(folder.open().size).toBe(1);
  });

  test('from a newer release says so', async () => {
    expect((await changed((bytes) => bytes.fill(9, 8, 9))).open).toThrow(/newer release/);
  });
});

test('a name with a large number in it is found with a curly apostrophe', () => {
  expect(memoryCatalog([{ name: "Ott's 1,000 Steps" }]).find('ott’s 1,000 steps').status).toBe('found');
});
