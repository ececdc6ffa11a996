import type { Reference } from '../game/action.js';
import { askOne } from '../game/ask.js';
import type { Game, Player } from '../game/game.js';
import { inQuotes, nameOf } from '../game/names.js';
import { type GameObject, isObject } from '../game/object.js';
import { findReferenced } from '../game/references.js';
import { illegal } from '../game/refusal.js';
import { controllerOf } from '../layers/index.js';
import { isSummoningSick } from './ability-rules.js';
import { canBeAssisted, hasAssist, payAssisted } from './assist.js';
import { withinBans } from './cost-bans.js';
import { effectsFor } from './effects-on.js';
import { canPick, pick } from './gather.js';
import { canPayBill, payBill, whyUnpayable } from './pay-cost.js';
import { askingFor, frameFor, type Owed, type Proposed } from './proposal.js';
import { billOf, dependsOnTargets } from './total-cost.js';

// From announced costs to their payment.

interface Settlement {
  texts: string[];
  costs: Owed[];
  /** The options taken that are a "this or that" in their turn, as beholding is (701.4a). */
  open: Owed[];
}

/** The costs with each "this or that" among `open` settled, in every way. */
function settlements(costs: readonly Owed[], open = costs): Settlement[] {
  let ways: Settlement[] = [{ texts: [], costs: [...costs], open: [] }];
  for (const { cost, frame } of open) {
    const { either } = cost;
    if (!either) continue;
    ways = ways.flatMap((way) =>
      either.map((option) => ({
        texts: [...way.texts, option.text],
        costs: [...way.costs, { cost: option.cost, frame }],
        open: option.cost.either ? [...way.open, { cost: option.cost, frame }] : way.open,
      })),
    );
  }
  return ways;
}

const inFull = (way: Settlement): Settlement[] =>
  way.open.length > 0 ? settlements(way.costs, way.open).flatMap(inFull) : [way];

const canPaySomehow = (game: Game, proposed: Proposed, way: Settlement): boolean =>
  inFull(way).some(({ costs }) => canPayExactly(game, proposed, costs));

function canPayExactly(game: Game, proposed: Proposed, costs: readonly Owed[]): boolean {
  const isPayable = (): boolean => {
    const bill = billOf(game, proposed, costs);
    return bill !== undefined && (canPayBill(game, bill) || canBeAssisted(game, bill));
  };
  const owed = withinBans(game, proposed, costs).find(({ cost }) => cost.pick);
  return owed?.cost.pick ? canPick(game, owed.cost.pick, owed.frame, isPayable) : isPayable();
}

/** Whether what is announced so far, with these further costs, can be paid. */
export function canPay(game: Game, proposed: Proposed, more: readonly Owed[] = []): boolean {
  return settlements([...proposed.costs, ...more]).some((way) => canPaySomehow(game, proposed, way));
}

/** What is missing for a payment: "{2} is missing", "it takes 2 life, and they have 1". */
export function lackOf(game: Game, proposed: Proposed): string | undefined {
  const isSettled = proposed.costs.every(({ cost }) => !cost.pick && !cost.either);
  const bill = isSettled && billOf(game, proposed, proposed.costs);
  return bill && !canPayBill(game, bill) ? whyUnpayable(game, bill).lack : undefined;
}

/** Says of each way to pay "this or that" what it lacks. A cost that picks something first is left to its payment. */
function refuseEach(game: Game, proposed: Proposed, ways: readonly Settlement[]): void {
  const refusals = ways.flatMap(({ texts, costs }) => {
    const bill = costs.some(({ cost }) => cost.pick) ? undefined : billOf(game, proposed, costs);
    return bill ? [{ way: texts.join(' and '), refusal: whyUnpayable(game, bill) }] : [];
  });
  const [first] = refusals;
  if (!first || refusals.length < ways.length) return;
  const reasons = refusals.map(
    ({ way, refusal }) => `With ${inQuotes(way)}, ${refusal.message.replace(/ The cost is ".*$/, '')}`,
  );
  throw illegal(first.refusal.details.rule ?? '118.3', reasons.join(' '));
}

