import type { Body } from '../../model/ability.js';
import { amended } from '../../model/amended.js';
import type { AdditionalCost } from '../../model/casting.js';
import type { Cost } from '../../model/cost.js';
import { instructionsOf, perNode, someNode } from '../../model/walk.js';
import type { Announcement, Reference } from '../game/action.js';
import { type Asking, askNumber, askOne, askYesNo, wordChoice } from '../game/ask.js';
import { changed } from '../game/create.js';
import type { Game, Player } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { type CastRecord, type GameObject, isObject, type Part } from '../game/object.js';
import { findReferenced } from '../game/references.js';
import { illegal } from '../game/refusal.js';
import { controllerOf, current } from '../layers/index.js';
import { largest } from '../mana/demand.js';
import { chooseModes, hasLegalTargets } from '../stack/announce.js';
import { isAuraSpell, legalTargets } from '../stack/targeting.js';
import { isSummoningSick } from './ability-rules.js';
import { type ActiveOf, effectsFor, effectsOn } from './effects-on.js';
import { canPick, pick } from './gather.js';
import { canPayBill, payBill } from './pay-cost.js';
import { frameFor, type Owed, type Proposed } from './proposal.js';
import { billOf, dependsOnTargets } from './total-cost.js';

// Rule 601.2b: modes, additional costs and X.

/** Neither X nor the times that a cost is repeated is offered beyond this. */
const MOST_OFFERED = 1000;

function askingFor({ player, frame }: Proposed, kind: string, rule: string, prompt: string): Asking {
  return { player, source: frame.source, kind, rule, prompt };
}

/** The costs with each "this or that" settled, in every way. */
function settlements(costs: readonly Owed[]): { texts: string[]; costs: Owed[] }[] {
  let ways = [{ texts: [] as string[], costs: [...costs] }];
  for (const { cost, frame } of costs) {
    const { either } = cost;
    if (!either) continue;
    ways = ways.flatMap((way) =>
      either.map((option) => ({
        texts: [...way.texts, option.text],
        costs: [...way.costs, { cost: option.cost, frame }],
      })),
    );
  }
  return ways;
}

function canPayExactly(game: Game, proposed: Proposed, costs: readonly Owed[]): boolean {
  const isPayable = (): boolean => {
    const bill = billOf(game, proposed, costs);
    return bill !== undefined && canPayBill(game, bill);
  };
  const owed = costs.find(({ cost }) => cost.pick);
  return owed?.cost.pick ? canPick(game, owed.cost.pick, owed.frame, isPayable) : isPayable();
}

/** Whether what is announced so far, with these further costs, can be paid. */
export function canPay(game: Game, proposed: Proposed, more: readonly Owed[] = []): boolean {
  return settlements([...proposed.costs, ...more]).some(({ costs }) => canPayExactly(game, proposed, costs));
}

/** Locks in the total cost and pays it (601.2f-h). */
export function payProposed(game: Game, proposed: Proposed): ReturnType<typeof payBill> {
  proposed.beforeTargets = false;
  addMandatoryCosts(game, proposed, true);
  const ways = settlements(proposed.costs);
  const possible = ways.length > 1 ? ways.filter(({ costs }) => canPayExactly(game, proposed, costs)) : ways;
  const choices = possible.map(({ texts, costs }) => {
    const name = texts.join(' and ');
    return { item: costs, value: name, name, label: name };
  });
  const name = nameOf(game, proposed.on ?? proposed.frame.source);
  const chosen = askOne(game, askingFor(proposed, 'cost', '601.2b', `Choose a cost to pay for ${name}.`), choices);
  const costs = chosen ?? ways[0]?.costs ?? [];
  const isPayable = (): boolean => {
    const trial = billOf(game, proposed, costs);
    return trial !== undefined && canPayBill(game, trial);
  };
  for (const { cost, frame } of costs) if (cost.pick) pick(game, cost.pick, frame, isPayable);
  const bill = billOf(game, proposed, costs);
  if (!bill) throw illegal('118.6', `${name} has no mana cost, which cannot be paid.`);
  return payBill(game, bill);
}

export const costHasX = perNode((cost: Cost): boolean =>
  someNode(cost, (node) => ('kind' in node && node.kind === 'x') || ('symbols' in node && 'x' in node && node.x !== 0)),
);

const hasXInManaCost = (game: Game, spell: GameObject | undefined): boolean =>
  spell !== undefined && (current(game, spell).manaCost?.x ?? 0) > 0;

