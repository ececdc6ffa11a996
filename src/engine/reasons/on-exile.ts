import type { Ability } from '../../model/ability.js';
import { flatMap } from '../../model/lists.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Game } from '../game/game.js';
import { listNames, listWords, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { resolver } from '../game/resolving.js';
import { current } from '../layers/index.js';
import { howItWorks } from './hindsight.js';
import { aside, remark } from './remark.js';

// What is not exiled, who may see a card that is, and what it is still linked to.

/** Called for a card that is exiled face down by an effect. A keyword's own rule says who may look. */
export function remarkOnHiddenExile(game: Game, card: GameObject): void {
  const seers = card.seenBy?.map(({ id }) => id);
  const resolving = resolver(game);
  if (!seers?.length || !resolving || resolving.item?.frame.ability?.keyword) return;
  const who = listWords(seers);
  howItWorks(game, '406.3', () => {
    if (card.gone || !card.faceDown || card.seenBy?.every(({ lost }) => lost)) return undefined;
    return card.seenBy
      ? `Having seen what is exiled face down, ${who} may look at it for as long as it stays there`
      : `Once the pile is shuffled, ${who} may no longer look at it`;
  });
}

/** Ways to cast a card from a graveyard that, unlike flashback, leave it there afterwards. */
const REPEATABLE: readonly string[] = ['escape', 'retrace'];

/** Called for a card that was cast from a graveyard and goes back there. */
export function remarkOnUnexiled(game: Game, card: GameObject): void {
  const keyword = card.kind === 'card' && REPEATABLE.find((it) => card.cast?.paid.has(it));
  if (keyword)
    aside(game, '404.1', `${nameOf(game, card)} goes back to the graveyard, as ${keyword} does not exile it`, true);
}

const readsExiled = perNode(
  (ability: Ability) =>
    ability.kind === 'static' && someNode(ability, (it) => 'relation' in it && it.relation === 'exiled'),
);

/** Called for a permanent that enters from exile or a graveyard, where its earlier self may have exiled cards. */
export function remarkOnBrokenLink(game: Game, permanent: GameObject): void {
  if (!current(game, permanent).abilities.some(({ ability }) => readsExiled(ability))) return;
  const isOfEarlierSelf = ({ exiledWith: by, faceDown }: GameObject): boolean =>
    !faceDown && by?.id === permanent.id && by.zone === 'battlefield' && by.timestamp < permanent.timestamp;
  remark(game, ['400.7', '607.2a'], () => {
    const cards = permanent.gone ? [] : flatMap(game.players, ({ exile }) => exile.filter(isOfEarlierSelf));
    if (cards.length === 0) return undefined;
    const unlinked = `with no link to ${listNames(game, cards)}, exiled by the old one`;
    return `${nameOf(game, permanent)} comes back as a new object, ${unlinked}`;
  });
}
