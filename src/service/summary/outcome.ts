import { listWords } from '../../engine/game/names.js';
import type { FullState } from '../../state/schema/index.js';
import type { Beat } from './beats.js';
import { inOrder, newPoint, type Point, pointsOf, rankAmong } from './points.js';
import { ASIDE, REASON, RESULT, RULING, SETTING } from './weights.js';

// The first sentence of a summary: how it all comes out.

const MOST_CLAUSES = 3;

/** How well an event that still stands answers "what happens?". */
const DECISIVE = 5;
const THWARTED = 4;
const LASTING = 3;
const SMALL = 2;
const EXPECTED = 1;

const ranking = (rank: number, types: string): [string, number][] => types.split(' ').map((type) => [type, rank]);

const RANKS: ReadonlyMap<string, number> = new Map([
  ...ranking(DECISIVE, 'gameOver gameLost'),
  ...ranking(THWARTED, 'countered removedFromStack forbidden'),
  ...ranking(LASTING, 'zoneChanged destroyed controlChanged transformed turnedFaceUp countersAdded phasedOut'),
  ...ranking(LASTING, 'removedFromCombat turnsAdded stepsAdded emblemCreated flipped stepSkipped'),
  ...ranking(SMALL, 'cardDrawn manaAdded tapped untapped countersRemoved phasedIn'),
  ...ranking(EXPECTED, 'attached landPlayed'),
]);

function rankOf({ event, weight, isUndone, agent, at }: Beat): number {
  const { type, rule } = event;
  if (isUndone || weight === ASIDE || rule === '103.8a') return 0;
  // A replacement effect that tells where a card went has been moved to that place.
  if (type === 'replaced') return weight === REASON && (at !== event.seq || rule === '701.19a') ? LASTING : 0;
  if (type === 'zoneChanged' && weight === SETTING) return EXPECTED;
  if (type === 'removedFromStack' && rule.startsWith('603.3')) return 0;
  const rank = RANKS.get(type) ?? 0;
  return rank === SMALL && agent?.origin?.type === 'triggered' ? LASTING : rank;
}

const changesLifeOf = ({ event: { type, player, target, rule } }: Beat): unknown =>
  type === 'damageDealt' ? rule === '120.3a' && target : (type === 'lifeGained' || type === 'lifeLost') && player;

/** The one thing that changed a player's life by this much, with the total. */
function causeOfLife(beats: readonly Beat[], id: string, life: number, change: number): Point | undefined {
  const own = beats.filter((beat) => changesLifeOf(beat) === id);
  const total = own.reduce((sum, { event }) => sum + Number(event.amount) * (event.type === 'lifeGained' ? 1 : -1), 0);
  const points = total === change ? pointsOf(own, true) : [];
  const cause = points.length === 1 ? points[0] : undefined;
  if (!cause?.first) return undefined;
  const { event, phrase } = cause.first;
  if (event.type !== 'damageDealt') cause.text += phrase.tail.startsWith(',') ? ', and' : ' and';
  else if (!cause.text.endsWith(id)) return undefined;
  else if (phrase.lead && beats.some((it) => it.phrase.lead === phrase.lead && it.phrase.party !== id))
    return undefined;
  else cause.text += ', who';
  cause.text += ` ends at ${life} life`;
  return cause;
}

function lifeTotals(
  beats: readonly Beat[],
  before: FullState,
  { players }: FullState,
  hasRoom: boolean,
): Point | undefined {
  const lifeOf = (player: (typeof players)[number]): number => before.players[players.indexOf(player)]?.life ?? 0;
  const changed = players.filter(
    (it) => !it.lost && (it.life !== lifeOf(it) || beats.some((beat) => changesLifeOf(beat) === it.id)),
  );
  const only = changed[0];
  if (!only) return undefined;
  const cause = hasRoom && changed.length === 1 && causeOfLife(beats, only.id, only.life, only.life - lifeOf(only));
  if (cause) return cause;
  const totals = changed.map(({ id, life }, at) => (at === 0 ? `${id} ends at ${life} life` : `${id} at ${life}`));
  return newPoint(listWords(totals), [], RESULT, Number.POSITIVE_INFINITY);
}

/** What brought about several results is named once. */
function creditedOnce(points: Point[]): Point[] {
  const named: string[] = [];
  for (const point of points) {
    if (!point.first?.agent) continue;
    const { name } = point.first.agent;
    const { tail } = point.first.phrase;
    if (!named.includes(name)) named.push(name);
    else if (tail.endsWith(name) || tail.includes(' its own ')) point.text = point.text.replace(tail, '');
  }
  return points;
}

