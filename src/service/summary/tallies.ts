import type { Game } from '../../engine/game/game.js';
import { counted, listWords } from '../../engine/game/names.js';
import type { Entity } from '../../engine/game/object.js';
import { boostOfCounter } from '../../engine/layers/counters.js';
import { current } from '../../engine/layers/index.js';
import { counterCount } from '../../engine/query/traits.js';
import type { WireEvent } from '../../state/schema/index.js';
import { sized } from './kinds.js';
import { distinctName } from './namesakes.js';
import { newPoint, type Point, partyOf } from './points.js';
import { RESULT } from './weights.js';

// How many counters something ends with, where a reader would have to add them up or look at the board before.

const MOST_TOLD = 2;

/** A chapter or a level says how many there are. */
const TOLD_OTHERWISE: ReadonlySet<unknown> = new Set(['lore', 'level']);

const isLoyaltyCost = ({ rule }: WireEvent): boolean => rule === '606.4';

/** For each permanent or player, the changes in its counters since it last entered. The latest to change comes last. */
function changesIn(events: readonly WireEvent[]): Map<unknown, WireEvent[]> {
  const changes = new Map<unknown, WireEvent[]>();
  for (const event of events) {
    const { type, object, counter, from } = event;
    if (from === 'battlefield') changes.delete(object);
    if ((type !== 'countersAdded' && type !== 'countersRemoved') || TOLD_OTHERWISE.has(counter)) continue;
    const own = changes.get(object) ?? [];
    own.push(event);
    changes.delete(object);
    changes.set(object, own);
  }
  return changes;
}

/** What follows the holder's name, or nothing if one clause of the story gives the number. */
function totalOf(game: Game, holder: Entity, changes: readonly WireEvent[], lastAction: number): string | undefined {
  const last = changes.at(-1);
  const kind = String(last?.counter);
  const own = changes.filter(({ counter }) => counter === kind);
  const total = counterCount(holder, kind);
  if (!last || (own.length === 1 && last.type === 'countersAdded' && last.amount === total)) return undefined;
  // What comes of losing the last one is told.
  if (total === 0 && (own.length === 1 || !boostOfCounter(kind))) return undefined;
  // A loyalty ability that only set the question up.
  if (last.seq < lastAction && isLoyaltyCost(last)) return undefined;
  if (kind === 'loyalty') return `ends with ${total} loyalty`;
  const counters = counted(total, `${kind} counter`);
  const now = holder.is === 'object' && boostOfCounter(kind) ? current(game, holder) : undefined;
  return now?.types.includes('Creature') ? `ends up as ${sized(now)} with ${counters}` : `ends with ${counters}`;
}

const isAction = ({ type, how }: WireEvent): boolean => how === 'cast' || how === 'play' || type === 'attacked';

/** `isDescribed` is true of a permanent whose size or loyalty another sentence gives. */
export function tallies(game: Game, events: readonly WireEvent[], isDescribed: (id: string) => boolean): Point[] {
  const changes = changesIn(events);
  if (changes.size === 0) return [];
  const lastAction = events.findLast(isAction)?.seq ?? 0;
  const holders = new Map<string, { names: Set<string>; id: string; at: number }>();
  for (const [id, own] of [...changes].reverse().slice(0, 2 * MOST_TOLD)) {
    const holder =
      game.players.find((it) => it.id === id) ?? game.battlefield.find((it) => it.id === id && !it.phasedOut);
    const total = holder && !isDescribed(holder.id) && totalOf(game, holder, own, lastAction);
    if (!holder || !total || (holders.size === MOST_TOLD && !holders.has(total))) continue;
    const alike = holders.get(total) ?? { names: new Set<string>(), id: holder.id, at: own.at(-1)?.seq ?? 0 };
    alike.names.add(holder.is === 'player' ? holder.id : distinctName(game, holder));
    holders.set(total, alike);
  }
  return [...holders].reverse().map(([total, { names, id, at }]) => {
    const list = listWords([...names].reverse());
    const point = newPoint(`${list} ${names.size > 1 ? total.replace('ends', 'each end') : total}`, [], RESULT, at);
    if (names.size === 1 && !list.startsWith('each ')) point.subject = partyOf(list, id);
    point.isMinor = true;
    return point;
  });
}
