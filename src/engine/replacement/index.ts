import type { EventChange } from '../../model/replacement.js';
import type { Proposal } from '../game/event.js';
import type { Binding, Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';

/** Applies replacement and prevention effects to simultaneous events (614-616), and gives those that will happen. */
export function applyReplacements(_game: Game, _events: Proposal[]): Proposal[] {
  throw new Error('Not written yet');
}

/** Carries out an `alter` effect on the event that is being replaced. */
export function alterEvent(_game: Game, _change: EventChange, _frame: Frame): Binding {
  throw new Error('Not written yet');
}
