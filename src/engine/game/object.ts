import type { Ability, Instruction } from '../../model/ability.js';
import type { Departure } from '../../model/casting.js';
import type { Card, Characteristics } from '../../model/characteristics.js';
import type { ManaCost, ManaType } from '../../model/mana.js';
import type { Slot } from '../../model/query.js';
import type { Zone } from '../../model/zones.js';
import type { Binding, Frame } from './frame.js';
import type { Player } from './game.js';
import type { Placed } from './stickers.js';

export type Entity = GameObject | Player;

export const isObject = (entity: Entity): entity is GameObject => entity.is === 'object';
export const isPlayer = (entity: Entity): entity is Player => entity.is === 'player';

/** One stay in one zone: a zone change makes a new one (400.7). */
export interface GameObject {
  readonly is: 'object';
  /** Public, and the same across zones. Empty for a card in a library that nothing has named: see `idOf`. */
  id: string;
  /** A `copy` is of a spell or a card; an `unknown` card matches nothing. */
  readonly kind: 'card' | 'token' | 'copy' | 'ability' | 'emblem' | 'unknown';
  /** The card, also for a token or a copy that has its faces (707.8a). */
  readonly card?: Card;
  /** What the effect that made a token, a copy or an emblem gave it; it wins over the card's front face. */
  readonly made?: Characteristics;
  /** Which of the card's faces is up, or was cast. Absent: the card as a whole. */
  face?: number;
  readonly owner: Player;
  /** Before control-changing effects (110.2). Ask `controllerOf` for the real one. */
  baseController: Player;
  readonly zone: Zone;
  timestamp: number;

  tapped: boolean;
  /** What it is while face down (708.2). */
  faceDown?: Characteristics;
  /** It came face down from where its card was hidden: the number in its alias. See `veil.ts`. */
  veil?: number;
  /** The timestamp of its latest transformation (701.27f). */
  transformedAt?: number;
  /** Phased out, and the player during whose untap step it phases in; or with its host (702.26g). */
  phasedOut?: Player | 'indirectly';
  /** What it entered as a copy of, with the exceptions (707.5). */
  copyOf?: Characteristics;
  counters: ReadonlyMap<string, number>;
  /** When it last got each kind of keyword counter (613.7c). */
  counterTimestamps?: ReadonlyMap<string, number>;
  damage: number;
  /** Since state-based actions were last checked (704.5h). */
  deathtouched?: true;
  attachedTo?: Entity;
  /** Not controlled continuously since its controller's most recent turn began (302.6). */
  summoningSick: boolean;
  /** Its controller when last looked at, so that a change is noticed. */
  seenController?: Player;

  /** The creature that it is paired with (702.95b). */
  partner?: GameObject;
  /** It is prepared: the copy of its prepare spell, in exile (722.3c). */
  prepared?: GameObject;
  /** The spells that have merged with it (730.2), and what the topmost is if that is one of them. */
  merged?: GameObject[];
  topKind?: 'card' | 'token';
  /** Of a battle (310.9). */
  protector?: Player;
  /** It is a commander, cast this many times from the command zone (903.8). */
  commanderCasts?: number;
  /** Of an Attraction card: the numbers that are lit up on it, if the state gives them (717.1). */
  lights?: number[];
  /** Oldest first, and never empty (123.4). */
  stickers?: readonly Placed[];
  /** The object whose ability exiled it (607.2a). */
  exiledWith?: GameObject;
  /** The players who may look at it while it is face down in exile (406.3). */
  seenBy?: Player[];
  /** The permanent whose ability created it or put it onto the battlefield, if another of its abilities asks (607.2c). */
  createdBy?: GameObject;
  /** "The chosen …" (607.2d). */
  chosen?: Binding;
  marks?: Map<string, number>;
  /** How its abilities that are limited have been used. */
  uses?: AbilityUse[];
  /** How the spell was cast; the permanent that it becomes keeps this (400.7d). */
  cast?: CastRecord;
  /** Of a spell or an ability on the stack. */
  item?: StackItem;

  /** It is about to enter the battlefield, and is seen as it would be there (614.12). */
  entering?: true;
  /** It has left its zone: its last known information (608.2h), and the object that it became. */
  gone?: { was: Current; became?: GameObject; alsoBecame?: GameObject[] };
}

