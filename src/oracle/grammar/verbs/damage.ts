import { CREATURE, compare, matches, slot } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Condition } from '../../../model/query.js';
import { someEffect } from '../../../model/walk.js';
import { isStable, type Noun } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import {
  before,
  either,
  later,
  list,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  type Unbound,
  word,
} from '../../parse/combinators.js';
import { amount, measure, perEach, quantity, statOf, times } from '../amounts.js';
import { condition } from '../conditions.js';
import { objects, recipients } from '../nouns/objects.js';
import { type Amendment, amendLast } from '../sentences/sentences.js';
import { atOnce } from './counters.js';
import { toEach } from './each.js';

function damage(size: Amount | 'divided', to: Noun, scope: Scope): Effect {
  return { kind: 'damage', source: scope.subject.selector, to: to.selector, amount: size, ...measuringExcess(scope) };
}

const EXCESS = 'excess';
const measuringExcess = (scope: Scope): { excess?: string } =>
  scope.says(
    /excess damage (was )?dealt|excess damage is dealt [^.]*this way|dealt excess damage this way|deals excess damage this way/,
  )
    ? { excess: EXCESS }
    : {};

function excessDealt(scope: Scope): Amount {
  const hits = scope.state.outcomes.filter(({ effect }) => someEffect(effect, (part) => 'excess' in part));
  const hit = hits.at(-1)?.effect ?? refuse('No damage was dealt.');
  if (!/ to a creature /.test(scope.text)) return slot(EXCESS);
  // A planeswalker or a battle can be dealt excess damage too.
  if (hit.kind !== 'damage' || hit.to.kind !== 'slot') refuse('It is not clear what was dealt it.');
  return { kind: 'if', condition: matches(hit.to, CREATURE), yes: slot(EXCESS), no: 0 };
}

const TO_IT = '[to that creature|to a creature|to a permanent|to that permanent]';

export const excessAmounts: Phrase<Amount> = rule(() => [
  map(word(`the [amount of] excess damage dealt ${TO_IT} this way`, undefined), (_, scope) => excessDealt(scope)),
  phrase`that [amount of] excess damage`(excessDealt),
]);

const dealsExcess: Phrase<undefined> = rule(() => [
  phrase`it|~ deals excess damage this way`((scope) =>
    scope.state.outcomes.at(-1)?.effect.kind === 'damage' ? undefined : refuse('No damage was dealt.'),
  ),
]);

export const excessConditions: Phrase<Condition> = rule(() => [
  map(either(word(`excess damage was|is dealt ${TO_IT} this way`, undefined), dealsExcess), (_, scope) => {
    const excess = excessDealt(scope);
    scope.state.thatMuch = { amount: () => excess };
    return compare(excess, '>', 0);
  }),
]);

export const excessAmendments: Phrase<Amendment> = rule(() => [
  phrase`${optional(phrase`if ${condition} ,`((held) => held))} excess damage is dealt to that creature's controller instead`(
    (held) =>
      amendLast('damage', (no) => {
        const yes = { ...no, excessToController: true } as const;
        return held ? { kind: 'if', condition: held, yes, no } : yes;
      }),
  ),
]);

const SPEAKS_OF_EACH = /\b(that (player|opponent|creature)|their|they)\b/;

const damageEach = (to: Noun, size: Unbound<Amount>, scope: Scope): Effect =>
  toEach(to, SPEAKS_OF_EACH.test(scope.text), scope, (one) => damage(size(scope), one, scope));

const portion: Phrase<Effect> = rule(() => [
  phrase`${measure('damage')} to ${recipients}`((size, to, scope) => {
    if (scope.precedes(/^and that much$/)) scope.state.thatMuch = { amount: () => size };
    return damage(size, to, scope);
  }),
  phrase`${quantity} damage to ${recipients} ${later(perEach)}`((size, to, each, scope) =>
    damageEach(to, (inner) => times(size, each(inner)), scope),
  ),
  phrase`damage to ${recipients} equal to ${later(amount)}`(damageEach),
]);

export const damagePredicates: Phrase<Effect> = rule<Effect>(() => [
  phrase`deal(s) ${list(portion, '[,] and')}`((effects, scope) => {
    const dealt = scope.did(atOnce(effects), 'dealt');
    // In "deals damage equal to N and you gain that much life", that is N, whatever is prevented.
    const size = dealt.kind === 'damage' && scope.says(/ equal to [^.]* and you gain that much life/) && dealt.amount;
    if (size && size !== 'divided') scope.state.thatMuch = { amount: () => size };
    return dealt;
  }),
  phrase`deal(s) ${measure('damage')} divided as you choose among ${recipients}`((divide, to, scope) => {
    scope.amendTarget(to.selector, { divide });
    return scope.did(damage('divided', to, scope), 'dealt');
  }),
  phrase`deal damage equal to their power to ${recipients}`((to, scope) => {
    const one = slot(scope.loopSlot());
    const effect: Effect = { kind: 'damage', source: one, to: to.selector, amount: statOf('power', one) };
    return isStable(to.selector)
      ? { kind: 'forEach', of: scope.subject.selector, slot: one.slot, effect }
      : refuse('It is not clear what is dealt damage.');
  }),
  phrase`deal(s) ${measure('damage')} divided evenly , rounded down , among ${recipients}`((total, to, scope) =>
    scope.did(
      { kind: 'damage', source: scope.subject.selector, to: to.selector, amount: total, evenly: true },
      'dealt',
    ),
  ),
  // "… it deals 4 damage instead" has the recipient of the damage that it replaces.
  phrase`deal(s) ${before(measure('damage'), 'instead')}`((size, scope) => {
    const earlier = scope.state.outcomes.at(-1)?.effect;
    return earlier?.kind === 'damage' && earlier.amount !== 'divided'
      ? { kind: 'damage', source: earlier.source, to: earlier.to, amount: size }
      : refuse('It does not say what is dealt damage.');
  }),
  phrase`fight(s) ${objects}`((other, scope) => {
    const { subject } = scope;
    if (other.each || subject.each || subject.plural || other.plural) refuse('Only two creatures can fight.');
    return { kind: 'fight', first: subject.selector, second: other.selector, ...measuringExcess(scope) };
  }),
  phrase`fight each other`(({ subject }) =>
    subject.plural ? { kind: 'fight', first: subject.selector } : refuse('It takes two to fight.'),
  ),
]);
