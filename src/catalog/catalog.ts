import type { CardData } from '../model/card-data.js';

/** A card that a name means. `face` is the index in `card_faces` when the name was one face's and not the card's. */
export interface CardMatch {
  readonly card: CardData;
  readonly face?: number;
}

/** What a name means. A name is never guessed: a misspelt or tied one gets suggestions. */
export type Lookup =
  | ({ readonly status: 'found' } & CardMatch)
  | { readonly status: 'unknown' | 'ambiguous'; readonly suggestions: readonly string[] };

/** An official ruling, in Scryfall's field names. */
export interface Ruling {
  readonly comment: string;
  readonly published_at?: string;
}

/** A section, rule or subrule of the Comprehensive Rules. */
export interface Rule {
  /** Such as `"613"`, `"613.8"` or `"613.8a"`. */
  readonly number: string;
  readonly text: string;
  readonly examples: readonly string[];
  /** The numbers one level below this one. */
  readonly subrules: readonly string[];
}

/** Each changes whenever its content does, and is `"none"` for a part that the catalog lacks. */
export interface CatalogVersions {
  readonly cards: string;
  readonly rulings: string;
  readonly rules: string;
}

/**
 * Cards, rulings and rules. A card is the same object each time it is returned, so it can key a `WeakMap`;
 * treat it as read-only.
 */
export interface Catalog {
  /** `"starter"` is the small built-in set that stands in until cards are imported. */
  readonly source: 'starter' | 'imported' | 'memory';
  readonly versions: CatalogVersions;
  readonly size: number;
  /** The card with this name, as people type it. A whole card's name wins over a face's. A miss is slow. */
  find(name: string): Lookup;
  /** The same with no suggestions, so a miss is fast too: no match, one, or the several that tie. */
  matches(name: string): readonly CardMatch[];
  /** Card names for completion, best first; if none contains the query, those spelt nearly like it. */
  search(query: string, limit?: number): string[];
  rulings(card: CardData): readonly Ruling[];
  /** A rule by its number, as people type it (`"613.8a"`, `"CR 613.8A."`). */
  rule(number: string): Rule | undefined;
  /** Every card's name. */
  names(): readonly string[];
  cards(): Iterable<CardData>;
}
