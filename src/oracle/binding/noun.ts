import { all, and, is } from '../../model/build.js';
import { isPermanentType, subtypeSetOf } from '../../model/card-types.js';
import type { Filter, Selector } from '../../model/query.js';

/** What words say about some objects or players, short of which ones they are. */
export interface Kind {
  sort: 'object' | 'player' | 'either';
  plural: boolean;
  /** What the words require of it. It decides whether "that creature" can mean it. */
  filter: Filter;
}

/** A bound noun phrase. */
export interface Noun extends Kind {
  selector: Selector;
  /** "Each": singular words for every one of them. */
  each?: true;
}

/** The noun as a test, for event patterns and rules. */
export const asFilter = ({ selector }: Noun): Filter => (selector.kind === 'all' ? selector.filter : is(selector));

/** Those of the noun that also match. */
export const narrow = (noun: Noun, filter: Filter): Noun => ({
  ...noun,
  selector: all(and(asFilter(noun), filter)),
  filter: and(noun.filter, filter),
});

/** Whether asking again gives the same things, so that later words need no slot to refer to them. */
export function isStable(selector: Selector): boolean {
  if (selector.kind === 'related') return isStable(selector.of);
  if (selector.kind === 'union') return selector.of.every(isStable);
  return selector.kind !== 'all' && selector.kind !== 'choose' && selector.kind !== 'top';
}

/** The nouns, in lower case, by which something that matches the filter can be called. */
export function nounsOf(filter: Filter): string[] {
  switch (filter.kind) {
    case 'and':
    case 'or':
      return filter.filters.flatMap(nounsOf);
    case 'in':
      return filter.places.map((place) => PLACE_NOUNS[place] ?? 'card');
    case 'status':
      return [filter.status.endsWith('Ability') ? 'ability' : filter.status];
    case 'has':
      if ('kind' in filter.words) return [];
      if (filter.quality === 'type') return filter.words.flatMap(typeNouns);
      return filter.quality === 'subtype'
        ? filter.words.flatMap((word) => [word.toLowerCase(), subtypeSetOf(word)])
        : [];
    default:
      return [];
  }
}

const PLACE_NOUNS: Record<string, string> = { battlefield: 'permanent', stack: 'stack', players: 'player' };

const typeNouns = (type: string): string[] => [
  type.toLowerCase(),
  ...(isPermanentType(type) ? ['permanent type'] : []),
];
