import { foldName } from '../../catalog/fold-name.js';
import { newId, newObject } from '../../engine/game/create.js';
import type { Game, Player } from '../../engine/game/game.js';
import type { Entity, GameObject } from '../../engine/game/object.js';
import { isPermanentType } from '../../model/card-types.js';
import { type Card, NO_CHARACTERISTICS } from '../../model/characteristics.js';
import type { Zone } from '../../model/zones.js';
import { onlyMatch } from '../canonical/card-names.js';
import { unaffected } from './last-known.js';
import type { LoadedGame } from './loaded-game.js';
import type { References } from './references.js';

/** Where a card comes from that is moved in this way, if not from the battlefield. */
export const LEFT_BY: Readonly<Record<string, Zone>> = { discard: 'hand', mill: 'library' };

/** The face that a spell of this name was cast as, if that is not the card as a whole. */
export function faceCast(card: Card | undefined, name: string | undefined): number | undefined {
  const face = name ? (card?.faces.findIndex((each) => foldName(each.name) === foldName(name)) ?? -1) : -1;
  return face > 0 || (face === 0 && card?.layout === 'split') ? face : undefined;
}

/** A card that the state does not list, as it was in a zone. Its last known information is what is printed (113.7a). */
export function absentObject(game: Game, card: Card | undefined, zone: Zone, owner: Player, name?: string): GameObject {
  const object = newObject({ id: newId(game), kind: card ? 'card' : 'unknown', owner, card }, zone);
  if (zone === 'stack') object.face = faceCast(card, name);
  const printed = object.face === undefined ? card?.whole : card?.faces[object.face];
  object.gone = { was: unaffected(printed ?? NO_CHARACTERISTICS, owner) };
  return object;
}

/** The source of an ability or an effect that is written by hand: an object in the state, or a card that has left. */
export function sourceNamed(
  { game, cards }: LoadedGame,
  references: References,
  reference: string,
  controller: Player,
  pointer: string,
  ...preferences: ((entity: Entity) => boolean)[]
): GameObject {
  const hasLeft = references.all(reference).length === 0 && onlyMatch(cards.catalog, reference) !== undefined;
  if (!hasLeft) return references.object(reference, pointer, ...preferences);
  const card = cards.named(reference, pointer);
  const zone = card.whole.types.some(isPermanentType) ? 'battlefield' : 'stack';
  const known = references.absent.find((it) => it.card === card && it.owner === controller);
  return known ?? absentObject(game, card, zone, controller);
}
