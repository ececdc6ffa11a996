import type { Game, Player } from '../../engine/game/game.js';
import { listWords } from '../../engine/game/names.js';
import { headsOf } from '../../engine/game/players.js';
import type { FullState, WireEvent } from '../../state/schema/index.js';
import { newPoint, type Point, partyOf } from './points.js';
import { RESULT, RULING } from './weights.js';

/** Each player gains and loses life by themselves, and the result goes to the total that a team shares (810.9). */
function teamTotals(game: Game, changed: readonly string[], before: FullState): Point {
  const isFirstHead = (player: Player): boolean => changed.includes(player.id) && headsOf(game, player)[0] === player;
  const totals = game.players.filter(isFirstHead).map((player, at) => {
    const team = listWords(headsOf(game, player).map(({ id }) => id));
    const start = before.players.find(({ id }) => id === player.id)?.life;
    const change = start === player.life ? `ends at ${start}` : `goes from ${start} to ${player.life}`;
    return at === 0 ? `${team} share one life total, which ${change}` : `that of ${team} ${change}`;
  });
  return newPoint(totals.join(', and '), ['810.9'], RULING, Number.POSITIVE_INFINITY);
}

/** The life totals of the players whose life has changed, even if it has come back to where it was. */
export function lifeTotals(
  game: Game,
  events: readonly WireEvent[],
  before: FullState,
  { players }: FullState,
): Point | undefined {
  const isTouched = (id: string): boolean =>
    events.some(({ type, player }) => player === id && (type === 'lifeLost' || type === 'lifeGained'));
  const changed = players.filter(
    ({ id, life, lost }, at) => !lost && (life !== before.players[at]?.life || isTouched(id)),
  );
  const [first, second] = changed;
  if (!first) return undefined;
  if (game.format === 'twoHeadedGiant' && second)
    return teamTotals(
      game,
      changed.map(({ id }) => id),
      before,
    );
  const totals = changed.map(({ id, life }, at) => (at === 0 ? `${id} ends at ${life} life` : `${id} at ${life}`));
  const isAlike = second && changed.every(({ life }) => life === first.life);
  const text = isAlike ? `${listWords(changed.map(({ id }) => id))} each end at ${first.life} life` : listWords(totals);
  const point = newPoint(text, [], RESULT, Number.POSITIVE_INFINITY);
  if (!second) point.subject = partyOf(first.id, first.id);
  return point;
}
