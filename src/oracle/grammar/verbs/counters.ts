import { all, and, or, PERMANENT, PLAYER, sequence, slot, YOU } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Selector } from '../../../model/query.js';
import { its } from '../../binding/it.js';
import { asFilter, isStable, type Noun } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  later,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  token,
  withText,
  word,
  words,
} from '../../parse/combinators.js';
import { amount, halved, perEach, quantity, statOf, times } from '../amounts.js';
import { statIs } from '../nouns/adjectives.js';
import { description, located, plural } from '../nouns/descriptions.js';
import { chosenObjects, definiteObjects, objectPossessive, objects, recipients, selfNoun } from '../nouns/objects.js';
import { players } from '../nouns/players.js';
import { counterKind, counters } from '../nouns/vocabulary.js';
import { number, timesOver } from '../numbers.js';
import { choiceOf, step } from '../sentences/clauses.js';
import { pick, unlessReplaced } from './action-parts.js';
import { limitedTo } from './cards.js';
import { type CounterHeap, counterHeaps } from './destinations.js';
import { toEach } from './each.js';
import { rounding } from './rounding.js';

export const adding = (on: Selector, counter: string, size: Amount | 'divided', player: Selector): Effect => ({
  kind: 'addCounters',
  on,
  counter,
  amount: size,
  player,
});

export const atOnce = (effects: Effect[]): Effect =>
  effects.length === 1 && effects[0] ? effects[0] : { kind: 'together', effects };

/** The noun as a selector that several verbs can share: a choice in it is made once. */
function shared(noun: Noun, scope: Scope): Selector {
  if (isStable(noun.selector) || noun.selector.kind === 'all') return noun.selector;
  const name = scope.loopSlot();
  scope.first({ kind: 'note', what: noun.selector, as: name });
  return slot(name);
}

function put(heaps: CounterHeap[], on: Noun, each: Amount, scope: Scope): Effect {
  const where = heaps.length > 1 ? shared(on, scope) : on.selector;
  const effects = heaps.map((heap) => adding(where, heap.counter, times(heap.amount, each), scope.actor));
  return scope.did(atOnce(effects), undefined, on);
}

function putOneOf(kinds: string[], on: Noun, scope: Scope): Effect {
  const options = kinds.map((text) => ({ text, effect: adding(on.selector, text, 1, scope.actor) }));
  return scope.did({ kind: 'either', player: scope.actor, options }, undefined, on);
}

const SPEAKS_OF_EACH = /(equal to|for each) .*\b(its|it|that creature|their)\b/;

const placing: Phrase<Effect> = rule(() => {
  const heaps = either(
    counterHeaps,
    phrase`another ${counterKind} counter`((counter) => [{ counter, amount: 1 }]),
  );
  const oneKind = phrase`[a|an] ${counterKind} [counter]`((kind) => kind);
  return [
    phrase`${heaps} on ${objects} ${later(perEach)}`((some, on, each, scope) =>
      toEach(on, SPEAKS_OF_EACH.test(scope.text), scope, (one) => put(some, one, each(scope), scope)),
    ),
    phrase`[a number of] ${counterKind} counters on ${objects} equal to ${later(amount)}`((counter, on, size, scope) =>
      toEach(on, SPEAKS_OF_EACH.test(scope.text), scope, (one) =>
        put([{ counter, amount: size(scope) }], one, 1, scope),
      ),
    ),
    phrase`a number of ${counterKind} counters equal to ${amount} on ${objects}`((counter, size, on, scope) =>
      put([{ counter, amount: size }], on, 1, scope),
    ),
    phrase`${heaps} on each of ${chosenObjects}`((some, on, scope) => put(some, on, 1, scope)),
    phrase`your choice of ${series(withText(counterHeaps), 'or')} on ${objects}`((choices, on, scope) =>
      isStable(on.selector)
        ? choiceOf(
            choices.map(({ text, value }) => ({
              text,
              value: atOnce(value.map((heap) => adding(on.selector, heap.counter, heap.amount, scope.actor))),
            })),
            scope,
          )
        : refuse('It is not clear what is chosen first.'),
    ),
    phrase`[your choice of] ${series(oneKind, 'or')} on ${objects}`(putOneOf),
    phrase`your choice of a counter from among ${series(counterKind, 'and|or')} on ${objects}`(putOneOf),
  ];
});

/** A number that the player picks as the effect happens, up to a limit. */
export function pickedNumber(min: Amount, max: Amount | undefined, scope: Scope): Amount {
  const name = scope.loopSlot();
  scope.first({ kind: 'chooseNumber', player: scope.actor, min, ...(max !== undefined && { max }), as: name });
  return slot(name);
}

type Taken = (held: Amount, scope: Scope) => Amount | 'all';

