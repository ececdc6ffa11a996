import { flatMap } from '../../model/lists.js';
import type { Amount } from '../../model/query.js';
import { proposal } from '../game/event.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { amountOf } from '../query/amount.js';
import { eventMatches } from '../query/pattern.js';
import { isSmallBoard } from './changed-fit.js';
import { type LookAlike, lookAlikesOf } from './look-alikes.js';

const MOST_RECALLED = 48;

/** A condition asks whether something went to a graveyard this turn. Nothing did, but a permanent's leaving looked like it. */
export function nearestInHistory(game: Game, amount: Amount, frame: Frame): LookAlike | undefined {
  if (typeof amount === 'number' || amount.kind !== 'history' || amount.period !== 'thisTurn') return undefined;
  if (!amount.event.to?.includes('graveyard') || !isSmallBoard(game) || amountOf(game, amount, frame) !== 0)
    return undefined;
  return flatMap(game.history.thisTurn.slice(-MOST_RECALLED), (it) =>
    it.from === 'battlefield' ? lookAlikesOf(game, proposal(it)) : [],
  ).find(({ supposed }) => eventMatches(game, supposed, amount.event, frame));
}
