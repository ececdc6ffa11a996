import { linesOf } from './normalise.js';

/** Lines that belong to the one before: modes, the rows of a die's table, and a prize (702.159b). */
const CONTINUES = /^(?:•|Prize — |(?:\{P\})+ —|\+ \{|\d+(?:[—–-]\d+|\+)? \|)/;

/** A limit on a spell's X is an ability of its own too. */
const LIMIT_OF_X = /(?<=^(?!When|At |\w+ \{)[^:—•]*\.) (?=X can't be [^.]*\.$)/;

/** Lines that head all that follows them, up to the next such line: of a leveler, of a Class, and backup. */
const HEADING = /^(?:LEVEL \d|(?:\{[^{}]+\})+: Level \d+$|Backup \d)/;
const STATION_ROW = /^\d+\+ \|/;

/** A text's paragraphs, normalised. Each holds the lines that mean nothing without its first. */
export function paragraphsOf(text: string): string[] {
  // A change to the cost is an ability of its own, though it shares a paragraph with the additional cost.
  const lines = linesOf(text).flatMap((line) =>
    line.startsWith('As an additional cost')
      ? line.split(/(?<=\.) (?=This spell costs [^.]* if |X can't be greater)/)
      : line.split(LIMIT_OF_X),
  );
  const hasStation = lines.includes('Station');
  const isHeading = (line: string): boolean => HEADING.test(line) || (hasStation && STATION_ROW.test(line));
  const paragraphs: string[] = [];
  for (const line of lines) {
    const last = paragraphs.at(-1);
    const isHeaded = last !== undefined && isHeading(last.split('\n')[0] ?? '');
    const continues = last !== undefined && !isHeading(line) && (isHeaded || CONTINUES.test(line));
    paragraphs.push(continues ? `${paragraphs.pop()}\n${line}` : line);
  }
  return paragraphs;
}

/** A station card's power and toughness are printed in its last row, and are no part of the card (721.2b-c). */
export function withStationSize(paragraphs: readonly string[], size: string): string[] {
  const last = paragraphs.findLastIndex((paragraph) => STATION_ROW.test(paragraph));
  return paragraphs.map((paragraph, index) => (index === last ? paragraph.replace('|', `| ${size}`) : paragraph));
}

/** Among a bearer's types, it says that the text is on the right half of a Room. */
export const SECOND_DOOR = 'second door';
