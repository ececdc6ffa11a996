import { newId, newObject } from '../../engine/game/create.js';
import type { Game, Player } from '../../engine/game/game.js';
import type { Entity, GameObject } from '../../engine/game/object.js';
import type { Card } from '../../model/characteristics.js';
import { onlyMatch } from '../canonical/card-names.js';
import { unaffected } from './last-known.js';
import type { LoadedGame } from './loaded-game.js';
import type { References } from './references.js';

/** The permanent that a card was. Its last known information is what is printed (113.7a). */
export function formerPermanent(game: Game, card: Card, owner: Player, became?: GameObject): GameObject {
  const object = newObject({ id: became?.id || newId(game), kind: 'card', owner, card }, 'battlefield');
  object.gone = { was: unaffected(card.whole, owner), became };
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
  if (hasLeft) return formerPermanent(game, cards.named(reference, pointer), controller);
  return references.object(reference, pointer, ...preferences);
}
