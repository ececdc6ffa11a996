import type { Condition, Filter } from '../../model/query.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { headsOf } from '../game/players.js';
import { isRepeatedStep } from '../turn/schedule.js';
import { amountOf } from './amount.js';
import { compares, matches } from './filter.js';
import { select, selectLive } from './select.js';
import { wordsOf } from './words.js';

const isAboutLastTurn = perNode(
  (condition: Condition) =>
    condition.kind !== 'and' &&
    condition.kind !== 'or' &&
    someNode(condition, (node) => 'period' in node && node.period === 'lastTurn'),
);

/** "In the command zone or on the battlefield", "suspended", "your Ring-bearer". */
function namesPlace(filter: Filter): boolean {
  if (filter.kind === 'or') return filter.filters.every(namesPlace);
  return filter.kind === 'and' ? filter.filters.some(namesPlace) : filter.kind === 'in';
}

export function holds(game: Game, condition: Condition, frame: Frame): boolean {
  // The first turn has no turn before it, so nothing is true of that turn.
  if (game.turn.number === 1 && isAboutLastTurn(condition)) return false;
  switch (condition.kind) {
    case 'and':
      return condition.conditions.every((part) => holds(game, part, frame));
    case 'or':
      return condition.conditions.some((part) => holds(game, part, frame));
    case 'not':
      return !holds(game, condition.condition, frame);
    case 'matches': {
      // "If it's on the battlefield" asks where it is now; any other description may be of what it last was.
      const asksWhere =
        condition.filter.kind === 'in' || (condition.what.kind === 'self' && namesPlace(condition.filter));
      const entities = (asksWhere ? selectLive : select)(game, condition.what, frame);
      return entities.some((entity) => matches(game, entity, condition.filter, frame));
    }
    case 'compare':
      return compares(amountOf(game, condition.amount, frame), condition.op, amountOf(game, condition.to, frame));
    case 'done':
      return frame.slots.get(condition.slot)?.done === true;
    case 'overlap': {
      const second = wordsOf(game, condition.second, frame);
      return wordsOf(game, condition.first, frame).some((word) => second.includes(word));
    }
    case 'during': {
      const { steps, turnOf } = condition;
      if (steps && !steps.includes(game.turn.step)) return false;
      if (condition.first && isRepeatedStep(game)) return false;
      return !turnOf || headsOf(game, game.turn.active).some((player) => matches(game, player, turnOf, frame));
    }
    case 'dayNight':
      return (game.dayNight ?? 'neither') === condition.is;
  }
}
