import { type Proposal, proposal } from '../game/event.js';

// A melded or merged permanent is one permanent that leaves, and several cards that arrive (712.21, 730.3).

export const hasOtherCards = ({ from, subject }: Proposal): boolean =>
  from === 'battlefield' && subject?.is === 'object' && subject.gone?.alsoBecame !== undefined;

/** The arrival of each card but the first. These have no subject, so what watches permanents does not see them. */
export function movesOfOtherCards(within: Proposal): Proposal[] {
  const { subject, from, how, player, source, seq } = within;
  const cards = (subject?.is === 'object' && subject.gone?.alsoBecame) || [];
  return cards.map((result) =>
    proposal({ type: 'zoneChanged', result, from, to: result.zone, how, player, source, seq, within }),
  );
}

/** For a batch that has happened. */
export const withOtherCards = (events: readonly Proposal[]): readonly Proposal[] =>
  events.some(hasOtherCards) ? events.concat(events.filter(hasOtherCards).flatMap(movesOfOtherCards)) : events;
