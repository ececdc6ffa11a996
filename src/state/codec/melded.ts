import { meldPairOf } from '../../catalog/meld-pairs.js';
import { changed, newId, newObject } from '../../engine/game/create.js';
import { warn } from '../../engine/game/log.js';
import { MELDED } from '../../engine/game/object.js';
import { current } from '../../engine/layers/index.js';
import { isMeldResult } from '../../model/characteristics.js';
import { invalidState, type Listed, type LoadedGame } from './loaded-game.js';

/** A melded face that a state names by itself is the two cards of its pair (712.4). */
export function settleMelded({ game, cards, given }: LoadedGame, { object, entry, pointer }: Listed): void {
  const { card, kind, owner } = object;
  if (kind !== 'card' || !card || object.merged || !isMeldResult(card)) return;
  const pair = meldPairOf(card.name, given.cards ?? [])?.filter((name) => cards.catalog.matches(name).length > 0);
  if (pair?.length !== 2) {
    const detail = `${card.name} is two melded cards, and it is not known which. Give both in "cards".`;
    // A returned state always opens.
    if (!given.internal || entry.timestamp === undefined) throw invalidState(detail, pointer, '712.4');
    warn(game, { code: 'melded_cards_unknown', detail, card: card.name });
    return;
  }
  object.marks = new Map(object.marks).set(MELDED, 1);
  object.merged = pair.map((name, index) => {
    const id = index === 0 ? object.id : newId(game);
    const half = newObject({ id, kind, owner, card: cards.named(name, pointer) }, 'exile');
    if (index === 0) half.commanderCasts = object.commanderCasts;
    half.gone = { was: current(game, half), became: object };
    return half;
  });
  if (object.commanderCasts !== undefined) {
    const detail = `Of the cards of ${card.name}, ${pair[0]} is taken to be the commander.`;
    warn(game, { code: 'commander_assumed', detail, card: pair[0] });
  }
  // The layers do not expect a permanent's cards to change.
  game.run.board = undefined;
  changed(game);
}