/** That a spell becomes a permanent is news only if nothing came after it, and nothing else tells of it. */
function isNews({ scene, phrase }: Beat, last: Beat | undefined, described: readonly Point[]): boolean {
  const isLatest = scene === last?.scene || (last?.event.type === 'zoneChanged' && phrase.party === last.phrase.party);
  return isLatest && !described.some(({ text }) => phrase.party && text.includes(phrase.party));
}

const COUNTED_MOVES: ReadonlySet<unknown> = new Set(['mill', 'discard', 'sacrifice']);

/** To name only the cards that stayed where they went would understate how many were milled, discarded or sacrificed. */
function withWholeDeeds(standing: Beat[], beats: readonly Beat[]): Beat[] {
  const deedOf = ({ event, phrase }: Beat): string => `${event.cause} ${phrase.lead}`;
  const isCounted = ({ event }: Beat): boolean => event.type === 'zoneChanged' && COUNTED_MOVES.has(event.how);
  if (!standing.some(isCounted)) return standing;
  const deeds = new Set(standing.filter(isCounted).map(deedOf));
  const movedOn = beats.filter((it) => it.isUndone && it.phrase.lead && isCounted(it) && deeds.has(deedOf(it)));
  return standing.concat(movedOn).sort((first, second) => first.at - second.at);
}

/** The best results, and first the best of all. A request sets its question up first, so the later of two is preferred. */
function resultsOf(beats: readonly Beat[], described: readonly Point[]): Point[] {
  const last = beats[beats.length - 1];
  const standing = beats.filter((beat) => {
    const rank = rankOf(beat);
    return rank > EXPECTED || (rank === EXPECTED && isNews(beat, last, described));
  });
  const best: Point[] = [];
  for (const point of pointsOf(withWholeDeeds(standing, beats), true)) {
    for (const beat of point.beats) {
      point.worth = Math.max(point.worth, rankOf(beat));
      point.at = beat.at;
    }
    rankAmong(best, point, MOST_CLAUSES);
  }
  for (const point of described) {
    point.worth = LASTING;
    rankAmong(best, point, MOST_CLAUSES);
  }
  return best;
}

/** With no result, the last thing that happened stands in for one. */
function lastDeed(beats: readonly Beat[], state: FullState): Point[] {
  const last = beats.findLast(({ weight, isUndone }) => weight >= RULING && !isUndone) ?? beats.at(-1);
  const point = pointsOf(
    beats.filter(({ event }) => event.type === last?.event.type),
    false,
  ).at(-1);
  const isIdle = last === beats.at(-1) && last?.event.type === 'triggered' && state.stack.length === 0;
  if (point && isIdle) point.text += ', but changes nothing of note';
  else if (point && last?.event.rule === '103.8a') point.text = `nothing of note happens: ${point.text}`;
  return point ? [point] : [];
}

/** The results that matter most, in the order in which they came, and then the life totals. */
export function outcomeOf(
  beats: readonly Beat[],
  described: readonly Point[],
  before: FullState,
  state: FullState,
): Point[] {
  const results = resultsOf(beats, described);
  const best = results[0];
  if (best?.first?.event.type === 'gameOver') {
    const loss = results[1];
    if (loss?.worth !== DECISIVE) return [best];
    best.text = best.text.replace(/ the game$/, '');
    return [best, loss];
  }
  const life = lifeTotals(beats, before, state, results.length < 2);
  // Where nothing came of it, the answer is why not.
  if (!life && (best?.worth ?? 0) <= EXPECTED) {
    const failure = beats.findLast(({ weight, event }) => weight === REASON && event.type !== 'replaced');
    if (failure) return pointsOf([failure], true);
    if (!best) return lastDeed(beats, state);
  }
  if (life && results.length === MOST_CLAUSES) results.pop();
  // What a permanent is in the end comes after its arrival and its counters.
  for (const point of results)
    for (const { first, at } of point.first ? [] : results) {
      const isBefore =
        first && (first.at <= point.at || (first.phrase.party && point.text.startsWith(first.phrase.party)));
      if (isBefore && point.at <= at) point.at = at + 0.5;
    }
  inOrder(results);
  // A creature may have grown, or entered anew, since it dealt its damage.
  const { at = Number.POSITIVE_INFINITY, phrase } = life?.first ?? {};
  const isLater = (point: Point): boolean =>
    (!point.first || point.first.event.to === 'battlefield') &&
    point.at > at &&
    !!phrase?.party &&
    point.text.startsWith(phrase.party);
  if (life) results.splice(results.some(isLater) ? results.findIndex(isLater) : results.length, 0, life);
  return creditedOnce(results);
}
