import type { Selector } from '../../model/query.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { spend } from '../game/log.js';
import type { Entity } from '../game/object.js';
import { countOf } from './amount.js';
import { choosingFrom } from './choosable.js';
import { candidates, canSelect, select } from './select.js';

// "Sacrifice a Swamp and a Forest" takes two lands, even if one land is both.

type Choose = Extract<Selector, { kind: 'choose' }>;

/** One choice of a list: what it may take, and how many it must. */
interface Need {
  part: Choose;
  pool: Entity[];
  min: number;
}

const isChoice = (part: Selector): part is Choose => part.kind === 'choose';

export const listsChoices = (what: Selector): what is Extract<Selector, { kind: 'union' }> =>
  what.kind === 'union' && what.of.some(isChoice);

/** How many of the places can be filled, each by a different object that is not yet taken. */
function mostFilled(game: Game, needs: readonly Need[], taken: readonly Entity[]): number {
  const holders = new Map<Entity, Need>();
  const seat = (need: Need, tried: Set<Entity>): boolean =>
    need.pool.some((entity) => {
      if (tried.has(entity)) return false;
      spend(game, 1);
      tried.add(entity);
      const holder = holders.get(entity);
      if (holder && !seat(holder, tried)) return false;
      holders.set(entity, need);
      return true;
    });
  for (const need of needs) {
    let filled = 0;
    while (filled < need.min && seat(need, new Set(taken))) filled++;
  }
  return holders.size;
}

const needsOf = (game: Game, parts: Selector[], frame: Frame, usable: (entity: Entity) => boolean): Need[] =>
  parts.filter(isChoice).map((part) => ({
    part,
    pool: candidates(game, part.filter, frame).filter(usable),
    min: countOf(game, part.min, frame),
  }));

const named = (game: Game, parts: Selector[], frame: Frame): Entity[] =>
  parts.flatMap((part) => (isChoice(part) ? [] : select(game, part, frame)));

/** Makes the choices in turn. None takes what another has, or what a later one cannot do without (609.3). */
export function selectApart(
  game: Game,
  parts: Selector[],
  frame: Frame,
  usable: (entity: Entity) => boolean = () => true,
): Entity[] {
  const taken = named(game, parts, frame);
  const needs = needsOf(game, parts, frame, usable);
  for (const [index, need] of needs.entries()) {
    const later = needs.slice(index + 1);
    const unclaimed = need.pool.filter((entity) => !taken.includes(entity));
    const most = mostFilled(game, [need, ...later], taken);
    const leavesEnough = (entity: Entity): boolean =>
      1 + mostFilled(game, [{ ...need, min: need.min - 1 }, ...later], [...taken, entity]) >= most;
    const entities = later.length > 0 ? unclaimed.filter(leavesEnough) : unclaimed;
    taken.push(...choosingFrom(need.part, entities, frame, (narrowed) => select(game, narrowed, frame)));
  }
  return [...new Set(taken)];
}

/** Whether every part can have all that it asks for. It asks nothing. */
export function canSelectApart(
  game: Game,
  parts: Selector[],
  frame: Frame,
  usable: (entity: Entity) => boolean,
): boolean {
  if (!parts.every((part) => canSelect(game, part, frame, usable))) return false;
  const needs = needsOf(game, parts, frame, usable);
  return mostFilled(game, needs, named(game, parts, frame)) === needs.reduce((sum, { min }) => sum + min, 0);
}
