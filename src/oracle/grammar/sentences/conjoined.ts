import { OPPONENT, sequence, unless } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import { someEffect } from '../../../model/walk.js';
import type { Scope } from '../../binding/scope.js';
import type { Phrase } from '../../parse/combinators.js';
import { either, later, many, phrase, refuse, rule, withText, word } from '../../parse/combinators.js';
import { condition } from '../conditions.js';
import { UNSTATED } from '../durations.js';
import { subjects } from '../nouns/objects.js';
import { playerDescription, players } from '../nouns/players.js';
import { continuousPlayerPredicate, continuousPredicate, objectVerb, playerVerb } from '../tables.js';
import {
  actions,
  bareClause,
  byAnyOf,
  byPlayers,
  continuous,
  inOrder,
  plainClauses,
  step,
  withPrelude,
} from './clauses.js';
import { provided } from './provided.js';
import { bareSentence } from './sentences.js';

// Sentences whose parts each have a duration, a condition or a time of their own.

const OPENINGS = new Set(['until', 'if', 'for', 'at', 'when', 'whenever']);

const withOpening: Phrase<Effect> = {
  opens: (token) => (OPENINGS.has(token.word) ? bareSentence.opens(token) : 'no'),
  match: (input, start) => (OPENINGS.has(input.tokens[start]?.word ?? '') ? bareSentence.match(input, start) : []),
};

/** In "if A, X, and if B, Y", the second "if" need not be under the first. The same goes for "for each" and for delays. */
function couldStandBeside(text: string, scope: Scope): boolean {
  if (/^if /.test(text)) return scope.follows(/(?:^|[.:—•,]\s|\bthen )if [^.]*$/i);
  if (/^for /.test(text)) return scope.follows(/\bfor each [^.]*$/i);
  return !/^until /.test(text) && scope.follows(/(?:\bthis turn|\bnext [\w' ]+|\buntil [^,.]*, when[^,.]*),[^.]*$/i);
}

/** "Draw a card, and until end of turn, creatures you control get +1/+1". */
export const conjoined: Phrase<Effect> = rule<Effect>(() => [
  phrase`${withText(plainClauses)} (, and|and) ${withText(withOpening)}`((first, second, scope) => {
    // In "until end of turn and until …" and "for each Elf and for each Forest", the words go on with the first part.
    if (/^for each/.test(second.text) && / for each /.test(first.text)) refuse('It is not clear what is counted.');
    if (scope.follows(/\b(?:would|instead)\b[^.]*$/)) refuse('It is not clear what is done instead.');
    if (couldStandBeside(second.text, scope))
      refuse('It is not clear whether the first part’s opening governs the second.');
    return inOrder([first.value, second.value]);
  }),
  phrase`unless ${condition} , ${plainClauses}`((held, yes) => ({ kind: 'if', condition: unless(held), yes })),
  phrase`unless ${either(
    phrase`any ${playerDescription}`((who) => who),
    word('an opponent', OPPONENT),
  )} ${later(withText(actions))} , ${later(plainClauses)}`((who, cost, bind, scope) => {
    const memo = scope.memo();
    const offers = scope.with({ verbForm: undefined }, (inner) => byAnyOf(who, cost, inner));
    return sequence(
      { ...offers, as: memo.as },
      { kind: 'if', condition: { kind: 'done', slot: memo.use() }, no: bind(scope) },
    );
  }),
  phrase`${bareClause} (, and|and) ${withText(onCondition(bareClause))}`((first, { value: second, text }) =>
    /^you /.test(text) && !isOpenEnded(first)
      ? inOrder([first, second])
      : refuse('It is not clear how far the condition reaches.'),
  ),
]);

const JOINT = '(, and|and|,)';

/** A duration at the end of one part cannot be told to serve the others. */
const isOpenEnded = (effect: Effect): boolean =>
  someEffect(effect, (part) => part.kind === 'lasting' && part.duration === UNSTATED);

const onCondition = (inner: Phrase<Effect>): Phrase<Effect> =>
  phrase`${inner} if ${condition}`((yes, held, scope) =>
    isOpenEnded(yes) || /, then | may /.test(scope.text)
      ? refuse('It is not clear how far the condition reaches.')
      : provided(held, yes, scope),
  );

/** Two or more parts, each with its "if". Parts with none may come first, set off by commas. */
function guardedParts(part: Phrase<Effect>): Phrase<Effect> {
  const guarded = onCondition(part);
  const several = phrase`${guarded} ${word(JOINT, undefined)} ${many(guarded, JOINT)}`((first, _, rest) =>
    inOrder([first, ...rest]),
  );
  return either(
    several,
    phrase`${many(part, ',')} , ${several}`((plain, rest) =>
      plain.some(isOpenEnded) ? refuse('It is not clear how long it lasts.') : inOrder([...plain, rest]),
    ),
  );
}

/** "It gains trample if it's red, and gains vigilance if it's white". */
export const severallyGuarded: Phrase<Effect> = rule<Effect>(() => [
  guardedParts(bareClause),
  withPrelude(
    phrase`${subjects} ${later(guardedParts(either(step(continuous(continuousPredicate)), step(objectVerb))))}`(
      (subject, bind, scope) =>
        subject.each || subject.plural ? refuse('It refers to each of several.') : scope.with({ subject }, bind),
    ),
  ),
  withPrelude(
    phrase`${players} ${later(guardedParts(either(step(continuous(continuousPlayerPredicate)), step(playerVerb))))}`(
      byPlayers,
    ),
  ),
]);
