import { alter, and, is, matches, role, SELF, sequence, slot, YOU } from '../../../model/build.js';
import type { Change, StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { EventPattern } from '../../../model/event.js';
import type { Amount, Filter } from '../../../model/query.js';
import { someNode } from '../../../model/walk.js';
import { asFilter, type Noun, nounsOf } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import {
  either,
  flag,
  later,
  list,
  many,
  map,
  optional,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  withText,
  word,
} from '../../parse/combinators.js';
import { amount, perEach, quantity, times } from '../amounts.js';
import { UNSTATED } from '../durations.js';
import { grantedAbilities } from '../keywords/expand.js';
import { anyOne, bareDescription, located, singular } from '../nouns/descriptions.js';
import { definiteObjects, selfNoun } from '../nouns/objects.js';
import { complement } from '../nouns/qualifiers.js';
import { counterKind } from '../nouns/vocabulary.js';
import { inOrder } from '../sentences/clauses.js';
import { sentencesToLast } from '../sentences/sentences.js';
import { copyException, EXCEPTION_JOINT } from './copies.js';
import { newIdentity } from './identity.js';
import { replacing } from './replacing.js';

const ENTERING = role('result');
const TAPPED = alter({ kind: 'arrival', arrival: { tapped: true } });

type Heap = { counter: string; amount: Amount };
const withCounters = (counters: Heap[]): Effect => alter({ kind: 'arrival', arrival: { counters } });

/** What it is as it enters, and stays (611.2e). */
const having = (text: string, changes: Change[]): Effect => ({
  kind: 'lasting',
  text,
  effects: [{ kind: 'modify', affected: ENTERING, changes }],
  duration: UNSTATED,
});

/** "Two additional +1/+1 counters". */
const heap: Phrase<Heap> = rule(() => [
  phrase`[an additional] ${quantity} [additional] ${counterKind} counter(s)`((size, counter) => ({
    counter,
    amount: size,
  })),
]);

const ON_IT = word('on it|them|him|her', undefined);

const counters: Phrase<Effect> = rule<Effect>(() => [
  phrase`${list(heap, 'and')} ${optional(ON_IT)} ${perEach}`((heaps, _, each) =>
    withCounters(heaps.map((one) => ({ ...one, amount: times(one.amount, each) }))),
  ),
  phrase`(a number of|an amount of) [additional] ${counterKind} counters ${ON_IT} equal to ${amount}`(
    (counter, _, size) => withCounters([{ counter, amount: size }]),
  ),
  phrase`your choice of ${series(withText(heap), 'or')} ${ON_IT}`((heaps) => ({
    kind: 'either',
    player: YOU,
    options: heaps.map(({ text, value }) => ({ text, effect: withCounters([value]) })),
  })),
]);

/** How something enters: "tapped", "with a +1/+1 counter on it". */
const manner: Phrase<Effect> = rule(() => {
  const one = either<Effect>(
    word('tapped', TAPPED),
    word('untapped', alter({ kind: 'untapped' })),
    word('under your control', alter({ kind: 'arrival', arrival: { controller: YOU } })),
    phrase`with ${counters}`((effect) => effect),
    phrase`with ${grantedAbilities}`((abilities, { text }) => having(text, [{ kind: 'gain', abilities }])),
    phrase`as ${newIdentity}`((changes, { text }) => having(text, changes)),
    phrase`as (a copy|copies) of ${definiteObjects}`(({ selector }) => alter({ kind: 'copy', of: selector })),
  );
  return [map(many(one, '[and]'), inOrder)];
});

const ENTERS: EventPattern = { type: 'zoneChanged', to: ['battlefield'] };
const entersAs = (result: Filter, effect: Effect): StaticEffect[] => [
  { kind: 'replace', event: { ...ENTERS, result }, effect },
];

function entersIn(effect: Effect, scope: Scope): StaticEffect[] {
  const { subject, context } = scope;
  if (context.entering) refuse('It is entering now.');
  if (!context.resolving || subject.selector.kind === 'all') return entersAs(asFilter(subject), effect);
  // What an earlier sentence has put onto the battlefield has entered already.
  if (!nounsOf(subject.filter).includes('spell')) refuse('It is not clear what is yet to enter.');
  return [{ kind: 'replace', event: { ...ENTERS, subject: is(subject.selector) }, effect, once: true }];
}

export const enteringPredicates: Phrase<StaticEffect[]> = rule(() => [phrase`enter(s) ${manner}`(entersIn)]);

/** The same words inside "As this enters, …". */
export const enteringVerbs: Phrase<Effect> = rule(() => [
  phrase`enter(s) ${manner}`((effect, { context, subject }) =>
    context.entering && subject.selector.kind === 'self' ? effect : refuse('It is not entering now.'),
  ),
]);

/** An exception to a copy effect: a change to the values, or something more that is done (707.9e). */
const exception: Phrase<Change[] | Effect> = rule<Change[] | Effect>(() => [
  copyException,
  phrase`it enters ${manner} ${optional(phrase`if it 's ${complement}`((filter) => filter))}`((yes, test) =>
    test ? { kind: 'if', condition: matches(ENTERING, test), yes } : yes,
  ),
]);

