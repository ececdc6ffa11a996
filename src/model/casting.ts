import type { Characteristics } from './characteristics.js';
import type { Cost } from './cost.js';
import type { Effect } from './effect.js';
import type { ManaCost, ManaType } from './mana.js';
import type { Amount, Condition, Filter, Selector, Slot, Words } from './query.js';
import type { Zone } from './zones.js';

/** The slot that holds the spell or ability that is being paid for, for a rider or an effect on its cost. */
export const SPENT_ON: Slot = 'spentOn';

/** The slot that holds what the `times` of a lasting change to costs came to as it began (608.2h). */
export const SETTLED_TIMES: Slot = 'settledTimes';

/** The slot that holds how often an optional cost was paid, for what paying it brings. */
export const TIMES_PAID: Slot = 'timesPaid';

/** What travels with mana (106.6). */
export interface ManaRider {
  kind: 'manaRider';
  text: string;
  /** It may be spent only on such a spell, or on such an ability. */
  only?: Filter;
  /** Or on any cost that contains this symbol, or on the special action of this name. */
  orCostWith?: 'X' | 'C' | 'foretell' | 'turnFaceUp' | 'unlock';
  /** It may be spent on anything but such a spell or ability. */
  never?: Filter;
  /** It pays only for symbols of a type of mana. */
  notForGeneric?: true;
  /** Done as it is spent on a match, which is in the slot `SPENT_ON`. A trigger is a `reflexive` effect. */
  whenSpent?: { on: Filter; effect: Effect };
  /** It is not lost as steps and phases end until then. */
  keptUntil?: 'endOfTurn' | 'endOfCombat';
}

export type ManaProduction =
  /** One of the listed runs of mana, `times` over: "{R} or {G}", "{G} for each Elf". */
  | { kind: 'listed'; options: (readonly ManaType[])[]; times: Amount }
  /** Mana of one of these types. `mixed`: each mana is chosen by itself. `each`: that much of every type. */
  | { kind: 'chosen'; types: Words; amount: Amount; spread?: 'mixed' | 'each' };

/** Mana may be spent as though it were of any colour, or of any type (609.4b); or only that of snow sources may. */
export type ManaFreedom = 'anyColor' | 'anyType' | 'snowAsAnyColor';

/** Where a spell goes in place of the graveyard (as it resolves, or at any time), or in place of anywhere else. */
export interface Departure {
  zone: Zone;
  when: 'resolves' | 'graveyard' | 'always';
  rule: string;
}

/** What comes with one way of casting a spell. */
export interface CastingTerms {
  /** What an action's `using` calls it, and the name under which the stat `paid` finds it. */
  name?: string;
  /** An alternative cost (118.9). Empty for "without paying its mana cost". */
  cost?: Cost;
  /** An additional cost of casting it this way. */
  extra?: Cost;
  /** As though it had flash, or only when a sorcery could be cast. */
  timing?: 'instant' | 'sorcery';
  manaAs?: ManaFreedom;
  /** It is cast as the back face (712.11a), as both halves (702.102), or face down with these characteristics. */
  shape?: 'transformed' | 'fused' | Characteristics;
  /** The values that it has when it is cast this way (718.3b). */
  prototype?: { manaCost: ManaCost; power: number; toughness: number };
  leavesTo?: Departure;
  /** `leavesTo` holds only for an instant or a sorcery. */
  unlessPermanent?: true;
  /** Done as it becomes cast, or once it has been played as a land, with it in the slot `SPENT_ON`. */
  onCast?: Effect;
}

/** Which cards an effect lets a player play, and how. */
export interface Permit {
  /** Spells only, lands only, or both (601.1a). */
  plays: 'spells' | 'lands' | 'both';
  /** What the spell must be like, as it would be cast (601.3e). */
  spell?: Filter;
  /** What a land must be like. */
  land?: Filter;
  terms?: CastingTerms;
}

export type CastingEffect =
  | { kind: 'addMana'; player: Selector; mana: ManaProduction; riders?: ManaRider[] }
  /** With `addedBy`, that player adds the mana that is lost (106.13). */
  | { kind: 'loseMana'; player: Selector; addedBy?: Selector }
  /** The player activates one mana ability of each of them, where they can. */
  | { kind: 'activateMana'; player: Selector; of: Selector }
  /** With `choosesX`, the player chooses X as they pay (107.3f). A `mandatory` one follows no "may" (118.12). */
  | { kind: 'pay'; player: Selector; cost: Cost; choosesX?: true; mandatory?: true }
  /**
   * Casts one of these cards now (608.2g), or with `upTo` as many as the player likes; with `each`, at least one.
   * With `manaFrom`, the player may activate only the mana abilities of such objects, and only to pay for it.
   */
  | ({
      kind: 'cast';
      player: Selector;
      what: Selector;
      upTo?: Amount | 'any';
      each?: true;
      manaFrom?: Filter;
    } & Permit);

