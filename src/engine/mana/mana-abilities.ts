import type { ActivatedAbility } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import type { Filter } from '../../model/query.js';
import { instructionsOf, perNode, someNode } from '../../model/walk.js';
import { abilityObstacle, type HeldActivated, supposeAbility, usesLeft } from '../casting/ability-rules.js';
import { withinBans } from '../casting/cost-bans.js';
import { actionsObstacle } from '../casting/pay-cost.js';
import { addMandatoryCosts } from '../casting/payment.js';
import { billOf } from '../casting/total-cost.js';
import { costHasX } from '../casting/x.js';
import { idOf } from '../game/create.js';
import { type Binding, copyFrame, type Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import { type GameObject, type Held, isObject } from '../game/object.js';
import type { Answer } from '../game/run.js';
import { activeEffects, current } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { eventMatches } from '../query/pattern.js';
import { candidates } from '../query/select.js';
import { counterCount } from '../query/traits.js';
import type { Taking } from './conflicts.js';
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
    !activeEffects(game, 'additionalCost').some(({ effect }) => namesAbilities(effect.of)) &&
    !activeEffects(game, 'costChange').some(({ effect }) => namesAbilities(effect.of))
  );
}

/** So many uses of one ability are planned for, however small the cost: some may only pay for other abilities. */
const USUAL_REPEATS = 60;
const mostRepeats = ({ total }: Purpose): number => Math.max(USUAL_REPEATS, 2 * total);

export const movesItself = (action: Effect): boolean => action.kind === 'move' && action.what.kind === 'self';

/** The permanents that a part of a cost takes, without those that the rest of the payment needs. */
function takingsOf(game: Game, action: Effect, frame: Frame, { kept, untapped, source }: Purpose): Taking[] {
  if ((action.kind !== 'move' && action.kind !== 'tap') || action.what.kind !== 'choose') return [];
  const isFree = (it: GameObject): boolean =>
    action.kind === 'tap' ? !it.tapped && !untapped.has(it) : !kept.has(it) && it !== source;
  const among = candidates(game, action.what.filter, frame).filter(isObject).filter(isFree);
  return new Array<Taking>(Math.min(countOf(game, action.what.min, frame), among.length + 1)).fill({
    how: action.kind,
    among,
  });
}

/** How often a part of a cost could be paid. */
function timesPayable(game: Game, action: Effect, frame: Frame, purpose: Purpose): number {
  const { kept } = purpose;
  const each = (amount: number, have: number): number => (amount > 0 ? Math.floor(have / amount) : Infinity);
  const takings = takingsOf(game, action, frame, purpose);
  if (takings[0]) return each(takings.length, takings[0].among.length);
  if (action.kind === 'removeCounters' && action.from.kind === 'self' && action.amount !== 'all') {
    return each(countOf(game, action.amount, frame), counterCount(frame.source, action.counter));
  }
  if (movesItself(action)) return kept.has(frame.source) ? 0 : 1;
  return action.kind === 'payLife' ? Infinity : 1;
}

/** It does something whenever it becomes tapped, as a land that then deals damage does. */
function reactsToTapping(game: Game, frame: Frame): boolean {
  const event = { type: 'tapped', subject: frame.source, player: frame.controller } as const;
  return current(game, frame.source).abilities.some(
    ({ ability }) => ability.kind === 'triggered' && ability.on.some((on) => eventMatches(game, event, on, frame)),
  );
}

interface Foreseen {
  frame: Frame;
  answers: Answer[];
}

/** What each action of a cost could leave in its slot, for the mana to depend on: "the sacrificed creature". */
function payments(game: Game, actions: readonly Effect[], frame: Frame, { total }: Purpose): Foreseen[] {
  const filling = (before: Foreseen, slot: string, binding: Binding, ...answers: Answer[]): Foreseen => {
    const next = copyFrame(before.frame);
    next.slots.set(slot, binding);
    return { frame: next, answers: [...before.answers, ...answers] };
  };
  const waysOf = (action: Effect, before: Foreseen): Foreseen[] => {
    const { as } = action;
    if (!as) return [before];
    const upTo = (most: number): number[] =>
      Array.from({ length: Math.min(most, Math.max(USUAL_REPEATS, total)) }, (_, index) => index + 1);
    if (action.kind === 'chooseNumber' && action.max !== undefined) {
      return upTo(countOf(game, action.max, before.frame)).map((amount) => filling(before, as, { amount }, amount));
    }
    if (action.kind === 'removeCounters') {
      const amount =
        action.amount === 'all'
          ? counterCount(frame.source, action.counter)
          : countOf(game, action.amount, before.frame);
      return [filling(before, as, { amount })];
    }
    if (!('what' in action) || action.what?.kind !== 'choose' || action.what.max !== 1) return [before];
    const pool = candidates(game, action.what.filter, before.frame).filter(
      (it) => it.is === 'object' && (action.kind === 'untap' ? it.tapped : action.kind !== 'tap' || !it.tapped),
    );
    return pool.map((one) => filling(before, as, { entities: [one] }, [idOf(game, one)]));
  };
  return actions.reduce(
    (ways, action) => ways.flatMap((way) => waysOf(action, way)),
    [{ frame, answers: [] as Answer[] }],
  );
}

