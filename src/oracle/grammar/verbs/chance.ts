import { compare, negate, slot } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Comparator, Condition } from '../../../model/query.js';
import { doneSlot, outcomeOf } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { type Phrase, phrase, refuse, rule, token, words } from '../../parse/combinators.js';
import { amount, plus, quantity, times } from '../amounts.js';
import { players } from '../nouns/players.js';
import { numeral } from '../numbers.js';
import { alternative } from '../sentences/modes.js';
import { type Amendment, someSentences } from '../sentences/sentences.js';

const SIDES: Record<string, number> = {
  'four-sided': 4,
  'six-sided': 6,
  'eight-sided': 8,
  'ten-sided': 10,
  'twelve-sided': 12,
  'twenty-sided': 20,
};

const OTHER_RESULT = 'otherResult';

const die: Phrase<number> = rule(() => [
  phrase`d ${numeral}`((sides) => (sides > 0 ? sides : refuse('A die has sides.'))),
  phrase`${words(SIDES)} die|dice`((sides) => sides),
]);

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
  phrase`roll(s) a ${die} and ${words({ 'add(s)': 1, 'subtract(s)': -1 })} ${amount}`((sides, sign, size, scope) =>
    scope.did({ kind: 'rollDice', player: scope.actor, sides, count: 1, plus: times(sign, size) }, 'rolled'),
  ),
  phrase`roll(s) ${quantity} ${die} and ignore (the lower roll|all but the highest roll)`((count, sides, scope) =>
    scope.did({ kind: 'rollDice', player: scope.actor, sides, count, keepHighest: true }, 'rolled'),
  ),
  phrase`roll(s) ${quantity} ${die}`((count, sides, scope) =>
    scope.did({ kind: 'rollDice', player: scope.actor, sides, count }, 'rolled'),
  ),
  phrase`roll two ${die} and choose one result`((sides, scope) =>
    scope.did({ kind: 'rollDice', player: scope.actor, sides, count: 2, other: OTHER_RESULT }, 'rolled'),
  ),
]);

export const chanceConditions: Phrase<Condition> = rule(() => {
  const side = words({ heads: '>', tails: '=' });
  return [
    phrase`${players} ${words({ 'win(s)': '>', 'lose(s)': '=' })} the flip`((_, op, scope) => flipWas(op, scope)),
    phrase`(it|the coin) comes up ${side}`((op, scope) => flipWas(op, scope)),
  ];
});

/** A coin that a player chose not to flip is neither won nor lost. */
function flipWas(op: Comparator, scope: Scope): Condition {
  const wins = doneSlot(scope, 'flipped');
  return { kind: 'and', conditions: [{ kind: 'done', slot: wins.slot }, compare(wins, op, 0)] };
}

export const chanceAmounts: Phrase<Amount> = rule(() => [
  phrase`(the result|that result|the roll|the total of those results)`((scope) => doneSlot(scope, 'rolled')),
  phrase`the other result`((scope) => {
    const roll = outcomeOf(scope, 'rolled')?.effect;
    return roll?.kind === 'rollDice' && roll.other ? slot(roll.other) : refuse('There is no other result.');
  }),
]);

/** What "for each" can count. */
export const chanceCounts: Phrase<Amount> = rule(() => [
  phrase`(flip you lose|flips you lost|coin that comes up tails)`((scope) => {
    const flips = outcomeOf(scope, 'flipped')?.effect;
    if (flips?.kind !== 'flipCoin' || typeof flips.count !== 'number') refuse('It does not say how many are flipped.');
    return plus(flips.count, negate(doneSlot(scope, 'flipped')));
  }),
  phrase`(flip you won|flips you won|flip you win|coin that comes up heads|coins that came up heads|heads)`((scope) =>
    doneSlot(scope, 'flipped'),
  ),
]);

/** "7", "1—9", "15+". */
const resultRange: Phrase<[min: number, max: number]> = rule<[number, number]>(() => [
  phrase`${numeral}`((only) => [only, only]),
  phrase`${numeral} —|– ${numeral}`((min, max) => [min, max]),
  phrase`${numeral} ${token(({ word }) => (/^-\d+$/.test(word) ? -Number(word) : undefined))}`((min, max) => [
    min,
    max,
  ]),
  phrase`${numeral} +`((min) => [min, Number.MAX_SAFE_INTEGER]),
  phrase`${numeral} or less`((max) => [Number.MIN_SAFE_INTEGER, max]),
]);

/** A row runs up to the next, or to the end. */
const rowText: Phrase<Effect> = {
  opens: (first) => someSentences.opens(first),
  match(input, start) {
    const bar = input.tokens.findIndex(({ word }, index) => index >= start && word === '|');
    const end = input.tokens.findLastIndex(({ word }, index) => word === '.' && (bar < 0 || index < bar));
    return someSentences.match(input, start).filter((match) => match.end === end);
  },
};

/** One row of a results table (706.3a). */
export const resultRows: Phrase<Amendment> = rule(() => [
  phrase`${resultRange} ${token(({ word }) => word === '|' || undefined)} ${alternative(rowText)}`(
    ([min, max], _, yes, scope): Amendment => {
      const result = doneSlot(scope, 'rolled');
      const condition: Condition = {
        kind: 'and',
        conditions: [compare(result, '>=', min), compare(result, '<=', max)],
      };
      return (previous) => [...previous, { kind: 'if', condition, yes }];
    },
  ),
]);
