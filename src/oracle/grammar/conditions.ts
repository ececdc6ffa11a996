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
  PLAYER,
  slot,
  unless,
  whose,
  within,
} from '../../model/build.js';
import { COLORS, type ManaCost } from '../../model/mana.js';
import type { Condition, Filter } from '../../model/query.js';
import { COMBAT_STEPS, MAIN_STEPS, type Step } from '../../model/steps.js';
import { asFilter, type Noun } from '../binding/noun.js';
import { outcomeOf } from '../binding/references.js';
import type { Scope } from '../binding/scope.js';
import { aside, map, type Phrase, phrase, refuse, rule, series, words, wrap } from '../parse/combinators.js';
import { amount, comparison, countable, statOf } from './amounts.js';
import { objectPast, pastEvent } from './events/history.js';
import { paid } from './nouns/adjectives.js';
import { anyOne, description, located } from './nouns/descriptions.js';
import { definiteObjects, participle, selfNoun } from './nouns/objects.js';
import { anyPlayer, playerFilterPossessive, players } from './nouns/players.js';
import { complement, possession } from './nouns/qualifiers.js';
import { color } from './nouns/vocabulary.js';
import { namedZone, whereabouts } from './nouns/zones.js';
import { howMany, manaCost, number } from './numbers.js';
import { playerPredicate, whoPasses } from './player-conditions.js';
import { topicConditions } from './tables.js';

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
  combat: COMBAT_STEPS,
});

/** What follows "during": "your turn", "combat", "an opponent's upkeep". */
export const period: Phrase<Condition> = rule<Condition>(() => [
  phrase`${playerFilterPossessive} turn(s)`((turnOf) => ({ kind: 'during', turnOf })),
  phrase`each of your turns`(() => ({ kind: 'during', turnOf: IS_YOU })),
  phrase`turns other than yours`(() => unless({ kind: 'during', turnOf: IS_YOU })),
  phrase`${playerFilterPossessive} ${steps}`((turnOf, which) => ({ kind: 'during', turnOf, steps: which })),
  phrase`[the|any|a|an] ${steps}`((which) => ({ kind: 'during', steps: which })),
  phrase`combat on ${playerFilterPossessive} turn`((turnOf) => ({ kind: 'during', turnOf, steps: COMBAT_STEPS })),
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
  phrase`was cast from ${namedZone}`(({ zones }) => ({ kind: 'cast', from: zones })),
  phrase`was bargained`(() => paid('bargain')),
  objectPast,
]);

function describes(noun: Noun, filter: Filter): Condition {
  if (noun.each) refuse('It refers to each of several.');
  return noun.plural ? unless(matches(noun.selector, not(filter))) : matches(noun.selector, filter);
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

function happenedTo(filter: Filter, verb: string, scope: Scope): Condition {
  const outcome = outcomeOf(scope, verb) ?? refuse(`Nothing was ${verb}.`);
  return matches(slot(outcome.memo.use()), filter);
}

const simpleCondition: Phrase<Condition> = rule<Condition>(() => [
  topicConditions,
  phrase`${players} ${aside(playerPredicate)}`((player, test) =>
    player.each || player.plural ? unless(matches(player.selector, not(whoPasses(test)))) : test(player.selector),
  ),
  phrase`${anyPlayer} ${aside(playerPredicate)}`((player, test) => exists(and(player, whoPasses(test)))),
  phrase`no ${words({ 'opponent(s)': OPPONENT, 'player(s)': PLAYER })} ${aside(playerPredicate)}`((player, test) =>
    unless(exists(and(player, whoPasses(test)))),
  ),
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
  phrase`${definiteObjects} ${aside(objectTest)}`(describes),
  phrase`${definiteObjects} ${aside(series(objectTest, 'or'))}`((noun, filters) =>
    describes(noun, { kind: 'or', filters }),
  ),
  phrase`you cast ${definiteObjects}`((noun) => matches(noun.selector, { kind: 'cast' })),
  phrase`you cast ${definiteObjects} from ${namedZone}`((noun, named) =>
    matches(
      noun.selector,
      and({ kind: 'cast', from: named.zones }, named.owner ? whose('owner', named.owner) : ANYTHING),
    ),
  ),
  phrase`you didn't cast ${definiteObjects} from ${namedZone}`((noun, { zones }) =>
    unless(matches(noun.selector, { kind: 'cast', from: zones })),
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
  phrase`${howMany} mana was spent to cast ${definiteObjects}`(({ op, to }, spell) =>
    compare(statOf({ spent: 'any' }, spell.selector), op, to),
  ),
  phrase`${anyOne} is|was ${participle} this way`(({ quality }, verb, scope) => happenedTo(quality, verb, scope)),
  phrase`${definiteObjects} is|was|'s ${participle} this way`((noun, verb, scope) =>
    happenedTo(asFilter(noun), verb, scope),
  ),
  pastEvent,
]);

/** A condition has nouns of its own, which its "it" does not pass over. */
const inOwnClause = (inner: Phrase<Condition>): Phrase<Condition> =>
  wrap(inner, (bind, scope) => {
    scope.state.clause++;
    const result = scope.with({ subject: undefined }, bind);
    scope.state.clause++;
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
