import { flatMap } from '../../model/lists.js';
import { MANA_TYPES, type ManaCost, type ManaSymbol, type ManaType } from '../../model/mana.js';

/**
 * How much mana is still wanted, by need: one for each type, then snow, then generic. The same eight follow for the
 * costs of mana abilities, because restricted mana may pay for one and not the other.
 */
export type Demand = readonly number[];

export const SNOW = 6;
export const GENERIC = 7;
/** The number of needs in one cost, and so the offset of those that mana abilities have. */
export const NEEDS = 8;

export const NO_DEMAND: Demand = Array.from({ length: 2 * NEEDS }, () => 0);

export const needOf = (type: ManaType): number => MANA_TYPES.indexOf(type);

export function totalOf(demand: Demand): number {
  let total = 0;
  for (const amount of demand) total += amount;
  return total;
}

export function plus(demand: Demand, need: number, amount: number): Demand {
  const next = demand.slice();
  next[need] = (next[need] ?? 0) + amount;
  return next;
}

/** A cost with its hybrid and Phyrexian symbols announced (601.2b). */
export interface Variant {
  demand: Demand;
  life: number;
  /** The total cost that this pays, if an effect lets life be paid for some of its mana. */
  inPlaceOf?: Variant;
}

function waysToPay({ demand, life }: Variant, symbol: ManaSymbol): Variant[] {
  const ways = symbol.types.map((type) => ({ demand: plus(demand, needOf(type), 1), life }));
  if (symbol.snow) ways.push({ demand: plus(demand, SNOW, 1), life });
  if (symbol.generic) ways.push({ demand: plus(demand, GENERIC, symbol.generic), life });
  if (symbol.phyrexian) ways.push({ demand, life: life + 2 });
  return ways;
}

/** Every different way to announce a cost whose X is already counted in its generic mana. */
export function variantsOf(cost: ManaCost): Variant[] {
  let variants: Variant[] = [{ demand: plus(NO_DEMAND, GENERIC, cost.generic), life: 0 }];
  for (const symbol of cost.symbols) {
    variants = flatMap(variants, (variant) => waysToPay(variant, symbol));
    if (variants.length > 2)
      variants = [...new Map(variants.map((one) => [`${one.demand}/${one.life}`, one])).values()];
  }
  return variants;
}

export function costOf(demand: Demand): ManaCost {
  const symbols: ManaSymbol[] = [];
  for (let need = 0; need < GENERIC; need++) {
    const type = MANA_TYPES[need];
    for (let left = demand[need] ?? 0; left > 0; left--)
      symbols.push(type ? { types: [type] } : { types: [], snow: true });
  }
  return { generic: demand[GENERIC] ?? 0, x: 0, symbols };
}

/** Rules 118.7a-d: what a reduction finds no symbol for comes off the generic mana, unless `coloredOnly`. */
export function reduce(demand: Demand, by: Demand, coloredOnly: boolean): Demand {
  const next = demand.map((amount, need) => (need < SNOW ? Math.max(0, amount - (by[need] ?? 0)) : amount));
  const unused = totalOf(by) - (totalOf(demand) - totalOf(next));
  if (!coloredOnly) next[GENERIC] = Math.max(0, (next[GENERIC] ?? 0) - unused);
  return next;
}

/** The largest number up to `most` that fits, given that those below one that fits do too; 0 if none does. */
export function largest(fits: (amount: number) => boolean, most: number): number {
  let low = 0;
  let high = 1;
  while (high <= most && fits(high)) [low, high] = [high, 2 * high];
  high = Math.min(high, most + 1);
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}
