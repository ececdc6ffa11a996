import { all, and, compare, count, exists, has, IS_YOU, PERMANENT, status, YOU_CONTROL } from '../../model/build.js';
import { isKnownSubtype } from '../../model/card-types.js';
import type { Amount, Condition } from '../../model/query.js';
import { aside, map, type Phrase, phrase, refuse, rule, words } from '../parse/combinators.js';
import { amount, plus, thatMuch, times } from './amounts.js';
import { players } from './nouns/players.js';
import { inside, namedZone } from './nouns/zones.js';
import { holdings } from './player-conditions.js';

/** That a number leaves this remainder when it is halved. */
export const hasParity = (value: Amount, rest: number): Condition =>
  compare(value, '=', plus(times(2, { kind: 'divide', amount: value, by: 2, round: 'down' }), rest));

const ownZoneSize: Phrase<Amount> = rule(() => [
  map(namedZone, (named) =>
    JSON.stringify(named.owner) === JSON.stringify(IS_YOU)
      ? count(all(and(inside(named), status('card'))))
      : refuse('It is not clear whose is meant.'),
  ),
]);

/** Conditions on how many there are, other than a comparison with a number. */
export const countConditions: Phrase<Condition> = rule<Condition>(() => [
  phrase`${amount} is ${words({ odd: 1, even: 0 })}`(hasParity),
  phrase`${ownZoneSize} ${words({ 'is empty': '=', "(isn't|is not) empty": '>' })}`((size, op) => compare(size, op, 0)),
  phrase`${ownZoneSize} has at least that many cards in it`((size, scope) => compare(size, '>=', thatMuch(scope))),
  phrase`you control all three`((scope) => {
    const kinds = /\byou control an? (\w+), an? (\w+), or an? (\w+),/.exec(scope.paragraph)?.slice(1);
    if (!kinds?.every(isKnownSubtype)) refuse('It refers to no three types.');
    return { kind: 'and', conditions: kinds.map((kind) => exists(and(PERMANENT, has('subtype', kind), YOU_CONTROL))) };
  }),
  phrase`${players} control(s) ${words({ more: '>', fewer: '<' })} ${aside(holdings)} than ${aside(holdings)}`(
    ({ selector, each, plural }, op, first, second) =>
      each || plural ? refuse('It refers to each of several.') : compare(first(selector), op, second(selector)),
  ),
]);
