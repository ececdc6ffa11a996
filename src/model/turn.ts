import type { Amount, Selector } from './query.js';

/** Effects on turns, combat and the game itself. */
export type TurnEffect =
  | { kind: 'extraTurn'; player: Selector; count: Amount }
  | { kind: 'removeFromCombat'; what: Selector }
  | { kind: 'endGame'; player: Selector; result: 'win' | 'lose' };
