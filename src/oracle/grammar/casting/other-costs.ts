import type { Ability } from '../../../model/ability.js';
import { and, IS_SELF, SELF, slot, whose, YOU } from '../../../model/build.js';
import { type AdditionalCost, type CastingTerms, SPENT_ON } from '../../../model/casting.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Cost } from '../../../model/cost.js';
import type { Condition, Filter } from '../../../model/query.js';
import { asFilter } from '../../binding/noun.js';
import {
  either,
  flag,
  list,
  map,
  type Phrase,
  phrase,
  refuse,
  rule,
  withText,
  word,
  words,
} from '../../parse/combinators.js';
import { timing } from '../abilities/activated.js';
import { innerDuration } from '../durations.js';
import { paid } from '../nouns/adjectives.js';
import { definiteObjects, selfWords } from '../nouns/objects.js';
import { manaCost } from '../numbers.js';
import { body } from '../sentences/modes.js';
import { cost } from './costs.js';
import { activatedAbilities, SPELL, spells, thisSpell } from './spells.js';

// Additional costs (118.8), alternative costs (118.9) and when a spell may be cast.

/** The name under which a spell's own optional cost is remembered. */
const ADDITIONAL = 'additional';

const additionalCost: Phrase<AdditionalCost> = rule(() => [
  phrase`as an additional cost to cast ${either(thisSpell, spells)} , ${flag('you may')} ${withText(cost)}`(
    (of, isOptional, { value, text }): AdditionalCost => ({
      kind: 'additionalCost',
      of,
      cost: value,
      text,
      ...(isOptional && { when: 'once', ...(of === IS_SELF && { names: [ADDITIONAL] }) }),
    }),
  ),
]);

/** The cost and the spell's text together, for text that speaks of what was paid: "the sacrificed creature". */
export const costAndSpell: Phrase<Ability[]> = rule(() => [
  phrase`${withText(additionalCost)} . ${withText(body)}`((price, does, scope): Ability[] => {
    if (!scope.isSpell || price.value.of !== IS_SELF) refuse('Only an instant or a sorcery gives instructions.');
    return [
      { kind: 'static', text: `${price.text}.`, zones: ['stack'], effects: [price.value] },
      { kind: 'spell', text: does.text, body: does.value },
    ];
  }),
]);

export const LIFE_FOR_MANA: Cost = {
  actions: [{ kind: 'payLife', player: YOU, amount: { kind: 'stat', stat: 'manaValue', of: slot(SPENT_ON) } }],
};

const alternative = (of: Filter, terms: CastingTerms): StaticEffect[] => [{ kind: 'alternativeCost', of, terms }];

export const otherCostStatements: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => {
  const ownCost = phrase`${thisSpell} 's mana cost`((filter) => filter);
  const yours = map(spells, (filter) => and(filter, whose('controller', { kind: 'is', what: YOU })));
  const anyCost = either(
    ownCost,
    phrase`the mana cost for ${yours}`((filter) => filter),
  );
  return [
    map(additionalCost, (effect) => [effect]),
    phrase`you may ${cost} rather than pay ${anyCost}`((price, of) =>
      alternative(of, { name: 'alternative', cost: price }),
    ),
    phrase`rather than pay ${anyCost} , you may ${cost}`((of, price) =>
      alternative(of, { name: 'alternative', cost: price }),
    ),
    phrase`once each turn , you may ${cost} rather than pay the mana cost for ${yours}`((price, of) => [
      { kind: 'alternativeCost', of, terms: { cost: price }, limit: { perTurn: 1 } },
    ]),
    phrase`you may cast this spell without paying its mana cost`((scope) => {
      scope.worksFrom('stack');
      return alternative(IS_SELF, { name: 'alternative', cost: {} });
    }),
    phrase`you may cast ${thisSpell} as though it had flash`((of) => [{ kind: 'timing', of, timing: 'instant' }]),
    phrase`you may cast ${thisSpell} as though it had flash if you pay ${manaCost} more to cast it`((of, mana) =>
      alternative(of, { name: 'flash', extra: { mana }, timing: 'instant' }),
    ),
    phrase`cast ${thisSpell} ${list(
      phrase`only ${timing}`((held) => held),
      'and',
    )}`((_, conditions) => [{ kind: 'castOnly', condition: { kind: 'and', conditions } }]),
  ];
});

export const timingPredicates: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`may cast ${list(spells, 'and')} ${innerDuration} as though it|they had flash`((kinds, _, scope) =>
    kinds.map((kind) => ({
      kind: 'timing',
      of: and(kind, whose('controller', asFilter(scope.subject))),
      timing: 'instant',
    })),
  ),
  phrase`can cast spells only any time they|you could cast a sorcery`((scope) => [
    { kind: 'timing', of: and(SPELL, whose('controller', asFilter(scope.subject))), timing: 'sorcery' },
  ]),
  phrase`may activate ${activatedAbilities} ${innerDuration} [on any player's turn] any time you could cast an instant`(
    (of, _, scope) => [
      { kind: 'timing', of: and(of, whose('controller', asFilter(scope.subject))), timing: 'instant' },
    ],
  ),
]);

const NAMED_COSTS = `additional madness evoke prowl surge spectacle emerge dash blitz awaken overload freerunning sneak
web-slinging mayhem warp offspring squad impending teamwork cleave buyback miracle`.split(/\s+/);

export const costConditions: Phrase<Condition> = rule<Condition>(() => {
  const wasPaid = (name: string): Condition => ({ kind: 'matches', what: SELF, filter: paid(name) });
  const own = either(
    word('its|his|her', undefined),
    phrase`${selfWords} 's`(() => undefined),
  );
  return [
    phrase`${own} ${either(...NAMED_COSTS.map((name) => word(name, name)))} cost ${words({ was: true, "wasn't": false })} paid`(
      (_, name, was) => (was ? wasPaid(name) : { kind: 'not', condition: wasPaid(name) }),
    ),
    phrase`${definiteObjects} ${words({ escaped: 'escape', '(was foretold|is foretold)': 'foretold', "is|'s bargained": 'bargain' })}`(
      ({ selector }, name) => ({ kind: 'matches', what: selector, filter: paid(name) }),
    ),
    phrase`${definiteObjects} was kicked with its ${withText(manaCost)} kicker`(({ selector }, { text }) => ({
      kind: 'matches',
      what: selector,
      filter: paid(`kicker ${text}`),
    })),
    phrase`the ${manaCost} cost was paid`(() => wasPaid('alternative')),
    word('the gift was promised', wasPaid('gift')),
    word("the gift wasn't promised", { kind: 'not', condition: wasPaid('gift') }),
    word('evidence was collected', wasPaid(ADDITIONAL)),
  ];
});

/** Whether a condition asks only which costs were announced. */
export function isAboutCostsPaid(held: Condition): boolean {
  if (held.kind === 'not') return isAboutCostsPaid(held.condition);
  return (
    held.kind === 'matches' &&
    held.what.kind === 'self' &&
    held.filter.kind === 'stat' &&
    typeof held.filter.stat === 'object' &&
    'paid' in held.filter.stat
  );
}
