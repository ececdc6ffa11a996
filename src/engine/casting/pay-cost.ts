import { amended } from '../../model/amended.js';
import type { Cost } from '../../model/cost.js';
import type { Effect } from '../../model/effect.js';
import { formatManaCost, MANA_TYPES, type ManaType } from '../../model/mana.js';
import { perNode, someNode } from '../../model/walk.js';
import { canPerform, perform } from '../effects/perform.js';
import { happen } from '../events/happen.js';
import { askOne } from '../game/ask.js';
import { type Frame, PAID_WITH_ITSELF, underControlOf } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf, plural } from '../game/names.js';
import type { Held } from '../game/object.js';
import { illegal, Unpaid } from '../game/refusal.js';
import { sinceEntering } from '../game/tapped-words.js';
import { activeEffects, current } from '../layers/index.js';
import { sparing } from '../mana/answering.js';
import { costOf, type Demand, NO_DEMAND, totalOf } from '../mana/demand.js';
import { manaSourcesOf, type Source } from '../mana/enablers.js';
import { canPayMana, giveUp, type Paid, payMana, tooManyWays } from '../mana/pay-mana.js';
import { findPrelude, type Move, playPrelude } from '../mana/prelude.js';
import type { Purpose } from '../mana/supplies.js';
import { amountOf } from '../query/amount.js';
import { forbiddenBy } from '../query/rules.js';
import { counterCount } from '../query/traits.js';
import { remarkOnPayment } from '../reasons/on-mana.js';
import { isSummoningSick, sickness } from './ability-rules.js';
import { claimsOf, MOST_WAYS } from './claims.js';
import { bannedCost } from './cost-bans.js';
import { inOrderOfPayment, isMetLater } from './cost-order.js';
import { paidFor, totalCostWords } from './cost-words.js';
import { canGather, gather } from './gather.js';
import { maySupply, type Want, wantOf, wantOfGathering } from './mana-first.js';
import type { Obstacle, Owed } from './proposal.js';
import { type Bill, typesForX } from './total-cost.js';
import { lifeLacking, whyUngathered, whyUnmet } from './unmet-cost.js';
import { unpaid } from './unpaid.js';

type Lack = Obstacle & { want?: Want; why?: () => string };

function symbolObstacle(game: Game, { cost, frame }: Owed): Lack | undefined {
  const { source } = frame;
  const name = (): string => nameOf(game, source);
  if (cost.tap && source.tapped)
    return { rule: '107.5', detail: `${name()} is already tapped, so it can't pay {T}.`, want: 'untapped' };
  if (cost.untap && !source.tapped)
    return { rule: '107.6', detail: `${name()} is untapped, so it can't pay {Q}.`, want: 'tapped' };
  if ((cost.tap || cost.untap) && isSummoningSick(game, source)) {
    const detail = `${name()} ${sickness(game, source)}, so it can't pay {${cost.tap ? 'T' : 'Q'}}.`;
    return { rule: '302.6', detail };
  }
  if (cost.untap && forbiddenBy(game, { type: 'untapped', subject: source })) {
    return { rule: '101.2', detail: `${name()} can't become untapped.` };
  }
  const loyalty = cost.loyalty === undefined ? 0 : amountOf(game, cost.loyalty, frame);
  if (-loyalty <= counterCount(source, 'loyalty')) return undefined;
  return {
    rule: '606.6',
    detail: `${name()} has ${plural(counterCount(source, 'loyalty'), 'loyalty counter')}, and the cost takes ${-loyalty}.`,
  };
}

const asksForTypes = perNode((abilities: readonly Held[]) =>
  abilities.some(({ ability }) =>
    someNode(ability, (node) => ('spent' in node && node.spent !== 'any') || 'spentOnX' in node),
  ),
);

/** The most life that the player can pay (119.4). */
function lifeAvailable(game: Game, frame: Frame): number {
  if (activeEffects(game, 'forbid').length === 0) return frame.controller.life;
  const canPay = canPerform(game, { kind: 'payLife', player: { kind: 'you' }, amount: 1 }, frame);
  return canPay ? frame.controller.life : 0;
}

