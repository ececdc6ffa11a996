import {
  ANYTHING,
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
  role,
  SELF,
  slot,
  status,
  unless,
  whose,
  within,
  YOU,
} from '../../model/build.js';
import type { EventPattern } from '../../model/event.js';
import { COLORS, type ManaCost } from '../../model/mana.js';
import type { Condition, Filter, Selector } from '../../model/query.js';
import { COMBAT_STEPS, MAIN_STEPS, type Step } from '../../model/steps.js';
import { someNode } from '../../model/walk.js';
import { ZONES } from '../../model/zones.js';
import { asFilter, type Noun, nounsOf, setOf } from '../binding/noun.js';
import { doneSlot, isSame, mention, outcomeOf, shareOf } from '../binding/references.js';
import type { Scope } from '../binding/scope.js';
import {
  aside,
  either,
  later,
  list,
  map,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  token,
  withText,
  words,
  wrap,
} from '../parse/combinators.js';
import { amount, comparator, comparison, countable, statName, statOf } from './amounts.js';
import { objectPast, pastEvent } from './events/history.js';
import { ALONE } from './events/object-events.js';
import { noteDifference, noteQuantity } from './features.js';
import { paid, SUSPENDED } from './nouns/adjectives.js';
import { anyOne, description, located } from './nouns/descriptions.js';
import { definiteObjects, participle, possessor, selfNoun, topCards } from './nouns/objects.js';
import { anyPlayer, playerFilterPossessive, players } from './nouns/players.js';
import { bearing, complement, NO_TOKEN, possession, thisWay } from './nouns/qualifiers.js';
import { color } from './nouns/vocabulary.js';
import { castElsewhere, castOutOf, namedZone, ownedBy, whereabouts } from './nouns/zones.js';
import { howMany, manaCost, number, ordinal } from './numbers.js';
import { playerPredicate, whoPasses } from './player-conditions.js';
import { topicConditions } from './tables.js';
import { earlyTurns } from './turns/turns.js';

/** "Upkeep", "main phase", "combat". */
export const steps: Phrase<readonly Step[]> = words<readonly Step[]>({
  'upkeep(s) [step]': ['upkeep'],
  'untap step(s)': ['untap'],
  'draw step(s)': ['draw'],
  'end step(s)': ['end'],
  'main phase(s)': MAIN_STEPS,
  'first|precombat main phase(s)': ['main1'],
  'second|postcombat main phase(s)': ['main2'],
  'declare attackers step': ['declareAttackers'],
  'declare blockers step': ['declareBlockers'],
  'end of combat step': ['endCombat'],
  'cleanup step': ['cleanup'],
  'combat [phase]': COMBAT_STEPS,
});

/** What follows "during": "your turn", "combat", "an opponent's upkeep". */
export const period: Phrase<Condition> = rule<Condition>(() => [
  phrase`${playerFilterPossessive} turn(s)`((turnOf) => ({ kind: 'during', turnOf })),
  phrase`each of your turns`(() => ({ kind: 'during', turnOf: IS_YOU })),
  phrase`turns other than yours`(() => unless({ kind: 'during', turnOf: IS_YOU })),
  phrase`${playerFilterPossessive} ${steps}`((turnOf, which) => ({ kind: 'during', turnOf, steps: which })),
  phrase`[the|any|a|an] ${steps}`((which) => ({ kind: 'during', steps: which })),
  phrase`combat on ${playerFilterPossessive} turn`((turnOf) => ({ kind: 'during', turnOf, steps: COMBAT_STEPS })),
  earlyTurns,
]);

