import type { Game } from '../../engine/game/game.js';
import { counted, nameOf } from '../../engine/game/names.js';
import type { GameObject } from '../../engine/game/object.js';
import { counterCount } from '../../engine/query/traits.js';
import { flatMap, mapDefined } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import type { Passage } from './passages.js';
import { glossPoint } from './wording.js';

// After a step that is stopped or replaced, the plain state of what it was about.

/** It is told after the event, if that is told. */
interface EndState {
  event: WireEvent;
  text: string;
  rules: readonly string[];
}

type Finder = (game: Game, event: WireEvent, events: readonly WireEvent[]) => EndState | undefined;

const exiledIn = ({ players }: Game): GameObject[] => flatMap(players, ({ exile }) => exile);

/** What replaces a draw cannot happen, and the draw does not come back. */
const ofReplacedDraw: Finder = (game, event, events) => {
  const replaced = event.type === 'forbidden' ? events[Number(event.cause) - 1] : undefined;
  if (replaced?.type !== 'replaced' || replaced.event !== 'cardDrawn' || replaced.rule !== '614.6') return undefined;
  const player = game.players.find(({ id }) => replaced.text.startsWith(`${id} does not draw `));
  if (!player || player.lost || player.library.length > 0) return undefined;
  const text = `The draw is replaced all the same, so ${player.id} does not lose for the empty library`;
  return { event, text, rules: ['704.5b'] };
};

/** A countered ability of a card in exile leaves it there. */
const ofCounteredInExile: Finder = (game, event, events) => {
  if (event.type !== 'countered') return undefined;
  const put = events.findLast(
    ({ seq, type, object }) => seq < event.seq && type === 'putOnStack' && object === event.object,
  );
  const card = put && exiledIn(game).find(({ id, faceDown }) => id === put.source && !faceDown);
  const isTouched = ({ seq, object }: WireEvent): boolean => seq > event.seq && object === card?.id;
  if (!card || events[Number(put.cause) - 1]?.rule !== '702.62a' || events.some(isTouched)) return undefined;
  const [name, time] = [nameOf(game, card), counterCount(card, 'time')];
  const text =
    time > 0
      ? `${name} stays suspended, with ${counted(time, 'time counter')}`
      : `${name} is not cast, and stays in exile with no time counter, no longer suspended`;
  return { event, text, rules: ['702.62b'] };
};

/** Only the player who has left could look at a card that is exiled face down. */
const ofUnseenCard: Finder = (game, event) => {
  if (event.type !== 'gameLost' || game.result) return undefined;
  const card = exiledIn(game).find(
    ({ faceDown, seenBy }) =>
      faceDown && seenBy?.some(({ id }) => id === event.player) && seenBy.every((it) => it.lost),
  );
  const text = card && `${card.owner.id}'s card stays in exile face down, and now nobody may look at it`;
  return text ? { event, text, rules: ['406.3'] } : undefined;
};

/** To be a commander is no ability, and so is not lost with those. */
const ofPlainCommander: Finder = (game, event, events) => {
  if (event.type !== 'zoneChanged' || event.rule !== '903.9a') return undefined;
  const turnStart = events.findLast(({ seq, type }) => seq < event.seq && type === 'turnBegan')?.seq ?? 0;
  const stripped = flatMap(events.slice(turnStart, event.seq), ({ type, text, seq }) =>
    type === 'effectBegan' && text.includes(' loses all abilities') ? (game.run.affected?.get(seq) ?? []) : [],
  ).find(({ id }) => id === event.object);
  const text = stripped && `Being a commander is not an ability, so ${stripped.name} stayed one`;
  return text ? { event, text, rules: ['903.3'] } : undefined;
};

const FINDERS: Readonly<Record<string, Finder>> = {
  forbidden: ofReplacedDraw,
  countered: ofCounteredInExile,
  gameLost: ofUnseenCard,
  zoneChanged: ofPlainCommander,
};

export function tellEndStates(game: Game, events: readonly WireEvent[], passages: readonly Passage[]): void {
  const said = new Set<string>();
  for (const passage of passages.toReversed()) {
    const told = flatMap(passage.points, ({ beats }) => beats);
    for (const { event, text, rules } of mapDefined(told, ({ event }) => FINDERS[event.type]?.(game, event, events))) {
      if (said.has(text)) continue;
      said.add(text);
      passage.remarks.push(glossPoint(text, rules, Math.max(event.seq, passage.points.at(-1)?.at ?? 0)));
    }
  }
}
