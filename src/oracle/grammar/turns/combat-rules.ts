import {
  ANYTHING,
  and,
  IS_YOU,
  is,
  keywordAction,
  not,
  or,
  PLAYER,
  related,
  role,
  sequence,
  unless,
  YOU,
} from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Cost } from '../../../model/cost.js';
import type { Effect } from '../../../model/effect.js';
import type { EventPattern } from '../../../model/event.js';
import type { Amount, Condition, Filter, Selector } from '../../../model/query.js';
import { CHOSEN_ONCE, type RuleName } from '../../../model/rule-change.js';
import { asFilter, type Noun } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  flag,
  later,
  list,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  withText,
  word,
  words,
} from '../../parse/combinators.js';
import { perEach, times } from '../amounts.js';
import { cost } from '../casting/costs.js';
import { condition } from '../conditions.js';
import { innerDuration } from '../durations.js';
import { anyParty, objectParty } from '../events/happening.js';
import { keywordName } from '../keywords/names.js';
import { objects, subjects } from '../nouns/objects.js';
import { manaCost, number } from '../numbers.js';
import { lasting, timed } from '../sentences/continuous.js';

// Restrictions, requirements and costs of attacking and blocking, and changes to the rules of combat.

/** The subject of the predicate being bound. "Enchanted creature" is the one that it is as the ability resolves. */
export function subjectOf(scope: Scope): Filter {
  const { selector, sort } = scope.subject;
  const isSettledNow = scope.context.resolving && sort === 'object' && selector.kind === 'related';
  return isSettledNow ? is(fixedSet(selector, scope)) : asFilter(scope.subject);
}

/** A change to one rule for the subject of the predicate being bound. */
export const changesRule = (scope: Scope, name: RuleName, amount?: Amount): StaticEffect[] => [
  { kind: 'rule', rule: name, affected: subjectOf(scope), ...(amount !== undefined && { amount }) },
];

const forbid = (event: EventPattern): StaticEffect => ({ kind: 'forbid', event });
const attacks = (subject: Filter, other?: Filter): EventPattern => ({
  type: 'attacked',
  subject,
  ...(other && { other }),
});
const blocks = (subject: Filter, other?: Filter): EventPattern => ({
  type: 'blocked',
  subject,
  ...(other && { other }),
});

const creatures: Phrase<Filter> = rule(() => [
  map(aside(objectParty), ({ filter, atLeast = 1 }) =>
    atLeast > 1 ? refuse('That is a number of creatures.') : filter,
  ),
]);
const defenders: Phrase<Filter> = rule(() => [map(aside(anyParty), ({ filter }) => filter)]);

/** One thing that the subject may be unable to do. */
const deed: Phrase<EventPattern> = rule<EventPattern>(() => [
  phrase`attack ${optional(defenders)}`((other, scope) => attacks(subjectOf(scope), other)),
  phrase`block ${optional(creatures)}`((other, scope) => blocks(subjectOf(scope), other)),
  phrase`be blocked`((scope) => blocks(ANYTHING, subjectOf(scope))),
  phrase`be blocked by ${creatures}`((blocker, scope) => blocks(blocker, subjectOf(scope))),
  phrase`become untapped`((scope) => ({ type: 'untapped', subject: subjectOf(scope) })),
  phrase`transform`((scope) => ({ type: 'transformed', subject: subjectOf(scope) })),
  phrase`phase out`((scope) => ({ type: 'phasedOut', subject: subjectOf(scope) })),
]);

const attackOrBlock: Phrase<EventPattern[]> = rule(() => [
  map(list(words({ 'attack(s)': attacks, 'block(s)': blocks }), 'or'), (verbs, scope) =>
    verbs.map((verb) => verb(subjectOf(scope))),
  ),
]);

