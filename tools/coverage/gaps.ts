import type { CardData } from '../../src/model/card-data.js';
import type { LineSupport } from '../../src/oracle/index.js';

/** A card with its unsupported lines, and how much it counts. */
export interface Result {
  card: CardData;
  faults: LineSupport[];
  weight: number;
}

/** One missing construction. */
export interface Gap {
  name: string;
  /** The weight of the cards that lack nothing else. */
  finishes: number;
  cards: number;
  examples: { card: string; fault: LineSupport }[];
}

/** The words at which reading stopped, or why the line made no sense. */
function gapOf({ reason = '' }: LineSupport, words: number): string {
  const stop = /reads “(.*?)”(?: after “(.*)”)?\.$/s.exec(reason);
  if (!stop) return reason;
  const before = stop[2]?.split(/\s+/).at(-1) ?? '^';
  const after = (stop[1] ?? '').split(/\s+/).slice(0, words).join(' ');
  return `${before} ▸ ${after}`
    .toLowerCase()
    .replace(/(\{[^}]*\})+/g, '{M}')
    .replace(/\d+/g, 'N')
    .replace(/[.,]$/, '');
}

/** Ranked by the cards that each would finish. A line may of course lack more after the place where it stopped. */
export function rankGaps(results: readonly Result[], words: number): Gap[] {
  const gaps = new Map<string, Gap>();
  for (const { card, faults, weight } of results) {
    const own = new Map(faults.map((fault) => [gapOf(fault, words), fault]));
    for (const [name, fault] of own) {
      const gap = gaps.get(name) ?? { name, finishes: 0, cards: 0, examples: [] };
      gaps.set(name, gap);
      gap.cards++;
      if (own.size === 1) gap.finishes += weight;
      gap.examples[own.size === 1 ? 'unshift' : 'push']({ card: card.name, fault });
    }
  }
  return [...gaps.values()].sort((first, second) => second.finishes - first.finishes || second.cards - first.cards);
}
