import { scryfallSources, sourceAt } from '../catalog/import/download.js';
import { type Counts, importCards } from '../catalog/import/import-cards.js';
import type { Source } from '../catalog/import/source.js';
import { arbiterHome, catalogDirectory } from '../catalog/open-catalog.js';
import { counted } from '../text/layout.js';
import { ProgressBar } from './progress-bar.js';
import { EXIT, type ExitCode, print, type Terminal } from './terminal.js';

const SKIPS_SHOWN = 10;

export interface ImportFlags {
  replace?: boolean;
}

export interface SyncFlags extends ImportFlags {
  rules?: string;
  scryfall?: string;
}

export function importCommand(terminal: Terminal, files: readonly string[], flags: ImportFlags): Promise<ExitCode> {
  const input: Source = { name: 'standard input', open: async () => ({ bytes: terminal.stdin }) };
  const sources = files.map((file) => (file === '-' ? input : sourceAt(file)));
  return importSources(terminal, sources, flags);
}

export async function syncCommand(terminal: Terminal, flags: SyncFlags): Promise<ExitCode> {
  // The rules come first, so that a mistyped path fails before the long download.
  const rules = flags.rules === undefined ? [] : [sourceAt(flags.rules)];
  const scryfall = await scryfallSources(flags.scryfall || terminal.env.ARBITER_SCRYFALL_URL || undefined);
  return importSources(terminal, [...rules, ...scryfall], flags);
}

async function importSources(terminal: Terminal, sources: Source[], { replace }: ImportFlags): Promise<ExitCode> {
  const directory = catalogDirectory(arbiterHome(terminal.env));
  const bar = new ProgressBar(terminal.stderr);
  const importing = importCards(sources, { directory, replace, onProgress: (progress) => bar.show(progress) });
  const { read, total, notCards, skipped } = await importing.finally(() => bar.end());

  for (const reason of skipped.slice(0, SKIPS_SHOWN)) print(terminal.stderr, `Skipped ${reason}`);
  if (skipped.length > SKIPS_SHOWN) print(terminal.stderr, `Skipped ${skipped.length - SKIPS_SHOWN} more.`);
  const leftOut =
    notCards > 0
      ? `, leaving out ${counted(notCards, 'token, emblem or art card', 'tokens, emblems and art cards')}`
      : '';
  print(terminal.stdout, `Read ${inWords(read)}${leftOut}.`);
  print(terminal.stdout, `The catalog in ${directory} has ${inWords(total)}.`);
  if (total.rules === 0) {
    print(terminal.stdout, 'For the text of the rules, run "arbiter cards import" on the Comprehensive Rules (.txt).');
  }
  return EXIT.done;
}

function inWords({ cards, rulings, rules }: Counts): string {
  return `${counted(cards, 'card')}, ${counted(rulings, 'ruling')} and ${counted(rules, 'rule')}`;
}
