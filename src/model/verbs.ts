import type { Ability } from './ability.js';
import type { Card, Characteristics } from './characteristics.js';
import type { Change, Duration } from './continuous.js';
import type { LastingEffect } from './effect.js';
import type { Amount, Condition, Filter, Selector, Slot } from './query.js';
import type { Zone } from './zones.js';

export const ARRIVING: Slot = 'arriving';

/** Where an object goes, and how it arrives. */
export interface Destination {
  zone: Zone;
  /** In a library: the top (the default), the bottom, or the nth from the top. */
  position?: 'top' | 'bottom' | Amount;
  /** Of several cards put into a library; by default their owner orders them (401.4). `chosen`: by the player who puts them. `shuffled`: a shuffle follows. `random` is also for a shuffled pile that enters the battlefield. */
  order?: 'chosen' | 'random' | 'shuffled';
  /** On the battlefield; by default the player who puts it there (110.2a). */
  controller?: Selector | 'owner';
  tapped?: true;
  /** Attacking whatever its controller chooses, or one of these. */
  attacking?: true | Selector;
  /** Blocking that attacker (509.4). */
  blocking?: Selector;
  transformed?: true;
  faceDown?: true;
  /** Face down with these abilities, and it may be turned face up for its mana cost (701.40b, 701.58b). */
  manifested?: readonly Ability[];
  attachedTo?: Selector;
  /** "It's an enchantment": begins as it enters, with it in the slot `ARRIVING` (611.2e). */
  being?: LastingEffect;
  /** With `variantsOf`, that many of each variant of the keyword that those have (702.1c). */
  counters?: { counter: string; amount: Amount; variantsOf?: Selector }[];
}

/** A token as an effect describes it (111.3), or a copy of something, with exceptions (707.9). */
export type TokenSpec =
  | {
      kind: 'token';
      text: string;
      characteristics: Characteristics;
      power?: Amount;
      toughness?: Amount;
      /** Both faces of a double-faced token (111.10i). */
      card?: Card;
    }
  | { kind: 'tokenCopy'; of: Selector; except?: Change[] };

export type ZoneVerb =
  /** Exile, return, put, sacrifice, discard and mill. With `until`, it comes back then (610.3). */
  | { kind: 'move'; what: Selector; to: Destination; player: Selector; how?: string; until?: Duration }
  /** The two cards enter as one permanent, which is the card of that name (701.42). */
  | { kind: 'meld'; what: Selector; into: string; arrival?: Omit<Destination, 'zone'> }
  | { kind: 'destroy'; what: Selector; noRegeneration?: true | 'creatures' }
  | { kind: 'counter'; what: Selector; to?: Destination }
  | { kind: 'emblem'; player: Selector; name?: string; abilities: Ability[] }
  /** With `actedOn`, its slot leaves out the cards that a replacement effect draws instead (614.11b). */
  | { kind: 'draw'; player: Selector; count: Amount; actedOn?: true }
  | { kind: 'create'; player: Selector; count: Amount; token: TokenSpec; arrival?: Omit<Destination, 'zone'> };

/** One description in a search: "up to two basic land cards". With no `max`, any number. */
export interface Sought {
  filter: Filter;
  min: Amount;
  max?: Amount;
  /** What must hold of them together, in the slot `EACH`. */
  together?: Condition;
}

/** What is done with cards where they are, in a library or a hand. */
export type CardVerb =
  | { kind: 'shuffle'; player: Selector }
  /** They are now a pile, which later words find by a filter of their own (700.3). */
  | { kind: 'pile'; what: Selector; player: Selector; name: string; faceDown?: true }
  | { kind: 'shufflePile'; what: Selector; player: Selector }
  | { kind: 'reveal' | 'look'; what: Selector; player: Selector }
  /** Its slot gets the cards found. With `optional`, the player picks among the zones: "library and/or graveyard". */
  | {
      kind: 'search';
      player: Selector;
      of: Selector;
      zones: readonly Zone[];
      sought: Sought[];
      optional?: true;
      searchers?: Slot;
    }
  /** With `of`, in another's library, as for fateseal (701.29a). */
  | { kind: 'scry' | 'surveil'; player: Selector; count: Amount; of?: Selector }
  /** Goes down a library until `count` cards have matched. Its slot gets all the cards, and `found` the matches. */
  | {
      kind: 'dig';
      how: 'reveal' | 'exile';
      player: Selector;
      until: Filter;
      count: Amount;
      found: Slot;
      /** Each match counts for its mana value, and not for one. */
      byManaValue?: true;
    };

