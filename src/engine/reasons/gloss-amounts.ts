import type { Instruction } from '../../model/ability.js';
import type { Amount } from '../../model/query.js';
import { perNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf, spelt } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { resolver } from '../game/resolving.js';
import { foundInResolving, gloss, ownNodes, resolvingSays, unquotedText } from './gloss.js';
import { aside } from './remark.js';
import { resolvingName } from './words.js';

// What the number in a resolving spell or ability stands for, and what it came to.

type Measure = Amount & object;

const READINGS: ReadonlySet<unknown> = new Set(
  'count stat total words variety commonest history roster asCast noted'.split(' '),
);
const ARITHMETIC: ReadonlySet<unknown> = new Set('sum product divide max min'.split(' '));

/** A filter may be of the kind `stat` too, and is of nothing. */
const isReading = (node: object): node is Measure =>
  'kind' in node && READINGS.has(node.kind) && (node.kind !== 'stat' || 'of' in node);
const isArithmetic = (node: object): node is Measure => 'kind' in node && ARITHMETIC.has(node.kind);

/** What is under these keys chooses objects or branches, or is a part of a reading. */
const NO_AMOUNT = ['condition', 'filter', 'of', 'each', 'event'];

const END = `(?=,(?! whichever)|[.;]|(?<!attached|dealt|equal|spent) to | and (?:you|it|that|each|target|gains?|loses?|draws?|puts?|gets?) | (?:until|from among|instead|rather|unless|then|if) |(?<!\\bput) (?:onto|into) |$)`;
const MEASURE = new RegExp(
  `\\b(?:for each|half (?=\\w+ (?:life|library))|(?<=where X is )|(?<!than or )(?<=equal to )).+?${END}`,
  'g',
);
const HAS_ARITHMETIC = /\b(?:plus|minus|twice|times|half|third|difference|whichever)\b/;

/** The power of one thing has a remark of its own, which names it. */
const isPlainStat = (node: Measure): boolean =>
  node.kind === 'stat' && !node.take && node.of.kind !== 'all' && (node.stat === 'power' || node.stat === 'toughness');

/** The model does not keep the words of an amount, so they are known only if the text has just one. */
const measureIn = perNode((instruction: Instruction) => {
  const [phrase, second] = new Set(unquotedText(instruction).match(MEASURE));
  if (!phrase || second) return undefined;
  const isWorkedOut = HAS_ARITHMETIC.test(phrase) && !phrase.startsWith('for each');
  const all = ownNodes(instruction.effect, isWorkedOut ? isArithmetic : isReading, NO_AMOUNT);
  // Of a reading that is noted for later, the noted one is what the effect uses.
  const nodes = all.filter((node) => !all.some((it) => it !== node && 'amount' in it && it.amount === node));
  const isOne = new Set(nodes.map((node) => JSON.stringify(node))).size === 1;
  return isOne && !nodes.some(isPlainStat) ? { phrase, nodes } : undefined;
});

/** "Its mana value" does not say whose. */
function whoseManaValue(game: Game, amount: Measure, frame: Frame): string | undefined {
  if (amount.kind !== 'stat' || amount.stat !== 'manaValue' || amount.of.kind !== 'slot') return undefined;
  const [object, other] = frame.slots.get(amount.of.slot)?.entities ?? [];
  return object && !other ? `the mana value of ${nameOf(game, object)}` : undefined;
}

/** What each resolution's amount has come to: it may be worked out for several players or objects. */
const VALUES = new WeakMap<GameObject, Map<string, number[]>>();

const MOST_VALUES = 4;

/** Called with each amount that is worked out while something resolves. */
export function glossAmount(game: Game, amount: Measure, value: number, frame: Frame): void {
  if (amount.kind === 'stat' && typeof amount.stat === 'object' && 'counters' in amount.stat)
    glossDoubling(game, frame);
  const resolving = resolver(game);
  const phrase = foundInResolving(game, frame, (instruction) => {
    const found = measureIn(instruction);
    return found?.nodes.includes(amount) ? found.phrase : undefined;
  });
  const isOfNothing =
    amount.kind === 'stat' && amount.of.kind === 'slot' && !frame.slots.get(amount.of.slot)?.entities?.length;
  if (!resolving || !phrase || isOfNothing) return;
  const all = VALUES.get(resolving) ?? new Map<string, number[]>();
  const values = all.get(phrase) ?? [];
  VALUES.set(resolving, all.set(phrase, values));
  if (values.includes(value) || values.length > MOST_VALUES || values.push(value) > 1) return;
  const name = resolvingName(game, resolving);
  const named = whoseManaValue(game, amount, frame);
  const words = `"${spelt(game, phrase, frame.source)}"`;
  // A cost is worked out for each card that might be cast, and not only for the one that is.
  const most = named && resolvingSays(game, /\bmay cast\b/) ? 1 : MOST_VALUES;
  gloss(game, '608.2h', () => {
    const verb = phrase.startsWith('for each') ? 'counts' : 'is';
    const results = `${listWords(values.map(String), 'or')}${values.length > 1 ? ', case by case' : ''}`;
    return values.length > most
      ? undefined
      : `As ${name} resolves, ${(values.length === 1 && named) || words} ${verb} ${results}`;
  });
}

/** The words of the resolving text's amount, with their value, if that has been 0 or less. */
export function measureOfNothing(game: Game, { source }: Frame): string | undefined {
  const resolving = resolver(game);
  for (const [phrase, [value, other]] of (resolving && VALUES.get(resolving)) ?? [])
    if (value !== undefined && value <= 0 && other === undefined)
      return `"${spelt(game, phrase, source)}" ${phrase.startsWith('for each') ? 'counts' : 'is'} ${value}`;
  return undefined;
}

const FRACTIONS: Readonly<Record<number, string>> = { 2: 'Half', 3: 'A third' };

/** Called for a division that leaves a remainder. */
export function remarkOnRounding(game: Game, whole: number, by: number, share: number): void {
  // "For every three" is a division too, and says nothing of rounding.
  if (!FRACTIONS[by] || game.run.board?.busy || !resolvingSays(game, /\b[Rr]ound(?:ed)? (?:up|down)\b/)) return;
  aside(
    game,
    '107.1a',
    `${FRACTIONS[by]} of ${whole} is rounded ${share * by > whole ? 'up' : 'down'} to ${share}`,
    true,
  );
}

const doublingIn = (instruction: Instruction): string | undefined =>
  /\b[Dd]ouble the number of [^,.]+/.exec(unquotedText(instruction))?.[0];

const hasAmountToGloss = perNode((instruction: Instruction) =>
  Boolean(measureIn(instruction) ?? doublingIn(instruction)),
);

/** Whether a gloss tells what the amount of the resolving text is, so that no other remark need. */
export const isAmountGlossed = (game: Game, frame: Frame): boolean =>
  foundInResolving(game, frame, hasAmountToGloss) === true;

/** Called before counters are doubled, as the log tells only how many are added. */
export function glossDoubling(game: Game, frame: Frame): void {
  const resolving = resolver(game);
  const phrase = foundInResolving(game, frame, doublingIn);
  if (resolving && phrase)
    gloss(
      game,
      '701.10e',
      `${nameOf(game, resolving)} says "d${spelt(game, phrase, frame.source).slice(1)}", so as many are added as are already there`,
    );
}
