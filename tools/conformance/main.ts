import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { parseCardEntry } from '../../src/catalog/card-entry.js';
import type { Catalog } from '../../src/catalog/catalog.js';
import type { CardData } from '../../src/model/card-data.js';
import { packagePath } from '../../src/package-root.js';
import type { Arbiter } from '../../src/service/arbiter.js';
import { createArbiter } from '../../src/service/create-arbiter.js';
import type { UnsupportedLine } from '../../src/state/problem.js';
import { ZONE_NAMES } from '../../src/state/schema/state.js';
import { SHARED_DIRECTORY, sharedCatalog } from '../shared-cards.js';
import { DISPUTED } from './disputed.js';
import { type RecordedGame, readGames } from './games.js';
import { REQUEST_BOUND, replay } from './replay.js';
import { blockerRanking, fullStory, oneLine, type Result, topicTable, totals, VERDICTS } from './report.js';

const BASELINE = packagePath('tools/conformance/passing.txt');

interface Flags {
  id?: string[];
  topic?: string[];
  card?: string[];
  text?: string;
  verdict?: string[];
  blockers?: number;
  bound: number;
  check?: boolean;
  save?: boolean;
}

function positive(typed: string): number {
  if (!/^[1-9]\d*$/.test(typed)) throw new InvalidArgumentError('Expected a positive whole number.');
  return Number(typed);
}

function cardsOf(catalog: Catalog, { state }: RecordedGame): CardData[] {
  const names = state.players
    .flatMap((player) => ZONE_NAMES.map((zone) => player[zone]))
    .flatMap((zone) => (Array.isArray(zone) ? zone : []))
    .flatMap((entry) => (typeof entry === 'string' ? parseCardEntry(entry, catalog).name : (entry.card ?? [])));
  return [...new Set(names.flatMap((name) => catalog.matches(name).map(({ card }) => card)))];
}

/** Every uncompiled line of a game's cards: a refusal names only those that are in the way so far. */
function blockersOf(arbiter: Arbiter, catalog: Catalog, { game, uncompiled }: Result): UnsupportedLine[] {
  const printed = cardsOf(catalog, game).flatMap((card) =>
    arbiter
      .support(card)
      .lines.flatMap(({ text, supported, reason }) => (supported ? [] : [{ card: card.name, line: text, reason }])),
  );
  return [...new Map([...uncompiled, ...printed].map((line) => [line.line, line])).values()];
}

function selectGames(catalog: Catalog, file: string, ids: readonly string[], flags: Flags): RecordedGame[] {
  const hasAny = (line: string, words: readonly string[] = []): boolean =>
    words.length === 0 || words.some((word) => line.toLowerCase().includes(word.toLowerCase()));
  const pattern = flags.text === undefined ? undefined : new RegExp(flags.text, 'i');
  const hasText = (game: RecordedGame): boolean =>
    cardsOf(catalog, game).some((card) => (card.card_faces ?? [card]).some((f) => pattern?.test(f.oracle_text ?? '')));
  const games = readGames(file, (line) => hasAny(line, ids) && hasAny(line, flags.card))
    .filter(({ id }) => ids.length === 0 || ids.includes(id))
    .filter(({ topic }) => flags.topic?.includes(topic) ?? true)
    .filter((game) => !pattern || hasText(game));
  const unknown = ids.find((id) => !games.some((game) => game.id === id));
  if (unknown) throw new Error(`No game in ${file} has the id "${unknown}".`);
  return games;
}

/** Compares with the games that have passed before, and says whether all of them still do. */
function keepBaseline(results: readonly Result[], save: boolean): boolean {
  const baseline = new Set(readFileSync(BASELINE, 'utf8').split('\n').filter(Boolean));
  const broken = results.filter(({ game, verdict }) => baseline.has(game.id) && verdict !== 'passed');
  for (const result of broken) console.log(`NO LONGER PASSES ${oneLine(result)}`);
  if (!save) return broken.length === 0;
  for (const { game, verdict } of results) baseline[verdict === 'passed' ? 'add' : 'delete'](game.id);
  writeFileSync(BASELINE, `${[...baseline].sort().join('\n')}\n`);
  return true;
}

function run(words: readonly string[], flags: Flags): void {
  const isFile = (word: string): boolean => /[./]/.test(word) || existsSync(word);
  const file = words.find(isFile) ?? join(SHARED_DIRECTORY, 'games/games.jsonl');
  const ids = [...words.filter((word) => !isFile(word)), ...(flags.id ?? [])];
  const catalog = sharedCatalog();
  // No game reads the official rulings, and picking them takes time.
  const arbiter = createArbiter({ ...catalog, rulings: () => [] });
  const results = selectGames(catalog, file, ids, flags).map((game): Result => {
    const { trail, failure, ...replayed } = replay(arbiter, game, flags.bound);
    const verdict = Object.hasOwn(DISPUTED, game.id) ? 'disputed' : replayed.verdict;
    // Logs are large, and are kept only where they will be shown.
    if (ids.length > 0) return { ...replayed, game, verdict, trail, failure };
    return { ...replayed, game, verdict, failure: failure && { ...failure, trail: undefined } };
  });

  const print = (lines: readonly string[]): void => console.log(lines.join('\n'));
  if (ids.length > 0) print(results.flatMap(fullStory));
  else if (flags.verdict) print(results.filter(({ verdict }) => flags.verdict?.includes(verdict)).map(oneLine));
  else if (!flags.blockers) print(topicTable(results));
  if (flags.blockers) {
    const blocked = results.filter(({ verdict }) => verdict === 'unsupported');
    const lines = blocked.map((result) => blockersOf(arbiter, catalog, result));
    print(blockerRanking(lines, flags.blockers));
  }
  if ((flags.check || flags.save) && !keepBaseline(results, flags.save ?? false)) process.exitCode = 1;
  console.log(JSON.stringify(totals(results)));
}

const program = new Command('conformance')
  .description('Replays recorded games. Prints a table by topic and, as its last line, the totals as JSON.')
  .argument('[file-or-id...]', 'a file of games (default: the shared one), and ids of games to show in full')
  .option('--id <ids...>', "show these games' logs and differences")
  .option('--topic <topics...>', 'only games of these topics')
  .option('--card <names...>', 'only games that name one of these cards')
  .option('--text <pattern>', 'only games with a card whose rules text matches')
  .addOption(new Option('--verdict <verdicts...>', 'list these games, one line each').choices(VERDICTS))
  .option('--blockers <count>', 'rank the uncompiled lines that block the most games', positive)
  .option('--bound <requests>', 'the most requests for one game', positive, REQUEST_BOUND)
  .option('--check', 'fail if a game in passing.txt no longer passes')
  .option('--save', 'bring passing.txt up to date for the games that were run')
  .action(run);

try {
  program.parse();
} catch (error) {
  program.error(error instanceof Error ? error.message : String(error), { exitCode: 2 });
}
