import { changed, zoneLists } from '../game/create.js';
import { type Proposal, proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import type { GameObject } from '../game/object.js';
import { Refusal } from '../game/refusal.js';
import { current, losesAllAbilities } from '../layers/index.js';
import { noteLibraryOrderUsed } from '../query/select.js';
import { unlockingOnEntering } from '../turn/rooms.js';
import { proposeMove } from './move.js';

export function objectCount(game: Game): number {
  return zoneLists(game).reduce((sum, list) => sum + list.length, 0);
}

/** Refuses to make more objects than a state may hold. */
export function requireRoom(game: Game, objects: number): void {
  if (objectCount(game) + objects <= game.run.maxObjects) return;
  throw new Refusal('limit_exceeded', 'The game would have more objects than are allowed.', { limit: 'objects' });
}

const INTRINSIC_COUNTERS = new Map([
  ['loyalty', '306.5b'],
  ['defense', '310.4b'],
  ['lore', '714.3a'],
]);

/** Counters that it arrives with are put on it (122.6), a planeswalker's and a battle's own too (306.5b, 310.4b). */
function arrivalCounters(game: Game, move: Proposal, object: GameObject): Proposal[] {
  let counters = move.arrival?.counters;
  const add = (kind: string, amount = 0): void => {
    counters = new Map(counters).set(kind, (counters?.get(kind) ?? 0) + amount);
  };
  const entering = object.zone === 'battlefield';
  const now = entering ? current(game, object) : undefined;
  const readsAhead = now?.keywords.includes('read ahead');
  // These come from intrinsic abilities, which it lacks if it will have no abilities on the battlefield (614.12).
  if (now && !losesAllAbilities(game, object)) {
    if (now.types.includes('Planeswalker')) add('loyalty', now.copiable.loyalty);
    if (now.types.includes('Battle')) add('defense', now.copiable.defense);
    if (now.subtypes.includes('Saga') && !readsAhead) add('lore', 1); // 714.3a
  }
  if (!counters) return [];
  return [...counters].map(([counter, amount]) =>
    proposal({
      type: 'countersAdded',
      subject: object,
      player: now?.controller ?? move.player,
      source: move.source,
      counter,
      amount,
      how: entering ? 'enter' : undefined,
      rule: now && (counter === 'lore' && readsAhead ? '714.3b' : (INTRINSIC_COUNTERS.get(counter) ?? '122.6')),
    }),
  );
}

export const holdsEvents = ({ type }: Proposal): boolean =>
  type === 'zoneChanged' ||
  type === 'cardDrawn' ||
  type === 'destroyed' ||
  type === 'countered' ||
  type === 'tokensCreated';

/** The events that an event is made of, which have their own chance to be replaced (616.1g). */
export function containedEvents(game: Game, event: Proposal): Proposal[] {
  const { subject, player, source, token, amount = 0 } = event;
  switch (event.type) {
    case 'zoneChanged':
      if (!event.result) return [];
      return arrivalCounters(game, event, event.result).concat(unlockingOnEntering(game, event.result));
    case 'destroyed':
      return subject?.is === 'object'
        ? [proposeMove(game, subject, 'graveyard', { how: 'destroy', source, player })]
        : [];
    case 'countered':
      if (subject?.is !== 'object' || subject.kind === 'ability') return [];
      return [event.move ?? proposeMove(game, subject, 'graveyard', { how: 'counter', source, player })];
    case 'cardDrawn': {
      const top = player?.library[0];
      if (!top) return [];
      noteLibraryOrderUsed(game, player, [top]);
      return [proposeMove(game, top, 'hand', { how: 'draw', source, player })];
    }
    case 'tokensCreated':
      requireRoom(game, amount);
      return token ? Array.from({ length: amount }, token) : [];
    default:
      return [];
  }
}

/** An attempt to draw from an empty library draws nothing, and is remembered (121.4). */
export function failsToDraw(game: Game, { type, player, cause }: Proposal): boolean {
  if (type !== 'cardDrawn' || !player || player.library.length > 0) return false;
  player.drewFromEmpty = true;
  changed(game);
  log(game, 'drawFailed', '121.4', `${player.id} must draw from an empty library.`, { player: player.id, cause });
  return true;
}
