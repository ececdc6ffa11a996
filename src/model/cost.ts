import type { Effect } from './effect.js';
import type { ManaCost, ManaType } from './mana.js';
import type { Amount, Condition, Filter, Selector, Slot } from './query.js';

/** Any number of objects whose numbers add up to enough, as for crew. They go into the slot, for the effect. */
export interface Gathering {
  text: string;
  filter: Filter;
  /** Worked out with each in the slot `EACH`. */
  each: Amount;
  atLeast: Amount;
  slot: Slot;
  effect: Effect;
}

/** Objects that are chosen before the total cost is worked out, because it depends on them, as for emerge. */
export interface Picking extends Pick<Gathering, 'text' | 'filter' | 'slot' | 'effect'> {
  min: number;
  /** Absent: any number. */
  max?: Amount;
}

/** What must be paid (118). In its actions, "you" is whoever pays. */
export interface Cost {
  mana?: ManaCost;
  /** The mana is paid this many times: "{1} for each card in your hand". */
  manaTimes?: Amount;
  /** The mana is printed as {X}, which the text defines. */
  writtenAsX?: true;
  /** That object's mana cost, less this much. If it has none, this cost cannot be paid (118.6). */
  manaOf?: { what: Selector; less?: ManaCost };
  /** {T} and {Q} (107.5, 107.6). */
  tap?: true;
  untap?: true;
  /** Loyalty counters to put on or, if negative, take off (606.4). */
  loyalty?: Amount;
  /** Sacrifices, discards, life and the rest: ordinary effects, which must be possible in full (118.3). */
  actions?: Effect[];
  gather?: Gathering;
  pick?: Picking;
  /** The total cost is reduced by this much generic mana. */
  less?: Amount;
  /** `less` is no reduction, but the part of the total cost that this deed pays: "waterbending" (701.67a). */
  lessPaidBy?: string;
  /** The total cost is reduced by this mana, or by that object's mana cost (118.7). */
  lessMana?: { by: ManaCost | Selector; condition?: Condition; coloredOnly?: true };
  /** Only mana of these types may be spent on X. */
  spendOnX?: readonly ManaType[];
  /** "X can't be 0." */
  leastX?: number;
  /** "X can't be greater than …". */
  mostX?: Amount;
  /** One of these as well: "sacrifice a creature or pay {3}". */
  either?: { text: string; cost: Cost }[];
}
