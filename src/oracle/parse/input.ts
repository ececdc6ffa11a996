import { END, type Token, tokenise } from '../text/tokens.js';
import { OutOfSteps } from './refusal.js';

/** Over ten times what the longest real line takes. */
const STEP_BUDGET = 200_000;

/** No real line takes more. Later steps are slower, as there are so many readings to hold and compare. */
const USUAL_STEPS = 20_000;

/** What other work costs, in steps of matching. */
const EFFORT = { text: 500, token: 4, binding: 6, refusal: 24, lateStep: 4 };

/** One text while it is being read. */
export class Input {
  readonly tokens: readonly Token[];
  /** How many tokens the most successful reading took in: where to point when none took them all. */
  furthest = 0;
  private steps = 0;
  private otherEffort = EFFORT.text;

  constructor(readonly text: string) {
    this.tokens = tokenise(text);
  }

  /** `END` past the last one. A read beyond an array's end would have V8 throw away the code that it optimised. */
  at(position: number): Token {
    return (position < this.tokens.length && this.tokens[position]) || END;
  }

  step(): void {
    if (++this.steps > STEP_BUDGET) throw new OutOfSteps();
  }

  count(work: 'binding' | 'refusal'): void {
    this.otherEffort += EFFORT[work];
  }

  /** All the work so far, which a request's limit counts. */
  get effort(): number {
    const late = Math.max(0, this.steps - USUAL_STEPS);
    return this.steps + EFFORT.lateStep * late + EFFORT.token * this.tokens.length + this.otherEffort;
  }

  reach(position: number): void {
    if (position > this.furthest) this.furthest = position;
  }

  /** The text of the tokens from `start` up to `end`. */
  slice(start: number, end: number): string {
    return start < end ? this.text.slice(this.tokens[start]?.start, this.tokens[end - 1]?.end) : '';
  }
}
