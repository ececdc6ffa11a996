import { compare } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Condition, Slot } from '../../../model/query.js';
import { outcomeOf } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { type Phrase, phrase, refuse, rule } from '../../parse/combinators.js';
import { definiteObjects, possessor } from '../nouns/objects.js';
import { numeral } from '../numbers.js';

// The results of several dice, each by itself (706.5, 706.8).

function latestRoll(scope: Scope): { rolled: Slot; sides: number; count: Amount } {
  const { effect, memo } = outcomeOf(scope, 'rolled') ?? refuse('No dice were rolled.');
  if (effect.kind !== 'rollDice' || effect.other || effect.player.kind !== 'you') refuse('Other dice were rolled.');
  return { rolled: memo.use(), sides: effect.sides, count: effect.keepHighest ? 1 : effect.count };
}

export const resultVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`store those results on ${definiteObjects}`(({ selector: on }, scope) => {
    const { rolled, sides } = latestRoll(scope);
    return { kind: 'storeResults', on, rolled, sides };
  }),
  phrase`reroll any number of ${possessor('other')} stored results`(({ selector: on, plural }, { actor }) =>
    plural ? refuse('It refers to several.') : { kind: 'reroll', player: actor, on },
  ),
]);

export const resultCounts: Phrase<Amount> = rule<Amount>(() => [
  phrase`result(s) of ${numeral}`((value, scope) => ({ kind: 'results', of: latestRoll(scope).rolled, value })),
]);

export const storedAmounts: Phrase<Amount> = rule<Amount>(() => [
  phrase`the greatest number of stored results on ${definiteObjects} of the same value`(({ selector: of }) => ({
    kind: 'results',
    of,
  })),
]);

export const doublesConditions: Phrase<Condition> = rule(() => [
  phrase`you rolled doubles`((scope) => {
    const { rolled, count } = latestRoll(scope);
    return count === 2 ? compare({ kind: 'results', of: rolled }, '=', 2) : refuse('It takes two dice.');
  }),
]);
