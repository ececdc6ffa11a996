import type { Ability } from '../../../../model/ability.js';
import {
  all,
  and,
  CREATURE,
  count,
  has,
  IS_SELF,
  matches,
  not,
  OPPONENT,
  or,
  PERMANENT,
  SELF,
  slot,
  status,
  within,
  YOU,
  YOU_CONTROL,
  YOU_OWN,
} from '../../../../model/build.js';
import { type CastingStatic, TIMES_PAID } from '../../../../model/casting.js';
import type { Cost } from '../../../../model/cost.js';
import type { Effect } from '../../../../model/effect.js';
import { NO_MANA } from '../../../../model/mana.js';
import type { Amount, Filter, Selector } from '../../../../model/query.js';
import type { Scope } from '../../../binding/scope.js';
import { aside, either, type Phrase, phrase, refuse, rule, withText, word, words } from '../../../parse/combinators.js';
import { statOf } from '../../amounts.js';
import { abilitiesOf, expand } from '../../keywords/expand.js';
import { paid } from '../../nouns/adjectives.js';
import { bareDescription, description, located, plural } from '../../nouns/descriptions.js';
import { manaCost, numeral } from '../../numbers.js';
import { gathering } from '../costs.js';
import {
  alternatively,
  keywordCost,
  moveTo,
  optionally,
  type Printed,
  plain,
  printed,
  staticIn,
  triggered,
  WHEN_CAST,
  withCosts,
} from './parts.js';

// Keywords that add to a spell's cost, take from it, or pay for it.

const chosen = (filter: Filter, size = 1): Selector => ({ kind: 'choose', by: YOU, filter, min: size, max: size });
const sacrificing = (filter: Filter): Cost => ({
  actions: [moveTo('graveyard', chosen(and(filter, YOU_CONTROL)), 'sacrifice')],
});
const timesPaid = ({ keyword }: Printed): Amount => statOf({ paid: keyword }, SELF);

export const copies = (size: Amount): Effect => ({
  kind: 'copy',
  what: SELF,
  player: YOU,
  count: size,
  newTargets: true,
});

/** The cost, and a copy of the spell for each time that it was paid. Each instance has its own (702.78b). */
function forCopies(as: Printed, price: Cost, when: 'once' | 'repeated' = 'once'): Ability[] {
  const onCast: Effect = { kind: 'reflexive', ability: triggered([], as, WHEN_CAST, copies(slot(TIMES_PAID))) };
  return [optionally(as, price, { when, terms: { onCast } })];
}

const ENTERS = { type: 'zoneChanged', result: IS_SELF, to: ['battlefield'] } as const;

function forTokens(as: Printed, price: Cost, when: 'once' | 'repeated', size?: 1): Ability[] {
  const token = {
    kind: 'tokenCopy',
    of: SELF,
    ...(size && { except: [{ kind: 'basePT' as const, power: size, toughness: size }] }),
  } as const;
  const creating: Effect = { kind: 'create', player: YOU, count: timesPaid(as), token };
  return [
    optionally(as, price, { when }),
    triggered(['battlefield'], as, ENTERS, creating, matches(SELF, paid(as.keyword))),
  ];
}

const payingWith = (
  as: Printed,
  how: Pick<Extract<CastingStatic, { kind: 'payWith' }>, 'objects' | 'by' | 'colored'>,
): Ability[] => [staticIn(['stack'], as, [{ kind: 'payWith', of: IS_SELF, name: as.keyword, ...how }])];

const oneLessFor = (as: Printed, each: Filter): Ability[] => [
  staticIn(['stack'], as, [
    { kind: 'costChange', of: IS_SELF, direction: 'less', mana: { ...NO_MANA, generic: 1 }, times: count(all(each)) },
  ]),
];

/** Rule 702.174. */
function gift(present: string, scope: Scope): Ability[] {
  const as = printed('gift', scope);
  const promise: Cost = { actions: [{ kind: 'note', what: chosen(OPPONENT), keep: true }] };
  const giving = scope.isSpell
    ? abilitiesOf(`If the gift was promised, the chosen player ${present}.`, { types: ['Instant'] }).map((ability) => ({
        ...ability,
        ...as,
      }))
    : expand('gift', scope, `When ~ enters, if the gift was promised, the chosen player ${present}.`);
  return [optionally(as, promise), ...giving];
}

