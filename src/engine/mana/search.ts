import type { ManaType } from '../../model/mana.js';
import { type Demand, GENERIC, NEEDS, plus, totalOf } from './demand.js';

// The search for a payment. It knows nothing of the game: only what each supply can yield.

/** One mana, or one permanent or card that pays in place of mana. */
export interface Unit {
  type?: ManaType;
  /** A bit for each need that it can meet. */
  meets: number;
  /** Spending it is a difference that the player may care about. */
  tag?: string;
}

/** One way to use a supply once. */
export interface Yield {
  units: readonly Unit[];
  /** The mana that it costs, in the needs of mana abilities. */
  costs?: Demand;
  life: number;
  /** Lighter payments are preferred. */
  weight: number;
  /** Using it is a difference that the player may care about. */
  tag?: string;
}

/** Things that are alike: each of the copies can be used for one of the options. */
export interface Supply {
  copies: number;
  options: readonly Yield[];
}

export interface Use {
  supply: number;
  option: number;
  /** The need that each unit meets, or -1 for one that is left over. */
  needs: readonly number[];
}

export interface Payment {
  weight: number;
  life: number;
  /** Sorted. Of the payments that have the same tags, only the lightest is kept. */
  tags: readonly string[];
  use?: Use;
  rest?: Payment;
}

export interface Limits {
  life: number;
  /** Only whether there is a payment matters. */
  first: boolean;
  /** Called for each step of work, with how much mana is still wanted. */
  step(wanted: number): void;
}

const PAID: Payment = { weight: 0, life: 0, tags: [] };
/** Payments that differ in their tags are offered as a decision, and more than this could not be read. */
export const MOST_PAYMENTS = 32;

/** With more kinds of supply than this, the first way to use the untagged ones is taken rather than the lightest. */
export const MOST_WEIGHED = 12;

export const isTagged = ({ options }: Supply): boolean =>
  options.some(({ tag, units }) => tag !== undefined || units.some((unit) => unit.tag !== undefined));

interface Spending {
  demand: Demand;
  needs: number[];
}

/** The needs worth trying: generic mana only where no particular need of the same cost is open to it. */
function openNeeds(demand: Demand, unit: Unit): number[] {
  const open: number[] = [];
  for (let start = 0; start < demand.length; start += NEEDS) {
    const before = open.length;
    for (let need = start; need < start + NEEDS; need++) {
      if (demand[need] && unit.meets & (1 << need) && (need < start + GENERIC || open.length === before))
        open.push(need);
    }
  }
  return open;
}

/** The different ways to put a yield towards a demand, of which at least one unit is spent. */
function spendings(demand: Demand, { units }: Yield): Spending[] {
  if (units.length === 1 && units[0]) {
    return openNeeds(demand, units[0]).map((need) => ({ demand: plus(demand, need, -1), needs: [need] }));
  }
  let ways: Spending[] = [{ demand, needs: [] }];
  for (const unit of units) {
    const next: Spending[] = [];
    for (const way of ways) {
      const open = openNeeds(way.demand, unit);
      if (open.length === 0) next.push({ demand: way.demand, needs: [...way.needs, -1] });
      for (const need of open) next.push({ demand: plus(way.demand, need, -1), needs: [...way.needs, need] });
    }
    ways = next.length > 2 ? [...new Map(next.map((way) => [way.demand.join(), way])).values()] : next;
  }
  return ways.filter((way) => way.demand !== demand);
}

function extend(rest: Payment, use: Use, option: Yield): Payment {
  let { tags } = rest;
  if (option.tag) tags = [...tags, option.tag].sort();
  option.units.forEach(({ tag }, index) => {
    if (tag && use.needs[index] !== -1) tags = [...tags, tag].sort();
  });
  return { weight: rest.weight + option.weight, life: rest.life + option.life, tags, use, rest };
}

