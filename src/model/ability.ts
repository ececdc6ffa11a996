import type { StaticEffect } from './continuous.js';
import type { Cost } from './cost.js';
import type { Effect } from './effect.js';
import type { EventPattern, Role } from './event.js';
import type { Amount, Condition, Filter, Relation, Selector, Slot, Stat } from './query.js';
import type { Zone } from './zones.js';

/** One use of the word "target" (115.3). */
export interface TargetSpec {
  slot: Slot;
  /** Its words, for questions and errors: "target creature an opponent controls". */
  text: string;
  /** May refer to the slots of earlier targets: "another target creature". */
  filter: Filter;
  min: Amount;
  /** Absent: any number. */
  max?: Amount;
  /** This much is divided among them, at least 1 each (601.2d). */
  divide?: Amount;
  /** What must hold of them together, once they are in the slot: "from a single graveyard". */
  together?: Condition;
  /** Each is one player's, by this relation, and must stay so. `required`: of each player who has a legal one. */
  perPlayer?: { tie: Relation; required?: true };
  /** Who chooses, if not the controller. */
  chooser?: Selector;
  /** It is one that the chooser controls. */
  ofChooser?: true;
  /** Nobody chooses: it is one of the legal targets, at random. */
  atRandom?: true;
  /** It is a target only if this holds as targets are chosen: "if this spell was kicked" (601.2c). */
  onlyIf?: Condition;
}

/** Text that resolves: all of an ability, or one of its modes. */
export interface Instruction {
  kind: 'instruction';
  text: string;
  targets: TargetSpec[];
  effect: Effect;
  /** An additional cost of choosing this mode (700.2h). */
  cost?: Cost;
  /** How many of the modes to be chosen this one counts as (700.2i). */
  weight?: number;
}

/** Rule 700.2. */
export interface Modal {
  kind: 'modal';
  modes: Instruction[];
  min: Amount;
  max: Amount;
  repeatable?: true;
  /** "That hasn't been chosen", ever or this turn. */
  fresh?: 'ever' | 'thisTurn';
}

export type Body = Instruction | Modal;

interface AbilityBase {
  /** Its words on the card. */
  text: string;
  /** The keyword, in lower case, that it is or that it is a part of. */
  keyword?: string;
}

/** The keywords that the rules build in, which the engine knows by name, and those that do nothing in a game. */
export interface KeywordAbility extends AbilityBase {
  kind: 'keyword';
  keyword: string;
  /** What it enchants, or is protected or hexproof from. */
  quality?: Filter;
  /** Of protection that an Aura gives: it does not remove that Aura (702.16n). */
  sparesGrantor?: true;
  amount?: number;
  cost?: Cost;
}

export interface StaticAbility extends AbilityBase {
  kind: 'static';
  /** Where it works (113.6). */
  zones: readonly Zone[];
  effects: StaticEffect[];
  /** "As long as". */
  condition?: Condition;
  /** A characteristic-defining ability (604.3). */
  defining?: true;
}

export interface TriggeredAbility extends AbilityBase {
  kind: 'triggered';
  zones: readonly Zone[];
  /** Any of these events. Empty for a state trigger and a reflexive one. */
  on: EventPattern[];
  /**
   * Simultaneous events that agree in these roles trigger it once, with all their parts in the
   * slots and their amounts summed: [] for "one or more", ['subject'] for "is dealt damage".
   */
  per?: readonly Role[];
  /** With `per`: how many different subjects it takes, as in "attack with three or more". */
  atLeast?: number;
  /**
   * It triggers once for each unit of the event's amount ("whenever a +1/+1 counter is put on"), or of this number of
   * the event's subject ("whenever a player kicks a spell").
   */
  perUnit?: true | Stat;
  /** Only an event that the replacement effect of the same keyword has changed triggers it (702.35a). */
  thisWay?: true;
  /** A state trigger (603.8). */
  state?: Condition;
  /** The intervening "if" (603.4). */
  condition?: Condition;
  /** Of a Saga's chapter ability: its number (714.2). */
  chapter?: number;
  /** It triggers only if its controller chooses to reveal the card (121.9, 702.94a). */
  ifRevealed?: true;
  /** The static ability that it is linked to reveals the card of each such draw, whether or not this one triggers. */
  reveals?: EventPattern;
  /** "This ability triggers only once each turn." */
  perTurn?: number;
  /** "This ability triggers only once." */
  once?: true;
  /** Of a delayed ability: it does not trigger in the turn in which it was created. */
  inLaterTurn?: true;
  body: Body;
}

export interface ActivatedAbility extends AbilityBase {
  kind: 'activated';
  zones: readonly Zone[];
  cost: Cost;
  body: Body;
  /** "Activate only as a sorcery." */
  sorcerySpeed?: true;
  /** "Activate only as an instant": a mana ability that cannot be used during a payment. */
  instantSpeed?: true;
  /** "Activate only if", "only during". */
  condition?: Condition;
  perTurn?: number;
  /** "Activate only once." */
  once?: true;
  /** Who may activate it, if not its controller. */
  activator?: Filter;
}

/** What an instant or a sorcery does. Several resolve in order and share their slots. */
export interface SpellAbility extends AbilityBase {
  kind: 'spell';
  /** If the cost of this name was paid, it takes the place of the others (702.96a, 702.148a). */
  insteadIfPaid?: string;
  body: Body;
}

/** A line that did not compile. It refuses a request wherever it might matter. */
export interface UnsupportedAbility extends AbilityBase {
  kind: 'unsupported';
  reason: string;
  /** The battlefield, the stack, and the zones that the line names for its own card. */
  zones: readonly Zone[];
}

export type Ability =
  KeywordAbility | StaticAbility | TriggeredAbility | ActivatedAbility | SpellAbility | UnsupportedAbility;

/** The chapter symbols, in order (714.2a). */
export const CHAPTER_NUMERALS: readonly string[] = 'I II III IV V VI VII VIII IX X'.split(' ');
