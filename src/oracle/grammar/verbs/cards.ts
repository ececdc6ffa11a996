import { all, and, count, is, not, slot, status, whose, within } from '../../../model/build.js';
import type { Amount, Filter, Selector } from '../../../model/query.js';
import { someNode } from '../../../model/walk.js';
import type { Zone } from '../../../model/zones.js';
import { asFilter, type Kind, type Noun, nounsOf } from '../../binding/noun.js';
import { isSame, mention, outcomeOf, shareOf } from '../../binding/references.js';
import type { Mention, Outcome, Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  flag,
  list,
  map,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  word,
} from '../../parse/combinators.js';
import { amount, measure } from '../amounts.js';
import { anyOne, bareDescription } from '../nouns/descriptions.js';
import { definiteObjects, objects, participle, together } from '../nouns/objects.js';
import { anyPlayer, playerFilterPossessive, playerPossessive } from '../nouns/players.js';
import { qualifier } from '../nouns/qualifiers.js';
import { type Range, range } from '../nouns/targets.js';
import { inside, namedZone, ownedZone } from '../nouns/zones.js';
import { number } from '../numbers.js';
import { elaborateChoices } from './picks.js';
import { otherExiledPile, piles } from './piles.js';
import { rounding } from './rounding.js';

// The noun phrases that only verbs take: whole zones, and parts of the cards that an earlier verb turned up.

export const cardsKind = (plural: boolean, filter: Filter = status('card')): Kind => ({
  sort: 'object',
  plural,
  filter,
});

export const actorsZone = (zone: Zone, scope: Scope): Filter => and(within(zone), whose('owner', is(scope.actor)));

/** The selector, with any choice or set in it limited to what matches. */
export function limitedTo(selector: Selector, filter: Filter): Selector {
  if (selector.kind === 'union') return { ...selector, of: selector.of.map((part) => limitedTo(part, filter)) };
  if (selector.kind === 'among') return all(and(is(selector), filter));
  return selector.kind === 'choose' || selector.kind === 'all'
    ? { ...selector, filter: and(selector.filter, filter) }
    : selector;
}

function zoneOfSet(selector: Selector): Zone | undefined {
  if (selector.kind === 'top') return selector.zone;
  if (selector.kind !== 'all') return undefined;
  const parts = selector.filter.kind === 'and' ? selector.filter.filters : [selector.filter];
  const [place, ...more] = parts.flatMap((part) => (part.kind === 'in' ? part.places : []));
  return more.length === 0 && place !== 'players' && !parts.some(({ kind }) => kind === 'is') ? place : undefined;
}

/** Where the cards are that an effect has laid out to be shared among later verbs, if it has. */
function spreadZones({ effect }: Outcome): readonly Zone[] | undefined {
  if (effect.kind === 'dig') return [effect.how === 'exile' ? 'exile' : 'library'];
  if (effect.kind === 'search') return effect.zones;
  if (effect.kind === 'move') return effect.what.kind === 'top' ? [effect.to.zone] : undefined;
  const zone = effect.kind === 'look' || effect.kind === 'reveal' ? zoneOfSet(effect.what) : undefined;
  return zone && [zone];
}

export function lastSpread(scope: Scope): Outcome | undefined {
  // Of two piles that were exiled one after the other, the second is not all that is laid out.
  const isPile = ({ effect }: Outcome): boolean => effect.kind === 'move' && scope.state.piles?.length === 2;
  const spread = scope.state.outcomes.findLast((outcome) => spreadZones(outcome) && !isPile(outcome));
  // Cards that have been targeted since are what "them" and "the other" are about.
  const isNearer = ({ by, plural, firstClause, filter }: Mention): boolean =>
    by === 'target' && plural && firstClause > (spread?.clause ?? 0) && nounsOf(filter).includes('card');
  return spread && scope.state.mentions.some(isNearer) && /\b(them|those)\b|^the other$/.test(scope.text)
    ? undefined
    : spread;
}

const since = (scope: Scope, outcome: Outcome): Outcome[] =>
  scope.state.outcomes.slice(scope.state.outcomes.indexOf(outcome) + 1);

/** Where the cards are now: elsewhere if a later verb has moved them all together. */
function whereNow(spread: Outcome, scope: Scope): readonly Zone[] {
  const name = spread.memo.use();
  const moves = since(scope, spread).flatMap(({ effect }) =>
    effect.kind === 'move' && isSame(effect.what, slot(name)) ? [effect.to.zone] : [],
  );
  return moves.length > 0 ? moves.slice(-1) : (spreadZones(spread) ?? []);
}

