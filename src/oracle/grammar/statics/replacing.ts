import { alter, YOU } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import { someEffect } from '../../../model/walk.js';
import type { Scope } from '../../binding/scope.js';
import {
  either,
  later,
  many,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  type Unbound,
  wrap,
} from '../../parse/combinators.js';
import { UNSTATED } from '../durations.js';
import { inOrder } from '../sentences/clauses.js';
import { sentence, sentencesToLast } from '../sentences/sentences.js';

/** Binds what a replacement effect does. Only the spell or ability that makes one can give it targets. */
export function replacing<T>(scope: Scope, bind: Unbound<T>): T {
  const { resolving } = scope.context;
  const { targets } = scope.state;
  const result = scope.with({ resolving: true, actor: YOU, subject: undefined, duration: undefined }, bind);
  return resolving || scope.state.targets === targets ? result : refuse('A static ability has no targets.');
}

/** Binds a whole replacement effect. Later words cannot refer to its event, which has not happened yet. */
function selfContained<T>(scope: Scope, bind: Unbound<T>): T {
  const { mentions, outcomes, thatMuch } = scope.state;
  const result = bind(scope);
  const added = scope.state.mentions.filter((one) => !mentions.includes(one));
  Object.assign(scope.state, {
    mentions: [...mentions, ...added.filter(({ by }) => by === 'target' || by === 'self')],
    outcomes,
    thatMuch,
  });
  return result;
}

/** Only where the words hold this one. */
const containing = <T>(inner: Phrase<T>, wanted: string): Phrase<T> => ({
  opens: (token) => inner.opens(token),
  match: (input, start) =>
    inner.match(input, start).filter(({ end }) => input.tokens.slice(start, end).some(({ word }) => word === wanted)),
});

const isForGood = (effect: Effect): boolean => effect.kind === 'lasting' && effect.duration === UNSTATED;

/**
 * Sentences that go on with a replacement effect, left for `later`. In a static ability nothing else could
 * do anything; in a spell, they are those about what was prevented.
 */
export const followUps: Phrase<Unbound<Effect[]>> = rule(() => {
  const ofStatic = wrap(sentencesToLast, (bind, scope) => {
    if (scope.context.resolving) refuse('The spell goes on.');
    const effect = replacing(scope, bind);
    return someEffect(effect, isForGood) ? refuse('That is an ability by itself.') : effect;
  });
  const ofSpell = wrap(many(containing(sentence, 'prevented'), '.'), (bind, scope) => inOrder(replacing(scope, bind)));
  return [
    later(
      orDefault(
        phrase`. ${either(ofStatic, ofSpell)}`((effect) => [effect]),
        [],
      ),
    ),
  ];
});

export const replacementEffect = (inner: Phrase<StaticEffect[]>): Phrase<StaticEffect[]> =>
  wrap(inner, (bind, scope) => selfContained(scope, bind));

/** What is done right after the event (615.5). */
export const afterwards = (effects: Effect[]): Effect[] =>
  effects.length > 0 ? [alter({ kind: 'afterwards', effect: inOrder(effects) })] : [];
