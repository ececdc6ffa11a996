import * as z from 'zod';
import type { CardData, FaceData } from '../../model/card-data.js';
import type { Ruling } from '../catalog.js';
import { cardName, colors, legalities, optional, printedNumber, rank, text } from './fields.js';

/** MTGJSON has a record for each face. */
export const mtgjsonFace = z.object({
  name: cardName,
  faceName: text,
  layout: z.string(),
  manaCost: text,
  type: z.string(),
  text,
  power: printedNumber,
  toughness: printedNumber,
  loyalty: printedNumber,
  defense: printedNumber,
  colors,
  colorIndicator: colors,
  identifiers: optional(z.object({ scryfallOracleId: text })),
  legalities,
  edhrecRank: rank,
  rulings: optional(z.array(z.object({ date: text, text: z.string() }))),
});

export type MtgjsonFace = z.infer<typeof mtgjsonFace>;

/** MTGJSON writes a loyalty cost in brackets: `[+1]: …`. */
const BRACKETED_LOYALTY = /\[([+−-]?(?:\d+|X))\]:/g;

/** Puts cards together from their faces, which may come in any order and once for each printing. */
export class MtgjsonCards {
  private readonly waiting = new Map<string, Map<string, MtgjsonFace>>();

  /** The card in Scryfall's shape, once `record` completes it. */
  add(record: MtgjsonFace): CardData | undefined {
    const names = record.name.split(' // ');
    // Each half of a meld pair is a card of its own (712.4), though MTGJSON names it after what it melds into too.
    if (names.length === 1 || record.layout === 'meld') return { ...faceOf(record), ...wholeCardFields(record) };
    const key = `${record.name}\n${record.identifiers?.scryfallOracleId}`;
    const seen = this.waiting.get(key) ?? new Map<string, MtgjsonFace>();
    this.waiting.set(key, seen.set(record.faceName ?? '', record));
    const faces = names.flatMap((name) => seen.get(name) ?? []).map(faceOf);
    if (faces.length < names.length) return undefined;
    this.waiting.delete(key);
    const type_line = faces.map((face) => face.type_line).join(' // ');
    return { name: record.name, type_line, card_faces: faces, ...wholeCardFields(record) };
  }

  /** The names of the cards that still lack a face. */
  incomplete(): string[] {
    return [...this.waiting.values()].flatMap((faces) => faces.values().next().value?.name ?? []);
  }
}

export function rulingsOf(record: MtgjsonFace): Ruling[] {
  return (record.rulings ?? []).map(({ date, text }) => ({ comment: text, published_at: date }));
}

function faceOf(record: MtgjsonFace): FaceData {
  return {
    name: record.faceName ?? record.name,
    mana_cost: record.manaCost ?? '',
    type_line: record.type,
    oracle_text: record.text?.replace(BRACKETED_LOYALTY, '$1:') ?? '',
    power: record.power,
    toughness: record.toughness,
    loyalty: record.loyalty,
    defense: record.defense,
    colors: record.colors,
    color_indicator: record.colorIndicator,
  };
}

function wholeCardFields(record: MtgjsonFace): Partial<CardData> {
  return {
    layout: record.layout === 'aftermath' ? 'split' : record.layout,
    oracle_id: record.identifiers?.scryfallOracleId,
    legalities: record.legalities,
    edhrec_rank: record.edhrecRank,
  };
}
