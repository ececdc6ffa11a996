import type { ManaType } from './mana.js';
import type { Comparison, Condition, Filter } from './query.js';
import type { Step } from './steps.js';
import type { Zone } from './zones.js';

/**
 * The parts of an event. `subject` is what it happens to, `player` who does it, `source` the object
 * that deals or causes it, `other` a second party, and `result` the new object that it makes.
 */
export const ROLES = ['subject', 'player', 'source', 'other', 'result'] as const;
export type Role = (typeof ROLES)[number];

/** Everything that can happen, with the roles it fills. The log uses these names. */
export type EventType =
  /** subject (the old object; none for a new token), result, player, source, from, to, how. */
  | 'zoneChanged'
  /** One card. player, result. Holds a zone change. */
  | 'cardDrawn'
  /** subject, source. Holds a zone change. */
  | 'destroyed'
  /** subject, source, player (who controls the source). Holds a zone change. */
  | 'countered'
  /** player, amount, result (what one would be, for replacements). Holds the tokens' entering. */
  | 'tokensCreated'
  /** subject (who takes it), source, amount, combat. */
  | 'damageDealt'
  /** subject, source, amount. */
  | 'damagePrevented'
  /** player, source, amount. */
  | 'lifeGained'
  | 'lifeLost'
  /** subject, player (who puts or removes them), counter, amount. */
  | 'countersAdded'
  | 'countersRemoved'
  /** subject, player. */
  | 'tapped'
  | 'untapped'
  | 'transformed'
  | 'turnedFaceUp'
  | 'turnedFaceDown'
  | 'phasedIn'
  | 'phasedOut'
  /** subject (the Aura or Equipment), other (its host). */
  | 'attached'
  | 'unattached'
  /** subject, player (its new controller), other (its former one). */
  | 'controlChanged'
  /** player, source, mana, amount; how is "tap" if the source was tapped for it (106.12). */
  | 'manaAdded'
  /** subject (the spell), player, from. */
  | 'spellCast'
  /** subject (the ability), source, player; how is "mana" or "loyalty" for those kinds. */
  | 'abilityActivated'
  /**
   * subject (the ability, once it is on the stack), source, player. how is "enter" or "attack" if that of `other` caused
   * it, or "finalChapter". Only triggered abilities see it.
   */
  | 'triggered'
  /** subject (the copy), player, other (the original). */
  | 'copied'
  /** subject (the land), player, from. */
  | 'landPlayed'
  /** subject (the target), source (the spell or ability), player (who controls that). */
  | 'targeted'
  /** subject (the creature), player, other (whom or what it attacks). */
  | 'attacked'
  /** One for each pair: subject (the blocker), player, other (the attacker). how is "enter" if it never "blocked" (509.4). */
  | 'blocked'
  /** subject (the attacker). */
  | 'becameBlocked'
  | 'remainedUnblocked'
  /** player (whose turn it is), step. */
  | 'stepBegan'
  | 'turnBegan'
  /** player. */
  | 'shuffled'
  | 'gameLost'
  | 'gameWon'
  /** player, subject, amount. The action named by `how` is about to be taken; only replacement effects see it. */
  | 'instructed'
  /** A keyword action named by `how`, such as "scry", "search" or "cycle". player, subject, amount. */
  | 'performed';

/** One description of an event serves "whenever", "if ... would", "can't", "until" and "this turn". */
export interface EventPattern extends Partial<Record<Role, Filter>> {
  type: EventType;
  from?: readonly Zone[];
  to?: readonly Zone[];
  /** Anywhere but there, which takes in leaving the game (603.6c). */
  notTo?: Zone;
  /** The verb: "sacrifice", "discard", "mill", "destroy", "draw", "create", "cast", "play", "scry", … */
  how?: string;
  notHow?: string;
  counter?: string;
  /** "If an effect would": not a cost, a turn-based action or combat damage (614.16). */
  byEffect?: true;
  combat?: boolean;
  /** Some of the damage is excess (120.10). */
  excess?: true;
  steps?: readonly Step[];
  /** At least one mana of this type is among it. */
  mana?: ManaType;
  amount?: Comparison;
  /** Its place among this turn's matching events (of the same player, if it names one): "your second spell each turn". */
  nth?: Comparison;
  /** Checked as it happens, with its parts in the event's slots: "during your turn". */
  while?: Condition;
}

/** Events that are too many to keep: rules text cannot ask whether they happened this turn. */
export const FORGOTTEN_EVENTS: readonly EventType[] = ['stepBegan', 'turnBegan', 'manaAdded', 'tapped', 'untapped'];

/** The only events of the last turn that rules text can ask about. */
export const LAST_TURN_EVENTS: readonly EventType[] = ['spellCast', 'lifeLost', 'attacked'];

/** The only events that rules text can ask about for "this combat". */
export const COMBAT_EVENTS: readonly EventType[] = ['attacked', 'blocked', 'becameBlocked'];

/** The events that have an amount of their own, which "that much" means. */
export const MEASURED_EVENTS: readonly EventType[] = [
  ...(['damageDealt', 'damagePrevented', 'lifeGained', 'lifeLost', 'countersAdded', 'countersRemoved'] as const),
  ...(['tokensCreated', 'instructed', 'manaAdded'] as const),
];
