import { all, and, is, not, OPPONENT, or, related, SELF, sequence, slot, within } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Filter, Selector } from '../../../model/query.js';
import { ZONES } from '../../../model/zones.js';
import { asFilter, type Noun } from '../../binding/noun.js';
import { isSame, mention, outcomeOf } from '../../binding/references.js';
import type { Pile, Scope } from '../../binding/scope.js';
import { aside, either, list, type Phrase, phrase, refuse, rule, series, words } from '../../parse/combinators.js';
import { measure, plus } from '../amounts.js';
import { history } from '../events/history.js';
import { objects } from '../nouns/objects.js';
import { playerPossessive } from '../nouns/players.js';
import { inOrder, step } from '../sentences/clauses.js';
import { cardsKind, cardsOrObjects } from './cards.js';
import { exile } from './zones.js';

// Rule 700.3. A pile is no object, only a filter that the scope keeps for the later words.

const [FIRST, SECOND] = ['the first pile', 'the second pile'];
const [FACE_DOWN, FACE_UP] = ['the face-down pile', 'the face-up pile'];

function makePile(pile: Pile, scope: Scope): Effect {
  const { name, cards, faceDown } = pile;
  scope.state.piles = [...(scope.state.piles ?? []), pile];
  return { kind: 'pile', what: all(cards), name, player: scope.actor, ...(faceDown && { faceDown }) };
}

const latestSlot = (scope: Scope, verb: string): Selector =>
  slot((outcomeOf(scope, verb) ?? refuse('There is no such pile.')).memo.use());

/** The first pile is a choice of any number of the objects, and the second is the rest. */
function separate(what: Noun, faceDown: 0 | 1 | 2, scope: Scope): Effect {
  const filter = and({ kind: 'in', places: ZONES }, asFilter(what));
  const choice = scope.did({ kind: 'note', what: { kind: 'choose', by: scope.actor, filter, min: 0 } }, 'separated');
  const first = is(latestSlot(scope, 'separated'));
  const [one, other] = faceDown === 1 ? [FACE_DOWN, FACE_UP] : [FIRST, SECOND];
  const rest = and(filter, not(first));
  return sequence(
    choice,
    makePile({ name: one, cards: and(filter, first), ...(faceDown > 0 && { faceDown: true }) }, scope),
    ...(faceDown === 1 ? [{ kind: 'reveal', what: all(rest), player: scope.actor } as const] : []),
    makePile({ name: other, cards: rest, ...(faceDown > 1 && { faceDown: true }) }, scope),
  );
}

type Manner = 'faceDown' | 'anotherFaceDown' | 'faceUp';

const manner: Phrase<Manner> = words({
  'a face-down': 'faceDown',
  'another face-down': 'anotherFaceDown',
  'a face-up': 'faceUp',
});

function exileInPile(what: Noun, how: Manner, scope: Scope): Effect {
  const earlier = scope.state.piles ?? [];
  const isSecond = earlier.length === 1 && earlier[0]?.faceDown === true;
  if (how === 'faceDown' ? earlier.length > 0 : !isSecond) refuse('It is not clear which pile is which.');
  const faceDown = how === 'faceUp' ? undefined : ({ faceDown: true } as const);
  const exiling = exile(what, { ...faceDown }, undefined, scope);
  const first = scope.says(/\banother face-down pile\b/) ? FIRST : FACE_DOWN;
  const name = { faceDown: first, anotherFaceDown: SECOND, faceUp: FACE_UP }[how];
  const cards = and(within('exile'), is(latestSlot(scope, 'exiled')));
  const effect = sequence(exiling, makePile({ name, cards, ...faceDown }, scope));
  // Then it is a cost, which is paid in full or not at all (118.3, 118.12).
  const isCost = scope.precedes(/^\. If you\b/);
  return isCost ? { kind: 'either', player: scope.actor, options: [{ text: scope.text, effect }] } : effect;
}

/** The cards that were just exiled in a face-down pile. */
function exiledPile(scope: Scope): Selector {
  const { effect, memo } = outcomeOf(scope, 'exiled') ?? refuse('There is no pile.');
  return effect.kind === 'move' && effect.to.faceDown ? slot(memo.use()) : refuse('There is no pile.');
}

/** Exile keeps no order, so the shuffle is made where the order shows, by whatever then takes the pile or its top card. */
function shufflePile(scope: Scope): Effect {
  const what = exiledPile(scope);
  scope.addMention({ sort: 'object', plural: false, filter: and(), by: 'other', refer: () => what });
  return { kind: 'shufflePile', what, player: scope.actor };
}

export const isShuffledPile = ({ selector }: Noun, { state }: Scope): boolean =>
  state.outcomes.some(({ effect }) => effect.kind === 'shufflePile' && isSame(effect.what, selector));

const twoPiles = ({ state: { piles } }: Scope): readonly Pile[] =>
  piles?.length === 2 ? piles : refuse('There are not two piles.');

const inEither = (piles: readonly Pile[]): Filter => or(...piles.map(({ cards }) => cards));

function choosePile(player: Selector, scope: Scope, verb = 'picked'): Effect {
  const options = twoPiles(scope).map(({ name, cards }) => ({
    text: name,
    effect: { kind: 'note', what: all(cards) } as const,
  }));
  return scope.did({ kind: 'either', player, options }, verb);
}

