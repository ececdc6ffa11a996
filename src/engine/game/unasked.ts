import type { Game } from './game.js';
import { nameOf } from './names.js';
import type { Entity } from './object.js';
import type { Question, Run } from './run.js';

// A choice that leaves nothing to choose is not asked. If an answer was meant for it, that answer's refusal says why.

export type Unasked = Pick<Question, 'rule' | 'whyNot'> & {
  prompt?: string;
  /** Its `whyNot` would fit any answer, so any other reason is a better one. */
  isGuess?: true;
  /** The names of what had to be chosen. */
  forced?(): string[];
};

const listeners = new WeakMap<Run, (unasked: Unasked) => void>();

export const listenForUnasked = ({ run }: Game, listener: (unasked: Unasked) => void): void =>
  void listeners.set(run, listener);

/** `taken` is what had to be chosen. */
export function leaveUnasked(game: Game, { rule, prompt, whyNot, isGuess }: Unasked, taken?: readonly Entity[]): void {
  listeners.get(game.run)?.({
    rule,
    prompt,
    whyNot,
    isGuess,
    forced: taken && (() => taken.map((it) => nameOf(game, it))),
  });
}
