import type { Game } from './game.js';
import { Refusal } from './refusal.js';
import type { LogEntry, Warning } from './run.js';

const STACKING = new Set(['putOnStack', 'spellCast', 'abilityActivated', 'copied']);

/** What `nameOf` calls an object with no name. A player's id keeps its case at the start of a sentence. */
const UNNAMED = /^an? (?:face-down|nameless|locked|emblem|unknown)\b/;
const LOWER_A = 97;

/** It names the usual fields, as entries of one shape are far quicker to read. */
function blankEntry(seq: number, type: string, rule: string, text: string, cause: number | undefined): LogEntry {
  return {
    seq,
    type,
    rule,
    text,
    cause,
    object: undefined,
    target: undefined,
    player: undefined,
    source: undefined,
    other: undefined,
    amount: undefined,
    from: undefined,
    to: undefined,
    how: undefined,
    step: undefined,
    mana: undefined,
    seeAlso: undefined,
    secret: undefined,
    counter: undefined,
    combat: undefined,
    event: undefined,
    key: undefined,
    name: undefined,
  };
}

/** The log's next entry, for `addToLog`. */
export function newLogEntry({ run }: Game, type: string, rule: string, text: string, cause?: number): LogEntry {
  const sentence = text.charCodeAt(0) === LOWER_A && UNNAMED.test(text) ? `A${text.slice(1)}` : text;
  return blankEntry(run.log.length + 1, type, rule, sentence, cause ?? run.cause);
}

/** A changed copy in the same shape, which a spread would not have. */
export function entryWith(entry: LogEntry, changes: Partial<LogEntry>): LogEntry {
  return Object.assign(blankEntry(entry.seq, entry.type, entry.rule, entry.text, entry.cause), entry, changes);
}

/** Gives its `seq`. */
export function addToLog(game: Game, entry: LogEntry): number {
  spend(game, 2);
  const { run } = game;
  const seq = run.log.push(entry);
  if (STACKING.has(entry.type)) run.origins = (run.origins ?? new Map()).set(entry.object, seq);
  return seq;
}

/** Adds an entry to the log and gives its `seq`. Events go through `happen`; this is for all else that is told. */
export function log(game: Game, type: string, rule: string, text: string, fields?: Partial<LogEntry>): number {
  const entry = Object.assign(newLogEntry(game, type, rule, text), fields);
  entry.cause ??= game.run.cause;
  return addToLog(game, entry);
}

/** Does something as a consequence of that log entry. */
export function because<Result>(game: Game, cause: number | undefined, work: () => Result): Result {
  const before = game.run.cause;
  game.run.cause = cause;
  const result = work();
  game.run.cause = before;
  return result;
}

export function warn(game: Game, warning: Warning): void {
  const { warnings } = game.run;
  glance(game, warnings.length);
  if (!warnings.some(({ code, detail }) => code === warning.code && detail === warning.detail)) warnings.push(warning);
}

/** Counts work against the request's budget. Every loop whose length a player can choose calls it. */
export function spend(game: Game, steps = 1): void {
  game.run.budget.steps -= steps;
  if (game.run.budget.steps < 0) {
    throw new Refusal('limit_exceeded', 'The request takes more engine steps than are allowed.', { limit: 'steps' });
  }
}

/** A power of two, so that the fractions of a step add up exactly. */
const GLANCES_PER_STEP = 32;

/** Counts looking at this many objects or effects, so that a step costs about the same on any size of board. */
export function glance(game: Game, count = 1): void {
  spend(game, count / GLANCES_PER_STEP);
}

/** Refuses a number that can no longer be held exactly. */
export function exact(value: number): number {
  if (Number.isSafeInteger(value)) return value;
  throw new Refusal('limit_exceeded', 'A number in the game grew too large to hold exactly.', { limit: 'number' });
}
