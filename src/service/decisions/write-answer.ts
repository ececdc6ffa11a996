import { inQuotes, listWords, withoutStop } from '../../engine/game/names.js';
import type { Answer, Option, Question } from '../../engine/game/run.js';
import type { WireAnswer, WireDecision } from '../../state/schema/index.js';
import { shownLabels } from './labels.js';
import { asDeed, NONE } from './tellings.js';

export function wireAnswer({ form, max = 1 }: Question, answer: Answer): WireAnswer {
  if (answer instanceof Map) return Object.fromEntries(answer);
  return Array.isArray(answer) && form === 'pick' && max === 1 ? (answer[0] ?? []) : answer;
}

export function wireDecision(key: string, question: Question): WireDecision {
  const { player, kind, form, rule, prompt, source, min, max, total } = question;
  const labels = shownLabels(question.options ?? []);
  const options = question.options?.map(({ value, name, label }, at) => ({ value, name, label: labels[at] ?? label }));
  const usual = wireAnswer(question, question.default);
  return { key, player, kind, form, rule, prompt, source, options, min, max, total, default: usual };
}

/** "A, B and C", with like things counted. */
function listed(labels: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  const items = [...counts].map(([label, count]) => (count > 1 ? `${count} × ${label}` : label));
  return listWords(items) || NONE;
}

/** A label as a part of a sentence. `isAlone` says that its name tells it from the other options. */
function inSentence({ name, label }: Option, kind: string, isAlone: boolean): string {
  const rest = name && label.startsWith(name) ? label.slice(name.length) : '';
  if (isAlone && /^: |^ \(in .+'s (?:hand|library)\)$/s.test(rest) && kind !== 'card') return name;
  if (kind === 'mode') return `"${withoutStop(label)}"`;
  // An ability's text has commas of its own.
  const [, text, notes = ''] = (kind === 'triggerOrder' && /^: (.+?)\.?( \([^.]*\))?$/s.exec(rest)) || [];
  return text ? `${name}'s ${inQuotes(text)}${notes}` : withoutStop(label);
}

function inWords({ form, kind, options = [] }: Question, answer: Answer, showsValues: boolean): string {
  const labelOfName = new Map(options.map(({ name, label }) => [name, label]));
  const shared = new Set(options.filter(({ name, label }) => labelOfName.get(name) !== label).map(({ name }) => name));
  const labels = new Map(options.map((option) => [option.value, inSentence(option, kind, !shared.has(option.name))]));
  const label = (value: string): string => {
    const words = labels.get(value) ?? value;
    const needsValue = showsValues && [...labels].some(([other, same]) => other !== value && same === words);
    return needsValue ? `${words} [${value}]` : words;
  };
  if (answer instanceof Map) return [...answer].map(([value, share]) => `${share} to ${label(value)}`).join(', ');
  if (Array.isArray(answer)) return form === 'order' ? answer.map(label).join(', then ') : listed(answer.map(label));
  if (typeof answer === 'boolean') return answer ? 'yes' : 'no';
  return label(String(answer));
}

/** A question with its answer, in a sentence or two. `showsValues` tells apart options that read alike. */
export function describeAnswer(question: Question, answer: Answer, showsValues = false): string {
  const { player, prompt, form } = question;
  const said = inWords(question, answer, showsValues);
  if (player === null) return `${prompt} By chance: ${said}.`;
  const deed = asDeed(prompt, player, said);
  if (deed) return `${deed}.`;
  return `${prompt} ${player} ${form === 'yesNo' ? 'says' : 'chooses'} ${said}.`;
}
