import type { CardData } from '../../model/card-data.js';
import type { CardMatch, Catalog, Ruling } from '../catalog.js';
import { foldName } from '../fold-name.js';
import { nameLookup } from '../name-lookup.js';
import { foldRuleNumber } from '../rule-number.js';
import type { CatalogFile } from './catalog-file.js';

/** A name that is no card's costs two reads, and this many cost about what reading every name does. */
const MISSES_BEFORE_INDEXING = 1000;

/** The catalog in `file`. Each card and its rulings are read when first asked for, and then remembered. */
export function storedCatalog(file: CatalogFile): Catalog {
  const cardsRead = new Map<string, CardData>();
  const rulingsRead = new WeakMap<CardData, readonly Ruling[]>();
  let namesRead: readonly string[] | undefined;
  let misses = 0;
  let allKeys: ReadonlySet<string> | undefined;

  function cardAt(key: string): CardData | undefined {
    const card = cardsRead.get(key) ?? file.get('cards', key);
    if (card) cardsRead.set(key, card);
    return card;
  }

  function isSurelyAbsent(key: string): boolean {
    if (misses < MISSES_BEFORE_INDEXING) return false;
    allKeys ??= new Set([...names().map(foldName), ...Array.from(file.entries('faces'), ([face]) => face)]);
    return !allKeys.has(key);
  }

  function byFoldedName(key: string): CardMatch[] {
    if (isSurelyAbsent(key)) return [];
    const whole = cardAt(key);
    if (whole) return [{ card: whole }];
    misses++;
    return (file.get('faces', key) ?? []).flatMap(({ card: cardKey, face }) => {
      const card = cardAt(cardKey);
      return card ? [{ card, face }] : [];
    });
  }

  function names(): readonly string[] {
    namesRead ??= file.names();
    return namesRead;
  }

  return {
    source: 'imported',
    versions: file.manifest.versions,
    size: file.manifest.size,
    ...nameLookup(byFoldedName, () => [names()]),
    rulings(card) {
      let rulings = rulingsRead.get(card);
      if (!rulings) {
        rulings = file.get('rulings', foldName(card.name)) ?? [];
        rulingsRead.set(card, rulings);
      }
      return rulings;
    },
    rule: (number) => file.get('rules', foldRuleNumber(number)),
    names,
    *cards() {
      for (const name of names()) {
        const card = cardAt(foldName(name));
        if (card) yield card;
      }
    },
  };
}
