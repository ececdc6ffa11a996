import { compare } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import { type ManaCost, NO_MANA } from '../../../model/mana.js';
import type { Amount, Condition } from '../../../model/query.js';
import { outcomeOf } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { map, type Phrase, phrase, refuse, rule, series, withText } from '../../parse/combinators.js';
import { forEach, plus, times } from '../amounts.js';
import { manaCost } from '../numbers.js';

// Payments whose size or kind the player picks.

const X: Amount = { kind: 'x' };

/** The number of times is announced as an X would be, and all of the mana is paid at once. */
function payRepeatedly(mana: ManaCost, scope: Scope): Effect {
  if (mana.x > 0 || scope.isSpell || scope.says(/\bX\b|^As an additional/)) refuse('X is in use.');
  const effect = scope.did({ kind: 'pay', player: scope.actor, cost: { mana, manaTimes: X }, choosesX: true }, 'paid');
  scope.state.thatMuch = { amount: () => X };
  return effect;
}

const fixedMana: Phrase<ManaCost> = rule(() => [
  map(manaCost, (mana) => (mana.x > 0 ? refuse('Nothing says what X is.') : mana)),
]);

const genericMana: Phrase<number> = rule(() => [
  map(fixedMana, ({ generic, symbols }) => (symbols.length > 0 ? refuse('Only generic mana is added up.') : generic)),
]);

export const paymentVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`pay ${manaCost} any number of times`((mana, scope) =>
    scope.says(/\. When you pay this cost /) ? payRepeatedly(mana, scope) : refuse('Nothing asks how often.'),
  ),
  phrase`pay(s) ${genericMana} plus an additional ${genericMana} ${forEach}`((base, more, each, { actor }) => ({
    kind: 'pay',
    player: actor,
    cost: { mana: { ...NO_MANA, generic: 1 }, manaTimes: plus(base, times(more, each)) },
  })),
  phrase`pay(s) ${series(withText(fixedMana), 'or')}`((options, { actor }) => ({
    kind: 'pay',
    player: actor,
    cost: { either: options.map(({ text, value }) => ({ text, cost: { mana: value } })) },
  })),
]);

/** What follows "when", after a payment that may be repeated (603.12a). */
export const paidAtAll: Phrase<Condition> = rule<Condition>(() => [
  phrase`you pay this cost one or more times`((scope) => {
    const { effect, memo } = outcomeOf(scope, 'paid') ?? refuse('Nothing was paid.');
    if (effect.kind !== 'pay' || effect.cost.manaTimes !== X) refuse('It is paid only once.');
    return { kind: 'and', conditions: [{ kind: 'done', slot: memo.use() }, compare(X, '>=', 1)] };
  }),
]);
