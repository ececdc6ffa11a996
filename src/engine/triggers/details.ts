import { eventSlot } from '../../model/query.js';
import { isHiddenZone } from '../../model/zones.js';
import type { Game, Trigger } from '../game/game.js';
import { labelOf } from '../game/names.js';

const ROLES = ['subject', 'source', 'other', 'player'] as const;

/** What may tell a trigger from one of the same words: its source, the parts of its event, and their amount. */
export function detailsOfTrigger(game: Game, { frame: { source, slots } }: Trigger): string[] {
  const parts = ROLES.flatMap((role) => slots.get(eventSlot(role))?.entities ?? []).filter(
    (entity) => entity !== source && (entity.is === 'player' || !isHiddenZone(entity.zone)),
  );
  const amount = slots.get(eventSlot('amount'))?.amount;
  return [
    ...(isHiddenZone(source.zone) ? [] : [`from ${labelOf(game, source)}`]),
    ...new Set(parts.map((entity) => `for ${labelOf(game, entity)}`)),
    ...(amount === undefined ? [] : [`for an amount of ${amount}`]),
  ];
}
