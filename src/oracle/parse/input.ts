import { END, type Token, tokenise } from '../text/tokens.js';
import { OutOfSteps } from './refusal.js';

/** Over ten times what the longest real line takes. */
const STEP_BUDGET = 200_000;

/** One text while it is being read. */
export class Input {
  readonly tokens: readonly Token[];
  /** How many tokens the most successful reading took in: where to point when none took them all. */
  furthest = 0;
  private steps = 0;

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

  reach(position: number): void {
    if (position > this.furthest) this.furthest = position;
  }

  /** The text of the tokens from `start` up to `end`. */
  slice(start: number, end: number): string {
    return start < end ? this.text.slice(this.tokens[start]?.start, this.tokens[end - 1]?.end) : '';
  }
}
