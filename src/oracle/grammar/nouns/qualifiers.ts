import {
  ANYTHING,
  all,
  and,
  compare,
  count,
  has,
  IS_SELF,
  IS_YOU,
  is,
  not,
  or,
  related,
  SELF,
  slot,
  status,
  whose,
  within,
  YOU_CONTROL,
  YOU_OWN,
} from '../../../model/build.js';
import {
  type Comparison,
  EACH,
  type Filter,
  type Selector,
  type Stat,
  type WordSet,
  type Words,
} from '../../../model/query.js';
import { ZONES } from '../../../model/zones.js';
import { asFilter } from '../../binding/noun.js';
import { outcomeOf, self, them } from '../../binding/references.js';
import { either, list, map, type Phrase, phrase, refuse, rule, series, word, words } from '../../parse/combinators.js';
import { comparison, statName } from '../amounts.js';
import { pastDeed } from '../events/history.js';
import { keywordName } from '../keywords/names.js';
import { howMany, number } from '../numbers.js';
import { cardQualifiers } from '../verbs/library.js';
import { adjective, statIs } from './adjectives.js';
import { anyOne, description, located, plural } from './descriptions.js';
import { definiteObjects, objectFilter, participle, selfWords } from './objects.js';
import { playerFilter } from './players.js';
import { cardName, counters } from './vocabulary.js';
import { whereabouts } from './zones.js';

const ANYWHERE = within(...ZONES);

/** "Color", "creature type": a kind of word that objects can share and players can choose. */
export const wordSet: Phrase<WordSet> = words<WordSet>({
  'color(s)': 'color',
  'creature type(s)': 'creatureType',
  'card type(s)': 'type',
  'land type(s)': 'landType',
  'basic land type(s)': 'basicLandType',
  '[card] name(s)': 'name',
});

/** Has one of these words of the set. */
export function hasOneOf(set: WordSet, which: Words): Filter {
  const quality = set === 'creatureType' || set === 'landType' || set === 'basicLandType' ? 'subtype' : set;
  return { kind: 'has', quality, words: which };
}

export const chosenWords = (set: WordSet): Words => ({ kind: 'chosen', set });

/** "The chosen color", "the chosen type". */
export const chosenQuality: Phrase<Filter> = rule(() => [
  phrase`the chosen ${wordSet}`((set) => hasOneOf(set, chosenWords(set))),
  phrase`the chosen type`(() => or(hasOneOf('subtype', chosenWords('subtype')), hasOneOf('type', chosenWords('type')))),
]);

const statFilter = (stat: Stat, { op, to }: Comparison): Filter => ({ kind: 'stat', stat, op, to });

const countersOnIt: Phrase<Filter> = rule(() => {
  const size = either<Comparison>(
    word('[a|an]', { op: '>=', to: 1 }),
    howMany,
    map(number, (to) => ({ op: '>=', to })),
  );
  return [phrase`${size} ${counters} on it|them|him|her`((test, kind) => statFilter({ counters: kind }, test))];
});

/** What follows "with" or "has": "flying", "power 2 or less", "a +1/+1 counter on it". */
export const possession: Phrase<Filter> = rule<Filter>(() => [
  map(list(keywordName, 'or|and/or'), (names) => has('keyword', ...names)),
  phrase`[a] ${list(statName, 'or')} [of] ${comparison}`((stats, test) =>
    or(...stats.map((stat) => statFilter(stat, test))),
  ),
  countersOnIt,
  phrase`the chosen name`(() => hasOneOf('name', chosenWords('name'))),
  phrase`the same name as ${sharer}`((what) => hasOneOf('name', { kind: 'of', set: 'name', what })),
  phrase`the ${words({ 'greatest|highest': 'greatest', 'least|lowest': 'least' })} ${statName} among ${description}`(
    (take, stat, among, scope) =>
      statFilter(stat, { op: '=', to: { kind: 'stat', stat, of: all(located(plural(among), scope)), take } }),
  ),
  phrase`${words({ lesser: '<', greater: '>', 'equal or lesser': '<=' })} ${statName}`((op, stat, scope) => {
    const others = scope.state.mentions.filter((one) => one.sort === 'object' && !one.plural && !one.weak);
    const of = others.length > 0 ? others.at(-1)?.refer() : self(scope).selector;
    return statFilter(stat, { op, to: { kind: 'stat', stat, of: of ?? SELF } });
  }),
  words<Filter>({
    'no abilities': not(status('hasAbilities')),
    '{x} in its|their mana cost(s)': status('hasX'),
    'a single target': { kind: 'where', condition: compare(count(related('targets', slot(EACH))), '=', 1) },
  }),
]);

