import type { Card, Characteristics } from '../../model/characteristics.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Choice } from '../game/ask.js';
import { askOrder } from '../game/ask.js';
import { zoneLists } from '../game/create.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { glance } from '../game/log.js';
import { inApnapOrder } from '../game/players.js';

const readsOrder = perNode((values: Card | Characteristics) =>
  someNode(values, (node) => 'kind' in node && node.kind === 'top' && 'zone' in node && node.zone === 'graveyard'),
);

/** Whether any card in the game has text that could tell one order of a graveyard from another. */
export function orderMatters(game: Game): boolean {
  const lists = zoneLists(game);
  for (const list of lists) {
    glance(game, list.length / 4);
    let previous: unknown;
    for (const { card, made, copyOf } of list) {
      const values = copyOf ?? made ?? card;
      if (values && values !== previous && readsOrder(values)) return true;
      previous = values;
    }
  }
  return false;
}

const buriesCard = ({ type, result }: Proposal): boolean =>
  type === 'zoneChanged' && result?.zone === 'graveyard' && result.kind === 'card';

/** The events, with the cards that go to a graveyard together in the order that their owner chooses (404.3). */
export function inGraveyardOrder(game: Game, events: Proposal[]): Proposal[] {
  const burials = events.length > 1 ? events.filter(buriesCard) : [];
  if (burials.length < 2 || !orderMatters(game)) return events;
  const ordered = inApnapOrder(game).flatMap((player) => {
    const choices = burials.flatMap((item): Choice<Proposal>[] => {
      const { result } = item;
      const name = result?.card?.name ?? '';
      return result?.owner === player ? [{ item, value: result.id, name, label: name, like: name }] : [];
    });
    const prompt = `In what order do these cards go to ${player.id}'s graveyard? The last will be on top.`;
    return askOrder(game, { player, kind: 'graveyardOrder', rule: '404.3', prompt }, choices);
  });
  // What holds a move, such as a destruction, must still come before it.
  const first = events.filter((event) => !buriesCard(event));
  return [
    ...first.filter(({ within }) => !within || !buriesCard(within)),
    ...ordered,
    ...first.filter(({ within }) => within && buriesCard(within)),
  ];
}
