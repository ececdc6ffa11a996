import type { Game } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import type { Answer, Question } from '../game/run.js';

export function fitsQuestion(answer: Answer, { form, options = [] }: Question): boolean {
  if (typeof answer === 'number') return form === 'number';
  if (answer instanceof Map) return form === 'divide';
  return form === 'pick' && Array.isArray(answer) && options.some(({ value }) => value === answer[0]);
}

/** Does something with the questions that the search has already settled answered for the player. */
export function answering(game: Game, answers: readonly Answer[], work: () => void): void {
  const { run } = game;
  const ask = run.answer;
  const left = [...answers];
  run.answer = (question) => {
    const index = left.findIndex((answer) => fitsQuestion(answer, question));
    return (index < 0 ? undefined : left.splice(index, 1)[0]) ?? ask.call(run, question);
  };
  try {
    work();
  } finally {
    run.answer = ask;
  }
}

/** Does something with these objects offered last in each choice, so that they are taken only on purpose. */
export function sparing<Result>(game: Game, objects: Iterable<GameObject>, work: () => Result): Result {
  const { run } = game;
  const { spared } = run;
  run.spared = new Set(objects);
  const result = work();
  run.spared = spared;
  return result;
}