function purposeOf(game: Game, bill: Bill, { untapped, kept, life } = claimsOf(game, bill)): Purpose {
  const { player, frame, on, freedom, given } = bill.proposed;
  const wanted: ManaType[] = [];
  let total = 0;
  for (const { demand } of bill.variants) total = Math.max(total, totalOf(demand));
  MANA_TYPES.forEach((type, need) => {
    const most = bill.variants.reduce((most, { demand }) => Math.max(most, demand[need] ?? 0), 0);
    for (let count = 0; count < most; count++) wanted.push(type);
  });
  const hasX = ({ cost, frame: own }: Owed): boolean =>
    cost.writtenAsX === true ||
    (cost.mana?.x ?? 0) > 0 ||
    (cost.manaOf !== undefined && (current(game, own.source).manaCost?.x ?? 0) > 0);
  const symbols = [...(bill.costs.some(hasX) ? ['X'] : []), ...(wanted.includes('C') ? ['C'] : [])];
  if (bill.proposed.special) symbols.push(bill.proposed.special);
  const typesMatter = on !== undefined && on.kind !== 'ability' && asksForTypes(current(game, on).abilities);
  const left = Math.max(
    0,
    lifeAvailable(game, frame.controller === player ? frame : underControlOf(player, frame)) - life,
  );
  return {
    player,
    source: frame.source,
    on,
    freedom,
    given,
    untapped,
    kept,
    life: left,
    lifeOwed: life,
    wanted,
    symbols,
    hasTypedX: typesForX(game, bill.proposed).length > 0,
    total,
    typesMatter,
  };
}

/** Why the costs other than mana cannot be paid, if they cannot. */
export function actionsObstacle(game: Game, bill: Bill): Lack | undefined {
  const { player, frame } = bill.proposed;
  // Most obstacles only rule a way of paying out, so the words are found when they are read.
  const lacks = (want: Want | undefined, why: () => string, rule = '118.3'): Lack => ({
    rule,
    want,
    why,
    get detail() {
      return `${player.id} cannot pay ${paidFor(game, bill.proposed)}: ${why()}.`;
    },
  });
  const cannot = (action: Effect, own: Frame): Lack =>
    lacks(wantOf(action), () => whyUnmet(game, action, own), action.kind === 'payLife' ? '119.4' : '118.3');
  const ban = bannedCost(game, bill.proposed, bill.costs);
  if (ban) return ban;
  for (const owed of bill.costs) {
    const obstacle = symbolObstacle(game, owed);
    if (obstacle) return obstacle;
    const { actions, gather: gathering } = owed.cost;
    // An action that uses what an earlier one chose is possible if that one is.
    const unmet = actions?.find(
      (action, index) =>
        !(index > 0 && readsSlot(action)) &&
        !canPerform(game, action, owed.frame) &&
        !isMetLater(game, bill.costs, action, owed.frame),
    );
    if (unmet) return cannot(unmet, owed.frame);
    if (gathering && !canGather(game, gathering, owed.frame))
      return lacks(wantOfGathering(gathering), () => whyUngathered(game, gathering, owed.frame));
  }
  if (!bill.costs.some(({ cost }) => cost.actions)) return undefined;
  const { unmet, life } = claimsOf(game, bill);
  if (unmet && !isMetLater(game, bill.costs, unmet, frame)) return cannot(unmet, frame);
  return life > 0 && life > player.life ? lacks('life', () => lifeLacking(player, life), '119.4') : undefined;
}

const readsSlot = perNode((action: Effect) => someNode(action, (node) => 'kind' in node && node.kind === 'slot'));

/** The demands that go with each amount of life that Phyrexian symbols can take, from the least life. */
function byLife({ variants }: Pick<Bill, 'variants'>): [number, Demand[]][] {
  if (variants.length === 1 && variants[0]) return [[variants[0].life, [variants[0].demand]]];
  const groups = new Map<number, Demand[]>();
  for (const { demand, life } of variants) groups.set(life, [...(groups.get(life) ?? []), demand]);
  return [...groups].sort(([first], [second]) => first - second);
}

const owing = (purpose: Purpose, life: number): Purpose =>
  life === 0 ? purpose : amended(purpose, { life: purpose.life - life, lifeOwed: purpose.lifeOwed + life });

const isAffordable = (game: Game, purpose: Purpose, [life, demands]: [number, Demand[]]): boolean =>
  life <= purpose.life && canPayMana(game, owing(purpose, life), demands);

/** The first way to leave the rest of the cost what it needs that also leaves enough mana. */
function affordablePurpose(game: Game, bill: Bill, first = claimsOf(game, bill)): Purpose | undefined {
  for (let way = 0; way < Math.min(first.ways, MOST_WAYS); way++) {
    const purpose = purposeOf(game, bill, way === 0 ? first : claimsOf(game, bill, way));
    if (byLife(bill).some((group) => isAffordable(game, purpose, group))) return purpose;
  }
  if (first.isCut || first.ways > MOST_WAYS) {
    const unclaimed = purposeOf(game, bill, { ...first, untapped: new Set(), kept: new Set() });
    if (byLife(bill).some((group) => isAffordable(game, unclaimed, group))) giveUp(game, unclaimed);
  }
  return undefined;
}

