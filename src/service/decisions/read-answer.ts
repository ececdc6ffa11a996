import { foldName } from '../../catalog/fold-name.js';
import { Refusal } from '../../engine/game/refusal.js';
import type { Answer, Option, Question } from '../../engine/game/run.js';
import { byNearness } from '../../state/nearest.js';
import { quote } from '../../state/problem.js';
import type { WireAnswer } from '../../state/schema/index.js';

const MAX_SUGGESTIONS = 10;

function misfit(question: Question, fault: string, suggestions?: string[]): Refusal {
  return new Refusal('invalid_choice', `${fault} The question was: ${question.prompt}`, {
    rule: question.rule,
    suggestions: suggestions?.slice(0, MAX_SUGGESTIONS),
  });
}

const plain = (name: string): string => foldName(name).replace(/ token$|[{}]/g, '');

/** The options that a word means: by value, else by name, else by label. */
function meantBy(options: readonly Option[], typed: string): Option[] {
  const exact = options.find(({ value }) => value === typed);
  if (exact) return [exact];
  const wanted = plain(typed);
  for (const field of ['name', 'value', 'label'] as const) {
    const found = options.filter((option) => plain(option[field]) === wanted);
    if (found.length > 0) return found;
  }
  return options.filter(({ name }) => name.split(' // ').some((face) => plain(face) === wanted));
}

/** One value for each word. A repeated name takes the next option, but a name never picks among unlike ones. */
function valuesOf(question: Question, words: readonly string[]): string[] {
  const options = question.options ?? [];
  const known = new Set(options.map(({ value }) => value));
  if (words.every((word) => known.has(word)) && new Set(words).size === words.length) return [...words];
  const taken = new Set(words.filter((word) => known.has(word)));
  const seen = new Set<string>();
  return words.map((word) => {
    const isRepeat = seen.has(word);
    seen.add(word);
    if (known.has(word) && !isRepeat) return word;
    const meant = meantBy(options, word);
    if (meant.length === 0) {
      const names = options.map(({ name }) => name);
      throw misfit(question, `${quote(word)} is not one of the options.`, byNearness(word, names));
    }
    const [first] = meant.filter(({ value }) => !taken.has(value));
    if (!first) throw misfit(question, `${quote(word)} is named more often than it is offered.`);
    const namesThemAll = meant.length <= words.filter((other) => other === word || meant.some(is(other))).length;
    if (!namesThemAll && meant.some(({ like, label }) => (like ?? label) !== (first.like ?? first.label))) {
      const values = meant.map(({ value }) => value);
      throw misfit(question, `Several unlike options are named ${quote(word)}: give one's value.`, values);
    }
    taken.add(first.value);
    return first.value;
  });
}

const is =
  (value: string) =>
  (option: Option): boolean =>
    option.value === value;

function readList(question: Question, given: WireAnswer): string[] {
  const { form, options = [], min = 1, max = 1 } = question;
  if (given === false && min === 0) return [];
  if (given === true && options.length === 1) return options.map(({ value }) => value);
  if (typeof given === 'boolean' || (typeof given === 'object' && !Array.isArray(given))) {
    const names = options.map(({ name }) => name);
    throw misfit(question, `The answer must name ${form === 'order' ? 'all the options' : 'an option'}.`, names);
  }
  const words = [given].flat().map(String);
  const [least, most] = form === 'order' ? [options.length, options.length] : [min, max];
  if (words.length < least || words.length > most) {
    const range = least === most ? `${least}` : `from ${least} to ${most}`;
    throw misfit(question, `The answer must name ${range} of the options, not ${words.length}.`);
  }
  return valuesOf(question, words);
}

function readShares(question: Question, given: WireAnswer): Map<string, number> {
  const { options = [], total = 0, min = 0 } = question;
  if (typeof given !== 'object' || Array.isArray(given)) throw misfit(question, 'The answer must be {option: amount}.');
  const amounts = Object.values(given);
  const shares = new Map(options.map(({ value }) => [value, 0]));
  for (const [index, value] of valuesOf(question, Object.keys(given)).entries()) shares.set(value, amounts[index] ?? 0);
  const sum = amounts.reduce((a, b) => a + b, 0);
  if (sum !== total) throw misfit(question, `The shares must add up to ${total}, not ${sum}.`);
  if ([...shares.values()].some((share) => share < min)) throw misfit(question, `Each must get at least ${min}.`);
  return shares;
}

function readNumber(question: Question, given: WireAnswer): number {
  const { min = 0, max } = question;
  const number = typeof given === 'string' && /^[+-]?\d+$/.test(given) ? Number(given) : given;
  if (typeof number === 'number' && number >= min && number <= (max ?? Number.MAX_SAFE_INTEGER)) return number;
  throw misfit(question, `The answer must be a whole number from ${min}${max === undefined ? ' up' : ` to ${max}`}.`);
}

function readYesNo(question: Question, given: WireAnswer): boolean {
  if (typeof given === 'boolean') return given;
  if (typeof given === 'string' && /^(yes|no|true|false)$/i.test(given)) return /^[yt]/i.test(given);
  throw misfit(question, 'The answer must be true or false.');
}

function readName(question: Question, given: WireAnswer): string {
  if (typeof given !== 'string' || given === '') throw misfit(question, 'The answer must be a name.');
  return meantBy(question.options ?? [], given)[0]?.value ?? given;
}

/** A request's answer in the engine's form, or a refusal that says how it does not fit the question. */
export function readAnswer(question: Question, given: WireAnswer): Answer {
  switch (question.form) {
    case 'pick':
    case 'order':
      return readList(question, given);
    case 'divide':
      return readShares(question, given);
    case 'number':
      return readNumber(question, given);
    case 'yesNo':
      return readYesNo(question, given);
    case 'name':
      return readName(question, given);
  }
}
