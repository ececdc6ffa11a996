import { compare, slot } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Condition } from '../../../model/query.js';
import { outcomeOf } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { type Phrase, phrase, refuse, rule, words } from '../../parse/combinators.js';
import { quantity } from '../amounts.js';
import { players } from '../nouns/players.js';
import { numeral } from '../numbers.js';

const SIDES: Record<string, number> = {
  'four-sided': 4,
  'six-sided': 6,
  'eight-sided': 8,
  'ten-sided': 10,
  'twelve-sided': 12,
  'twenty-sided': 20,
};

const die: Phrase<number> = rule(() => [
  phrase`d ${numeral}`((sides) => (sides > 0 ? sides : refuse('A die has sides.'))),
  phrase`${words(SIDES)} die|dice`((sides) => sides),
]);

export const resultOf = (verb: 'flipped' | 'rolled', scope: Scope): Amount =>
  slot((outcomeOf(scope, verb) ?? refuse(`Nothing was ${verb}.`)).memo.use());

export const chanceVerbs: Phrase<Effect> = rule(() => [
  phrase`flip(s) ${quantity} coin(s)`((count, scope) =>
    // Nobody wins or loses a flip that only asks for heads or tails (705.2).
    scope.did(
      { kind: 'flipCoin', player: scope.actor, count, ...(scope.says(/\b(heads|tails)\b/) && { uncalled: true }) },
      'flipped',
    ),
  ),
  phrase`flip a coin until you lose a flip`((scope) =>
    scope.did({ kind: 'flipCoin', player: scope.actor, count: 'untilLost' }, 'flipped'),
  ),
  phrase`roll(s) ${quantity} ${die}`((count, sides, scope) =>
    scope.did({ kind: 'rollDice', player: scope.actor, sides, count }, 'rolled'),
  ),
]);

export const chanceConditions: Phrase<Condition> = rule(() => {
  const side = words({ heads: '>', tails: '=' });
  return [
    phrase`${players} ${words({ 'win(s)': '>', 'lose(s)': '=' })} the flip`((_, op, scope) =>
      compare(resultOf('flipped', scope), op, 0),
    ),
    phrase`(it|the coin) comes up ${side}`((op, scope) => compare(resultOf('flipped', scope), op, 0)),
  ];
});

export const chanceAmounts: Phrase<Amount> = rule(() => [
  phrase`(the result|that result|the roll|the total of those results)`((scope) => resultOf('rolled', scope)),
]);

/** What "for each" can count. */
export const chanceCounts: Phrase<Amount> = rule(() => [
  phrase`(flip you won|flips you won|flip you win|coin that comes up heads|coins that came up heads|heads)`((scope) =>
    resultOf('flipped', scope),
  ),
]);
