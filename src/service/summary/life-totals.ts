import { listWords } from '../../engine/game/names.js';
import type { FullState, WireEvent } from '../../state/schema/index.js';
import { newPoint, type Point, partyOf } from './points.js';
import { RESULT } from './weights.js';

/** The life totals of the players whose life has changed, even if it has come back to where it was. */
export function lifeTotals(events: readonly WireEvent[], before: FullState, { players }: FullState): Point | undefined {
  const isTouched = (id: string): boolean =>
    events.some(({ type, player }) => player === id && (type === 'lifeLost' || type === 'lifeGained'));
  const changed = players.filter(
    ({ id, life, lost }, at) => !lost && (life !== before.players[at]?.life || isTouched(id)),
  );
  const [first, second] = changed;
  if (!first) return undefined;
  const totals = changed.map(({ id, life }, at) => (at === 0 ? `${id} ends at ${life} life` : `${id} at ${life}`));
  const isAlike = second && changed.every(({ life }) => life === first.life);
  const text = isAlike ? `${listWords(changed.map(({ id }) => id))} each end at ${first.life} life` : listWords(totals);
  const point = newPoint(text, [], RESULT, Number.POSITIVE_INFINITY);
  if (!second) point.subject = partyOf(first.id, first.id);
  return point;
}
