import {
  all,
  and,
  compare,
  count,
  exists,
  IS_YOU,
  is,
  matches,
  not,
  OPPONENT,
  or,
  PLAYER,
  related,
  SELF,
  slot,
  status,
  unless,
  whose,
  within,
  YOU,
} from '../../model/build.js';
import {
  type Amount,
  type Comparison,
  type Condition,
  EACH,
  type Filter,
  type Selector,
  type Stat,
  type WordSet,
} from '../../model/query.js';
import { someNode } from '../../model/walk.js';
import { asFilter, nounsOf } from '../binding/noun.js';
import { doneSlot, lastOfEach, thatPlayer } from '../binding/references.js';
import {
  aside,
  either,
  given,
  map,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  word,
  words,
} from '../parse/combinators.js';
import { comparator, comparison, PARTY, plus, statName, statOf } from './amounts.js';
import { playerPast } from './events/history.js';
import { againstHalf } from './features.js';
import { marked } from './nouns/adjectives.js';
import { anyOne, bareDescription, type Description, description, located, plural } from './nouns/descriptions.js';
import { definiteObjects, objectFilter, participle } from './nouns/objects.js';
import { players } from './nouns/players.js';
import { counters } from './nouns/vocabulary.js';
import { ownedZone } from './nouns/zones.js';
import { howMany, number } from './numbers.js';
import { topicPlayerTests } from './tables.js';
import { doerQualifiers } from './this-way.js';
import { combatPlayerQualifiers } from './turns/combat-words.js';
import { pollQualifiers } from './verbs/votes.js';

/** Something that is so of a player, whoever that is. */
export type PlayerTest = (player: Selector) => Condition;

type PlayerAmount = (player: Selector) => Amount;

const controlled = (filter: Filter, player: Selector): Filter => and(filter, whose('controller', is(player)));
const test =
  (size: PlayerAmount, { op, to }: Comparison): PlayerTest =>
  (player) =>
    compare(size(player), op, to);

/** What a player can have an amount of. */
export const belongings: Phrase<PlayerAmount> = rule<PlayerAmount>(() => [
  word('life', (player) => statOf('life', player)),
  phrase`${description} in ${either(
    word('hand', 'hand' as const),
    phrase`your|their ${ownedZone}`((zone) => zone),
  )}`(
    ({ filter }, zone) =>
      (player) =>
        count(all(and(within(zone), whose('owner', is(player)), filter))),
  ),
  map(counters, (kind) => (player) => statOf({ counters: kind }, player)),
  word('opponents', (player) => count({ kind: 'related', relation: 'opponents', of: player })),
]);

export const holdings: Phrase<PlayerAmount> = rule<PlayerAmount>(() => [
  map(description, (described, scope) => {
    const filter = located(described, scope);
    return (player) => count(all(controlled(filter, player)));
  }),
]);

const direction = words({ more: '>', 'fewer|less': '<' });

/** "More life than you": of several others, each one. */
const compared = (what: Phrase<PlayerAmount>): Phrase<PlayerTest> =>
  rule<PlayerTest>(() => [
    phrase`${howMany} ${what}`((size, amount) => test(amount, size)),
    phrase`${direction} ${what} than each other player`((op, amount) => (player) => {
      const of = all(and(PLAYER, not(is(player))));
      return compare(amount(player), op, {
        kind: 'total',
        of,
        each: amount(slot(EACH)),
        take: op === '>' ? 'greatest' : 'least',
      });
    }),
    phrase`${direction} ${what} than ${players} [do|does]`((op, amount, other) => {
      const take = op === '>' ? 'greatest' : 'least';
      const to: Amount = other.each
        ? { kind: 'total', of: other.selector, each: amount(slot(EACH)), take }
        : amount(other.selector);
      return test(amount, { op, to });
    }),
    phrase`${direction} ${what} than an opponent`((op, amount) => {
      const of: Selector = { kind: 'related', relation: 'opponents', of: YOU };
      return test(amount, {
        op,
        to: { kind: 'total', of, each: amount(slot(EACH)), take: op === '>' ? 'least' : 'greatest' },
      });
    }),
  ]);

