import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { importCards } from '../../src/catalog/import/import-cards.js';
import { ebbFlow, jsonLines, otter, rulesText, scratch } from './fixtures.js';

const lines = jsonLines(otter, ebbFlow);
const json = (value) => JSON.stringify(value, null, 2);

async function cardsOf(...contents) {
  const folder = scratch();
  await folder.import(contents);
  return [...folder.open().cards()];
}

describe("Scryfall's files", () => {
  test.each([
    ['JSON Lines', lines],
    ['an array', json([otter, ebbFlow])],
    ['an array on one line', JSON.stringify([otter, ebbFlow])],
    ['a page of a search', JSON.stringify({ object: 'list', data: [otter, ebbFlow] })],
    ["a state's cards", json({ cards: [otter, ebbFlow] })],
    ['objects one after another', json(otter) + json(ebbFlow)],
    ['gzip', gzipSync(lines)],
    ['a byte order mark, CRLF and blank lines', `\uFEFF\r\n${lines.replaceAll('\n', '\r\n\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${json([otter, ebbFlow])}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${lines}`, 'utf16le').swap16()],
    ['nulls, numbers and other fields', jsonLines({ ...otter, loyalty: null, power: 2, prices: {} }, ebbFlow)],
    [
      'formats that lack the card',
      jsonLines({ ...otter, legalities: { commander: 'legal', x: 'not_legal' } }, ebbFlow),
    ],
  ])('%s', async (_form, content) => {
    expect(await cardsOf(content)).toEqual([otter, ebbFlow]);
  });

  test.each([jsonLines, (...cards) => json(cards)])('records and letters may straddle chunks', async (write) => {
    const many = Array.from({ length: 1500 }, (_, i) => ({ ...otter, name: `Séance ${1000 + i}` }));
    const bytes = Buffer.from(write(...many));
    async function* chunks() {
      for (let at = 0; at < bytes.length; at += 61) yield bytes.subarray(at, at + 61);
    }
    const { directory, open } = scratch();
    await importCards([{ name: 'chunks', open: async () => ({ bytes: chunks() }) }], { directory });
    expect([...open().cards()]).toEqual(many);
  });

  test.each([
    ['a token', { ...otter, layout: 'token', type_line: 'Token Creature — Otter' }],
    ['an art card', { name: `${otter.name} // ${otter.name}`, layout: 'art_series', type_line: 'Card // Card' }],
    ['a playtest card', { ...otter, oracle_id: 'other', oracle_text: 'Haste', legalities: { commander: 'not_legal' } }],
  ])('%s never hides the real card, whichever comes first', async (_kind, namesake) => {
    expect(await cardsOf(jsonLines(otter, namesake))).toEqual([otter]);
    expect(await cardsOf(jsonLines(namesake, otter))).toEqual([otter]);
    const folder = scratch();
    await folder.import([jsonLines(otter)]);
    await folder.import([jsonLines(namesake)]);
    expect([...folder.open().cards()]).toEqual([otter]);
  });

  test('a reversible printing is its one card', async () => {
    const face = { name: 'Twin', type_line: 'Land', oracle_text: '{T}: Add {C}.' };
    const printing = { name: 'Twin // Twin', layout: 'reversible_card', card_faces: [face, face] };
    expect(await cardsOf(jsonLines(printing))).toEqual([{ ...face, layout: 'normal' }]);
  });

  test('unusable records are reported, and the rest are kept', async () => {
    const faceless = { name: 'A // B', layout: 'split', type_line: 'Instant // Instant' };
    const report = await scratch().import([
      jsonLines(otter, { type_line: 'Land' }, { name: ' ', type_line: 3 }, faceless),
    ]);
    expect(report.total.cards).toBe(1);
    expect(report.skipped).toEqual([
      expect.stringMatching(/record 2: name: missing$/),
      expect.stringMatching(/record 3: name: empty; type_line: cannot be 3$/),
      'A // B: its faces are missing',
    ]);
  });
});

describe("MTGJSON's files", () => {
  const whole = { name: 'Ebb // Flood', layout: 'aftermath', identifiers: { scryfallOracleId: 'ebb-id' } };
  const ebb = { ...whole, faceName: 'Ebb', manaCost: '{U}', type: 'Instant', text: 'Tap target creature.' };
  const flood = { ...whole, faceName: 'Flood', manaCost: '{2}{U}', type: 'Sorcery', text: 'Draw two cards.' };
  const token = { name: 'Otter', layout: 'token', type: 'Token Creature — Otter' };
  const set = { code: 'XYZ', cards: [flood, ebb, ebb], tokens: [token], decks: [{ name: 'Deck', type: 'Intro' }] };

  test.each([
    ['AtomicCards', json({ meta: {}, data: { 'Ebb // Flood': [ebb, flood] } })],
    ['a set file', JSON.stringify({ meta: {}, data: set })],
    ['AllPrintings', json({ meta: {}, data: { XYZ: set, ABC: set } })],
    ['a face on each line', jsonLines(ebb, flood)],
  ])('%s', async (_form, content) => {
    const folder = scratch();
    expect((await folder.import([content])).skipped).toEqual([]);
    expect([...folder.open().cards()]).toEqual([ebbFlow]);
  });

  test('loyalty costs lose their brackets, and rulings come along', async () => {
    const rulings = [{ date: '2020-01-02', text: 'It draws.' }];
    const walker = { name: 'Walker', layout: 'normal', type: 'Planeswalker', text: '[−2]: Draw a card.', rulings };
    const folder = scratch();
    await folder.import([jsonLines({ ...walker, legalities: { modern: 'Legal' } })]);
    const { card } = folder.open().find('Walker');
    expect(card).toMatchObject({ oracle_text: '−2: Draw a card.', legalities: { modern: 'legal' } });
    expect(folder.open().rulings(card)).toEqual([{ comment: 'It draws.', published_at: '2020-01-02' }]);
  });

  test('half of a meld pair is a card of its own', async () => {
    const half = { name: 'Half // Whole', faceName: 'Half', layout: 'meld', type: 'Artifact' };
    expect(await cardsOf(jsonLines(half))).toMatchObject([{ name: 'Half', layout: 'meld' }]);
  });

  test('a card that lacks a face is reported', async () => {
    expect((await scratch().import([jsonLines(ebb)])).skipped).toEqual(['Ebb // Flood: a face is missing']);
  });
});

