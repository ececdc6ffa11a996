import { type DeckEntry, parseDecklist } from '../catalog/decklist.js';
import { foldName } from '../catalog/fold-name.js';
import { arbiterHome } from '../catalog/open-catalog.js';
import type { Library } from '../service/lookup.js';
import { openLibrary } from '../service/open-library.js';
import type { CardSupport } from '../state/schema/index.js';
import { unsupportedLines } from '../text/cards.js';
import { counted, paragraphs, section } from '../text/layout.js';
import { readText } from './input.js';
import { EXIT, type ExitCode, type JsonFlag, printAnswer, type Terminal, UsageError } from './terminal.js';

interface CheckedCard extends CardSupport {
  count: number;
  /** Where the list first names it. */
  line: number;
}

export async function checkCommand(terminal: Terminal, file: string | undefined, flags: JsonFlag): Promise<ExitCode> {
  const library = openLibrary(arbiterHome(terminal.env));
  const cards = checkDeck(parseDecklist(await readText(terminal, file), library.catalog), library);
  if (cards.length === 0)
    throw new UsageError('The decklist has no cards. Write one to a line, as in "4 Lightning Bolt".');
  printAnswer(terminal, flags, { cards }, reportText(cards, library));
  return cards.every(({ supported }) => supported) ? EXIT.done : EXIT.refused;
}

function checkDeck(entries: readonly DeckEntry[], { arbiter, catalog }: Library): CheckedCard[] {
  const checked = new Map<string, CheckedCard>();
  for (const { name, count, line } of entries) {
    const lookup = catalog.find(name);
    const support: CardSupport =
      lookup.status === 'found'
        ? arbiter.support(lookup.card)
        : { name, supported: false, lines: [], unknown: true, suggestions: [...lookup.suggestions] };
    const earlier = checked.get(foldName(support.name)) ?? { ...support, count: 0, line };
    checked.set(foldName(support.name), { ...earlier, count: earlier.count + count });
  }
  return [...checked.values()];
}

function reportText(cards: readonly CheckedCard[], { catalog }: Library): string {
  const unknown = cards.filter((card) => card.unknown);
  const unsupported = cards.filter((card) => !card.supported && !card.unknown);
  const supported = cards.length - unknown.length - unsupported.length;
  const total = cards.reduce((sum, { count }) => sum + count, 0);
  const needsSync = unknown.length > 0 && catalog.source === 'starter';
  return paragraphs(
    section(
      'Not understood',
      unsupported.flatMap((card) => section(card.name, unsupportedLines(card))),
    ),
    section('No such card', unknown.map(unknownLine)),
    [`Supported: ${supported} of ${counted(cards.length, 'different card')} (${total} in all).`],
    needsSync ? ['Only the starter cards are loaded: run "arbiter cards sync".'] : [],
  );
}

function unknownLine({ name, line, suggestions = [] }: CheckedCard): string {
  return `line ${line}: ${name}${suggestions.length > 0 ? ` (did you mean ${suggestions.slice(0, 3).join(' or ')}?)` : ''}`;
}
