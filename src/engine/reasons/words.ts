import type { Zone } from '../../model/zones.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { current } from '../layers/index.js';

/** "the battlefield", "exile". */
export function zoneWords(zone: Zone): string {
  if (zone === 'outside') return 'outside the game';
  return zone === 'exile' ? zone : `the ${zone === 'command' ? 'command zone' : zone}`;
}

/** A pattern for the rest of a list such as "a Giant, Wizard, or spell", whose commas do not end a clause. */
export const LIST_OF_WORDS = '(?:(?:, (?:an? )?[\\w-]+)+, (?:or|and) [^,.]+|, non[^,.]+)?';

/** The name on its card, for what is true of the card and not of what it copies. */
export function ownName(game: Game, object: GameObject): string {
  const { kind, card, face, faceDown } = object;
  return (
    (kind === 'card' && !faceDown && card?.layout !== 'split' && card?.faces[face ?? 0]?.name) || nameOf(game, object)
  );
}

/** A copy has its original's name, and may come out differently. */
export const resolvingName = (game: Game, object: GameObject): string =>
  `${object.kind === 'copy' ? 'the copy of ' : ''}${nameOf(game, object)}`;

/** A token that is a copy has the name of a card, which may be there beside it. */
export function nameAsToken(game: Game, object: GameObject): string {
  const name = nameOf(game, object);
  return object.kind !== 'token' || !current(game, object).name || name.endsWith(' Token') ? name : `${name} Token`;
}
