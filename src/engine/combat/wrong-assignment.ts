import type { Game } from '../game/game.js';
import { listNames, nameOf } from '../game/names.js';
import type { Entity, GameObject } from '../game/object.js';
import { findReferenced } from '../game/references.js';

/** Why combat damage cannot go to what an answer names. `all` could get it if there were enough, and `open` can. */
export function whyNotAssigned(
  game: Game,
  source: GameObject,
  all: readonly Entity[],
  open: readonly Entity[],
  named: string,
): string | undefined {
  const found = findReferenced(game, named);
  const [meant] = found;
  if (!meant || found.some((it) => open.includes(it))) return undefined;
  const [name, only] = [nameOf(game, source), listNames(game, open) || 'nothing'];
  if (found.some((it) => all.includes(it)))
    return `${name} has none left for ${nameOf(game, meant)} after lethal damage to ${only} (rule 702.19b).`;
  const isAttacked = game.combat?.attacks.some(({ attacker, defender }) => attacker === source && defender === meant);
  return `${name} ${isAttacked ? 'is blocked and has no trample, so it ' : ''}can assign its combat damage only to ${only}.`;
}
