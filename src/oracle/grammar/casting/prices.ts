import type { Ability } from '../../../model/ability.js';
import { all, and, IS_SELF, IS_YOU, not, OPPONENT, PLAYER, slot, YOU } from '../../../model/build.js';
import { type CostChange, SPENT_ON } from '../../../model/casting.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Cost } from '../../../model/cost.js';
import type { Selector } from '../../../model/query.js';
import { mention } from '../../binding/references.js';
import { later, type Phrase, phrase, rule, withText, words, written } from '../../parse/combinators.js';
import { abilitiesOf } from '../keywords/expand.js';
import { paid } from '../nouns/adjectives.js';
import { manaCost, numeral } from '../numbers.js';
import { withX } from '../sentences/sentences.js';
import { pick } from '../verbs/action-parts.js';
import { scaled } from './cost-changes.js';
import { cost } from './costs.js';
import { SPELL, spells, thisSpell } from './spells.js';

// Other prices for spells (118.9), and changes to one of them.

/** "Flashback {8}{R}{R}. This spell costs {X} less to cast this way, where X is …". */
export const cheaperFlashback: Phrase<Ability[]> = rule(() => {
  const discount = phrase`this spell costs ${manaCost} less to cast this way`(
    (mana, scope): CostChange => ({
      kind: 'costChange',
      of: and(IS_SELF, paid('flashback')),
      direction: 'less',
      ...scaled(mana, 1, scope),
    }),
  );
  return [
    phrase`flashback ${written(manaCost)} . ${withText(withX(discount))} .`(
      (mana, { value, text }, { bearer }): Ability[] => [
        ...abilitiesOf(`Flashback ${mana}`, bearer).map((ability) => ({ ...ability })),
        { kind: 'static', text: `${text}.`, zones: ['stack'], effects: [value] },
      ],
    ),
  ];
});

export const pricesForAll: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`rather than pay the mana cost for ${spells} , its controller may ${later(cost)}`((of, price, scope) => {
    mention(scope, { selector: slot(SPENT_ON), sort: 'object', plural: false, filter: SPELL });
    return [{ kind: 'alternativeCost', of, terms: { cost: price(scope) } }];
  }),
  phrase`you may pay ${manaCost} to cast ${thisSpell}`((mana, of) => [
    { kind: 'alternativeCost', of, terms: { name: 'alternative', cost: { mana } } },
  ]),
]);

/** As a cost: "have an opponent gain 3 life". */
export const lifeForOthers: Phrase<Cost> = rule(() => [
  phrase`have ${words<Selector>({ 'an opponent': pick(YOU, OPPONENT), 'each other player': all(and(PLAYER, not(IS_YOU))) })} gain ${numeral} life`(
    (player, size): Cost => ({ actions: [{ kind: 'gainLife', player, amount: size }] }),
  ),
]);