export interface AbilityUse {
  /** How often it has resolved in that turn, if its text asks. */
  resolved?: number;
  ability: Ability;
  /** Which instance of it: the timestamp of the effect that gave it. */
  acquiredAt?: number;
  turn: number;
  /** Times in that turn. */
  count: number;
  /** Of a permission that each of the active players has: who used it in that turn, once for each time. */
  users?: Player[];
  /** Modes that may not be chosen again. */
  modes?: number[];
}

export interface CastRecord {
  /** Absent for a copy that was not cast (707.10). */
  from?: Zone;
  by?: Player;
  x: number;
  /** How often each named cost was paid: "kicker", "flashback". */
  paid: Map<string, number>;
  spent: ManaType[];
  /** Where it goes in place of the graveyard as it resolves, or in place of anywhere as it leaves the stack. */
  leavesTo?: Departure;
  /** What was tapped or exiled in place of mana (702.51c, 702.66a). */
  helpers?: GameObject[];
  /** The source of each mana that was spent, unless all were plain basic lands. */
  manaFrom?: GameObject[];
}

/** One instruction that will resolve, with its targets. */
export interface Part {
  instruction: Instruction;
  /** Its number among the modes, from 1. */
  mode?: number;
  targets: Map<Slot, Entity[]>;
  /** The shares of a divided amount, in the order of the targets (601.2d). */
  shares?: Map<Slot, number[]>;
}

export interface StackItem {
  /** Its `source` is the spell itself or the ability's source; for an ability it has `ability`. */
  frame: Frame;
  parts: Part[];
}

/** Where an ability that an effect gave came from. */
export interface Grant {
  /** Of the effect that gave it, for "the chosen color" and for the grantor's name. */
  frame: Frame;
  timestamp: number;
}

export interface Held {
  readonly ability: Ability;
  readonly grant?: Grant;
}

/** An object as it is now, after all layers (613). Never changed once it is handed out. */
export interface Current {
  name: string;
  manaCost?: ManaCost;
  /** With X on the stack (202.3e), and from the front of a transformed card (202.3b). */
  manaValue: number;
  colors: readonly string[];
  supertypes: readonly string[];
  types: readonly string[];
  subtypes: readonly string[];
  everyCreatureType: boolean;
  abilities: readonly Held[];
  /** The `keyword` of each ability. */
  keywords: readonly string[];
  power?: number;
  toughness?: number;
  /** Its base power and toughness (208.4b), if bonuses, counters or a switch have changed them. */
  base?: { power?: number; toughness?: number };
  /** Outside the battlefield and the stack, its owner (108.4a). */
  controller: Player;
  /** Its copiable values (707.2). */
  copiable: Characteristics;
  /** Only in last known information: what was attached to it. */
  attachments?: GameObject[];
  /** Only in last known information: its part in combat. */
  inCombat?: 'attacking' | 'blocking';
  wasAlone?: true;
}

/** The mark of a melded permanent. Its `card` is the combined back face, and `merged` begins with its two cards. */
export const MELDED = 'melded';

export const meldedCards = ({ merged, marks }: GameObject): GameObject[] | undefined =>
  merged && marks?.has(MELDED) ? merged.slice(0, 2) : undefined;

/** The mark of an Aura that was last on the battlefield with nothing to enchant, as its host had left (704.5m). */
export const OUTLIVED_HOST = 'outlivedHost';

/** It has an Astrotorium back (717.1). */
export const isAttractionCard = ({ kind, card }: GameObject): boolean =>
  kind === 'card' && card?.whole.subtypes.includes('Attraction') === true;

/** The mark of a face-up merged permanent whose first card is face down, under another (730.2e). */
export const COVERED_FACE_DOWN = 'coveredFaceDown';

/** The mark of a merged permanent whose first card is a commander, and with which another has merged. */
export const OWN_COMMANDER = 'ownCommander';

const isCommander = ({ commanderCasts }: GameObject): boolean => commanderCasts !== undefined;

/** The commander that merged with it as a spell, and so made it a commander (903.3c). The permanent stands for that. */
export function commanderWithin({ merged, marks, id }: GameObject): GameObject | undefined {
  const first = marks?.has(OWN_COMMANDER) ? undefined : merged?.find(isCommander);
  return first?.id === id ? undefined : first;
}

/** Its commanders besides the one that it stands for. Each keeps its own id, tax and damage (702.124d). */
export const furtherCommanders = ({ merged = [], marks }: GameObject): GameObject[] =>
  merged.filter(isCommander).slice(marks?.has(OWN_COMMANDER) ? 0 : 1);
