import { ANYTHING, all, and, is, not, or, PERMANENT, PLAYER, related } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Filter } from '../../../model/query.js';
import { someEffect } from '../../../model/walk.js';
import type { Noun } from '../../binding/noun.js';
import { doneSlot, mention } from '../../binding/references.js';
import {
  aside,
  either,
  flag,
  optional,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  word,
  words,
} from '../../parse/combinators.js';
import { forEach } from '../amounts.js';
import { bareDescription, located } from '../nouns/descriptions.js';
import { definiteObjects, objects } from '../nouns/objects.js';
import { cardType, subtype } from '../nouns/vocabulary.js';
import { timesOver } from '../numbers.js';
import { stepsOf } from '../sentences/clauses.js';
import { type Amendment, amendLast } from '../sentences/sentences.js';
import { copyExceptions } from '../statics/copies.js';

const NEW_TARGETS =
  'may choose (new targets|a new target) for (the copy|that copy|the copies|those copies|each copy|their copy|the copy they control)';

/** "Other creature you control": other than the spell's own target. */
const others: Phrase<Filter> = rule<Filter>(() => [
  word('other permanent or player', or(PERMANENT, PLAYER)),
  phrase`other ${bareDescription}`(located),
]);

const plural: Phrase<unknown> = rule<unknown>(() => [word('permanents and players', undefined), cardType, subtype]);

export const theCopies: Phrase<Noun> = rule(() => [
  phrase`(the copy|that copy|the copies|those copies)`((scope) =>
    mention(scope, {
      selector: doneSlot(scope, 'copied'),
      sort: 'object',
      plural: scope.text.endsWith('s'),
      filter: ANYTHING,
    }),
  ),
]);

export const copyVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`copy|copies ${objects} ${orDefault(either<Amount>(timesOver, forEach, word('an additional time', 1)), 1)} ${optional(copyExceptions)} ${flag(`(, and|and|,) [you] ${NEW_TARGETS}`)}`(
    (what, count, except, newTargets, scope) =>
      scope.did(
        {
          kind: 'copy',
          what: what.selector,
          player: scope.actor,
          count,
          ...(except && { except }),
          ...(newTargets && { newTargets }),
        },
        'copied',
      ),
  ),
  phrase`copy|copies ${objects} for each ${aside(others)} [that] (the|that) (spell|ability|spell or ability) could target . each copy targets a different one of those ${plural}`(
    (what, filter, _, scope) => {
      const targeting = all(and(filter, not(is(related('targets', what.selector)))));
      return { kind: 'copy', what: what.selector, player: scope.actor, count: 1, targeting };
    },
  ),
  phrase`choose(s) new targets for ${objects}`((of, scope) => ({
    kind: 'changeTargets',
    of: of.selector,
    player: scope.actor,
    optional: true,
  })),
  phrase`change(s) the target of ${objects}`((of, scope) => ({
    kind: 'changeTargets',
    of: of.selector,
    player: scope.actor,
  })),
  phrase`change(s) ${words({ a: false, the: true })} target of ${objects} to ${definiteObjects}`(
    (isSole, of, to, scope) => ({
      kind: 'changeTargets',
      of: of.selector,
      player: scope.actor,
      to: to.selector,
      ...(isSole && { sole: true as const }),
    }),
  ),
]);

export const copyAmendments: Phrase<Amendment> = rule(() => [
  phrase`the copy targets ${definiteObjects}`(({ selector }) =>
    amendLast('copy', (effect) =>
      effect.count === 1 ? { ...effect, targeting: selector } : refuse('There are several.'),
    ),
  ),
  phrase`(you|they|that player|each of those players) ${word(NEW_TARGETS, undefined)}`((_, { text }) => {
    const amend = amendLast('copy', (effect) => ({ ...effect, newTargets: true }));
    if (!text.endsWith('copies')) return amend;
    // "The copies" may come from several steps.
    const copies = (step: Effect): boolean => someEffect(step, ({ kind }) => kind === 'copy');
    return (previous) =>
      amend(previous)
        .flatMap(stepsOf)
        .flatMap((step) => (copies(step) ? amend([step]) : step));
  }),
]);
