import type { CardData } from '../model/card-data.js';
import type { Catalog, CatalogVersions, Rule, Ruling } from './catalog.js';
import { foldName } from './fold-name.js';
import { indexNames, isWholeCard, nameLookup } from './name-lookup.js';
import { foldRuleNumber } from './rule-number.js';
import { contentVersion } from './version.js';

export interface MemoryCatalogOptions {
  source?: Catalog['source'];
  /** By the name of the whole card. */
  rulings?: Readonly<Record<string, readonly Ruling[]>>;
  rules?: readonly Rule[];
}

/** A catalog of just these cards. Of two with one name, the first is kept. */
export function memoryCatalog(given: readonly CardData[], options: MemoryCatalogOptions = {}): Catalog {
  const index = indexNames(given);
  const cards = [...index.values()].flatMap((matches) => matches.filter(isWholeCard).map(({ card }) => card));
  const names = cards.map(({ name }) => name);
  const rulings = new Map(Object.entries(options.rulings ?? {}));
  const rules = new Map(options.rules?.map((rule) => [rule.number, rule]));
  let versions: CatalogVersions | undefined;
  return {
    source: options.source ?? 'memory',
    get versions() {
      versions ??= { cards: contentVersion(cards), rulings: contentVersion(rulings), rules: contentVersion(rules) };
      return versions;
    },
    size: cards.length,
    ...nameLookup(
      (folded) => index.get(folded) ?? [],
      () => [names],
    ),
    rulings: (card) => rulings.get(card.name) ?? [],
    rule: (number) => rules.get(foldRuleNumber(number)),
    names: () => names,
    cards: () => cards,
  };
}

/**
 * `base` with a request's own cards, which win over its cards of the same name. Versions stay those of `base`.
 * One of the request's cards has the official rulings only if its text is the official text.
 */
export function withCards(base: Catalog, cards: readonly CardData[]): Catalog {
  if (cards.length === 0) return base;
  const own = memoryCatalog(cards);
  const isHidden = (name: string): boolean => own.matches(name).some(isWholeCard);
  const official = (card: CardData): CardData | undefined => base.matches(card.name).find(isWholeCard)?.card;
  return {
    source: base.source,
    versions: base.versions,
    get size() {
      return base.size + [...own.cards()].filter((card) => !official(card)).length;
    },
    ...nameLookup(
      (folded) => {
        const ours = own.matches(folded);
        if (ours.some(isWholeCard)) return ours;
        const theirs = base.matches(folded).filter(({ card }) => !isHidden(card.name));
        return ours.length === 0 || theirs.some(isWholeCard) ? theirs : ours;
      },
      () => [own.names(), base.names()],
    ),
    rulings(card) {
      const real = official(card);
      return real && (real === card || rulesText(real) === rulesText(card)) ? base.rulings(real) : [];
    },
    rule: (number) => base.rule(number),
    names: () => [...own.names(), ...base.names().filter((name) => !isHidden(name))],
    *cards() {
      yield* own.cards();
      for (const card of base.cards()) if (!isHidden(card.name)) yield card;
    },
  };
}

function rulesText(card: CardData): string {
  return foldName((card.card_faces ?? [card]).map((face) => face.oracle_text ?? '').join('\n'));
}
