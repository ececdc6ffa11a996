import type { Arbiter } from '../../src/service/arbiter.js';
import { Problem, type UnsupportedLine } from '../../src/state/problem.js';
import type { FullState, KeyedChoice, ResolveAnswer, WireWarning } from '../../src/state/schema/index.js';
import { type Candidate, candidates } from './candidates.js';
import { boardDifferences, isListed } from './differences.js';
import type { Hint, RecordedGame, Step } from './games.js';

export const REQUEST_BOUND = 3000;
/** A long request counts as several, so that a game with a loop reaches the bound as soon as any other. */
const EVENTS_PER_REQUEST = 200;
const REQUESTS_PER_EXHAUSTED_BUDGET = 500;

export type Verdict = 'passed' | 'wrong' | 'unsupported' | 'undecided';

/** The actions answered so far, last first. */
export interface Trail {
  step: number;
  choices: readonly KeyedChoice[];
  answer: ResolveAnswer;
  before?: Trail;
}

export interface Failure {
  step: number;
  reasons: string[];
  trail?: Trail;
  /** What was thrown, if it was no refusal. */
  crash?: unknown;
}

export interface Replay {
  verdict: Verdict;
  requests: number;
  /** The passing line of play, or else the one that came furthest. */
  trail?: Trail;
  failure?: Failure;
  uncompiled: UnsupportedLine[];
}

/** A request yet to be sent. */
interface Position {
  step: number;
  /** The state as JSON text. */
  state: string;
  choices: readonly KeyedChoice[];
  hints: readonly Hint[];
  trail?: Trail;
  checksMet: number;
  /** How far its answers stray from the hints. */
  detours: number;
}

/** A decision whose answers have not all been tried. */
interface Fork {
  position: Position;
  key: string;
  untried: Iterator<Candidate>;
  tried: number;
}

const detoursOf = (fork: Fork): number => fork.position.detours + Math.log2(1 + fork.tried);

/** Looks for answers that meet every expectation: past the most checks first, then closest to the hints. */
class Search {
  private readonly forks: Fork[] = [];
  private readonly seen = new Set<string>();
  private readonly uncompiled = new Map<string, UnsupportedLine>();
  private readonly allHints: Hint[];
  private readonly lastExpect: number;
  private requests = 0;
  private failure: Failure | undefined;
  private passed: { trail?: Trail } | undefined;
  private refused = false;

  constructor(
    private readonly arbiter: Arbiter,
    private readonly game: RecordedGame,
  ) {
    this.allHints = game.steps.flatMap(({ hints }) => hints ?? []);
    this.lastExpect = game.steps.findLastIndex((step) => step.expect);
  }

  run(bound: number): Replay {
    const state = JSON.stringify(this.game.state);
    const hints = this.game.steps[0]?.hints ?? [];
    let position: Position | undefined = { step: 0, state, choices: [], hints, checksMet: 0, detours: 0 };
    while (position && !this.passed && this.failure?.crash === undefined && this.requests < bound) {
      position = this.attempt(position) ?? this.backtrack();
    }
    const { requests, failure, passed } = this;
    const uncompiled = [...this.uncompiled.values()];
    if (passed) return { verdict: 'passed', requests, trail: passed.trail, uncompiled };
    const isUnsupported = this.refused || uncompiled.length > 0;
    const verdict = failure?.crash ? 'wrong' : isUnsupported ? 'unsupported' : position ? 'undecided' : 'wrong';
    return { verdict, requests, trail: failure?.trail, failure, uncompiled };
  }

  private attempt(position: Position): Position | undefined {
    try {
      return this.advance(position);
    } catch (error) {
      if (!(error instanceof Problem)) {
        this.failure = { step: position.step, reasons: [`crash: ${error}`], trail: position.trail, crash: error };
        return undefined;
      }
      if (error.code === 'limit_exceeded') this.requests += REQUESTS_PER_EXHAUSTED_BUDGET;
      if (error.code === 'unsupported_card') this.refused = true;
      for (const line of error.details.cards ?? []) this.uncompiled.set(`${line.card}\n${line.line}`, line);
      const rule = error.details.rule ? ` (${error.details.rule})` : '';
      // A badly formed answer is the replayer's own guess, and says little about the game.
      if (error.code === 'invalid_choice' && this.failure) return undefined;
      return this.fail(position, [`${error.code}: ${error.message}${rule}`]);
    }
  }