const howMany: Phrase<Taken> = rule<Taken>(() => [
  map(either<Amount | 'all'>(quantity, word('all', 'all')), (size) => () => size),
  phrase`any number of`(() => (held: Amount, scope: Scope) => pickedNumber(0, held, scope)),
  phrase`one or more`(() => (held: Amount, scope: Scope) => pickedNumber(1, held, scope)),
  phrase`up to ${number}`(
    (max) => (held: Amount, scope: Scope) => pickedNumber(0, { kind: 'min', terms: [held, max] }, scope),
  ),
]);

function heldBy(from: Selector, counter: string): Amount {
  return statOf({ counters: counter }, from);
}

/** Only what has such a counter can be chosen to lose one. */
const holding = (from: Selector, counter: string): Selector =>
  from.kind === 'choose' ? limitedTo(from, statIs({ counters: counter }, '>=', 1)) : from;

const removing: Phrase<Effect> = rule<Effect>(() => [
  phrase`remove(s) ${howMany} ${counters} from ${optional(word('among', true))} ${recipients} ${perEach}`(
    (size, counter, among, from, each, scope) => {
      const picks = /^removes? (any|one or|up to)/i.test(scope.text);
      if (picks && (from.each || from.plural) && !among) refuse('It is one number for each of several.');
      const holder = picks ? shared(from, scope) : holding(from.selector, counter);
      const taken = size(heldBy(holder, counter), scope);
      const effect: Effect = {
        kind: 'removeCounters',
        from: holder,
        counter,
        amount: taken === 'all' ? taken : times(taken, each),
        ...(among && { among }),
      };
      return scope.did(effect, 'removed');
    },
  ),
  phrase`remove(s) (all of them|those counters|them) [from it]`((scope) => {
    const counter = /more (\S+) counters on (?:it|~|this \w+), (?:you may )?remove/.exec(scope.paragraph)?.[1];
    const from = its(scope).selector;
    return counter
      ? scope.did({ kind: 'removeCounters', from, counter, amount: 'all' }, 'removed')
      : refuse('It does not say which counters.');
  }),
  phrase`remove(s) a|an ${counters} from each of ${chosenObjects}`((counter, from, scope) => {
    const holders = holding(from.selector, counter);
    return scope.did({ kind: 'removeCounters', from: holders, counter, amount: 1 }, 'removed');
  }),
  phrase`remove(s) one from ${definiteObjects}`(({ selector }, scope) => {
    const earlier = scope.state.outcomes.at(-1)?.effect;
    return earlier?.kind === 'addCounters'
      ? { kind: 'removeCounters', from: selector, counter: earlier.counter, amount: 1 }
      : refuse('“One” refers to nothing.');
  }),
  phrase`move(s) ${howMany} ${counters} from ${objects} onto|to ${objects}`(
    (size, counter, from, to, scope): Effect => {
      if (to.plural || to.each) refuse('Counters move onto one thing.');
      if (/^moves? (any|one or|up to)/i.test(scope.text) && (from.each || from.plural))
        refuse('It is one number for each of several.');
      const holder = shared(from, scope);
      return scope.did(
        { kind: 'moveCounters', from: holder, to: to.selector, counter, amount: size(heldBy(holder, counter), scope) },
        'moved',
      );
    },
  ),
]);

/** "{E}{E}". */
const energySymbols: Phrase<number> = token(({ raw }) => (/^(\{E\})+$/.test(raw) ? raw.length / 3 : undefined));

/** Rule 107.17. */
const ticketSymbols: Phrase<number> = token(({ raw }) => (/^(\{TK\})+$/.test(raw) ? raw.length / 4 : undefined));

const energy: Phrase<Amount> = rule<Amount>(() => [
  phrase`${energySymbols} ${perEach}`((size, each) => times(size, each)),
  phrase`${quantity} {e}`((size) => size),
  phrase`an amount of {e} equal to ${amount}`((size) => size),
]);

const payEnergy = (size: Amount, scope: Scope): Effect =>
  scope.did({ kind: 'removeCounters', from: scope.actor, counter: 'energy', amount: size, paid: true }, 'paid');

/** It is the effect's controller who puts them on the player. */
const get = (counter: string, size: Amount, scope: Scope): Effect => adding(scope.actor, counter, size, YOU);

/** Rule 701.34a. */
function proliferate(scope: Scope): Effect {
  const filter = and(or(PERMANENT, PLAYER), statIs({ counters: 'any' }, '>=', 1));
  const player = scope.actor;
  const steps = sequence(
    {
      kind: 'matchCounters',
      action: 'proliferate',
      on: { kind: 'choose', by: player, filter, min: 0 },
      one: true,
      player,
    },
    { kind: 'performed', how: 'proliferate', rule: '701.34a', player },
  );
  return unlessReplaced('proliferate', steps, scope, player);
}