/** What can be said of an object: "is tapped", "has flying", "was kicked". */
const objectTest: Phrase<Filter> = rule<Filter>(() => [
  phrase`is|'s|are|'re|was|were|remain(s) [still] ${complement}`((filter) => filter),
  phrase`(isn't|aren't|wasn't|weren't|'s not|is not|'re not) ${complement}`((filter) => not(filter)),
  phrase`has|have|had ${possession}`((filter) => filter),
  phrase`doesn't|didn't|don't have ${possession}`((filter) => not(filter)),
  phrase`remain(s) exiled`(() => within('exile')),
  phrase`was cast`(() => ({ kind: 'cast' })),
  phrase`wasn't cast`(() => not({ kind: 'cast' })),
  phrase`was cast from ${namedZone}`(castOutOf),
  phrase`was bargained`(() => paid('bargain')),
  phrase`(was|'s|is) attacking alone`(() => and(status('attacking'), { kind: 'where', condition: ALONE })),
  phrase`was cast from anywhere other than ${namedZone}`(castElsewhere),
  phrase`entered from ${namedZone}`((named) => ({
    kind: 'did',
    role: 'result',
    event: { type: 'zoneChanged', from: named.zones, subject: ownedBy(named) },
    period: 'thisTurn',
  })),
  phrase`has ${words({ greater: '>', 'less|lesser': '<' })} ${list(statName, 'or')} than ${definiteObjects}`(
    (op, stats, { selector }) =>
      or(...stats.map((stat): Filter => ({ kind: 'stat', stat, op, to: statOf(stat, selector) }))),
  ),
  bearing,
  objectPast,
]);

const presentTest: Phrase<Filter> = rule(() => [
  phrase`is ${complement}`((filter) => filter),
  phrase`has ${possession}`((filter) => filter),
]);

function describes(noun: Noun, filter: Filter): Condition {
  if (noun.each) refuse('It refers to each of several.');
  return noun.plural ? unless(matches(noun.selector, not(filter))) : matches(noun.selector, filter);
}

/** "If it's a creature card", of a permanent, asks about the card that it has become or that lies face down. */
function describesCard(noun: Noun, filter: Filter): Condition {
  const nouns = nounsOf(noun.filter);
  if (!nouns.includes('permanent')) return describes(noun, filter);
  if (!nouns.includes('faceDown') || isSame(noun.selector, role('subject')))
    return describes({ ...noun, selector: { kind: 'among', of: noun.selector, filter: status('card') } }, filter);
  // A token has no printed types, so "card" need not be asked.
  const [asked, ...more] = (filter.kind === 'and' ? filter.filters : [filter]).filter((part) => part !== NO_TOKEN);
  return asked?.kind === 'has' && asked.quality === 'type' && more.length === 0 && !noun.plural
    ? { kind: 'overlap', first: asked.words, second: { kind: 'printedTypes', what: noun.selector } }
    : refuse('Only the card types of a face-down card can be asked.');
}

/** "{R}{R} was spent": at least that much of each colour. */
function wasSpent({ symbols, generic, x }: ManaCost, spell: Noun): Condition {
  if (generic > 0 || x > 0 || symbols.some(({ types }) => types.length !== 1))
    refuse('Only plain mana can have been spent.');
  const conditions = [...COLORS, 'C'].flatMap((type) => {
    const size = symbols.filter(({ types }) => types[0] === type).length;
    return size > 0 ? [compare(statOf({ spent: type }, spell.selector), '>=', size)] : [];
  });
  return { kind: 'and', conditions };
}

const DEATH: EventPattern = { type: 'zoneChanged', from: ['battlefield'], to: ['graveyard'] };

const some = (of: Selector): Condition => compare(count(of), '>=', 1);

