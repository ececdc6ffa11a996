import type { Catalog } from '../../src/catalog/catalog.js';
import type { Ability } from '../../src/model/ability.js';
import type { CardData, FaceData } from '../../src/model/card-data.js';
import { compileFace } from '../../src/oracle/face.js';
import { paragraphsOf } from '../../src/oracle/text/paragraphs.js';

// A card's lines of rules text, each with the card as it would be without it.

export interface Line {
  /** The name of the face that has it. */
  face: string;
  text: string;
  kind: Ability['kind'];
  isKeyword: boolean;
  without: CardData;
}

const PLAIN_MANA = /^\{T\}: Add (?:\{\w\}|,| or| |one mana of any color)+\.$/;

const abilitiesOf = (face: FaceData, text: string): readonly Ability[] =>
  compileFace({ ...face, oracle_text: text }).lines.flatMap(({ abilities }) => abilities);

const areKeywords = (abilities: readonly Ability[]): boolean =>
  abilities.length > 0 && abilities.every(({ keyword }) => keyword);

/** "Flying, vigilance" is two lines. */
function textsOf(face: FaceData): string[] {
  return paragraphsOf(face.oracle_text ?? '').flatMap((text) => {
    const parts = text.split(', ').map((part) => part.charAt(0).toUpperCase() + part.slice(1));
    return parts.length > 1 && parts.every((part) => areKeywords(abilitiesOf(face, part))) ? parts : [text];
  });
}

const isReadable = (face: FaceData): boolean =>
  compileFace(face).characteristics.abilities.every(({ kind }) => kind !== 'unsupported');

/** Left out: plain mana abilities, enchant (no Aura works without it), and a line without which the rest of its face cannot be read. */
export function linesOf(card: CardData): Line[] {
  return (card.card_faces ?? [card]).flatMap((face) => {
    const texts = textsOf(face);
    return texts.flatMap((text, at) => {
      const rest = { ...face, oracle_text: texts.toSpliced(at, 1).join('\n') };
      if (PLAIN_MANA.test(text) || text.startsWith('Enchant ') || !isReadable(rest)) return [];
      const abilities = abilitiesOf(face, text);
      const without = card.card_faces
        ? { ...card, card_faces: card.card_faces.map((other) => (other === face ? rest : other)) }
        : rest;
      return { face: face.name, text, kind: abilities[0]?.kind ?? 'spell', isKeyword: areKeywords(abilities), without };
    });
  });
}

function wordsIn(part: unknown): string[] {
  if (typeof part === 'string') return [part];
  return typeof part === 'object' && part !== null ? Object.values(part).flatMap(wordsIn) : [];
}

/** The cards that the zones of a parsed state name. */
export function cardsIn(catalog: Catalog, players: unknown): CardData[] {
  return [...new Set([...new Set(wordsIn(players))].flatMap((word) => catalog.matches(word).map(({ card }) => card)))];
}
