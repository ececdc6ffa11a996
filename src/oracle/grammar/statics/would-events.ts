import { compare, IS_YOU, is, or, role, unless, whose } from '../../../model/build.js';
import type { EventPattern } from '../../../model/event.js';
import type { Condition } from '../../../model/query.js';
import { either, map, optional, type Phrase, phrase, refuse, rule, word } from '../../parse/combinators.js';
import { anyParty, type EventPredicate, type Happening, happening, objectParty } from '../events/happening.js';
import { someCounters } from '../events/object-events.js';
import { anyOne, description, plural } from '../nouns/descriptions.js';
import { playerFilter, playerFilterPossessive } from '../nouns/players.js';

// Events that only replacement effects speak of.

const WOULD: Phrase<undefined> = rule(() => [
  map(word('would', undefined), (_, { context }) =>
    context.tense === 'would' ? undefined : refuse('The verb is in the wrong tense.'),
  ),
]);

/** "One or more creature tokens": the kind that is about to be created. */
const tokens: Phrase<Partial<EventPattern>> = rule(() => [
  map(either(phrase`one or more ${description}`(plural), anyOne), ({ filter }, { text }) =>
    /\btokens?\b/.test(text) ? { result: filter } : refuse('Only tokens are created.'),
  ),
]);

const creation = (fields: Partial<EventPattern>): Happening => happening({ type: 'tokensCreated', ...fields });

const underControl: Phrase<Partial<EventPattern> | undefined> = rule(() => [
  optional(phrase`under ${playerFilterPossessive} control`((player) => ({ player }))),
]);

export const replacedEvents: Phrase<Happening> = rule(() => [
  phrase`${tokens} ${WOULD} be created ${underControl}`((kind, _, whose) => creation({ ...kind, ...whose })),
  phrase`an effect ${WOULD} create ${tokens} ${underControl}`((_, kind, whose) => creation({ ...kind, ...whose })),
  phrase`an effect ${WOULD} put ${someCounters} on ${anyParty}`((_, kind, on) =>
    happening({ type: 'countersAdded', byEffect: true, ...kind }, ['subject', on]),
  ),
]);

/** It is the first card that the player draws in their draw step. */
function isFirstOfDrawStep(drawnSoFar = 0): Condition {
  const drawer = is(role('player'));
  const drawn = { type: 'cardDrawn', player: drawer, steps: ['draw'] } as const;
  return {
    kind: 'and',
    conditions: [
      { kind: 'during', steps: ['draw'], turnOf: drawer },
      compare({ kind: 'history', event: drawn, period: 'thisTurn', tally: 'events' }, '=', drawnSoFar),
    ],
  };
}

export const replacedPlayerEvents: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  phrase`draw(s) a card except the first one (you draw in each of your|they draw in each of their) draw steps`(
    ({ context }) => {
      if (context.tense !== 'present') refuse('The verb is in the wrong tense.');
      return (player) => happening({ type: 'cardDrawn', while: unless(isFirstOfDrawStep(1)) }, ['player', player]);
    },
  ),
  phrase`get(s) one or more {e}`(({ context }) => {
    if (context.tense !== 'present') refuse('The verb is in the wrong tense.');
    return (player) => happening({ type: 'countersAdded', counter: 'energy' }, ['subject', player]);
  }),
  phrase`${WOULD} get ${either(someCounters, word('one or more {e}', { counter: 'energy' }))}`(
    (_, kind) => (player) => happening({ type: 'countersAdded', ...kind }, ['subject', player]),
  ),
  phrase`${WOULD} put ${someCounters} on ${anyParty} or on yourself`(
    (_, kind, on) => (player) =>
      happening(
        { type: 'countersAdded', ...kind },
        ['player', player],
        ['subject', { ...on, sort: 'either', filter: or(on.filter, IS_YOU) }],
      ),
  ),
  phrase`${WOULD} pay life`(() => (player) => happening({ type: 'lifeLost', how: 'pay' }, ['player', player])),
  phrase`${WOULD} draw a card except the first one (you draw in each of your|they draw in each of their) draw steps`(
    () => (player) => happening({ type: 'cardDrawn', while: unless(isFirstOfDrawStep()) }, ['player', player]),
  ),
]);

/** "A spell or ability an opponent controls causes you to discard a card". */
export const madeToDiscard: Phrase<Happening> = rule(() => [
  phrase`a spell or ability ${playerFilter} controls causes you to discard ${objectParty}`((player, card) =>
    happening({ type: 'zoneChanged', how: 'discard', player: IS_YOU, source: whose('controller', player) }, [
      'subject',
      card,
    ]),
  ),
]);
