import type { Effect } from './effect.js';
import type { ManaCost } from './mana.js';
import type { Amount } from './query.js';

/** What must be paid (118). */
export interface Cost {
  mana?: ManaCost;
  /** The mana is paid this many times: "{1} for each card in your hand". */
  manaTimes?: Amount;
  /** {T} and {Q} (107.5, 107.6). */
  tap?: true;
  untap?: true;
  /** Loyalty counters to put on or, if negative, take off (606.4). */
  loyalty?: Amount;
  /** Sacrifices, discards, life and the rest: ordinary effects, which must be possible in full (118.3). */
  actions?: Effect[];
}
