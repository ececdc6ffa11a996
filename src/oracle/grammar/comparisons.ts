import {
  all,
  and,
  compare,
  count,
  exists,
  has,
  is,
  matches,
  not,
  OPPONENT,
  or,
  PERMANENT,
  PLAYER,
  slot,
  status,
  unless,
  whose,
  YOU,
} from '../../model/build.js';
import { COLORS } from '../../model/mana.js';
import { type Amount, type Condition, EACH, type Filter, type Selector, type WordSet } from '../../model/query.js';
import { doneSlot } from '../binding/references.js';
import { aside, either, type Phrase, phrase, refuse, rule, series, word, words } from '../parse/combinators.js';
import { countable, plus, statName, statOf } from './amounts.js';
import { bareDescription, description, located, plural } from './nouns/descriptions.js';
import { definiteObjects, objectPossessive, participle, possessor } from './nouns/objects.js';
import { complement, hasOneOf, wordSet } from './nouns/qualifiers.js';
import { cardName, color } from './nouns/vocabulary.js';
import { howMany, numeral } from './numbers.js';
import { belongings, holdings, type PlayerTest } from './player-conditions.js';

// Words that set objects or players against one another.

const having = (color: string): Amount => count(all(and(PERMANENT, has('color', color))));

/** As many permanents have it as have any color, and some do. */
const isCommonest = (color: string): Condition =>
  compare(having(color), '>=', { kind: 'max', terms: [1, ...COLORS.map(having)] });

const COMMONEST = 'the most common color among all permanents';

export const sharesCommonestColor: Phrase<Filter> = rule(() => [
  phrase`shares a color with ${word(COMMONEST, undefined)} or a color tied for most common`(() =>
    or(...COLORS.map((hue) => and(has('color', hue), { kind: 'where', condition: isCommonest(hue) }))),
  ),
]);

const controlledBy = (filter: Filter, player: Selector): Filter => and(filter, whose('controller', is(player)));

export const comparingConditions: Phrase<Condition> = rule<Condition>(() => [
  phrase`${color} is ${word(COMMONEST, undefined)} or is tied for most common`(isCommonest),
  phrase`${possessor('power')} ${statName} is greater than each other ${aside(bareDescription)} 's ${statName}`(
    ({ selector }, stat, rivals, same, scope) => {
      const isRival: Filter = { kind: 'stat', stat: same, op: '>=', to: statOf(stat, selector) };
      return unless(exists(and(located(rivals, scope), not(is(selector)), isRival)));
    },
  ),
  phrase`${howMany} of ${definiteObjects} is|are ${aside(complement)}`(({ op, to }, { selector }, filter) =>
    compare(count({ kind: 'among', of: selector, filter: and(PERMANENT, filter) }), op, to),
  ),
  phrase`${howMany} ${aside(description)} is|are attached to ${aside(definiteObjects)}`(
    ({ op, to }, { filter }, host) => compare(count(all(and(filter, whose('host', is(host.selector))))), op, to),
  ),
  // There are no more than five.
  phrase`there are five ${words<WordSet>({ colors: 'color', 'basic land types': 'basicLandType' })} among ${aside(description)}`(
    (set, among, scope) =>
      compare({ kind: 'words', words: { kind: 'of', set, what: all(located(plural(among), scope)) } }, '=', 5),
  ),
  phrase`there are|were ${howMany} ${wordSet} among the ${participle} permanents|creatures|cards`(
    ({ op, to }, set, verb, scope) =>
      compare({ kind: 'words', words: { kind: 'of', set, what: doneSlot(scope, verb) } }, op, to),
  ),
]);

/** The size of the largest group of them with one name. */
function mostOfOneName(among: Filter): Amount {
  const namesakes = and(among, hasOneOf('name', { kind: 'of', set: 'name', what: slot(EACH) }));
  return { kind: 'total', of: all(among), each: count(all(namesakes)), take: 'greatest' };
}

/** The size of the largest group of them with one creature type. */
function mostOfOneType(among: Filter): Amount {
  return { kind: 'commonest', of: all(among), set: 'creatureType' };
}

