import { all, and, has, is, PERMANENT, PLAYER, related, whose } from '../../../model/build.js';
import type { Amount } from '../../../model/query.js';
import type { Destination } from '../../../model/verbs.js';
import type { Noun } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  list,
  many,
  map,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  word,
  words,
} from '../../parse/combinators.js';
import { amount, perEach, quantity, times } from '../amounts.js';
import { objects, recipients } from '../nouns/objects.js';
import { playerPossessive, players } from '../nouns/players.js';
import { counterKind } from '../nouns/vocabulary.js';
import { number, ordinal } from '../numbers.js';

export type Arrival = Omit<Destination, 'zone'>;

const OWNERS = "(its|his|her|their|that card's) (owner's|owners')";

/** Whose zone it is. A card goes to its owner's whatever the words say (400.3). */
const holder: Phrase<undefined> = rule(() => [word(OWNERS, undefined), map(aside(playerPossessive), () => undefined)]);

export interface CounterHeap {
  counter: string;
  amount: Amount;
}

/** "A +1/+1 counter and two charge counters". */
export const counterHeaps: Phrase<CounterHeap[]> = rule(() => [
  list(
    phrase`${quantity} [additional] ${counterKind} counter(s)`((size, counter) => ({ counter, amount: size })),
    'and',
  ),
]);

const ON_IT = word('on (it|them|him|her|each of them)', undefined);

const withCounters: Phrase<Arrival> = rule(() => [
  phrase`with ${counterHeaps} ${ON_IT} ${perEach}`((heaps, _, each) => ({
    counters: heaps.map((heap) => ({ ...heap, amount: times(heap.amount, each) })),
  })),
  phrase`with a number of ${counterKind} counters ${ON_IT} equal to ${amount}`((counter, _, size) => ({
    counters: [{ counter, amount: size }],
  })),
]);

const arrivalDetail: Phrase<Arrival> = rule<Arrival>(() => [
  words<Arrival>({
    tapped: { tapped: true },
    attacking: { attacking: true },
    'transformed|converted': { transformed: true },
    'face down': { faceDown: true },
    [`under ${OWNERS} control`]: { controller: 'owner' },
  }),
  phrase`attacking ${aside(players)} or a planeswalker (they control|that player controls)`(({ selector }) => ({
    attacking: {
      kind: 'union',
      of: [selector, all(and(PERMANENT, has('type', 'Planeswalker'), whose('controller', is(selector))))],
    },
  })),
  phrase`attacking ${aside(recipients)}`((defender) =>
    defender.plural || defender.each || defender.selector.kind === 'choose'
      ? refuse('It does not say which is attacked.')
      : { attacking: defender.selector },
  ),
  phrase`blocking ${objects}`((attacker) =>
    attacker.plural || attacker.each ? refuse('It does not say which is blocked.') : { blocking: attacker.selector },
  ),
  phrase`under their control`(({ actor }) =>
    actor.kind === 'you' ? refuse('Somebody else is meant.') : { controller: actor },
  ),
  phrase`under ${aside(playerPossessive)} control`(({ selector }) => ({ controller: selector })),
  phrase`under the control of ${aside(players)}`(({ selector }) => ({ controller: selector })),
  phrase`attached to ${either(objects, players)}`(({ selector }) => ({ attachedTo: selector })),
  withCounters,
]);

/** "Tapped and attacking under your control with a +1/+1 counter on it". */
export const arrival: Phrase<Arrival> = rule(() => [
  map(many(arrivalDetail, '[and]'), (details) => {
    const keys = details.flatMap((detail) => Object.keys(detail));
    if (new Set(keys).size < keys.length) refuse('It says the same thing twice.');
    return Object.assign({}, ...details);
  }),
]);

/** What may follow "exile it". */
export const exiledAs: Phrase<Arrival> = rule(() => [
  orDefault(either<Arrival>(word('face down', { faceDown: true }), withCounters), {}),
]);

const libraryPlace: Phrase<Arrival> = rule<Arrival>(() => {
  const library = either(
    phrase`${holder} library|libraries`(() => undefined),
    word('(that|the) library', undefined),
  );
  const ofLibrary = orDefault(
    phrase`of ${library}`(() => undefined),
    undefined,
  );
  return [
    phrase`[back] on [the] top ${ofLibrary}`(() => ({})),
    word('back', {}),
    phrase`${ordinal} from the top`((position, scope) =>
      scope.follows(/\bshuffle and put [^,.]*$/) ? { position } : refuse('It does not say of what.'),
    ),
    phrase`on the bottom ${ofLibrary}`(() => ({ position: 'bottom' })),
    phrase`into ${library} ${ordinal} from the top`((_, position) => ({ position })),
    phrase`into ${library} just beneath the top ${number} cards of that library`((_, above) => ({
      position: { kind: 'sum', terms: [above, 1] },
    })),
  ];
});

const order: Phrase<Arrival> = rule(() => [
  orDefault(words<Arrival>({ 'in any order': { order: 'chosen' }, 'in a random order': { order: 'random' } }), {}),
]);

/** "To its owner's hand", "onto the battlefield tapped", "on the bottom of your library in a random order". */
export const destination: Phrase<Destination> = rule<Destination>(() => [
  phrase`into that player 's graveyard`((scope) =>
    scope.follows(/\ban opponent owns from exile$/) ? { zone: 'graveyard' } : refuse('Another player is meant.'),
  ),
  phrase`to|into ${holder} hand(s)`(() => ({ zone: 'hand' })),
  phrase`to|into ${holder} graveyard(s)`(() => ({ zone: 'graveyard' })),
  phrase`[back] to|onto the battlefield ${orDefault(arrival, {})}`((how) => ({ zone: 'battlefield', ...how })),
  phrase`${libraryPlace} ${order}`((place, how) => ({ zone: 'library', ...place, ...how })),
  words<Destination>({ 'into exile': { zone: 'exile' }, 'to|into the command zone': { zone: 'command' } }),
]);

/** After "return it to its owner's hand", "that player" is its owner. */
export function mentionOwner(what: Noun, scope: Scope): void {
  if (
    scope.actor.kind !== 'you' ||
    what.plural ||
    what.each ||
    what.selector.kind !== 'slot' ||
    !/\bowner's (hand|library)/.test(scope.text)
  )
    return;
  const owner = related('owner', what.selector);
  scope.addMention({ sort: 'player', plural: false, filter: PLAYER, by: 'other', refer: () => owner });
}