function hasX(game: Game, { costs, on }: Proposed): boolean {
  return costs.some(
    ({ cost }) => costHasX(cost) || (cost.manaOf !== undefined && on?.kind !== 'ability' && hasXInManaCost(game, on)),
  );
}

function setX(game: Game, { frame, on, costs }: Proposed, x: number): void {
  frame.x = x;
  for (const owed of costs) owed.frame.x = x;
  if (!on?.cast || on.cast.x === x) return;
  on.cast = amended(on.cast, { x });
  changed(game);
}

const leastX = ({ costs }: Proposed): number => Math.max(0, ...costs.map(({ cost }) => cost.leastX ?? 0));

/** A spell whose targets or other costs depend on X is tried with values up to this. */
const MOST_X_TRIED = 20;
const MOST_X_LISTED = 100;

/** With "discard a card with mana value X", a larger X may be possible where a smaller is not. */
const isChoosy = ({ costs }: Proposed): boolean =>
  costs.some(({ cost }) => cost.actions && costHasX({ actions: cost.actions }));

function largestX(game: Game, proposed: Proposed): number {
  const fits = (x: number): boolean => {
    setX(game, proposed, x);
    return canPay(game, proposed);
  };
  const unbroken = largest(fits, MOST_OFFERED);
  for (let x = MOST_X_TRIED; x > unbroken && isChoosy(proposed); x--) if (fits(x)) return x;
  return unbroken;
}

const targetsDependOnX = perNode((body: Body) =>
  instructionsOf(body).some(({ targets }) => someNode(targets, (node) => 'kind' in node && node.kind === 'x')),
);

/** Offers only the values that can be paid and that leave legal targets. If those have gaps, they are listed. */
function askX(game: Game, proposed: Proposed, bodies: readonly Body[], prompt: string): number {
  const { on, frame } = proposed;
  const asking = askingFor(proposed, 'x', '107.3a', prompt);
  const least = leastX(proposed);
  const most = largestX(game, proposed);
  const mayHaveGaps = isChoosy(proposed) || bodies.some(targetsDependOnX);
  const tried = mayHaveGaps && most - least <= MOST_X_LISTED ? most - least + 1 : 0;
  const values = Array.from({ length: tried }, (_, index) => most - index).filter((x) => {
    setX(game, proposed, x);
    return canPay(game, proposed) && (!on || hasLegalTargets(game, bodies, frame, on));
  });
  const [highest = most, lowest = least] = [values[0], values.at(-1)];
  if (values.length === 0 || highest - lowest < values.length) return askNumber(game, asking, lowest, highest, highest);
  const choices = values.map((x) => wordChoice(String(x)));
  return Number(askOne(game, asking, choices));
}

/** Rule 107.3a. */
export function announceX(
  game: Game,
  proposed: Proposed,
  given: number | undefined,
  bodies: readonly Body[] = [],
): void {
  const name = (): string => nameOf(game, proposed.on ?? proposed.frame.source);
  if (!hasX(game, proposed)) {
    if (!given) return;
    const isFree = hasXInManaCost(game, proposed.on);
    throw illegal(isFree ? '107.3b' : '107.3a', `${name()} has no X in the cost being paid, so X is 0.`, 'x');
  }
  const least = leastX(proposed);
  if (given !== undefined && given < least) throw illegal('107.3a', `X for ${name()} must be at least ${least}.`, 'x');
  const x = given ?? askX(game, proposed, bodies, `Choose X for ${name()}.`);
  setX(game, proposed, x);
  log(game, 'chose', '107.3a', `${proposed.player.id} chooses X = ${x} for ${name()}.`, { player: proposed.player.id });
}

/** Adds the additional costs that must be paid: first those that do not depend on its targets, later those that do. */
export function addMandatoryCosts(game: Game, proposed: Proposed, forTargets = false): void {
  for (const { effect, frame } of proposed.on ? effectsFor(game, 'additionalCost', proposed.on) : []) {
    if (effect.when || dependsOnTargets(effect.of) !== forTargets) continue;
    proposed.costs.push({ cost: effect.cost, frame: frameFor(proposed, frame) });
  }
}

/** An optional cost that the player has said they will pay. */
export type Taken = ActiveOf<'additionalCost'> & { times?: number };

function withPaid(cast: CastRecord, { names = [], terms }: AdditionalCost, times: number): CastRecord {
  const paid = new Map(cast.paid);
  for (const name of names) paid.set(name, (paid.get(name) ?? 0) + times);
  return amended(cast, { paid, leavesTo: terms?.leavesTo ?? cast.leavesTo });
}

