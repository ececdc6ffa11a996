import {
  all,
  and,
  compare,
  count,
  is,
  matches,
  not,
  PERMANENT,
  related,
  sequence,
  slot,
  status,
  unless,
  whose,
  within,
} from '../../../model/build.js';
import type { Effect, LastingEffect } from '../../../model/effect.js';
import { type Amount, type Condition, greatestSlot, type Selector } from '../../../model/query.js';
import { ARRIVING, type Destination } from '../../../model/verbs.js';
import { someNode } from '../../../model/walk.js';
import type { Zone } from '../../../model/zones.js';
import { isStable, type Noun } from '../../binding/noun.js';
import { doneSlot, mention, outcomeOf } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  later,
  list,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  type Unbound,
  withText,
  word,
  words,
} from '../../parse/combinators.js';
import { halved, measure, plus, thatMuch } from '../amounts.js';
import { condition } from '../conditions.js';
import { duration } from '../durations.js';
import { anyOne, description, located, plural } from '../nouns/descriptions.js';
import { chosenObjects, definiteObjects, objectFilter, objects, participle, selfNoun } from '../nouns/objects.js';
import { playerPossessive } from '../nouns/players.js';
import { cardType, subtype } from '../nouns/vocabulary.js';
import { inside, namedZone, ownedZone } from '../nouns/zones.js';
import { number, numeral, ordinal } from '../numbers.js';
import { choiceOf, inOrder, plainClauses, step } from '../sentences/clauses.js';
import { type Amendment, amendLast } from '../sentences/sentences.js';
import { pick } from './action-parts.js';
import { actorsZone, cardsKind, cardsOrObjects, halfLibrary, limitedTo, notYetTaken } from './cards.js';
import { pickedNumber } from './counters.js';
import { destination, exiledAs, mentionOwner } from './destinations.js';
import { isShuffledPile } from './piles.js';
import { rounding } from './rounding.js';

export type Move = Extract<Effect, { kind: 'move' }>;

export const moving = (what: Selector, to: Destination, player: Selector, how?: string): Move => ({
  kind: 'move',
  what,
  to,
  player,
  ...(how && { how }),
});

const cardsSlot = (what: Selector): string | undefined =>
  what.kind === 'among' ? cardsSlot(what.of) : what.kind === 'slot' ? what.slot : undefined;

