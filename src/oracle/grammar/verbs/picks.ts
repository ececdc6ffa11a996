import {
  ANYTHING,
  all,
  and,
  compare,
  count,
  negate,
  OPPONENT,
  related,
  slot,
  whose,
  within,
} from '../../../model/build.js';
import { type Amount, type Condition, EACH, type Filter, type Selector } from '../../../model/query.js';
import { someNode } from '../../../model/walk.js';
import type { Noun } from '../../binding/noun.js';
import { mention } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  given,
  later,
  many,
  map,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  type Unbound,
  word,
  words,
} from '../../parse/combinators.js';
import { amount, comparison, forEach, plus, statName, statOf, times } from '../amounts.js';
import {
  anyOne,
  type Description,
  description,
  located,
  plural,
  simpleDescription,
  singular,
} from '../nouns/descriptions.js';
import { chosenObjects, together } from '../nouns/objects.js';
import { onePlayer, playerPossessive } from '../nouns/players.js';
import { qualifier, wordSet } from '../nouns/qualifiers.js';
import { targetObjects } from '../nouns/targets.js';
import { inside, namedZone } from '../nouns/zones.js';
import { howMany, number } from '../numbers.js';
import { cardsKind } from './cards.js';
import { rounding } from './rounding.js';

// Choices whose words say more than what and how many: who chooses, a size that is worked out, a condition on the whole.

type Choose = Extract<Selector, { kind: 'choose' }>;

const qualifiers: Phrase<Filter> = rule(() => [
  map(orDefault(aside(many(qualifier)), []), (filters) => and(...filters)),
]);

const distinct = (size: Amount, set: Selector): Condition => compare(size, '=', count(set));

/** What must hold of several things together. */
export const jointly: Phrase<(set: Selector) => Condition> = rule<(set: Selector) => Condition>(() => {
  const WITH = word('(with|that have|that each have)', undefined);
  return [
    phrase`${WITH} different names`(
      () => (what) => distinct({ kind: 'words', words: { kind: 'of', set: 'name', what } }, what),
    ),
    phrase`${WITH} different ${words({ powers: 'power', 'mana values': 'manaValue' })}`(
      (_, stat) => (of) => distinct({ kind: 'stat', stat, of, take: 'distinct' }, of),
    ),
    phrase`with [a] total ${statName} [of] ${aside(comparison)}`(
      (stat, { op, to }) =>
        (set) =>
          compare(statOf(stat, set), op, to),
    ),
    phrase`with ${howMany} ${wordSet} among them`(
      ({ op, to }, set) =>
        (what) =>
          compare({ kind: 'words', words: { kind: 'of', set, what } }, op, to),
    ),
    word('controlled by the same player|opponent', (set) => compare(count(related('controller', set)), '<=', 1)),
    word('(controlled by different players|with different controllers)', (set) =>
      distinct(count(related('controller', set)), set),
    ),
  ];
});

/** Of two at most: they have fewer different words between them than they have in all. */
export const sharingAWord: Phrase<(pair: Selector) => Condition> = rule(() => [
  phrase`that share a ${wordSet}`((set) => (pair: Selector): Condition => {
    const wordsOf = (what: Selector): Amount => ({ kind: 'words', words: { kind: 'of', set, what } });
    const overlap = compare(wordsOf(pair), '<', { kind: 'total', of: pair, each: wordsOf(slot(EACH)) });
    return { kind: 'or', conditions: [compare(count(pair), '<', 2), overlap] };
  }),
]);

const hasPlace = (filter: Filter): boolean => someNode(filter, (node) => 'kind' in node && node.kind === 'in');

/** Binds a noun whose zone may be named only after other words. */
const bindAt = (bind: Unbound<Noun>, more: Filter, scope: Scope): Noun =>
  hasPlace(more) ? scope.with({ cardsAt: more }, bind) : bind(scope);

function amendChoice(noun: Noun, more: Filter, change: (choice: Choose) => Partial<Choose>): Noun {
  const { selector } = noun;
  if (selector.kind !== 'choose') refuse('Nothing is chosen.');
  return { ...noun, selector: { ...selector, filter: and(selector.filter, more), ...change(selector) } };
}

function constrained(
  bind: Unbound<Noun>,
  together: Unbound<(set: Selector) => Condition>,
  more: Filter,
  scope: Scope,
): Noun {
  const { text } = scope;
  const isOfPair = / that share /.test(text);
  const noun = bindAt(bind, more, scope);
  const condition = together(scope);
  const { selector } = noun;
  const spec = scope.state.targets.find((one) => selector.kind === 'slot' && one.slot === selector.slot);
  const max = selector.kind === 'choose' ? selector.max : spec?.max;
  if (max === 1 || (isOfPair && max !== 2) || spec?.together) refuse('That cannot be said of so many.');
  if (!spec && text.endsWith('same opponent')) refuse('That is said of targets.');
  if (!spec) return amendChoice(noun, more, () => ({ together: condition(slot(EACH)) }));
  const isOfOpponent = text.endsWith('controlled by the same opponent');
  scope.amendTarget(selector, {
    together: condition(selector),
    filter: and(spec.filter, more, ...(isOfOpponent ? [whose('controller', OPPONENT)] : [])),
  });
  if (/controlled by the same (player|opponent)$/.test(text) && scope.precedes(/^\. That player/))
    onePlayer(related('controller', selector), scope);
  return noun;
}