/** The mana abilities after which the whole bill can be paid, though a cost other than mana cannot be now (601.2g). */
function manaFirst(
  game: Game,
  bill: Bill,
  { want }: Lack,
): { purpose: Purpose; moves: Move[] | 'unknown' } | undefined {
  // Only a cost with mana in it gives the chance.
  if (!want || bill.variants.every(({ demand }) => totalOf(demand) === 0)) return undefined;
  const purpose = purposeOf(game, bill, { untapped: new Set(), kept: new Set(), life: 0, ways: 1, way: 0 });
  const isPayable = (): boolean => !actionsObstacle(game, bill) && affordablePurpose(game, bill) !== undefined;
  const supplies = (source: Source): boolean => maySupply(game, source, want, purpose.source);
  if (!manaSourcesOf(game, purpose).some(supplies)) return undefined;
  // It is far quicker to see that the mana alone is too much. Life that is gained may pay for Phyrexian symbols.
  if (want !== 'life' && !byLife(bill).some((group) => isAffordable(game, purpose, group))) return undefined;
  const moves = findPrelude(game, purpose, isPayable, supplies);
  return moves && { purpose, moves };
}

export function canPayBill(game: Game, bill: Bill): boolean {
  const obstacle = actionsObstacle(game, bill);
  if (obstacle) {
    const first = manaFirst(game, bill, obstacle);
    if (first?.moves === 'unknown') giveUp(game, first.purpose);
    return Array.isArray(first?.moves);
  }
  return affordablePurpose(game, bill) !== undefined;
}

