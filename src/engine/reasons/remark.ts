import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';

/**
 * Why something came out as it did, where the log alone would leave a player asking. It is no event: only the summary
 * tells it.
 */
export interface Remark {
  /** The `seq` of the last log entry before it. */
  after: number;
  /** The id of what was resolving, or about to. */
  during: string | undefined;
  rules: readonly string[];
  /** It says how a card works, and nothing that is special to this board. */
  isGeneral?: boolean;
  /** It rules on a change that a player made while something was under way, which is then the question. */
  isOnResponse?: boolean;
  /** Its sentence, with no full stop. It is asked for when the run is over, and gives nothing if it did not matter. */
  words(): string | undefined;
}

export type Rules = string | readonly string[];
export type Words = string | Remark['words'];

const MOST_REMARKS = 24;
/** A longer story leaves no room for what decided nothing. */
const LONGEST_LOG = 400;

/** False once there are more than a summary could use, so that a long run stops looking for them. */
export const takesRemarks = ({ run }: Game): boolean => (run.remarks?.length ?? 0) < MOST_REMARKS;

export const takesAsides = ({ run }: Game): boolean => run.log.length < LONGEST_LOG;

/** Mana that is made for a spell: the commonest event of all, and one that raises no question. */
export function isPlainPayment({ stack }: Game, events: readonly Proposal[]): boolean {
  const event = events[0];
  if (!event || events.length > 1) return false;
  const { type } = event;
  const isForMana =
    type === 'manaAdded'
      ? event.how === 'tap' && !event.riders && !event.applied
      : (type === 'abilityActivated' && event.how === 'mana') || (type === 'tapped' && event.rule === '107.5');
  return isForMana && stack.at(-1)?.cast?.spent.length === 0;
}

function worded(words: Words, proviso: (() => boolean) | undefined): Remark['words'] {
  const plain = typeof words === 'string' ? () => words : words;
  return proviso ? () => (proviso() ? plain() : undefined) : plain;
}

/** The remarks that `make` makes are told only if `holds` once the run is over. */
export function provided({ run }: Game, holds: () => boolean, make: () => void): void {
  const { proviso } = run;
  run.proviso = holds;
  make();
  run.proviso = proviso;
}

export const newRemark = ({ run }: Game, rules: Rules, words: Words, isGeneral = false): Remark => ({
  isGeneral,
  after: run.log.length,
  during: run.resolving?.id,
  rules: typeof rules === 'string' ? [rules] : rules,
  words: worded(words, run.proviso),
});

/** A rule that decided the outcome. */
export function remark(game: Game, rules: Rules, words: Words): void {
  if (!takesRemarks(game)) return;
  game.run.remarks ??= [];
  game.run.remarks.push(newRemark(game, rules, words));
}

/** One that may turn out to have nothing to say, and those that would then take its place. */
class FirstToMatter implements Remark {
  readonly candidates: Remark[];
  isOnResponse = false;
  private readonly first: Remark;
  private found?: { remark: Remark; text: string | undefined };

  constructor(first: Remark) {
    this.first = first;
    this.candidates = [first];
  }

  private settle(): { remark: Remark; text: string | undefined } {
    for (const remark of this.found ? [] : this.candidates) {
      this.found = { remark, text: remark.words() };
      if (this.found.text) break;
    }
    return this.found ?? { remark: this.first, text: undefined };
  }

  get after(): number {
    return this.settle().remark.after;
  }

  get during(): string | undefined {
    return this.settle().remark.during;
  }

  get rules(): readonly string[] {
    return this.settle().remark.rules;
  }

  get isGeneral(): boolean | undefined {
    return this.settle().remark.isGeneral;
  }

  readonly words = (): string | undefined => this.settle().text;
}

const MOST_CANDIDATES = 4;

/** Of the rulings on one response, the first that turns out to hold is told. */
export function remarkOnResponse(game: Game, [first, ...others]: readonly Remark[]): void {
  if (!first || !takesRemarks(game)) return;
  const all = new FirstToMatter(first);
  all.candidates.push(...others.slice(0, MOST_CANDIDATES));
  all.isOnResponse = true;
  game.run.remarks ??= [];
  game.run.remarks.push(all);
}

/** Keeps, for each rule, the first that has something to say. */
function keepFirst(game: Game, kept: Map<string, Remark>, rules: Rules, words: Words, isGeneral = false): void {
  const rule = typeof rules === 'string' ? rules : (rules[0] ?? '');
  const earlier = kept.get(rule);
  if (!earlier) {
    kept.set(rule, newRemark(game, rules, words, isGeneral));
    return;
  }
  const all = earlier instanceof FirstToMatter ? earlier : new FirstToMatter(earlier);
  if (all.candidates.length < MOST_CANDIDATES) all.candidates.push(newRemark(game, rules, words, isGeneral));
  kept.set(rule, all);
}

/** Something unusual about this board, which may be what the question is about. It is told if there is room. */
export function aside(game: Game, rules: Rules, words: Words, isGeneral = false): void {
  if (!takesAsides(game)) return;
  game.run.asides ??= new Map();
  keepFirst(game, game.run.asides, rules, words, isGeneral);
}

/** What is true of such a card on any board, and often asked. It is told if there is little else to tell. */
export function footnote(game: Game, rules: Rules, words: Words): void {
  if (!takesAsides(game)) return;
  game.run.footnotes ??= new Map();
  keepFirst(game, game.run.footnotes, rules, words);
}

/** Looks at the game for a remark's sake, so that what it reads is not taken for a part of the resolution. */
export function aloof<Result>({ run }: Game, look: () => Result): Result {
  const { resolving } = run;
  run.resolving = undefined;
  const result = look();
  run.resolving = resolving;
  return result;
}