function take(game: Game, proposed: Proposed, { effect, frame }: Taken, times: number): void {
  const owed = { cost: effect.cost, frame: frameFor(proposed, frame) };
  for (let time = 0; time < times; time++) proposed.costs.push(owed);
  const { on, player } = proposed;
  if (!on?.cast) return;
  on.cast = withPaid(on.cast, effect, times);
  changed(game);
  const text = `${player.id} will pay "${effect.text}"${times > 1 ? ` ${times} times` : ''} for ${nameOf(game, on)}.`;
  log(game, 'additionalCost', '601.2b', text, { player: player.id, object: on.id, amount: times });
}

/** Does something as though an optional cost had been announced, for the costs and targets that depend on that. */
function supposing<Result>(
  game: Game,
  proposed: Proposed,
  { effect, frame }: Taken,
  times: number,
  work: (one: Proposed) => Result,
): Result {
  const { on } = proposed;
  const before = on?.cast;
  const owed = { cost: effect.cost, frame: frameFor(proposed, frame) };
  if (on && before) on.cast = withPaid(before, effect, times);
  changed(game);
  const result = work(amended(proposed, { costs: [...proposed.costs, ...new Array(times).fill(owed)] }));
  if (on) on.cast = before;
  changed(game);
  return result;
}

/** The costs among these that take something off the total, and so may be what makes it payable. */
const discounting = (proposed: Proposed, optional: readonly Taken[]): Owed[] =>
  optional.flatMap(({ effect: { cost }, frame }) =>
    cost.lessMana ? [{ cost, frame: frameFor(proposed, frame) }] : [],
  );

function askTimes(
  game: Game,
  proposed: Proposed,
  taken: Taken,
  bodies: readonly Body[],
  later: readonly Taken[],
): number {
  const { effect } = taken;
  const { on, frame } = proposed;
  const discounts = discounting(proposed, later);
  const isPossible = (one: Proposed): boolean =>
    (canPay(game, one) || discounts.some((_, at) => canPay(game, one, discounts.slice(0, at + 1)))) &&
    (!on || (hasX(game, one) && frame.x === undefined) || hasLegalTargets(game, bodies, frame, on));
  const fits = (times: number): boolean => supposing(game, proposed, taken, times, isPossible);
  const most = largest(fits, effect.when === 'repeated' ? MOST_OFFERED : 1);
  if (most === 0) return 0;
  if (most === 1 && (later.length === 0 || discounts.length === later.length) && !isPossible(proposed)) return 1;
  const what = `"${effect.text}" for ${nameOf(game, proposed.on ?? proposed.frame.source)}`;
  const kind = effect.names?.[0] ?? 'additionalCost';
  return effect.when === 'repeated'
    ? askNumber(
        game,
        askingFor(proposed, kind, '601.2b', `How many times does ${proposed.player.id} pay ${what}?`),
        0,
        most,
      )
    : Number(askYesNo(game, askingFor(proposed, kind, '601.2b', `Does ${proposed.player.id} pay ${what}?`), false));
}

const everyMode = (bodies: readonly Body[]): Part[] =>
  bodies.flatMap((body) =>
    instructionsOf(body).map((instruction, index) => ({
      instruction,
      mode: body.kind === 'modal' ? index + 1 : undefined,
      targets: new Map(),
    })),
  );

/** Announces optional costs, X and modes, and gives the optional costs that will be paid. */
export function announce(game: Game, proposed: Proposed, bodies: readonly Body[], said: Announcement): Taken[] {
  const { on, frame } = proposed;
  if (!on?.item) return [];
  const optional = effectsFor(game, 'additionalCost', on).filter(({ effect }) => effect.when);
  const taken: Taken[] = [];
  const decide = (when: AdditionalCost['when'][], timesOf: (cost: Taken) => number): boolean => {
    const before = taken.length;
    for (const cost of optional.filter(({ effect }) => when.includes(effect.when))) {
      const times = timesOf(cost);
      if (times === 0) continue;
      take(game, proposed, cost, times);
      taken.push({ ...cost, times });
    }
    return taken.length > before;
  };
  if (said.x !== undefined) setX(game, proposed, said.x);
  decide(['once', 'repeated'], (cost) =>
    askTimes(game, proposed, cost, bodies, optional.slice(optional.indexOf(cost) + 1)),
  );
  const all = optional.length > 0 ? everyMode(bodies) : [];
  const entwined = decide(['allModes'], (cost) => {
    if (said.modes) return Number(new Set(said.modes).size === all.filter(({ mode }) => mode).length);
    const instructions = all.map(({ instruction }) => instruction);
    return hasLegalTargets(game, instructions, frame, on)
      ? askTimes(game, proposed, cost, bodies, optional.slice(optional.indexOf(cost) + 1))
      : 0;
  });
  announceX(game, proposed, said.x, bodies);
  const parts = entwined ? all : chooseModes(game, bodies, frame, said.modes, on);
  on.item.parts = parts;
  decide(['extraModes'], () => Math.max(0, parts.filter(({ mode }) => mode).length - 1));
  for (const { instruction } of parts) if (instruction.cost) proposed.costs.push({ cost: instruction.cost, frame });
  return taken;
}

