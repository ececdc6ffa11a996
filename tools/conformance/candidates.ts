import { possibleAnswers } from '../../src/service/decisions/possible-answers.js';
import type { WireAnswer, WireDecision } from '../../src/state/schema/index.js';
import type { Hint } from './games.js';

export interface Candidate {
  answer: WireAnswer;
  /** The hints that suggested it, which later decisions then try last. */
  hints: readonly Hint[];
}

type Option = NonNullable<WireDecision['options']>[number];

const COLOR_WORDS: Readonly<Record<string, string>> = { W: 'white', U: 'blue', B: 'black', R: 'red', G: 'green' };

const fold = (name: string): string => name.toLowerCase().replace(/ token$|[{}]/g, '');

function optionNamed(options: readonly Option[], typed: string): Option | undefined {
  const name = fold(typed);
  return (
    options.find((option) => fold(option.name) === name || fold(option.value) === name) ??
    options.find((option) => name.length > 3 && fold(option.label).includes(name))
  );
}

/** The values of distinct options with these names, leaving out names that none has. */
function valuesNamed(decision: WireDecision, names: readonly string[]): string[] {
  let left = decision.options ?? [];
  return names.flatMap((name) => {
    const option = optionNamed(left, name);
    left = left.filter((other) => other !== option);
    return option ? [option.value] : [];
  });
}

/** The ways in which a hint may name options. */
function spellings(hint: Hint): string[][] {
  if (hint.pick) return [hint.pick];
  if (hint.divide) return [hint.divide.map(([name]) => name)];
  if (hint.coin) return hint.coin === 'won' ? [['win'], ['won'], ['heads']] : [['lose'], ['lost'], ['tails']];
  if (hint.mana) {
    const letters = [...fold(hint.mana).toUpperCase()];
    return [[hint.mana], letters, letters.slice(0, 1), [COLOR_WORDS[letters[0] ?? ''] ?? 'colorless']];
  }
  const name = hint.name ?? hint.trigger ?? hint.replacement ?? hint.mode ?? hint.die ?? hint.number;
  return name === undefined ? [] : [[String(name)]];
}

function picks(decision: WireDecision, hint: Hint): WireAnswer[] {
  const { min = 1, max = 1, options = [] } = decision;
  if (hint.alternativeCost !== undefined) {
    return options.filter(({ value }) => (value !== 'normal') === hint.alternativeCost).map(({ value }) => value);
  }
  if (min === 0 && (hint.yes === false || hint.pick?.length === 0)) return [[]];
  return spellings(hint).flatMap((names): WireAnswer[] => {
    const values = valuesNamed(decision, names);
    if (values.length === 0 || values.length < min) return [];
    return max === 1 ? values : [values.slice(0, max)];
  });
}

function divisions(decision: WireDecision, hint: Hint): WireAnswer[] {
  const values = decision.options?.map(({ value }) => value) ?? [];
  const named = valuesNamed(decision, hint.divide?.map(([name]) => name) ?? []);
  const shares = values.map((value, index): [string, number] => [
    value,
    hint.divide?.[named.indexOf(value)]?.[1] ?? hint.amounts?.[index] ?? 0,
  ]);
  // What the recorded amounts leave over has trampled through to the last recipient.
  const last = shares.at(-1);
  if (last) last[1] += (decision.total ?? 0) - shares.reduce((sum, [, share]) => sum + share, 0);
  const isLegal = shares.every(([, share]) => share >= (decision.min ?? 0));
  return isLegal && (hint.divide || hint.amounts) ? [Object.fromEntries(shares)] : [];
}

function suggestedBy(decision: WireDecision, hint: Hint): WireAnswer[] {
  switch (decision.form) {
    case 'yesNo': {
      const yes = hint.yes ?? hint.alternativeCost ?? (hint.coin && hint.coin === 'won');
      return yes === undefined ? [] : [yes];
    }
    case 'number': {
      const number = hint.number ?? hint.die ?? hint.amounts?.[0];
      const { min = 0, max = Number.MAX_SAFE_INTEGER } = decision;
      return number !== undefined && number >= min && number <= max ? [number] : [];
    }
    case 'name':
      return hint.name ? [hint.name] : [];
    case 'pick':
      return picks(decision, hint);
    case 'divide':
      return divisions(decision, hint);
    case 'order':
      return [];
  }
}

/** Answers that take several hints: an order, or several picks that were recorded one by one. */
function* suggestedByAll(decision: WireDecision, hints: readonly Hint[]): Generator<Candidate> {
  const { form, min = 1, max = 1, options = [] } = decision;
  if (form !== 'order' && (form !== 'pick' || max < 2)) return;
  const fitting = hints.filter((hint) => valuesNamed(decision, spellings(hint)[0] ?? []).length > 0);
  const named = valuesNamed(
    decision,
    fitting.flatMap((hint) => spellings(hint)[0] ?? []),
  );
  if (named.length === 0) return;
  const used = fitting.slice(0, named.length);
  if (form === 'pick') {
    if (named.length >= min) yield { answer: named.slice(0, max), hints: used };
    return;
  }
  const order = [...new Set([...named, ...options.map(({ value }) => value)])];
  yield { answer: order, hints: used };
  yield { answer: order.toReversed(), hints: used };
}

function* withRepeats(decision: WireDecision, unused: readonly Hint[], all: readonly Hint[]): Generator<Candidate> {
  const own = unused.filter(({ player }) => player === undefined || player === decision.player);
  yield* suggestedByAll(decision, own);
  for (const hint of own) for (const answer of suggestedBy(decision, hint)) yield { answer, hints: [hint] };
  yield { answer: decision.default, hints: [] };
  for (const hint of all) for (const answer of suggestedBy(decision, hint)) yield { answer, hints: [] };
  for (const answer of possibleAnswers(decision)) yield { answer, hints: [] };
}

/** Every answer once: those that this action's unused hints suggest, the default, the game's other hints, the rest. */
export function* candidates(
  decision: WireDecision,
  unused: readonly Hint[],
  all: readonly Hint[],
): Generator<Candidate> {
  const seen = new Set<string>();
  for (const candidate of withRepeats(decision, unused, all)) {
    const { answer } = candidate;
    const key = JSON.stringify(decision.form === 'pick' ? [answer].flat().sort() : answer);
    if (!seen.has(key)) yield candidate;
    seen.add(key);
  }
}
