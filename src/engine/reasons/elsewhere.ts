import { flatMap } from '../../model/lists.js';
import type { Selector } from '../../model/query.js';
import { partsOf } from '../game/filter-words.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf, placeWords } from '../game/names.js';
import { isObject } from '../game/object.js';
import { followed, placesOf } from '../query/select.js';
import { loggedBefore } from './hindsight.js';
import { remark } from './remark.js';

/** Called when a move finds nothing. It may look in a graveyard for a card that an earlier step was to put there. */
export function remarkOnExiledInstead(game: Game, what: Selector, frame: Frame): void {
  if (what.kind !== 'all' || String(placesOf(what.filter)) !== 'graveyard') return;
  const [card, another] = flatMap(partsOf(what.filter), (part) =>
    part.kind === 'is' && part.what.kind === 'slot' ? (frame.slots.get(part.what.slot)?.entities ?? []) : [],
  )
    .map((it) => followed(frame, it))
    .filter(isObject);
  if (card?.zone !== 'exile' || card.gone || card.faceDown || another) return;
  const steps = loggedBefore(game, game.run.log.length + 1, ({ type }) => type === 'resolved');
  if (!steps.some(({ type, object }) => type === 'replaced' && object === card.id)) return;
  remark(game, '614.6', `${nameOf(game, card)} never reaches the graveyard, so it stays ${placeWords(card.zone)}`);
}
