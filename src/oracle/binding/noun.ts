import { all, and, is, within } from '../../model/build.js';
import { isPermanentType, subtypeSetOf } from '../../model/card-types.js';
import type { Filter, Selector } from '../../model/query.js';
import { ZONES } from '../../model/zones.js';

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

/** Whether asking again gives the same things, so that later words need no slot to refer to them. */
export function isStable(selector: Selector): boolean {
  if (selector.kind === 'related') return isStable(selector.of);
  if (selector.kind === 'union') return selector.of.every(isStable);
  if (selector.kind === 'among') return isStable(selector.of);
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

/** With `is`, it says that the things meant are among those that earlier words dealt with, wherever they are now. */
export const ANYWHERE: Filter = within(...ZONES);

/** Everything that matches. What was "destroyed this way" is looked for in that slot, since it is gone. */
export function setOf(filter: Filter): Selector {
  const parts = filter.kind === 'and' ? filter.filters : [];
  const index = parts.indexOf(ANYWHERE);
  const source = index < 0 ? undefined : parts[index + 1];
  if (source?.kind !== 'is') return all(filter);
  return { kind: 'among', of: source.what, filter: and(...parts.toSpliced(index, 2)) };
}
