import { alter, EVENT_AMOUNT, IS_YOU, negate, role, sequence, YOU } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { EventPattern } from '../../../model/event.js';
import type { Amount, Condition, Selector } from '../../../model/query.js';
import type { Replacement } from '../../../model/replacement.js';
import { asFilter, type Noun } from '../../binding/noun.js';
import { isSame } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  flag,
  later,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  withText,
  word,
  words,
} from '../../parse/combinators.js';
import { measure, plus, times } from '../amounts.js';
import { condition } from '../conditions.js';
import { innerDuration } from '../durations.js';
import type { Happening } from '../events/happening.js';
import { damageKind } from '../events/object-events.js';
import { recipients } from '../nouns/objects.js';
import { number, numeral } from '../numbers.js';
import { forEachOf, plainClauses, stepsOf } from '../sentences/clauses.js';
import { lasting, timed } from '../sentences/continuous.js';
import { type Amendment, amendLast, withX } from '../sentences/sentences.js';
import { damagePredicates } from '../verbs/damage.js';
import { halfOfEvent } from '../verbs/rounding.js';
import { damageOf, damageSides, wouldDamage } from './damage-events.js';
import { insteadOf, insteadWords } from './instead.js';
import { afterwards, type Extensible, replacementEffect, replacing } from './replacing.js';

type Limit = Pick<Replacement, 'once' | 'shield'>;

const replaceAll = ({ patterns }: Happening, effect: Effect, limit: Limit = {}): StaticEffect[] =>
  patterns.map((event) => ({ kind: 'replace', event, effect, ...limit }));

/** Later words can ask how much was "prevented this way". */
const preventing = (scope: Scope, size?: Amount): Effect =>
  scope.did(alter({ kind: 'prevent', ...(size !== undefined && { amount: size }) }), 'prevented');

/** All that is done afterwards is one step, so that each part sees what the others did. */
function goingOnWith(effect: Effect, rest: Effect[]): Effect {
  const steps = stepsOf(effect);
  const last = steps.at(-1);
  return rest.length > 0 && last?.kind === 'alter' && last.change.kind === 'afterwards'
    ? sequence(...steps.slice(0, -1), ...afterwards([last.change.effect, ...rest]))
    : sequence(effect, ...afterwards(rest));
}

/** An effect on damage. Sentences that go on with it are done afterwards. */
const onDamage =
  (damage: Happening, effect: Effect, limit: Limit): Extensible =>
  (rest) =>
    replaceAll(damage, goingOnWith(effect, rest), limit);

const rounded: Phrase<'up' | 'down'> = rule(() => [
  phrase`, rounded ${words({ up: 'up', down: 'down' })} [,]`((way) => way),
]);

const prevents: Phrase<Effect> = rule(() => [
  phrase`prevent (that|the|all that) damage`((scope) => preventing(scope)),
  phrase`prevent ${number} of that damage`((size, scope) =>
    scope.follows(/\bto [^.]*\bone or more\b[^.]*$/)
      ? refuse('The amount would be shared among all that a source damages.')
      : preventing(scope, size),
  ),
  phrase`prevent all but ${number} of that damage`((size, scope) =>
    preventing(scope, plus(EVENT_AMOUNT, negate(size))),
  ),
  phrase`prevent half that damage ${rounded}`((way, scope) => preventing(scope, halfOfEvent(way))),
]);

const newAmount: Phrase<Amount> = rule<Amount>(() => [
  phrase`${words({ '(double that|twice that much)': 2, 'triple that': 3 })} damage`((factor) =>
    times(factor, EVENT_AMOUNT),
  ),
  phrase`that much damage plus ${either(number, measure('damage'))}`((more) => plus(EVENT_AMOUNT, more)),
  phrase`that much damage minus ${number}`((less) => plus(EVENT_AMOUNT, negate(less))),
  phrase`half that damage ${rounded}`(halfOfEvent),
  phrase`${number} damage`((size) => size),
]);