/** "A creature card is exiled this way", "you discarded a land card this way". */
export const outcomeCondition: Phrase<Condition> = rule<Condition>(() => {
  const among = (filter: Filter, verb: string, scope: Scope): Selector => ({
    kind: 'among',
    of: doneSlot(scope, verb),
    filter,
  });
  const yours = (filter: Filter, verb: string, scope: Scope): Selector =>
    among(and(filter, ...shareOf(outcomeOf(scope, verb), YOU)), verb, scope);
  const deed = token(({ word: text }) => (Object.hasOwn(PARTICIPLES, text) ? PARTICIPLES[text] : undefined));
  return [
    phrase`${anyOne} is|was ${thisWay}`(({ filter }, done) => some(setOf(and(filter, done)))),
    phrase`${howMany} ${description} is|are|was|were ${thisWay}`(({ op, to }, { filter }, done) =>
      compare(count(setOf(and(filter, done))), op, to),
    ),
    phrase`${definiteObjects} is|was|'s ${thisWay}`((noun, done) => some(setOf(and(asFilter(noun), done)))),
    phrase`${anyPlayer} is dealt damage this way`((filter, scope) => {
      const dealt = doneSlot(scope, 'dealt');
      if (scope.precedes(/^, they\b/))
        mention(scope, { selector: { kind: 'among', of: dealt, filter }, sort: 'player', plural: false, filter });
      return matches(dealt, filter);
    }),
    phrase`you ${either(deed, participle)} ${anyOne} this way`((verb, { filter }, scope) =>
      some(yours(filter, verb, scope)),
    ),
    phrase`you ${deed} ${howMany} ${aside(description)} this way`((verb, { op, to }, { filter }, scope) => {
      const size = count(yours(filter, verb, scope));
      // Later verbs do not change what "that many" is.
      scope.state.thatMuch = { amount: () => size, ofEvent: true };
      return compare(size, op, to);
    }),
    phrase`you didn't|don't ${deed} ${anyOne} this way`((verb, { filter }, scope) =>
      unless(some(yours(filter, verb, scope))),
    ),
    phrase`${either<{ filter: Filter }>(
      anyOne,
      map(definiteObjects, (noun) => ({ filter: asFilter(noun) })),
    )} dies this way`(({ filter }, scope) =>
      some(
        among(and(filter, is({ kind: 'past', role: 'subject', event: DEATH, period: 'thisTurn' })), 'destroyed', scope),
      ),
    ),
    phrase`${players} ${words({ discards: 'discarded', sacrifices: 'sacrificed', exiles: 'exiled', reveals: 'revealed' })} ${anyOne} this way`(
      (who, verb, { filter }, scope) =>
        isSame(outcomeOf(scope, verb)?.actor, who.selector)
          ? some(among(filter, verb, scope))
          : refuse('Somebody else did.'),
    ),
  ];
});

const PARTICIPLES: Record<string, string> = {
  discard: 'discarded',
  draw: 'drawn',
  exile: 'exiled',
  mill: 'milled',
  return: 'returned',
  reveal: 'revealed',
  sacrifice: 'sacrificed',
};