const controls =
  ({ filter }: Description): PlayerTest =>
  (player) =>
    exists(controlled(filter, player));

const controlsIt =
  ({ selector }: { selector: Selector }): PlayerTest =>
  (player) =>
    exists(controlled(and(within('battlefield'), is(selector)), player));

/** What follows "you control". */
const controlledThings: Phrase<PlayerTest> = rule<PlayerTest>(() => [
  map(anyOne, controls),
  compared(holdings),
  phrase`${number} ${holdings}`((to, amount) => test(amount, { op: '>=', to })),
  phrase`${howMany} ${description} with different ${words<Stat | 'name'>({ powers: 'power', 'mana values': 'manaValue', names: 'name' })}`(
    (size, { filter }, stat) =>
      test((player) => {
        const of = all(controlled(filter, player));
        return stat === 'name'
          ? { kind: 'words', words: { kind: 'of', set: stat, what: of } }
          : { kind: 'stat', stat, of, take: 'distinct' };
      }, size),
  ),
  phrase`the ${bareDescription} with the greatest ${statName} or tied for [the] greatest ${statName}`(
    ({ filter }, stat, same) => {
      const to: Amount =
        stat === same ? { kind: 'stat', stat, of: all(filter), take: 'greatest' } : refuse('They differ.');
      return (player) => exists(controlled(and(filter, { kind: 'stat', stat, op: '=', to }), player));
    },
  ),
  map(definiteObjects, controlsIt),
  phrase`${anyOne} of each ${words<WordSet>({ color: 'color', 'basic land type': 'basicLandType' })}`(
    ({ filter }, set) =>
      (player) =>
        compare({ kind: 'words', words: { kind: 'of', set, what: all(controlled(filter, player)) } }, '=', 5),
  ),
]);

const allOf =
  (tests: PlayerTest[]): PlayerTest =>
  (player) => ({ kind: 'and', conditions: tests.map((one) => one(player)) });

/** What can be said of a player: "controls an Island", "has 5 or less life", "gained life this turn". */
export const playerPredicate: Phrase<PlayerTest> = rule<PlayerTest>(() => [
  phrase`control(s) ${controlledThings}`((held) => held),
  phrase`control(s) ${series(controlledThings, 'and')}`(allOf),
  phrase`don't|doesn't control ${either(
    map(anyOne, controls),
    phrase`[any] ${description}`((it) => controls(plural(it))),
    map(definiteObjects, (noun) => (noun.plural ? refuse('It could mean any or all.') : controlsIt(noun))),
  )}`((held) => (player) => unless(held(player))),
  phrase`has|have ${compared(belongings)}`((held) => held),
  phrase`has|have a|an ${belongings}`((amount) => test(amount, { op: '>=', to: 1 })),
  phrase`is|are|'re the monarch`(() => (player) => matches(player, status('monarch'))),
  phrase`(isn't|aren't|'re not) the monarch`(() => (player) => matches(player, not(status('monarch')))),
  phrase`is|are poisoned`(() => (player) => compare(statOf({ counters: 'poison' }, player), '>=', 1)),
  phrase`has|have the city's blessing`(() => (player) => matches(player, marked('citysBlessing'))),
  phrase`controlled ${definiteObjects}`(
    ({ selector }) =>
      (player) =>
        matches(selector, whose('controller', is(player))),
  ),
  phrase`own(s) ${anyOne}`((described, scope) => {
    const filter = located(described, scope);
    return (player) => exists(and(filter, whose('owner', is(player))));
  }),
  phrase`have a full party`(() => () => compare(PARTY, '=', 4)),
  phrase`has|have at least ${number} life more than your|their starting life total`(
    (more) => (player) => compare(statOf('life', player), '>=', plus(statOf('startingLife', player), more)),
  ),
  phrase`has|have ${mostLife}`((held) => held),
  phrase`'re|are the defending player`(
    ({ state }) =>
      (player) =>
        matches(related('defendingPlayer', state.attacker ?? SELF), is(player)),
  ),
  playerPast,
  topicPlayerTests,
  phrase`don't|doesn't have any ${counters}`((kind) => (player) => compare(statOf({ counters: kind }, player), '=', 0)),
  word('is you', (player) => matches(player, IS_YOU)),
  word('is your opponent', (player) => matches(player, OPPONENT)),
  phrase`own(s) ${howMany} ${description}`((size, described, scope) => {
    const filter = located(described, scope);
    return test((player) => count(all(and(filter, whose('owner', is(player))))), size);
  }),
  phrase`is your opponent and ${playerPredicate}`((held) => allOf([(player) => matches(player, OPPONENT), held])),
]);