const THE_SOURCE = word('(it|that source|that creature|that spell|he|she|~)', undefined);
const THE_SAME =
  'to (that permanent or player|that player or permanent|that creature or player|that player or planeswalker|that player|that creature|that permanent)';

const redirect = (to: Noun): Effect =>
  to.plural || to.each ? refuse('Damage goes to one thing.') : alter({ kind: 'redirect', to: to.selector });

const isDealtTo = ({ parties }: Happening, selector: Selector): boolean =>
  parties.some(([name, { named }]) => name === 'subject' && isSame(named, selector));

type Change = (damage: Happening) => Effect;

/** What becomes of the damage "instead". */
const changedDamage: Phrase<Change> = rule<Change>(() => [
  phrase`${THE_SOURCE} deals ${newAmount} ${optional(word(THE_SAME, undefined))}`(
    (_, size) => () => alter({ kind: 'amount', amount: size }),
  ),
  phrase`${THE_SOURCE} deals ${newAmount} to ${aside(recipients)}`(
    (_, size, { selector }) =>
      (damage) =>
        isDealtTo(damage, selector) ? alter({ kind: 'amount', amount: size }) : refuse('It is other damage.'),
  ),
  phrase`${THE_SOURCE} deals that damage to ${recipients}`((_, to) => () => redirect(to)),
  phrase`that damage is dealt , but all other damage already dealt to ${aside(recipients)} is healed`(
    ({ selector }) =>
      (damage) =>
        isDealtTo(damage, selector) ? alter({ kind: 'heal' }) : refuse('Something else is healed.'),
  ),
  phrase`that damage is dealt to ${recipients}`((to) => () => redirect(to)),
  phrase`you may have that damage dealt to ${recipients}`((to, { text }) => () => ({
    kind: 'may',
    player: YOU,
    effect: redirect(to),
    text: text.slice('you may '.length),
  })),
]);

/** What follows the comma. */
const outcome: Phrase<Change> = rule<Change>(() => [
  withX(
    either<Change>(
      phrase`${prevents} ${optional(phrase`(and|,|, then|, and) ${plainClauses}`((more) => more))}`(
        (first, more) => () => sequence(first, ...afterwards(more ? [more] : [])),
      ),
      phrase`you may ${withText(prevents)}`(({ value, text }) => () => ({
        kind: 'may',
        player: YOU,
        effect: value,
        text,
      })),
      phrase`${changedDamage} instead`((change) => change),
      phrase`instead ${changedDamage}`((change) => change),
    ),
  ),
  map(insteadWords, (effect) => (damage) => insteadOf(damage, effect)),
]);

const meanwhile: Phrase<Condition | undefined> = rule(() => [
  optional(phrase`while ${aside(condition)}`((held) => held)),
]);

/** The damage that a shield covers, and the shield: "the next 3 damage that would be dealt to any target". */
const shielded: Phrase<[Happening, Limit]> = rule(() => [
  phrase`all ${damageKind} ${damageSides}`((kind, sides, scope): [Happening, Limit] => [
    damageOf(kind, sides, scope),
    {},
  ]),
  phrase`the next ${number} ${damageKind} ${damageSides} ${flag(', divided as you choose')}`(
    (size, kind, sides, isDivided, scope): [Happening, Limit] => {
      const { to } = sides;
      if (!scope.context.resolving) refuse('A static ability makes no shield.');
      if (isDivided) scope.amendTarget(to?.named ?? refuse('It names nothing to divide among.'), { divide: size });
      else if (to?.plural || /\bto each\b/.test(scope.text)) refuse('Each would have a shield of its own.');
      return [damageOf(kind, sides, scope), { shield: isDivided ? 'divided' : size }];
    },
  ),
]);

const unpreventable = (pattern: Partial<EventPattern>): StaticEffect => ({
  kind: 'forbid',
  event: { ...pattern, type: 'damagePrevented' },
});

