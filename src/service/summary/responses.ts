import type { LogEntry, Run } from '../../engine/game/run.js';
import type { Remark } from '../../engine/reasons/remark.js';
import type { Point } from './points.js';

// A request that responds to something under way asks what the response comes to, and nothing else.

/** An ability that outlives its source, and an attack that stands, are remarked on elsewhere. */
const ON_RESPONSES: ReadonlySet<unknown> = new Set(['113.7a', '506.4a']);

const isRuledOn = ({ remarks = [] }: Run): boolean =>
  remarks.some((it) => (it.isOnResponse || ON_RESPONSES.has(it.rules[0])) && it.words());

/** Where it has died, the question is which of the two spells gets there first. */
const isSavedTarget = ({ type, object }: LogEntry, _: number, log: readonly LogEntry[]): boolean =>
  type === 'illegalTarget' &&
  !log.some((it) => it.object === object && it.from === 'battlefield' && it.to === 'graveyard');

/** A target that a response has made illegal is a ruling on it too. */
export const hasRulingOnResponse = (run: Run): boolean => isRuledOn(run) || run.log.some(isSavedTarget);

const LOST_TYPES = '205.1a';

/** The order of the stack, and what the response does by the way: copied values, phasing, flash, not attacking. */
const BY_THE_WAY: ReadonlySet<unknown> = new Set(['405.5', '707.2', '702.26b', '702.8a', '508.1', '712.18']);

export const isBesideResponse = ({ rules: [rule] }: Remark): boolean => BY_THE_WAY.has(rule);

/** Nor does it ask which types the response has taken away, unless a type made a target illegal. */
export const withoutByTheWay = (run: Run, closing: Point[]): Point[] =>
  isRuledOn(run) ? closing.filter((it) => it.rules[0] !== LOST_TYPES) : closing;
