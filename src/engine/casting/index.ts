import type { CastingEffect } from '../../model/casting.js';
import type { ActionOf, LegalAction } from '../game/action.js';
import type { Binding, Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';

export type PriorityAction = ActionOf<'cast' | 'activate' | 'playLand' | 'special'>;

/** Who takes the action: the player it names, else whoever controls or owns the card, else whoever has priority. */
export function actorOf(_game: Game, _action: PriorityAction): Player {
  throw new Error('Not written yet');
}

/** Takes the action for a player who has priority, or refuses it. */
export function takePriorityAction(_game: Game, _player: Player, _action: PriorityAction): void {
  throw new Error('Not written yet');
}

export function legalPriorityActions(_game: Game, _player: Player): LegalAction[] {
  throw new Error('Not written yet');
}

export function performCastingEffect(_game: Game, _effect: CastingEffect, _frame: Frame): Binding {
  throw new Error('Not written yet');
}

export function canPerformCastingEffect(_game: Game, _effect: CastingEffect, _frame: Frame): boolean {
  throw new Error('Not written yet');
}
