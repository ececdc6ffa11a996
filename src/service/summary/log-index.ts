import type { WireEvent } from '../../state/schema/index.js';

const BY_CAUSE: ReadonlySet<string> = new Set(['shuffled', 'libraryArranged', 'found']);

type Index = Map<unknown, WireEvent[]>;

function add(index: Index, key: unknown, event: WireEvent): void {
  if (!index.get(key)?.push(event)) index.set(key, [event]);
}

/** Finds entries without a search, as a scene may move hundreds of cards. Its tables are made when first needed. */
export class LogIndex {
  private readonly log: readonly WireEvent[];
  private tables: { byCause: Index; byObject: Index } | undefined;

  constructor(log: readonly WireEvent[]) {
    this.log = log;
  }

  private made(): { byCause: Index; byObject: Index } {
    if (this.tables) return this.tables;
    this.tables = { byCause: new Map(), byObject: new Map() };
    for (const event of this.log) {
      if (BY_CAUSE.has(event.type)) add(this.tables.byCause, event.cause, event);
      else if (event.to === 'exile' || event.type === 'copied') add(this.tables.byObject, event.object, event);
    }
    return this.tables;
  }

  /** The searches, shuffles and arrangements that have the same cause as this entry. */
  siblingsOf({ cause }: WireEvent): WireEvent[] {
    return this.made().byCause.get(cause) ?? [];
  }

  /** The earlier entries by which its object was exiled, or made as a copy. */
  pastOf({ object, seq }: WireEvent): WireEvent[] {
    return (this.made().byObject.get(object) ?? []).filter((it) => it.seq < seq);
  }
}
