import { distance } from 'fastest-levenshtein';
import { foldName } from '../../catalog/fold-name.js';
import type { CardData, FaceData } from '../../model/card-data.js';
import { checkLimit } from '../limits.js';
import { Problem, pointerTo, quote } from '../problem.js';
import { cardSchema, type WireCard } from '../schema/card.js';
import { unknownField } from '../validate/validate.js';
import { asManaCost, asPrinted, asTypeLine } from './typed-text.js';

const CARD_FIELDS = Object.keys(cardSchema.shape);

/** Scryfall's many other fields are dropped, but dropping a misspelt one of ours would change the card. */
function meantField(key: string): string | undefined {
  const typed = key.toLowerCase().replace(/[\s_-]/g, '');
  if (typed === 'rulestext' || typed === 'rules') return 'oracle_text';
  return CARD_FIELDS.find((field) => {
    const plain = field.replaceAll('_', '');
    return field.split('_').includes(typed) || distance(typed.slice(0, 40), plain) <= (plain.length > 6 ? 2 : 1);
  });
}

function refuseMisspeltFields(face: object, path: readonly PropertyKey[]): void {
  for (const key of Object.keys(face)) {
    const meant = CARD_FIELDS.includes(key) ? undefined : meantField(key);
    if (meant && !(meant in face)) throw unknownField(path, key, [meant]);
  }
}

function canonicalFace(face: FaceData, path: readonly PropertyKey[]): FaceData {
  refuseMisspeltFields(face, path);
  return {
    name: face.name,
    mana_cost: asManaCost(face.mana_cost ?? '') || undefined,
    type_line: asTypeLine(face.type_line ?? '') || undefined,
    oracle_text: asPrinted(face.oracle_text ?? '', face.name) || undefined,
    power: face.power || undefined,
    toughness: face.toughness || undefined,
    loyalty: face.loyalty || undefined,
    defense: face.defense || undefined,
    colors: face.colors?.map((color) => color.toUpperCase()),
    color_indicator: face.color_indicator?.map((color) => color.toUpperCase()),
  };
}

/** Just the facts of a card that the rules read. */
export function canonicalCard(card: WireCard, path: readonly PropertyKey[]): WireCard & CardData {
  const faces = card.card_faces?.map((face, index) => ({ ...canonicalFace(face, [...path, 'card_faces', index]) }));
  return { ...canonicalFace(card, path), layout: card.layout, card_faces: faces?.length ? faces : undefined };
}

export function textLength(card: CardData): number {
  return [card, ...(card.card_faces ?? [])].reduce((sum, face) => sum + (face.oracle_text?.length ?? 0), 0);
}

/** Holds the rules text that a request writes out to its limits, before that is compiled. */
export class WrittenText {
  private length = 0;
  private paragraphs = 0;

  add(text: string, pointer: string): void {
    this.length += text.length;
    this.paragraphs += text.split('\n').length;
    checkLimit('totalTextLength', this.length, pointer);
    checkLimit('paragraphs', this.paragraphs, pointer);
  }

  addCard(card: CardData, pointer: string): void {
    for (const { oracle_text } of [card, ...(card.card_faces ?? [])]) if (oracle_text) this.add(oracle_text, pointer);
  }
}

export function canonicalCards(cards: readonly WireCard[]): WireCard[] {
  const byName = new Map<string, WireCard>();
  const written = new WrittenText();
  for (const [index, given] of cards.entries()) {
    const path = ['state', 'cards', index];
    const card = canonicalCard(given, path);
    const namesake = byName.get(foldName(card.name));
    if (namesake && JSON.stringify(namesake) !== JSON.stringify(card)) {
      const detail = `Two different cards are named ${quote(card.name)}.`;
      throw new Problem('invalid_state', detail, { pointer: pointerTo(...path, 'name') });
    }
    byName.set(foldName(card.name), card);
    written.addCard(card, '/state/cards');
  }
  return [...byName.values()];
}
