/** The printed facts of one face, in Scryfall's field names. */
export interface FaceData {
  name: string;
  mana_cost?: string;
  type_line?: string;
  oracle_text?: string;
  power?: string;
  toughness?: string;
  loyalty?: string;
  defense?: string;
  colors?: string[];
  color_indicator?: string[];
}

/** A card as the catalog keeps it and as a request's `cards` gives it: the compiler's input. */
export interface CardData extends FaceData {
  layout?: string;
  card_faces?: FaceData[];
  oracle_id?: string;
  legalities?: Record<string, string>;
  edhrec_rank?: number;
}

export const isDungeon = ({ type_line }: FaceData): boolean => /^Dungeon\b/.test(type_line ?? '');
