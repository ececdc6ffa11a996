import type { CardData } from '../model/card-data.js';
import type { Catalog } from './catalog.js';
import { isWholeCard, nameLookup } from './name-lookup.js';
import { starterCatalog, starterVersion } from './starter/index.js';
import { contentVersion } from './version.js';

/**
 * `imported` with the starter cards that it lacks, so that the scenarios and examples still work after an import of
 * one set. The starter cards are read only when a name is missing.
 */
export function withStarterCards(imported: Catalog): Catalog {
  const isImported = (card: CardData): boolean => imported.matches(card.name).some(isWholeCard);
  let lacking: { cards: CardData[]; names: string[] } | undefined;
  const lacked = (): NonNullable<typeof lacking> => {
    if (lacking) return lacking;
    const cards = [...starterCatalog().cards()].filter((card) => !isImported(card));
    lacking = { cards, names: cards.map(({ name }) => name) };
    return lacking;
  };
  return {
    source: imported.size > 0 ? 'imported' : 'starter',
    versions: { ...imported.versions, cards: contentVersion([imported.versions.cards, starterVersion()]) },
    get size() {
      return imported.size + lacked().cards.length;
    },
    ...nameLookup(
      (folded) => {
        const found = imported.matches(folded);
        // "5 Mountain" is first tried as a name, and no starter card's begins with a digit.
        if (found.some(isWholeCard) || /^\d/.test(folded)) return found;
        const starters = starterCatalog()
          .matches(folded)
          .filter(({ card }) => !isImported(card));
        return starters.some(isWholeCard) ? starters : [...found, ...starters];
      },
      () => [imported.names(), lacked().names],
    ),
    rulings: imported.rulings,
    rule: imported.rule,
    names: () => [...imported.names(), ...lacked().names],
    *cards() {
      yield* imported.cards();
      yield* lacked().cards;
    },
  };
}