/** Targets of which something must hold together, as the subject of a sentence. */
export const jointTargets: Phrase<Noun> = rule(() => [
  phrase`${later(targetObjects)} ${later(either(jointly, sharingAWord))}`((bind, holds, scope) =>
    constrained(bind, holds, ANYTHING, scope),
  ),
]);

const chooser: Phrase<Choose['by']> = rule<Choose['by']>(() => [
  word('[chosen] at random', 'random'),
  phrase`of their|your choice`(({ actor, text }) => (/your/.test(text) ? { kind: 'you' } : actor)),
  phrase`of an opponent's choice`(({ actor }) => ({ kind: 'choose', by: actor, filter: OPPONENT, min: 1, max: 1 })),
  phrase`of ${aside(playerPossessive)} choice`((who) =>
    who.each || who.plural ? refuse('Several would choose.') : who.selector,
  ),
]);

function sizedChoice(described: Description, size: (among: Selector) => Amount, scope: Scope): Noun {
  if (!scope.context.resolving) refuse('Nothing can be chosen here.');
  const filter = located(described, scope);
  const wanted = size(all(filter));
  const selector: Selector = { kind: 'choose', by: scope.actor, filter, min: wanted, max: wanted };
  return mention(scope, { selector, sort: 'object', plural: true, filter });
}

const plainCard: Phrase<Filter> = rule(() => [
  phrase`a|an ${simpleDescription}`((it) => (it.head === 'card' ? singular(it).filter : refuse('That is no card.'))),
]);

const OF_CHOICE = word('[of their choice]', undefined);

export const elaborateChoices: Phrase<Noun> = rule<Noun>(() => [
  phrase`${later(chosenObjects)} ${chooser} ${qualifiers}`((bind, by, more, scope) =>
    / (from|in) each /.test(scope.text)
      ? refuse('It is one choice for each of several.')
      : amendChoice(bindAt(bind, more, scope), more, () => ({ by })),
  ),
  phrase`${later(either(chosenObjects, targetObjects))} ${later(either(jointly, sharingAWord))} ${qualifiers}`(
    constrained,
  ),
  phrase`${given({ cardsAt: within('graveyard') }, chosenObjects)} from a single graveyard`((noun) =>
    amendChoice(noun, ANYTHING, () => ({ together: compare(count(related('owner', slot(EACH))), '<=', 1) })),
  ),
  phrase`${later(chosenObjects)} from ${aside(namedZone)}`((bind, zone, scope) =>
    /^an? .* or an? /.test(scope.text) ? scope.with({ cardsAt: inside(zone) }, bind) : refuse('It is one noun.'),
  ),
  // The zone serves every noun of the list.
  phrase`${later(series(either(targetObjects, chosenObjects), 'and'))} from ${aside(namedZone)}`((bind, zone, scope) =>
    together(scope.with({ cardsAt: inside(zone) }, bind), scope),
  ),
  phrase`${anyOne} ${OF_CHOICE} ${forEach}`((described, _, size, scope) => sizedChoice(described, () => size, scope)),
  phrase`${number} ${description} ${OF_CHOICE} ${forEach}`((size, described, _, each, scope) =>
    sizedChoice(plural(described), () => times(size, each), scope),
  ),
  phrase`[a number of] ${description} ${OF_CHOICE} equal to ${amount}`((described, _, size, scope) =>
    sizedChoice(plural(described), () => size, scope),
  ),
  phrase`${words({ half: 2, 'a third of': 3 })} the ${description} ${OF_CHOICE} ${rounding}`(
    (by, described, _, round, scope) =>
      sizedChoice(plural(described), (among) => ({ kind: 'divide', amount: count(among), by, round }), scope),
  ),
  phrase`all but ${number} ${description} ${OF_CHOICE}`((kept, described, _, scope) =>
    sizedChoice(described, (among) => plus(count(among), negate(kept)), scope),
  ),
  phrase`${series(plainCard, 'and/or')} from ${aside(namedZone)}`((kinds, zone, scope) => {
    const of = kinds.map(
      (kind): Selector => ({ kind: 'choose', by: scope.actor, filter: and(inside(zone), kind), min: 0, max: 1 }),
    );
    if (!scope.follows(/\bmay \w+$/)) refuse('It is not clear how many must be chosen.');
    return mention(scope, { ...cardsKind(true), selector: { kind: 'union', of } });
  }),
  phrase`${later(targetObjects)} and all ${later(description)} from ${aside(namedZone)}`(
    (target, others, zone, scope) =>
      scope.with({ cardsAt: inside(zone) }, (inner) => {
        const first = target(inner);
        const filter = located(plural(others(inner)), inner);
        return together([first, { selector: all(filter), sort: 'object', plural: true, filter }], inner);
      }),
  ),
]);
