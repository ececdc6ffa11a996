import type { EventType } from '../../model/event.js';
import type { ManaType } from '../../model/mana.js';
import type { Step } from '../../model/steps.js';
import type { Zone } from '../../model/zones.js';
import type { Terms } from '../effects/verbs/arrival.js';
import type { Replacer } from '../replacement/replacing.js';
import type { Complete } from './create.js';
import type { Player, PooledMana } from './game.js';
import type { Current, Entity, GameObject } from './object.js';

/** A permanent as it was when an event happened. */
export interface Sighting {
  object: GameObject;
  values: Pick<Current, 'controller' | 'name' | 'colors' | 'supertypes' | 'types' | 'subtypes' | 'everyCreatureType'>;
  faceDown?: boolean;
}

/** Something that has happened. `EventType` says which roles each type fills. */
export interface GameEvent {
  type: EventType;
  subject?: Entity;
  player?: Player;
  source?: GameObject;
  other?: Entity;
  result?: GameObject;
  amount?: number;
  /** Of an attack: the creature's power as it was declared. */
  power?: number;
  /** Of the first of the damage that a permanent is dealt at once: how much of it all is excess (120.10). */
  excess?: number;
  from?: Zone;
  to?: Zone;
  how?: string;
  counter?: string;
  /** A cost or a rule causes it, and no effect (614.16). */
  byRule?: boolean;
  combat?: boolean;
  step?: Step;
  /** In the turn's history: another combat phase has begun since. */
  pastCombat?: true;
  mana?: ManaType[];
  /** In the history: its permanents as they were then (608.2i). */
  sightings?: Sighting[];
  /** Its entry in the game's history. */
  recorded?: GameEvent;
}

/** How an object arrives, beyond what is already set on the new object. */
export interface Arrival {
  /** In a library: how many cards will be above it. Absent: the top. */
  depth?: number | 'bottom';
  counters?: Map<string, number>;
  /** Whom it attacks (508.4). */
  attacking?: Entity;
  /** What it blocks (509.4). */
  blocking?: Entity;
  /** The counters that it was to get before a copy effect added its own (707.9e). */
  beforeCopy?: Map<string, number>;
  /** Where the other cards of a merged or melded commander go, if it goes to the command zone instead (903.9c). */
  restTo?: Zone;
  /** Of a merged or melded permanent: its owner does not arrange its cards. */
  order?: 'random' | 'shuffled';
  faceDown?: true;
}

/** What can be said of an event that is about to happen. */
export interface EventFields extends GameEvent {
  readonly isProposal?: true;
  /** The rule to cite, if there is a more specific one than its type's. */
  rule?: string;
  /** The log's words, if its type's would not do; or a reason to add to those. */
  text?: string;
  because?: string;
  /** The log entry that it follows from, if not the current cause. */
  cause?: number;
  /** The log entry that it got. */
  seq?: number;
  /** The event that holds it (616.1g). */
  within?: Proposal;
  /** The replacement effects that have had their chance at it (614.5). */
  applied?: readonly Replacer[];
  /** What replacement effects do right after it. */
  afterwards?: (() => void)[];
  arrival?: Arrival;
  /** Of `tokensCreated`: makes the event by which one of them enters. */
  token?: () => Proposal;
  /** Of `tokensCreated`: how they enter. */
  creation?: Terms;
  riders?: PooledMana['riders'];
  /** Of `damageDealt` (615.12). */
  unpreventable?: true;
  /** Of `destroyed`. */
  noRegeneration?: true;
  /** Of `countered`: the move that it holds, if not to the graveyard. */
  move?: Proposal;
}

/** An event that is about to happen. Replacement effects change it in place. */
export interface Proposal extends EventFields {
  readonly isProposal: true;
}

/** Every event is read a hundred times on its way, which is far quicker if all have the same fields in one order. */
export function proposal(fields: EventFields): Proposal {
  const blank: Proposal = {
    isProposal: true,
    type: fields.type,
    subject: undefined,
    player: undefined,
    source: undefined,
    other: undefined,
    result: undefined,
    amount: undefined,
    from: undefined,
    to: undefined,
    how: undefined,
    counter: undefined,
    combat: undefined,
    step: undefined,
    mana: undefined,
    power: undefined,
    excess: undefined,
    byRule: undefined,
    pastCombat: undefined,
    sightings: undefined,
    recorded: undefined,
    rule: undefined,
    text: undefined,
    because: undefined,
    cause: undefined,
    seq: undefined,
    within: undefined,
    applied: undefined,
    afterwards: undefined,
    arrival: undefined,
    token: undefined,
    creation: undefined,
    riders: undefined,
    unpreventable: undefined,
    noRegeneration: undefined,
    move: undefined,
  } satisfies Complete<Proposal>;
  return Object.assign(blank, fields);
}

const isProposal = (event: EventFields): event is Proposal => event.isProposal === true;

export const asProposal = (event: EventFields): Proposal => (isProposal(event) ? event : proposal(event));