/** Of cards that are sorted by type, one that has just gone onto the battlefield does not go into a hand as well. */
function notYetEntered(what: Selector, to: Destination, scope: Scope): Selector {
  const name = cardsSlot(what);
  const hasEntered = ({ effect }: { effect: Effect }): boolean =>
    effect.kind === 'move' && effect.to.zone === 'battlefield' && cardsSlot(effect.what) === name;
  if (to.zone !== 'hand' || !name || !scope.state.outcomes.some(hasEntered)) return what;
  const isSorted = what.kind === 'among' || scope.follows(/onto the battlefield\. If it's an? [^.]*card, [^.]*$/);
  return isSorted && scope.says(/\bput [^.]*into your hand/) ? all(and(is(what), not(PERMANENT))) : what;
}

/** "Exile it and return target card from your graveyard" does not return a target that was the card just exiled. */
function stillInGraveyard(what: Selector, scope: Scope): Selector {
  const { targets, outcomes } = scope.state;
  const target = what.kind === 'slot' ? targets.find(({ slot: name }) => name === what.slot) : undefined;
  if (!target || !someNode(target.filter, (node) => 'places' in node && String(node.places) === 'graveyard'))
    return what;
  const exiles = outcomes.some(({ effect }) => effect.kind === 'move' && effect.to.zone === 'exile');
  const isKnown = outcomes.some(({ effect }) =>
    someNode(effect, (node) => 'slot' in node && node.slot === target.slot),
  );
  return exiles && !isKnown && /\btarget\b/.test(scope.text)
    ? { kind: 'among', of: what, filter: within('graveyard') }
    : what;
}

function move(what: Noun, to: Destination, verb: string, scope: Scope, more?: Partial<Move>): Effect {
  const moved = stillInGraveyard(notYetEntered(notYetTaken(what, scope), to, scope), scope);
  const isShuffled = to.zone === 'library' && !to.order && isShuffledPile(what, scope);
  const effect = { ...moving(moved, isShuffled ? { ...to, order: 'random' } : to, scope.actor), ...more };
  mentionOwner(what, scope);
  return scope.did(effect, verb, what);
}

/** The player who acts chooses anyway, unless it is a target. */
const chosenOrNot: Phrase<Noun> = rule(() => [
  cardsOrObjects,
  phrase`${cardsOrObjects} of their|your choice`((what) =>
    isStable(what.selector) ? refuse('Nothing is chosen now.') : what,
  ),
]);

/** "One into your hand and the rest into your graveyard". */
function placements(verb: string): Phrase<Effect> {
  const one = either(
    phrase`${chosenOrNot} ${destination}`((what, to, scope) => move(what, to, verb, scope)),
    phrase`${later(chosenObjects)} ${destination} from ${namedZone}`((bind, to, from, scope) =>
      move(scope.with({ cardsAt: inside(from) }, bind), to, verb, scope),
    ),
    phrase`all ${description} ${destination} except for ${aside(objectFilter)}`((described, to, spared, scope) => {
      const filter = and(located(plural(described), scope), not(spared));
      return move(mention(scope, { selector: all(filter), sort: 'object', plural: true, filter }), to, verb, scope);
    }),
    phrase`${selfNoun} ${destination} from the command zone`((what, to, scope) => {
      scope.worksFrom('command');
      return move(what, to, verb, scope);
    }),
    phrase`${destination} ${objects}`((to, what, scope) => move(what, to, verb, scope)),
  );
  return rule(() => [one, map(list(step(one), 'and'), atOnce)]);
}

/** What one verb moves, moves at once, unless a later part is what an earlier one left. */
function atOnce(effects: Effect[]): Effect {
  const isSettled = effects.every((effect) => effect.kind === 'move' && isStable(effect.what));
  return isSettled && effects.length > 1 ? { kind: 'together', effects } : inOrder(effects);
}

function topOrBottom(what: Noun, scope: Scope, depth?: number): Effect {
  if (!isStable(what.selector)) refuse('It is not clear what is put there.');
  const options = (['top', 'bottom'] as const).map((position) => ({
    text: position,
    effect: moving(
      what.selector,
      { zone: 'library', position: position === 'top' ? (depth ?? position) : position },
      scope.actor,
    ),
  }));
  return { kind: 'either', player: scope.actor, options };
}

/** The library is shuffled even if nothing went into it (701.24c). */
function shuffleInto(what: Noun, whose: Noun | undefined, scope: Scope): Effect {
  const moved = move(what, { zone: 'library', order: 'shuffled' }, 'shuffled', scope);
  const cards = (): Selector => {
    const { selector } = what;
    if (isStable(selector)) return selector;
    const shuffledIn = slot(scope.state.outcomes.at(-1)?.memo.use() ?? '');
    // "This artifact and your graveyard": the artifact has an owner even if it has left.
    const named = selector.kind === 'union' ? selector.of.filter(isStable) : [];
    return named.length > 0 ? { kind: 'union', of: [...named, shuffledIn] } : shuffledIn;
  };
  return sequence(moved, { kind: 'shuffle', player: whose?.selector ?? related('owner', cards()) });
}

export function exile(what: Noun, to: Omit<Destination, 'zone'>, until: Move['until'], scope: Scope): Effect {
  if (until && (until.kind !== 'until' || (until.event.type !== 'zoneChanged' && until.event.how !== 'becomeMonarch')))
    refuse('Nothing can be exiled for that long.');
  return move(what, { zone: 'exile', ...to }, 'exiled', scope, { how: 'exile', ...(until && { until }) });
}

const exiledUntil = rule(() => [
  optional(
    map(duration, (until, scope) =>
      /^until .* (leaves|monarch)/.test(scope.text) ? until : refuse('That is no event.'),
    ),
  ),
]);

const halfOwnLibrary: Phrase<Amount> = rule(() => [
  phrase`half your|their library ${rounding}`((round, { actor }) => halfLibrary(actor, round)),
]);

function drawing(size: Amount, scope: Scope): Effect {
  const effect: Effect = { kind: 'draw', player: scope.actor, count: size };
  const isRevealed = scope.precedes(/^and reveals? (it|them)/);
  return isRevealed || scope.says(/, then discard one of them\./)
    ? scope.did({ ...effect, actedOn: true }, 'drawn', cardsKind(size !== 1))
    : scope.did(effect, 'drawn');
}

export const zoneVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`destroy(s) ${chosenOrNot}`((what, scope) =>
    scope.did({ kind: 'destroy', what: what.selector }, 'destroyed', what),
  ),
  phrase`destroy(s) ${series(withText(phrase`all ${description}`((it, scope) => all(located(plural(it), scope)))), 'or')}`(
    (sets, scope) =>
      choiceOf(
        sets.map(({ text, value }) => ({ text, value: { kind: 'destroy', what: value } })),
        scope,
      ),
  ),
  phrase`exile(s) ${chosenOrNot} ${exiledAs} ${exiledUntil}`((what, how, until, scope) =>
    exile(what, how, until, scope),
  ),
  phrase`return(s) ${placements('returned')}`((effect) => effect),
  phrase`put(s) ${placements('put')}`((effect) => effect),
  phrase`put(s) ${objects} on [your choice of|their choice of] the top or bottom of (their|your|its owner's) library`(
    topOrBottom,
  ),
  phrase`put(s) ${objects} into (their|your|its owner's) library ${ordinal} from the top or on the bottom`(
    (what, depth, scope) => topOrBottom(what, scope, depth),
  ),
  phrase`shuffle(s) ${cardsOrObjects} into (its|his|her|their) (owner's|owners') library|libraries`((what, scope) =>
    shuffleInto(what, undefined, scope),
  ),
  phrase`shuffle(s) ${selfNoun} into your library from your graveyard`((what, scope) => {
    scope.worksFrom('graveyard');
    return shuffleInto(what, undefined, scope);
  }),
  phrase`put(s) your commander into your hand from the command zone`((scope) =>
    moving(pick(scope.actor, and(actorsZone('command', scope), status('commander'))), { zone: 'hand' }, scope.actor),
  ),
  phrase`shuffle(s) ${cardsOrObjects} [back] into ${aside(playerPossessive)} library`(shuffleInto),
  phrase`sacrifice(s) ${chosenOrNot}`((what, scope) => {
    if (what.sort === 'either') refuse('It could be a player.');
    const own = limitedTo(what.selector, whose('controller', is(scope.actor)));
    return scope.did(moving(own, { zone: 'graveyard' }, scope.actor, 'sacrifice'), 'sacrificed', what);
  }),
  phrase`discard(s) ${later(cardsOrObjects)}`((bind, scope) => {
    const what = scope.with({ cardsAt: actorsZone('hand', scope) }, bind);
    if (what.selector.kind === 'self') scope.worksFrom('hand');
    return scope.did(moving(what.selector, { zone: 'graveyard' }, scope.actor, 'discard'), 'discarded', what);
  }),
  phrase`mill(s) ${either(measure('card(s)'), halfOwnLibrary)}`((count, scope) => {
    const top: Selector = { kind: 'top', zone: 'library', of: scope.actor, count };
    return scope.did(moving(top, { zone: 'graveyard' }, scope.actor, 'mill'), 'milled', cardsKind(count !== 1));
  }),
  phrase`draw(s) ${measure('[additional] card(s)')}`(drawing),
  phrase`draw(s) that many cards ${words({ plus: 1, minus: -1 })} ${numeral}`((sign, more, scope) =>
    drawing(plus(thatMuch(scope), sign * more), scope),
  ),
  phrase`draw(s) half ${number} cards ${rounding}`((size, round, scope) =>
    drawing({ kind: 'divide', amount: size, by: 2, round }, scope),
  ),
  phrase`draw(s) as many cards as (you|they) ${participle} this way`((verb, scope) =>
    drawing(doneSlot(scope, verb), scope),
  ),
  phrase`draw(s) up to ${number} cards`((max, scope) => drawing(pickedNumber(0, max, scope), scope)),
  // Rule 701.12d.
  phrase`exchange your ${ownedZone} and ${ownedZone}`((first, second, scope) => {
    if (first === second) refuse('That is one zone.');
    if ([first, second].includes('library') && !scope.says(/then shuffle/i)) refuse('It does not say in what order.');
    const sending = (from: Zone, zone: Zone): Effect =>
      moving(all(actorsZone(from, scope)), { zone, ...(zone === 'library' && { order: 'shuffled' }) }, scope.actor);
    return { kind: 'together', action: 'exchangeZones', effects: [sending(first, second), sending(second, first)] };
  }),
  phrase`discard(s) ${halved} cards ${rounding}`((size, round, scope) => {
    const what = pick(scope.actor, actorsZone('hand', scope), { kind: 'divide', amount: size, by: 2, round });
    return scope.did(moving(what, { zone: 'graveyard' }, scope.actor, 'discard'), 'discarded', cardsKind(true));
  }),
  phrase`draw(s) another card`((scope) => drawing(1, scope)),
  phrase`counter ${objects}`((what, scope) => scope.did({ kind: 'counter', what: what.selector }, 'countered', what)),
  phrase`put(s)|return(s) ${definiteObjects} ${series(withText(destination), 'or')}`((what, places, scope) =>
    isStable(what.selector)
      ? choiceOf(
          places.map(({ text, value }) => ({ text, value: moving(what.selector, value, scope.actor) })),
          scope,
        )
      : refuse('It is not clear what is put there.'),
  ),
  phrase`put(s) ${definiteObjects} into your hand or graveyard`((what, scope) =>
    isStable(what.selector) && !what.plural
      ? choiceOf(
          (['hand', 'graveyard'] as const).map((zone) => ({
            text: zone,
            value: moving(what.selector, { zone }, scope.actor),
          })),
          scope,
        )
      : refuse('It is not clear what is put there.'),
  ),
]);

