import type { Cost } from './cost.js';
import type { Effect } from './effect.js';
import type { ManaCost, ManaType } from './mana.js';
import type { Amount, Filter, Selector, Slot, Words } from './query.js';

/** The slot that holds the spell or ability on which mana with a rider is spent. */
export const SPENT_ON: Slot = 'spentOn';

/** What travels with mana (106.6). */
export interface ManaRider {
  kind: 'manaRider';
  text: string;
  /** It may be spent only on such a spell, or on such an ability. */
  only?: Filter;
  /** Done as it is spent on a match, which is in the slot `SPENT_ON`. A trigger is a `reflexive` effect. */
  whenSpent?: { on: Filter; effect: Effect };
}

export type ManaProduction =
  /** One of the listed runs of mana, `times` over: "{R} or {G}", "{G} for each Elf". */
  | { kind: 'listed'; options: (readonly ManaType[])[]; times: Amount }
  /** Mana of one of these types; if `mixed`, each mana is chosen by itself. */
  | { kind: 'chosen'; types: Words; amount: Amount; mixed?: true };

export type CastingEffect =
  | { kind: 'addMana'; player: Selector; mana: ManaProduction; riders?: ManaRider[] }
  | { kind: 'pay'; player: Selector; cost: Cost };

/** Continuous effects on how spells are cast and abilities activated. */
export type CastingStatic = {
  kind: 'costChange';
  of: Filter;
  direction: 'more' | 'less';
  mana: ManaCost;
  times: Amount;
};
