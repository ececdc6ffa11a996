import { foldName } from '../../catalog/fold-name.js';
import { shortLabelOf } from '../../engine/game/distinct-labels.js';
import { Refusal, ruleBrokenUnder } from '../../engine/game/refusal.js';
import type { Answer, Option, Question } from '../../engine/game/run.js';
import { COLOR_NAMES, COLORS } from '../../model/mana.js';
import { byNearness } from '../../state/nearest.js';
import { quote } from '../../state/problem.js';
import type { WireAnswer } from '../../state/schema/index.js';
import { shownLabels } from './labels.js';

const MAX_SUGGESTIONS = 10;

const ONLY_ONCE = new Map([
  ['target', ' One use of the word "target" cannot have the same target twice (rule 115.3).'],
  ['mode', ' Each mode may be chosen only once (rule 700.2d).'],
]);

const LOOKED_AT = new Map([
  ['scry', 'Scry looks only at the top cards of the library, as many as its number.'],
  ['surveil', 'Surveil looks only at the top cards of the library, as many as its number.'],
]);

function misfit(question: Question, fault: string, suggestions?: string[]): Refusal {
  return new Refusal('invalid_choice', `${fault} The question was: ${question.prompt}`, {
    rule: ruleBrokenUnder(question.rule),
    suggestions: suggestions?.slice(0, MAX_SUGGESTIONS),
  });
}

const plain = (name: string): string => foldName(name).replace(/ token$|[{}]/g, '');

/** For each way to name options, those that it means. A name wins over a value, a label and one face's name. */
function indexOptions(options: readonly Option[]): Map<string, Option[]> {
  const index = new Map<string, Option[]>();
  const shown = shownLabels(options);
  const spellings: ((option: Option, at: number) => string[])[] = [
    ({ name }) => [name],
    ({ value }) => [value],
    (option) => [shortLabelOf(option)],
    ({ name }) => name.split(' // '),
    ({ label }, at) => [...new Set([label, shown[at] ?? label])],
    ({ name }) => COLORS.filter((color) => COLOR_NAMES[color] === name),
  ];
  for (const spell of spellings) {
    const settled = new Set(index.keys());
    for (const [at, option] of options.entries()) {
      for (const word of spell(option, at).map(plain)) {
        if (settled.has(word)) continue;
        const meant = index.get(word) ?? [];
        meant.push(option);
        index.set(word, meant);
      }
    }
  }
  return index;
}

const areAlike = (options: readonly Option[]): boolean =>
  new Set(options.map((option) => option.like ?? shortLabelOf(option))).size < 2;

/** One value for each word. A repeated name takes the next option, but a name never picks among unlike ones. */
function valuesOf(question: Question, words: readonly string[]): string[] {
  const options = question.options ?? [];
  const known = new Set(options.map(({ value }) => value));
  const taken = new Set(words.filter((word) => known.has(word)));
  if (taken.size === words.length) return [...words];
  const index = indexOptions(options);
  const unclaimed = new Set(taken);
  /** For each name, the options that it could mean, and those of them that are not taken yet. */
  const named = new Map<string, { word: string; meant: Option[]; left: Option[] }>();
  const values = words.map((word) => {
    if (unclaimed.delete(word)) return word;
    // A permanent or a spell is offered by the face that is up, and may be meant by its card's whole name.
    const name = [word, ...word.split(' // ')].map(plain).find((each) => index.has(each)) ?? plain(word);
    const all = index.get(name);
    if (!all) {
      const names = options.map((option) => option.name);
      const why = question.whyNot?.(word) ?? LOOKED_AT.get(question.kind);
      throw misfit(
        question,
        `${quote(word)} is not one of the options.${why ? ` ${why}` : ''}`,
        byNearness(word, names),
      );
    }
    const free = (): Option[] => all.filter(({ value }) => !taken.has(value));
    const group = named.get(name) ?? { word, meant: free(), left: free().reverse() };
    named.set(name, group);
    const next = group.left.pop();
    if (!next || taken.has(next.value))
      throw misfit(
        question,
        `${quote(word)} is named more often than it is offered.${ONLY_ONCE.get(question.kind) ?? ''}`,
      );
    taken.add(next.value);
    return next.value;
  });
  for (const { word, meant, left } of named.values()) {
    if (left.length === 0 || areAlike(meant)) continue;
    const suggestions = meant.map(({ value }) => value);
    throw misfit(question, `Several unlike options are named ${quote(word)}: give one's value.`, suggestions);
  }
  return values;
}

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
    const duty = words.length === 0 ? ' This choice cannot be declined.' : '';
    throw misfit(question, `The answer must name ${range} of the options, not ${words.length}.${duty}`);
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
  const why = Number.isSafeInteger(number) && Number(number) >= min && question.whyNot?.(String(number));
  const range = `from ${min}${max === undefined ? ' up' : ` to ${max}`}`;
  throw misfit(question, `The answer must be a whole number ${range}.${why ? ` ${why}` : ''}`);
}

function readYesNo(question: Question, given: WireAnswer): boolean {
  if (typeof given === 'boolean') return given;
  if (typeof given === 'string' && /^(yes|no|true|false)$/i.test(given)) return /^[yt]/i.test(given);
  const then = question.kind === 'may' ? ' Whatever is then to be chosen is a question of its own.' : '';
  throw misfit(question, `The answer must be true or false.${then}`);
}

function readName(question: Question, given: WireAnswer): string {
  if (typeof given !== 'string' || given === '') throw misfit(question, 'The answer must be a name.');
  return indexOptions(question.options ?? []).get(plain(given))?.[0]?.value ?? given;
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
      // Where only one answer would do, the question was shown as a pick.
      return readYesNo(question, Array.isArray(given) && given.length === 1 ? String(given[0]) : given);
    case 'name':
      return readName(question, given);
  }
}