/** Adds a payment to those that are kept, the lightest first. */
export function keep(kept: Payment[], payment: Payment): void {
  const same = kept.findIndex(
    ({ tags }) => tags.length === payment.tags.length && tags.every((tag, index) => tag === payment.tags[index]),
  );
  if (same >= 0) {
    if ((kept[same]?.weight ?? Infinity) <= payment.weight) return;
    kept.splice(same, 1);
  }
  const place = kept.findIndex(({ weight }) => weight > payment.weight);
  if (place < 0) kept.push(payment);
  else kept.splice(place, 0, payment);
  if (kept.length > MOST_PAYMENTS) kept.pop();
}

/** The most that a supply can give towards the needs with these bits. */
function capacity({ copies, options }: Supply, needs: number, lessCosts: boolean): number {
  let most = 0;
  for (const { units, costs } of options) {
    let amount = lessCosts && costs ? -totalOf(costs) : 0;
    for (const unit of units) if (unit.meets & needs) amount++;
    most = Math.max(most, amount);
  }
  return most * copies;
}

const costsMana = (supply: Supply): boolean => supply.options.some((option) => option.costs);

class Search {
  private readonly known = new Map<string, Payment[]>();
  /** For each index, the most mana that the supplies from there on give. */
  private readonly room: number[] = [];
  /** The copies of each supply that the filtering stage has not used. */
  private readonly left: number[];
  private readonly lastFilter: number;
  /** From this index on, any one payment will do. */
  private readonly hasty: number;

  constructor(
    private readonly supplies: readonly Supply[],
    private readonly limits: Limits,
  ) {
    this.left = supplies.map(({ copies }) => copies);
    this.lastFilter = supplies.findLastIndex(costsMana);
    const untagged = supplies.length > MOST_WEIGHED ? supplies.findLastIndex(isTagged) + 1 : Infinity;
    this.hasty = limits.first ? 0 : untagged;
    let room = 0;
    for (let index = supplies.length - 1; index >= 0; index--) {
      const supply = supplies[index];
      if (supply) room += capacity(supply, -1, true);
      this.room[index] = room;
    }
  }

  find(demand: Demand): Payment[] {
    if (!this.isInReach(demand)) return [];
    if (this.lastFilter < 0) return this.direct(0, Infinity, demand);
    const found: Payment[] = [];
    this.filter(demand, (payment) => payment, found, new Set());
    return found;
  }

  private isInReach(demand: Demand): boolean {
    return (
      totalOf(demand) <= (this.room[0] ?? 0) &&
      demand.every(
        (amount, need) =>
          amount === 0 || amount <= this.supplies.reduce((sum, supply) => sum + capacity(supply, 1 << need, false), 0),
      )
    );
  }

  /** Pays with the supplies from this index on that cost no mana, and with at most so many copies of the first. */
  private direct(index: number, most: number, demand: Demand): Payment[] {
    const total = totalOf(demand);
    if (total === 0) return [PAID];
    const supply = this.supplies[index];
    if (!supply || total > (this.room[index] ?? 0)) return [];
    const copies = Math.min(most, this.left[index] ?? 0, total);
    if (copies === 0) return this.direct(index + 1, Infinity, demand);
    // Each number is small enough to be a character: `limits.step` stops a search for more mana than that.
    const filtering =
      index < this.lastFilter ? String.fromCharCode(...this.left.slice(index, this.lastFilter + 1)) : '';
    const key = String.fromCharCode(index, copies, ...demand) + filtering;
    const known = this.known.get(key);
    if (known) return known;
    this.limits.step(total);
    const found: Payment[] = [];
    const isDone = (): boolean => index >= this.hasty && found.some(({ life }) => life === 0);
    for (const [number, option] of supply.options.entries()) {
      if (option.costs || isDone()) continue;
      for (const { demand: after, needs } of spendings(demand, option)) {
        for (const rest of this.direct(index, copies - 1, after)) {
          if (rest.life + option.life > this.limits.life) continue;
          keep(found, extend(rest, { supply: index, option: number, needs }, option));
        }
      }
    }
    if (!isDone()) for (const payment of this.direct(index + 1, Infinity, demand)) keep(found, payment);
    this.known.set(key, found);
    return found;
  }