const mostLife: Phrase<PlayerTest> = rule<PlayerTest>(() => [
  word('the most life or [is|are] tied for [the] most life', (player) =>
    compare(statOf('life', player), '>=', { kind: 'stat', stat: 'life', of: all(PLAYER), take: 'greatest' }),
  ),
]);

export const whoPasses = (held: PlayerTest): Filter => ({ kind: 'where', condition: held(slot(EACH)) });

/** "Who controls a Forest", "with no cards in hand". */
export const playerQualifier: Phrase<Filter> = rule<Filter>(() => [
  combatPlayerQualifiers,
  pollQualifiers,
  phrase`who|that ${given({ aside: true }, playerPredicate)}`(whoPasses),
  phrase`with ${either(compared(belongings), mostLife)}`(whoPasses),
  phrase`who ${words({ 'does|do|did': true, "doesn't|don't|didn't|can't": false })}`((isDone, scope) => {
    const doer: Filter = { kind: 'doer', slot: lastOfEach(scope).memo.use() };
    return isDone ? doer : not(doer);
  }),
  phrase`who ${participle} a card|creature|permanent|land this way`((verb, scope) => {
    const { kind, memo } = lastOfEach(scope, verb === 'drew' ? 'drawn' : verb);
    const noun = scope.text.split(' ')[3] ?? '';
    // A player whose draw was replaced followed the instruction, but drew nothing.
    if (verb === 'drew' && noun === 'card') return is(related('owner', slot(memo.use())));
    return noun === 'card' ||
      (kind &&
        nounsOf(kind.filter).includes(noun) &&
        !someNode(kind.filter, (node) => 'kind' in node && node.kind === 'or'))
      ? { kind: 'doer', slot: memo.use() }
      : refuse('Not all of them were that.');
  }),
  phrase`who searches a|their library this way`((scope) => ({
    kind: 'doer',
    slot: lastOfEach(scope, 'found').memo.use(),
  })),
  phrase`other than ${players}`((other) => not(asFilter(other))),
  phrase`[who was|that was] dealt damage this way`((scope) => is(doneSlot(scope, 'dealt'))),
  doerQualifiers,
  phrase`who ${aside(playerPredicate)} and is their opponent`((held, scope) =>
    and(whoPasses(held), whose('opponents', asFilter(thatPlayer(scope)))),
  ),
  phrase`whose life total is ${comparison}`((test) => ({ kind: 'stat', stat: 'life', ...test })),
  phrase`whose life total is ${comparator} half their starting life total`((op) =>
    whoPasses((player) => againstHalf(player, op)),
  ),
  phrase`dealt damage by ${aside(objectFilter)} this turn`((source) => ({
    kind: 'did',
    role: 'subject',
    event: { type: 'damageDealt', source },
    period: 'thisTurn',
  })),
  word('on your team', or(IS_YOU, whose('teammates', IS_YOU))),
]);
