import { and, compare, IS_YOU, is, YOU_CONTROL } from '../../../model/build.js';
import type { EventPattern } from '../../../model/event.js';
import type { Amount, Condition } from '../../../model/query.js';
import { asFilter } from '../../binding/noun.js';
import { doneSlot } from '../../binding/references.js';
import { aside, optional, type Phrase, phrase, refuse, rule, word, written } from '../../parse/combinators.js';
import { plus, thatMuch } from '../amounts.js';
import { castFrom } from '../casting/spells.js';
import { anyOne, description } from '../nouns/descriptions.js';
import { definiteObjects } from '../nouns/objects.js';
import { players } from '../nouns/players.js';
import type { PlayerTest } from '../player-conditions.js';
import { history } from './history.js';
import { damageKind } from './object-events.js';

// Sums and counts over this turn's events.

const ENTERING: EventPattern = { type: 'zoneChanged', to: ['battlefield'] };

/** What can follow "for each" and "the number of". */
export const tallies: Phrase<Amount> = rule<Amount>(() => [
  phrase`${description} you had enter under your control this turn`(({ filter }) =>
    history({ ...ENTERING, result: and(filter, YOU_CONTROL) }),
  ),
  phrase`${description} sacrificed this turn`(({ filter }) =>
    history({ type: 'zoneChanged', how: 'sacrifice', subject: filter }),
  ),
  phrase`${description} you 've cast this turn ${castFrom}`(({ quality }, from) =>
    history({ type: 'spellCast', player: IS_YOU, subject: and(quality, from) }),
  ),
  phrase`${description} you 've cast this turn other than the first`(({ quality }) => ({
    kind: 'max',
    terms: [0, plus(history({ type: 'spellCast', player: IS_YOU, subject: quality }), -1)],
  })),
  phrase`1 damage dealt to you this turn`(() =>
    history({ type: 'damageDealt', subject: IS_YOU }, 'thisTurn', 'amount'),
  ),
  phrase`1 life they ${written(word('gained|lost', undefined))}`((verb, scope) =>
    scope.follows(verb === 'gained' ? /\bgains life, / : /\bloses life, /) && scope.state.thatMuch?.ofEvent
      ? thatMuch(scope)
      : refuse('It refers to no event.'),
  ),
]);

export const damageJustDealt: Phrase<Amount> = rule(() => [
  phrase`the damage`((scope) =>
    scope.state.thatMuch?.ofEvent && scope.follows(/^Whenever [^,]* deals (combat )?damage to (a player|an opponent),/)
      ? thatMuch(scope)
      : refuse('It refers to no event.'),
  ),
  phrase`the damage dealt`((scope) =>
    scope.precedes(/^, but /) ? doneSlot(scope, 'dealt') : refuse('It refers to no event.'),
  ),
]);

export const tallyConditions: Phrase<Condition> = rule<Condition>(() => [
  phrase`${definiteObjects} has dealt ${damageKind} ${optional(phrase`to ${aside(players)}`(asFilter))} this turn`(
    (source, { amount: size, ...kind }, subject) => {
      if (!size) refuse('Nothing is added up.');
      const event: EventPattern = {
        type: 'damageDealt',
        ...kind,
        source: asFilter(source),
        ...(subject && { subject }),
      };
      return compare(history(event, 'thisTurn', 'amount'), size.op, size.to);
    },
  ),
]);

export const pastDeeds: Phrase<PlayerTest> = rule<PlayerTest>(() => {
  const both =
    (events: EventPattern[]): PlayerTest =>
    (player) => ({
      kind: 'and',
      conditions: events.map((one) => compare(history({ ...one, player: is(player) }), '>=', 1)),
    });
  return [
    phrase`'ve cast both ${anyOne} and ${anyOne} this turn`((first, second) =>
      both(
        [first, second].map((it) => ({
          type: 'spellCast',
          subject: it.head === 'spell' ? it.quality : refuse('That is no spell.'),
        })),
      ),
    ),
  ];
});
