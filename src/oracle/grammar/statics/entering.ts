import { ANYTHING, alter, is, matches, OPPONENT, role, SELF, sequence, slot, YOU } from '../../../model/build.js';
import type { Change, StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { EventPattern } from '../../../model/event.js';
import type { Amount, Filter } from '../../../model/query.js';
import { someNode } from '../../../model/walk.js';
import { asFilter, type Noun, nounsOf } from '../../binding/noun.js';
import { isSame, mention, self } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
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
  type Unbound,
  withText,
  word,
  words,
} from '../../parse/combinators.js';
import { amount, perEach, quantity, times } from '../amounts.js';
import { condition } from '../conditions.js';
import { UNSTATED } from '../durations.js';
import { grantedAbilities } from '../keywords/expand.js';
import { anyOne, bareDescription, located, singular } from '../nouns/descriptions.js';
import { definiteObjects, selfNoun } from '../nouns/objects.js';
import { complement } from '../nouns/qualifiers.js';
import { counterKind } from '../nouns/vocabulary.js';
import { inOrder } from '../sentences/clauses.js';
import { type Amendment, amendLast, sentencesToLast } from '../sentences/sentences.js';
import { arrival } from '../verbs/destinations.js';
import { copyException, EXCEPTION_JOINT } from './copies.js';
import { newIdentity } from './identity.js';
import { afterwards, type Extensible, replacementEffect, replacing } from './replacing.js';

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
    word(
      'under the control of an opponent of your choice',
      sequence(
        { kind: 'note', what: { kind: 'choose', by: YOU, filter: OPPONENT, min: 1, max: 1 }, as: 'opponent' },
        alter({ kind: 'arrival', arrival: { controller: slot('opponent') } }),
      ),
    ),
    phrase`with ${many(counters, '(and|plus)')}`(inOrder),
    phrase`with ${grantedAbilities}`((abilities, { text }) => having(text, [{ kind: 'gain', abilities }])),
    // A power and toughness that it gives itself as it enters are copiable values (707.2).
    phrase`as ${newIdentity}`((changes, { text, context }) =>
      context.subject?.selector.kind === 'self' && changes.some(({ kind }) => kind === 'basePT')
        ? alter({ kind: 'copy', of: role('result'), except: changes })
        : having(text, changes),
    ),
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
  if (context.entering || context.replaced === 'zoneChanged') refuse('It is entering now.');
  if (!context.resolving || subject.selector.kind === 'all') return entersAs(asFilter(subject), effect);
  // What an earlier sentence has put onto the battlefield has entered already.
  const hasEntered = (node: object): boolean => ('zone' in node && node.zone === 'battlefield') || 'token' in node;
  if (scope.state.outcomes.some((outcome) => someNode(outcome.effect, hasEntered))) refuse('It has entered already.');
  const isSpell =
    subject.selector.kind === 'self' ||
    scope.state.mentions.some(({ by }) => by === 'event') ||
    nounsOf(subject.filter).includes('spell');
  if (!isSpell) refuse('It is not clear what is yet to enter.');
  return [
    { kind: 'replace', event: { ...ENTERS, from: ['stack'], subject: is(subject.selector) }, effect, once: true },
  ];
}

/** In "creatures enter with a counter for each mana spent to cast them", each is asked about itself. */
function ofEachEntrant(bind: Unbound<Effect>, scope: Scope): Effect {
  const { subject, state } = scope;
  if (subject.selector.kind !== 'all' || !(subject.plural || /\bto cast it\b/.test(scope.text))) return bind(scope);
  const { mentions } = state;
  // What was cast is the spell that it is until it enters.
  const entrant = /\bcast (them|it)\b/.test(scope.paragraph) ? role('subject') : ENTERING;
  mention(scope, { ...subject, each: undefined, selector: entrant });
  const effect = bind(scope);
  scope.state.mentions = scope.state.mentions.filter((one) => mentions.includes(one) || !isSame(one.selector, entrant));
  return effect;
}

export const enteringPredicates: Phrase<StaticEffect[]> = rule(() => [
  phrase`enter(s) ${later(manner)}`((bind, scope) => entersIn(ofEachEntrant(bind, scope), scope)),
]);

