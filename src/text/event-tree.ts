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
 * else came between them, as when two creatures die at once. Then it goes under the nearest earlier cause that it can.
 */
export function eventTree(events: readonly WireEvent[]): EventNode[] {
  const roots: EventNode[] = [];
  const causes = new Map<number, number | undefined>();
  // The latest event and its causes, nearest last, as far as they are above it in the tree.
  const open: EventNode[] = [];
  for (const event of events) {
    let { cause } = event;
    for (let last = open.at(-1); last && last.event.seq !== cause; last = open.at(-1)) {
      if (cause !== undefined && cause > last.event.seq) cause = causes.get(cause);
      else open.pop();
    }
    const node: EventNode = {
      event,
      effects: [],
      ...(open.at(-1)?.event.seq !== event.cause && { after: event.cause }),
    };
    (open[Math.min(open.length, MAX_DEPTH) - 1]?.effects ?? roots).push(node);
    open.push(node);
    causes.set(event.seq, event.cause);
  }
  return roots;
}
