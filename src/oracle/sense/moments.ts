import { isKind, isNode, listOf, type Node, nodesOf } from './nodes.js';

// Text that asks for a value as of a moment at which the engine does not note it.

const asksSizeOrKeyword = ({ quality, stat }: Node): boolean =>
  quality === 'keyword' || stat === 'power' || stat === 'toughness';

function asksUnrecorded({ period, event }: Node): boolean {
  if (!period || !isNode(event)) return false;
  // What has left the battlefield or the stack keeps all of its last known information.
  const isKept = event.type === 'spellCast' || String(event.from) === 'battlefield';
  return !isKept && nodesOf(event).some(asksSizeOrKeyword);
}

/** A question about an earlier event is about its permanents as they were then (608.2i). */
export const unrecordedPast = (nodes: readonly Node[]): string | undefined =>
  nodes.some(asksUnrecorded)
    ? "The turn's history does not keep a permanent's power, toughness or keywords."
    : undefined;

const countsTheGame = (amount: unknown): boolean =>
  nodesOf(amount).some(({ kind }) => kind === 'all' || kind === 'history');

/** "Creatures with power less than the number of Islands you control can't block". */
const isUnsettled = (effect: unknown): boolean =>
  (isKind(effect, 'forbid') || isKind(effect, 'rule')) &&
  (countsTheGame(effect.amount) || nodesOf(effect).some(({ kind, to }) => kind === 'stat' && countsTheGame(to)));

/** What a resolving effect counts, it counts once (608.2h), but a change of the rules is read whenever it applies. */
export const unsettledAmount = (nodes: readonly Node[]): string | undefined =>
  nodes.some(({ kind, effects }) => kind === 'lasting' && listOf(effects).some(isUnsettled))
    ? 'An amount in a lasting change of the rules is settled as it begins only if it is called X.'
    : undefined;
