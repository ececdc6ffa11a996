import { has, sequence } from '../../../model/build.js';
import { CARD_TYPES, PERMANENT_TYPES } from '../../../model/card-types.js';
import type { Effect } from '../../../model/effect.js';
import { COLORS } from '../../../model/mana.js';
import type { Quality } from '../../../model/query.js';
import { someEffect } from '../../../model/walk.js';
import { isStable } from '../../binding/noun.js';
import { later, type Phrase, phrase, refuse, rule, words } from '../../parse/combinators.js';
import { recipients } from '../nouns/objects.js';
import { inOrder, plainClauses, step } from './clauses.js';

// "For each color, …", "for each kind of counter on …": sentences said once for each of some words.

const SETS: Record<string, { quality: Quality; members: readonly string[] }> = {
  color: { quality: 'color', members: COLORS },
  'card type': { quality: 'type', members: CARD_TYPES },
  'permanent type': { quality: 'type', members: PERMANENT_TYPES },
};

export const forEachWord: Phrase<Effect> = rule<Effect>(() => [
  phrase`for each ${words(SETS)} , ${later(plainClauses)}`(({ quality, members }, bind, scope) => {
    if (!scope.text.includes(` of that ${quality}`)) refuse('Nothing is of that kind.');
    const { mentions } = scope.state;
    const effects = members.map((member) => {
      const effect = scope.with({ eachWord: has(quality, member) }, bind);
      scope.state.mentions = mentions;
      return effect;
    });
    // Later words would find only the last of them.
    if (scope.says(/\bthis way\b/)) refuse('It is done once for each of several.');
    if (effects.every((one) => one.kind === 'move' && isStable(one.what))) return { kind: 'together', effects };
    if (
      someEffect(
        sequence(...effects),
        (one) => one.kind !== 'sequence' && one.kind !== 'may' && (one.kind !== 'move' || one.to.zone !== 'hand'),
      )
    )
      refuse('It would all have to happen at once.');
    return inOrder(effects);
  }),
  step(
    phrase`for each kind of counter on ${recipients} , (give that permanent or player another counter of that kind|put another counter of that kind on it|put another counter of that kind on that permanent)`(
      (on, scope): Effect =>
        on.plural || on.each
          ? refuse('It refers to each of several.')
          : { kind: 'matchCounters', on: on.selector, one: true, player: scope.actor },
    ),
  ),
]);
