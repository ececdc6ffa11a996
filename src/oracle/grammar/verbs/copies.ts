import type { Effect } from '../../../model/effect.js';
import type { Amount } from '../../../model/query.js';
import { either, flag, optional, orDefault, type Phrase, phrase, rule, word } from '../../parse/combinators.js';
import { forEach } from '../amounts.js';
import { definiteObjects, objects } from '../nouns/objects.js';
import { timesOver } from '../numbers.js';
import { type Amendment, amendLast } from '../sentences/sentences.js';
import { copyExceptions } from '../statics/copies.js';

const NEW_TARGETS = 'may choose (new targets|a new target) for (the copy|that copy|the copies|those copies|each copy)';

export const copyVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`copy|copies ${objects} ${orDefault(either<Amount>(timesOver, forEach), 1)} ${optional(copyExceptions)} ${flag(`and [you] ${NEW_TARGETS}`)}`(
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
  phrase`change(s) a|the target of ${objects} to ${definiteObjects}`((of, to, scope) => ({
    kind: 'changeTargets',
    of: of.selector,
    player: scope.actor,
    to: to.selector,
  })),
]);

export const copyAmendments: Phrase<Amendment> = rule(() => [
  phrase`(you|they|that player) ${word(NEW_TARGETS, undefined)}`(() =>
    amendLast('copy', (effect) => ({ ...effect, newTargets: true })),
  ),
]);
