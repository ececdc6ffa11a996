import { IS_YOU, slot } from '../../../model/build.js';
import { type Condition, eventSlot } from '../../../model/query.js';
import { asFilter } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import { flag, type Phrase, phrase, rule, words } from '../../parse/combinators.js';
import { be, does, type EventPredicate, type Happening, happening, objectParty } from '../events/happening.js';
import { anyOne } from '../nouns/descriptions.js';
import { selfNoun } from '../nouns/objects.js';
import { chosenWords } from '../nouns/qualifiers.js';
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

const ofChosenColor = (scope: Scope): Condition => ({
  kind: 'overlap',
  first: slot(eventSlot('mana')),
  second: chosenWords('color', scope),
});

export const castingObjectEvents: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  manaObjectEvents,
  phrase`${be} tapped for mana of the chosen color`((_, scope) => (source) => {
    return happening({ type: 'manaAdded', how: 'tap', while: ofChosenColor(scope) }, ['source', source]);
  }),
  // Rule 702.72c.
  phrase`${be} championed with ${selfNoun}`(
    (_, champion) => (subject) =>
      happening(
        { type: 'zoneChanged', how: 'champion', from: ['battlefield'], to: ['exile'], source: asFilter(champion) },
        ['subject', subject],
      ),
  ),
  phrase`${does('become(s)', 'became')} ${words({ crewed: 'crew', saddled: 'saddle' })}`(
    (_, how) => (subject) => happening({ type: 'performed', how }, ['subject', subject]),
  ),
]);

export const castingEvents: Phrase<Happening> = rule<Happening>(() => [
  phrase`${anyOne} 's ability causes you to add one or more mana ${flag('of the chosen color')}`(
    ({ filter }, isChosen, scope) =>
      happening({
        type: 'manaAdded',
        player: IS_YOU,
        source: filter,
        ...(isChosen && { while: ofChosenColor(scope) }),
      }),
  ),
  phrase`${activatedAbilities} ${be} activated`((filter) =>
    happening({ type: 'abilityActivated' }, ['subject', { sort: 'object', plural: false, filter, quality: filter }]),
  ),
]);
