import type { TriggeredAbility } from '../../model/ability.js';
import type { ManaRider } from '../../model/casting.js';
import type { Card } from '../../model/characteristics.js';
import type { LastingEffect } from '../../model/effect.js';
import type { ManaType } from '../../model/mana.js';
import type { Zone } from '../../model/zones.js';
import type { Fixed } from '../layers/fixed.js';
import type { GameEvent } from './event.js';
import type { Frame } from './frame.js';
import type { Entity, GameObject } from './object.js';
import type { Run } from './run.js';
import type { Sticker } from './stickers.js';
import type { Combat, Turn } from './turn.js';

// Everything in a Game but `run` is stored between requests. So it is plain data (objects, arrays
// and Maps), and its only model nodes are whole abilities, instructions, lasting effects and riders.

export interface Game {
  readonly format: 'constructed' | 'commander' | 'twoHeadedGiant';
  /** In turn order, with those who have lost. */
  readonly players: Player[];
  /** Oldest first, with the phased-out. */
  battlefield: GameObject[];
  /** Bottom first. */
  stack: GameObject[];
  turn: Turn;
  combat?: Combat;
  lasting: Lasting[];
  delayed: Delayed[];
  returns: PendingReturn[];
  /** Abilities that have triggered and are not on the stack yet (603.3). */
  waiting: Trigger[];
  /** The events that rules text can ask about. */
  history: { thisTurn: GameEvent[]; lastTurn: GameEvent[] };
  /** The latest timestamp given out (613.7). */
  clock: number;
  /** The number in the latest id given out. */
  serial: number;
  /** Turns go against the order of `players`. */
  reversed?: boolean;
  monarch?: Player;
  initiative?: Player;
  /** Some permanents have sector designations (702.158b). */
  hasSectors?: true;
  dayNight?: 'day' | 'night';
  /** The random generator's position. Without it, chance is a decision. */
  random?: number;
  result?: { winners: Player[]; losers: Player[] };
  run: Run;
}

export interface Player {
  readonly is: 'player';
  readonly id: string;
  readonly team?: string;
  /** Teammates in Two-Headed Giant each hold the team's total (810.9). */
  life: number;
  readonly startingLife: number;
  counters: ReadonlyMap<string, number>;
  /** Designations, such as the city's blessing. */
  marks: Map<string, number>;
  /** The names of the dungeons that they have completed (309.7). */
  completed?: string[];
  /** Their companion, while it is outside the game (702.139a). */
  companion?: Card;
  /** The cards that they own outside the game: their sideboard, and then their companion (400.11a). */
  outside: GameObject[];
  /** Those of their sheets, on an object or not (123.2c). Absent: the state does not say. */
  stickers?: readonly Sticker[];
  pool: PooledMana[];
  landsPlayed: number;
  /** By the commander's id (903.10a). */
  commanderDamage: Map<string, number>;
  lost: boolean;
  /** Since state-based actions were last checked (704.5b). */
  drewFromEmpty?: true;
  hand: GameObject[];
  /** Top first. */
  library: GameObject[];
  /** Oldest first. */
  graveyard: GameObject[];
  exile: GameObject[];
  command: GameObject[];
}

/** One mana. */
export interface PooledMana {
  type: ManaType;
  source?: GameObject;
  riders?: { list: ManaRider[]; frame: Frame };
}

/** A duration that has begun. The node itself is found through whatever it belongs to. */
export interface Span {
  /** The number of the turn in which it began. */
  since: number;
  /** The players whose turn or step it waits for. */
  players?: Player[];
}

/** One continuous effect that a resolving spell or ability made (611.2). */
export interface Lasting {
  node: LastingEffect;
  /** Which of the node's effects. */
  index: number;
  frame: Frame;
  timestamp: number;
  span: Span;
  /** Of a modification: the objects, fixed as it began (611.2c). Of a divided shield: whom it covers. */
  affected?: Entity[];
  /** Of a modification: the amounts, words, players and copied values that were fixed as it began (611.2d). */
  fixed?: Fixed[];
  /** What is left of a prevention shield (615.7). */
  shield?: number;
  /** Of a permission that is limited each turn. */
  used?: { turn: number; count: number };
}

/** A delayed triggered ability that waits for its event (603.7). */
export interface Delayed {
  ability: TriggeredAbility;
  frame: Frame;
  /** Absent: it waits until it triggers, once. */
  expires?: 'endOfTurn' | 'endOfCombat' | 'nextTurn' | 'endOfNextTurn' | 'never';
  span: Span;
  once: boolean;
}

/** The second half of "exile ... until" (610.3). */
export interface PendingReturn {
  objects: GameObject[];
  to: Zone;
  /** They return when this object leaves its zone. */
  until: GameObject;
  /** Or, in place of that, when an opponent of this player becomes the monarch. */
  untilRivalOf?: Player;
  /** They are phased out, and phase in then (610.4). */
  phaseIn?: 'tapped' | 'asTheyWere';
}

export interface Trigger {
  ability: TriggeredAbility;
  frame: Frame;
  /** The id that it will have on the stack, if another ability has triggered on it. */
  stackId?: string;
  /** The `stackId` of the ability whose triggering triggered it (603.3b). */
  about?: string;
  /** The log entry that says that it triggered. */
  cause?: number;
}
