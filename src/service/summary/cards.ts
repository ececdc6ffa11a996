import type { Game } from '../../engine/game/game.js';
import type { GameObject } from '../../engine/game/object.js';
import { distinct, flatMap, mapDefined } from '../../model/lists.js';

// The cards of a game, as a summary looks them up once the run is over.

export type CardFinder = (id: unknown) => GameObject | undefined;

/** The libraries come last: they are long, and few stories name a card that ends there. */
const zonesOf = ({ players, battlefield, stack }: Game): GameObject[][] => [
  battlefield,
  ...players.map(({ graveyard }) => graveyard),
  stack,
  ...flatMap(players, ({ exile, hand, command }) => [exile, hand, command]),
  ...players.map(({ library }) => library),
];

/** It reads no more zones than it must, and each only once. */
export function cardFinder(game: Game): CardFinder {
  const cards = new Map<unknown, GameObject>();
  let unread: GameObject[][] | undefined;
  return (id) => {
    if (id === undefined || game.players.some((it) => it.id === id)) return undefined;
    unread ??= zonesOf(game).reverse();
    while (unread.length > 0 && !cards.has(id))
      for (const card of unread.pop() ?? []) if (card.id) cards.set(card.id, card);
    return cards.get(id);
  };
}

const legendIn = ({ id, card }: GameObject): string | undefined =>
  id && card?.faces[0]?.name.includes(', ') ? card.faces[0].name : undefined;

/** The names with a comma, of the cards that have an id: the log names no other. */
export const legendsIn = (game: Game): string[] =>
  distinct(flatMap(zonesOf(game), (zone) => mapDefined(zone, legendIn)));
