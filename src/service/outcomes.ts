import { createHash } from 'node:crypto';
import type { Trigger } from '../engine/game/game.js';
import { glance } from '../engine/game/log.js';
import type { Answer, Run, Warning } from '../engine/game/run.js';
import { commute } from '../engine/triggers/commuting.js';
import type { Cards } from '../state/codec/cards.js';
import { LIMITS, limitProblem } from '../state/limits.js';
import { Problem } from '../state/problem.js';
import type { CanonicalRequest, Outcome, OutcomesAnswer } from '../state/schema/index.js';
import type { Asked } from './decisions/choices.js';
import { isVast, otherAnswers } from './decisions/possible-answers.js';
import { describeAnswer, wireAnswer } from './decisions/write-answer.js';
import { endingOf } from './ending.js';
import { newBudget, type Policy, RequestRun } from './play-request.js';
import { positionOf } from './position.js';
import { costOfAsking, costOfRun, weightOf } from './run-cost.js';

const STEPS_PER_DESCRIPTION = 4;
const BYTES_PER_STEP = 64;
/** Room for the warnings and the versions. */
const SPARE_BYTES = 200_000;

/** A question on the way to an ending, with the answer being tried. */
interface Branch {
  answer: Answer;
  untried: Iterator<Answer>;
  /** Of an order of triggers: every run so far has shown that no other order can end differently. */
  isIdle: boolean;
}

/** Walks the tree of decisions depth first, with one run of the request for each ending. */
class Search implements Policy {
  private readonly path: Branch[] = [];
  private readonly outcomes = new Map<string, Outcome>();
  /** The `when` of each ending, by its words. */
  private readonly told = new Map<string, { when: string[]; exactly(): string[] }>();
  private readonly visited = new Set<string>();
  private readonly warnings = new Map<string, Warning>();
  private readonly actionsText: string;
  private bytes = SPARE_BYTES;
  private complete = true;
  private firstRefusal: Problem | undefined;
  // Of the run under way.
  private answered: (Asked & { answer: Answer; searched: boolean })[] = [];
  /** The orders that this run has yet to show to be idle, with their triggers. */
  private readonly unproven = new Map<Branch, readonly Trigger[]>();
  private depth = 0;
  private depthAtCheckpoint = 0;

  constructor(
    private readonly cards: Cards,
    private readonly request: CanonicalRequest,
    private readonly budget: Run['budget'],
  ) {
    this.actionsText = JSON.stringify(request.actions);
  }

  given(asked: Asked, answer: Answer): void {
    this.answered.push({ ...asked, answer, searched: false });
  }

  open(asked: Asked, run: RequestRun): Answer {
    const { question } = asked;
    this.budget.steps -= costOfAsking(question);
    if (isVast(question)) this.cut('search_cut', `There are too many answers to try: ${question.prompt}`);
    const untried = isVast(question) ? [].values() : otherAnswers(question);
    // The request's own answers go to whichever question comes first, and so depend on the order.
    const isIdle = question.kind === 'triggerOrder' && run.choices.unusedCount === 0;
    const branch = this.path[this.depth] ?? { answer: question.default, untried, isIdle };
    if (branch.isIdle) this.unproven.set(branch, run.loaded.game.run.ordering ?? []);
    this.path[this.depth++] = branch;
    this.answered.push({ ...asked, answer: branch.answer, searched: true });
    if (question.form === 'name')
      this.cut('names_not_searched', `Only names in the game were tried: ${question.prompt}`);
    return branch.answer;
  }

  /** An order is idle if all its triggers now resolve with nothing between them, and they commute. */
  beforeResolution({ loaded: { game } }: RequestRun, left: number): void {
    for (const [branch, triggers] of this.unproven) {
      const next = game.stack.at(-1)?.item?.frame;
      glance(game, triggers.length);
      if (!triggers.some(({ frame }) => frame === next)) continue;
      const frames = new Set<unknown>(triggers.map(({ frame }) => frame));
      const top = game.stack
        .slice(-triggers.length)
        .filter(({ id, item }) => frames.has(item?.frame) && !this.isNamed(id));
      branch.isIdle = top.length === triggers.length && left >= top.length && commute(game, top);
      this.unproven.delete(branch);
    }
  }

  private readonly isNamed = (id: string): boolean => id !== '' && this.actionsText.includes(JSON.stringify(id));

