import type { Ability, Body } from '../../../model/ability.js';
import { IS_SELF } from '../../../model/build.js';
import type { Cost } from '../../../model/cost.js';
import { NO_MANA } from '../../../model/mana.js';
import type { Amount } from '../../../model/query.js';
import { someNode } from '../../../model/walk.js';
import type { Scope } from '../../binding/scope.js';
import { either, type Phrase, phrase, refuse, rule, word } from '../../parse/combinators.js';
import { amount } from '../amounts.js';

// Sentences that limit or define the X of a cost (107.3).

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