/** An additional cost (118.8) of the spells or abilities that match. */
export interface AdditionalCost {
  kind: 'additionalCost';
  of: Filter;
  cost: Cost;
  text: string;
  /** The names under which the stat `paid` finds it. */
  names?: readonly string[];
  /**
   * Absent: it must be paid. `once` and `repeated` are the player's choice. `allModes` goes with choosing every mode
   * (702.42), and `extraModes` is paid for each mode beyond the first (702.120).
   */
  when?: 'once' | 'repeated' | 'allModes' | 'extraModes';
  /** What paying it brings. */
  terms?: Pick<CastingTerms, 'leavesTo' | 'onCast'>;
}

export interface CostChange {
  kind: 'costChange';
  of: Filter;
  direction: 'more' | 'less';
  mana: ManaCost;
  /** Worked out with the spell or ability in the slot `SPENT_ON`. */
  times: Amount;
  /** A reduction that leaves at least one mana, or that takes only coloured mana. */
  limit?: 'oneMana' | 'coloredOnly';
  /** A reduction comes only off the alternative cost of this name. */
  part?: string;
}

/** "You may cast", "you may play": a permission to play cards from where they are (601.3). */
export interface PlayPermission extends Permit {
  kind: 'mayPlay';
  players: Selector;
  cards: Filter;
  /** How often it may be used each turn, or once in all. */
  limit?: { perTurn: Amount } | 'once';
  /** Of a card's own ability: only while its owner is searching the library that it is in. */
  inSearch?: true;
}

/** It waits for the next matching spell to be cast (611.2f). */
export interface NextSpell {
  kind: 'nextSpell';
  of: Filter;
  /** It is not used up, but goes on for each such spell. */
  every?: true;
  /** These apply to the casting of that spell. */
  effects?: CastingStatic[];
  /** Done as it is put on the stack, with it in the slot `SPENT_ON`. */
  onStack?: Effect;
}

/** Continuous effects on how spells are cast and abilities activated. `of` matches the spell or the ability. */
export type CastingStatic =
  | CostChange
  | AdditionalCost
  | PlayPermission
  | NextSpell
  /** From a hand: its card's text may be added to such a spell (702.47). */
  | { kind: 'splice'; onto: Filter; cost: Cost }
  /** Only mana of these types pays for X, or only mana from such sources pays at all. */
  | { kind: 'spendOnly'; of: Filter; forX?: readonly ManaType[]; from?: Filter }
  /** These players may pay 2 life for each mana of this type in a cost. */
  | { kind: 'lifeForMana'; players: Filter; type: ManaType }
  /** No life may be paid for such a spell or ability, and no such permanent sacrificed (119.8). */
  | { kind: 'costBan'; of: Filter; sacrificed?: Filter }
  /** Applied to the total cost, after all else (601.2f). */
  | { kind: 'costMinimum'; of: Filter; amount: number }
  | { kind: 'alternativeCost'; of: Filter; terms: CastingTerms; limit?: { perTurn: Amount } }
  /** An alternative cost of the activated abilities that match (118.9). */
  | { kind: 'abilityCost'; of: Filter; cost: Cost }
  /** It may be cast or activated whenever an instant could be, or only when a sorcery could. */
  | { kind: 'timing'; of: Filter; timing: 'instant' | 'sorcery' }
  /** "Cast this spell only …". */
  | { kind: 'castOnly'; condition: Condition }
  /** These players may spend mana (of type `from`, on a match for `of`) as though it were other mana (609.4b). */
  | { kind: 'manaAs'; players: Filter; of?: Filter; from?: ManaType; to: ManaFreedom | ManaType }
  /** Tapping or exiling one of `objects` pays for {1} or, if `colored`, for one mana of its colour (702.51, 702.66). */
  | { kind: 'payWith'; of: Filter; name: string; objects: Filter; by: 'tap' | 'exile'; colored?: true }
  /** These players do not lose unspent mana (of these types) as steps and phases end; or it becomes another type. */
  | { kind: 'keepMana'; players: Filter; types?: readonly ManaType[]; becomes?: ManaType }
  /** Something that the object's controller may do with priority, without the stack (116). */
  | {
      kind: 'specialAction';
      name: string;
      rule: string;
      cost: Cost;
      /** `castable`: whenever the card could begin to be cast. */
      timing: 'any' | 'yourTurn' | 'sorcery' | 'castable';
      /** Who may take it, if not the object's controller (116.2d). */
      takers?: Filter;
      /** Of "turnFaceUp": what is done besides. */
      effect?: Effect;
    };
