import type { Game } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { aside, footnote, type Rules, type Words } from './remark.js';

// Whether a rule mattered often shows only in what came before it or after it in the log.

/** How far the log and the history are read. */
export const MOST_READ = 64;

/** The entries that follow this `seq`, as far as a remark reads. */
export const loggedAfter = ({ run }: Game, seq: number): LogEntry[] => run.log.slice(seq, seq + MOST_READ);

/** The latest entries before this `seq`, back to the one that `isStart` or to the last pass of priority. */
export function loggedBefore(game: Game, seq: number | undefined, isStart?: (entry: LogEntry) => boolean): LogEntry[] {
  const end = (seq ?? 1) - 1;
  const recent = game.run.log.slice(Math.max(0, end - MOST_READ), end);
  return recent.slice(recent.findLastIndex((entry) => entry.type === 'passed' || isStart?.(entry)) + 1);
}

export const isAction = ({ type, how }: LogEntry): boolean =>
  type === 'spellCast' || type === 'effect' || (type === 'abilityActivated' && how !== 'mana');

/** A request that does just one thing is asking how that works. What is cast during a resolution is a part of it. */
export function isSimpleQuestion({ run: { log } }: Game): boolean {
  const isOwn = (it: LogEntry): boolean =>
    isAction(it) && (it.type !== 'spellCast' || !log[(it.cause ?? 0) - 1]?.cause);
  return log.length <= MOST_READ * 2 && log.filter(isOwn).length <= 1;
}

/** An aside if, once the run is over, it turns out to bear on it; a footnote if not. */
export function asideIf(game: Game, matters: (game: Game) => boolean, rules: Rules, words: Words): void {
  const say = typeof words === 'string' ? () => words : words;
  aside(game, rules, () => (matters(game) ? say() : undefined), matters === isSimpleQuestion);
  footnote(game, rules, () => (matters(game) ? undefined : say()));
}

/** How a card works, which changed nothing in particular here. */
export const howItWorks = (game: Game, rules: Rules, words: Words): void =>
  asideIf(game, isSimpleQuestion, rules, words);

/** How something on the stack works, which matters too if a player goes on to respond to it. */
export function whileOnStack(game: Game, { id }: GameObject, rules: Rules, words: Words): void {
  const start = game.run.log.length;
  const isRespondedTo = (): boolean => {
    const next = loggedAfter(game, start).find((it) => (it.object === id ? it.type === 'resolved' : isAction(it)));
    return next !== undefined && next.object !== id;
  };
  asideIf(game, () => isRespondedTo() || isSimpleQuestion(game), rules, words);
}

const RESTAMPING: readonly string[] = ['turnedFaceUp', 'turnedFaceDown', 'attached'];

/** Whether a permanent entered after that timestamp. One that was there can get a new timestamp too (613.7e-g). */
export const cameAfter = ({ run }: Game, { id, timestamp, transformedAt }: GameObject, earlier: number): boolean =>
  timestamp > earlier &&
  transformedAt === undefined &&
  !run.log.slice(-MOST_READ).some(({ type, object }) => object === id && RESTAMPING.includes(type));

/** The entry by which it last went on the stack. */
export const originOf = ({ run }: Game, { id }: GameObject): LogEntry | undefined =>
  run.log[(run.origins?.get(id) ?? 0) - 1];

export const isDelayed = (game: Game, ability: GameObject): boolean =>
  game.run.log[(originOf(game, ability)?.cause ?? 0) - 1]?.rule === '603.7';

/** Whether something else has happened while this waited on the stack. */
export function wasAnswered(game: Game, object: GameObject): boolean {
  return loggedAfter(game, originOf(game, object)?.seq ?? 0).some(
    (it) => it.type === 'effect' || (it.type === 'resolved' && it.object !== object.id),
  );
}

/** Called just before a resolution is logged. Its result says, later, whether the resolution did anything. */
export function watchResolution({ run: { log } }: Game, resolved = log.length + 1): () => boolean {
  // An entry such as `notMoved` says that nothing was done.
  return () =>
    log[resolved]?.cause === resolved && log[resolved].how !== 'resolve' && !/^not?[A-Z]/.test(log[resolved].type);
}
