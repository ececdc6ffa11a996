import type { Ability, Body } from '../../../model/ability.js';
import { IS_SELF, matches, status } from '../../../model/build.js';
import type { Cost } from '../../../model/cost.js';
import type { Effect } from '../../../model/effect.js';
import { NO_MANA } from '../../../model/mana.js';
import type { Amount, Condition } from '../../../model/query.js';
import { someNode } from '../../../model/walk.js';
import { isSame } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { either, type Phrase, phrase, refuse, rule, word, words } from '../../parse/combinators.js';
import { amount } from '../amounts.js';
import { possessor } from '../nouns/objects.js';

// Sentences that limit, define, test or change the X of a cost (107.3).

export const xLimits: Phrase<Ability[]> = rule<Ability[]>(() => {
  const limit = either<Cost>(
    word('0', { leastX: 1 }),
    phrase`greater than ${amount}`((mostX) => ({ mostX })),
  );
  return [
    phrase`x can't be ${limit} .`((cost, { text }) => [
      { kind: 'static', text, zones: ['stack'], effects: [{ kind: 'additionalCost', of: IS_SELF, cost, text }] },
    ]),
  ];
});

/** The cost, with the X that "X is …" gives it (107.3c). */
export function withDefinedX(cost: Cost, value: Amount, does: Body, { text }: Scope): Cost {
  const { mana } = cost;
  if (!mana?.x || mana.generic > 0 || mana.symbols.length > 0 || cost.manaTimes) refuse('X is mixed with other mana.');
  if (someNode([does, cost.actions], (node) => 'kind' in node && node.kind === 'x')) refuse('X is used twice.');
  if (/\bX is .*\ban opponent/.test(text)) refuse('It does not say which opponent.');
  return { ...cost, mana: { ...NO_MANA, generic: mana.x }, manaTimes: value, writtenAsX: true };
}

export const xVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`${words({ double: 2, triple: 3 })} the value of x`((by, scope) => {
    const x = scope.state.x?.(scope);
    return typeof x === 'object' && x.kind === 'stat' && x.stat === 'x'
      ? { kind: 'multiplyX', what: x.of, by }
      : refuse('It is not the X of a spell that was cast.');
  }),
]);

export const xConditions: Phrase<Condition> = rule<Condition>(() => [
  phrase`${possessor('other')} mana cost contains {x}`(({ selector }) => matches(selector, status('hasX'))),
  phrase`${possessor('other')} mana cost or ${possessor('other')} activation cost contains {x}`((spell, ability) =>
    isSame(spell.selector, ability.selector)
      ? matches(spell.selector, status('hasX'))
      : refuse('They are two objects.'),
  ),
]);