/** Why a bill that cannot be paid cannot. */
export function whyUnpayable(game: Game, bill: Bill): Unpaid {
  const obstacle = actionsObstacle(game, bill);
  if (obstacle) return new Unpaid(obstacle.rule, obstacle.detail, obstacle.why?.().replace(/\. The cost is ".*$/s, ''));
  return unpaid(game, bill, purposeOf(game, bill), byLife(bill)[0]?.[1] ?? []);
}

/** Rules 107.4f and 118.13. */
function chooseLife(game: Game, bill: Bill, purpose: Purpose): [number, Demand[]] {
  const groups = byLife(bill);
  if (groups.length === 1 && groups[0]) return groups[0];
  const possible = groups.filter((group) => isAffordable(game, purpose, group));
  const choices = possible.map((item) => {
    const [life, [demand = NO_DEMAND]] = item;
    const name = `${life} life`;
    const mana = totalOf(demand) > 0 ? formatManaCost(costOf(demand)) : 'no mana';
    return { item, value: String(life), name, label: `${mana} and ${life > 0 ? name : 'no life'}` };
  });
  const { player, source } = purpose;
  const what = bill.variants.some(({ inPlaceOf }) => inPlaceOf) ? 'in place of mana for' : 'for the Phyrexian mana of';
  const prompt = `How much life does ${player.id} pay ${what} ${nameOf(game, source)}?`;
  const chosen = askOne(game, { player, source, kind: 'phyrexianMana', rule: '107.4f', prompt }, choices);
  if (chosen) return chosen;
  throw unpaid(game, bill, purpose, groups[0]?.[1] ?? []);
}

export function payLife(game: Game, frame: Frame, amount: number): void {
  if (amount > 0) perform(game, { kind: 'payLife', player: { kind: 'you' }, amount }, frame);
}

function paySymbols(game: Game, { cost, frame }: Owed): void {
  const { source: subject, controller: player } = frame;
  if (cost.tap) happen(game, [{ type: 'tapped', subject, player, rule: '107.5' }]);
  if (cost.untap) happen(game, [{ type: 'untapped', subject, player, rule: '107.6' }]);
  if (cost.loyalty === undefined) return;
  const change = amountOf(game, cost.loyalty, frame);
  const type = change < 0 ? 'countersRemoved' : 'countersAdded';
  happen(game, [
    { type, subject, player, counter: 'loyalty', amount: Math.abs(change), how: 'cost', byRule: true, rule: '606.4' },
  ]);
}

function payAction(game: Game, action: Effect, frame: Frame): void {
  if (!canPerform(game, action, frame)) {
    throw illegal(
      '601.2h',
      `${frame.controller.id} can no longer pay for ${nameOf(game, frame.source)}: ${whyUnmet(game, action, frame)}.`,
    );
  }
  const { paying } = game.run;
  game.run.paying = true;
  const { entities } = perform(game, action, frame);
  if (action.kind === 'move' && action.what.kind === 'choose' && entities?.includes(frame.source))
    frame.slots.set(PAID_WITH_ITSELF, { done: true });
  game.run.paying = paying;
}

const tapsOthers = ({ actions, gather: gathering }: Cost): boolean =>
  gathering?.effect.kind === 'tap' || (actions?.some(({ kind }) => kind === 'tap') ?? false);

function payTaps(game: Game, owed: Owed): void {
  const { cost, frame } = owed;
  paySymbols(game, owed);
  if (cost.gather) gather(game, cost.gather, frame);
  for (const action of cost.actions ?? []) if (action.kind === 'tap') payAction(game, action, frame);
}

/** Pays everything but mana, around whatever pays that. What is tapped for a cost cannot be tapped for mana. */
export function payAround<Result>(game: Game, costs: readonly Owed[], mana: (rest: Owed[]) => Result): Result {
  for (const owed of costs) if (tapsOthers(owed.cost)) payTaps(game, owed);
  const rest = costs.map((owed) =>
    tapsOthers(owed.cost)
      ? amended(owed, { cost: { actions: owed.cost.actions?.filter(({ kind }) => kind !== 'tap') } })
      : owed,
  );
  const result = mana(rest);
  for (const owed of inOrderOfPayment(rest)) {
    payTaps(game, owed);
    if (owed.cost.pick) perform(game, owed.cost.pick.effect, owed.frame);
    for (const action of owed.cost.actions ?? []) payAction(game, action, owed.frame);
  }
  return result;
}

/** `paidLife` is all the life that takes the place of mana. Only that for Phyrexian symbols is in the total cost. */
function logTotal(game: Game, bill: Bill, paidLife: number): void {
  const { changedBy, costs, variants } = bill;
  const { on } = bill.proposed;
  if (!on || changedBy.length === 0) return;
  const paid = variants.filter(({ life }) => life === paidLife);
  const [[life, demands] = [0, []]] = byLife({ variants: paid.map((variant) => variant.inPlaceOf ?? variant) });
  const [demand] = demands;
  if (!demand) return;
  const mana = formatManaCost(costOf(demand));
  const isAlternative = on.kind !== 'ability' && !costs.some(({ cost }) => cost.manaOf?.what.kind === 'self');
  log(game, 'costDetermined', '601.2f', totalCostWords(game, on, bill, life, demands), {
    object: on.id,
    mana: demands.length > 1 ? undefined : mana,
    seeAlso: isAlternative ? '118.9d' : bill.isReductionWasted ? '118.7a' : undefined,
  });
}

/** Rules 601.2g-h. Gives the mana that was spent, and the life paid in place of mana. */
export function payBill(game: Game, bill: Bill): Paid & { life: number } {
  const obstacle = actionsObstacle(game, bill);
  if (obstacle) {
    const first = manaFirst(game, bill, obstacle);
    if (!first) {
      const since = obstacle.rule === '107.5' ? sinceEntering(game, bill.proposed.frame.source) : '';
      throw new Unpaid(
        obstacle.rule,
        obstacle.detail.replace(' is already tapped', (words) => words + since),
      );
    }
    if (first.moves === 'unknown') throw tooManyWays(game, first.purpose);
    playPrelude(game, first.purpose, first.moves);
  }
  const claims = claimsOf(game, bill);
  const whole = (claims.ways > 1 && affordablePurpose(game, bill, claims)) || purposeOf(game, bill, claims);
  const [life, demands] = chooseLife(game, bill, whole);
  logTotal(game, bill, life);
  const pay = (purpose: Purpose): Paid & { life: number } => {
    const left = life > 0 ? owing(purpose, life) : purpose;
    const paid = payMana(game, left, demands, () => unpaid(game, bill, left, demands));
    if (life > 0) payLife(game, underControlOf(purpose.player, bill.proposed.frame), life);
    remarkOnPayment(game, bill, demands, paid, life);
    return { life, mana: paid.mana, helpers: paid.helpers };
  };
  if (!bill.costs.some(({ cost }) => tapsOthers(cost))) return payAround(game, bill.costs, () => pay(whole));

  const upright = game.battlefield.filter(({ tapped }) => !tapped);
  const forMana = upright.filter((object) => !whole.untapped.has(object));
  return sparing(game, forMana, () =>
    payAround(game, bill.costs, (rest) => {
      // By the rules these are tapped after the mana abilities, which therefore cannot untap them (601.2g).
      const claims = claimsOf(game, amended(bill, { costs: rest }));
      for (const object of upright.filter(({ tapped }) => tapped)) {
        claims.untapped.add(object);
        claims.kept.add(object);
      }
      return pay(purposeOf(game, bill, claims));
    }),
  );
}
