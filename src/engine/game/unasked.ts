import type { Game } from './game.js';
import type { Question, Run } from './run.js';

// A choice that leaves nothing to choose is not asked. If an answer was meant for it, that answer's refusal says why.

export type Unasked = Pick<Question, 'rule' | 'whyNot'> & { prompt?: string };

const listeners = new WeakMap<Run, (unasked: Unasked) => void>();

export const listenForUnasked = ({ run }: Game, listener: (unasked: Unasked) => void): void =>
  void listeners.set(run, listener);

export function leaveUnasked({ run }: Game, unasked: Unasked): void {
  if (unasked.whyNot) listeners.get(run)?.(unasked);
}