const counteredTo: Phrase<Destination> = rule<Destination>(() => [
  phrase`exile (it|that card) ${exiledAs} instead of putting it into (its owner's|that player's) graveyard`((how) => ({
    zone: 'exile',
    ...how,
  })),
  phrase`put (it|that card) ${destination} instead of into (its owner's|that player's) graveyard`((to) => to),
]);

const STATES_WHAT_IT_IS =
  /^(it|they|he|she|that \w+|the creature|each of (them|those \w+)|those \w+)('s|'re| is| are| has| have)\b/i;

const statingWhatItIs: Phrase<Effect> = {
  opens: (token) => plainClauses.opens(token),
  match: (input, start) =>
    plainClauses.match(input, start).filter(({ end }) => STATES_WHAT_IT_IS.test(input.slice(start, end))),
};

/** "If it's a creature" asks about the card that is to enter, and not about the permanent that it once was. */
const ofTheCard = (held: Condition): Condition =>
  held.kind === 'matches' && held.what.kind === 'slot'
    ? { ...held, what: { kind: 'among', of: held.what, filter: status('card') } }
    : held;

/** What a sentence says that a permanent "is" or "has" applies as the sentence before puts it there (611.2e). */
function asItEnters(bind: Unbound<Effect>, scope: Scope, held?: Condition): Amendment {
  const last = scope.state.outcomes.findLast(({ verb }) => verb)?.effect;
  if (last?.kind !== 'move' || last.to.zone !== 'battlefield' || last.to.being) refuse('Nothing enters.');
  const said = bind(scope);
  if (said.kind !== 'lasting' || said.as) refuse('It says more than what it is.');
  const effects = said.effects.map((effect) =>
    effect.kind === 'modify' ? { ...effect, affected: slot(ARRIVING) } : refuse('It says more than what it is.'),
  );
  if (held && (last.what.kind === 'choose' || someNode(held, (node) => 'kind' in node && node.kind === 'done')))
    refuse('That is not known before it enters.');
  return amendLast('move', (no) => {
    const being = { ...said, effects, ...(no.to.faceDown && whileFaceDown(slot(ARRIVING))) };
    const yes = { ...no, to: { ...no.to, being } };
    return held ? { kind: 'if', condition: held, yes, no } : yes;
  });
}

