import {
  all,
  and,
  compare,
  count,
  exists,
  has,
  IS_YOU,
  is,
  matches,
  negate,
  or,
  PERMANENT,
  PLAYER,
  related,
  role,
  slot,
  status,
  unless,
  whose,
  within,
  YOU,
  YOU_CONTROL,
  YOU_OWN,
} from '../../model/build.js';
import { PERMANENT_TYPES } from '../../model/card-types.js';
import type { EventPattern } from '../../model/event.js';
import type { Filter, WordSet } from '../../model/query.js';
import { type Amount, type Comparator, type Condition, EACH, type Selector } from '../../model/query.js';
import { ANYWHERE, asFilter, type Noun } from '../binding/noun.js';
import { mention, thatPlayer, them } from '../binding/references.js';
import type { Scope } from '../binding/scope.js';
import { aside, either, type Phrase, phrase, refuse, rule, series, words } from '../parse/combinators.js';
import { comparator, plus, statOf, times } from './amounts.js';
import { history } from './events/history.js';
import { anyOne, description, located, plural, simpleDescription, singular } from './nouns/descriptions.js';
import { definiteObjects, possessor, selfNoun } from './nouns/objects.js';
import { anyPlayer, playerPossessive, playersDescription } from './nouns/players.js';
import { possession, wordSet } from './nouns/qualifiers.js';
import { counters } from './nouns/vocabulary.js';
import { castElsewhere, namedZone, whereabouts } from './nouns/zones.js';
import { howMany, number, numeral } from './numbers.js';

// Numbers and conditions that read how objects and players now stand.

const SNOW = has('supertype', 'Snow');

const only = ({ selector, each, plural: isPlural }: Noun): Selector =>
  each || isPlural ? refuse('It is one number for each of several.') : selector;

/** What can follow "for each" and "the number of". */
export const featureCounts: Phrase<Amount> = rule<Amount>(() => [
  phrase`colors ${definiteObjects} is|was`((noun) => statOf('colors', only(noun))),
  phrase`card types ${definiteObjects} has`((noun) => ({
    kind: 'words',
    words: { kind: 'of', set: 'type', what: only(noun) },
  })),
  phrase`${counters} ${definiteObjects} had on it`((kind, noun) => statOf({ counters: kind }, only(noun))),
  phrase`${counters} among players`((kind) => statOf({ counters: kind }, all(PLAYER))),
  phrase`{s} spent to cast ${definiteObjects}`((spell) => statOf({ spentFrom: SNOW }, only(spell))),
  phrase`graveyard(s) with ${howMany} ${description} in it`(({ op, to }, { filter }) => {
    const size = count(all(and(within('graveyard'), filter, whose('owner', is(slot(EACH))))));
    return count(all(and(PLAYER, { kind: 'where', condition: compare(size, op, to) })));
  }),
  phrase`permanent type(s) among ${description}`((described, scope) => {
    const group = located(plural(described), scope);
    return plus(
      ...PERMANENT_TYPES.map(
        (type): Amount => ({ kind: 'if', condition: exists(and(group, has('type', type))), yes: 1, no: 0 }),
      ),
    );
  }),
  phrase`${description} among (them|those cards)`(({ filter, head }, scope) =>
    head === 'card' ? count({ kind: 'among', of: them(scope).selector, filter }) : refuse('They are no cards.'),
  ),
  phrase`of ${definiteObjects} that is|are still exiled`(({ selector }) =>
    count(all(and(within('exile'), is(selector)))),
  ),
  phrase`of your ${playersDescription}`((filter) => count(all(filter))),
  phrase`of ${possessor('other')} ${words<WordSet>({ 'creature types': 'creatureType', 'card types': 'type' })}`(
    (noun, set) => ({
      kind: 'words',
      words: { kind: 'of', set, what: only(noun) },
    }),
  ),
  phrase`${series(either(wordSet, words<WordSet>({ supertype: 'supertype', subtype: 'subtype' })), 'and')} ${definiteObjects} has`(
    (sets, noun) =>
      plus(...sets.map((set): Amount => ({ kind: 'words', words: { kind: 'of', set, what: only(noun) } }))),
  ),
  phrase`${counters} among players and permanents`((kind) => statOf({ counters: kind }, all(or(PLAYER, PERMANENT)))),
  phrase`[different] kind(s) of counter(s) among ${description}`((described, scope) => ({
    kind: 'variety',
    of: all(located(plural(described), scope)),
    in: 'counters',
  })),
  phrase`different mana cost(s) among ${description}`((described, scope) => ({
    kind: 'variety',
    of: all(located(plural(described), scope)),
    in: 'manaCost',
  })),
  phrase`${wordSet} among ${description} you 've ${words<EventPattern>({ sacrificed: { type: 'zoneChanged', how: 'sacrifice' }, cast: { type: 'spellCast' } })} this turn`(
    (set, { quality }, event) => ({
      kind: 'words',
      words: {
        kind: 'of',
        set,
        what: {
          kind: 'past',
          role: 'subject',
          event: { ...event, player: IS_YOU, subject: quality },
          period: 'thisTurn',
        },
      },
    }),
  ),
  phrase`time(s) you descended this turn`(() =>
    history({
      type: 'zoneChanged',
      to: ['graveyard'],
      result: and(status('card'), has('type', ...PERMANENT_TYPES), YOU_OWN),
    }),
  ),
  phrase`time(s) they 've cast a commander from the command zone this game`((scope) =>
    statOf('commanderCasts', all(and(ANYWHERE, status('commander'), whose('owner', asFilter(thatPlayer(scope)))))),
  ),
  phrase`card(s) fewer than ${numeral} in ${playerPossessive} hand`((full, owner) => ({
    kind: 'max',
    terms: [0, plus(full, negate(count(all(and(within('hand'), whose('owner', is(only(owner))))))))],
  })),
]);

