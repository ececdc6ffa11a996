import type { Change } from './continuous.js';
import type { Effect } from './effect.js';
import type { EventPattern } from './event.js';
import type { ManaType } from './mana.js';
import type { Amount, Selector } from './query.js';
import type { Destination } from './verbs.js';

/** What a replacement effect does to the event that is about to happen. */
export type EventChange =
  /** It does not happen. What happens "instead" follows this in a sequence. */
  | { kind: 'cancel' }
  /** The old amount is in the event's slot. */
  | { kind: 'amount'; amount: Amount }
  /** Prevents that much, or all; within a shield, no more than is left of it. Its slot gets the amount prevented. */
  | { kind: 'prevent'; amount?: Amount }
  /** The damage, draw or life goes to another. */
  | { kind: 'redirect'; to: Selector }
  | { kind: 'destination'; to: Destination }
  /** "Enters tapped", "enters with counters", "enters under your control". */
  | { kind: 'arrival'; arrival: Omit<Destination, 'zone'> }
  | { kind: 'untapped' }
  | { kind: 'copy'; of: Selector; except?: Change[] }
  /** The mana becomes of this type; with `amount`, that much of it. */
  | { kind: 'mana'; type: ManaType; amount?: Amount }
  /** In place of being destroyed, it regenerates (701.19), or only has its damage removed. */
  | { kind: 'regenerate' | 'removeDamage' }
  /** The damage is dealt, and what was marked before it is removed (701.69). */
  | { kind: 'heal' }
  /** The loss of life leaves the player at least this much, if they had it. */
  | { kind: 'keepLife'; total: number }
  /** Done right after the event. */
  | { kind: 'afterwards'; effect: Effect };

/**
 * A replacement or prevention effect (614, 615). Its effect runs just before a matching event, whose
 * parts are in the event's slots, and changes that event with `alter`. "As this enters" and "you may
 * ... instead" are the same thing with a choice in front.
 */
export interface Replacement {
  kind: 'replace';
  event: EventPattern;
  effect: Effect;
  /** "The next time": it ends after one use. */
  once?: true;
  /** "The next N damage" (615.7); with `divided`, each target has its share. */
  shield?: Amount | 'divided';
}
