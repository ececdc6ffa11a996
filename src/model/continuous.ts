import type { Ability } from './ability.js';
import type { SubtypeSet } from './card-types.js';
import type { CastingStatic } from './casting.js';
import type { EventPattern } from './event.js';
import type { Amount, Condition, Filter, Quality, Selector, Words } from './query.js';
import type { Replacement } from './replacement.js';
import type { RuleChange } from './rule-change.js';

export type Duration =
  | { kind: 'endOfTurn' | 'endOfCombat' | 'forever' }
  /** "Until your next turn", "until this creature leaves the battlefield". */
  | { kind: 'until'; event: EventPattern }
  /** "For as long as" (611.2b). */
  | { kind: 'while'; condition: Condition }
  /** "Until the end of your next turn". */
  | { kind: 'endOfNextTurn'; player: Selector }
  /** "During its controller's next untap step", "during that player's next turn": only then. */
  | { kind: 'duringNext'; period: 'untap' | 'combat' | 'turn'; player: Selector };

/** A change to an object's characteristics or controller; its kind decides its layer (613.1). */
export type Change =
  | { kind: 'copy'; of: Selector; except?: Change[] }
  | { kind: 'control'; player: Selector }
  /** Setting subtypes replaces those of the same set (205.1a); setting a land's also does what 305.7 says. */
  | {
      kind: 'set' | 'add' | 'remove';
      quality: Exclude<Quality, 'keyword'>;
      words: Words;
      /** The words go into its name, after so many of its own (123.6). */
      after?: number;
    }
  /** In its rules text and its type line, a colour word or a subtype becomes another (612.2). */
  | { kind: 'replaceWord'; from: Words; to: Words }
  /** The two objects that the selector gives each get the other's rules text (612.5). */
  | { kind: 'exchangeText'; of: Selector }
  /** It has the full text of that card, and these abilities as well (612.6). */
  | { kind: 'fullText'; of: Selector; abilities: Ability[] }
  | { kind: 'everyCreatureType' }
  | { kind: 'loseSubtypes'; set: SubtypeSet }
  | { kind: 'loseManaCost' }
  | { kind: 'gain'; abilities: Ability[] }
  /** "Except it has this ability" (707.9a); with `others`, its object's other abilities in place of it. */
  | { kind: 'gainThis'; others?: true }
  | { kind: 'loseThis' }
  /** "Has all activated abilities of"; with `keyword`, each variant of that keyword that they have (702.1c). */
  | {
      kind: 'gainFrom';
      of: Selector;
      keyword?: string;
      /** In place of their own, all those of the stickers on them (123.7a). */
      stickers?: true;
    }
  /** With no keywords, all abilities. `forGood`: "can't have or gain" (113.11). `others`: but those it gives. */
  | { kind: 'lose'; keywords?: readonly string[]; forGood?: true; others?: true }
  | { kind: 'basePT'; power?: Amount; toughness?: Amount }
  | { kind: 'boost'; power: Amount; toughness: Amount }
  | { kind: 'switchPT' };

/** From a resolving spell or ability, the set affected and the amounts are fixed at once (611.2c-d). */
export interface Modification {
  kind: 'modify';
  affected: Selector;
  changes: Change[];
}

/** One continuous effect, of a static ability or made by a `lasting` effect. */
export type StaticEffect =
  | Modification
  | Replacement
  /** "Can't": such an event does not happen, and no player may choose it (101.2, 614.17). */
  | { kind: 'forbid'; event: EventPattern }
  /** A player has a keyword: "you have hexproof". */
  | { kind: 'playerKeyword'; players: Filter; abilities: Ability[] }
  /** Triggers that such an object's abilities have, from such an event, happen once more or not at all (603.2d). */
  | { kind: 'triggerCount'; change: 'additional' | 'none'; of?: Filter; causes?: EventPattern[] }
  | RuleChange
  | CastingStatic;