describe('rulings and rules', () => {
  const official = { oracle_id: 'otter-id', source: 'wotc', published_at: '2021-03-04', comment: 'It flies.' };
  const rulings = jsonLines(official, official, { ...official, source: 'scryfall', comment: 'A note.' });

  test.each([
    ['before', [rulings, lines]],
    ['after', [lines, rulings]],
    ['both before and after', [rulings, lines, rulings]],
  ])('official rulings imported %s the cards reach their card once', async (_order, contents) => {
    const folder = scratch();
    for (const content of contents) await folder.import([content]);
    expect(folder.open().rulings(otter)).toEqual([{ comment: 'It flies.', published_at: '2021-03-04' }]);
  });

  test.each([
    ['UTF-8', rulesText],
    ['bare carriage returns', rulesText.replaceAll('\n', '\r')],
    ['Windows-1252', Buffer.from(rulesText.replace('’', '\x92'), 'latin1')],
    ['UTF-16', Buffer.from(rulesText, 'utf16le')],
  ])('the rules in %s', async (_form, content) => {
    const folder = scratch();
    expect((await folder.import([content])).total.rules).toBe(6);
    const catalog = folder.open();
    expect(catalog.rule('100')).toMatchObject({ text: 'Playing', subrules: ['100.1'] });
    expect(catalog.rule('100.1')?.subrules).toEqual(['100.1a', '100.1b']);
    expect(catalog.rule('CR 100.1A.')).toMatchObject({
      text: 'It’s polite to wait.\nNobody has to.',
      examples: ['Ann waits.'],
    });
    expect(catalog.rule('101.1')?.text).toBe('Somebody wins.');
  });
});

describe('the catalog that was there', () => {
  test('is added to, and only the part that changed gets a new version', async () => {
    const folder = scratch();
    const first = await folder.import([lines, rulesText]);
    const second = await folder.import([jsonLines({ ...otter, power: '3' })]);
    expect([...folder.open().cards()]).toEqual([{ ...otter, power: '3' }, ebbFlow]);
    expect(second.versions.rules).toBe(first.versions.rules);
    expect(second.versions.cards).not.toBe(first.versions.cards);
  });

  test('is dropped with replace', async () => {
    const folder = scratch();
    await folder.import([lines, rulesText]);
    expect((await folder.import([jsonLines(otter)], { replace: true })).total).toEqual({
      cards: 1,
      rulings: 0,
      rules: 0,
    });
  });

  test.each([
    ['', /is empty/],
    ['a shopping list', /holds no cards/],
    ['[]', /holds no cards/],
    [json({ data: [{ name: 'Oracle Cards', type: 'oracle_cards' }] }), /holds no cards/],
    [lines.slice(0, -20), /line 2 is not valid JSON/],
    [json([otter, ebbFlow]).slice(0, -1), /stops before the end/],
    ['[{"name": nope}]', /not valid JSON/],
    [gzipSync(lines).subarray(0, -9), /unexpected end of file/],
    ['PK\x03\x04', /zip archive/],
  ])('stays whole after bad file %#', async (content, message) => {
    const folder = scratch();
    await folder.import([lines]);
    const before = readFileSync(join(folder.directory, 'catalog.bin'));
    await expect(folder.import([rulesText, content], { replace: true })).rejects.toThrow(message);
    expect(readFileSync(join(folder.directory, 'catalog.bin'))).toEqual(before);
  });

  test('what a killed run left is cleared away', async () => {
    const folder = scratch();
    await folder.import([lines]);
    writeFileSync(join(folder.directory, 'catalog.bin.new'), 'half');
    writeFileSync(join(folder.directory, 'import.lock'), '2000000000');
    await folder.import([rulesText]);
    expect(readdirSync(folder.directory)).toEqual(['catalog.bin']);
  });

  test('is not written by two processes at once', async () => {
    const folder = scratch();
    await folder.import([lines]);
    writeFileSync(join(folder.directory, 'import.lock'), String(process.ppid));
    await expect(folder.import([rulesText])).rejects.toThrow(/is writing the catalog/);
  });

  test('goes on answering for a reader that has it open', async () => {
    const folder = scratch();
    await folder.import([lines]);
    const reader = folder.open();
    await folder.import([jsonLines(otter)], { replace: true });
    expect(reader.find('Flood').status).toBe('found');
  });
});
