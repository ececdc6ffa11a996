import type { TriggeredAbility } from './ability.js';
import type { Duration } from './continuous.js';
import type { Amount, Filter, Selector, Slot, Words } from './query.js';
import type { Step } from './steps.js';
import type { PutSticker } from './stickers.js';

/** Effects on turns, combat and the game itself. */
export type TurnEffect =
  /** `during` is a delayed triggered ability for that turn only. */
  | { kind: 'extraTurn'; player: Selector; count: Amount; during?: TriggeredAbility; skipsUntap?: true }
  /** The player takes an extra turn after the next turn that they take. */
  | { kind: 'laterExtraTurn'; player: Selector }
  /** Adds steps directly after this phase or this step (500.8, 500.9). */
  | { kind: 'extraSteps'; steps: readonly Step[]; after: 'phase' | 'mainPhase' | 'step' }
  | { kind: 'endTurn' | 'endCombat' }
  | { kind: 'removeFromCombat' | 'becomeBlocked'; what: Selector }
  /** With `until`, they phase in then and only then (610.4). */
  | { kind: 'phaseOut'; what: Selector; until?: Duration; returnsTapped?: true }
  /** The player picks again what the creature is attacking (508.7). */
  | { kind: 'reselect'; what: Selector; player: Selector; playersOnly?: true }
  | { kind: 'flip' | 'prepare' | 'unprepare'; what: Selector }
  /** The two creatures that the selector gives become paired (702.95). */
  | { kind: 'pair'; what: Selector }
  /** The value of X of a spell on the stack is multiplied. Nothing more is paid. */
  | { kind: 'multiplyX'; what: Selector; by: number }
  /** Unlocks this door, counted from 0, of the ability's own Room (709.5). */
  | { kind: 'unlock'; door: number }
  /** A card in exile haunts a creature, or is encoded on it: that is its relation `chosen` (702.55b, 702.99b). */
  | { kind: 'tie'; what: Selector; to: Selector }
  /** A matching card that the player owns outside the game goes into their hand (400.11b). */
  | { kind: 'wish'; player: Selector; filter: Filter; revealed?: true; optional?: true }
  /** Ends the lasting effect that offers this as a special action (116.2c). */
  | { kind: 'endEffect' }
  | { kind: 'reverseTurnOrder' }
  /** Rule 727. The cards of `except` stay in exile. */
  | { kind: 'restart'; except?: Selector }
  | { kind: 'becomeMonarch' | 'takeInitiative'; player: Selector }
  /** With `into`, a new dungeon must have that subtype (701.49d). */
  | { kind: 'venture'; player: Selector; into?: string }
  | { kind: 'openAttraction'; player: Selector; count: Amount }
  /** Creates a copy of the card with this name, outside the game (707.13). */
  | { kind: 'copyNamed'; player: Selector; name: Words }
  /** Rule 706.8. The results are those of the dice that were rolled into that slot. */
  | { kind: 'storeResults'; on: Selector; rolled: Slot; sides: number }
  | { kind: 'reroll'; player: Selector; on: Selector }
  /** They remember these words, as though those were chosen for them (707.14). */
  | { kind: 'noteOn'; what: Selector; words: Words }
  | PutSticker
  | { kind: 'rollToVisit'; player: Selector }
  | { kind: 'setDayNight'; to: 'day' | 'night' }
  | { kind: 'endGame'; player: Selector; result: 'win' | 'lose' | 'draw' };

/** Rules text can ask whether a turn is one of a player's first so many. */
export const MOST_TURNS_COUNTED = 3;
