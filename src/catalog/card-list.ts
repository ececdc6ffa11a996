import type { CardData, FaceData } from '../model/card-data.js';

/**
 * Reads the compact form in which the starter cards are typed. A blank line separates cards:
 *
 *     Name | cost | type line | power/toughness, loyalty or defense | color indicator
 *     A line of rules text, with no reminder text.
 *
 * Fields at the end may be left out, and `-` may stand for the type line's dash. A card with several faces starts
 * with its Scryfall layout on a line of its own, such as `[transform]`, and has a line `//` between its faces.
 */
export function parseCardList(text: string): CardData[] {
  return text
    .split(/\n\s*\n/)
    .map((block) => block.trim())
    .filter((block) => block !== '')
    .map(parseCard);
}

function parseCard(block: string): CardData {
  const [header = '', layout] = /^\[(\w+)\]\s*/.exec(block) ?? [];
  const faces = block
    .slice(header.length)
    .split(/\n\s*\/\/\s*\n/)
    .map(parseFace);
  const [front] = faces;
  if (front && faces.length === 1) return { ...front, layout: layout ?? 'normal' };
  const name = faces.map((face) => face.name).join(' // ');
  if (!layout) throw new Error(`${name} has several faces, so it must start with a layout such as [transform].`);
  return { name, layout, type_line: faces.map((face) => face.type_line).join(' // '), card_faces: faces };
}

function parseFace(block: string): FaceData {
  const [header = '', ...lines] = block.split('\n').map((line) => line.trim());
  const [name, cost = '', types, numbers, indicator] = header.split('|').map((field) => field.trim());
  if (!name || !types) throw new Error(`Expected "Name | cost | type line" but found "${header}".`);
  return {
    name,
    mana_cost: cost,
    type_line: types.replace(' - ', ' — '),
    oracle_text: lines.join('\n'),
    ...(numbers && cornerNumbers(numbers, types)),
    ...(indicator && { color_indicator: indicator.match(/[WUBRG]/g) ?? [] }),
  };
}

function cornerNumbers(numbers: string, types: string): Partial<FaceData> {
  const [power, toughness] = numbers.split('/');
  if (toughness !== undefined) return { power, toughness };
  return types.includes('Battle') ? { defense: numbers } : { loyalty: numbers };
}
