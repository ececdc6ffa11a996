import type { Ability } from '../../model/ability.js';
import type { Card, Characteristics } from '../../model/characteristics.js';
import { perNode } from '../../model/walk.js';
import type { Game } from '../game/game.js';
import { glance } from '../game/log.js';
import type { GameObject } from '../game/object.js';
import { zoneBit, zoneBits } from './plan.js';

const zonesOfAbility = (ability: Ability): number =>
  'zones' in ability && !(ability.kind === 'static' && ability.defining) ? zoneBits(ability.zones) : 0;

const zonesOfValues = perNode((values: Characteristics) =>
  values.abilities.reduce((bits, ability) => bits | zonesOfAbility(ability), 0),
);
const zonesOfCard = perNode((card: Card) => card.faces.reduce((bits, face) => bits | zonesOfValues(face), 0));

/** Whether an object off the battlefield may have an ability that works where it is. */
function isCarrier({ card, made, faceDown, zone, stickers }: GameObject): boolean {
  if (stickers) return true;
  if (!card && !made) return false;
  const zones =
    (card ? zonesOfCard(card) : 0) | (made ? zonesOfValues(made) : 0) | (faceDown ? zonesOfValues(faceDown) : 0);
  return (zones & zoneBit(zone)) !== 0;
}

/** A zone as it was when last looked at. */
export interface SeenZone {
  objects: readonly GameObject[];
  carriers: readonly GameObject[];
}

const EMPTY: SeenZone = { objects: [], carriers: [] };

export function sameItems(first: readonly unknown[], second: readonly unknown[]): boolean {
  if (first.length !== second.length) return false;
  for (let at = 0; at < first.length; at++) if (first[at] !== second[at]) return false;
  return true;
}

export const hasSameStack = ({ stack }: Game, [seen = EMPTY]: readonly SeenZone[]): boolean =>
  sameItems(seen.objects, stack);

function lookAt(game: Game, seen: SeenZone[], at: number, objects: readonly GameObject[]): boolean {
  const before = seen[at] ?? EMPTY;
  seen[at] = sameItems(before.objects, objects)
    ? before
    : { objects: [...objects], carriers: objects.filter(isCarrier) };
  if (seen[at] !== before) glance(game, objects.length);
  return seen[at] !== before && !sameItems(seen[at].carriers, before.carriers);
}

/**
 * Brings `seen` up to date with the zones other than the battlefield, and says whether the objects whose
 * abilities work there are others than before. Libraries are left out, so that they cost nothing.
 */
export function carriersChanged(game: Game, seen: SeenZone[]): boolean {
  let differs = lookAt(game, seen, 0, game.stack);
  let at = 1;
  for (const player of game.players) {
    if (lookAt(game, seen, at++, player.hand)) differs = true;
    if (lookAt(game, seen, at++, player.graveyard)) differs = true;
    if (lookAt(game, seen, at++, player.exile)) differs = true;
    if (lookAt(game, seen, at++, player.command)) differs = true;
  }
  return differs;
}