/** The same words inside "As this enters, …". */
export const enteringVerbs: Phrase<Effect> = rule(() => [
  phrase`enter(s) ${manner}`((effect, { context, subject }) =>
    (
      context.entering
        ? subject.selector.kind === 'self'
        : context.replaced === 'zoneChanged' && isSame(subject.selector, ENTERING)
    )
      ? effect
      : refuse('It is not entering now.'),
  ),
  // What sets its power and toughness as it enters is copiable (707.2).
  phrase`becomes your choice of ${series(withText(newIdentity), 'or')} ${flag('in addition to its other types')}`(
    (options, isAdded, { context, subject }): Effect => {
      if (!context.entering || subject.selector.kind !== 'self') refuse('It is not entering now.');
      const adding = (change: Change): Change =>
        isAdded && change.kind === 'set' && change.quality !== 'color' ? { ...change, kind: 'add' } : change;
      const becomes = (changes: Change[]): Effect => alter({ kind: 'copy', of: SELF, except: changes.map(adding) });
      return {
        kind: 'either',
        player: YOU,
        options: options.map(({ text, value }) => ({ text, effect: becomes(value) })),
      };
    },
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

/** A choice as it enters. "If you do" may follow. */
function offered(noun: Noun, choice: Effect, scope: Scope): Extensible {
  const result = own(noun, scope);
  const effect = scope.did(choice);
  return (rest) => entersAs(result, sequence(effect, ...afterwards(rest)));
}

const TURNED_UP: EventPattern = { type: 'turnedFaceUp' };
const moments: Phrase<EventPattern[]> = words<EventPattern[]>({
  enters: [ENTERS],
  'is turned face up': [TURNED_UP],
  'enters or is turned face up': [ENTERS, TURNED_UP],
});

export const enteringClauses: Phrase<StaticEffect[]> = rule(() => {
  const original = map(either(anyOne, phrase`any ${bareDescription}`(singular)), located);
  const exceptions = orDefault(
    phrase`, except ${many(exception, EXCEPTION_JOINT)}`((found) => found),
    [],
  );
  return [
    replacementEffect(
      either(
        phrase`you may have ${selfNoun} enter ${flag('tapped')} as a copy of ${original} ${exceptions}`(
          (noun, isTapped, filter, except, scope) =>
            offered(noun, mayEnterAsCopy(isTapped, filter, except, scope), scope),
        ),
        phrase`you may have ${selfNoun} enter ${withText(manner)}`((noun, { value: effect, text }, scope) =>
          offered(noun, { kind: 'may', player: YOU, effect, text: `have it enter ${text}` }, scope),
        ),
      ),
    ),
    phrase`as ${either(selfNoun, phrase`it`(self))} ${moments} , ${later(sentencesToLast)}`(
      (noun, events, bind, scope) => {
        const itself = own(noun, scope);
        const effect = replacing(scope, (inner) => inner.with({ entering: events.includes(ENTERS) }, bind));
        // It is not there yet, to be tapped or moved.
        if (someNode(effect, (node) => 'what' in node && node.what === SELF && 'player' in node))
          refuse('It has not entered yet.');
        return events.map(
          (event): StaticEffect => ({
            kind: 'replace',
            event: { ...event, [event === ENTERS ? 'result' : 'subject']: itself },
            effect,
          }),
        );
      },
    ),
  ];
});

/** It is judged as it will be on the battlefield, which only a replacement effect can see (614.12). */
function withCountersIf(move: Effect & { kind: 'move' }, result: Filter, counters: Heap[], text: string): Effect {
  const replacement: StaticEffect = {
    kind: 'replace',
    event: { ...ENTERS, subject: is(move.what), result },
    effect: alter({ kind: 'arrival', arrival: { counters } }),
    once: true,
  };
  return sequence({ kind: 'lasting', text, effects: [replacement], duration: { kind: 'endOfTurn' } }, move);
}

/** "It enters with a +1/+1 counter on it", of what the sentence before puts onto the battlefield (614.15). */
export const enteringAmendments: Phrase<Amendment> = rule(() => {
  const before = optional(phrase`if ${condition} ,`((held) => held));
  const after = optional(phrase`if it 's ${complement}`((filter) => filter));
  const entrant = either(
    phrase`${aside(anyOne)} enters this way`((it) => it),
    phrase`it enters as ${aside(anyOne)}`((it) => it),
  );
  return [
    phrase`if ${entrant} , it enters with ${list(heap, 'and')} ${ON_IT}`(({ quality }, heaps, _, { text }) =>
      amendLast('move', (move) => {
        if (move.to.zone !== 'battlefield' || move.to.counters || move.what.kind !== 'slot')
          refuse('It is not clear what enters.');
        return withCountersIf(move, quality, heaps, text);
      }),
    ),
    phrase`${before} (it|they|that creature|that permanent|each of them) enter(s) ${aside(arrival)} ${after}`(
      (held, how, test, scope) => {
        if (scope.state.outcomes.at(-1)?.verb === 'created') refuse('That is a token.');
        if (
          scope.context.entering &&
          !scope.state.outcomes.some(({ effect }) => effect.kind === 'move' && effect.to.zone === 'battlefield')
        )
          refuse('It is the permanent itself that enters.');
        const { text } = scope;
        return amendLast('move', (move) => {
          if (move.to.zone !== 'battlefield' || move.to.counters) refuse('Nothing is put onto the battlefield.');
          if (!held && !test) return { ...move, to: { ...move.to, ...how } };
          const { counters: heaps, ...others } = how;
          const isKnown = move.what.kind === 'slot' && !/\b(they|each of them)\b/i.test(scope.text);
          if (!heaps || Object.keys(others).length > 0 || (held && test) || (test && !isKnown) || (held && move.as))
            refuse('It is not clear when that is decided.');
          if (!held) return withCountersIf(move, test ?? ANYTHING, heaps, text);
          const counted = heaps.map(
            (one): Heap => ({ ...one, amount: { kind: 'if', condition: held, yes: one.amount, no: 0 } }),
          );
          return { ...move, to: { ...move.to, counters: counted } };
        });
      },
    ),
  ];
});
