import type { Change, Duration, StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { Noun } from '../../binding/noun.js';
import { nounsOf } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import { later, list, many, type Phrase, phrase, refuse, rule, type Unbound, wrap } from '../../parse/combinators.js';
import { UNSTATED } from '../durations.js';
import { subjects } from '../nouns/objects.js';
import { players } from '../nouns/players.js';
import { continuousClause, continuousPlayerPredicate, continuousPredicate } from '../tables.js';
import { hasUnsettledCounters } from './settled-x.js';

/** A change to the subject of the predicate being bound. */
export const modify = (scope: Scope, ...changes: Change[]): StaticEffect[] => [
  { kind: 'modify', affected: scope.subject.selector, changes },
];

/** The changes to one set of objects are one effect, whose set is decided once (611.2c, 613.6). */
export function merged(effects: StaticEffect[]): StaticEffect[] {
  const result: StaticEffect[] = [];
  for (const effect of effects) {
    const index = result.findIndex(
      (other) => other.kind === 'modify' && effect.kind === 'modify' && other.affected === effect.affected,
    );
    const earlier = result[index];
    if (earlier?.kind === 'modify' && effect.kind === 'modify')
      result[index] = { ...earlier, changes: [...earlier.changes, ...effect.changes] };
    else result.push(effect);
  }
  return result;
}

const isOfLaterSpells = (effect: StaticEffect): boolean =>
  effect.kind === 'modify' &&
  effect.affected.kind === 'all' &&
  effect.affected.filter.kind === 'and' &&
  effect.affected.filter.filters.some(({ kind }) => kind === 'cast') &&
  nounsOf(effect.affected.filter).includes('spell');

/** Continuous effects as something that a spell or ability makes (611.2). */
export function lasting(scope: Scope, text: string, effects: StaticEffect[], duration?: Duration): Effect {
  if (effects.some(isOfLaterSpells)) refuse('It would reach only the spells that are on the stack now (611.2c).');
  if (effects.some(hasUnsettledCounters)) refuse('It is not clear when the counters are counted.');
  return { kind: 'lasting', text, effects: merged(effects), duration: duration ?? scope.context.duration ?? UNSTATED };
}

/** Continuous effects, with the duration that their words held, if any. */
export interface Timed {
  effects: StaticEffect[];
  duration?: Duration;
}

export const timed = (inner: Phrase<StaticEffect[]>): Phrase<Timed> =>
  wrap(inner, (bind, scope) => {
    const outer = scope.state.duration;
    scope.state.duration = undefined;
    if (!scope.context.resolving) scope.state.clause++;
    const effects = bind(scope);
    const { duration } = scope.state;
    scope.state.duration = outer;
    return { effects, duration };
  });

const about = (subject: Noun, predicates: Unbound<StaticEffect[][]>, scope: Scope): StaticEffect[] =>
  merged(scope.with({ subject }, predicates).flat());

const predicates = (one: Phrase<StaticEffect[]>): Phrase<Unbound<StaticEffect[][]>> =>
  later(rule(() => [list(one, 'and'), many(one, '[,] and')]));

/** A subject and what is so of it, or a whole continuous clause. */
export const continuousStatement: Phrase<StaticEffect[]> = rule(() => [
  wrap(statement, (bind, scope) => {
    scope.state.clause++;
    return bind(scope);
  }),
]);

const statement: Phrase<StaticEffect[]> = rule(() => [
  continuousClause,
  phrase`${subjects} [each|both|all|also] ${predicates(continuousPredicate)}`(about),
  phrase`${players} [each|also] ${predicates(continuousPlayerPredicate)}`(about),
]);
