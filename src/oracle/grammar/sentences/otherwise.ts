import { all, compare, count } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Selector } from '../../../model/query.js';
import { isSame } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { later, type Phrase, phrase, refuse, rule, type Unbound, words } from '../../parse/combinators.js';
import { apartFrom, inOrder, stepsOf } from './clauses.js';
import { failing } from './instead.js';
import { type Amendment, sentence } from './sentences.js';

function movedBy(effect: Effect): Selector | undefined {
  if (effect.kind === 'may') return movedBy(effect.effect);
  return effect.kind === 'move' ? effect.what : undefined;
}

/** "If it's a land card, you may put it onto the battlefield. Otherwise, put it into your hand" covers choosing not to. */
function moveTheSameCard(first: Effect, second: Effect): boolean {
  const card = movedBy(first);
  return card?.kind === 'slot' && isSame(card, movedBy(second));
}

function withOtherwise(previous: Effect[], bind: Unbound<Effect>, scope: Scope): Effect[] {
  // "You may put it onto the battlefield if it's a land. Otherwise, …" covers choosing not to.
  const coversDeclining = scope.follows(/\bmay\b[^.,]* if [^.]*\.?$/);
  const last = previous.at(-1);
  if (last?.kind !== 'if' || !last.yes || last.no) return refuse('“Otherwise” follows no “if”.');
  const { yes } = last;
  // It answers the latest "if", also where that sentence has become a part of an earlier one.
  const branch = stepsOf(yes);
  if (branch.length > 1 && branch.at(-1)?.kind === 'if' && scope.follows(/\bif .*\. [^.]*\bif [^.]*\.?$/i))
    return previous.with(-1, { ...last, yes: inOrder(withOtherwise(branch, bind, scope)) });
  // The other branch was not done, so "that much" is what it would have been.
  const size = 'amount' in yes && yes.amount !== 'divided' && yes.amount !== 'all' ? yes.amount : undefined;
  if (size !== undefined && !scope.state.thatMuch?.ofEvent) scope.state.thatMuch = { amount: () => size };
  const no = apartFrom(yes, bind, scope);
  if (yes.kind === 'may' && (coversDeclining || moveTheSameCard(yes, no)))
    return previous.with(-1, failing(last, no, scope));
  // After several cases of one thing, it is for when none of them holds.
  const earlier = previous.at(-2);
  const isCase =
    earlier?.kind === 'if' &&
    earlier.condition.kind === 'matches' &&
    last.condition.kind === 'matches' &&
    isSame(earlier.condition.what, last.condition.what);
  return previous.with(-1, { ...last, no: isCase ? { kind: 'if', condition: earlier.condition, no } : no });
}

/** "Exile two cards from your graveyard. If you can't, …" is a cost: with only one there, none is exiled (118.12). */
export function allOrNothing(effect: Effect): Effect | undefined {
  if (effect.kind !== 'move' || effect.what.kind !== 'choose') return undefined;
  const { filter, min } = effect.what;
  if (typeof min !== 'number' || min < 2) return undefined;
  return { kind: 'if', condition: compare(count(all(filter)), '>=', min), yes: effect };
}

/** "Tap any number of artifacts. When you do, …": zero is a number too (107.1c). */
export function evenForNone(effect: Effect, next: Effect): Effect | undefined {
  const what = 'what' in effect ? effect.what : undefined;
  const isAnyNumber = what?.kind === 'choose' && what.min === 0 && what.max === undefined && !what.together;
  return isAnyNumber && next.kind === 'if' && next.condition.kind === 'done' && !next.no ? next.yes : undefined;
}

export const otherwise: Phrase<Amendment> = rule<Amendment>(() => [
  phrase`otherwise , ${later(sentence)}`((bind, scope) => (previous) => withOtherwise(previous, bind, scope)),
  phrase`if ${words({ not: /\bif [^.]*\.$/i, "it doesn't": /\bif (?:it|that \w+) has [^.]*\.$/i, "(it isn't|it 's not)": /\bif (?:it's|it is|that \w+ is) [^.]*\.$/i })} , ${later(sentence)}`(
    (question, bind, scope) => {
      if (!scope.follows(question)) refuse('It answers no “if”.');
      return (previous) => {
        const last = previous.at(-1);
        if (last?.kind !== 'if' || !last.yes || last.no || stepsOf(last.yes).some(({ kind }) => kind === 'if'))
          return refuse('It answers no “if”.');
        return previous.with(-1, { ...last, no: apartFrom(last.yes, bind, scope) });
      };
    },
  ),
]);
