import type { TurnEffect } from '../../model/turn.js';
import type { Binding, Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';

export function performTurnEffect(_game: Game, _effect: TurnEffect, _frame: Frame): Binding {
  throw new Error('Not written yet');
}
