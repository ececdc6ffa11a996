import type { TriggeredAbility } from './ability.js';
import type { CastingEffect } from './casting.js';
import type { Duration, StaticEffect } from './continuous.js';
import type { Amount, Condition, Filter, Selector, Slot, WordSet, Words } from './query.js';
import type { EventChange } from './replacement.js';
import type { TurnEffect } from './turn.js';
import type { Verb } from './verbs.js';

/** Effects that order, choose and remember, and those that leave something behind. */
export type FlowEffect =
  | { kind: 'sequence'; effects: Effect[] }
  /** Verbs that happen as one event: "2 damage to any target and 1 damage to you". */
  | { kind: 'together'; effects: Effect[] }
  | { kind: 'if'; condition: Condition; yes?: Effect; no?: Effect }
  /** Offered only if it is possible in full (608.2d). Counts as done if the player chose to (118.12). */
  | { kind: 'may'; player: Selector; effect: Effect; text: string; oncePerTurn?: true; defaultsToNo?: true }
  /** The player picks one of the possible options: "tap or untap", "your choice of". */
  | { kind: 'either'; player: Selector; options: { text: string; effect: Effect }[]; evenIfImpossible?: true }
  /** Players go in APNAP order, and each verb happens for all at once (608.2e). With `untilDone`, one by one until one does it. */
  | { kind: 'forEach'; of: Selector; slot: Slot; effect: Effect; untilDone?: true; youFirst?: true }
  /** That many times, and then again for as long as `while` holds. */
  | { kind: 'repeat'; times: Amount; effect: Effect; while?: Condition }
  /** Only fills its slot: with a choice, or with the objects or the number as they are now. With `keep`, see below. */
  | {
      kind: 'note';
      /** The objects are those whose control is to be exchanged (701.12b). */
      toExchange?: true;
      what?: Selector;
      amount?: Amount;
      keep?: true;
      /** The ability's controller divides this much among them (608.2d). */
      divide?: Amount;
    }
  /** With `keep`, the ability's object remembers it as "the chosen …" (607.2d). */
  | {
      kind: 'chooseWord';
      player: Selector;
      set: WordSet | 'option';
      from?: Words;
      except?: Words;
      /** One more word that may not be chosen. */
      never?: string;
      /** What it is chosen as, if the ability asks for several. */
      role?: string;
      /** Of a name: what the card that has it must be like. */
      only?: Filter;
      /** One or more of them. */
      several?: true;
      /** No word may be chosen twice for the same object. */
      once?: true;
      keep?: true;
    }
  | { kind: 'chooseNumber'; player: Selector; min: Amount; max?: Amount; keep?: true }
  | LastingEffect
  /** A delayed triggered ability (603.7). With no duration it triggers once. `unique`: a player has one for each name. */
  | {
      kind: 'delayed';
      ability: TriggeredAbility;
      duration?: Duration;
      once?: true;
      unique?: true;
      /** It follows a prevention, but is made once, with the shield. This slot adds up all that is prevented. */
      tally?: Slot;
    }
  /** "When you do" (603.12): triggers now. Put it under an `if`. */
  | { kind: 'reflexive'; ability: TriggeredAbility }
  /** Inside a replacement effect: changes the event that is about to happen. */
  | { kind: 'alter'; change: EventChange };

/** Makes continuous effects (611.2). */
export interface LastingEffect {
  kind: 'lasting';
  text: string;
  effects: StaticEffect[];
  duration: Duration;
  /** It lists what a face-down permanent is, which becomes its copiable values and no continuous effect (708.2). */
  listsFaceDown?: true;
}

/** The keyword actions (701), and the like, that stand for other effects and have no event that names them. */
export type KeywordAction =
  | 'behold'
  | 'blight'
  | 'bolster'
  | 'cloak'
  | 'connive'
  | 'controlPlayer'
  | 'convert'
  | 'detain'
  | 'doubleCounters'
  | 'doubleLife'
  | 'doubleSize'
  | 'endure'
  | 'endureAsToken'
  | 'exchangeControl'
  | 'exchangeZones'
  | 'explore'
  | 'goad'
  | 'incubate'
  | 'investigate'
  | 'learn'
  | 'manifest'
  | 'monstrosity'
  | 'populate'
  | 'proliferate'
  | 'recruit'
  | 'regenerate'
  | 'support'
  | 'suspect'
  | 'timeTravel'
  | 'tripleSize';

/** Something that an ability does. With `as`, what it did is kept in that slot: the objects, the amount, and whether. */
export type Effect = (FlowEffect | Verb | CastingEffect | TurnEffect) & {
  as?: Slot;
  /** What it stands for. Only the summary needs to know. */
  action?: KeywordAction;
};
