import { isHiddenZone } from '../../model/zones.js';
import type { Game } from './game.js';
import type { GameObject } from './object.js';

// A card's id follows it everywhere, so it would tell which card a face-down spell or permanent is. One that came from
// a hidden place has an alias, by which it goes in the views of those who may not look at it (708.5).

const PREFIX = 'face-down-';

/** Gives a face-down object that has just arrived its alias, unless everyone saw which card it is. */
export function drawVeil(before: GameObject, after: GameObject): void {
  if (after.zone !== 'battlefield' && after.zone !== 'stack') return;
  if (before.zone === 'stack') after.veil = before.veil;
  else if (before.faceDown || isHiddenZone(before.zone)) after.veil = after.timestamp;
}

export const aliasOf = ({ veil }: GameObject): string | undefined => (veil === undefined ? undefined : PREFIX + veil);

export const veiledObjects = ({ battlefield, stack }: Game): GameObject[] =>
  [...battlefield, ...stack].filter(({ veil }) => veil !== undefined);

export const withAlias = (game: Game, alias: string): GameObject | undefined =>
  alias.startsWith(PREFIX) ? veiledObjects(game).find((object) => aliasOf(object) === alias) : undefined;
