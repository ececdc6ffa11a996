import type { TargetSpec } from '../../../model/ability.js';
import { slot, unless } from '../../../model/build.js';
import type { Change } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Condition } from '../../../model/query.js';
import { someEffect } from '../../../model/walk.js';
import type { Scope } from '../../binding/scope.js';
import { aside, type Phrase, phrase, refuse, rule, wrap } from '../../parse/combinators.js';
import { condition } from '../conditions.js';
import { UNSTATED } from '../durations.js';
import { description } from '../nouns/descriptions.js';
import { numeral } from '../numbers.js';
import { apartFrom, clauses, inOrder, stepsOf } from './clauses.js';
import { anyCondition } from './did-it.js';
import { isSettledByCasting, uses } from './provided.js';
import { type Amendment, amendLast, withX } from './sentences.js';

// Sentences that take the place of the one before them (614.15).

const kindsOf = (effect: Effect): string =>
  stepsOf(effect)
    .map(({ kind }) => kind)
    .join();

function sizeOf(effect: Effect | undefined): Amount | undefined {
  if (effect?.kind === 'move') return effect.what.kind === 'top' ? effect.what.count : undefined;
  if (effect?.kind === 'draw' || effect?.kind === 'create') return effect.count;
  const size = effect && 'amount' in effect ? effect.amount : undefined;
  return size === 'divided' || size === 'all' ? undefined : size;
}

/** Cards that the last sentence would have shared out are all still there for the one that takes its place. */
const sharesOutAgain = (scope: Scope): boolean =>
  /^put (?:each of (?:them|those cards) [^,.]*|\w+ of (?:them|those cards) [^,.]* and the rest [^,.]*)$/i.test(
    scope.text,
  ) && scope.follows(/\. Put \w+ of (?:them|those cards) [^,.]* and the rest [^,.]*\.(?:\s*If [^.]*)?$/);

interface Replacement {
  effect: Effect;
  /** The targets that were declared before it. */
  earlier: readonly TargetSpec[];
  /** It takes the place of all of the last sentence. */
  isWhole: boolean;
}

/** Later words speak of whichever of the two was done. */
function withSlotsOf(replacement: Effect, original: Effect): Effect {
  const hasSlots = (effect: Effect): boolean => someEffect(effect, ({ as }) => as !== undefined);
  if (someEffect(original, ({ as }) => as !== undefined && uses(replacement, as)))
    refuse('It depends on what it replaces.');
  if (!hasSlots(replacement)) return original;
  const [steps, others] = [stepsOf(original), stepsOf(replacement)];
  const isSelfContained = !others.some(({ as }) => as) || others.every(({ as }) => !as || uses(replacement, as));
  if (isSelfContained && hasSlots(original)) return original;
  if (hasSlots(original) || kindsOf(original) !== kindsOf(replacement)) refuse('Later words could mean either.');
  return inOrder(steps.map((one, index) => (others[index]?.as ? { ...one, as: others[index].as } : one)));
}

/** "It has base power and toughness 1/1 instead" leaves the rest of what it becomes. */
function withRestOf(original: Effect, replacement: Effect): Effect {
  if (original.kind !== 'lasting' || replacement.kind !== 'lasting') return replacement;
  const [first] = original.effects;
  const [second, ...others] = replacement.effects;
  if (first?.kind !== 'modify' || second?.kind !== 'modify' || others.length > 0) return replacement;
  const isSize = ({ kind }: Change): boolean => kind === 'basePT';
  if (!second.changes.every(isSize) || !first.changes.some(isSize)) return replacement;
  const changes = [...first.changes.filter((change) => !isSize(change)), ...second.changes];
  return { ...replacement, effects: original.effects.with(0, { ...second, changes }) };
}

