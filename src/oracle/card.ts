import { type CardData, type FaceData, isDungeon } from '../model/card-data.js';
import { BASIC_LAND_TYPES, isPermanentType } from '../model/card-types.js';
import type { Card, Characteristics, Layout } from '../model/characteristics.js';
import { addManaCosts, COLORS, type Color, NO_MANA } from '../model/mana.js';
import { compileDungeon } from './dungeon.js';
import { withinEffort } from './effort.js';
import { type CompiledFace, type CompiledLine, compileFace } from './face.js';
import { unsupportedLine } from './paragraph.js';
import { Remembered } from './remembered.js';
import { linesOf } from './text/normalise.js';

/** By Scryfall's and MTGJSON's names. Any other layout with one face is normal. */
const LAYOUTS: Record<string, Layout | undefined> = {
  split: 'split',
  aftermath: 'split',
  adventure: 'adventure',
  omen: 'adventure',
  flip: 'flip',
  transform: 'transform',
  battle: 'transform',
  double_faced_token: 'transform',
  modal_dfc: 'modal',
  meld: 'meld',
  prepare: 'prepare',
};

/** Rule 709.4. */
function combined(name: string, halves: readonly Characteristics[]): Characteristics {
  const union = (part: 'supertypes' | 'types' | 'subtypes'): string[] => [
    ...new Set(halves.flatMap((half) => half[part])),
  ];
  return {
    name,
    manaCost: halves.reduce((sum, half) => addManaCosts(sum, half.manaCost ?? NO_MANA), NO_MANA),
    colors: COLORS.filter((color) => halves.some((half) => half.colors.includes(color))),
    supertypes: union('supertypes'),
    types: union('types'),
    subtypes: union('subtypes'),
    abilities: halves.flatMap((half) => half.abilities),
    ...(union('types').every(isPermanentType) && { doors: halves }),
  };
}

/** Rule 903.4, with 903.5d's basic land types. */
function colorIdentityOf(data: readonly FaceData[], faces: readonly Characteristics[]): Color[] {
  const symbols = data
    .flatMap(({ oracle_text = '' }) =>
      oracle_text.includes('{')
        ? (linesOf(oracle_text)
            .join()
            .match(/\{[^{}]*\}/g) ?? [])
        : [],
    )
    .join();
  return COLORS.filter(
    (color) =>
      symbols.includes(color) ||
      faces.some(
        (face) => face.colors.includes(color) || face.subtypes.some((type) => BASIC_LAND_TYPES.get(type) === color),
      ),
  );
}

const linesByCard = new WeakMap<Card, readonly CompiledLine[]>();

function withFault({ characteristics, lines }: CompiledFace, text: string, reason: string): CompiledFace {
  const fault = unsupportedLine(text, reason);
  return {
    characteristics: { ...characteristics, abilities: [...characteristics.abilities, fault] },
    lines: [...lines, { text, abilities: [fault] }],
  };
}

function compile(data: CardData): Card {
  const [frontData = data, ...otherData] = data.card_faces ?? [];
  const named = Object.hasOwn(LAYOUTS, data.layout ?? '') ? LAYOUTS[data.layout ?? ''] : undefined;
  const layout = otherData.length > 0 || named === 'meld' ? named : 'normal';
  const explored = isDungeon(frontData) ? compileDungeon(frontData) : undefined;
  const first = explored ?? compileFace(frontData);
  const front = layout ? first : withFault(first, data.name, 'A card with several faces needs a known layout.');
  const others = otherData.map((face) => compileFace(face, false));
  const backs = others.map(({ characteristics }) =>
    // Flipping changes neither the mana cost nor the colour (710.1c).
    layout === 'flip'
      ? { ...characteristics, manaCost: front.characteristics.manaCost, colors: front.characteristics.colors }
      : characteristics,
  );
  const faces: Card['faces'] = [front.characteristics, ...backs];
  const card: Card = {
    name: data.name,
    layout: layout ?? 'normal',
    faces,
    whole: layout === 'split' ? combined(data.name, faces) : faces[0],
    colorIdentity: colorIdentityOf([frontData, ...otherData], faces),
    dungeon: explored?.dungeon,
  };
  linesByCard.set(
    card,
    [front, ...others].flatMap(({ lines }) => lines),
  );
  return card;
}

const byData = new WeakMap<CardData, Card>();
const byContent = new Remembered<Card>(2000);

const contentOf = (face: FaceData): unknown[] => [
  face.name,
  face.mana_cost,
  face.type_line,
  face.oracle_text,
  face.power,
  face.toughness,
  face.loyalty,
  face.defense,
  face.colors,
  face.color_indicator,
];

/** Never fails: what cannot be read becomes an `unsupported` ability. The same facts give the same card. */
export function compileCard(data: CardData): Card {
  const known = byData.get(data);
  if (known) return known;
  const card = withinEffort(undefined, () => compileWrittenCard(data));
  byData.set(data, card);
  return card;
}

/** The same for a card that a request writes out, which counts towards the request's effort. */
export function compileWrittenCard(data: CardData): Card {
  const key = JSON.stringify([data.layout, contentOf(data), data.card_faces?.map(contentOf)]);
  return byContent.get(key, () => compile(data));
}

export interface LineSupport {
  text: string;
  supported: boolean;
  reason?: string;
}

/** Whether each paragraph of each face compiled, and if not, why. */
export function supportOf(card: Card): LineSupport[] {
  return (linesByCard.get(card) ?? []).map(({ text, abilities }) => {
    const fault = abilities.find((ability) => ability.kind === 'unsupported');
    return fault ? { text, supported: false, reason: fault.reason } : { text, supported: true };
  });
}

export const isSupported = ({ faces }: Card): boolean =>
  faces.every(({ abilities }) => abilities.every(({ kind }) => kind !== 'unsupported'));
