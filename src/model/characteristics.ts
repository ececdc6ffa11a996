import type { Ability } from './ability.js';
import type { Color, ManaCost } from './mana.js';

/** Rule 109.3, as printed or as copied. Never changed in place. */
export interface Characteristics {
  /** Empty if it has none. Both halves of a split card are "A // B". */
  readonly name: string;
  readonly manaCost?: ManaCost;
  readonly colors: readonly Color[];
  readonly supertypes: readonly string[];
  readonly types: readonly string[];
  readonly subtypes: readonly string[];
  readonly abilities: readonly Ability[];
  /** A printed "*" counts as 0 here, and an ability defines it (208.2a). */
  readonly power?: number;
  readonly toughness?: number;
  readonly loyalty?: number;
  readonly defense?: number;
  /** Of a split permanent card as a whole: its halves (709.5b). */
  readonly doors?: readonly Characteristics[];
  /** Of a copy of a flip card: what it is once it has flipped (707.3). */
  readonly flipped?: Characteristics;
  /** Of a double-faced token or copy: its back face, with the copy's exceptions (707.8a). */
  readonly back?: Characteristics;
  /** Of a copy: the card whose Adventure, Omen or prepare spell it has (715.2b, 722.2b). */
  readonly insetOf?: Card;
}

export const NO_CHARACTERISTICS: Characteristics = {
  name: '',
  colors: [],
  supertypes: [],
  types: [],
  subtypes: [],
  abilities: [],
};

/** A face-down spell or permanent (708.2a). */
export const FACE_DOWN: Characteristics = { ...NO_CHARACTERISTICS, types: ['Creature'], power: 2, toughness: 2 };

/** How a card's faces relate. Sagas, Classes and levelers are `normal`: their abilities say the rest. */
export type Layout = 'normal' | 'split' | 'adventure' | 'flip' | 'transform' | 'modal' | 'meld' | 'prepare';

/** One room of a dungeon (309.4). */
export interface DungeonRoom {
  readonly name: string;
  readonly ability: Ability;
  /** The places of the rooms that it leads to. */
  readonly exits: readonly number[];
}

export interface Dungeon {
  /** Topmost first. */
  readonly rooms: readonly DungeonRoom[];
  /** It is entered only by venturing into it by its type (701.49d). */
  readonly isGuarded: boolean;
}

/** A compiled card. */
export interface Card {
  /** The whole name: "Fire // Ice". */
  readonly name: string;
  readonly layout: Layout;
  readonly faces: readonly [Characteristics, ...Characteristics[]];
  /** What it has when no face is picked: the front, or a split card's halves combined (709.4). */
  readonly whole: Characteristics;
  /** Rule 903.4. */
  readonly colorIdentity: readonly Color[];
  readonly dungeon?: Dungeon;
}

/** Card data lists the face that two cards meld into as a card of its own, with no mana cost (712.4). */
export const isMeldResult = ({ layout, whole }: Card): boolean =>
  layout === 'meld' && !whole.manaCost && !whole.types.includes('Land');
