import type { Destination } from '../../../model/verbs.js';
import { askOrder, entityChoice } from '../../game/ask.js';
import { shuffleList } from '../../game/chance.js';
import { changed } from '../../game/create.js';
import type { Frame } from '../../game/frame.js';
import type { Game, Player } from '../../game/game.js';
import { allAlike } from '../../game/likeness.js';
import { log } from '../../game/log.js';
import { listNames } from '../../game/names.js';
import type { GameObject } from '../../game/object.js';
import { countOf } from '../../query/amount.js';

export const cardCount = (count: number): string => (count === 1 ? 'a card' : `${count} cards`);

export function depthOf(game: Game, { position }: Destination, frame: Frame): number | 'bottom' | undefined {
  if (position === undefined || position === 'top') return undefined;
  return position === 'bottom' ? 'bottom' : Math.max(countOf(game, position, frame) - 1, 0);
}

export function chooseOrder(
  game: Game,
  player: Player,
  cards: GameObject[],
  where: string,
  frame: Frame,
  rule = '401.4',
): GameObject[] {
  const prompt = `Order the cards that go ${where} of the library, topmost first.`;
  if (allAlike(game, cards)) return cards;
  const asking = { player, kind: 'libraryOrder', rule, prompt, source: frame.source };
  return askOrder(
    game,
    asking,
    cards.map((card) => entityChoice(game, card)),
  );
}

/** The cards in the order that they will have in their libraries, topmost first. */
export function orderForLibrary(
  game: Game,
  cards: GameObject[],
  to: Destination,
  mover: Player | undefined,
  frame: Frame,
): GameObject[] {
  if (to.order === 'shuffled') return cards;
  return [...new Set(cards.map(({ owner }) => owner))].flatMap((owner) => {
    const own = cards.filter((card) => card.owner === owner);
    if (own.length < 2) return own;
    if (to.order === 'random') {
      shuffleList(game, own);
      return own;
    }
    // Whoever looked at cards in a library puts them back; cards from elsewhere are their owner's to order (401.4).
    const player = to.order === 'chosen' || own.every(({ zone }) => zone === 'library') ? (mover ?? owner) : owner;
    return chooseOrder(game, player, own, to.position === 'bottom' ? 'on the bottom' : 'on top', frame);
  });
}

/** With no generator a random order is a fixed one, so whatever then takes these cards from the top warns. */
export function noteRandomOrder(game: Game, cards: readonly GameObject[]): void {
  if (game.random !== undefined || cards.length < 2) return;
  const shuffles = new Map(game.run.fixedShuffles);
  for (const card of cards) shuffles.set(card.owner, [...(shuffles.get(card.owner) ?? []), card]);
  game.run.fixedShuffles = shuffles;
}

/** Puts cards at another place in the libraries that they are in, which is no zone change (400.7). */
export function rearrange(game: Game, cards: readonly GameObject[], depth: number | 'bottom', rule?: string): void {
  for (const owner of new Set(cards.map((card) => card.owner))) {
    const own = cards.filter((card) => card.owner === owner && !card.gone);
    const rest = owner.library.filter((card) => !own.includes(card));
    const index = depth === 'bottom' ? rest.length : depth;
    owner.library = [...rest.slice(0, index), ...own, ...rest.slice(index)];
    const shuffled = game.run.fixedShuffles?.get(owner)?.filter((card) => !own.includes(card));
    if (shuffled) game.run.fixedShuffles = new Map(game.run.fixedShuffles).set(owner, shuffled);
    changed(game);
    const where = depth === 'bottom' ? 'on the bottom' : depth === 0 ? 'on top' : `under the top ${depth}`;
    const told = (what: string): string =>
      `${what} ${own.length === 1 ? 'is' : 'are'} put ${where} of ${owner.id}'s library.`;
    const secret = { to: [], text: told(own.length === 1 ? 'A card' : cardCount(own.length)) };
    log(game, 'libraryArranged', rule ?? (own.length > 1 ? '401.4' : '608.2c'), told(listNames(game, own)), {
      player: owner.id,
      secret,
    });
  }
}
