import type { Answer, Question } from '../../engine/game/run.js';
import type { WireAnswer, WireDecision } from '../../state/schema/index.js';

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

function inWords({ form, options = [] }: Question, answer: Answer): string {
  const labelOfName = new Map(options.map(({ name, label }) => [name, label]));
  const shared = new Set(options.filter(({ name, label }) => labelOfName.get(name) !== label).map(({ name }) => name));
  // A label that goes on to quote rules text is cut to its name, where that tells it from the others.
  const labels = new Map(
    options.map(({ value, name, label }) => [
      value,
      name && label.startsWith(`${name}: `) && !shared.has(name) ? name : label.replace(/\.$/, ''),
    ]),
  );
  const label = (value: string): string => labels.get(value) ?? value;
  if (answer instanceof Map) return [...answer].map(([value, share]) => `${share} to ${label(value)}`).join(', ');
  if (Array.isArray(answer)) return answer.map(label).join(form === 'order' ? ', then ' : ' and ') || 'none';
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
  [/^Choose ((?:which|what|how|one for) .+?)(?:: ".*|\.)$/s, (who, said, what) => `${who} chooses ${what}: ${said}`],
  [/^Choose (.+?)(?:: ".*|\.)$/s, (who, said, what) => `${who} chooses ${said} as ${what}`],
];

/** A question with its answer, in a sentence or two. */
export function describeAnswer(question: Question, answer: Answer): string {
  for (const [shape, tell] of question.player === null ? [] : TELLINGS) {
    const parts = shape.exec(question.prompt)?.slice(1);
    if (parts) return `${tell(question.player ?? '', inWords(question, answer), ...parts)}.`;
  }
  const who = question.player === null ? 'By chance:' : `${question.player} chooses`;
  return `${question.prompt} ${who} ${inWords(question, answer)}.`;
}
