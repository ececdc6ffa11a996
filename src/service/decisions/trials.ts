import type { Answer, Question, Run } from '../../engine/game/run.js';
import { bearsOnProposal } from '../../engine/index.js';
import type { Cards } from '../../state/codec/cards.js';
import { Problem } from '../../state/problem.js';
import type { CanonicalRequest } from '../../state/schema/index.js';
import { type Policy, RequestRun } from '../play-request.js';
import { costOfAsking, costOfRun } from '../run-cost.js';
import { isVast, otherAnswers } from './possible-answers.js';

/** The answers to the questions that a request's choices leave open, in order. */
export type Path = readonly Answer[];

/** Nothing is proved. It is made once, for no stack trace is wanted. */
export const OUT_OF_TRIALS = new Error('There is too much to try.');

export const isDenial = (error: unknown): error is Problem =>
  error instanceof Problem && (error.code === 'illegal_action' || error.code === 'invalid_choice');

/** One run, along a path and then by the defaults, to the end of the proposal that asks the question at `start`. */
class Trial implements Policy {
  readonly questions: { question: Question; matters: boolean }[] = [];
  proposal: Run['proposed'];

  constructor(
    private readonly path: Path,
    private readonly start: number,
  ) {}

  open({ question }: { question: Question }, { loaded: { game } }: RequestRun): Answer | undefined {
    const at = this.questions.length;
    if (at === this.start) this.proposal = game.run.proposed;
    if (at > this.start && game.run.proposed !== this.proposal) return undefined;
    game.run.budget.steps -= costOfAsking(question);
    this.questions.push({ question, matters: at >= this.path.length && bearsOnProposal(game, question) });
    return this.path[at] ?? question.default;
  }

  goesOn(): boolean {
    return this.questions.length <= this.start;
  }
}

/** Looks for answers with which a spell, an ability or a payment can be completed, by running the request again. */
export class Trials {
  constructor(
    private readonly cards: Cards,
    private readonly request: CanonicalRequest,
    private readonly budget: Run['budget'],
    /** The place in a path of the proposal's first question that may be answered otherwise. */
    private readonly start: number,
  ) {}

  spend(steps: number): void {
    this.budget.steps -= steps;
    if (this.budget.steps < 0) throw OUT_OF_TRIALS;
  }

  /** The path, with as many of the defaults after it as will do. Undefined if it is a dead end. */
  complete(path: Path): Path | undefined {
    const trial = new Trial(path, this.start);
    const isRefused = this.isRefused(trial);
    const usual = trial.questions.map(({ question }, at) => path[at] ?? question.default);
    if (!isRefused) return usual;
    for (const [at, { question, matters }] of [...trial.questions.entries()].reverse()) {
      if (!matters) continue;
      if (isVast(question) || question.form === 'name') throw OUT_OF_TRIALS;
      for (const answer of otherAnswers(question)) {
        const found = this.complete([...usual.slice(0, at), answer]);
        if (found) return found;
      }
    }
    return undefined;
  }

  private isRefused(trial: Trial): boolean {
    this.spend(0);
    const run = new RequestRun(this.cards, this.request, trial, this.budget);
    try {
      run.play();
      return false;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.code === 'limit_exceeded') throw OUT_OF_TRIALS;
      return isDenial(error) && trial.proposal !== undefined && run.loaded.game.run.proposed === trial.proposal;
    } finally {
      this.budget.steps -= costOfRun(run.loaded);
    }
  }
}