/** What a face-down permanent is said to be, it is only until it is turned face up (708.8). */
const whileFaceDown = (what: Selector): Pick<LastingEffect, 'duration' | 'listsFaceDown'> => ({
  duration: { kind: 'while', condition: matches(what, status('faceDown')) },
  listsFaceDown: true,
});

function asItTurnsFaceDown(bind: Unbound<Effect>, scope: Scope): Amendment {
  if (!scope.follows(/\bturn [^.]* face down\.?$/i)) refuse('Nothing is turned face down.');
  const said = bind(scope);
  const [first, ...others] = said.kind === 'lasting' ? said.effects : [];
  if (said.kind !== 'lasting' || first?.kind !== 'modify' || others.length > 0) refuse('It says more than what it is.');
  const name = scope.loopSlot();
  const effect: Effect = { ...said, effects: [{ ...first, affected: slot(name) }], ...whileFaceDown(slot(name)) };
  // One that was face down already stays what it was (708.2b).
  const { memo } = outcomeOf(scope, 'turned') ?? refuse('Nothing is turned face down.');
  const turned = slot(memo.use());
  return (previous) => [...previous, { kind: 'forEach', of: turned, slot: name, effect }];
}

export const zoneAmendments: Phrase<Amendment> = rule(() => [
  phrase`${later(statingWhatItIs)}`((bind, scope) => asItEnters(bind, scope)),
  phrase`${later(statingWhatItIs)}`(asItTurnsFaceDown),
  phrase`if ${condition} , ${later(statingWhatItIs)}`((held, bind, scope) => asItEnters(bind, scope, ofTheCard(held))),
  phrase`(it|they|that creature|the creature|those creatures) can't be regenerated`(() =>
    amendLast('destroy', (effect) => ({ ...effect, noRegeneration: true })),
  ),
  phrase`(a creature|creatures) destroyed this way can't be regenerated`(() =>
    amendLast('destroy', (effect) => ({ ...effect, noRegeneration: 'creatures' })),
  ),
  phrase`if (that spell|a spell|the spell|it) is|'s countered this way , ${counteredTo}`((to) =>
    amendLast('counter', (effect) => ({ ...effect, to })),
  ),
  phrase`if ${aside(anyOne)} is countered this way , ${counteredTo}`(({ filter }, to, { paragraph, text }) =>
    amendLast('counter', (no) =>
      no.what.kind === 'slot' && !no.as && paragraph.endsWith(`${text}.`)
        ? { kind: 'if', condition: matches(no.what, filter), yes: { ...no, to }, no }
        : refuse('It is not clear which spell.'),
    ),
  ),
]);