  /**
   * Works backwards through sources that cost mana: using one meets some needs and adds its own, which only those
   * chosen later, and so activated earlier, can meet. Gives whether there is no reason to look further.
   */
  private filter(demand: Demand, wrap: (rest: Payment) => Payment, found: Payment[], seen: Set<string>): boolean {
    const key = `${demand}/${this.left}`;
    if (seen.has(key)) return false;
    seen.add(key);
    this.limits.step(totalOf(demand));
    const room = this.supplies.reduce(
      (sum, supply, index) => sum + capacity({ ...supply, copies: this.left[index] ?? 0 }, -1, true),
      0,
    );
    if (totalOf(demand) > room) return false;
    for (const payment of this.direct(0, Infinity, demand).map(wrap)) {
      if (payment.life <= this.limits.life) keep(found, payment);
    }
    if (found.some(({ tags }) => this.limits.first || tags.length === 0)) return true;
    return this.supplies.some((supply, index) =>
      supply.options.some((option, number) => {
        const { costs } = option;
        if (!costs || !this.left[index]) return false;
        const gains = option.units.length > totalOf(costs);
        return spendings(demand, option).some(({ demand: after, needs }) => {
          if (!gains && needs.every((need) => need === -1 || need === NEEDS + GENERIC)) return false;
          const next = after.map((amount, need) => amount + (costs[need] ?? 0));
          const use = { supply: index, option: number, needs };
          this.left[index] = (this.left[index] ?? 0) - 1;
          const isDone = this.filter(next, (rest) => wrap(extend(rest, use, option)), found, seen);
          this.left[index] = (this.left[index] ?? 0) + 1;
          return isDone;
        });
      }),
    );
  }
}

/** Of a large cost and a large supply, this much is left to the search, which recurses once for each mana. */
const SEARCHED = 100;

/** Spends most of each large supply of plain mana on most of a large generic cost. Gives what is left, and those uses. */
function inBulk(supplies: readonly Supply[], demands: readonly Demand[]) {
  const generic = Math.min(...demands.map((demand) => demand[GENERIC] ?? 0));
  const bulk: { use: Use; option: Yield; copies: number }[] = [];
  let taken = 0;
  const left = supplies.map((supply, index) => {
    const [option] = supply.options;
    const isPlain = option?.units.length === 1 && !option.costs && !isTagged(supply);
    const copies = Math.min(generic - taken, supply.copies) - SEARCHED;
    if (!isPlain || copies <= 0 || !((option.units[0]?.meets ?? 0) & (1 << GENERIC))) return supply;
    bulk.push({ use: { supply: index, option: 0, needs: [GENERIC] }, option, copies });
    taken += copies;
    return { ...supply, copies: supply.copies - copies };
  });
  return { left, bulk, rest: demands.map((demand) => plus(demand, GENERIC, -taken)) };
}

/** The payments of any of these demands that differ in their tags, the lightest first. None if there is none. */
export function findPayments(supplies: readonly Supply[], demands: readonly Demand[], limits: Limits): Payment[] {
  const isLarge = demands.every((demand) => (demand[GENERIC] ?? 0) > SEARCHED);
  const { left, bulk, rest } = isLarge ? inBulk(supplies, demands) : { left: supplies, bulk: [], rest: demands };
  const search = new Search(left, limits);
  const found: Payment[] = [];
  for (const demand of rest) {
    for (const payment of search.find(demand)) keep(found, payment);
    if (limits.first && found.length > 0) break;
  }
  if (limits.first || bulk.length === 0) return found;
  return found.map((payment) => {
    let whole = payment;
    for (const { use, option, copies } of bulk)
      for (let copy = 0; copy < copies; copy++) whole = extend(whole, use, option);
    return whole;
  });
}

/** A payment's uses. Those that cost mana come first, in the reverse of the order in which they are activated. */
export function usesOf(payment: Payment): Use[] {
  const uses: Use[] = [];
  for (let step: Payment | undefined = payment; step?.use; step = step.rest) uses.push(step.use);
  return uses;
}
