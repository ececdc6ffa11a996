import type { Game } from '../../engine/game/game.js';
import type { Remark } from '../../engine/reasons/remark.js';
import type { WireEvent } from '../../state/schema/index.js';
import { type Point, pointsOf, REASON, RULING } from './points.js';

// Which of the events and the remarks a summary tells.

const MOST = { reasons: 4, asides: 2, withAsides: 3, withFootnote: 2, story: 5, sentences: 7 };

/** The first few that have something to say. */
function pointsOfRemarks(remarks: Iterable<Remark> | undefined, most: number, isMinor: boolean): Point[] {
  const points: Point[] = [];
  for (const { after, rules, words } of remarks ?? []) {
    if (points.length >= most) break;
    const text = words();
    if (text && !points.some((point) => point.words() === text))
      points.push({ at: after + 0.5, weight: REASON, rules, words: () => text, isMinor });
  }
  return points;
}

/** The footnotes that are most often what a question is about. Any other is told only if no rule has been cited. */
const MOST_ASKED: readonly string[] = [
  ...[
    '603.2',
    '611.2c',
    '610.3',
    '614.12',
    '608.2h',
    '118.12',
    '608.2d',
    '305.4',
    '121.5',
    '603.2c',
    '611.2a',
    '608.2c',
  ],
  ...['601.2f', '107.3a', '107.3m', '701.14a', '608.2f', '107.4f', '302.6', '110.4a', '405.5', '603.3d'],
].reverse();

/** That a permanent enters tapped or with counters is seldom the point. */
const isDecisive = ({ weight, rules: [rule] }: Point): boolean =>
  weight === REASON && rule !== '614.1c' && rule !== '614.1d';

const interestOf = ({ rules }: Remark): number => MOST_ASKED.indexOf(rules[0] ?? '');

/**
 * Fills the room that other reasons leave with what is unusual here, and then with what is often asked. A request sets
 * its question up first, so the later of two asides is preferred.
 */
function minorReasons({ run }: Game, reasons: readonly Point[]): Point[] {
  if (!run.asides && !run.footnotes) return [];
  const taken = new Set(reasons.map(({ rules }) => rules[0]));
  const untold = (remarks: Map<string, Remark> | undefined): Remark[] =>
    [...(remarks?.values() ?? [])].filter(({ rules }) => !taken.has(rules[0]));
  const told = pointsOfRemarks(untold(run.asides).reverse(), Math.min(MOST.asides, MOST.withAsides - taken.size), true);
  for (const { rules } of told) taken.add(rules[0]);
  if (taken.size >= MOST.withFootnote || reasons.some(isDecisive)) return told;
  const footnotes = untold(run.footnotes)
    .filter((it) => taken.size === 0 || interestOf(it) >= 0)
    .sort((first, second) => interestOf(second) - interestOf(first));
  return [...told, ...pointsOfRemarks(footnotes, 1, true)];
}

/** Each rule gets its turn before any is told twice. */
function varied(reasons: Point[]): Point[] {
  if (reasons.length < 3) return reasons;
  const isFirst = (point: Point): boolean => reasons.find(({ rules }) => rules[0] === point.rules[0]) === point;
  return [...reasons.filter(isFirst), ...reasons.filter((point) => !isFirst(point))];
}

/** The weightiest points, in the order in which they happened. Of equal events, the later are nearer the result. */
export function mainPoints(game: Game, events: readonly WireEvent[]): Point[] {
  const all = pointsOf(events, false);
  const logged = all.filter(({ weight }) => weight === REASON).slice(-4 * MOST.reasons);
  const remarks = pointsOfRemarks(game.run.remarks, Number.POSITIVE_INFINITY, false);
  const deciding = varied(logged.concat(remarks)).slice(0, MOST.reasons);
  const telling = all.filter(({ weight }) => weight < REASON);
  const minor = minorReasons(game, deciding.concat(telling.filter(({ weight }) => weight === RULING)));
  const reasons = deciding.concat(minor).slice(0, MOST.reasons);
  const story = (telling.length > 0 ? telling : pointsOf(events, true))
    .sort((first, second) => second.weight - first.weight || second.at - first.at)
    .slice(0, Math.min(MOST.story, MOST.sentences - reasons.length));
  return reasons.concat(story).sort((first, second) => first.at - second.at);
}
