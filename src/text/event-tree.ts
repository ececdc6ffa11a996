import type { WireEvent } from '../state/schema/index.js';

export interface EventNode {
  event: WireEvent;
  /** The earlier event that this one follows from, where the tree cannot show it. */
  after?: number;
  effects: EventNode[];
}

/** Deeper chains go on at this depth, so that a long loop stays readable. */
const MAX_DEPTH = 6;

/**
 * The log as a tree of causes that still reads in the order of play. An event goes under its cause unless something
 * unrelated came between them, as when a spell resolves after a response.
 */
export function eventTree(events: readonly WireEvent[]): EventNode[] {
  const roots: EventNode[] = [];
  let open: EventNode[] = [];
  for (const event of events) {
    const causeAt = open.findIndex((node) => node.event.seq === event.cause);
    const node: EventNode = { event, effects: [], ...(causeAt < 0 && { after: event.cause }) };
    open = [...open.slice(0, causeAt + 1), node];
    (open[Math.min(causeAt, MAX_DEPTH - 1)]?.effects ?? roots).push(node);
  }
  return roots;
}
