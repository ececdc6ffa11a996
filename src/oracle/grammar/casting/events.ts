import { type Phrase, phrase, rule, words } from '../../parse/combinators.js';
import { does, type EventPredicate, happening, objectParty } from '../events/happening.js';
import { manaObjectEvents, manaPlayerEvents } from './mana-rules.js';
import { activatedAbilities } from './spells.js';

export const castingPlayerEvents: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  manaPlayerEvents,
  // Cycling a card is discarding it, and triggers such an ability once (702.29d).
  phrase`cycle(s) or discard(s) ${objectParty}`(
    (card) => (player) => happening({ type: 'zoneChanged', how: 'discard' }, ['player', player], ['subject', card]),
  ),
  phrase`${does('foretell(s)', 'foretold')} a card`(
    () => (player) => happening({ type: 'performed', how: 'foretell' }, ['player', player]),
  ),
  phrase`${does('discover(s)', 'discovered')}`(
    () => (player) => happening({ type: 'performed', how: 'discover' }, ['player', player]),
  ),
  phrase`${does('activate(s)', 'activated')} ${activatedAbilities}`(
    (_, filter) => (player) =>
      happening(
        { type: 'abilityActivated' },
        ['player', player],
        ['subject', { sort: 'object', plural: false, filter, quality: filter }],
      ),
  ),
]);

export const castingObjectEvents: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  manaObjectEvents,
  phrase`${does('become(s)', 'became')} ${words({ crewed: 'crew', saddled: 'saddle' })}`(
    (_, how) => (subject) => happening({ type: 'performed', how }, ['subject', subject]),
  ),
]);
