import { type CostChange, SETTLED_TIMES, SPENT_ON } from '../../model/casting.js';
import { flatMap } from '../../model/lists.js';
import { addManaCosts, type ManaCost, type ManaType, NO_MANA } from '../../model/mana.js';
import type { Filter } from '../../model/query.js';
import { perNode, someNode } from '../../model/walk.js';
import { creditedWith } from '../game/acquired.js';
import type { Frame } from '../game/frame.js';
import { withSlot } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { spend } from '../game/log.js';
import { type GameObject, isObject } from '../game/object.js';
import { activeEffects, current } from '../layers/index.js';
import { GENERIC, NO_DEMAND, needOf, plus, reduce, totalOf, type Variant, variantsOf } from '../mana/demand.js';
import { countOf } from '../query/amount.js';
import { holds } from '../query/condition.js';
import { matches } from '../query/filter.js';
import { select } from '../query/select.js';
import { bansOnCost, withinBans } from './cost-bans.js';
import { effectsFor, effectsOn } from './effects-on.js';
import type { Owed, Proposed } from './proposal.js';

/** A total cost (601.2f). */
export interface Bill {
  proposed: Proposed;
  costs: readonly Owed[];
  /** The mana, for each way of announcing its hybrid and Phyrexian symbols. */
  variants: Variant[];
  /** The objects whose effects changed it. */
  changedBy: GameObject[];
  /** Words for a spell's cost, such as emerge, whose own terms have reduced it. */
  reducedBy?: string;
  /** The mana before any increase or reduction. */
  before?: ManaCost;
  /** A reduction of generic mana is more than there is to reduce, and colored mana is left (118.7a). */
  isReductionWasted?: boolean;
}

function times(game: Game, { generic, symbols }: ManaCost, count: number): ManaCost {
  spend(game, (symbols.length * count) >> 2);
  return { generic: generic * count, x: 0, symbols: symbols.flatMap((symbol) => new Array(count).fill(symbol)) };
}

interface Reduction {
  mana: ManaCost;
  limit?: CostChange['limit'];
}

const withX = (mana: ManaCost, value: number): ManaCost =>
  mana.x === 0 ? mana : { generic: mana.generic + mana.x * value, x: 0, symbols: mana.symbols };

/** Nothing if it cannot be paid (118.6). */
function manaOwed(game: Game, { cost, frame }: Owed, x: number): ManaCost | undefined {
  const count = cost.manaTimes === undefined ? 1 : countOf(game, cost.manaTimes, frame);
  const written = cost.mana ? withX(cost.mana, x) : NO_MANA;
  const own = count === 1 ? written : times(game, written, count);
  if (!cost.manaOf) return own;
  const object = select(game, cost.manaOf.what, frame).find(isObject);
  const mana = object && current(game, object).manaCost;
  return mana && addManaCosts(own, withX(mana, object.zone === 'stack' ? (object.cast?.x ?? 0) : 0)); // 107.3h
}

function reduced(variants: readonly Variant[], { mana, limit }: Reduction): Variant[] {
  return variants.flatMap(({ demand, life }) =>
    variantsOf(mana).map((by) => {
      const less = reduce(demand, by.demand, limit === 'coloredOnly');
      const keepsOne = limit === 'oneMana' && totalOf(less) === 0 && totalOf(demand) > 0;
      return { life, demand: keepsOne ? plus(NO_DEMAND, GENERIC, 1) : less };
    }),
  );
}

const wastesGeneric = ({ generic, symbols }: ManaCost, reductions: readonly Reduction[]): boolean =>
  symbols.length > 0 &&
  symbols.every((it) => !it.generic) &&
  reductions.every(({ mana }) => mana.symbols.length === 0) &&
  reductions.reduce((sum, { mana }) => sum + mana.generic, 0) > generic;

export const dependsOnTargets = perNode((change: object): boolean =>
  someNode(change, (node) => 'relation' in node && node.relation === 'targets'),
);

/** Whether it fits all of the filter that is not about its targets. */
function mayMatch(game: Game, on: GameObject, filter: Filter, frame: Frame): boolean {
  if (!dependsOnTargets(filter)) return matches(game, on, filter, frame);
  return filter.kind !== 'and' || filter.filters.every((part) => mayMatch(game, on, part, frame));
}

function costChanges(
  game: Game,
  { on, beforeTargets }: Proposed,
): { effect: CostChange; count: number; by: GameObject }[] {
  if (!on) return [];
  return flatMap(effectsOn(game, 'costChange', on), ({ effect, frame }) => {
    // Until the targets are known, the best is assumed of what depends on them.
    if (beforeTargets && dependsOnTargets(effect)) {
      const count = typeof effect.times === 'number' ? effect.times : 1;
      return effect.direction === 'less' && mayMatch(game, on, effect.of, frame)
        ? [{ effect, count, by: creditedWith(frame) }]
        : [];
    }
    if (!matches(game, on, effect.of, frame)) return [];
    const count =
      frame.slots.get(SETTLED_TIMES)?.amount ??
      withSlot(frame, SPENT_ON, { entities: [on] }, () => countOf(game, effect.times, frame));
    return count > 0 ? [{ effect, count, by: creditedWith(frame) }] : [];
  });
}