/** Those of the cards that are still where they were laid out. */
export function stillSpread(spread: Outcome, scope: Scope): Filter {
  const putBack = since(scope, spread).filter(({ effect }) => effect.kind === 'move' && effect.to.zone === 'library');
  return and(
    within(...whereNow(spread, scope)),
    is(slot(spread.memo.use())),
    ...(scope.actor.kind === 'slot' ? shareOf(spread, scope.actor) : []),
    ...putBack.map(({ memo }) => not(is(slot(memo.use())))),
  );
}

/** Several of the cards that were then revealed, chosen or exiled are what "one of them" and "the other" mean. */
function innerSpread(scope: Scope): Filter | undefined {
  const spread = lastSpread(scope);
  const inner =
    spread &&
    since(scope, spread).findLast(
      ({ effect, kind }) =>
        kind?.plural &&
        'what' in effect &&
        effect.what?.kind !== 'slot' &&
        (effect.kind === 'reveal' || effect.kind === 'note' || (effect.kind === 'move' && effect.to.zone === 'exile')),
    );
  if (!spread || !inner) return undefined;
  const place = inner.effect.kind === 'move' ? within('exile') : stillSpread(spread, scope);
  return and(place, is(slot(inner.memo.use())), ...unpicked(inner, scope));
}

const unpicked = (after: Outcome, scope: Scope): Filter[] =>
  since(scope, after)
    .filter(
      ({ effect, verb }) =>
        verb !== 'separated' &&
        (effect.kind === 'note' || effect.kind === 'reveal') &&
        effect.what &&
        effect.what.kind !== 'slot',
    )
    .map(({ memo }) => not(is(slot(memo.use()))));

/** Those that nothing has been done with, and that no earlier clause has singled out. */
function leftOver(spread: Outcome, scope: Scope, withoutFound: boolean): Filter {
  const later = since(scope, spread);
  const isUsed = later.some(({ effect }) => effect.kind === 'move' || effect.kind === 'cast');
  const found = spread.effect.kind === 'dig' && (withoutFound || !isUsed) ? [spread.effect.found] : [];
  return and(stillSpread(spread, scope), ...unpicked(spread, scope), ...found.map((name) => not(is(slot(name)))));
}

/** Cards that were only looked at are lost in a shuffle; those that a search found are not (701.24b). */
const isShuffledAway = (spread: Outcome, scope: Scope): boolean =>
  spread.effect.kind === 'look' && since(scope, spread).some(({ effect }) => effect.kind === 'shuffle');

function theRest(scope: Scope, withoutFound: boolean): Filter {
  const spread = lastSpread(scope);
  if (spread && isShuffledAway(spread, scope))
    return innerSpread(scope) ?? refuse('“The rest” have been shuffled away.');
  // Straight after a search, "the rest" are the cards that were not found.
  if (spread?.effect.kind === 'search' && since(scope, spread).length === 0 && !spread.effect.optional)
    return and(within(...spread.effect.zones), whose('owner', is(spread.effect.of)), not(is(slot(spread.memo.use()))));
  if (spread) return leftOver(spread, scope, withoutFound);
  const piled = outcomeOf(scope, 'separated')?.effect;
  const picked = outcomeOf(scope, 'picked');
  if (picked && piled?.kind === 'note' && piled.what?.kind === 'choose')
    return and(piled.what.filter, not(is(slot(picked.memo.use()))));
  // "Each player chooses a creature they control, then sacrifices the rest."
  const [pick, ...more] = scope.state.outcomes
    .filter(({ kind }) => kind && 'selector' in kind && someNode(kind.selector, isChoice))
    .toReversed();
  const choice = pick?.kind && 'selector' in pick.kind ? pick.kind.selector : undefined;
  const offered = isChoose(choice) ? choice.filter : pick?.kind?.filter;
  const pool = scope.state.chosenAmong ?? (more.length === 0 || pick?.verb === 'chosen' ? offered : undefined);
  const taken = scope.state.chosenAmong ? outcomeOf(scope, 'chosen') : pick;
  return pool && taken ? and(pool, not(is(slot(taken.memo.use())))) : refuse('“The rest” refers to nothing.');
}

const isChoice = (node: object): boolean => 'kind' in node && node.kind === 'choose';
const isChoose = (node: unknown): node is Extract<Selector, { kind: 'choose' }> =>
  typeof node === 'object' && node !== null && isChoice(node);

