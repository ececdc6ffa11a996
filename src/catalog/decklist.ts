import { type CardEntry, parseCardEntry } from './card-entry.js';
import type { Catalog } from './catalog.js';
import { CatalogError } from './catalog-error.js';

export type DeckSection = 'main' | 'commander' | 'sideboard';

export interface DeckEntry extends CardEntry {
  section: DeckSection;
  /** Counted from 1. */
  line: number;
}

type Names = Pick<Catalog, 'matches'>;
type Heading = DeckSection | 'about';

const HEADINGS: readonly (readonly [RegExp, Heading])[] = [
  [/^(?:side ?board|side|maybe ?board|considering|companions?)$/, 'sideboard'],
  [/^commanders?$/, 'commander'],
  [/^(?:about|metadata)$/, 'about'],
  [/^(?:deck ?(?:list)?|main ?(?:deck|board)?|other|(?:other )?spells)$/, 'main'],
  [/^(?:(?:creature|land|instant|artifact|enchantment|planeswalker|battle)s?|sorcer(?:y|ies))$/, 'main'],
];
const SMALLEST_DECK = 60;
const LARGEST_SIDEBOARD = 15;
const COMMANDER_DECK = 100;
const MOST_COMMANDERS = 2;
const MOST_LINES_IN_CELL = 20;
const LONGEST_HEADING = 60;
const COMMENT = /^(?:\/\/|#)/;
const SIDEBOARD_MARK = /^SB:/i;
const RULED_LINE = /^[-=_*,;\s]*$/;
const NAME_COLUMN = /^(?:card ?name|name|card)$/i;
const COUNT_COLUMN = /^(?:count|quantity|qty|amount|copies)$/i;
const SECTION_COLUMN = /^(?:board|section|sideboarded|sideboard)$/i;

/**
 * The cards of a decklist: lines of text from Arena, MTGO, Moxfield and the like, an MTGO `.dek` file, or a table
 * with a column of names. `names` tells a name that starts with a number from a count.
 */
export function parseDecklist(text: string, names: Names = { matches: () => [] }): DeckEntry[] {
  const lines = text.split(/\r\n?|\n/);
  const entries = /<Cards\s/.test(text) ? fromDek(lines.join('\n')) : (fromTable(lines) ?? fromLines(lines, names));
  return entries.filter(({ count }) => count > 0);
}

/** `Sideboard`, `// SIDEBOARD:`, `[Main]`, `Creatures (24)`. */
function headingOf(line: string): Heading | undefined {
  const short = line.replace(/\s+/g, ' ');
  // The pattern's time grows with the cube of the length.
  if (short.length > LONGEST_HEADING) return undefined;
  const words = short.toLowerCase().replace(/^[/#[\s]+|[\]:\s]*(?:\(\d+\)|\d+)?[:\s]*$/g, '');
  return HEADINGS.find(([pattern]) => pattern.test(words))?.[1];
}

function fromLines(lines: readonly string[], names: Names): DeckEntry[] {
  const entries: DeckEntry[] = [];
  let section: Heading = 'main';
  for (const [index, untrimmed] of lines.entries()) {
    const line = untrimmed.trim();
    const heading = names.matches(line).length > 0 ? undefined : headingOf(line);
    // Arena's and MTGO's lists go on to the deck after a blank line, with no heading.
    if (line === '' && (section === 'about' || entries.at(-1)?.section === 'commander')) section = 'main';
    if (heading) section = heading;
    if (heading || section === 'about' || COMMENT.test(line) || RULED_LINE.test(line)) continue;
    const text = line
      .replace(/^(?:SB:|[-*•] )\s*/i, '')
      .replace(/^(\d+x?\s+)\[[\w:]*\]\s*/i, '$1') // Magic Workstation's set
      .replace(/\|.*$/, ''); // Forge's
    const own = SIDEBOARD_MARK.test(line) ? 'sideboard' : /\*CMDR\*|\[Commander\b/i.test(line) ? 'commander' : section;
    entries.push({ ...parseCardEntry(text, names), section: own, line: index + 1 });
  }
  return withLastBlockPlaced(entries, lines);
}

/**
 * MTGO's form has no headings: after the deck and a blank line comes the sideboard or the commander. People also put
 * blank lines between kinds of cards, so the sizes decide (100.2a, 100.4a, 903.5a).
 */
function withLastBlockPlaced(entries: DeckEntry[], lines: readonly string[]): DeckEntry[] {
  const start = entries.findLastIndex(({ line }) => lines[line - 2]?.trim() === '');
  const hasHeading = lines
    .slice((entries[start]?.line ?? 1) - 1)
    .some((line) => headingOf(line) || SIDEBOARD_MARK.test(line.trim()));
  if (start <= 0 || hasHeading || entries.some(({ section }) => section === 'commander')) return entries;
  const [before, block] = [entries.slice(0, start), entries.slice(start)];
  const sizeOf = (part: DeckEntry[]): number => part.reduce((sum, { count }) => sum + count, 0);
  const [deck, rest] = [sizeOf(before.filter(({ section }) => section === 'main')), sizeOf(block)];
  const placed = (section: DeckSection): DeckEntry[] => [...before, ...block.map((entry) => ({ ...entry, section }))];
  if (deck + rest === COMMANDER_DECK) return rest <= MOST_COMMANDERS ? placed('commander') : entries;
  const isUnbroken = before.every(({ line }, index) => line === (before[0]?.line ?? 0) + index);
  return isUnbroken && deck >= SMALLEST_DECK && rest <= LARGEST_SIDEBOARD ? placed('sideboard') : entries;
}

const XML_ENTITIES: Readonly<Record<string, string>> = { amp: '&', quot: '"', apos: "'", lt: '<', gt: '>' };

function unescaped(value: string): string {
  return value.replace(/&(?:#(\d{1,5}|x[\da-f]{1,4})|(\w+));/gi, (whole, code, name) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (XML_ENTITIES[name] ?? whole),
  );
}

/** A tag may run over several lines, as editors lay XML out, or be commented out. */
function fromDek(text: string): DeckEntry[] {
  const entries: DeckEntry[] = [];
  let line = 1;
  for (const [piece] of text.matchAll(/<!--[\s\S]*?(?:-->|$)|<Cards\s[^<>]*>|\n/g)) {
    const attribute = (name: string): string =>
      unescaped(new RegExp(`\\s${name}\\s*=\\s*(["'])(.*?)\\1`).exec(piece)?.[2] ?? '').trim();
    if (piece.startsWith('<Cards')) {
      const section = /^(?:true|1)$/i.test(attribute('Sideboard')) ? 'sideboard' : 'main';
      entries.push({ count: countIn(attribute('Quantity'), line), name: attribute('Name'), section, line });
    }
    line += piece.split('\n').length - 1;
  }
  return entries;
}

function cellsOf(line: string, separator: string): string[] {
  const cell = new RegExp(`(?:^|${separator}) *(?:"((?:[^"]|"")*)" *(?=${separator}|$)|([^${separator}]*))`, 'g');
  const cells = [...` ${line}`.matchAll(cell)];
  return cells.map(([, quoted, bare]) => (quoted?.replaceAll('""', '"') ?? bare ?? '').trim());
}

function countIn(cell: string, line: number): number {
  const count = Number(cell.normalize('NFKC').replace(/^x|x$/i, '') || 1);
  if (Number.isInteger(count) && count >= 0) return count;
  throw new CatalogError(`Line ${line} of the decklist has ${JSON.stringify(cell)} where a count should be.`);
}

/** A quoted cell may run over several lines. Its row stands at the first, and leaves the others empty. */
function rowsOf(lines: readonly string[], separator: string): string[] {
  const endsInCell = new RegExp(`(?:^|${separator}) *"(?:[^"]|"")*$`);
  const isOpen = (row: string): boolean => row.split('"').length % 2 === 0 && endsInCell.test(row);
  const rows: string[] = [];
  for (const line of lines) {
    const open = rows.findLastIndex(Boolean);
    if (isOpen(rows[open] ?? '') && rows.length - open < MOST_LINES_IN_CELL) {
      rows[open] += ` ${line}`;
      rows.push('');
    } else rows.push(line);
  }
  return rows;
}

/** Nothing, unless some line is a header with a column of names. */
function fromTable(lines: readonly string[]): DeckEntry[] | undefined {
  for (const [start, text] of lines.entries()) {
    for (const separator of [',', ';', '\t']) {
      const header = cellsOf(text, separator);
      if (header.length < 2 || !header.some((title) => NAME_COLUMN.test(title))) continue;
      return rowsOf(lines.slice(start + 1), separator).flatMap((row, index): DeckEntry[] => {
        const cells = cellsOf(row, separator);
        const under = (title: RegExp): string => cells[header.findIndex((cell) => title.test(cell))] ?? '';
        const board = under(SECTION_COLUMN);
        const section = /^(?:yes|true|side|maybe)/i.test(board)
          ? 'sideboard'
          : /^comm/i.test(board)
            ? 'commander'
            : 'main';
        const name = under(NAME_COLUMN);
        const line = start + index + 2;
        return name && !NAME_COLUMN.test(name)
          ? [{ count: countIn(under(COUNT_COLUMN), line), name, section, line }]
          : [];
      });
    }
  }
  return undefined;
}
