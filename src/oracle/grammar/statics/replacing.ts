import { alter, compare, matches, role, slot, YOU } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { Condition } from '../../../model/query.js';
import { someEffect } from '../../../model/walk.js';
import { outcomeOf } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  later,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  type Unbound,
  wrap,
} from '../../parse/combinators.js';
import { times } from '../amounts.js';
import { UNSTATED } from '../durations.js';
import { anyOne } from '../nouns/descriptions.js';
import { inOrder } from '../sentences/clauses.js';
import { uses } from '../sentences/provided.js';
import { type Amendment, amendLast, sentence } from '../sentences/sentences.js';

/** Binds what a replacement effect does. Only the spell or ability that makes one can give it targets. */
export function replacing<T>(scope: Scope, bind: Unbound<T>): T {
  const { resolving } = scope.context;
  const { targets, referred, outerEvent = [] } = scope.state;
  const result = scope.with(
    { resolving: true, inLastingReplacement: resolving, actor: YOU, subject: undefined, duration: undefined },
    bind,
  );
  // Inside the effect, the event's slots hold the replaced event and no longer the trigger's.
  const recalled = scope.state.referred.slice(referred.length);
  if (recalled.some(({ refer }) => outerEvent.some((one) => one.refer === refer))) refuse('It speaks of two events.');
  return resolving || scope.state.targets === targets ? result : refuse('A static ability has no targets.');
}

/** A replacement effect, given what the sentences after its own add to it. */
export type Extensible = (rest: Effect[]) => StaticEffect[];

/** Binds a part of a replacement effect. Only sentences that go on with it can refer to its event. */
function within(scope: Scope, bind: Unbound<Extensible>): StaticEffect[] {
  const { mentions, outcomes, thatMuch } = scope.state;
  scope.state.outerEvent = mentions.filter(({ by }) => by === 'event');
  const extend = bind(scope);
  scope.state.outerEvent = undefined;
  const effects = extend([]);
  const { state } = scope;
  const inside = { mentions: state.mentions, outcomes: state.outcomes, thatMuch: state.thatMuch };
  const added = state.mentions.filter((one) => !mentions.includes(one) && (one.by === 'target' || one.by === 'self'));
  Object.assign(state, { mentions: [...mentions, ...added], outcomes, thatMuch });
  state.replacement = { inside, effects, extend };
  return effects;
}

export const replacementEffect = (inner: Phrase<Extensible>): Phrase<StaticEffect[]> =>
  wrap(inner, (bind, scope) => within(scope, bind));

const isForGood = (effect: Effect): boolean =>
  effect.kind === 'lasting' && effect.duration === UNSTATED && effect.effects.some(({ kind }) => kind !== 'modify');

/** "At the beginning of the next end step, … for each 1 damage prevented this way" is one delayed trigger (603.7a). */
function tallied(effect: Effect, scope: Scope): Effect {
  const delayed = effect.kind === 'if' && !effect.no ? effect.yes : effect;
  if (delayed?.kind !== 'delayed' || !scope.text.includes('prevented this way')) return effect;
  const { slot: tally } = prevented(scope);
  if (effect.kind !== 'if') return { ...delayed, tally };
  return uses(effect.condition, tally) ? effect : { ...effect, yes: { ...delayed, tally } };
}

/** Binds sentences that go on with the latest replacement effect, and puts it among these effects anew. */
export function goOn(scope: Scope, bind: Unbound<Effect>): (effects: readonly StaticEffect[]) => StaticEffect[] {
  const { inside, effects: before, extend } = scope.state.replacement ?? refuse('No event was replaced.');
  const after = within(scope, () => {
    Object.assign(scope.state, inside, { replacement: undefined });
    if (scope.text.includes('prevented this way'))
      scope.state.thatMuch = { amount: () => prevented(scope), ofEvent: true };
    const effect = replacing(scope, bind);
    if (effect.kind === 'lasting' ? effect.duration === UNSTATED : someEffect(effect, isForGood))
      refuse('That is an ability by itself.');
    const followUp = scope.context.resolving ? tallied(effect, scope) : effect;
    return (rest) => extend([followUp, ...rest]);
  });
  return (effects) =>
    before.every((one) => effects.includes(one))
      ? effects.map((one) => after[before.indexOf(one)] ?? one)
      : refuse('It does not follow the replacement effect.');
}

/** What is done right after the event (615.5). */
export const afterwards = (effects: Effect[]): Effect[] =>
  effects.length > 0 ? [alter({ kind: 'afterwards', effect: inOrder(effects) })] : [];

const prevented = (scope: Scope): ReturnType<typeof slot> =>
  slot((outcomeOf(scope, 'prevented') ?? refuse('Nothing was prevented.')).memo.use());

export const preventionConditions: Phrase<Condition> = rule<Condition>(() => [
  phrase`damage ${optional(phrase`from ${aside(anyOne)}`((it) => it))} is prevented this way`((from, scope) => {
    const size = prevented(scope);
    const some = compare(size, '>', 0);
    scope.state.thatMuch = { amount: () => size, ofEvent: true };
    return from ? { kind: 'and', conditions: [some, matches(role('source'), from.filter)] } : some;
  }),
]);

/** "For each 1 damage prevented this way, …": counters and tokens come all at once. */
export const forEachPrevented: Phrase<Effect> = rule(() => [
  phrase`for each 1 damage prevented this way , ${sentence}`((effect, scope): Effect => {
    const size = prevented(scope);
    if (effect.kind === 'create') return { ...effect, count: times(effect.count, size) };
    return effect.kind === 'addCounters' && effect.amount !== 'divided'
      ? { ...effect, amount: times(effect.amount, size) }
      : { kind: 'repeat', times: size, effect };
  }),
]);

/** Only where the words hold this one. */
const containing = <T>(inner: Phrase<T>, wanted: string): Phrase<T> => ({
  opens: (token) => inner.opens(token),
  match: (input, start) =>
    input.text.includes(wanted)
      ? inner
          .match(input, start)
          .filter(({ end }) => input.tokens.slice(start, end).some(({ word }) => word === wanted))
      : [],
});

/** In a spell, the sentences about what was prevented are a part of the prevention effect (615.5). */
export const preventionAmendments: Phrase<Amendment> = rule(() => [
  phrase`${later(containing(sentence, 'prevented'))}`((bind, scope) => {
    if (!scope.text.includes('prevented this way')) refuse('It is not about what was prevented.');
    const extended = goOn(scope, bind);
    return amendLast('lasting', (effect) => ({ ...effect, effects: extended(effect.effects) }));
  }),
]);
