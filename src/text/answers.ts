import type { ProblemDocument } from '../state/problem.js';
import type {
  ActionsAnswer,
  Outcome,
  OutcomesAnswer,
  ResolveAnswer,
  WireDecision,
  WireWarning,
} from '../state/schema/index.js';
import { boardLines } from './board.js';
import { type EventNode, eventTree } from './event-tree.js';
import { indented, paragraphs, section } from './layout.js';
import { withoutRoutine } from './routine-events.js';

export function resolutionText(answer: ResolveAnswer, { everyStep = false } = {}): string {
  const { summary, events, state, decision, rulings, warnings } = answer;
  return paragraphs(
    [summary],
    section('What happened', eventTree(everyStep ? events : withoutRoutine(events)).flatMap(eventLines)),
    section(decision ? 'The game at the question' : 'The game now', boardLines(state)),
    section(
      'Official rulings',
      rulings.map(({ card, text }) => `${card}: ${text}`),
    ),
    warningLines(warnings),
    decision ? decisionLines(decision) : [],
  );
}

export function outcomesText({ outcomes, complete, warnings }: OutcomesAnswer): string {
  const count = outcomes.length === 1 ? '1 ending' : `${outcomes.length} endings`;
  return paragraphs(
    [complete ? `${count}.` : `${count} found; there may be more.`],
    ...outcomes.map(outcomeLines),
    warningLines(warnings),
  );
}

export function actionsText({ actions, warnings }: ActionsAnswer): string {
  const lines = actions.flatMap(({ label, action, candidates = [] }) => [
    label,
    ...indented([
      JSON.stringify(action),
      ...candidates.map(({ id, name, against }) => `${name} (${id}): ${against.join(', ')}`),
    ]),
  ]);
  return paragraphs(lines.length > 0 ? lines : ['There is no legal action.'], warningLines(warnings));
}

export function problemText({ title, detail, pointer, rule, suggestions = [], cards = [] }: ProblemDocument): string {
  const unsaid = suggestions.filter((suggestion) => !detail.includes(suggestion));
  const notes = [
    ...cards.map(({ card, line, reason }) => {
      if (!detail.includes(line)) return `${card}: ${line}${reason ? ` (${reason})` : ''}`;
      return reason && !detail.includes(reason) && `${card}: ${reason}`;
    }),
    pointer && `At: ${pointer}`,
    rule && `Rule: ${rule}`,
    unsaid.length > 0 && `Suggestions: ${suggestions.join('; ')}`,
  ];
  return [`${title}: ${detail}`, ...indented(notes.filter((note) => typeof note === 'string').filter(Boolean))].join(
    '\n',
  );
}

function eventLines({ event, after, effects }: EventNode): string[] {
  const line = `${event.seq}. ${event.text} [${event.rule}${event.seeAlso ? `, ${event.seeAlso}` : ''}]${after === undefined ? '' : ` (from ${after})`}`;
  return [line, ...indented(effects.flatMap(eventLines))];
}

function outcomeLines({ when, summary, state }: Outcome, index: number): string[] {
  return section(`Ending ${index + 1}`, [...when.map((choice) => `If: ${choice}`), summary, ...boardLines(state)]);
}

function warningLines(warnings: readonly WireWarning[]): string[] {
  return section(
    'Warnings',
    warnings.map(({ detail }) => detail),
  );
}

function decisionLines(decision: WireDecision): string[] {
  const { player, prompt, rule, options = [], key } = decision;
  return section(`Decision for ${player ?? 'chance'}`, [
    `${prompt} [${rule}]`,
    ...options.map(({ value, label }) => `- ${JSON.stringify(value)}: ${label}`),
    `Answer with ${answerForm(decision)}, as in ${JSON.stringify({ key, answer: decision.default })}.`,
  ]);
}

function answerForm({ form, min = 0, max, total }: WireDecision): string {
  const range = max === undefined ? `${min} or more` : min === max ? String(min) : `${min} to ${max}`;
  const forms: Record<WireDecision['form'], string> = {
    pick: min === 1 && max === 1 ? 'one option' : `a list of ${range} options`,
    order: 'a list of all the options, in order',
    yesNo: 'true or false',
    number: `a whole number, ${range}`,
    divide: `an amount for each option, ${total} in all`,
    name: 'a name',
  };
  return forms[form];
}