/** Whether it can be paid for with some first target, for when that changes what it costs. */
function canPayWithSomeTarget(game: Game, proposed: Proposed, bodies: readonly Body[], more: Owed[]): boolean {
  const { on, frame } = proposed;
  const instruction = bodies.flatMap(instructionsOf).find(({ targets }) => targets.length > 0);
  const [spec] = instruction?.targets ?? [];
  const item = on?.item;
  if (!on) return true;
  if (!item || !instruction || !spec)
    return canPay(game, amended(proposed, { beforeTargets: isAuraSpell(game, on) }), more);
  const pool = legalTargets(game, spec, on, frame).map((target) => [target]);
  return (spec.min === 0 ? [[], ...pool] : pool).some((targets) => {
    item.parts = [{ instruction, targets: new Map([[spec.slot, targets]]) }];
    return canPay(game, amended(proposed, { beforeTargets: false }), more);
  });
}

/** Whether the proposal could be completed: some X, modes and targets are legal, and can be paid for. */
function canCompleteAsItIs(game: Game, proposed: Proposed, bodies: readonly Body[], isLegal: () => boolean): boolean {
  const { on, frame } = proposed;
  if (!on) return canPay(game, proposed);
  const modeCosts = bodies.flatMap(instructionsOf).map(({ cost }): Owed[] => (cost ? [{ cost, frame }] : []));
  const extras = modeCosts.some((costs) => costs.length === 0) || modeCosts.length === 0 ? [[]] : modeCosts;
  const targetsMatter = effectsOn(game, 'costChange', on).some(({ effect }) => dependsOnTargets(effect));
  const least = leastX(proposed);
  for (let x = least; x <= (hasX(game, proposed) ? MOST_X_TRIED : least); x++) {
    if (x > 0) setX(game, proposed, x);
    if (!extras.some((more) => canPay(game, proposed, more))) {
      if (isChoosy(proposed)) continue;
      return false;
    }
    if (!isLegal() || !hasLegalTargets(game, bodies, frame, on)) continue;
    return !targetsMatter || extras.some((more) => canPayWithSomeTarget(game, proposed, bodies, more));
  }
  return false;
}

/** The same, with or without one of its optional costs. */
export function canComplete(
  game: Game,
  proposed: Proposed,
  bodies: readonly Body[],
  isLegal = (): boolean => true,
): boolean {
  const works = (one: Proposed): boolean => canCompleteAsItIs(game, one, bodies, isLegal);
  if (works(proposed)) return true;
  const optional = proposed.on ? effectsFor(game, 'additionalCost', proposed.on) : [];
  const discounts = discounting(proposed, optional);
  if (discounts.length > 1 && works({ ...proposed, costs: [...proposed.costs, ...discounts] })) return true;
  return optional.some((taken) => taken.effect.when === 'once' && supposing(game, proposed, taken, 1, works));
}

/** The objects that an action's `pay` names. A name that is repeated takes the next one. */
export function namedSources(
  game: Game,
  player: Player,
  pay: readonly Reference[] | undefined,
): GameObject[] | undefined {
  if (!pay) return undefined;
  const sources: GameObject[] = [];
  for (const reference of pay) {
    const own = findReferenced(game, reference)
      .filter(isObject)
      .filter((object) => object.zone !== 'library' && controllerOf(game, object) === player);
    const free = own.filter((object) => !sources.includes(object));
    const next =
      free.find((it) => it.zone === 'battlefield' && !it.tapped && !isSummoningSick(game, it)) ??
      free.find((it) => it.zone === 'battlefield') ??
      free[0];
    if (next) sources.push(next);
    else if (own.length === 0) throw illegal('601.2g', `${player.id} has no ${reference} to pay with.`, 'pay');
  }
  return sources;
}