/** A card that has been dealt with is no longer "among them". */
export function notYetTaken(noun: Noun, scope: Scope): Selector {
  const spread = lastSpread(scope);
  const { selector } = noun;
  if (!spread || selector.kind === 'slot' || !since(scope, spread).some(({ effect }) => effect.kind === 'move'))
    return selector;
  // These are the very cards that were dealt with.
  if (
    since(scope, spread).some(
      ({ effect }) => effect.kind === 'move' && selector.kind === 'among' && effect.what === selector,
    )
  )
    return selector;
  const name = spread.memo.use();
  const isAmong = someNode(selector, (node) => 'slot' in node && node.slot === name);
  return isAmong ? limitedTo(selector, stillSpread(spread, scope)) : selector;
}

const everyCard = (filter: Filter, scope: Scope, plural = true): Noun =>
  mention(scope, { ...cardsKind(plural, and(filter, status('card'))), selector: all(filter) });

function pickFrom(filter: Filter, size: Range, scope: Scope, atRandom = false): Noun {
  const selector: Selector = { kind: 'choose', by: atRandom ? 'random' : scope.actor, filter, ...size };
  return mention(scope, { ...cardsKind(size.max !== 1), selector });
}

const spreadOf = (scope: Scope): Filter => stillSpread(lastSpread(scope) ?? refuse('No cards are laid out.'), scope);

const partsOfSpread: Phrase<Noun> = rule<Noun>(() => {
  const done = map(participle, (verb, scope) => (outcomeOf(scope, verb) ? undefined : refuse(`Nothing was ${verb}.`)));
  const thisWay = either(
    word('', undefined),
    phrase`${done} this way`(() => undefined),
  );
  const cards = either(
    phrase`cards ${thisWay}`(() => undefined),
    phrase`${done} cards`(() => undefined),
  );
  const rest = (scope: Scope, withoutFound: boolean): Noun => {
    const filter = theRest(scope, withoutFound);
    return lastSpread(scope) ? everyCard(filter, scope) : { ...cardsKind(true, filter), selector: all(filter) };
  };
  return [
    phrase`the rest [of them|of those cards]`((scope) => rest(scope, false)),
    phrase`the rest of the|those ${cards}`((_, scope) => rest(scope, false)),
    phrase`the (other|others|other pile)`((scope) => {
      const inner = otherExiledPile(scope) ?? innerSpread(scope);
      return inner ? everyCard(inner, scope) : rest(scope, false);
    }),
    phrase`the|all other ${cards}`((_, scope) =>
      everyCard(leftOver(lastSpread(scope) ?? refuse('No cards are laid out.'), scope, true), scope),
    ),
    phrase`all|the ${cards} (that weren't|not) (put onto the battlefield|cast) [this way]`((_, scope) =>
      everyCard(spreadOf(scope), scope),
    ),
    phrase`${range} of (them|those cards|the revealed cards|the exiled cards|the milled cards) ${flag('at random')}`(
      (size, random, scope) => pickFrom(innerSpread(scope) ?? spreadOf(scope), size, scope, random),
    ),
    phrase`any number of (them|those cards)`((scope) =>
      pickFrom(innerSpread(scope) ?? spreadOf(scope), { min: 0 }, scope),
    ),
    phrase`any number of those ${bareDescription}`(({ filter, head }, scope) =>
      head === 'card'
        ? pickFrom(and(innerSpread(scope) ?? spreadOf(scope), filter), { min: 0 }, scope)
        : refuse('They are no cards.'),
    ),
    phrase`${range} of those ${bareDescription}`((size, { filter, head }, scope) =>
      head === 'card'
        ? pickFrom(and(innerSpread(scope) ?? spreadOf(scope), filter), size, scope)
        : refuse('They are no cards.'),
    ),
    phrase`all (of them|of those cards) ${aside(qualifier)}`((filter, scope) =>
      everyCard(and(spreadOf(scope), filter), scope),
    ),
    phrase`${number}`((size, scope) =>
      pickFrom(innerSpread(scope) ?? spreadOf(scope), { min: size, max: size }, scope),
    ),
  ];
});

/** "Your hand", "all graveyards": the cards in them. */
const wholeZones: Phrase<Noun> = rule(() => [
  phrase`${anyPlayer} 's ${list(ownedZone, 'and')}`((filter, zones, scope) => {
    const player = slot(scope.loopSlot());
    scope.first({ kind: 'note', what: { kind: 'choose', by: scope.actor, filter, min: 1, max: 1 }, as: player.slot });
    return everyCard(inside({ zones, owner: is(player) }), scope);
  }),
  phrase`[all the cards in|the cards in|the cards from] ${playerFilterPossessive} ${list(ownedZone, 'and')}`(
    (owner, zones, scope) => everyCard(inside({ zones, owner }), scope),
  ),
  phrase`all ${list(ownedZone, 'and')}`((zones, scope) => everyCard(within(...zones), scope)),
]);

