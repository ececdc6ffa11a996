import { listWords } from '../../engine/game/names.js';
import type { Answer, Question } from '../../engine/game/run.js';
import type { WireAnswer, WireDecision } from '../../state/schema/index.js';

const NONE = 'none';

export function wireAnswer({ form, max = 1 }: Question, answer: Answer): WireAnswer {
  if (answer instanceof Map) return Object.fromEntries(answer);
  return Array.isArray(answer) && form === 'pick' && max === 1 ? (answer[0] ?? []) : answer;
}

export function wireDecision(key: string, question: Question): WireDecision {
  const { player, kind, form, rule, prompt, source, min, max, total } = question;
  const options = question.options?.map(({ value, name, label }) => ({ value, name, label }));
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

function inWords({ form, options = [] }: Question, answer: Answer, showsValues: boolean): string {
  const labelOfName = new Map(options.map(({ name, label }) => [name, label]));
  const shared = new Set(options.filter(({ name, label }) => labelOfName.get(name) !== label).map(({ name }) => name));
  // A label that goes on to quote rules text is cut to its name, where that tells it from the others.
  const labels = new Map(
    options.map(({ value, name, label }) => [
      value,
      name && label.startsWith(`${name}: `) && !shared.has(name) ? name : label.replace(/\.$/, ''),
    ]),
  );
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

/** How a question of a common shape is told as a deed, given who answered and what. */
const TELLINGS: [RegExp, (who: string, said: string, ...parts: string[]) => string][] = [
  [
    /^(.+): does .+? choose to (".+")\?$/s,
    (who, said, source, deed) => `${who} chooses ${said === 'yes' ? '' : 'not '}to ${deed} for ${source}`,
  ],
  [
    /^Does .+? pay (the optional cost .+)\?$/s,
    (who, said, cost) => `${who} ${said === 'yes' ? 'pays' : 'does not pay'} ${cost}`,
  ],
  [/^Which effect applies first to (.+)\?$/s, (who, said, event) => `${who} applies ${said} first to ${event}`],
  [
    /^In what order does .+ put these abilities on the stack\?/,
    (who, said) => `${who} puts on the stack ${said}; the last resolves first`,
  ],
  [/^(Assign|Divide|Order) (.+)\.$/s, (who, said, verb, what) => `${who} ${verb.toLowerCase()}s ${what}: ${said}`],
  [/^How does .+? cast .+\?$/s, (who, said) => `${who} chooses to ${said.replace(/^Cast /, 'cast ')}`],
  [/^Choose any target for (.+?)(?:: ".*|\.)$/s, (who, said, source) => `${who} targets ${said} with ${source}`],
  [
    /^Choose ((?:an?|target) (?!mode).+?)(?:: ".*|\.)$/s,
    (who, said, what) => (said === NONE ? `${who} does not choose ${what}` : `${who} chooses ${said} as ${what}`),
  ],
  [/^Choose (.+?)(?:: ".*|\.)$/s, (who, said, what) => `${who} chooses ${what}: ${said}`],
];

/** A question with its answer, in a sentence or two. `showsValues` tells apart options that read alike. */
export function describeAnswer(question: Question, answer: Answer, showsValues = false): string {
  const { player, prompt, form } = question;
  const said = inWords(question, answer, showsValues);
  if (player === null) return `${prompt} By chance: ${said}.`;
  for (const [shape, tell] of TELLINGS) {
    const parts = shape.exec(prompt)?.slice(1);
    if (parts) return `${tell(player, said, ...parts)}.`;
  }
  return `${prompt} ${player} ${form === 'yesNo' ? 'says' : 'chooses'} ${said}.`;
}