export interface AbilityUses {
  draws: Draw[];
  /** How often it can be used, if that does not tap or use up its source. */
  repeats?: number;
}

/** What activating a mana ability for this payment would cost and give. */
function usesWithX(
  game: Game,
  purpose: Purpose,
  object: GameObject,
  held: Held & { ability: ActivatedAbility },
  unitOf: UnitMaker,
  x?: number,
): AbilityUses {
  const { player } = purpose;
  const { ability } = held;
  const { cost } = ability;
  if (
    !ability.zones.includes(object.zone) ||
    (cost.tap && object.tapped) ||
    ((cost.tap || cost.untap) && purpose.untapped.has(object))
  ) {
    return { draws: [] };
  }
  const proposal = supposeAbility(player, object, held);
  const { frame } = proposal;
  frame.x = x;
  if (abilityObstacle(game, proposal, ability, true)) return { draws: [] };
  addMandatoryCosts(game, proposal);
  const actions = withinBans(game, proposal, proposal.costs).flatMap((owed) => owed.cost.actions ?? []);
  const times = Math.min(
    usesLeft(game, object, ability),
    mostRepeats(purpose),
    ...actions.map((action) => timesPayable(game, action, frame, purpose)),
  );
  const bill = billOf(game, proposal, proposal.costs);
  if (times === 0 || !bill || actionsObstacle(game, bill)) return { draws: [] };

  const life = actions.reduce((sum, it) => sum + (it.kind === 'payLife' ? countOf(game, it.amount, frame) : 0), 0);
  const taken = actions.flatMap((action) => takingsOf(game, action, frame, purpose));
  const takes = taken.length > 0 ? taken : undefined;
  const hasPrice = actions.length > 0 || (cost.tap === true && reactsToTapping(game, frame));
  const outlook = { game, wanted: purpose.wanted, triggers: true };
  const forecasts = payments(game, actions, frame, purpose).flatMap(({ frame: paid, answers }) =>
    instructionsOf(ability.body)
      .flatMap(({ effect }) => forecast(outlook, effect, paid))
      .map((one) => ({ ...one, answers: [...answers, ...one.answers] })),
  );
  const draws = forecasts.flatMap(({ events, answers, hasSideEffects }) => {
    const units = events.flatMap(({ player: gainer, mana = [], source, riders }) =>
      gainer === player ? mana.map((type) => unitOf({ type, source, riders })) : [],
    );
    return bill.variants.flatMap(({ demand, life: forSymbols }): Draw[] => {
      const tag = hasPrice || hasSideEffects || forSymbols > 0 ? nameOf(game, object) : undefined;
      const costs = totalOf(demand) > 0 ? [...demand.slice(NEEDS), ...demand.slice(0, NEEDS)] : undefined;
      const weight = tag ? WEIGHT.tag : 0;
      return units.length > 0 ? [{ units, costs, life: life + forSymbols, weight, tag, held, answers, x, takes }] : [];
    });
  });
  return cost.tap || cost.untap || actions.some(movesItself) ? { draws } : { draws, repeats: times };
}

/** The same for each X, if its cost has one, up to as much mana as is wanted. */
export function manaAbilityUses(
  game: Game,
  purpose: Purpose,
  object: GameObject,
  held: HeldActivated,
  unitOf: UnitMaker,
): AbilityUses {
  if (!costHasX(held.ability.cost)) return usesWithX(game, purpose, object, held, unitOf);
  const draws: Draw[] = [];
  for (let x = 0; x <= purpose.total; x++) {
    const more = usesWithX(game, purpose, object, held, unitOf, x).draws;
    if (more.length === 0 && x > USUAL_REPEATS) break;
    draws.push(...more);
  }
  return { draws };
}