export const comparingAmounts: Phrase<Amount> = rule(() => [
  phrase`the greatest number of ${description} that have a creature type in common`((described, scope) =>
    mostOfOneType(located(plural(described), scope)),
  ),
  // What is divided, and how many targets there are, is settled as they are announced (601.2c-d).
  phrase`${either(
    phrase`the number of ${countable}`((size) => size),
    phrase`the greatest ${statName} among ${description}`(
      (stat, among, scope): Amount => ({
        kind: 'stat',
        stat,
        of: all(located(plural(among), scope)),
        take: 'greatest',
      }),
    ),
  )} (as you cast this spell|as you activate this ability)`((size, scope) =>
    scope.paragraph.match(/\bX\b/g)?.length === 2 &&
    scope.says(/\bX damage divided as you choose\b|\bup to X target\b/) &&
    !/\btarget\b/.test(scope.text)
      ? size
      : refuse('It would have to be remembered.'),
  ),
]);

export const comparingTests: Phrase<PlayerTest> = rule<PlayerTest>(() => [
  phrase`control ${numeral} or more ${description} with the same name [as one another]`(
    (size, { filter }) =>
      (player) =>
        player.kind === 'you'
          ? compare(mostOfOneName(controlledBy(filter, player)), '>=', size)
          : refuse('Only your own are counted.'),
  ),
  phrase`control(s) ${bareDescription} named ${series(cardName, 'and')}`((described, names) => (player) => ({
    kind: 'and',
    conditions: names.map((name) => exists(controlledBy(and(plural(described).filter, has('name', name)), player))),
  })),
  phrase`control(s) at least ${numeral} more ${holdings} than you`(
    (lead, size) => (player) => compare(size(player), '>=', plus(size(YOU), lead)),
  ),
  phrase`control(s) the ${words({ most: 'greatest', fewest: 'least' })} ${holdings}`((take, size, scope) => {
    if (!scope.follows(/\beach player who$/i)) refuse('It is not clear what a tie means.');
    return (player) => compare(size(player), '=', { kind: 'total', of: all(PLAYER), each: size(slot(EACH)), take });
  }),
  phrase`has|have ${howMany} unspent mana`(
    ({ op, to }) =>
      (player) =>
        compare(statOf({ unspent: 'any' }, player), op, to),
  ),
  // The player is among them, but has no more than their own life.
  word('has more life than another of your opponents', (player) =>
    compare(statOf('life', player), '>', { kind: 'stat', stat: 'life', of: all(OPPONENT), take: 'least' }),
  ),
  phrase`control(s) ${howMany} ${description} that share a creature type`(({ op, to }, { filter }) =>
    op === '>='
      ? (player) => compare(mostOfOneType(controlledBy(filter, player)), op, to)
      : refuse('It is not clear which group is meant.'),
  ),
  phrase`has|have at least ${numeral} more ${belongings} than you [do]`(
    (lead, size) => (player) => compare(size(player), '>=', plus(size(YOU), lead)),
  ),
  phrase`has|have exactly ${numeral} or exactly ${numeral} ${belongings}`((first, second, size) => (player) => ({
    kind: 'or',
    conditions: [first, second].map((to) => compare(size(player), '=', to)),
  })),
  word('has|have the initiative', (player) => matches(player, status('initiative'))),
  word("doesn't|don't have max speed", (player) => compare(statOf({ mark: 'speed' }, player), '<', 4)),
]);

export const comparingQualifiers: Phrase<Filter> = rule<Filter>(() => [
  phrase`with ${objectPossessive} ${statName}`(({ selector, plural: isPlural }, stat) =>
    isPlural
      ? refuse('It is one number for each of several.')
      : { kind: 'stat', stat, op: '=', to: statOf(stat, selector) },
  ),
  phrase`with the same total power and toughness`((scope) => {
    const total = (of: Selector): Amount => plus(statOf('power', of), statOf('toughness', of));
    const other =
      scope.state.mentions.findLast(({ by, sort }) => by === 'event' && sort === 'object') ??
      refuse('The same as what?');
    return { kind: 'where', condition: compare(total(slot(EACH)), '=', total(other.refer())) };
  }),
  phrase`with ${howMany} card types`(({ op, to }) => ({
    kind: 'where',
    condition: compare({ kind: 'words', words: { kind: 'of', set: 'type', what: slot(EACH) } }, op, to),
  })),
]);
