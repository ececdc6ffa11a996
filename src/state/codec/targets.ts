import type { Game } from '../../engine/game/game.js';
import { type Entity, type GameObject, isPlayer, type Part } from '../../engine/game/object.js';
import { Refusal } from '../../engine/game/refusal.js';
import { chooseTargets } from '../../engine/stack/announce.js';
import { targetRange } from '../../engine/stack/targeting.js';
import { someNode } from '../../model/walk.js';
import type { WireTargets } from '../schema/index.js';
import { isPermanent, type References } from './references.js';

const looksAtPlayers = (node: object): boolean =>
  'places' in node && Array.isArray(node.places) && node.places.includes('players');

/** Takes the targets in order without asking whether they are legal; false if their number does not fit. */
function takeAsGiven(game: Game, { item }: GameObject, given: WireTargets, find: (name: string) => Entity): boolean {
  if (!item) return false;
  const rest = [...given];
  for (const part of item.parts) {
    for (const spec of part.instruction.targets) {
      const { min, max } = targetRange(game, spec, item.frame);
      const names = rest.splice(0, Array.isArray(rest[0]) ? 1 : max).flat();
      const targets = names.map(find);
      const fits = targets.length >= min && targets.length <= max && new Set(targets).size === targets.length;
      const wasNeverLegal = targets.some(isPlayer) && !someNode(spec.filter, looksAtPlayers);
      if (!fits || wasNeverLegal || spec.divide !== undefined) return false;
      part.targets.set(spec.slot, targets);
      item.frame.slots.set(spec.slot, { entities: targets });
    }
  }
  return rest.length === 0;
}

/**
 * Gives the targets to a spell or an effect that was written by hand. They were chosen earlier, so they need not be
 * legal now: that is just what rule 608.2b is asked about.
 */
export function loadTargets(
  game: Game,
  object: GameObject,
  given: WireTargets | undefined,
  references: References,
  pointer: string,
): void {
  try {
    chooseTargets(game, object, given);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'illegal_action' || !given) throw error;
    const find = (name: string): Entity => references.one(name, `${pointer}/targets`, isPermanent);
    if (!takeAsGiven(game, object, given, find)) throw error;
  }
}

export function writeTargets(parts: readonly Part[]): WireTargets | undefined {
  const lists = parts.flatMap(({ targets }) => [...targets.values()].map((list) => list.flatMap(({ id }) => id || [])));
  if (lists.every((list) => list.length === 0)) return undefined;
  return lists.length === 1 || lists.every((list) => list.length === 1) ? lists.flat() : lists;
}