function mayEnterAsCopy(isTapped: boolean, filter: Filter, exceptions: (Change[] | Effect)[], scope: Scope): Effect {
  const except = exceptions.flatMap((it) => (Array.isArray(it) ? it : []));
  const memo = scope.memo();
  const effect = sequence(
    { kind: 'note', what: { kind: 'choose', by: YOU, filter, min: 1, max: 1 }, as: memo.as },
    alter({ kind: 'copy', of: slot(memo.use()), ...(except.length > 0 && { except }) }),
    ...(isTapped ? [TAPPED] : []),
    ...exceptions.flatMap((it) => (Array.isArray(it) ? [] : [it])),
  );
  return { kind: 'may', player: YOU, effect, text: 'have it enter as a copy' };
}

const own = (noun: Noun, scope: Scope): Filter =>
  noun.selector.kind === 'self' && !scope.context.resolving ? is(SELF) : refuse('Only its own ability can say that.');

export const enteringClauses: Phrase<StaticEffect[]> = rule(() => {
  const original = map(either(anyOne, phrase`any ${bareDescription}`(singular)), located);
  const exceptions = orDefault(
    phrase`, except ${many(exception, EXCEPTION_JOINT)}`((found) => found),
    [],
  );
  return [
    phrase`you may have ${selfNoun} enter ${flag('tapped')} as a copy of ${original} ${exceptions}`(
      (noun, isTapped, filter, except, scope) =>
        entersAs(own(noun, scope), mayEnterAsCopy(isTapped, and(filter), except, scope)),
    ),
    phrase`you may have ${selfNoun} enter ${withText(manner)}`((noun, { value: effect, text }, scope) =>
      entersAs(own(noun, scope), { kind: 'may', player: YOU, effect, text: `have it enter ${text}` }),
    ),
    phrase`as ${definiteObjects} enters , ${later(sentencesToLast)}`((noun, bind, scope) => {
      const result = own(noun, scope);
      const effect = replacing(scope, (inner) => inner.with({ entering: true }, bind));
      // It is not there yet, to be tapped or moved.
      if (someNode(effect, (node) => 'what' in node && node.what === SELF && 'player' in node))
        refuse('It has not entered yet.');
      return entersAs(result, effect);
    }),
    phrase`as ${selfNoun} is turned face up , ${later(sentencesToLast)}`((noun, bind, scope): StaticEffect[] => [
      {
        kind: 'replace',
        event: { type: 'turnedFaceUp', subject: own(noun, scope) },
        effect: replacing(scope, bind),
      },
    ]),
  ];
});