const preventions: Phrase<StaticEffect[]> = rule(() => [
  replacementEffect(
    phrase`prevent ${shielded}`(([damage, limit], scope) => onDamage(damage, preventing(scope), limit)),
  ),
]);

export const preventionVerbs: Phrase<Effect> = rule(() => [
  // Rule 615.11: a shield for each.
  phrase`prevent the next ${number} damage that would be dealt to ${recipients} this turn`((size, to, scope) => {
    const { text } = scope;
    if (!to.each && !to.plural) refuse('It is one shield.');
    if (to.selector.kind === 'union' && !/ (to|and) each /.test(text)) refuse('They share one shield.');
    return forEachOf(to, scope, (one) => {
      const event: EventPattern = { type: 'damageDealt', subject: asFilter(one) };
      const shield: StaticEffect = { kind: 'replace', event, effect: alter({ kind: 'prevent' }), shield: size };
      return lasting(scope, text, [shield], { kind: 'endOfTurn' });
    });
  }),
  map(withText(timed(preventions)), ({ text, value }, scope) =>
    value.duration ? lasting(scope, text, value.effects, value.duration) : refuse('It is not clear for how long.'),
  ),
]);

export const damageClauses: Phrase<StaticEffect[]> = rule(() => [
  preventions,
  replacementEffect(
    either(
      phrase`${shielded} is dealt to ${later(recipients)} instead`(([damage, limit], to, scope) => {
        // "That creature" is not the one that would have been dealt the damage.
        scope.state.mentions = scope.state.mentions.filter(
          ({ by, selector }) => by !== 'event' || !isSame(selector, role('subject')),
        );
        return onDamage(damage, redirect(to(scope)), limit);
      }),
      phrase`${words({ double: 2, triple: 3 })} all ${damageKind} ${damageSides}`((factor, kind, sides, scope) =>
        onDamage(damageOf(kind, sides, scope), alter({ kind: 'amount', amount: times(factor, EVENT_AMOUNT) }), {}),
      ),
      phrase`${words({ '(if|each time)': false, 'the next time': true })} ${wouldDamage} ${meanwhile} , ${later(outcome)}`(
        (once, damage, held, bind, scope) => {
          if (once && !scope.context.resolving) refuse('A static ability is not used up.');
          const patterns = damage.patterns.map((pattern) => (held ? { ...pattern, while: held } : pattern));
          return onDamage({ ...damage, patterns }, replacing(scope, bind)(damage), once ? { once } : {});
        },
      ),
    ),
  ),
  phrase`damage that would reduce your life total to less than ${numeral} reduces it to ${numeral} instead`(
    (least, total): StaticEffect[] => {
      if (least !== total) refuse('The two numbers differ.');
      const event: EventPattern = { type: 'lifeLost', how: 'damage', player: IS_YOU };
      return [{ kind: 'replace', event, effect: alter({ kind: 'keepLife', total }) }];
    },
  ),
  phrase`${damageKind} can't be prevented ${innerDuration}`((kind) => [unpreventable(kind)]),
  replacementEffect(
    phrase`${damageKind} ${damageSides} can't be prevented`((kind, sides, scope) => {
      const { patterns } = damageOf(kind, sides, scope);
      return (rest) => (rest.length > 0 ? refuse('Nothing is replaced.') : patterns.map(unpreventable));
    }),
  ),
]);

export const damageAmendments: Phrase<Amendment> = rule(() => [
  phrase`the|this damage can't be prevented`(() =>
    amendLast('damage', (effect) => ({ ...effect, unpreventable: true })),
  ),
]);

/** "… deals 5 damage to any target and the damage can't be prevented". */
export const unpreventableDamage: Phrase<Effect> = rule(() => [
  phrase`${damagePredicates} and the damage can't be prevented`((effect) =>
    effect.kind === 'damage' ? { ...effect, unpreventable: true } : refuse('It is not clear which damage.'),
  ),
]);