/** Half a total need not be whole, so the other side is doubled. */
export const againstHalf = (player: Selector, op: Comparator): Condition =>
  compare(times(2, statOf('life', player)), op, statOf('startingLife', player));

const plainIndefinite: Phrase<Filter> = rule(() => [phrase`a|an ${simpleDescription}`((it) => singular(it).filter)]);

/** One card that is both is not two cards. */
const oneOfEach = (first: Filter, second: Filter, place: Filter): Condition => ({
  kind: 'and',
  conditions: [
    exists(and(first, place)),
    exists(and(second, place)),
    compare(count(all(and(or(first, second), place))), '>=', 2),
  ],
});

export const standingConditions: Phrase<Condition> = rule<Condition>(() => [
  phrase`your life total is ${comparator} half your starting life total`((op) => againstHalf(YOU, op)),
  phrase`${anyPlayer} 's life total is ${comparator} half their starting life total`((player, op) =>
    exists(and(player, { kind: 'where', condition: againstHalf(slot(EACH), op) })),
  ),
  phrase`a card is exiled with ${definiteObjects}`(({ selector }) =>
    exists(and(within('exile'), is(related('exiled', selector)))),
  ),
  phrase`${selfNoun} is exiled with ${aside(possession)}`(({ selector }, filter, scope) => {
    scope.worksFrom('exile');
    return matches(selector, and(within('exile'), filter));
  }),
  phrase`${howMany} ${aside(description)} is|are blocking ${aside(definiteObjects)}`(
    ({ op, to }, { filter }, attacker) =>
      compare(count(all(and(filter, whose('blockedAttackers', asFilter(attacker))))), op, to),
  ),
  phrase`${howMany} colors of mana were spent to cast ${definiteObjects}`(({ op, to }, spell) =>
    compare(statOf({ spent: 'colors' }, only(spell)), op, to),
  ),
  phrase`{s} was spent to cast ${definiteObjects}`((spell) =>
    compare(statOf({ spentFrom: SNOW }, only(spell)), '>=', 1),
  ),
  phrase`none of ${definiteObjects} were cast`(({ selector }) => unless(matches(selector, { kind: 'cast' }))),
  phrase`${definiteObjects} is|'s paired with ${aside(anyOne)}`((creature, { filter }, scope) => {
    if (!scope.precedes(/^, that creature/)) refuse('Nothing speaks of its partner.');
    const selector = related('partner', only(creature));
    scope.addMention({ sort: 'object', plural: false, filter, by: 'other', refer: () => selector });
    return matches(selector, filter);
  }),
  // The host is what "that creature" then means.
  phrase`${definiteObjects} is|was attached to ${aside(anyOne)}`((attachment, { filter }, scope) => {
    if (!scope.context.resolving && !scope.follows(/, if$/)) refuse('That is said of the attachment.');
    if (!scope.says(/ attached to an? (\w+)\b.*\bthat \1\b/)) refuse('Nothing speaks of its host.');
    const selector = related('host', only(attachment));
    mention(scope, { selector, sort: 'object', plural: false, filter });
    return matches(attachment.selector, whose('host', filter));
  }),
  phrase`there are cards exiled with ${aside(definiteObjects)}`(({ selector }, scope) => {
    if (!scope.says(/, [^.]*\bthem\b/)) refuse('Nothing speaks of them.');
    const filter = and(status('card'), within('exile'), is(related('exiled', selector)));
    scope.addMention({ sort: 'object', plural: true, filter, by: 'other', refer: () => all(filter) });
    return exists(filter);
  }),
  phrase`${aside(anyOne)} is exiled with ${definiteObjects}`(({ filter }, { selector }) =>
    exists(and(filter, within('exile'), is(related('exiled', selector)))),
  ),
  phrase`you control exactly one ${aside(simpleDescription)}`((described, scope) => {
    if (scope.context.resolving || !scope.precedes(/^, that /)) refuse('Nothing speaks of it.');
    const filter = and(singular(described).filter, YOU_CONTROL);
    scope.addMention({ sort: 'object', plural: false, filter, by: 'other', refer: () => all(filter) });
    return compare(count(all(filter)), '=', 1);
  }),
  phrase`${plainIndefinite} and ${plainIndefinite} are ${whereabouts}`(oneOfEach),
  phrase`there is|are ${plainIndefinite} and ${plainIndefinite} ${whereabouts}`(oneOfEach),
  phrase`you chose ${aside(anyOne)} as your ring-bearer`(({ filter }, scope) =>
    scope.follows(/^Whenever the Ring tempts you, if$/)
      ? matches(role('other'), filter)
      : refuse('Nothing was chosen.'),
  ),
  phrase`there are ${howMany} ${aside(description)} in a single graveyard`(({ op, to }, { filter }) => {
    const size = count(all(and(within('graveyard'), filter, whose('owner', is(slot(EACH))))));
    return exists(and(PLAYER, { kind: 'where', condition: compare(size, op, to) }));
  }),
  phrase`at least ${number} colorless mana was spent to cast ${definiteObjects}`((to, spell) =>
    compare(statOf({ spent: 'C' }, only(spell)), '>=', to),
  ),
  phrase`you cast ${definiteObjects} from anywhere other than ${namedZone}`((spell, named) =>
    matches(only(spell), castElsewhere(named)),
  ),
]);