export type ObjectVerb =
  /** `divided`: each target takes its share, announced with the targets (601.2d). `excess` gets what 120.10 counts. */
  | {
      kind: 'damage';
      source: Selector;
      to: Selector;
      amount: Amount | 'divided';
      unpreventable?: true;
      excess?: Slot;
      excessToController?: true;
      /** The amount is shared equally among those that are still there, rounded down. */
      evenly?: true;
    }
  /** The two creatures that the selectors give between them. */
  | { kind: 'fight'; first: Selector; second?: Selector; excess?: Slot }
  | { kind: 'tap' | 'untap'; what: Selector; player: Selector }
  | { kind: 'attach'; what: Selector; to: Selector }
  | { kind: 'unattach' | 'transform' | 'turnFaceUp' | 'turnFaceDown'; what: Selector }
  /** Sets a designation or a tally, which the stat `mark` reads. */
  | { kind: 'mark'; what: Selector; mark: string; value: Amount };

export type CounterVerb =
  | { kind: 'addCounters'; on: Selector; counter: string; amount: Amount | 'divided'; player: Selector }
  /** With `among`, the amount is taken from all of them together. What is `paid` is paid in full or not at all. */
  | {
      kind: 'removeCounters';
      from: Selector;
      counter: string | 'any';
      amount: Amount | 'all';
      among?: true;
      paid?: true;
    }
  | { kind: 'moveCounters'; from: Selector; to: Selector; counter: string | 'any'; amount: Amount | 'all' }
  /** As many of each kind as `from` has, or as each has itself (701.10e); with `one`, one of each kind (701.34a). */
  | { kind: 'matchCounters'; on: Selector; from?: Selector; one?: true; player: Selector };

export type LifeVerb =
  | { kind: 'gainLife' | 'loseLife' | 'payLife' | 'setLife'; player: Selector; amount: Amount }
  /** Between the two players that the selector gives. */
  | { kind: 'exchangeLife'; players: Selector };

export type CopyVerb =
  /** Of a spell or an ability (707.10), or of a card (707.12). With `targeting`, one for each that it could target. */
  | {
      kind: 'copy';
      what: Selector;
      player: Selector;
      count: Amount;
      newTargets?: true;
      targeting?: Selector;
      /** A spell is copied as a card would be, into exile (702.192a). */
      intoExile?: true;
      except?: Change[];
    }
  /** `optional`: "choose new targets" (115.7d). With `to`, one target becomes that; `sole`: "the target". */
  | { kind: 'changeTargets'; of: Selector; player: Selector; optional?: true; to?: Selector; sole?: true };

/** Each option's slot gets the players who voted for it, once for each vote. */
export interface Vote {
  kind: 'vote';
  options: { word: string; slot: Slot }[];
  /** The vote is for one of these, whom the slot gets, for the stat `votes`. `voter` is a slot that the filter may read. */
  candidates?: { filter: Filter; slot: Slot; voter: Slot; optional?: true };
  secret?: true;
  /** It is no vote (701.38c): each of these players chooses a word, or `by` chooses one for each. */
  poll?: { of: Selector; by?: Selector };
}

export type ChanceVerb =
  /** Its amount is how many flips were won or, if `uncalled`, came up heads (705.2). */
  | { kind: 'flipCoin'; player: Selector; count: Amount | 'untilLost'; uncalled?: true }
  /** Its amount is the sum of the results. */
  | {
      kind: 'rollDice';
      player: Selector;
      sides: number;
      count: Amount;
      plus?: Amount;
      keepHighest?: true;
      /** The player chooses one of two results, which is its amount. This slot gets the other. */
      other?: Slot;
    };

/** It counts as done unless an effect replaces the keyword action that is about to be taken. */
export interface Instructed {
  kind: 'instructed';
  how: string;
  /** The N of "connive N". */
  amount?: Amount;
  player: Selector;
  subject?: Selector;
}

/** Tells that a keyword action is complete, for whatever watches it. The action's steps are ordinary effects. */
export interface Performed {
  kind: 'performed';
  how: string;
  rule: string;
  player: Selector;
  subject?: Selector;
  /** A second party, if there is one. */
  other?: Selector;
  amount?: Amount;
}

/** An effect that makes events happen. */
export type Verb =
  ZoneVerb | CardVerb | ObjectVerb | CounterVerb | LifeVerb | CopyVerb | ChanceVerb | Vote | Instructed | Performed;

/** For an ability that triggers on a vote: who voted for a choice that its controller did, and did not, vote for. */
export const VOTED_ALIKE: Slot = 'votedAlike';
export const VOTED_OTHERWISE: Slot = 'votedOtherwise';
