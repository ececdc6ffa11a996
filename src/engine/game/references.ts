import { current } from '../layers/index.js';
import type { Reference } from './action.js';
import { type Asking, pickEntity } from './ask.js';
import { zoneLists } from './create.js';
import type { Game } from './game.js';
import { allAlike } from './likeness.js';
import { glance } from './log.js';
import type { Entity, GameObject } from './object.js';
import { withAlias } from './veil.js';

/** Whether a name can mean this object: its name now, its card's or a face's; for an ability, its source's. */
function answersTo(game: Game, object: GameObject, name: string, lowerCase: string): boolean {
  const { card, item } = object;
  if (card && (card.name === name || (card.faces.length > 1 && card.faces.some((face) => face.name === name)))) {
    return true;
  }
  if (object.kind === 'ability')
    return item?.frame.ability !== undefined && answersTo(game, item.frame.source, name, lowerCase);
  if (object.zone !== 'battlefield' && object.zone !== 'stack') return false;
  const shown = current(game, object).name;
  if (shown.length !== name.length && object.kind !== 'token') return false;
  const now = shown.toLowerCase();
  return (
    now === lowerCase || (object.kind === 'token' && [`${now} token`, now.replace(/ token$/, '')].includes(lowerCase))
  );
}

/** The object with that id or alias, else the player, else every object of that name; of a run in a library, only the first. */
export function findReferenced(game: Game, reference: Reference): Entity[] {
  const lists = zoneLists(game);
  for (const list of lists) {
    glance(game, list.length / 4);
    for (const object of list) if (object.id !== '' && object.id === reference) return [object];
  }
  const player = game.players.find(({ id }) => id === reference);
  if (player) return [player];
  const veiled = withAlias(game, reference);
  if (veiled) return [veiled];
  const lowerCase = reference.toLowerCase();
  const named: GameObject[] = [];
  for (const list of lists) {
    let previous: GameObject | undefined;
    for (const object of list) {
      const isRepeat = object.id === '' && object.card === previous?.card && previous?.id === '';
      if (!isRepeat && answersTo(game, object, reference, lowerCase)) named.push(object);
      previous = object;
    }
  }
  return named;
}

/** Those among `legal` that a reference can mean. What has the name now wins over what only its card is called. */
export function referencedAmong<Item extends Entity>(game: Game, reference: Reference, legal: readonly Item[]): Item[] {
  const meant = new Set(findReferenced(game, reference));
  const found = legal.filter((entity) => meant.has(entity));
  if (found.length < 2) return found;
  const named = found.filter((entity) => entity.is === 'object' && current(game, entity).name === reference);
  return named.length > 0 ? named : found;
}

/** Of all that a name could mean: the first if they are interchangeable, else a decision. */
export const pickMeant = <Item extends Entity>(game: Game, asking: Asking, meant: readonly Item[]): Item | undefined =>
  allAlike(game, meant) ? meant[0] : pickEntity(game, asking, meant);

/** The one among `legal` that a reference means. */
export function pickReferenced<Item extends Entity>(
  game: Game,
  reference: Reference,
  legal: readonly Item[],
  asking: Asking,
): Item | undefined {
  return pickMeant(game, asking, referencedAmong(game, reference, legal));
}
