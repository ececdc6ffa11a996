import { someNode } from '../../model/walk.js';

// Text that asks for a value as of a moment at which the engine does not note it.

const fieldOf = (node: object, field: string): unknown => Reflect.get(node, field);

const asksSizeOrKeyword = (node: object): boolean =>
  fieldOf(node, 'quality') === 'keyword' || fieldOf(node, 'stat') === 'power' || fieldOf(node, 'stat') === 'toughness';

function asksUnrecorded(node: object): boolean {
  const event = 'period' in node && fieldOf(node, 'event');
  if (typeof event !== 'object' || event === null) return false;
  // What has left the battlefield or the stack keeps all of its last known information.
  const isKept = fieldOf(event, 'type') === 'spellCast' || String(fieldOf(event, 'from')) === 'battlefield';
  return !isKept && someNode(event, asksSizeOrKeyword);
}

/** A question about an earlier event is about its permanents as they were then (608.2i). */
export const unrecordedPast = (nodes: readonly object[]): string | undefined =>
  nodes.some(asksUnrecorded)
    ? "The turn's history does not keep a permanent's power, toughness or keywords."
    : undefined;

const countsTheGame = (node: object): boolean => ['all', 'history'].includes(String(fieldOf(node, 'kind')));

/** "Creatures with power less than the number of Islands you control". */
const comparesWithTheGame = (node: object): boolean =>
  fieldOf(node, 'kind') === 'stat' && someNode(fieldOf(node, 'to'), countsTheGame);

function hasUnsettledAmount(effect: object): boolean {
  const kind = fieldOf(effect, 'kind');
  if (kind !== 'forbid' && kind !== 'rule') return false;
  return someNode(effect, comparesWithTheGame) || someNode(fieldOf(effect, 'amount'), countsTheGame);
}

/** What a resolving effect counts, it counts once (608.2h), but a change of the rules is read whenever it applies. */
export const unsettledAmount = (nodes: readonly object[]): string | undefined =>
  nodes.some((node) => fieldOf(node, 'kind') === 'lasting' && someNode(fieldOf(node, 'effects'), hasUnsettledAmount))
    ? 'An amount in a lasting change of the rules is settled as it begins only if it is called X.'
    : undefined;
