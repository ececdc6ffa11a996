import { compare, EVENT_AMOUNT, IS_YOU, matches, role, unless, within } from '../../model/build.js';
import type { Amount, Condition } from '../../model/query.js';
import { doneSlot } from '../binding/references.js';
import type { Scope } from '../binding/scope.js';
import { aside, type Phrase, phrase, refuse, rule, series, word } from '../parse/combinators.js';
import { history } from './events/history.js';
import { participle, selfWords } from './nouns/objects.js';
import { party } from './nouns/qualifiers.js';
import { ofTrigger } from './nouns/recalled.js';
import { ordinal } from './numbers.js';

// What later words can ask about the event that triggered an ability, and about its own earlier steps.

const ofEvent = (opening: RegExp, scope: Scope): Amount =>
  opening.test(scope.paragraph) ? EVENT_AMOUNT : refuse('It refers to no event.');

export const eventCounts: Phrase<Amount> = rule(() => [
  phrase`card(s) looked at while scrying this way`((scope) => ofEvent(/^Whenever you scry,/, scope)),
  phrase`card(s) ${participle} this way`((verb, scope) =>
    ofTrigger(verb, true, scope) ? EVENT_AMOUNT : refuse(`Nothing was ${verb}.`),
  ),
]);

export const eventAmounts: Phrase<Amount> = rule(() => [
  phrase`the amount of damage it|he|she dealt to that player`((scope) =>
    ofEvent(/^Whenever (?!one or more)[^,]* deals combat damage to a player,/, scope),
  ),
]);

export const resultConditions: Phrase<Condition> = rule<Condition>(() => [
  phrase`you won`((scope) => compare(ofEvent(/^Whenever you clash,/, scope), '>', 0)),
  phrase`it didn't die`((scope) =>
    scope.follows(/ leaves the battlefield, if$/)
      ? unless(matches(role('result'), within('graveyard')))
      : refuse('Nothing has left.'),
  ),
  phrase`it wasn't cast this way`((scope) => unless({ kind: 'done', slot: doneSlot(scope, 'cast').slot })),
  phrase`you don't|didn't cast (it|that card) [this way]`((scope) =>
    unless({ kind: 'done', slot: doneSlot(scope, 'cast').slot }),
  ),
  phrase`${selfWords} deals damage to ${aside(party)} this way`((_, victim, scope) =>
    matches(doneSlot(scope, 'dealt'), victim),
  ),
  phrase`(this is|it's) the ${series(ordinal, 'or')} time this ability has resolved this turn`((times) => ({
    kind: 'or',
    conditions: times.map((nth) => compare({ kind: 'resolutions' }, '=', nth)),
  })),
  word('you gained and lost life this turn', {
    kind: 'and',
    conditions: (['lifeGained', 'lifeLost'] as const).map((type) => compare(history({ type, player: IS_YOU }), '>', 0)),
  }),
]);