function chooseSettlement(game: Game, proposed: Proposed, ways = settlements(proposed.costs)): Owed[] {
  const possible = ways.length > 1 ? ways.filter((way) => canPaySomehow(game, proposed, way)) : ways;
  if (possible.length === 0) refuseEach(game, proposed, ways.flatMap(inFull));
  const choices = possible.map((item) => {
    const name = item.texts.join(' and ');
    return { item, value: name, name, label: name };
  });
  const prompt = `Choose a cost to pay for ${nameOf(game, proposed.on ?? proposed.frame.source)}.`;
  const { costs = [], open = [] } =
    askOne(game, askingFor(proposed, 'cost', '601.2b', prompt), choices) ?? ways[0] ?? {};
  return open.length > 0 ? chooseSettlement(game, proposed, settlements(costs, open)) : costs;
}

/** Locks in the total cost and pays it (601.2f-h). */
export function payProposed(game: Game, proposed: Proposed): ReturnType<typeof payBill> {
  game.run.proposed ??= proposed;
  proposed.beforeTargets = false;
  addMandatoryCosts(game, proposed, true);
  const settled = proposed.costs.some(({ cost }) => cost.either) ? chooseSettlement(game, proposed) : proposed.costs;
  const costs = withinBans(game, proposed, settled);
  const isPayable = (): boolean => {
    const trial = billOf(game, proposed, costs);
    return trial !== undefined && canPayBill(game, trial);
  };
  for (const { cost, frame } of costs) if (cost.pick) pick(game, cost.pick, frame, isPayable);
  const bill = billOf(game, proposed, costs);
  if (!bill)
    throw illegal(
      '118.6',
      `${nameOf(game, proposed.on ?? proposed.frame.source)} has no mana cost, which cannot be paid. It can be cast only for an alternative cost, or without paying its mana cost.`,
    );
  const paid = hasAssist(game, bill) ? payAssisted(game, bill) : payBill(game, bill);
  if (game.run.proposed === proposed) game.run.proposed = undefined;
  return paid;
}

/** Adds the additional costs that must be paid: first those that do not depend on its targets, later those that do. */
export function addMandatoryCosts(game: Game, proposed: Proposed, forTargets = false): void {
  for (const { effect, frame } of proposed.on ? effectsFor(game, 'additionalCost', proposed.on) : []) {
    if (effect.when || dependsOnTargets(effect.of) !== forTargets) continue;
    proposed.costs.push({ cost: effect.cost, frame: frameFor(proposed, frame) });
  }
}

/** The objects that an action's `pay` names. A name that is repeated takes the next one. */
export function namedSources(
  game: Game,
  player: Player,
  pay: readonly Reference[] | undefined,
  isAssisted = false,
): GameObject[] | undefined {
  if (!pay) return undefined;
  const sources: GameObject[] = [];
  for (const reference of pay) {
    const own = findReferenced(game, reference)
      .filter(isObject)
      .filter((object) => object.zone !== 'library' && (isAssisted || controllerOf(game, object) === player));
    const free = own.filter((object) => !sources.includes(object));
    const next =
      free.find((it) => it.zone === 'battlefield' && !it.tapped && !isSummoningSick(game, it)) ??
      free.find((it) => it.zone === 'battlefield') ??
      free[0];
    if (next) sources.push(next);
    else if (own.length === 0) {
      const theirs = findReferenced(game, reference).find((it) => isObject(it) && it.zone === 'battlefield');
      const why = theirs?.is === 'object' ? `: ${controllerOf(game, theirs).id} controls it` : '';
      throw illegal('601.2g', `${player.id} has no ${reference} to pay with${why}.`, 'pay');
    }
  }
  return sources;
}
