import { ANYTHING, SELF } from '../../../model/build.js';
import type { Change, StaticEffect } from '../../../model/continuous.js';
import type { Noun } from '../../binding/noun.js';
import { either, many, orDefault, type Phrase, phrase, refuse, rule, word, wrap } from '../../parse/combinators.js';
import { amount } from '../amounts.js';
import { innerDuration } from '../durations.js';
import { bareDescription, located, singular } from '../nouns/descriptions.js';
import { objects } from '../nouns/objects.js';
import { cardName } from '../nouns/vocabulary.js';
import { modify } from '../sentences/continuous.js';
import { continuousPredicate } from '../tables.js';

/** The copy, while it has no selector. */
const THE_COPY: Noun = { selector: { ...SELF }, sort: 'object', plural: false, filter: ANYTHING };

/** Any predicate that only changes characteristics: "is a Spirit in addition to its other types". */
const predicate: Phrase<Change[]> = rule<Change[]>(() => [
  wrap(continuousPredicate, (bind, scope) =>
    scope
      .with({ subject: THE_COPY }, bind)
      .flatMap((effect) => (effect.kind === 'modify' ? effect.changes : refuse('That is no copiable value.'))),
  ),
  word('has|have this ability', [{ kind: 'gainThis' }]),
  phrase`has ~ 's other abilities`(({ context }) =>
    context.resolving ? refuse('It is not clear which abilities those are.') : [{ kind: 'gainThis', others: true }],
  ),
  word('has|have no mana cost', [{ kind: 'loseManaCost' }]),
]);

const THE_COPY_WORDS =
  '(it|he|she|they|the token|the tokens|the copy|that token|those tokens|those creatures|each of them|~)';

/** One exception to a copy effect (707.9). */
export const copyException: Phrase<Change[]> = rule<Change[]>(() => [
  // The "if" governs only the exception.
  phrase`it isn't legendary if the|that spell|creature|permanent is legendary`(() => [
    { kind: 'remove', quality: 'supertype', words: ['Legendary'] },
  ]),
  phrase`${word(THE_COPY_WORDS, undefined)} ${many(predicate, '(and|,|, and)')} [and this ability]`(
    (_, changes, { text }) => [
      ...changes.flat(),
      ...(/ and this ability$/.test(text) ? [{ kind: 'gainThis' } as const] : []),
    ],
  ),
  word("(it isn't|it 's not) legendary if (the spell|that spell|that creature) is legendary", [
    { kind: 'remove', quality: 'supertype', words: ['Legendary'] },
  ]),
  phrase`its|their power is ${amount} and its|their toughness is ${amount}`((power, toughness) => [
    { kind: 'basePT', power, toughness },
  ]),
  phrase`its|his|her name is ${either(cardName, word('~', undefined))}`((name) => [
    { kind: 'set', quality: 'name', words: name ? [name] : { kind: 'of', set: 'name', what: SELF } },
  ]),
]);

export const EXCEPTION_JOINT = '(and|,|, and)';

/** ", except it has haste and it's 1/1". */
export const copyExceptions: Phrase<Change[]> = rule(() => [
  phrase`[,] except [that] ${many(copyException, EXCEPTION_JOINT)}`((changes) => changes.flat()),
]);

/** "Any creature on the battlefield", which is chosen and not targeted. */
const anyOriginal: Phrase<Noun> = rule<Noun>(() => [
  phrase`any ${bareDescription}`((described, scope) => {
    if (scope.subject.plural || scope.subject.each) refuse('It is not clear whether each gets a choice.');
    const filter = located(singular(described), scope);
    return {
      selector: { kind: 'choose', by: scope.actor, filter, min: 1, max: 1 },
      sort: 'object',
      plural: false,
      filter,
    };
  }),
]);

export const copyChanges: Phrase<StaticEffect[]> = rule(() => [
  phrase`become(s) (a copy|copies) of ${either(objects, anyOriginal)} ${innerDuration} ${orDefault(copyExceptions, [])}`(
    (original, _, except, scope) => {
      if (!scope.context.resolving) refuse('Nothing happens in a static ability.');
      if (original.plural || original.each) refuse('Only one thing can be copied.');
      return modify(scope, { kind: 'copy', of: original.selector, ...(except.length > 0 && { except }) });
    },
  ),
]);