function fromTop(count: Selector & { kind: 'top' }, scope: Scope): Noun {
  return mention(scope, {
    ...cardsKind(count.count !== 1 || count.of.kind === 'all', and(within('library'), status('card'))),
    selector: count,
  });
}

export const halfLibrary = (of: Selector, round: 'up' | 'down'): Amount => ({
  kind: 'divide',
  amount: count(all(and(within('library'), whose('owner', is(of))))),
  by: 2,
  round,
});

const topCards: Phrase<Noun> = rule(() => [
  phrase`the top ${orDefault(number, 1)} ${bareDescription} of ${playerPossessive} graveyard`(
    (size, { filter, head }, owner, scope) =>
      head === 'card'
        ? mention(scope, {
            ...cardsKind(size !== 1, filter),
            selector: { kind: 'top', zone: 'graveyard', of: owner.selector, count: size, filter },
          })
        : refuse('Only cards are there.'),
  ),
  phrase`the top half of ${playerPossessive} library ${rounding}`(({ selector: of }, round, scope) =>
    fromTop({ kind: 'top', zone: 'library', of, count: halfLibrary(of, round) }, scope),
  ),
  phrase`the top ${either<Amount>(
    word('card', 1),
    phrase`${number} cards`((size) => size),
  )}`((size, scope) =>
    scope.says(/shuffles?( your library| their library)?, then (exile|reveal)s? the top/i) ||
    (scope.follows(/^Exile the top \w+( cards)? of your library\. If [^.]*, exile\b[^.]*$/) &&
      scope.precedes(/^instead/))
      ? fromTop({ kind: 'top', zone: 'library', of: scope.actor, count: size }, scope)
      : refuse('It does not say of what.'),
  ),
  phrase`${measure('card(s)')} from the top of ${playerPossessive} library`((count, { selector: of }, scope) =>
    fromTop({ kind: 'top', zone: 'library', of, count }, scope),
  ),
  phrase`[a number of] cards from the top of ${playerPossessive} library equal to ${amount}`(
    ({ selector: of }, count, scope) => fromTop({ kind: 'top', zone: 'library', of, count }, scope),
  ),
]);

/** "A creature card and/or a land card from among them": at most one of each. */
const oneOfEach: Phrase<Noun> = rule(() => [
  phrase`${series(anyOne, 'and/or')} from among (them|those cards|the revealed cards|the milled cards|the cards milled this way)`(
    (kinds, scope) => {
      const among = spreadOf(scope);
      const of = kinds.map(
        ({ filter }): Selector => ({ kind: 'choose', by: scope.actor, filter: and(among, filter), min: 0, max: 1 }),
      );
      return mention(scope, { ...cardsKind(true), selector: { kind: 'union', of } });
    },
  ),
]);

/** "Both cards": the last two things spoken of. */
const bothObjects: Phrase<Noun> = rule(() => [
  phrase`both (cards|creatures|permanents)`((scope) => {
    const singles = scope.state.mentions.filter(
      ({ sort, plural, weak, by }) => sort === 'object' && !plural && (!weak || by === 'event'),
    );
    const own = singles.filter(({ by }) => by === 'target' || by === 'outcome');
    const of = [
      ...new Map(
        (new Set(own.map(({ refer }) => refer)).size === 2 ? own : singles)
          .map((one) => one.refer())
          .map((one) => [JSON.stringify(one), one]),
      ).values(),
    ];
    return of.length === 2
      ? mention(scope, { ...cardsKind(true, and()), selector: { kind: 'union', of } })
      : refuse('It is not clear which two.');
  }),
]);

/** What a verb can move or show. */
export const cardsOrObjects: Phrase<Noun> = rule<Noun>(() => {
  const one = either(
    partsOfSpread,
    oneOfEach,
    objects,
    elaborateChoices,
    piles,
    wholeZones,
    bothObjects,
    topCards,
    phrase`${definiteObjects} from ${aside(namedZone)}`((noun, zone) => ({
      ...noun,
      selector: all(and(inside(zone), asFilter(noun))),
    })),
    phrase`your commander from the command zone`((scope) =>
      pickFrom(and(actorsZone('command', scope), status('commander')), { min: 1, max: 1 }, scope),
    ),
  );
  return [one, phrase`${objects} and ${wholeZones}`((first, second, scope) => together([first, second], scope))];
});