const simpleCondition: Phrase<Condition> = rule<Condition>(() => [
  topicConditions,
  phrase`${players} ${withText(aside(playerPredicate))}`((player, { value: test, text }) => {
    // What "your opponents control" is counted together.
    const isOfEach = player.each || (player.plural && !/^control\b/.test(text));
    return isOfEach ? unless(matches(player.selector, not(whoPasses(test)))) : test(player.selector);
  }),
  phrase`${anyPlayer} ${aside(playerPredicate)}`((player, test, scope) => {
    const passing = and(player, whoPasses(test));
    // Only one player can control an object.
    const isOne = /controls (~|it)$/.test(scope.text) && someNode(passing, (node) => node === SELF);
    const refer = (): Selector => (isOne ? related('controller', SELF) : refuse('Several players may be meant.'));
    scope.addMention({ sort: 'player', plural: false, filter: player, by: 'other', refer });
    return exists(passing);
  }),
  phrase`no ${words({ 'opponent(s)': OPPONENT, 'player(s)': PLAYER })} ${aside(playerPredicate)}`((player, test) =>
    unless(exists(and(player, whoPasses(test)))),
  ),
  // Rule 113.6c.
  phrase`${selfNoun} isn't on the battlefield`((noun, scope) => {
    if (!scope.context.resolving && scope.says(/^As long as/))
      scope.state.zones = ZONES.filter((zone) => zone !== 'battlefield');
    return unless(matches(noun.selector, within('battlefield')));
  }),
  phrase`${selfNoun} is ${whereabouts}`((noun, place, scope) => {
    const [zone, ...more] =
      place.kind === 'in'
        ? place.places
        : place.kind === 'and' && place.filters[0]?.kind === 'in'
          ? place.filters[0].places
          : [];
    if (!zone || zone === 'players' || more.length > 0) refuse('It names several zones.');
    scope.worksFrom(zone);
    return matches(noun.selector, within(zone));
  }),
  phrase`${selfNoun} is ${words({ exiled: false, suspended: true })}`((noun, isSuspended, scope) => {
    scope.worksFrom('exile');
    return matches(noun.selector, isSuspended ? SUSPENDED : within('exile'));
  }),
  phrase`${definiteObjects} ${later(aside(objectTest))}`((subject, test, scope) =>
    (/(?:\bis|'s) an? [^,]* card$/.test(scope.text) ? describesCard : describes)(
      subject,
      scope.with({ subject }, test),
    ),
  ),
  phrase`${definiteObjects} ${aside(series(objectTest, 'or'))}`((noun, filters) =>
    describes(noun, { kind: 'or', filters }),
  ),
  phrase`you cast ${definiteObjects}`((noun) => matches(noun.selector, { kind: 'cast' })),
  phrase`you cast ${definiteObjects} from ${namedZone}`((noun, named) => matches(noun.selector, castOutOf(named))),
  phrase`you didn't cast ${definiteObjects} from ${namedZone}`((noun, named) =>
    unless(matches(noun.selector, castOutOf(named))),
  ),
  phrase`there is|are|'s ${howMany} ${aside(countable)}`(({ op, to }, size) => compare(size, op, to)),
  phrase`there is|'s a|an ${aside(countable)}`((size) => compare(size, '>=', 1)),
  phrase`${anyOne} is ${whereabouts}`(({ filter }, place) => exists(and(filter, place))),
  phrase`${howMany} ${description} is|are ${whereabouts}`(({ op, to }, { filter }, place) =>
    compare(count(all(and(filter, place))), op, to),
  ),
  phrase`${howMany} ${description} is|are attacking`(({ op, to }, described, scope) =>
    compare(count(all(and(located(described, scope), { kind: 'status', status: 'attacking' }))), op, to),
  ),
  phrase`${namedZone} has ${howMany} ${description} in it`((named, { op, to }, { filter }) => {
    const size = count(all(and(within(...named.zones), filter, whose('owner', is(slot('each'))))));
    return exists(and(PLAYER, named.owner ?? ANYTHING, { kind: 'where', condition: compare(size, op, to) }));
  }),
  phrase`${amount} is|was ${comparison}`((size, { op, to }) => compare(size, op, to)),
  phrase`${description} have total ${words({ power: 'power', toughness: 'toughness' })} ${comparison}`(
    (described, stat, { op, to }, scope) => compare(statOf(stat, all(located(described, scope))), op, to),
  ),
  phrase`it 's|is ${period}`((condition) => condition),
  phrase`it ('s not|isn't|is not) ${period}`(unless),
  phrase`it 's ${words({ day: 'day', night: 'night', 'neither day nor night': 'neither' })}`((time) => ({
    kind: 'dayNight',
    is: time,
  })),
  phrase`${manaCost} was spent to cast ${definiteObjects}`(wasSpent),
  phrase`at least ${number} ${color} mana was spent to cast ${definiteObjects}`((to, type, spell) =>
    compare(statOf({ spent: type }, spell.selector), '>=', to),
  ),
  phrase`${howMany} mana was spent to cast ${definiteObjects}`(({ op, to }, spell, scope) => {
    const spent = statOf({ spent: 'any' }, spell.selector);
    scope.state.thatMuch = { amount: () => spent, ofEvent: scope.state.thatMuch?.ofEvent };
    return compare(spent, op, to);
  }),
  outcomeCondition,
  phrase`you cast ${selfNoun} during your main phase`((spell, scope) =>
    // A spell resolves in the phase in which it was cast.
    scope.isSpell
      ? {
          kind: 'and',
          conditions: [
            matches(spell.selector, { kind: 'cast' }),
            { kind: 'during', turnOf: IS_YOU, steps: MAIN_STEPS },
          ],
        }
      : refuse('The phase is not remembered.'),
  ),
  phrase`${definiteObjects} (is|was|'s) the ${ordinal} spell you ['ve] cast this turn`(({ selector }, to) =>
    matches(selector, {
      kind: 'did',
      role: 'subject',
      event: { type: 'spellCast', player: IS_YOU, nth: { op: '=', to } },
      period: 'thisTurn',
    }),
  ),
  phrase`${topCards} ${aside(objectTest)}`(describes),
  phrase`${anyOne} ${aside(presentTest)}`((described, filter, scope) =>
    some(setOf(and(located(described, scope), filter))),
  ),
  phrase`all ${description} are ${complement}`((described, filter, scope) => {
    const group = located(described, scope);
    scope.addMention({ sort: 'object', plural: true, filter: group, by: 'other', refer: () => all(group) });
    return unless(exists(and(group, not(filter))));
  }),
  phrase`(any|one or more) of ${definiteObjects} ${aside(objectTest)}`(({ selector }, filter) =>
    matches(selector, filter),
  ),
  phrase`there is|are|'s ${either(anyOne, description)}`((described, scope) => exists(located(described, scope))),
  phrase`there is no monarch`(() => unless(exists(and(PLAYER, status('monarch'))))),
  phrase`${possessor('power')} ${statName} is ${comparator} ${definiteObjects} 's`((noun, stat, op, other) =>
    compare(statOf(stat, noun.selector), op, statOf(stat, other.selector)),
  ),
  phrase`${anyPlayer} 's life total is ${comparison}`((player, { op, to }) =>
    exists(and(player, { kind: 'stat', stat: 'life', op, to })),
  ),
  phrase`(this is|it's) the ${ordinal} time this ability has resolved this turn`((nth) =>
    compare({ kind: 'resolutions' }, '=', nth),
  ),
  phrase`it 's the ${ordinal} time`((nth, scope) =>
    scope.follows(/time this ability has resolved/)
      ? compare({ kind: 'resolutions' }, '=', nth)
      : refuse('It does not say of what.'),
  ),
  phrase`no mana was spent to cast ${definiteObjects}`((spell) =>
    compare(statOf({ spent: 'any' }, spell.selector), '=', 0),
  ),
  phrase`${manaCost} wasn't spent to cast ${definiteObjects}`((mana, spell) => unless(wasSpent(mana, spell))),
  phrase`your team controls ${anyOne}`(({ filter }) =>
    exists(and(filter, whose('controller', or(IS_YOU, whose('teammates', IS_YOU))))),
  ),
  pastEvent,
  phrase`(any|one or more) of ${definiteObjects} ${aside(series(objectTest, 'or'))}`(({ selector }, filters) =>
    matches(selector, { kind: 'or', filters }),
  ),
  phrase`you ${aside(series(playerPredicate, 'and'))}`((tests) => ({
    kind: 'and',
    conditions: tests.map((test) => test(YOU)),
  })),
  phrase`you ${aside(series(playerPredicate, 'or'))}`((tests, { text }) =>
    /\b(don't|didn't|haven't|no)\b/.test(text)
      ? refuse('It is not clear how far the negation reaches.')
      : { kind: 'or', conditions: tests.map((test) => test(YOU)) },
  ),
]);

/** A condition has nouns of its own, which its "it" does not pass over. */
const inOwnClause = (inner: Phrase<Condition>): Phrase<Condition> =>
  wrap(inner, (bind, scope) => {
    scope.state.clause++;
    const result = scope.with({ subject: undefined }, bind);
    scope.state.clause++;
    noteQuantity(result, scope);
    noteDifference(result, scope);
    return result;
  });

/** What follows "if", "as long as" and "only if". */
export const condition: Phrase<Condition> = rule<Condition>(() => {
  const one = inOwnClause(simpleCondition);
  return [
    one,
    map(series(one, 'and [if]'), (conditions) => ({ kind: 'and', conditions })),
    map(series(one, 'or [if]'), (conditions) => ({ kind: 'or', conditions })),
  ];
});