/** A condition about the player who would be attacked, which can differ from one defender to the next (508.5a). */
const aboutDefender: Phrase<Condition> = rule(() => [
  phrase`${words({ unless: false, if: true })} ${later(condition)}`((isWanted, bind, scope) => {
    if (!scope.text.includes('defending player')) refuse('It is the same for every defender.');
    const { attacker } = scope.state;
    scope.state.attacker = related('controller', role('other'));
    const held = bind(scope);
    scope.state.attacker = attacker;
    return isWanted ? held : unless(held);
  }),
]);

const PER_CREATURE = `(for each of those creatures|for each creature they control that's attacking you|\
for each creature they control that's blocking it|for each blocking creature they control|\
for each creature they control that's attacking you or a planeswalker you control)`;

/** What follows "unless": the cost of one creature's attack or block. */
const toll: Phrase<Cost> = rule<Cost>(() => {
  const payer = word('(you|its controller|their controller|defending player)', undefined);
  const perCreature = word(PER_CREATURE, undefined);
  const price = map(manaCost, (mana, scope): Cost => {
    if (mana.x === 0) return { mana };
    if (mana.x > 1 || mana.generic > 0 || mana.symbols.length > 0) refuse('It is more than {X}.');
    return {
      mana: { ...mana, x: 0, generic: 1 },
      manaTimes: scope.state.x?.(scope) ?? refuse('Nothing says what X is.'),
    };
  });
  return [
    phrase`${payer} pay(s) ${price} ${perCreature}`((_, each) => each),
    phrase`${payer} pay(s) ${price} ${perEach}`((_, each, count, scope) =>
      scope.subject.plural
        ? refuse('It is not clear how often it is paid.')
        : { ...each, manaTimes: times(each.manaTimes ?? 1, count) },
    ),
    phrase`you ${cost}`((each, scope) =>
      scope.subject.selector.kind === 'self' && !each.mana ? each : refuse('It is not its own cost.'),
    ),
  ];
});

const restrictions: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  // Before the list of deeds, which would take "block" by itself.
  phrase`can't block or be blocked by ${creatures}`((other, scope) =>
    [blocks(subjectOf(scope), other), blocks(other, subjectOf(scope))].map(forbid),
  ),
  phrase`can't ${list(deed, 'or')}`((events) => events.map(forbid)),
  phrase`can't ${list(deed, 'or')} ${innerDuration} unless ${toll}`((events, _, price) =>
    events.map((event) =>
      event.type === 'attacked' || event.type === 'blocked'
        ? { kind: 'toll', event, cost: price }
        : refuse('That has no cost.'),
    ),
  ),
  phrase`can't attack ${aboutDefender}`((held, scope) => [forbid({ ...attacks(subjectOf(scope)), while: held })]),
  phrase`can't ${attackOrBlock} alone`((events) =>
    events.map((event) => ({ kind: 'quota', event, among: { type: event.type }, min: 2 })),
  ),
  phrase`can't ${attackOrBlock} unless ${creatures} also attacks|blocks`((events, company, scope) =>
    events.map((event) => ({
      kind: 'quota',
      event,
      among: { type: event.type, subject: and(company, not(subjectOf(scope))) },
      min: 1,
    })),
  ),
  phrase`can only attack alone`((scope) => [
    { kind: 'quota', event: attacks(subjectOf(scope)), among: { type: 'attacked' }, max: 1 },
  ]),
  phrase`can't be blocked ${innerDuration} by more than ${number} creature(s) [each combat]`((_, max, scope) => [
    { kind: 'quota', event: blocks(ANYTHING, subjectOf(scope)), each: 'other', max },
  ]),
  phrase`can't be blocked ${innerDuration} except by ${number} or more creatures`((_, min, scope) => [
    { kind: 'quota', event: blocks(ANYTHING, subjectOf(scope)), each: 'other', min },
  ]),
  phrase`can't be blocked ${innerDuration} by ${creatures}`((_, blocker, scope) => [
    forbid(blocks(blocker, subjectOf(scope))),
  ]),
  phrase`can't be blocked ${innerDuration} except by ${creatures}`((_, blocker, scope) => [
    forbid(blocks(not(blocker), subjectOf(scope))),
  ]),
  phrase`can block only ${creatures}`((other, scope) => [forbid(blocks(subjectOf(scope), not(other)))]),
  phrase`can't be blocked ${innerDuration} ${series(
    phrase`by ${creatures}`((it) => it),
    'or',
  )}`((_, blockers, scope) => [forbid(blocks(or(...blockers), subjectOf(scope)))]),
]);

