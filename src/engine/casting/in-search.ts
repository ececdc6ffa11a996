import { slot, YOU } from '../../model/build.js';
import type { Card } from '../../model/characteristics.js';
import type { Effect } from '../../model/effect.js';
import { perNode } from '../../model/walk.js';
import { canPerform, perform } from '../effects/perform.js';
import { newFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import { Refusal } from '../game/refusal.js';

const isCastInSearch = perNode(({ whole }: Card) =>
  whole.abilities.some(
    (ability) => ability.kind === 'static' && ability.effects.some((it) => it.kind === 'mayPlay' && it.inSearch),
  ),
);

const OFFER: Extract<Effect, { kind: 'may' }> = {
  kind: 'may',
  player: YOU,
  text: 'cast it from the library',
  defaultsToNo: true,
  effect: { kind: 'cast', player: YOU, what: slot('seen'), plays: 'spells' },
};

/** Before they find anything, a player may cast the cards of their library that say so (601.3). `seeker` decides. */
export function castInSearch(game: Game, player: Player, seeker: Player, seen: readonly GameObject[]): void {
  const declined = new Set<Card>();
  for (const object of seen) {
    const { card, zone } = object;
    if (!card || zone !== 'library' || !isCastInSearch(card) || declined.has(card)) continue;
    const frame = newFrame(object, player);
    frame.slots.set('seen', { entities: [object] });
    if (seeker !== player && canPerform(game, OFFER.effect, frame))
      throw new Refusal(
        'unsupported_card',
        'Casting a card during a search that another player controls is not supported.',
      );
    if (!perform(game, OFFER, frame).done) declined.add(card);
  }
}
