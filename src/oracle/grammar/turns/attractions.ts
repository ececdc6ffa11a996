import type { Ability } from '../../../model/ability.js';
import { and, compare, EVENT_AMOUNT, has, IS_YOU, PERMANENT, SELF } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Condition } from '../../../model/query.js';
import { map, type Phrase, phrase, refuse, rule } from '../../parse/combinators.js';
import { quantity } from '../amounts.js';
import { does, type EventPredicate, happening, objectParty } from '../events/happening.js';
import { history } from '../events/history.js';
import { expand } from '../keywords/expand.js';
import { rest } from '../layouts/sections.js';
import { description } from '../nouns/descriptions.js';
import { numeral } from '../numbers.js';

// Attractions (701.51, 701.52, 702.159, 717).

export const attractionVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`open(s) ${quantity} attraction(s)`((count, scope) =>
    scope.did({ kind: 'openAttraction', player: scope.actor, count }, 'opened', {
      sort: 'object',
      plural: count !== 1,
      filter: and(PERMANENT, has('subtype', 'Attraction')),
    }),
  ),
  phrase`roll(s) to visit (your|their) attractions`(({ actor }) => ({ kind: 'rollToVisit', player: actor })),
  // Only `withPrize` writes this, with the prize itself after it.
  phrase`claim its own prize`(({ actor }) => ({
    kind: 'performed',
    how: 'claimThePrize',
    rule: '702.159b',
    player: actor,
    subject: SELF,
  })),
]);

/** The prize is a part of the visit ability (702.159b). It has to be one sentence, to share the claim's condition. */
function withPrize(text: string): string {
  const [, before, claim, first, others] = /^(.*)([Cc]laim) the prize!\s+Prize — (\w)([^.]*\.)$/s.exec(text) ?? [];
  return first ? `${before}${claim} its own prize, then ${first.toLowerCase()}${others}` : text;
}

export const visitParagraph: Phrase<Ability[]> = rule<Ability[]>(() => [
  phrase`visit — ${rest}`((text, scope) => expand('visit', scope, `Whenever you visit ~, ${withPrize(text)}`)),
]);

export const attractionEvents: Phrase<EventPredicate> = rule<EventPredicate>(() => {
  const deeds = {
    openAttraction: does('open(s)', 'opened'),
    visit: does('visit(s)', 'visited'),
    claimThePrize: phrase`${does('claim(s)', 'claimed')} the prize of`(() => undefined),
  };
  const events = [
    ...Object.entries(deeds).map(([how, verb]) =>
      phrase`${verb} ${objectParty}`(
        (_, attraction): EventPredicate =>
          (player) =>
            happening({ type: 'performed', how }, ['player', player], ['subject', attraction]),
      ),
    ),
    phrase`${does('roll(s)', 'rolled')} to visit (your|their) attractions`(
      (): EventPredicate => (player) => happening({ type: 'performed', how: 'rollToVisit' }, ['player', player]),
    ),
  ];
  return events.map((event) =>
    map(event, (found, { context }) => (context.tense === 'would' ? refuse('That cannot be replaced.') : found)),
  );
});

export const attractionConditions: Phrase<Condition> = rule(() => [
  phrase`you roll a ${numeral}`((result, scope) =>
    scope.follows(/^Whenever you roll to visit your Attractions, if/)
      ? compare(EVENT_AMOUNT, '=', result)
      : refuse('It refers to no roll.'),
  ),
]);

export const attractionCounts: Phrase<Amount> = rule(() => [
  phrase`${description} you 've visited this turn`(({ quality }) =>
    history({ type: 'performed', how: 'visit', player: IS_YOU, subject: quality }, 'thisTurn', 'subject'),
  ),
]);