export const counterVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`put(s) ${placing}`((effect) => effect),
  phrase`put(s) ${series(step(placing), 'and')}`((effects) =>
    effects.every(({ kind }) => kind === 'addCounters') ? atOnce(effects) : sequence(...effects),
  ),
  phrase`distribute(s) ${quantity} ${counterKind} counters among ${objects}`((divide, counter, on, scope) => {
    scope.amendTarget(on.selector, { divide });
    return scope.did(adding(on.selector, counter, 'divided', scope.actor), undefined, on);
  }),
  removing,
  phrase`put(s) ${either(
    phrase`its|those`((scope) => its(scope)),
    objectPossessive,
  )} counters on ${objects}`((from, on, scope) =>
    scope.did({ kind: 'matchCounters', from: from.selector, on: on.selector, player: scope.actor }, undefined, on),
  ),
  phrase`double(s) the number of each kind of counter on ${recipients}`((on, scope) =>
    scope.did({ kind: 'matchCounters', action: 'doubleCounters', on: on.selector, player: scope.actor }, undefined, on),
  ),
  phrase`double(s) the number of ${counterKind} counters on ${objects}`((counter, on, scope) => {
    const double = (one: Selector): Effect => adding(one, counter, heldBy(one, counter), scope.actor);
    if (isStable(on.selector) && !on.plural && !on.each) return double(on.selector);
    const name = scope.loopSlot();
    return { kind: 'forEach', of: on.selector, slot: name, effect: double(slot(name)) };
  }),
  phrase`get(s) ${counterHeaps} ${perEach}`((heaps, each, scope) =>
    atOnce(heaps.map((heap) => get(heap.counter, times(heap.amount, each), scope))),
  ),
  phrase`give ${players} ${counterHeaps} ${perEach}`((who, heaps, each, scope) => put(heaps, who, each, scope)),
  phrase`get(s) another ${counterKind} counter`((counter, scope) => get(counter, 1, scope)),
  phrase`get(s) a number of ${counterKind} counters equal to ${amount}`(get),
  phrase`get(s) ${ticketSymbols}`((size, scope) => get('ticket', size, scope)),
  phrase`get(s) ${energy}`((size, scope) => get('energy', size, scope)),
  phrase`move any number of ${counters} from ${selfNoun} onto ${description}`(
    (counter, { selector: from }, onto, scope) => {
      const [one, size] = [slot(scope.loopSlot()), slot(scope.loopSlot())];
      const effect = sequence(
        { kind: 'chooseNumber', player: scope.actor, min: 1, max: heldBy(from, counter), as: size.slot },
        { kind: 'moveCounters', from, to: one, counter, amount: size },
      );
      const of: Selector = {
        kind: 'choose',
        by: scope.actor,
        filter: located(plural(onto), scope),
        min: 0,
        max: heldBy(from, counter),
      };
      return { kind: 'forEach', of, slot: one.slot, effect };
    },
  ),
  phrase`lose(s) all ${counters}`((counter, scope) =>
    scope.did({ kind: 'removeCounters', from: scope.actor, counter, amount: 'all' }, 'removed'),
  ),
  phrase`pay(s) ${energy}`(payEnergy),
  phrase`pay(s) ${words({ 'any amount of': 0, 'one or more': 1 })} {e}`((min, scope) =>
    payEnergy(pickedNumber(min, { kind: 'max', terms: [heldBy(scope.actor, 'energy'), min] }, scope), scope),
  ),
  phrase`proliferate(s) [again]`(proliferate),
  phrase`proliferate(s) ${timesOver}`((size, scope) => ({ kind: 'repeat', times: size, effect: proliferate(scope) })),
  phrase`get(s) ${halved} ${counterKind} counters ${rounding}`((size, counter, round, scope) =>
    get(counter, { kind: 'divide', amount: size, by: 2, round }, scope),
  ),
  phrase`put(s) its ${counterKind} counters on ${later(objects)}`((counter, bind, scope) => {
    const size = heldBy(its(scope).selector, counter);
    return put([{ counter, amount: size }], bind(scope), 1, scope);
  }),
  phrase`put(s) a|an ${counterKind} counter on either of ${aside(definiteObjects)}`((counter, among, scope) =>
    among.plural
      ? adding(pick(scope.actor, and(PERMANENT, asFilter(among))), counter, 1, scope.actor)
      : refuse('There is only one.'),
  ),
  phrase`distribute ${either<CounterHeap>(
    phrase`${quantity} ${counterKind} counters`((size, counter) => ({ counter, amount: size })),
    phrase`a number of ${counterKind} counters equal to ${amount}`((counter, size) => ({ counter, amount: size })),
  )} among any number of ${aside(description)}`(({ counter, amount: divide }, among, scope) => {
    if (scope.actor.kind !== 'you') refuse('Another player would divide them.');
    const shares = slot(scope.loopSlot());
    return sequence(
      { kind: 'note', what: all(located(plural(among), scope)), divide, as: shares.slot },
      adding(shares, counter, 'divided', YOU),
    );
  }),
  phrase`double the number of each kind of counter you have`(() => ({
    kind: 'matchCounters',
    action: 'doubleCounters',
    on: YOU,
    player: YOU,
  })),
]);
