import type { ActivatedAbility } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import type { Filter } from '../../model/query.js';
import { instructionsOf, perNode, someNode } from '../../model/walk.js';
import { abilityObstacle, supposeAbility, usesLeft } from '../casting/ability-rules.js';
import { actionsObstacle } from '../casting/pay-cost.js';
import { billOf } from '../casting/total-cost.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject, Held } from '../game/object.js';
import { activeEffects, current } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { eventMatches } from '../query/pattern.js';
import { candidates } from '../query/select.js';
import { counterCount } from '../query/traits.js';
import { NEEDS, totalOf } from './demand.js';
import { forecast, manaReplacements, manaTriggers } from './forecast.js';
import { type Draw, type Purpose, type UnitMaker, WEIGHT } from './supplies.js';

const namesAbilities = perNode((filter: Filter) =>
  someNode(filter, (node) => 'status' in node && node.status === 'activatedAbility'),
);

/** Nothing in the game changes what "{T}: Add …" costs or gives. */
export function isPlainBoard(game: Game): boolean {
  return (
    manaReplacements(game).length === 0 &&
    manaTriggers(game).length === 0 &&
    !activeEffects(game, 'forbid').some(({ effect }) => effect.event.type === 'abilityActivated') &&
    !activeEffects(game, 'costChange').some(({ effect }) => namesAbilities(effect.of))
  );
}

/** More uses of one ability than this are never planned for one payment. */
const MOST_REPEATS = 60;

const movesItself = (action: Effect): boolean => action.kind === 'move' && action.what.kind === 'self';

/** How often a part of a cost could be paid, without the objects that the rest of the payment needs. */
function timesPayable(game: Game, action: Effect, frame: Frame, { kept, untapped, source }: Purpose): number {
  const each = (amount: number, have: number): number => (amount > 0 ? Math.floor(have / amount) : MOST_REPEATS);
  if ((action.kind === 'move' || action.kind === 'tap') && action.what.kind === 'choose') {
    const free = candidates(game, action.what.filter, frame).filter(
      (it) =>
        it.is === 'object' &&
        (action.kind === 'tap' ? !it.tapped && !untapped.has(it) : !kept.has(it) && it !== source),
    );
    const others = frame.ability?.kind === 'activated' && frame.ability.cost.tap && action.kind === 'tap';
    return each(countOf(game, action.what.min, frame), free.filter((it) => !others || it !== frame.source).length);
  }
  if (action.kind === 'removeCounters' && action.from.kind === 'self' && action.amount !== 'all') {
    return each(countOf(game, action.amount, frame), counterCount(frame.source, action.counter));
  }
  if (movesItself(action)) return kept.has(frame.source) ? 0 : 1;
  return action.kind === 'payLife' ? MOST_REPEATS : 1;
}

/** It does something whenever it becomes tapped, as a land that then deals damage does. */
function reactsToTapping(game: Game, frame: Frame): boolean {
  const event = { type: 'tapped', subject: frame.source, player: frame.controller } as const;
  return current(game, frame.source).abilities.some(
    ({ ability }) => ability.kind === 'triggered' && ability.on.some((on) => eventMatches(game, event, on, frame)),
  );
}

export interface AbilityUses {
  draws: Draw[];
  /** How often it can be used, if that does not tap or use up its source. */
  repeats?: number;
}

/** What activating a mana ability for this payment would cost and give. */
export function manaAbilityUses(
  game: Game,
  purpose: Purpose,
  object: GameObject,
  held: Held & { ability: ActivatedAbility },
  unitOf: UnitMaker,
): AbilityUses {
  const { player } = purpose;
  const { ability } = held;
  const { cost } = ability;
  if (!ability.zones.includes(object.zone) || (cost.tap && (object.tapped || purpose.untapped.has(object)))) {
    return { draws: [] };
  }
  const proposal = supposeAbility(player, object, held);
  const { frame } = proposal;
  if (abilityObstacle(game, proposal, ability, true)) return { draws: [] };
  const actions = cost.actions ?? [];
  const times = Math.min(
    usesLeft(game, object, ability),
    MOST_REPEATS,
    ...actions.map((action) => timesPayable(game, action, frame, purpose)),
  );
  const bill = billOf(game, proposal, proposal.costs);
  if (times === 0 || !bill || actionsObstacle(game, bill)) return { draws: [] };

  const life = actions.reduce((sum, it) => sum + (it.kind === 'payLife' ? countOf(game, it.amount, frame) : 0), 0);
  const hasPrice = actions.length > 0 || (cost.tap === true && reactsToTapping(game, frame));
  const outlook = { game, wanted: purpose.wanted, triggers: true };
  const forecasts = instructionsOf(ability.body).flatMap(({ effect }) => forecast(outlook, effect, frame));
  const draws = forecasts.flatMap(({ events, answers, hasSideEffects }) => {
    const units = events.flatMap(({ player: gainer, mana = [], source, riders }) =>
      gainer === player ? mana.map((type) => unitOf({ type, source, riders })) : [],
    );
    return bill.variants.flatMap(({ demand, life: forSymbols }): Draw[] => {
      const tag = hasPrice || hasSideEffects || forSymbols > 0 ? nameOf(game, object) : undefined;
      const costs = totalOf(demand) > 0 ? [...demand.slice(NEEDS), ...demand.slice(0, NEEDS)] : undefined;
      const weight = tag ? WEIGHT.tag : 0;
      return units.length > 0 ? [{ units, costs, life: life + forSymbols, weight, tag, held, answers }] : [];
    });
  });
  return cost.tap || cost.untap || actions.some(movesItself) ? { draws } : { draws, repeats: times };
}
