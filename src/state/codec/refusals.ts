import { Refusal } from '../../engine/game/refusal.js';
import { invalidState } from './loaded-game.js';

/** Lets the engine announce a part of a state. What it would refuse as an action is an impossible state. */
export function announcing(pointer: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'illegal_action') throw error;
    const { field, rule } = error.details;
    throw invalidState(error.message, field ? `${pointer}/${field}` : pointer, rule);
  }
}
