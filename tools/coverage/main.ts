import { parseArgs } from 'node:util';
import type { CardData } from '../../src/model/card-data.js';
import { compileCard, supportOf } from '../../src/oracle/index.js';
import { lostCards, reshapedCards, writeBaseline } from './baseline.js';
import { type Result, rankGaps } from './gaps.js';
import { isInPool, isStaple, namesByGame, namesOf, realCards, textOf } from './pool.js';
import { compact, marked } from './print.js';

const USAGE = `Usage: npm run -s coverage -- [options]
With no option: support by population and format, and the missing constructions.

  --match REGEX     only cards with such a line, and only those lines (ignores case)
  --staples         only the staples
  --games           only the cards of the recorded games, weighted by their games
  --weighted        every card, with staples and the games' cards counting for more
  --top N           how many constructions to list (30)
  --examples N      lines to show for each (1)
  --words N         how many words after the stop tell constructions apart (2)
  --lines N         list N unsupported lines instead, from cards that lack the fewest
  --sample N        print N supported cards with what they compile to; --seed N varies them
  --card NAME       print what a card compiles to (repeatable)
  --text TEXT       the same for any text; --type "Instant" gives its type line
  --check           fail if a card in the baseline is no longer supported, or stored states cannot find its nodes
  --update          write the baseline`;

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const { values: options } = parseArgs({
  options: {
    ...{ match: text, top: text, examples: text, words: text, lines: text, sample: text, seed: text, type: text },
    ...{ staples: flag, games: flag, weighted: flag, check: flag, update: flag, help: flag },
    card: { type: 'string', multiple: true },
    text: { type: 'string', multiple: true },
  },
});
const pattern = options.match === undefined ? undefined : new RegExp(options.match, 'im');

function show(data: CardData): void {
  console.log(`# ${data.name}`);
  for (const face of compileCard(data).faces)
    for (const ability of face.abilities) {
      if (
        options.sample &&
        (ability.keyword || (pattern && !pattern.test(ability.text))) &&
        !pattern?.test(ability.text)
      )
        continue;
      const result = ability.kind === 'unsupported' ? `UNSUPPORTED: ${ability.reason}` : compact(ability);
      console.log(`${ability.text}\n    ${result}`);
    }
}

function shuffled<Item>(items: readonly Item[], seed: number): Item[] {
  const keyed = items.map((item, index) => ({ item, key: Math.abs(Math.sin(seed * 7919 + index) * 1e4) % 1 }));
  return keyed.sort((first, second) => first.key - second.key).map(({ item }) => item);
}

function share(label: string, done: number, total: number): void {
  console.log(`${label.padEnd(18)}${((100 * done) / (total || 1)).toFixed(1).padStart(5)}%  ${done} of ${total}`);
}

function printShares(results: readonly Result[], games: readonly Set<string>[], isWhole: boolean): void {
  const line = (label: string, test: (card: CardData) => boolean): void => {
    const group = results.filter(({ card }) => test(card));
    share(label, group.filter(({ faults }) => faults.length === 0).length, group.length);
  };
  line('pool', isInPool);
  line('staples', isStaple);
  if (games.length > 0 && (isWhole || (options.games && !pattern))) {
    const lacking = new Set(results.flatMap(({ card, faults }) => (faults.length > 0 ? namesOf(card) : [])));
    share("games' cards", games.filter((names) => ![...names].some((name) => lacking.has(name))).length, games.length);
  }
  if (!isWhole || options.weighted) return;
  const formats = new Set(results.flatMap(({ card }) => Object.keys(card.legalities ?? {})));
  for (const format of [...formats].sort()) line(`  ${format}`, (card) => card.legalities?.[format] === 'legal');
}

function printGaps(results: readonly Result[]): void {
  const relevant = results.map((result) => ({
    ...result,
    faults: result.faults.filter((fault) => pattern?.test(fault.text) ?? true),
  }));
  if (options.lines) {
    const lacking = shuffled(
      relevant.filter(({ faults }) => faults.length > 0),
      Number(options.seed ?? 1),
    );
    lacking.sort((first, second) => second.weight / second.faults.length - first.weight / first.faults.length);
    const lines = lacking.flatMap(({ faults, weight }) =>
      faults.map((fault) => `${weight > 1 ? `${weight}× ` : ''}${marked(fault)}`),
    );
    console.log(lines.slice(0, Number(options.lines)).join('\n'));
    return;
  }
  console.log('\nfinishes  cards  where reading stopped (▸), or why the line made no sense');
  for (const gap of rankGaps(relevant, Number(options.words ?? 2)).slice(0, Number(options.top ?? 30))) {
    console.log(`${String(gap.finishes).padStart(5)} ${String(gap.cards).padStart(5)}  ${gap.name}`);
    for (const { fault } of gap.examples.slice(0, Number(options.examples ?? 1))) console.log(`      ${marked(fault)}`);
  }
}

function survey(): void {
  const games = namesByGame();
  const uses = new Map<string, number>();
  for (const name of games.flatMap((names) => [...names])) uses.set(name, (uses.get(name) ?? 0) + 1);
  const gamesOf = (card: CardData): number => Math.max(...namesOf(card).map((name) => uses.get(name) ?? 0));
  const weightOf = (card: CardData): number =>
    options.games ? gamesOf(card) : options.weighted ? 1 + (isStaple(card) ? 8 : 0) + 4 * gamesOf(card) : 1;
  const cards = realCards().filter(
    (card) =>
      (options.games ? gamesOf(card) > 0 : !options.staples || isStaple(card)) && (pattern?.test(textOf(card)) ?? true),
  );
  if (options.sample) {
    let left = Number(options.sample);
    for (const card of shuffled(cards.filter(isInPool), Number(options.seed ?? 1)))
      if (left > 0 && supportOf(compileCard(card)).every((line) => line.supported) && left--) show(card);
    return;
  }
  const results = cards.map((card) => ({
    card,
    faults: supportOf(compileCard(card)).filter((line) => !line.supported),
    weight: weightOf(card),
  }));
  const isWhole = !pattern && !options.games && !options.staples;
  const having = (supported: boolean): CardData[] =>
    results.filter(({ faults }) => (faults.length === 0) === supported).map(({ card }) => card);
  printShares(results, games, isWhole);
  if (options.update && !isWhole) throw new Error('The baseline covers every card, so --update takes no filter.');
  if (options.update) writeBaseline(having(true));
  else if (options.check) {
    const lost = lostCards(having(false));
    for (const { name } of lost) console.error(`No longer supported: ${name}`);
    const reshaped = reshapedCards(having(true));
    for (const { name } of reshaped) console.error(`Stored states that hold its abilities may not open: ${name}`);
    if (lost.length + reshaped.length > 0) process.exitCode = 1;
  } else printGaps(results.filter(({ card }) => options.games || isInPool(card)));
}

// A reader such as `head` may stop early.
process.stdout.on('error', () => process.exit());

if (options.help) console.log(USAGE);
else if (options.card || options.text) {
  const names = options.card ?? [];
  const likely = names.length > 0 ? realCards((row) => names.some((name) => row.includes(name))) : [];
  for (const name of names) {
    const found = likely.find((card) => namesOf(card).includes(name));
    if (found) show(found);
    else console.log(`# ${name}: no such card`);
  }
  for (const oracle_text of options.text ?? [])
    show({ name: 'Example', type_line: options.type ?? 'Creature', oracle_text: oracle_text.replaceAll('\\n', '\n') });
} else survey();
