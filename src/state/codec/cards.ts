import type { Catalog } from '../../catalog/catalog.js';
import { isUnchecked, usualDungeons } from '../../catalog/dungeons.js';
import { type CardData, isDungeon } from '../../model/card-data.js';
import type { Card } from '../../model/characteristics.js';
import { compileCard, compileWrittenCard } from '../../oracle/index.js';
import { requireCard, wireName } from '../canonical/card-names.js';
import { WrittenText } from '../canonical/custom-cards.js';
import { checkLimit } from '../limits.js';

/** A card with one of its faces, or with none for the card as a whole. */
export interface Printed {
  card: Card;
  face?: number;
}

/** The cards of one request, between their names, their data and their compiled form. */
export class Cards {
  private readonly byName = new Map<string, Card>();
  private readonly known = new Map<Card, { data: CardData; name: string }>();
  private readonly printed = new Map<object, Printed>();

  private readonly texts = new Set<string>();
  private readonly written = new WrittenText();

  /** `custom` are the cards of `catalog` that the request itself wrote out. */
  constructor(
    readonly catalog: Catalog,
    private readonly custom: readonly CardData[] = [],
  ) {}

  named(name: string, pointer: string): Card {
    let card = this.byName.get(name);
    if (card) return card;
    checkLimit('cardNames', this.known.size + 1, pointer);
    const data = requireCard(this.catalog, name, pointer).card;
    card = this.custom.includes(data) ? compileWrittenCard(data) : compileCard(data);
    this.byName.set(name, card);
    this.known.set(card, { data, name: wireName(this.catalog, data) });
    for (const [face, characteristics] of card.faces.entries()) this.printed.set(characteristics, { card, face });
    this.printed.set(card.whole, { card });
    return card;
  }

  /** The usual dungeons, and those among a state's own cards. */
  dungeons(custom: readonly CardData[] = []): Card[] {
    const all = [...usualDungeons(), ...custom.filter(isDungeon)].map(({ name }) => this.named(name, '/state/cards'));
    return [...new Set(all)].filter(({ dungeon }) => dungeon);
  }

  isUnchecked(card: Card): boolean {
    const data = this.known.get(card)?.data;
    return data !== undefined && isUnchecked(data);
  }

  /** Counts rules text that is written out in the request, before it is compiled. */
  admit(text: string, pointer: string): string {
    if (!this.texts.has(text)) this.written.add(text, pointer);
    this.texts.add(text);
    return text;
  }

  /** What states call the card. */
  nameOf(card: Card): string {
    return this.known.get(card)?.name ?? card.name;
  }

  /** The name of a card, if that is what the value is. */
  nameIfCard(value: object): string | undefined {
    const known: ReadonlyMap<object, { name: string }> = this.known;
    return known.get(value)?.name;
  }

  /** The card whose face a value is, if it is one. */
  printedAs(value: object): Printed | undefined {
    return this.printed.get(value);
  }

  /** Every card that the request has used. */
  all(): { card: Card; data: CardData }[] {
    return [...this.known].map(([card, { data }]) => ({ card, data }));
  }
}
