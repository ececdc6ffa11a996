import type { Step } from '../../model/steps.js';
import type { Complete } from './create.js';
import type { Delayed, Player } from './game.js';
import type { Entity, GameObject } from './object.js';

export interface Turn {
  number: number;
  /** In Two-Headed Giant, the first player of the active team. */
  active: Player;
  step: Step;
  priority?: Player;
  /** Who has passed in succession (117.4). */
  passed: Player[];
  /** The steps still to come, once an effect has made them other than the usual ones (500.8). */
  remaining?: Step[];
  /** The steps that have begun, once an effect has added any. */
  begun?: Step[];
  /** Who is owed an extra turn; the last is taken first (500.7). */
  extraTurns?: ExtraTurn[];
  /** In an extra turn: who took the last ordinary one. */
  extraAfter?: Player;
  /** An effect that is resolving has ended the turn, or only the combat phase (724.1, 724.2). */
  ending?: true | 'combat';
}

/** At its start, with nobody having priority. */
export function newTurn(number: number, active: Player): Turn {
  return {
    number,
    active,
    step: 'untap',
    priority: undefined,
    passed: [],
    remaining: undefined,
    begun: undefined,
    extraTurns: undefined,
    extraAfter: undefined,
    ending: undefined,
  } satisfies Complete<Turn>;
}

export interface ExtraTurn {
  player: Player;
  /** It waits for its event in that turn only. */
  delayed?: Delayed;
  skipsUntap?: true;
}

export interface Attack {
  attacker: GameObject;
  /** A player, a planeswalker or a battle. */
  defender: Entity;
  /** The planeswalker or battle was removed from combat, so the creature attacks nothing (506.4c). */
  defenderRemoved?: true;
  defendingPlayer: Player;
  /** Attackers with the same number are in a band (702.22c). */
  band?: number;
  blockers: GameObject[];
  /** It stays blocked if its blockers leave (509.1h). Absent until blockers are declared. */
  blocked?: boolean;
}

export interface Combat {
  attacks: Attack[];
  /** They stay blocking creatures if the attackers leave (506.4). */
  blockers: GameObject[];
  /** The blocks that ended because a creature left the battlefield, for its last known information (608.2h). */
  ended?: { attacker: GameObject; blocker: GameObject }[];
  /** Those that had first strike or double strike as the first combat damage step began (510.4). */
  firstStrikers?: GameObject[];
}

/** A player's mark: how many extra turns follow the next turn that they take. */
export const OWED_TURNS = 'owedTurns';

/** A player's mark: they have left, and a turn of theirs would have begun since (702.26n). */
export const MISSED_TURN = 'missedTurn';

/** A player's mark: they left before the game was restarted, so they are no player of this one (727.1). */
export const SITS_OUT = 'sitsOut';
