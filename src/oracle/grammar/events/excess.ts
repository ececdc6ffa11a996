import { slot } from '../../../model/build.js';
import { type Amount, eventSlot } from '../../../model/query.js';
import { type Phrase, phrase, refuse, rule } from '../../parse/combinators.js';
import { be, type EventPredicate, happening } from './happening.js';
import { damageKind } from './object-events.js';

// Events of excess damage (120.10). What one instruction has just dealt is in `verbs/damage.ts`.

export const excessEvents: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  phrase`${be} dealt excess ${damageKind}`((_, kind, { context }) => {
    if (kind.amount || context.tense === 'would') refuse('Excess damage is known only once it is dealt.');
    return (subject) => happening({ type: 'damageDealt', excess: true, ...kind }, ['subject', subject]);
  }),
]);

export const excessOfEvent: Phrase<Amount> = rule(() => [
  phrase`(the excess|that excess damage)`((scope) =>
    scope.follows(/^Whenever an? [^,]* is dealt excess /)
      ? slot(eventSlot('excess'))
      : refuse('It refers to no event.'),
  ),
]);