/** When a requirement holds: "each combat" for as long as the effect lasts, or a duration. */
const ifAble: Phrase<undefined> = rule(() => [phrase`[each combat] ${innerDuration} if able`(() => undefined)]);

/** Rule 701.15b. */
const goaded = (creature: Filter): StaticEffect[] => [
  { kind: 'require', event: attacks(creature) },
  { kind: 'require', event: attacks(creature, and(PLAYER, not(IS_YOU))) },
  { kind: 'rule', rule: 'goaded', affected: creature },
];

const requirements: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`${attackOrBlock} ${ifAble}`((events) => events.map((event) => ({ kind: 'require', event }))),
  phrase`attack(s) ${defenders} ${ifAble}`((other, _, scope) => [
    { kind: 'require', event: attacks(subjectOf(scope), other) },
  ]),
  phrase`block(s) ${creatures} ${ifAble}`((other, _, scope) => [
    { kind: 'require', event: blocks(subjectOf(scope), other) },
  ]),
  phrase`must be blocked ${optional(phrase`by ${creatures}`((it) => it))} ${ifAble}`((blocker = ANYTHING, _, scope) => [
    { kind: 'require', event: blocks(blocker, subjectOf(scope)), each: 'other' },
  ]),
  phrase`is|are|'s goaded`((scope) => goaded(subjectOf(scope))),
]);

const permissions: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`can attack ${innerDuration} as though it|they didn't have defender`((_, scope) =>
    changesRule(scope, 'attackDespiteDefender'),
  ),
  phrase`can attack ${innerDuration} as though it|they had haste`((_, scope) =>
    changesRule(scope, 'attackAsThoughHaste'),
  ),
  phrase`can block as though it|they were untapped`((scope) => changesRule(scope, 'blockWhileTapped')),
  phrase`can block creatures with shadow as though (it had|they didn't have) shadow`((scope) =>
    changesRule(scope, 'blockShadow'),
  ),
  phrase`can block an additional creature [each combat] ${innerDuration} ${perEach}`((_, each, scope) =>
    changesRule(scope, 'additionalBlocks', each),
  ),
  phrase`can block (an additional|up to) ${number} [additional] creatures [each combat]`((more, scope) =>
    scope.text.includes('additional')
      ? changesRule(scope, 'additionalBlocks', more)
      : refuse('It does not say how many more.'),
  ),
  phrase`can block any number of creatures`((scope) => changesRule(scope, 'additionalBlocks')),
  phrase`can be blocked as though they didn't have ${keywordName}`((name, scope): StaticEffect[] =>
    name.endsWith('walk')
      ? [{ kind: 'rule', rule: 'ignoreLandwalk', affected: subjectOf(scope), keyword: name }]
      : refuse('It is no landwalk.'),
  ),
  phrase`assign(s) no combat damage`((scope) => changesRule(scope, 'assignNoDamage')),
  phrase`assign(s) combat damage equal to its|their toughness rather than its|their power`((scope) =>
    changesRule(scope, 'assignToughness'),
  ),
]);

export const combatPredicates: Phrase<StaticEffect[]> = rule(() => [restrictions, requirements, permissions]);

/** What is said of a player's creatures by saying it of the player. */
export const combatPlayerPredicates: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`can't attack ${optional(defenders)} ${optional(phrase`with ${creatures}`((it) => it))}`(
    (other, subject = ANYTHING, scope) => [forbid({ ...attacks(subject, other), player: subjectOf(scope) })],
  ),
  phrase`can't block with ${creatures}`((subject, scope) => [forbid({ ...blocks(subject), player: subjectOf(scope) })]),
  phrase`can't be attacked ${innerDuration} except by ${creatures}`((_, attacker, scope) => [
    forbid(attacks(not(attacker), subjectOf(scope))),
  ]),
]);

