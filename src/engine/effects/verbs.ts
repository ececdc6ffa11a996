import type { Verb } from '../../model/verbs.js';
import type { Proposal } from '../game/event.js';
import type { Binding, Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';

/** A verb whose choices are made, and whose events are ready to happen together with those of others (608.2e). */
export interface Plan {
  events: Proposal[];
  /** Given those of its events that happened, with the events that they hold: does the rest, and says what it did. */
  finish(happened: readonly Proposal[]): Binding;
}

export function planVerb(_game: Game, _verb: Verb, _frame: Frame): Plan {
  throw new Error('Not written yet');
}

/** Whether it can be done in full, as a cost or an option must be (118.3, 608.2d). It asks nothing. */
export function canDoVerb(_game: Game, _verb: Verb, _frame: Frame): boolean {
  throw new Error('Not written yet');
}