  /** Other answers may have led to this same position, and then all that follows from it is known. */
  goesOn(run: RequestRun, ahead: string): boolean {
    if (this.depth < this.path.length || this.depth === this.depthAtCheckpoint) return true;
    if (run.choices.unusedCount > 0) return true;
    this.depthAtCheckpoint = this.depth;
    const known = this.visited.size;
    this.visited.add(ahead + this.position(run, this.isNamed));
    return this.visited.size > known;
  }

  private position({ loaded }: RequestRun, isNamed: (id: string) => boolean): string {
    this.budget.steps -= STEPS_PER_DESCRIPTION * weightOf(loaded.game);
    return createHash('sha1').update(positionOf(loaded, isNamed)).digest('base64');
  }

  private warn(warning: Warning): void {
    this.warnings.set(warning.code + warning.detail, warning);
  }

  private cut(code: string, detail: string): void {
    this.complete = false;
    this.warn({ code, detail });
  }

  /** No two endings have the same words: if an earlier one has these, both name their options by value too. */
  private when(): string[] {
    const searched = this.answered.filter((step) => step.searched);
    const tell = (showsValues: boolean): string[] =>
      searched.map(({ question, answer }) => describeAnswer(question, answer, showsValues));
    const when = tell(false);
    const words = when.join('\n');
    const earlier = this.told.get(words);
    if (!earlier) {
      this.told.set(words, { when, exactly: () => tell(true) });
      return when;
    }
    earlier.when.splice(0, when.length, ...earlier.exactly());
    return tell(true);
  }

  private keep(run: RequestRun): void {
    const position = run.guarded(() => this.position(run, () => false));
    if (this.outcomes.has(position)) return;
    if (this.outcomes.size === LIMITS.outcomes.max) throw limitProblem('outcomes');
    const outcome = {
      choices: this.answered.map(({ key, question, answer }) => ({ key, answer: wireAnswer(question, answer) })),
      when: this.when(),
      ...endingOf(run),
    };
    const bytes = Buffer.byteLength(JSON.stringify(outcome));
    this.bytes += bytes;
    this.budget.steps -= Math.floor(bytes / BYTES_PER_STEP);
    if (this.bytes > LIMITS.answerBytes.max) throw limitProblem('answerBytes');
    this.outcomes.set(position, outcome);
  }

  private tryPath(): void {
    this.answered = [];
    this.depth = 0;
    this.depthAtCheckpoint = 0;
    const run = new RequestRun(this.cards, this.request, this, this.budget);
    try {
      if (run.play()) this.keep(run);
    } catch (error) {
      if (!(error instanceof Problem) || this.depth === 0) throw error;
      if (error.code !== 'invalid_choice' && error.code !== 'illegal_action') throw error;
      this.firstRefusal ??= error;
      if (error.code === 'illegal_action') {
        const detail = `Some choices make an action illegal, and have no ending: ${error.message}`;
        this.warn({ code: 'illegal_after_choices', detail });
      }
    } finally {
      for (const branch of this.unproven.keys()) branch.isIdle = false;
      this.unproven.clear();
      const { game } = run.loaded;
      this.budget.steps -= costOfRun(run.loaded);
      for (const warning of game.run.warnings) this.warn(warning);
    }
  }

  /** Moves on to the next answer of the last question that has one. */
  private nextPath(): boolean {
    for (let branch = this.path.at(-1); branch; branch = this.path.at(-1)) {
      const next = branch.isIdle ? undefined : branch.untried.next();
      if (next && !next.done) {
        branch.answer = next.value;
        return true;
      }
      this.path.pop();
    }
    return false;
  }

  run(): Omit<OutcomesAnswer, 'versions'> {
    try {
      do {
        if (this.budget.steps < 0) throw limitProblem('steps');
        this.tryPath();
      } while (this.nextPath());
    } catch (error) {
      if (!(error instanceof Problem) || error.code !== 'limit_exceeded' || this.outcomes.size === 0) throw error;
      this.cut('search_cut', `There may be more endings. ${error.message}`);
    }
    if (this.outcomes.size === 0 && this.firstRefusal) throw this.firstRefusal;
    const warnings = [...this.warnings.values()];
    const complete = this.complete && !warnings.some(({ code }) => code === 'shuffle_order');
    return { outcomes: [...this.outcomes.values()], complete, warnings };
  }
}

/** Every distinct way in which a request can end. One budget of steps covers the whole search. */
export function findOutcomes(
  cards: Cards,
  request: CanonicalRequest,
  budget = newBudget(),
): Omit<OutcomesAnswer, 'versions'> {
  return new Search(cards, request, budget).run();
}
