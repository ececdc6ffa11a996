import type { Period } from '../../model/query.js';
import type { GameEvent } from '../game/event.js';
import type { Game } from '../game/game.js';

/** The recorded events of a period. */
export function eventsIn({ history }: Game, period: Period): readonly GameEvent[] {
  return period === 'thisCombat' ? history.thisTurn.filter(({ pastCombat }) => !pastCombat) : history[period];
}