/** Adds up the costs, then increases, then reductions, then minimums. Nothing if a part cannot be paid (118.6). */
export function billOf(game: Game, proposed: Proposed, costs: readonly Owed[]): Bill | undefined {
  const { on } = proposed;
  const reductions: Reduction[] = [];
  let mana = NO_MANA;
  let reducible = 0;
  for (const owed of costs) {
    const part = manaOwed(game, owed, proposed.frame.x ?? 0);
    if (!part) return undefined;
    mana = addManaCosts(mana, part);
    if (owed.name) reducible = part.generic;
    if (owed.cost.manaOf?.less) reductions.push({ mana: owed.cost.manaOf.less });
  }
  const before = mana;
  const changes = costChanges(game, proposed);
  const changedBy = changes.map(({ by }) => by);
  for (const { effect, count } of changes) {
    let change = times(game, effect.mana, count);
    if (effect.part && effect.direction === 'less') {
      change = { ...change, generic: Math.min(change.generic, reducible) };
      reducible -= change.generic;
    }
    if (effect.direction === 'more') mana = addManaCosts(mana, change);
    // Those that must leave one mana are best applied first.
    else reductions[effect.limit === 'oneMana' ? 'unshift' : 'push']({ mana: change, limit: effect.limit });
  }
  let reducedBy: string | undefined;
  for (const { cost, frame, name } of costs) {
    const { by, condition, coloredOnly } = cost.lessMana ?? {};
    if (by && (!condition || holds(game, condition, frame))) {
      const costs =
        'kind' in by
          ? select(game, by, frame)
              .filter(isObject)
              .map((it) => current(game, it).manaCost ?? NO_MANA)
          : [by];
      if (on?.kind === 'ability') changedBy.push(on);
      else reducedBy ??= name ?? 'its additional cost';
      for (const mana of costs) reductions.push({ mana, limit: coloredOnly && 'coloredOnly' });
    }
    const less = cost.less === undefined ? 0 : countOf(game, cost.less, frame);
    if (cost.less !== undefined) reductions.push({ mana: { ...NO_MANA, generic: less } });
    if (less > 0 && on?.kind === 'ability' && !cost.lessPaidBy) changedBy.push(on);
    else if (less > 0 && !cost.lessPaidBy) reducedBy ??= name ?? 'its additional cost';
  }
  let variants = reductions.reduce(reduced, variantsOf(mana));
  for (const { effect, frame } of on ? effectsFor(game, 'costMinimum', on) : []) {
    if (variants.some(({ demand }) => totalOf(demand) < effect.amount)) changedBy.push(frame.source);
    variants = variants.map(({ demand, life }) => ({
      demand: plus(demand, GENERIC, Math.max(0, effect.amount - totalOf(demand))),
      life,
    }));
  }
  variants = waysToSpend(game, proposed, variants);
  const isReductionWasted = changedBy.length > 0 && wastesGeneric(mana, reductions);
  if (bansOnCost(game, proposed).length === 0)
    return { proposed, costs, variants, changedBy, reducedBy, before, isReductionWasted };
  return {
    proposed,
    costs: withinBans(game, proposed, costs),
    variants: variants.filter(({ life }) => life === 0),
    changedBy,
    reducedBy,
    before,
  };
}

/** For each effect that says so, the types of mana that may pay for X. */
export function typesForX(game: Game, { on, frame, costs }: Proposed): (readonly ManaType[])[] {
  if (!on || !frame.x) return [];
  return [
    ...effectsFor(game, 'spendOnly', on).map(({ effect }) => effect.forX),
    ...costs.map(({ cost }) => cost.spendOnX),
  ].filter((types) => types !== undefined);
}

/** The total cost with the types that X must be paid in, and with the life that may take the place of mana. */
function waysToSpend(game: Game, proposed: Proposed, total: Variant[]): Variant[] {
  const { frame, player } = proposed;
  let variants = total;
  for (const types of typesForX(game, proposed)) {
    variants = variants.flatMap(({ demand, life }) => {
      const amount = Math.min(frame.x ?? 0, demand[GENERIC] ?? 0);
      const rest = plus(demand, GENERIC, -amount);
      return variantsOf(times(game, { ...NO_MANA, symbols: [{ types }] }, amount)).map((part) => ({
        demand: rest.map((have, need) => have + (part.demand[need] ?? 0)),
        life,
      }));
    });
  }
  for (const { effect, frame: own } of activeEffects(game, 'lifeForMana')) {
    if (!matches(game, player, effect.players, own)) continue;
    const need = needOf(effect.type);
    variants = variants.flatMap((variant) =>
      Array.from({ length: (variant.demand[need] ?? 0) + 1 }, (_, paid) => ({
        demand: plus(variant.demand, need, -paid),
        life: variant.life + 2 * paid,
        inPlaceOf: variant.inPlaceOf ?? variant,
      })),
    );
  }
  return variants;
}