/** After "if it had one or more counters on it", their number is "that many". */
export function noteQuantity(held: Condition, scope: Scope): void {
  const isOfCount = held.kind === 'compare' && typeof held.amount === 'object' && held.amount.kind === 'count';
  // What has just been counted is nearer than the number of any earlier verb or event.
  if (scope.state.thatMuch && !(isOfCount && scope.text.endsWith(' this way'))) return;
  if (!/\bone or more\b/.test(scope.text) || !scope.says(/\bthat (many|much)\b/)) return;
  const size =
    held.kind === 'compare'
      ? held.amount
      : held.kind === 'matches' && held.filter.kind === 'stat'
        ? statOf(held.filter.stat, held.what)
        : undefined;
  if (size !== undefined) scope.state.thatMuch = { amount: () => size, ofEvent: true };
}

/** After "if it has greater power than this creature", the two have a "difference". */
export function noteDifference(held: Condition, scope: Scope): void {
  const test =
    held.kind === 'matches' && held.filter.kind === 'stat' && scope.says(/\bthe difference\b/)
      ? { ...held.filter, amount: statOf(held.filter.stat, held.what) }
      : held.kind === 'compare'
        ? held
        : undefined;
  if (test?.op === '>') scope.state.difference = plus(test.amount, negate(test.to));
  if (test?.op === '<') scope.state.difference = plus(test.to, negate(test.amount));
}
