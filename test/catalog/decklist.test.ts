import { expect, test } from 'vitest';
import { parseDecklist } from '../../src/catalog/decklist.js';
import { memoryCatalog } from '../../src/catalog/memory-catalog.js';

const read = (text, names) =>
  parseDecklist(text, names).map(({ count, name, section }) => `${section} ${count} ${name}`);

test.each([
  [
    'Arena',
    "About\nName Otters\n\nDeck\n4 Ott, the Host (XYZ) 12\n20 Island (XYZ) 251\n\nSideboard\n2 Ann's Ebb (XYZ) 3",
  ],
  ['Moxfield', "4x Ott, the Host (XYZ) 12 *F*\r\n20x Island\r\n\r\nSIDEBOARD:\r\n2x Ann's Ebb #removal"],
  ['Workstation', "// Otters\n  4 [XYZ] Ott, the Host\n  20 [] Island\nSB:  2 [XYZ] Ann's Ebb"],
  ['Forge', "[metadata]\nName=Otters\n[Main]\n4 Ott, the Host|XYZ|1\n20 Island|XYZ\n[Sideboard]\n2 Ann's Ebb"],
  ['a web page', "Creatures (4)\n- 4\tOtt, the Host\n-----\nLands: 20\nIsland x20\n0 Swamp\n// Sideboard\n2 Ann's Ebb"],
  ['CSV', `My deck\nCard Name,Quantity,Sideboarded\n"Ott, the Host",4,No\nIsland,20,No\n,,\nAnn's Ebb,2,Yes`],
  ['semicolons', "Set;Count;Name;Board\n;4;Ott, the Host;main\n;20;Island;main\n;2;Ann's Ebb;side"],
  [
    "MTGO's .dek",
    `<?xml version="1.0"?><Deck><Cards Quantity="4" Sideboard="false" Name="Ott, the Host" />
     <Cards Quantity="20" Name="Island" /><Cards Quantity="2" Sideboard="true" Name="Ann&apos;s Ebb" /></Deck>`,
  ],
  [
    'a .dek that an editor has laid out',
    `<Deck><Cards\n Quantity = '4'\n Name='Ott, the Host' /><!-- <Cards Quantity="1" Name="Opt" /> -->
     <Cards Quantity="0" Name="Shock" /><Cards Quantity="20" Name="Island" />
     <Cards Quantity="2" Sideboard="True" Name="Ann&#x27;s Ebb" /></Deck>`,
  ],
])('a list from %s', (_source, text) => {
  expect(read(text)).toEqual(['main 4 Ott, the Host', 'main 20 Island', "sideboard 2 Ann's Ebb"]);
});

test.each(['Commander\n1 Ott\n\n9 Island', '1x Ott *CMDR*\n9 Island', '1x Ott (xyz) 1 [Commander{top}]\n9 Island'])(
  'the commander of %j',
  (text) => expect(read(text)).toEqual(['commander 1 Ott', 'main 9 Island']),
);

test.each([
  ['a sideboard', '4 Ott\r\n56 Island\r\n\r\n15 Swamp\r\n\r\n', 'main main sideboard'],
  ['a commander', '1 Opt\n98 Island\n\n1 Ott', 'main main commander'],
  [
    'partners, after a sideboard',
    '98 Island\n\nSIDEBOARD:\n1 Opt\n\n1 Ott\n1 Ann',
    'main sideboard commander commander',
  ],
  ['the lands of a deck of 60', '46 Ott\n\n14 Island', 'main main'],
  ['the lands of a deck of 100', '88 Ott\n\n12 Island', 'main main'],
  ['the last of several groups', '40 Ott\n\n30 Opt\n\n10 Island', 'main main main'],
  ['a part with a heading', '70 Ott\n\nLands\n10 Island', 'main main'],
  ['a sideboard with a heading', '99 Island\n\nSideboard\n1 Ott', 'main sideboard'],
  ['a sideboard that says so', '99 Island\n\nSB: 1 Ott', 'main sideboard'],
  ['a last group with a heading', '60 Ott\n\n5 Opt\nLands\n5 Island', 'main main main'],
])('after a blank line come %s', (_what, text, sections) => {
  expect(parseDecklist(text).map(({ section }) => section)).toEqual(sections.split(' '));
});

test('a card may be named like a heading or start with a number', () => {
  const catalog = memoryCatalog([{ name: 'Battle' }, { name: '99 Steps' }]);
  expect(read('Battle\n99 Steps', catalog)).toEqual(['main 1 Battle', 'main 1 99 Steps']);
});

test("a table's count is read as a spreadsheet writes it, or refused", () => {
  expect(read('Count,Name\n2E+01,Island\n４,Ott')).toEqual(['main 20 Island', 'main 4 Ott']);
  expect(() => read('Count,Name\n#DIV/0!,Island')).toThrow('Line 2 of the decklist has "#DIV/0!"');
});

test('a quoted cell may hold a line break', () => {
  expect(parseDecklist('Name,Notes,Count\nShock,"cheap,\nand quick",4\nOpt,,2')).toMatchObject([
    { name: 'Shock', count: 4, line: 2 },
    { name: 'Opt', count: 2, line: 4 },
  ]);
});

test('a line of a great many spaces or colons is read, and does not hang', () => {
  expect(read(`4 Ott${' '.repeat(50_000)}the Host\nSideboard${' '.repeat(99)}(1)\nA${':'.repeat(50_000)}z`)).toEqual([
    'main 4 Ott the Host',
    `sideboard 1 A${':'.repeat(50_000)}z`,
  ]);
});