export const additionalCostKeywords: Phrase<Ability[]> = rule<Ability[]>(() => [
  ...withCosts({
    kicker: (price, as) => [optionally(as, price)],
    multikicker: (price, as) => [optionally({ ...as, keyword: 'kicker' }, price, { when: 'repeated' })],
    buyback: (price, as) => [
      optionally(as, price, { terms: { leavesTo: { zone: 'hand', when: 'resolves', rule: '702.27a' } } }),
    ],
    entwine: (price, as) => [optionally(as, price, { when: 'allModes' })],
    escalate: (price, as) => [optionally(as, price, { when: 'extraModes' })],
    replicate: (price, as) => forCopies(as, price, 'repeated'),
    squad: (price, as) => forTokens(as, price, 'repeated'),
    offspring: (price, as) => forTokens(as, price, 'once', 1),
  }),
  phrase`kicker ${withText(manaCost)} and/or ${withText(manaCost)}`((first, second, scope) =>
    [first, second].map(({ value: mana, text }) =>
      optionally(printed('kicker', scope), { mana }, { text: `Kicker ${text}`, names: ['kicker', `kicker ${text}`] }),
    ),
  ),
  phrase`splice onto ${either(word('arcane', has('subtype', 'Arcane')), word('instant or sorcery', has('type', 'Instant', 'Sorcery')))} ${keywordCost}`(
    (onto, cost, scope) => [staticIn(['hand'], printed('splice', scope), [{ kind: 'splice', onto, cost }])],
  ),
  phrase`${aside(bareDescription)} offering`((it, scope) => {
    const offered = slot('offered');
    const effect = moveTo('graveyard', offered, 'sacrifice');
    const pick = {
      text: 'a permanent to sacrifice',
      filter: and(located(it, scope), YOU_CONTROL),
      slot: 'offered',
      min: 1,
      max: 1,
      effect,
    };
    return [
      alternatively(printed('offering', scope), { extra: { pick, lessMana: { by: offered } }, timing: 'instant' }),
    ];
  }),
  phrase`casualty ${numeral}`((to, scope) =>
    forCopies(printed('casualty', scope), sacrificing(and(CREATURE, { kind: 'stat', stat: 'power', op: '>=', to }))),
  ),
  phrase`teamwork ${numeral}`((size, scope) => [
    optionally(
      printed('teamwork', scope),
      gathering(
        `creatures with total power ${size} or more`,
        and(CREATURE, YOU_CONTROL, not(status('tapped'))),
        'power',
        size,
        'tap',
      ),
    ),
  ]),
  ...plain({
    bargain: (as) => [
      optionally(as, sacrificing(and(PERMANENT, or(has('type', 'Artifact', 'Enchantment'), status('token'))))),
    ],
    conspire: (as) => {
      const sharing = and(CREATURE, YOU_CONTROL, not(status('tapped')), {
        kind: 'has',
        quality: 'color',
        words: { kind: 'of', set: 'color', what: SELF },
      });
      return forCopies(as, { actions: [{ kind: 'tap', what: chosen(sharing, 2), player: YOU }] });
    },
    assist: (as) => [{ kind: 'keyword', ...as }],
    convoke: (as) => payingWith(as, { objects: and(CREATURE, YOU_CONTROL), by: 'tap', colored: true }),
    improvise: (as) => payingWith(as, { objects: and(PERMANENT, has('type', 'Artifact'), YOU_CONTROL), by: 'tap' }),
    delve: (as) => payingWith(as, { objects: and(within('graveyard'), YOU_OWN), by: 'exile' }),
    undaunted: (as) => oneLessFor(as, OPPONENT),
  }),
  phrase`affinity for ${aside(description)}`((it, scope) =>
    it.head === 'permanent'
      ? oneLessFor(printed('affinity', scope), and(located(plural(it), scope), YOU_CONTROL))
      : refuse('Those are no permanents.'),
  ),
  phrase`gift ${words({
    'a card': 'draws a card',
    'a food': 'creates a Food token',
    'a treasure': 'creates a Treasure token',
    'a tapped fish': 'creates a tapped 1/1 blue Fish creature token',
    'an octopus': 'creates an 8/8 blue Octopus creature token',
    'an extra turn': 'takes an extra turn after this one',
  })}`(gift),
]);
