import type { Game } from '../game/game.js';
import { spend } from '../game/log.js';
import type { Entity, GameObject } from '../game/object.js';

// Attackers and blockers are declared under the same kinds of rule (508.1c-d, 509.1b-c), so one search serves both.

/** A creature attacking a defender, or blocking an attacker. */
export interface Pairing {
  creature: GameObject;
  against: Entity;
  /** It has a cost, so no requirement can force it. */
  tolled?: boolean;
}

/** Why something may not be done. */
export interface Objection {
  rule: string;
  text: string;
}

/** If one of `when` is declared, the number of creatures declared among `among` must be in this range. */
export interface Limit extends Objection {
  when: readonly Pairing[];
  among: readonly Pairing[];
  min: number;
  max: number;
}

/** A requirement, which any one of these pairings obeys. */
export interface Demand {
  obeyedBy: readonly Pairing[];
  /** `isAsGood` says whether a pairing would do for its creature, with all requirements counted. */
  words(isAsGood: (pairing: Pairing) => boolean): string;
}

/** All that decides which declarations are legal. */
export interface Choices {
  /** Those that no restriction rules out by themselves. */
  pairings: readonly Pairing[];
  /** How many pairings a creature can be in. */
  capacity(creature: GameObject): number;
  limits: readonly Limit[];
  demands: readonly Demand[];
}

type Declaration = ReadonlySet<Pairing>;

const anyIn = (pairings: readonly Pairing[], declared: Declaration): boolean =>
  pairings.some((pairing) => declared.has(pairing));

export const obeyed = ({ demands }: Choices, declared: Declaration): number =>
  demands.filter(({ obeyedBy }) => anyIn(obeyedBy, declared)).length;

const counted = (limit: Limit, declared: Declaration): number =>
  new Set(limit.among.filter((pairing) => declared.has(pairing)).map(({ creature }) => creature)).size;

export function brokenLimit({ limits }: Choices, declared: Declaration): Limit | undefined {
  return limits.find((limit) => {
    if (!anyIn(limit.when, declared)) return false;
    const count = counted(limit, declared);
    return count < limit.min || count > limit.max;
  });
}

/** The pairings that obey a requirement, then those that may have to go along with them. */
export function relevantPairings({ pairings, demands, limits }: Choices): Pairing[] {
  const relevant = new Set(demands.flatMap(({ obeyedBy }) => obeyedBy));
  for (let before = 0; before < relevant.size; ) {
    before = relevant.size;
    for (const limit of limits) {
      if (limit.min > 0 && anyIn(limit.when, relevant)) for (const pairing of limit.among) relevant.add(pairing);
    }
  }
  return pairings.filter((pairing) => relevant.has(pairing) && !pairing.tolled);
}

/** A legal declaration that obeys as many requirements as possible, with no creature that it does not need. */
export function bestDeclaration(game: Game, choices: Choices, open = relevantPairings(choices)): Set<Pairing> {
  const worth = new Map(
    open.map((pairing) => [pairing, choices.demands.filter(({ obeyedBy }) => obeyedBy.includes(pairing)).length]),
  );
  const worthOf = (pairing: Pairing): number => worth.get(pairing) ?? 0;
  const order = open.toSorted((first, second) => worthOf(second) - worthOf(first));
  const declared = new Set<Pairing>();
  const used = new Map<GameObject, number>();
  let best = new Set<Pairing>();
  let bestScore = 0;

  /** No more than this many requirements can be obeyed by adding pairings from this one on. */
  const ceiling = (from: number, score: number): number => {
    const taken = new Map(used);
    const reachable = new Set(declared);
    let gain = 0;
    for (const pairing of order.slice(from)) {
      const { creature } = pairing;
      if ((used.get(creature) ?? 0) < choices.capacity(creature)) reachable.add(pairing);
      if ((taken.get(creature) ?? 0) >= choices.capacity(creature)) continue;
      taken.set(creature, (taken.get(creature) ?? 0) + 1);
      gain += worthOf(pairing);
    }
    return Math.min(score + gain, obeyed(choices, reachable));
  };
  const isOverLimit = (): boolean =>
    choices.limits.some((limit) => anyIn(limit.when, declared) && counted(limit, declared) > limit.max);

  const search = (from: number): void => {
    spend(game);
    if (isOverLimit()) return;
    const score = obeyed(choices, declared);
    if (score > bestScore && !brokenLimit(choices, declared)) [best, bestScore] = [new Set(declared), score];
    for (const [offset, pairing] of order.slice(from).entries()) {
      const uses = used.get(pairing.creature) ?? 0;
      if (uses >= choices.capacity(pairing.creature)) continue;
      if (ceiling(from + offset, score) <= bestScore) return;
      declared.add(pairing);
      used.set(pairing.creature, uses + 1);
      search(from + offset + 1);
      declared.delete(pairing);
      used.set(pairing.creature, uses);
    }
  };
  search(0);

  for (const pairing of [...best].reverse()) {
    best.delete(pairing);
    if (obeyed(choices, best) < bestScore || brokenLimit(choices, best)) best.add(pairing);
  }
  return best;
}
