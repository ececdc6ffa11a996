import { and, not, or } from '../../model/build.js';
import type { Cost } from '../../model/cost.js';
import type { Effect } from '../../model/effect.js';
import { flatMap } from '../../model/lists.js';
import type { Filter } from '../../model/query.js';
import { canPerform } from '../effects/perform.js';
import { blameOn } from '../game/blame.js';
import type { Game } from '../game/game.js';
import { activeEffects } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { matches } from '../query/filter.js';
import { select } from '../query/select.js';
import type { ActiveOf } from './effects-on.js';
import { effectsFor } from './effects-on.js';
import type { Obstacle, Owed, Proposed } from './proposal.js';

// Effects that forbid paying life or sacrificing permanents for a spell or an ability.

export const bansOnCost = (game: Game, { on }: Proposed): ActiveOf<'costBan'>[] =>
  on && activeEffects(game, 'costBan').length > 0 ? effectsFor(game, 'costBan', on) : [];

const isSacrifice = (effect: Effect): effect is Effect & { kind: 'move' } =>
  effect.kind === 'move' && effect.how === 'sacrifice';

function narrowed(cost: Cost, allowed: Filter): Cost {
  const narrow = (action: Effect): Effect => {
    if (!isSacrifice(action) || action.what.kind !== 'choose') return action;
    return { ...action, what: { ...action.what, filter: and(action.what.filter, allowed) } };
  };
  const { actions, pick, gather } = cost;
  return {
    ...cost,
    actions: actions?.map(narrow),
    pick: pick && isSacrifice(pick.effect) ? { ...pick, filter: and(pick.filter, allowed) } : pick,
    gather: gather && isSacrifice(gather.effect) ? { ...gather, filter: and(gather.filter, allowed) } : gather,
  };
}

/** The costs, with no choice of what may not be sacrificed. */
export function withinBans(game: Game, proposed: Proposed, costs: readonly Owed[]): readonly Owed[] {
  const banned = flatMap(bansOnCost(game, proposed), ({ effect }) => effect.sacrificed ?? []);
  return banned.length === 0
    ? costs
    : costs.map(({ cost, frame }) => ({ cost: narrowed(cost, not(or(...banned))), frame }));
}

/** The ban that leaves no way to pay one of these costs, if there is one. */
export function bannedCost(game: Game, proposed: Proposed, costs: readonly Owed[]): Obstacle | undefined {
  for (const { effect, frame: own } of bansOnCost(game, proposed)) {
    const { sacrificed } = effect;
    for (const { cost, frame } of costs) {
      const isBanned = (action: Effect): boolean => {
        if (action.kind === 'payLife') return countOf(game, action.amount, frame) > 0;
        if (!sacrificed || !isSacrifice(action)) return false;
        if (action.what.kind === 'choose') return !canPerform(game, action, frame);
        return select(game, action.what, frame).some((permanent) => matches(game, permanent, sacrificed, own));
      };
      const action = cost.actions?.find(isBanned);
      if (!action) continue;
      const deed = action.kind === 'payLife' ? 'pay life' : 'make that sacrifice';
      return { rule: '101.2', detail: `${proposed.player.id} can't ${deed}, ${blameOn(game, { frame: own })}.` };
    }
  }
  return undefined;
}
