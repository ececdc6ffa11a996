import { type Bearer, Scope } from '../binding/scope.js';
import { Input } from './input.js';
import type { Phrase, Unbound } from './phrase.js';
import { OutOfSteps, Refusal } from './refusal.js';

/** Several times the longest real paragraph. It also bounds how deep phrases can nest. */
const MAX_TOKENS = 500;
const TOO_INVOLVED = new Refusal('The text is too long or too involved to read.');

let report = (_effort: number): void => {};

/** `listener` is told what each text took to read. */
export function reportEffortTo(listener: typeof report): void {
  report = listener;
}

/** What a whole text means as this phrase, or why it means nothing. */
export function read<T>(grammar: Phrase<T>, text: string, bearer: Bearer): T | Refusal {
  const input = new Input(text);
  const result = readInput(grammar, input, bearer);
  report(input.effort);
  return result;
}

function readInput<T>(grammar: Phrase<T>, input: Input, bearer: Bearer): T | Refusal {
  if (input.tokens.length > MAX_TOKENS) return TOO_INVOLVED;
  try {
    const whole = grammar.match(input, 0).find(({ end }) => end === input.tokens.length);
    return whole ? bindWhole(whole.bind, input, bearer) : new Refusal(stoppedAt(input));
  } catch (error) {
    if (error instanceof OutOfSteps) return TOO_INVOLVED;
    throw error;
  }
}

/** A first pass finds which results later words refer to; only then does a second give those slots. */
function bindWhole<T>(bind: Unbound<T>, input: Input, bearer: Bearer): T | Refusal {
  let scope = new Scope(input, bearer, []);
  let result = scope.attempt(bind);
  if (result instanceof Refusal) return result;
  const wanted = scope.usedMemos();
  if (wanted.length > 0) {
    scope = new Scope(input, bearer, wanted);
    result = scope.attempt(bind);
  }
  const isSettled = scope.state.prelude.length === 0 && scope.usedMemos().every((memo) => wanted.includes(memo));
  return result instanceof Refusal || isSettled
    ? result
    : new Refusal('It refers to something that is not remembered.');
}

function stoppedAt(input: Input): string {
  const { furthest, tokens } = input;
  if (furthest >= tokens.length) return 'The text ends where more words were expected.';
  const taken = input.slice(Math.max(0, furthest - 3), furthest);
  const rest = input.slice(furthest, Math.min(tokens.length, furthest + 6));
  return `No known phrase reads “${rest}”${taken && ` after “${taken}”`}.`;
}
