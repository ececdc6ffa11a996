import type { Run } from '../../engine/game/run.js';
import type { Remark } from '../../engine/reasons/remark.js';
import { distinct, flatMap, mapDefined } from '../../model/lists.js';
import { newPoint, type Point } from './points.js';
import { hasRulingOnResponse, isBesideResponse } from './responses.js';
import type { Scene } from './scenes.js';
import { REASON } from './weights.js';

// Which of the engine's reasons a summary gives.

const MOST_DECIDING = 3;
/** Asides fill the room up to this many reasons. */
const MOST_WITH_ASIDES = 2;
/** In spells, abilities and lands. */
const SHORT_STORY = 3;
/** A footnote is added only to fewer rules than this. */
const MOST_CITED = 3;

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

const graded = (grade: number, rules: string): [string, number][] => rules.split(' ').map((rule) => [rule, grade]);

/** Asides that many boards give rise to. The rarer one is, the likelier that the board was built to ask about it. */
const COMMONNESS: ReadonlyMap<unknown, number> = new Map([
  ...graded(1, '110.2a 118.9c 400.7 603.3 603.3a 608.2h 608.2i 609.3 611.2c 707.2'),
  ...graded(2, '111.7 118.8 405.5 603.3b 603.4 608.2c 701.6b'),
]);

/** A footnote that names a card which did nothing: the request had it there for a reason. */
const OF_BYSTANDER = '603.2';

/** Footnotes that many boards give rise to, with those first that are most often what a question is about. */
const EVERYDAY: readonly string[] = [
  ...'603.2c 608.2g 709.3b 707.10c 608.2h 608.2d 202.3 305.4 400.7 109.2 121.5 609.3 302.6 406.3 405.5'.split(' '),
  ...'602.2b 603.5 605.3b 700.2a 118.9c 118.8 608.2c 603.3 603.4 611.2a 606.4 702.8a'.split(' '),
];
/** From this one on, they are told only beside one other rule at most. */
const SELDOM_ASKED = EVERYDAY.indexOf('608.2d');
/** And from this one on, only where no other rule is. */
const LAST_RESORT = EVERYDAY.indexOf('602.2b');

/** What a later action may have been meant to change. */
const LASTING: ReadonlySet<unknown> = new Set([OF_BYSTANDER, '608.2h', '611.2c']);

const rankOf = ({ rules: [rule = ''] }: Remark): number => (rule === OF_BYSTANDER ? -2 : EVERYDAY.indexOf(rule));

const lastStep = ({ log }: Run): number => log.findLast(({ type }) => type === 'stepBegan')?.seq ?? 0;

/** Where the part of the log begins that the request ends with. What came before only set the question up. */
function questionStart(run: Run, scenes: readonly Scene[]): number {
  const isFresh = (scene: Scene): boolean => scene.kind === 'action' && !scene.answers;
  const asked = scenes.map((it) => it.announcement ?? it).findLast(isFresh)?.heads[0]?.seq ?? 0;
  const before = scenes.findLast(({ kind, heads: [head] }) => kind === 'resolution' && (head?.seq ?? 0) < asked);
  return Math.max((before?.events.at(-1) ?? before?.heads[0])?.seq ?? -1, lastStep(run) - 1);
}

/** Those that a summary with this many rules has room for, the likeliest first. */
function fittingFootnotes(run: Run, start: number, cited: number): Remark[] {
  if (!run.footnotes || cited >= MOST_CITED) return [];
  const isAsked = (it: Remark): boolean => {
    const rank = rankOf(it);
    if (rank >= LAST_RESORT || (rank >= SELDOM_ASKED && cited > 1)) return false;
    return it.after > start || (cited < 2 && LASTING.has(it.rules[0]));
  };
  const all = [...run.footnotes.values()].reverse().sort((first, second) => rankOf(first) - rankOf(second));
  return distinct(all.filter(isAsked).concat(cited === 0 ? all : []));
}

const isAction = ({ kind, announcement }: Scene): boolean => kind === 'action' || announcement?.kind === 'action';

/**
 * Fills the room that other reasons leave with what is unusual here. An aside is preferred if it is rare, is special to
 * this board, and is about the last action, as a request sets its question up first. What is often asked
 * of a card is told only in a short story that no rule has decided.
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
  const isAnswered = hasRulingOnResponse(run);
  const room =
    MOST_WITH_ASIDES - distinct(mapDefined(ruled, (it) => (it.weight === REASON ? it.rules[0] : undefined))).length;
  const tell = (remark: Remark, most: number): void => {
    if (told.length >= most || told.some(({ rules }) => rules[0] === remark.rules[0])) return;
    if (isAnswered && isBesideResponse(remark)) return;
    const isNew = remark.rules.some((rule) => !ruled.some((it) => it.rules.includes(rule)));
    const point = isNew && pointOf(run, remark, true);
    if (point && take(point)) told.push(point);
  };
  const isShort = scenes.filter(isAction).length <= SHORT_STORY;
  const start = questionStart(run, scenes);
  const doubtOf = ({ rules: [rule], after, isGeneral = false }: Remark): number =>
    (COMMONNESS.get(rule) ?? 0) + Number(isGeneral) + Number(after <= start);
  const latestFirst = [...(asides?.values() ?? [])].reverse();
  const passedOn = lastStep(run);
  for (const aside of latestFirst.sort((first, second) => doubtOf(first) - doubtOf(second))) {
    // How a card works is not the question of a request that goes on to a later step.
    const isBygone = aside.after < passedOn && (aside.isGeneral || COMMONNESS.get(aside.rules[0]) === 2);
    if (isBygone) tell(aside, ruled.length < MOST_CITED ? Math.min(room, 1) : 0);
    else tell(aside, isShort || !COMMONNESS.has(aside.rules[0]) ? room : room - 1);
  }
  if (!isShort || room < MOST_WITH_ASIDES || told.length >= room) return;
  const cited = distinct(flatMap(ruled.concat(told), ({ rules }) => rules)).length;
  const first = told.length + 1;
  // A bare story has room for a second, if that is about its last action. A trigger brings a rule of its own.
  const isBare = cited === 0 && !run.log.some(({ type }) => type === 'triggered');
  for (const footnote of fittingFootnotes(run, start, cited))
    tell(footnote, isBare && footnote.after > start ? MOST_WITH_ASIDES : first);
}
