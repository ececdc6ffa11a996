import type { Step } from '../../model/steps.js';
import type { Player } from './game.js';
import type { Entity, GameObject } from './object.js';

export interface Turn {
  number: number;
  /** In Two-Headed Giant, the first player of the active team. */
  active: Player;
  step: Step;
  priority?: Player;
  /** Who has passed in succession (117.4). */
  passed: Player[];
}

export interface Attack {
  attacker: GameObject;
  /** A player, a planeswalker or a battle. */
  defender: Entity;
  defendingPlayer: Player;
  blockers: GameObject[];
  /** It stays blocked if its blockers leave (509.1h). Absent until blockers are declared. */
  blocked?: boolean;
}

export interface Combat {
  attacks: Attack[];
  /** They stay blocking creatures if the attackers leave (506.4). */
  blockers: GameObject[];
}
