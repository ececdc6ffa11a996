import type { Run } from '../../engine/game/run.js';
import type { Remark } from '../../engine/reasons/remark.js';
import { distinct, mapDefined } from '../../model/lists.js';
import { newPoint, type Point } from './points.js';
import type { Scene } from './scenes.js';
import { REASON } from './weights.js';

// Which of the engine's reasons a summary gives.

const MOST_DECIDING = 3;
/** Asides fill the room up to this many reasons. */
const MOST_WITH_ASIDES = 2;
/** In spells, abilities and lands. */
const SHORT_STORY = 3;

function pointOf({ log }: Run, { after, during, rules, words }: Remark, isMinor: boolean): Point | undefined {
  const text = words();
  if (!text) return undefined;
  // One that is made as something starts to resolve is about that resolution.
  const isEarly = log[after]?.type === 'resolved' && log[after].object === during;
  const point = newPoint(text, rules, REASON, after + (isEarly ? 1.5 : 0.5));
  point.isMinor = isMinor;
  return point;
}

/** The latest for each rule that the log does not give as a reason. */
export function decidingRemarks(run: Run, logged: readonly Point[]): Point[] {
  const reasons = logged.filter(({ weight }) => weight === REASON);
  const most = Math.max(1, MOST_DECIDING - distinct(reasons.map(({ rules }) => rules[0])).length);
  const told: Point[] = [];
  for (const remark of run.remarks?.toReversed() ?? []) {
    const isSame = ({ rules }: Point): boolean => rules[0] === remark.rules[0] && rules[1] === remark.rules[1];
    const point = told.length < most && !told.some(isSame) && !reasons.some(isSame) && pointOf(run, remark, false);
    if (point) told.push(point);
  }
  return told;
}

/** Asides that many boards give rise to. The rarer one is, the likelier that the board was built to ask about it. */
const COMMON: ReadonlySet<unknown> = new Set(
  '118.9c 400.7 601.2f 603.3 603.3a 603.3b 603.4 608.2c 608.2h 608.2i 609.3 611.2c 701.6b 707.2'.split(' '),
);

/** The footnotes that are most often what a question is about, in that order. The first say something of this game. */
const SPECIFIC: readonly string[] =
  '603.2 611.2c 608.2h 305.4 121.5 603.2c 107.3a 107.3m 302.6 608.2g 405.5 709.2'.split(' ');
const MOST_ASKED = SPECIFIC.concat('614.12 608.2d 611.2a 107.4f 110.4a 603.3d'.split(' '));

const isAction = ({ kind, announcement }: Scene): boolean => kind === 'action' || announcement?.kind === 'action';

/**
 * Fills the room that other reasons leave with what is unusual here. A request sets its question up first, so the later
 * of two asides is preferred. What is often asked of a card is told only in a short story that no rule has decided.
 */
export function offerMinorRemarks(
  run: Run,
  ruled: readonly Point[],
  scenes: readonly Scene[],
  take: (remark: Point) => boolean,
): void {
  const { asides, footnotes } = run;
  const told: Point[] = [];
  if (!asides && !footnotes) return;
  const room =
    MOST_WITH_ASIDES - distinct(mapDefined(ruled, (it) => (it.weight === REASON ? it.rules[0] : undefined))).length;
  const tell = (remark: Remark | undefined, most: number): void => {
    if (!remark || told.length >= most || told[0]?.rules[0] === remark.rules[0]) return;
    const isNew = remark.rules.some((rule) => !ruled.some((it) => it.rules.includes(rule)));
    const point = isNew && pointOf(run, remark, true);
    if (point && take(point)) told.push(point);
  };
  const isShort = scenes.filter(isAction).length <= SHORT_STORY;
  if (asides) {
    const latestFirst = [...asides.values()].reverse();
    for (const aside of latestFirst) if (!COMMON.has(aside.rules[0])) tell(aside, room);
    for (const aside of latestFirst) if (COMMON.has(aside.rules[0])) tell(aside, isShort ? room : room - 1);
  }
  const count = told.length + ruled.length;
  if (!footnotes || !isShort || room < MOST_WITH_ASIDES || count > 1) return;
  const most = told.length + 1;
  for (const rule of count === 0 ? MOST_ASKED : SPECIFIC) tell(footnotes.get(rule), most);
  if (count === 0 && told.length === 0) for (const footnote of footnotes.values()) tell(footnote, most);
}