const asThoughUnblocked: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`you may have ${subjects} assign its|their|his|her combat damage ${innerDuration} as though it|they|he|she weren't blocked`(
    (attacker) => [{ kind: 'rule', rule: 'assignAsUnblocked', affected: asFilter(attacker) }],
  ),
]);

/** In a spell or an ability, that "may" is a choice that is made as it resolves (608.2d). */
export const resolvingCombatClauses: Phrase<Effect> = rule<Effect>(() => [
  phrase`${withText(timed(asThoughUnblocked))}`(({ value: { effects, duration }, text }, scope) => {
    const effect = sequence({ kind: 'note', amount: 1, as: CHOSEN_ONCE }, lasting(scope, text, effects, duration));
    return { kind: 'may', player: YOU, effect, text: text.replace(/^you may /i, '') };
  }),
]);

export const combatClauses: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`all ${creatures} able to block ${subjects} ${innerDuration} do so`((blocker, attacker) => [
    { kind: 'require', event: blocks(blocker, asFilter(attacker)) },
  ]),
  phrase`no more than ${number} creature(s) can attack ${optional(defenders)} each combat`((max, other) => [
    { kind: 'quota', event: attacks(ANYTHING, other), max },
  ]),
  phrase`no more than ${number} creature(s) can block each combat`((max) => [
    { kind: 'quota', event: blocks(ANYTHING), max },
  ]),
  asThoughUnblocked,
]);

/** The objects as they are now: a designation stays with them, and does not spread to newcomers. */
export function fixedSet(what: Selector, scope: Scope): Selector {
  if (what.kind === 'slot' || what.kind === 'self') return what;
  const memo = scope.memo();
  scope.first({ kind: 'note', what, as: memo.as });
  return { kind: 'slot', slot: memo.use() };
}

/** Rule 701.35a. */
const detained = (permanent: Filter): StaticEffect[] =>
  [attacks(permanent), blocks(permanent), { type: 'abilityActivated', source: permanent } as const].map(forbid);

function untilYourNextTurn(
  effects: (of: Filter) => StaticEffect[],
  action: 'goad' | 'detain',
  what: Noun,
  scope: Scope,
): Effect {
  const verb = `${action}ed`;
  if (scope.actor.kind !== 'you') refuse(`It is ${verb} by another player.`);
  const fixed = fixedSet(what.selector, scope);
  const until = { kind: 'until', event: { type: 'turnBegan', player: IS_YOU } } as const;
  const effect = keywordAction(action, lasting(scope, scope.text, effects(is(fixed)), until));
  return scope.paragraph.includes(`${verb} this way`)
    ? sequence(scope.did({ kind: 'note', what: fixed }, verb, what), effect)
    : effect;
}

export const combatVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`reselect which player ${flag('or permanent')} ${objects} is attacking`((isAny, what, scope) => ({
    kind: 'reselect',
    what: what.selector,
    player: scope.actor,
    ...(!isAny && { playersOnly: true }),
  })),
  phrase`goad(s) ${objects}`((what, scope) => untilYourNextTurn(goaded, 'goad', what, scope)),
  phrase`${words({ tap: 'tap', untap: 'untap' })} and goad ${objects}`((kind, what, scope) => {
    const selector = fixedSet(what.selector, scope);
    return sequence(
      { kind, what: selector, player: scope.actor },
      untilYourNextTurn(goaded, 'goad', { ...what, selector }, scope),
    );
  }),
  phrase`detain(s) ${objects}`((what, scope) => untilYourNextTurn(detained, 'detain', what, scope)),
  phrase`remove(s) ${objects} from combat`((what) => ({ kind: 'removeFromCombat', what: what.selector })),
]);

export const combatObjectVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`become(s) blocked`((scope) => ({ kind: 'becomeBlocked', what: scope.subject.selector })),
]);