/** From then on the piles are known by which way up they are. */
function turnPileUp(scope: Scope): Effect {
  const piles = twoPiles(scope);
  if (!piles.every(({ faceDown }) => faceDown)) refuse('A pile is face up already.');
  const choice = choosePile(scope.actor, scope, 'turned');
  const turned = latestSlot(scope, 'turned');
  scope.state.piles = [
    { name: FACE_DOWN, cards: and(inEither(piles), not(is(turned))), faceDown: true },
    { name: FACE_UP, cards: and(inEither(piles), is(turned)) },
  ];
  return sequence(choice, { kind: 'turnFaceUp', what: turned });
}

/** The pile that was chosen, or else the only one. */
function thatPile(scope: Scope): Noun {
  const selector = scope.state.piles?.length === 1 ? exiledPile(scope) : latestSlot(scope, 'picked');
  return mention(scope, { selector, sort: 'object', plural: true, filter: and() });
}

function pileChosenBy(player: Selector, scope: Scope): Noun {
  scope.first(choosePile(player, scope));
  return thatPile(scope);
}

const unchosen = (scope: Scope): Filter => and(inEither(twoPiles(scope)), not(is(latestSlot(scope, 'picked'))));

/** Piles that were exiled one after the other are no one set of cards, of which "the other" could be the rest. */
export function otherExiledPile(scope: Scope): Filter | undefined {
  const isMeant = scope.state.piles && outcomeOf(scope, 'picked') && !outcomeOf(scope, 'separated');
  return isMeant ? and(within('exile'), unchosen(scope)) : undefined;
}

/** The cards of a pile that is named by its place among the piles. */
const namedPile: Phrase<Filter> = rule(() => [
  phrase`each pile`((scope) => inEither(twoPiles(scope))),
  phrase`the other pile`((scope) => otherExiledPile(scope) ?? unchosen(scope)),
  phrase`(that|the chosen) pile`((scope) => and(inEither(twoPiles(scope)), is(latestSlot(scope, 'picked')))),
]);

/** To search a pile is not to search the library that it lies in. "A card" must be found (701.23d). */
function searchPile(filter: Filter, size: Amount, scope: Scope): Effect {
  const what: Selector = { kind: 'choose', by: scope.actor, filter, min: size, max: size };
  const looking: Effect = { kind: 'look', what: all(filter), player: scope.actor };
  return sequence(looking, scope.did({ kind: 'note', what }, 'found', cardsKind(size !== 1)));
}

function restOfSearchedPile(scope: Scope): Noun {
  const { effect, memo } = outcomeOf(scope, 'found') ?? refuse('No pile was searched.');
  if (effect.kind !== 'note' || effect.what?.kind !== 'choose') refuse('No pile was searched.');
  return { ...cardsKind(true), selector: all(and(effect.what.filter, not(is(slot(memo.use()))))) };
}

export const anOpponent = (by: Selector): Selector => ({ kind: 'choose', by, filter: OPPONENT, min: 1, max: 1 });

const intoPile: Phrase<Effect> = rule(() => [phrase`${cardsOrObjects} in ${manner} pile`(exileInPile)]);

export const pileVerbs: Phrase<Effect> = rule(() => [
  phrase`separate(s) ${objects} into ${words<0 | 1 | 2>({
    'two piles': 0,
    'a face-down pile and a face-up pile': 1,
    'two face-down piles': 2,
  })}`(separate),
  phrase`exile(s) ${intoPile}`((effect) => effect),
  phrase`exile(s) ${list(step(intoPile), 'and')}`(inOrder),
  phrase`shuffle that pile`(shufflePile),
  phrase`choose(s) one of (those|the) piles`((scope) => choosePile(scope.actor, scope)),
  phrase`turn a pile of your choice face up`(turnPileUp),
  phrase`search(es) ${namedPile} for ${measure('card(s)')}`(searchPile),
]);

export const piles: Phrase<Noun> = rule(() => [
  // Nobody knows the order of a shuffled pile, so its top card is any of them.
  phrase`the top card of (the exiled pile|the pile you exiled)`((): Noun => {
    const filter = and(within('exile'), is(related('exiled', SELF)));
    return {
      selector: { kind: 'choose', by: 'random', filter, min: 1, max: 1 },
      sort: 'object',
      plural: false,
      filter,
    };
  }),
  phrase`(one pile|one of those piles)`((scope) => pileChosenBy(scope.actor, scope)),
  phrase`(that|the chosen) pile`(thatPile),
  phrase`the cards in ${namedPile}`((filter, scope) => mention(scope, { ...cardsKind(true), selector: all(filter) })),
  phrase`the rest of that pile`(restOfSearchedPile),
  phrase`[all cards from|all cards in|all creatures in|all permanents in] the pile of ${either(
    phrase`an opponent's`(({ actor }) => anOpponent(actor)),
    phrase`${aside(playerPossessive)}`(({ selector }) => selector),
  )} choice`(pileChosenBy),
]);

/** What follows "for each". No phrase makes a player guess yet: one that does must record that deed, once a resolution. */
export const pileCounts: Phrase<Amount> = rule(() => [
  phrase`spell or ability that caused one or more players ${series(
    words({ 'to guess': 'guess', 'to group cards or permanents into a pile': 'pile' }),
    'or',
  )} this turn`((deeds) => plus(...deeds.map((how) => history({ type: 'performed', how })))),
]);