/** "If …, … instead" takes the place of the last sentence, or of its one part that is of the same kind. */
function instead(held: Condition, { effect: replacement, earlier, isWhole }: Replacement, scope: Scope): Amendment {
  const replacesAll = isWhole || (/^If [^.]*, instead /.test(scope.text) && scope.follows(/, then [^.]*\.?$/));
  const added = scope.state.targets.slice(earlier.length);
  if (added.length > 0 && !isSettledByCasting(held, scope)) refuse('Its targets depend on the game.');
  for (const { slot: name } of added) scope.amendTarget(slot(name), { onlyIf: held });
  for (const [index, { slot: name, divide: no }] of earlier.entries()) {
    const yes = scope.state.targets[index]?.divide;
    if (yes !== undefined && no !== undefined && yes !== no)
      scope.amendTarget(slot(name), { divide: { kind: 'if', condition: held, yes, no } });
  }
  return (previous) => {
    const last = previous.at(-1) ?? refuse('There is nothing to replace.');
    const parts = stepsOf(last);
    const alike = parts.filter(({ kind }) => kind === replacement.kind);
    const swap = (no: Effect): Effect => {
      if (someEffect(no, ({ as }) => as !== undefined && uses(held, as))) refuse('It depends on what it replaces.');
      if (added.length > 0)
        for (const { slot: name } of earlier)
          if (uses(no, name) && !uses(replacement, name)) scope.amendTarget(slot(name), { onlyIf: unless(held) });
      // "It gets -4/-4 instead" lasts as long as what it replaces.
      const keepsDuration =
        replacement.kind === 'lasting' && replacement.duration === UNSTATED && no.kind === 'lasting';
      const yes = withRestOf(no, keepsDuration ? { ...replacement, duration: no.duration } : replacement);
      // Who may do something instead, and does not, does the first thing.
      if (yes.kind === 'may') return failing({ kind: 'if', condition: held, yes }, withSlotsOf(yes.effect, no), scope);
      return { kind: 'if', condition: held, yes, no: withSlotsOf(replacement, no) };
    };
    // After "if you do", it takes the place of what that brought.
    if (
      last.kind === 'if' &&
      last.condition.kind === 'done' &&
      !last.no &&
      last.yes?.kind === replacement.kind &&
      replacement.kind !== 'if'
    )
      return previous.with(-1, { ...last, yes: swap(last.yes) });
    // The very same thing on another condition.
    if (last.kind === 'if' && !last.no && JSON.stringify(last.yes) === JSON.stringify(replacement))
      return previous.with(-1, swap(last));
    if (last.kind === 'if' && last.no === undefined && replacement.kind !== 'if')
      refuse('It is not clear what is replaced.');
    // "Counter it unless its controller pays", and a search with all its steps, are replaced as a whole.
    const [first, second] = parts;
    const isUnless =
      parts.length === 2 &&
      first?.kind === 'may' &&
      second?.kind === 'if' &&
      !second.yes &&
      second.no?.kind === replacement.kind;
    const isSearch = [parts, stepsOf(replacement)].every(
      (steps) => steps[0]?.kind === 'search' && steps.at(-1)?.kind === 'shuffle',
    );
    const isRepeated = replacement.kind === 'repeat' && kindsOf(replacement.effect) === kindsOf(last);
    if (isUnless || isSearch || replacesAll || isRepeated) return previous.with(-1, swap(last));
    const isLike = (one: Effect): boolean => kindsOf(one) === kindsOf(replacement);
    if (!isLike(last) && alike.length === 0 && previous.some(isLike)) refuse('It is not clear what is replaced.');
    if (parts.length === 1 || kindsOf(last) === kindsOf(replacement)) return previous.with(-1, swap(last));
    if (alike.length !== 1) refuse('It is not clear what is replaced.');
    return previous.with(-1, inOrder(parts.map((part) => (part === alike[0] ? swap(part) : part))));
  };
}

export const replacing: Phrase<Amendment> = rule(() => {
  const body = wrap(withX(clauses), (bind, scope) => {
    const earlier = scope.state.targets;
    if (sharesOutAgain(scope)) {
      const start = scope.state.sentenceStart ?? 0;
      scope.state.outcomes = scope.state.outcomes.filter(({ clause }) => clause < start);
      scope.state.mentions = scope.state.mentions.filter(({ clause }) => clause < start);
      return { earlier, effect: bind(scope), isWhole: true };
    }
    // What is replaced is not done, so "twice that many" is twice what it would have been.
    const size =
      /\btwice that m/.test(scope.text) && !scope.state.thatMuch?.ofEvent
        ? sizeOf(scope.state.outcomes.at(-1)?.effect)
        : undefined;
    if (size !== undefined) scope.state.thatMuch = { amount: () => size };
    return { earlier, effect: bind(scope), isWhole: false };
  });
  // The tokens that would be replaced do not exist yet, so the condition is not about them.
  const asked = wrap(anyCondition, (bind, scope) => {
    const made = scope.state.outcomes.at(-1)?.effect;
    return made?.kind === 'create' && /^th(?:at|e) (?:creature|token) /.test(scope.text)
      ? apartFrom(made, bind, scope)
      : bind(scope);
  });
  return [
    phrase`if ${asked} , ${body} instead`(instead),
    phrase`if ${asked} , instead ${body}`(instead),
    phrase`${body} instead if ${condition}`((words, held, scope) => instead(held, words, scope)),
    phrase`if ${condition} , search your library for up to ${numeral} ${aside(description)} instead of ${numeral}`(
      (held, yes, { filter }, no) =>
        amendLast('search', (search) => {
          const [one, ...more] = search.sought;
          if (one?.max !== no || more.length > 0 || JSON.stringify(one.filter) !== JSON.stringify(filter))
            refuse('It is another search.');
          return { ...search, sought: [{ ...one, max: { kind: 'if', condition: held, yes, no } }] };
        }),
    ),
  ];
});

/** The first, and the second if that was not done. */
export function failing(first: Effect, second: Effect, scope: Scope): Effect {
  const as = first.as ?? scope.loopSlot();
  return inOrder([
    { ...first, as },
    { kind: 'if', condition: { kind: 'done', slot: as }, no: second },
  ]);
}