const sharer: Phrase<Selector> = rule(() => [
  map(definiteObjects, ({ selector }) => selector),
  map(anyOne, (described, scope) => all(located(described, scope))),
]);

/** What follows "is": "red", "a Goblin", "attacking you". */
export const complement: Phrase<Filter> = rule<Filter>(() => [
  adjective,
  map(anyOne, ({ quality, filter, head }) => (head === 'spell' ? filter : quality)),
  map(description, (described) => plural(described).quality),
  phrase`of ${chosenQuality}`((filter) => filter),
  chosenQuality,
  position,
  word('one or more colors', statIs('colors', '>=', 1)),
  word('all colors', statIs('colors', '=', 5)),
  phrase`exactly ${number} colors`((to) => statFilter('colors', { op: '=', to })),
]);

const party: Phrase<Filter> = rule(() => {
  const one = either(objectFilter, playerFilter);
  return [one, map(series(one, 'or'), (filters) => or(...filters))];
});

/** Where it is, or how it stands to something else. */
const position: Phrase<Filter> = rule<Filter>(() => [
  whereabouts,
  phrase`attached to ${party}`((host) => whose('host', host)),
  phrase`attacking ${party}`((defender) => whose('attacked', defender)),
  phrase`blocking ${objectFilter}`((attacker) => whose('blockedAttackers', attacker)),
  phrase`blocked by ${objectFilter}`((blocker) => whose('blockers', blocker)),
  phrase`blocking or blocked by ${objectFilter}`((other) =>
    or(whose('blockedAttackers', other), whose('blockers', other)),
  ),
  phrase`named ${list(cardName, 'or')}`((names) => has('name', ...names)),
  phrase`exiled with ${selfWords}`(() => and(within('exile'), is(related('exiled', SELF)))),
]);

/** What follows a noun and narrows it. */
export const qualifier: Phrase<Filter> = rule<Filter>(() => [
  words<Filter>({
    "you don't control": not(YOU_CONTROL),
    "you don't own": not(YOU_OWN),
    'you [both] own and control': and(YOU_OWN, YOU_CONTROL),
    "you control but don't own": and(YOU_CONTROL, not(YOU_OWN)),
    "you own but don't control": and(YOU_OWN, not(YOU_CONTROL)),
    'your team controls': whose('controller', or(IS_YOU, whose('teammates', IS_YOU))),
  }),
  phrase`${playerFilter} control(s)`((player) => whose('controller', player)),
  phrase`controlled by ${playerFilter}`((player) => whose('controller', player)),
  phrase`${playerFilter} own(s)`((player) => whose('owner', player)),
  phrase`${playerFilter} cast(s)`((player) => and(whose('controller', player), { kind: 'cast' })),
  phrase`with ${possession}`((filter) => filter),
  phrase`with ${possession} and ${possession}`((first, second) => and(first, second)),
  phrase`without ${possession}`((filter) => not(filter)),
  position,
  phrase`of ${chosenQuality}`((filter) => filter),
  phrase`other than ${selfWords}`(() => not(IS_SELF)),
  phrase`other than ${objectFilter}`((filter) => not(filter)),
  phrase`except for ${objectFilter}`((filter) => not(filter)),
  phrase`not named ${cardName}`((name) => not(has('name', name))),
  phrase`that 's|is|are ${complement}`((filter) => filter),
  phrase`that (isn't|aren't|'s not|is not|are not) ${complement}`((filter) => not(filter)),
  phrase`that has|have ${possession}`((filter) => filter),
  phrase`that doesn't|don't have ${possession}`((filter) => not(filter)),
  phrase`that target(s) ${party}`((target) => whose('targets', target)),
  phrase`that target(s) only ${party}`((target) => and(whose('targets', ANYTHING), not(whose('targets', not(target))))),
  phrase`that share(s) a ${wordSet} with ${sharer}`((set, what) => hasOneOf(set, { kind: 'of', set, what })),
  phrase`that doesn't|don't share a ${wordSet} with ${sharer}`((set, what) =>
    not(hasOneOf(set, { kind: 'of', set, what })),
  ),
  phrase`from among (them|those cards)`((scope) => and(ANYWHERE, asFilter(them(scope)))),
  phrase`from among ${definiteObjects}`((noun) => and(ANYWHERE, asFilter(noun))),
  phrase`${participle} this way`((verb, scope) =>
    and(ANYWHERE, is(slot((outcomeOf(scope, verb) ?? refuse(`Nothing was ${verb}.`)).memo.use()))),
  ),
  pastDeed,
  cardQualifiers,
]);
