import type { Answer, Option, Question } from '../../engine/game/run.js';
import { isVast, otherAnswers } from './possible-answers.js';
import type { Trials } from './trials.js';

type Works = (answer: Answer) => boolean;

const valuesIn = (answer: Answer): string[] => (Array.isArray(answer) ? answer : []);

/** Keeps the options that are part of some answer that works. */
function narrowPick(question: Question, works: Works, trials: Trials): Question {
  const { options = [], min = 1, max = 1 } = question;
  const kindOf = new Map(options.map((option) => [option.value, option.like ?? option]));
  const unproven = new Set<string | Option | undefined>(kindOf.values());
  const prove = (answer: Answer): void => {
    for (const value of valuesIn(answer)) unproven.delete(kindOf.get(value));
  };
  prove(question.default);
  for (const answer of otherAnswers(question)) {
    if (unproven.size === 0) break;
    trials.spend(1);
    if (valuesIn(answer).some((value) => unproven.has(kindOf.get(value))) && works(answer)) prove(answer);
  }
  const kept = options.filter(({ value }) => !unproven.has(kindOf.get(value)));
  const mayTakeNone = min === 0 && (valuesIn(question.default).length === 0 || works([]));
  return { ...question, options: kept, min: mayTakeNone ? 0 : Math.max(min, 1), max: Math.min(max, kept.length) };
}

/** Moves each end of the range in, up to the first number that works. */
function narrowNumber(question: Question, works: Works): Question {
  let { min = 0, max } = question;
  while (min < Number(question.default) && !works(min)) min++;
  while (max !== undefined && max > Number(question.default) && !works(max)) max--;
  return { ...question, min, max };
}

function narrowYesNo(question: Question, works: Works): Question {
  if (works(!question.default)) return question;
  const value = question.default ? 'yes' : 'no';
  return {
    ...question,
    form: 'pick',
    options: [{ value, name: value, label: value }],
    min: 1,
    max: 1,
    default: [value],
  };
}

/** The question without the answers that do not work. Its default must be one that does. */
export function narrowed(question: Question, works: Works, trials: Trials): Question {
  if (question.form === 'pick' && !isVast(question)) return narrowPick(question, works, trials);
  if (question.form === 'number') return narrowNumber(question, works);
  return question.form === 'yesNo' ? narrowYesNo(question, works) : question;
}
