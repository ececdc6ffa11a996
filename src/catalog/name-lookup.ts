import type { CardData } from '../model/card-data.js';
import type { CardMatch, Catalog, Lookup } from './catalog.js';
import { foldName } from './fold-name.js';
import { type NameLists, searchNames, suggestNames } from './name-search.js';

const DEFAULT_SEARCH_LIMIT = 20;
/** Spellings come from users, so their number is bounded. */
const MAX_REMEMBERED_SPELLINGS = 20_000;
const MAX_REMEMBERED_LENGTH = 200;

/** For each folded name, the card that has it or else every card with a face that has it. Earlier cards win. */
export function indexNames(cards: Iterable<CardData>): Map<string, CardMatch[]> {
  const index = new Map<string, CardMatch[]>();
  for (const card of cards) {
    const key = foldName(card.name);
    if (!index.get(key)?.some(isWholeCard)) index.set(key, [{ card }]);
    else continue;
    for (const [face, { name }] of (card.card_faces ?? []).entries()) {
      const faceKey = foldName(name);
      const others = index.get(faceKey) ?? [];
      if (others.some((other) => isWholeCard(other) || other.card === card)) continue;
      index.set(faceKey, [...others, { card, face }]);
    }
  }
  return index;
}

export function isWholeCard(match: CardMatch): boolean {
  return match.face === undefined;
}

/** The part of a catalog that finds cards by name, given its index of folded names. */
export function nameLookup(
  byFoldedName: (folded: string) => readonly CardMatch[],
  nameLists: () => NameLists,
): Pick<Catalog, 'find' | 'matches' | 'search'> {
  const bySpelling = new Map<string, readonly CardMatch[]>();

  function matches(name: string): readonly CardMatch[] {
    const remembered = bySpelling.get(name);
    if (remembered) return remembered;
    const folded = foldName(name);
    const asFolded = byFoldedName(folded);
    // A plain name is indexed as it stands, so "1,000" has not got the space that folding puts after a comma.
    const found = asFolded.length > 0 ? asFolded : byFoldedName(folded.replace(/(?<=\d), (?=\d)/g, ','));
    if (bySpelling.size >= MAX_REMEMBERED_SPELLINGS) bySpelling.clear();
    if (name.length <= MAX_REMEMBERED_LENGTH) bySpelling.set(name, found);
    return found;
  }

  function find(name: string): Lookup {
    const found = matches(name);
    const [first] = found;
    if (!first) return { status: 'unknown', suggestions: suggestNames(nameLists(), name) };
    if (found.length > 1) return { status: 'ambiguous', suggestions: found.map(({ card }) => card.name) };
    return { status: 'found', ...first };
  }

  return { find, matches, search: (query, limit = DEFAULT_SEARCH_LIMIT) => searchNames(nameLists(), query, limit) };
}