export const zoneAmounts: Phrase<Amount> = rule(() => [
  phrase`the greatest number of cards a player ${participle} this way`((verb, scope) =>
    slot(greatestSlot((outcomeOf(scope, verb) ?? refuse(`Nothing was ${verb}.`)).memo.use())),
  ),
]);

function putThere(to: Destination, scope: Scope): Selector {
  const move = scope.state.outcomes.findLast(({ effect }) => effect.kind === 'move' && effect.to.zone === to.zone);
  return slot((move ?? refuse('Nothing was put there.')).memo.use());
}

/** "If you don't put the card into your hand". */
export const zoneConditions: Phrase<Condition> = rule(() => [
  phrase`you put ${aside(anyOne)} ${destination} this way`(({ filter }, to, scope) =>
    compare(count({ kind: 'among', of: putThere(to, scope), filter }), '>', 0),
  ),
  phrase`you can't|don't|didn't ${words({ sacrifice: 'sacrificed', discard: 'discarded' })} a|an ${either<unknown>(cardType, subtype, word('card|permanent', undefined))}`(
    (verb, _, scope) => unless({ kind: 'done', slot: doneSlot(scope, verb).slot }),
  ),
  phrase`you ${words({ '': true, "don't|didn't": false })} put (it|the card|that card|a card) ${destination} [this way]`(
    (isDone, to, scope) => {
      const moved = compare(count(putThere(to, scope)), '>', 0);
      return isDone ? moved : unless(moved);
    },
  ),
]);
