import { compare, count, sequence, slot } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Slot } from '../../../model/query.js';
import { lastOfEach } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { either, optional, type Phrase, phrase, refuse, rule, word } from '../../parse/combinators.js';
import { plus } from '../amounts.js';
import { condition } from '../conditions.js';
import { number, timesOver } from '../numbers.js';
import { inOrder, plainClauses } from '../sentences/clauses.js';
import { didIt } from '../sentences/did-it.js';
import { type Amendment, sentencesToLast } from '../sentences/sentences.js';

// "This process" is all that the ability has said so far.

const setFlag = (flag: Slot, amount: number): Effect => ({ kind: 'note', amount, as: flag });

/** The process goes round for as long as its last step raises the flag. */
function looping(last: (again: Effect) => Effect, scope: Scope): Amendment {
  const flag = scope.loopSlot();
  return (previous) => {
    if (previous.length === 0) refuse('There is no process.');
    const effect = inOrder([setFlag(flag, 0), ...previous, last(setFlag(flag, 1))]);
    return [{ kind: 'repeat', times: 1, effect, while: compare(slot(flag), '>', 0) }];
  };
}

const moreTimes: Phrase<Amount> = rule<Amount>(() => [word('once', 1), phrase`${number} more times`((more) => more)]);

export const repetitions: Phrase<Amendment> = rule<Amendment>(() => [
  phrase`[then] repeat this process ${moreTimes}`((more) => (previous) => [
    { kind: 'repeat', times: plus(more, 1), effect: inOrder(previous) },
  ]),
  phrase`then if ${condition} , repeat this process ${moreTimes}`((held, times) => (previous) => {
    const effect = inOrder(previous);
    return [
      ...previous,
      { kind: 'if', condition: held, yes: times === 1 ? effect : { kind: 'repeat', times, effect } },
    ];
  }),
  phrase`you may repeat this process any number of times`((scope) =>
    looping(
      (effect) => ({ kind: 'may', player: scope.actor, text: 'repeat this process', effect, defaultsToNo: true }),
      scope,
    ),
  ),
  phrase`if ${either(didIt, condition)} , ${optional(phrase`${plainClauses} (and|, then)`((effect) => effect))} repeat this process`(
    (held, first, scope) =>
      looping((again) => ({ kind: 'if', condition: held, yes: first ? sequence(first, again) : again }), scope),
  ),
  phrase`repeat this process until no one puts a card onto the battlefield`((scope) => {
    const { effect, memo } = lastOfEach(scope, 'put');
    if (effect.kind !== 'move' || effect.to.zone !== 'battlefield') refuse('Nothing is put there.');
    const condition = compare(count(slot(memo.use())), '>', 0);
    return looping((yes) => ({ kind: 'if', condition, yes }), scope);
  }),
]);

export const repeatedClauses: Phrase<Effect> = rule(() => [
  phrase`repeat the following process ${timesOver} . ${sentencesToLast}`((times, effect) => ({
    kind: 'repeat',
    times,
    effect,
  })),
]);