  private advance(position: Position): Position | undefined {
    const step = this.game.steps[position.step];
    if (!step) {
      this.passed = { trail: position.trail };
      return undefined;
    }
    const gameOver = position.trail?.answer.status === 'gameOver';
    if (gameOver && position.step !== this.lastExpect) return this.following(position);
    if (step.action) return this.act(position, step);
    const reasons = this.check(position, step, gameOver);
    if (reasons.length > 0) return this.fail(position, reasons);
    return this.following({ ...position, checksMet: position.checksMet + 1 });
  }

  private following(position: Position): Position {
    const step = position.step + 1;
    return { ...position, step, choices: [], hints: this.game.steps[step]?.hints ?? [] };
  }

  private act(position: Position, { action }: Step): Position | undefined {
    const { step, choices } = position;
    this.requests++;
    const body = { state: JSON.parse(position.state), action, choices, options: { until: 'priority' } };
    const answer = this.arbiter.resolve(this.arbiter.parse(body));
    this.requests += Math.floor(answer.events.length / EVENTS_PER_REQUEST);
    this.note(answer.warnings);
    if (answer.decision) {
      const untried = candidates(answer.decision, position.hints, this.allHints);
      this.forks.push({ position, key: answer.decision.key, untried, tried: 0 });
      return undefined;
    }
    const state = JSON.stringify(answer.state);
    if (this.forks.length > 0) {
      if (this.seen.has(step + state)) return undefined;
      this.seen.add(step + state);
    }
    return this.following({ ...position, state, trail: { step, choices, answer, before: position.trail } });
  }

  private check(position: Position, { expect, can, cannot }: Step, gameOver: boolean): string[] {
    const state = position.trail?.answer.state ?? this.openingState();
    if (expect) return boardDifferences(state, expect, { gameOver, isLast: position.step === this.lastExpect });
    const pattern = can ?? cannot;
    if (!pattern) return ['the step is neither an action nor a check'];
    this.requests++;
    const request = this.arbiter.parseActions({ state: JSON.parse(JSON.stringify(state)), player: pattern.player });
    const { actions, warnings } = this.arbiter.legalActions(request);
    this.note(warnings);
    if (isListed(state, actions, pattern) === (can !== undefined)) return [];
    return [`${can ? 'not listed' : 'wrongly listed'}: ${JSON.stringify(pattern)}`];
  }

  private openingState(): FullState {
    return this.arbiter.resolve(this.arbiter.parse({ state: this.game.state, options: { until: 'priority' } })).state;
  }

  private note(warnings: readonly WireWarning[]): void {
    for (const { card = '', line } of warnings) {
      if (line !== undefined) this.uncompiled.set(`${card}\n${line}`, { card, line });
    }
  }

  private fail({ step, trail }: Position, reasons: string[]): undefined {
    const best = this.failure;
    const isCloser = !best || step > best.step || (step === best.step && reasons.length < best.reasons.length);
    if (isCloser) this.failure = { step, reasons, trail };
    return undefined;
  }

  private backtrack(): Position | undefined {
    while (this.forks.length > 0 && !this.passed) {
      const fork = this.forks.reduce((best, next) => {
        const lead = next.position.checksMet - best.position.checksMet;
        return lead > 0 || (lead === 0 && detoursOf(next) <= detoursOf(best)) ? next : best;
      });
      const next = fork.untried.next();
      if (next.done) {
        this.forks.splice(this.forks.indexOf(fork), 1);
        continue;
      }
      const { position, key } = fork;
      const { answer, hints } = next.value;
      const detours = detoursOf(fork);
      fork.tried++;
      const unused = position.hints.filter((hint) => !hints.includes(hint));
      return { ...position, choices: [...position.choices, { key, answer }], hints: unused, detours };
    }
    return undefined;
  }
}

/** Sends each of a game's actions as its own request, through JSON, and searches the answers to its decisions. */
export function replay(arbiter: Arbiter, game: RecordedGame, bound: number = REQUEST_BOUND): Replay {
  return new Search(arbiter, game).run(bound);
}

/** The answered actions, first to last. */
export function inOrder(trail: Trail | undefined): Trail[] {
  return trail ? [...inOrder(trail.before), trail] : [];
}
