import type { Point } from './points.js';
import { RESULT, RULING } from './weights.js';

// Which rules a summary cites.

/** They only define a word, so they are cited only if nothing else is. */
const SELF_EVIDENT: ReadonlySet<string> = new Set([
  ...['106.4', '107.5', '110.2a', '111.2', '119.3', '120.3a', '120.3e', '121.1', '122.1', '122.1a', '400.7'],
  ...['106.3', '601.2i', '605.3a', '700.4', '701.8a', '701.13a', '701.26a', '701.26b', '104.2a', '608.3a'],
  ...['602.2', '508.1k', '509.1g', '611.2c', '611.2a', '608.2'],
]);

/** The rules of everyday events are cited only up to this many rules in all. */
const MOST_RULES = 3;
const MOST_WITH_FINALE = 6;

/** A spell's instructions are followed in the order written. */
const IN_ORDER = '608.2c';

/** Mana that is lost and cards that are discarded as time passes are not what a request leads up to. */
export const isTidying = ({ first }: Point): boolean =>
  first?.event.type === 'manaLost' || first?.event.rule === '514.1';

function isLaterStep({ first }: Point, at: number, points: readonly Point[]): boolean {
  const before = points[at - 1]?.first;
  return !!first?.isInstructed && !!before?.isInstructed && before.event.cause === first.event.cause;
}

/**
 * Leaves each point the rules that it is the first to cite. Where rules decided, everyday ones would only hide them,
 * but for those of the `finale`: the last scene is what the request leads up to.
 */
export function settleCitations(points: readonly Point[], isDecision: boolean, finale: readonly Point[]): void {
  const cited: string[] = [];
  const isNew = (rule: string): boolean => !cited.includes(rule) && cited.push(rule) > 0;
  let deciding = isDecision ? 2 : 0;
  for (const point of points) {
    if (point.weight < RULING) continue;
    point.rules = point.rules.filter(isNew);
    if (!point.isMinor && !isTidying(point)) deciding++;
  }
  const isBare = cited.length === 0 && !isDecision;
  const ordered =
    deciding === 0 && cited.length < MOST_RULES && !cited.includes(IN_ORDER) ? points.find(isLaterStep) : undefined;
  const fits = (rule: string): boolean =>
    deciding < 2 && cited.length < MOST_RULES && !SELF_EVIDENT.has(rule) && isNew(rule);
  const plainest = points.findLast(({ rules }) => rules.length > 0);
  const plainestRule = plainest?.rules[0];
  const main = finale.findLast(({ rules, weight }) => rules.length > 0 && weight === RESULT);
  const mainRule = main?.rules[0];
  const fitsFinale = (rule: string): boolean =>
    cited.length < MOST_WITH_FINALE && !SELF_EVIDENT.has(rule) && isNew(rule);
  for (const point of points)
    if (point.weight < RULING) point.rules = point.rules.filter(finale.includes(point) ? fitsFinale : fits);
  if (ordered && isNew(IN_ORDER)) ordered.rules = ordered.rules.concat(IN_ORDER);
  else if (isBare && cited.length === 0 && plainest && plainestRule) plainest.rules = [plainestRule];
  // A rule of the setting up is no rule for what the request ends with.
  else if (cited.length === 1 && main && mainRule && finale.every(({ rules }) => rules.length === 0) && isNew(mainRule))
    main.rules = [mainRule];
}
