import type { Characteristics } from './characteristics.js';
import type { Change, Duration } from './continuous.js';
import type { Amount, Selector } from './query.js';
import type { Zone } from './zones.js';

/** Where an object goes, and how it arrives. */
export interface Destination {
  zone: Zone;
  /** In a library: the top (the default), the bottom, or the nth from the top. */
  position?: 'top' | 'bottom' | Amount;
  /** Of several cards put into a library; by default their owner orders them (401.4). */
  order?: 'random';
  /** On the battlefield; by default the player who puts it there (110.2a). */
  controller?: Selector | 'owner';
  tapped?: true;
  attacking?: true;
  transformed?: true;
  faceDown?: true;
  attachedTo?: Selector;
  counters?: { counter: string; amount: Amount }[];
}

/** A token as an effect describes it (111.3), or a copy of something, with exceptions (707.9). */
export type TokenSpec =
  | { kind: 'token'; text: string; characteristics: Characteristics; power?: Amount; toughness?: Amount }
  | { kind: 'tokenCopy'; of: Selector; except?: Change[] };

export type ZoneVerb =
  /** Exile, return, put, sacrifice, discard and mill. With `until`, it comes back then (610.3). */
  | { kind: 'move'; what: Selector; to: Destination; player: Selector; how?: string; until?: Duration }
  | { kind: 'destroy'; what: Selector; noRegeneration?: true }
  | { kind: 'counter'; what: Selector; to?: Destination }
  | { kind: 'draw'; player: Selector; count: Amount }
  | { kind: 'shuffle'; player: Selector }
  | { kind: 'create'; player: Selector; count: Amount; token: TokenSpec; arrival?: Omit<Destination, 'zone'> };

export type ObjectVerb =
  /** `divided`: each target takes its share, announced with the targets (601.2d). */
  | { kind: 'damage'; source: Selector; to: Selector; amount: Amount | 'divided' }
  | { kind: 'tap' | 'untap'; what: Selector; player: Selector }
  | { kind: 'addCounters'; on: Selector; counter: string; amount: Amount | 'divided'; player: Selector }
  | { kind: 'removeCounters'; from: Selector; counter: string | 'any'; amount: Amount | 'all' }
  | { kind: 'attach'; what: Selector; to: Selector }
  /** Sets a designation or a tally, which the stat `mark` reads. */
  | { kind: 'mark'; what: Selector; mark: string; value: Amount };

export type LifeVerb = { kind: 'gainLife' | 'loseLife' | 'payLife' | 'setLife'; player: Selector; amount: Amount };

/** An effect that makes events happen. */
export type Verb = ZoneVerb | ObjectVerb | LifeVerb;
