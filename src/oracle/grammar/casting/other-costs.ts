import type { Ability } from '../../../model/ability.js';
import {
  all,
  and,
  count,
  exists,
  IS_SELF,
  IS_YOU,
  not,
  PERMANENT,
  related,
  slot,
  status,
  unless,
  whose,
  within,
  YOU,
} from '../../../model/build.js';
import { type AdditionalCost, type CastingTerms, SPENT_ON } from '../../../model/casting.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Cost } from '../../../model/cost.js';
import type { Effect } from '../../../model/effect.js';
import type { ManaCost } from '../../../model/mana.js';
import type { Condition, Filter } from '../../../model/query.js';
import { MAIN_STEPS } from '../../../model/steps.js';
import { asFilter } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import {
  either,
  flag,
  later,
  list,
  map,
  type Phrase,
  phrase,
  refuse,
  rule,
  withText,
  written,
} from '../../parse/combinators.js';
import { timing } from '../abilities/activated.js';
import { plus, times } from '../amounts.js';
import { innerDuration } from '../durations.js';
import { history } from '../events/history.js';
import { description } from '../nouns/descriptions.js';
import { objectFilter, participle } from '../nouns/objects.js';
import { color } from '../nouns/vocabulary.js';
import { manaCost, number, numeral } from '../numbers.js';
import { triggered } from '../sentences/delayed.js';
import { body } from '../sentences/modes.js';
import { instructionOf, sentence } from '../sentences/sentences.js';
import { cost } from './costs.js';
import { gerundCost } from './gerunds.js';
import { ADDITIONAL } from './how-cast.js';
import { atNext } from './keywords/parts.js';
import { oneMana } from './mana.js';
import { activatedAbilities, SPELL, spells, thisSpell } from './spells.js';

// Additional costs (118.8), alternative costs (118.9) and when a spell may be cast.

const additionalCost: Phrase<AdditionalCost> = rule(() => [
  phrase`as an additional cost to cast ${either(thisSpell, spells)} , ${flag('you may')} ${withText(cost)} ${flag('any number of times')}`(
    (of, isOptional, { value, text }, isRepeated, scope): AdditionalCost => {
      if (scope.context.resolving || (isRepeated && !isOptional)) refuse('That is no additional cost.');
      const names = of === IS_SELF ? { names: [ADDITIONAL] } : {};
      return {
        kind: 'additionalCost',
        of,
        cost: value,
        text,
        ...(isOptional && { when: isRepeated ? 'repeated' : 'once', ...names }),
      };
    },
  ),
]);

/** What the cost took is in the spell's slots, which no other static ability can read. */
function forgettingCost(scope: Scope, effect: AdditionalCost): StaticEffect[] {
  scope.state.outcomes = [];
  scope.state.mentions = [];
  return [effect];
}

/** "… sacrifice any number of creatures. This spell costs {2} less to cast for each creature sacrificed this way." */
function cheaperForEach(
  { cost: { actions = [], ...rest }, of, text }: AdditionalCost,
  { generic, symbols, x }: ManaCost,
  isOptional: boolean,
): AdditionalCost {
  const [action, ...more] = actions;
  const isPlain = more.length === 0 && Object.keys(rest).length === 0 && symbols.length === 0 && x === 0;
  if (!isPlain || (action?.kind !== 'move' && action?.kind !== 'tap') || action.what.kind !== 'choose')
    return refuse('It is not clear what is counted.');
  const { filter, min, max } = action.what;
  if (typeof min !== 'number' || (max !== undefined && typeof max !== 'number'))
    return refuse('It is not clear how many.');
  const picked = slot('picked');
  const pool = action.kind === 'tap' ? and(filter, not(status('tapped'))) : filter;
  const pick = {
    text,
    filter: pool,
    slot: 'picked',
    min: isOptional ? 0 : min,
    ...(max && { max }),
    effect: { ...action, what: picked },
  };
  return { kind: 'additionalCost', of, text, cost: { pick, less: times(generic, count(picked)) } };
}

