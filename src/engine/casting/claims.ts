import type { Gathering } from '../../model/cost.js';
import type { Effect } from '../../model/effect.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { likeness } from '../game/likeness.js';
import type { GameObject } from '../game/object.js';
import { isObject } from '../game/object.js';
import { current } from '../layers/index.js';
import { takesOthersForMana } from '../mana/enablers.js';
import { manaAbilitiesIn } from '../mana/supplies.js';
import { countOf } from '../query/amount.js';
import { candidates } from '../query/select.js';
import { canGather } from './gather.js';
import type { Bill } from './total-cost.js';

/** What the costs other than mana have a claim on, so that the mana is found elsewhere (118.10). */
export interface Claims {
  untapped: Set<GameObject>;
  kept: Set<GameObject>;
  life: number;
  /** An action for which too little is left once the others have theirs. */
  unmet?: Effect;
  /** How many ways there are to choose the mana sources among them, and which of those this is. */
  ways: number;
  way: number;
  /** There may be more ways than that. */
  isCut?: boolean;
}

/** More ways than this to give up mana sources for the rest of a cost are not tried. */
export const MOST_WAYS = 64;

/** The unlike ways to take so many of these objects. */
function waysToTake(game: Game, objects: readonly GameObject[], count: number, claims: Claims): GameObject[][] {
  if (count === 0) return [[]];
  const kinds = new Map<string, GameObject[]>();
  for (const object of objects)
    kinds.set(likeness(game, object), [...(kinds.get(likeness(game, object)) ?? []), object]);
  let ways: GameObject[][] = [[]];
  for (const alike of kinds.values()) {
    const longer = (way: GameObject[]): GameObject[][] => {
      const most = Math.min(alike.length, count - way.length);
      return Array.from({ length: most + 1 }, (_, fewer) => [...way, ...alike.slice(0, most - fewer)]);
    };
    ways = ways.flatMap(longer);
    if (ways.splice(MOST_WAYS).length > 0) claims.isCut = true;
  }
  return ways.filter(({ length }) => length === count);
}

const manaAbilityCount = (game: Game, object: GameObject): number =>
  manaAbilitiesIn(current(game, object).abilities).list.length;

/** Each way spares another set of the mana sources that could be tapped. */
function claimGathered(game: Game, gathering: Gathering, frame: Frame, claims: Claims): void {
  const sources = candidates(game, gathering.filter, frame)
    .filter(isObject)
    .filter((object) => manaAbilityCount(game, object) > 0);
  const bits = Math.floor(claims.way / claims.ways);
  const spared = sources.filter((_, at) => Math.floor(bits / 2 ** at) % 2 === 1);
  const tapped = canGather(game, gathering, frame, spared) ?? canGather(game, gathering, frame);
  for (const object of tapped ?? []) claims.untapped.add(object);
  claims.ways *= 2 ** sources.length;
}

function claim(game: Game, action: Effect, frame: Frame, claims: Claims): void {
  if (action.kind === 'payLife') claims.life += countOf(game, action.amount, frame);
  if (action.kind !== 'tap' && action.kind !== 'untap' && action.kind !== 'move') return;
  const claimed = action.kind === 'move' ? claims.kept : claims.untapped;
  if (action.what.kind === 'self') claimed.add(frame.source);
  if (action.what.kind !== 'choose') return;
  const needed = countOf(game, action.what.min, frame);
  const free = candidates(game, action.what.filter, frame)
    .filter(isObject)
    .filter((object) => !claimed.has(object) && (action.kind !== 'tap' || !object.tapped));
  if (free.length < needed) claims.unmet = action;
  const makesMana = (object: GameObject): number => manaAbilityCount(game, object);
  free.sort((first, second) => makesMana(first) - makesMana(second));
  const spare = free.slice(0, needed);
  // What makes no mana is the best to give up, unless a mana ability could take it too.
  const isContested = spare.some(makesMana) || game.battlefield.some((object) => takesOthersForMana(game, object));
  const ways = isContested ? waysToTake(game, free, needed, claims) : [spare];
  for (const object of ways[Math.floor(claims.way / claims.ways) % ways.length] ?? spare) claimed.add(object);
  claims.ways *= Math.max(1, ways.length);
}

export function claimsOf(game: Game, { costs }: Bill, way = 0): Claims {
  const claims: Claims = { untapped: new Set(), kept: new Set(), life: 0, ways: 1, way };
  for (const { cost, frame } of costs) {
    if (cost.tap || cost.untap || cost.loyalty !== undefined) claims.untapped.add(frame.source);
    for (const action of cost.actions ?? []) claim(game, action, frame, claims);
    for (const object of (cost.pick && frame.slots.get(cost.pick.slot)?.entities?.filter(isObject)) ?? []) {
      claims[cost.pick?.effect.kind === 'tap' ? 'untapped' : 'kept'].add(object);
    }
    if (cost.gather?.effect.kind === 'tap') claimGathered(game, cost.gather, frame, claims);
  }
  // A source that is to be tapped must still be there.
  for (const object of claims.untapped) claims.kept.add(object);
  return claims;
}
