import { foldName } from '../../catalog/fold-name.js';
import { newObject } from '../../engine/game/create.js';
import type { Player } from '../../engine/game/game.js';
import { placeMarker, warnIfUnchecked } from '../../engine/turn/dungeons.js';
import type { Card } from '../../model/characteristics.js';
import { invalidState, type Listed, type LoadedGame, playerWithId } from './loaded-game.js';

// Cards that begin outside the game: dungeons, with the initiative, companions and sideboards.

function loadRoom({ object, entry, holder, pointer }: Listed): void {
  const rooms = object.card?.dungeon?.rooms;
  if (!rooms) throw invalidState('Only a dungeon can have "room".', `${pointer}/room`, '309.4');
  if (object.zone !== 'command') throw invalidState('A dungeon can be only in the command zone.', pointer, '309.2c');
  if (holder.command.some((other) => other !== object && other.card?.dungeon)) {
    throw invalidState('A player can be in only one dungeon.', pointer, '309.3');
  }
  const { room } = entry;
  const place = room === undefined ? 0 : rooms.findIndex(({ name }) => foldName(name) === foldName(room));
  if (place < 0) {
    const detail = `${entry.card} has no such room. It has ${rooms.map(({ name }) => name).join(', ')}.`;
    throw invalidState(detail, `${pointer}/room`, '309.4');
  }
  placeMarker(object, place);
}

export function loadDungeons({ game, given, cards }: LoadedGame, listed: readonly Listed[]): void {
  for (const each of listed) {
    if (each.entry.room === undefined && !each.object.card?.dungeon) continue;
    loadRoom(each);
    // A room's ability may be waiting to resolve.
    if (given.stack.length > 0) warnIfUnchecked(game, each.object);
  }
  for (const [seat, { initiative, completedDungeons }] of given.players.entries()) {
    if (initiative && game.initiative)
      throw invalidState('Only one player can have the initiative.', '/state/players', '726.3');
    if (initiative) game.initiative = game.players[seat];
    completedDungeons?.forEach((name, place) => {
      const pointer = `/state/players/${seat}/completedDungeons/${place}`;
      if (!cards.named(name, pointer).dungeon) throw invalidState(`${name} is no dungeon.`, pointer, '309.7');
    });
  }
}

export function loadOutsideCards({ game, given, cards }: LoadedGame): void {
  for (const [seat, { id, companion, sideboard }] of given.players.entries()) {
    if (!sideboard && companion === undefined) continue;
    const owner = playerWithId(game, id);
    const add = (card: Card): number => owner.outside.push(newObject({ id: '', kind: 'card', owner, card }, 'outside'));
    for (const name of sideboard ?? []) add(cards.named(name, `/state/players/${seat}/sideboard`));
    if (companion === undefined) continue;
    const pointer = `/state/players/${seat}/companion`;
    const card = cards.named(companion, pointer);
    if (!card.whole.abilities.some(({ keyword }) => keyword === 'companion')) {
      throw invalidState(`${companion} has no companion ability.`, pointer, '702.139a');
    }
    owner.companion = card;
    add(card);
  }
}

export function writeSideboard({ cards }: LoadedGame, { outside, companion }: Player): string[] | undefined {
  if (outside.length === 0) return undefined;
  const own = outside.findLast(({ card }) => card === companion);
  const names = outside.flatMap((object) => (object.card && object !== own ? cards.nameOf(object.card) : []));
  return names.length > 0 ? names : undefined;
}
