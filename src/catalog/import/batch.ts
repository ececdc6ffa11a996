import * as z from 'zod';
import type { CardData } from '../../model/card-data.js';
import type { Rule, Ruling } from '../catalog.js';
import { foldName } from '../fold-name.js';
import { MtgjsonCards, mtgjsonFace, rulingsOf } from './mtgjson.js';
import { type ScryfallRuling, scryfallCard, scryfallRuling } from './scryfall.js';

const NOT_CARD_LAYOUTS = new Set<unknown>(['token', 'double_faced_token', 'emblem', 'art_series']);
const NOT_CARD_TYPES = /^(?:Token|Emblem|Card)\b/;

const PLAIN_WORDS: z.core.ParseContext<z.core.$ZodIssue> = {
  error: ({ code, input }) => {
    if (input === undefined || input === null) return 'missing';
    return code === 'too_small' ? 'empty' : `cannot be ${JSON.stringify(input).slice(0, 40)}`;
  },
};

/** A card with the rulings that came in its own record. */
export interface ReadCard {
  card: CardData;
  rulings: Ruling[];
}

/** What one import has read, before it is merged into the catalog. */
export class Batch {
  /** By folded name. */
  readonly cards = new Map<string, ReadCard>();
  readonly rulings: ScryfallRuling[] = [];
  rules: Rule[] = [];
  /** Tokens, emblems and art cards, which a catalog leaves out. */
  notCards = 0;
  /** Why each unusable record was skipped. */
  readonly skipped: string[] = [];
  /** How many records were recognised, whether kept or not. */
  recognised = 0;
  private readonly mtgjson = new MtgjsonCards();

  /** Takes a card or a ruling in either site's shape. `place` says where it was, should it be unusable. */
  add(record: unknown, place: () => string): void {
    try {
      this.read(record);
      this.recognised++;
    } catch (error) {
      if (!(error instanceof z.ZodError)) throw error;
      const reasons = error.issues.map(({ path, message }) => [...path.slice(0, 1), message].join(': '));
      this.skipped.push(`${place()}: ${reasons.join('; ')}`);
    }
  }

  finish(): void {
    for (const name of this.mtgjson.incomplete()) {
      if (!this.cards.has(foldName(name))) this.skipped.push(`${name}: a face is missing`);
    }
  }

  private read(record: unknown): void {
    const has = (field: string): boolean => typeof record === 'object' && record !== null && field in record;
    if (has('comment') && !has('type_line')) {
      const ruling = scryfallRuling.parse(record, PLAIN_WORDS);
      // Scryfall's own notes are not official.
      if (ruling.source !== 'scryfall') this.rulings.push(ruling);
    } else if (has('type') && !has('type_line')) {
      const face = mtgjsonFace.parse(record, PLAIN_WORDS);
      const card = this.mtgjson.add(face);
      if (card) this.addCard(card, rulingsOf(face));
    } else this.addCard(cardWithTypes.parse(record, PLAIN_WORDS), []);
  }

  private addCard(printed: CardData, rulings: Ruling[]): void {
    if (NOT_CARD_LAYOUTS.has(printed.layout) || NOT_CARD_TYPES.test(printed.type_line ?? '')) {
      this.notCards++;
      return;
    }
    const isReversible = printed.layout === 'reversible_card';
    const card = isReversible ? oneSideOf(printed) : printed;
    if (!card) return;
    if (card.name.includes(' // ') && !card.card_faces && card.oracle_text === undefined) {
      this.skipped.push(`${card.name}: its faces are missing`);
      return;
    }
    const key = foldName(card.name);
    const holder = this.cards.get(key)?.card;
    if (!holder || (!isReversible && mayReplace(holder, card))) this.cards.set(key, { card, rulings });
  }
}

const cardWithTypes = scryfallCard.refine((card) => card.type_line || card.card_faces?.length, {
  path: ['type_line'],
  message: 'missing',
});

/** The later of two cards with one name wins, but a playtest or joke card never hides a tournament card. */
export function mayReplace(holder: CardData, newcomer: CardData): boolean {
  const formats = (card: CardData): number => Object.keys(card.legalities ?? {}).length;
  const isAnotherCard = newcomer.oracle_id !== undefined && newcomer.oracle_id !== holder.oracle_id;
  return !(isAnotherCard && formats(holder) > 0 && formats(newcomer) === 0);
}

/** A reversible printing has one card on both sides. If its faces differ, only an ordinary printing describes it. */
function oneSideOf({ card_faces = [], ...rest }: CardData): CardData | undefined {
  const [front] = card_faces;
  const isPlain = card_faces.every((face) => face.name === front?.name && face.type_line === front.type_line);
  return front && isPlain ? { ...rest, ...front, layout: 'normal' } : undefined;
}