/** The cost and the spell's text together, for text that speaks of what was paid: "the sacrificed creature". */
export const costAndSpell: Phrase<Ability[]> = rule(() => [
  phrase`${withText(additionalCost)} . ${withText(body)}`((price, does, scope): Ability[] => {
    if (/^when you do/i.test(does.text)) refuse('That triggers as the spell is cast.');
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

/** Rule 307.5. */
const NO_SORCERY_TIME: Condition = {
  kind: 'or',
  conditions: [
    unless({ kind: 'during', turnOf: IS_YOU, steps: MAIN_STEPS }),
    exists(and(within('stack'), not(IS_SELF))),
  ],
};

const surcharge: Phrase<Cost> = rule<Cost>(() => [
  phrase`if you pay ${manaCost} more to cast it`((mana) => ({ mana })),
  phrase`by ${gerundCost} in addition to paying its other costs`((extra) => extra),
]);

export const otherCostStatements: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => {
  const ownCost = phrase`${thisSpell} 's mana cost`((filter) => filter);
  const yours = map(spells, (filter) => and(filter, whose('controller', { kind: 'is', what: YOU })));
  const anyCost = either(
    ownCost,
    phrase`the mana cost for ${yours}`((filter) => filter),
  );
  return [
    map(additionalCost, (effect, scope) => forgettingCost(scope, effect)),
    phrase`${additionalCost} . this spell costs ${manaCost} less to cast for each ${written(description)} ${written(participle)} this way`(
      (effect, mana, _noun, _verb, scope) =>
        forgettingCost(scope, cheaperForEach(effect, mana, effect.when === 'once')),
    ),
    phrase`${additionalCost} . those spells cost ${manaCost} less to cast if you paid life this way . this effect reduces only the amount of ${written(color)} mana you pay`(
      (effect, by) => [{ ...effect, cost: { ...effect.cost, lessMana: { by, coloredOnly: true } } }],
    ),
    phrase`${either(spells, activatedAbilities)} cost(s) an additional ${number} life to cast|activate`(
      (of, amount, { text }) => [
        { kind: 'additionalCost', of, text, cost: { actions: [{ kind: 'payLife', player: YOU, amount }] } },
      ],
    ),
    phrase`spend only ${list(color, 'and/or')} mana on x`((forX, scope) => {
      if (scope.context.resolving) refuse('That is said of a spell before it resolves.');
      scope.worksFrom('stack');
      return [{ kind: 'spendOnly', of: IS_SELF, forX }];
    }),
    phrase`spend only mana produced by ${description} to cast ${thisSpell}`(({ quality: from }, of) => [
      { kind: 'spendOnly', of, from: and(PERMANENT, from) },
    ]),
    phrase`for each ${oneMana} in a cost , you may pay 2 life rather than pay that mana`((type) => [
      { kind: 'lifeForMana', players: IS_YOU, type },
    ]),
    phrase`any player may cast ${spells} as though they had flash`((of) => [{ kind: 'timing', of, timing: 'instant' }]),
    phrase`you may ${cost} rather than pay ${anyCost}`((price, of) =>
      alternative(of, { name: 'alternative', cost: price }),
    ),
    phrase`rather than pay ${anyCost} , you may ${cost}`((of, price) =>
      alternative(of, { name: 'alternative', cost: price }),
    ),
    phrase`once each turn , you may ${cost} rather than pay the mana cost for ${yours}`((price, of) => [
      { kind: 'alternativeCost', of, terms: { cost: price }, limit: { perTurn: 1 } },
    ]),
    phrase`you may cast ${thisSpell} without paying its mana cost`((of) =>
      alternative(of, { name: 'alternative', cost: {} }),
    ),
    phrase`you may cast ${thisSpell} as though it had flash`((of) => [{ kind: 'timing', of, timing: 'instant' }]),
    phrase`you may cast ${thisSpell} as though it had flash . if you cast it any time a sorcery couldn't have been cast , the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step`(
      (of) => {
        const permanent = all(and(PERMANENT, IS_SELF));
        const sacrifice: Effect = {
          kind: 'move',
          what: permanent,
          to: { zone: 'graveyard' },
          player: related('controller', permanent),
          how: 'sacrifice',
        };
        const onCast = atNext({ steps: ['cleanup'] }, 'Its controller sacrifices it.', sacrifice);
        return alternative(and(of, { kind: 'where', condition: NO_SORCERY_TIME }), {
          name: 'flash',
          timing: 'instant',
          onCast,
        });
      },
    ),
    phrase`you may cast ${thisSpell} as though it had flash ${surcharge}`((of, extra) =>
      alternative(of, { name: 'flash', extra, timing: 'instant' }),
    ),
    phrase`${thisSpell} can't be copied`((other) => [{ kind: 'forbid', event: { type: 'copied', other } }]),
    phrase`cast ${thisSpell} ${list(
      phrase`only ${timing}`((held) => held),
      'and',
    )}`((_, conditions) => [{ kind: 'castOnly', condition: { kind: 'and', conditions } }]),
    phrase`${additionalCost} . when you do , ${later(sentence)}`((effect, bind, scope) => {
      if (effect.when !== 'once' || effect.of !== IS_SELF) refuse('It is not clear when that triggers.');
      const text = scope.text.slice(scope.text.indexOf('When you do'));
      const ability = triggered(text, [], instructionOf(text, bind, scope));
      return forgettingCost(scope, { ...effect, terms: { onCast: { kind: 'reflexive', ability } } });
    }),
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
  phrase`may activate abilities of ${objectFilter} as though those creatures had haste`((creatures, scope) =>
    scope.subject.selector.kind === 'you'
      ? [{ kind: 'rule', rule: 'activateAsThoughHaste', affected: creatures }]
      : refuse('It is for its controller.'),
  ),
  phrase`can cast only ${numeral} more spell(s) this turn`((more, scope) => {
    const player = asFilter(scope.subject);
    if (!scope.context.resolving || scope.subject.plural) refuse('More than how many?');
    const memo = scope.memo();
    scope.first({ kind: 'note', amount: history({ type: 'spellCast', player }), as: memo.as });
    scope.state.duration = { kind: 'endOfTurn' };
    return [
      { kind: 'forbid', event: { type: 'spellCast', player, nth: { op: '>', to: plus(slot(memo.use()), more) } } },
    ];
  }),
  phrase`can cast spells only any time they|you could cast a sorcery`((scope) => [
    { kind: 'timing', of: and(SPELL, whose('controller', asFilter(scope.subject))), timing: 'sorcery' },
  ]),
  phrase`may activate ${activatedAbilities} ${innerDuration} [on any player's turn] any time you could cast an instant`(
    (of, _, scope) => [
      { kind: 'timing', of: and(of, whose('controller', asFilter(scope.subject))), timing: 'instant' },
    ],
  ),
]);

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
