import { flatMap } from '../../model/lists.js';
import { expireEffects } from '../effects/lasting.js';
import { happen } from '../events/happen.js';
import { proposeMove } from '../events/move.js';
import { pickEntities } from '../game/ask.js';
import { changed } from '../game/create.js';
import type { Game, Player } from '../game/game.js';
import { log } from '../game/log.js';
import { counted, listNames, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { headsOf } from '../game/players.js';
import { activeEffects, current } from '../layers/index.js';
import { amountOf } from '../query/amount.js';
import { matches } from '../query/filter.js';
import { rulesFor } from '../query/rules.js';
import { remark } from '../reasons/remark.js';

const USUAL_HAND_SIZE = 7;

function remarkOnHandSize(game: Game, { id, hand }: Player, size: number, sources: readonly GameObject[]): void {
  if (hand.length <= Math.min(size, USUAL_HAND_SIZE)) return;
  const limit = Number.isFinite(size) ? `a maximum hand size of ${size}` : 'no maximum hand size';
  const why = `${limit}, because of ${listNames(game, sources)}${sources.length > 1 ? ' in timestamp order' : ''}`;
  const words = hand.length > size ? `${id} has ${why}` : `${id} keeps all ${hand.length} cards, having ${why}`;
  remark(game, ['402.2', sources.length > 1 ? '613.11' : '514.1'], words);
}

/** Rule 402.2, with effects applied in timestamp order (613.11). */
function maximumHandSize(game: Game, player: Player): number {
  let size = USUAL_HAND_SIZE;
  const sources: GameObject[] = [];
  for (const { effect, frame } of activeEffects(game, 'rule')) {
    if (effect.rule !== 'maximumHandSize' && effect.rule !== 'handSizeChange') continue;
    if (!matches(game, player, effect.affected, frame)) continue;
    const amount = effect.amount === undefined ? Number.POSITIVE_INFINITY : amountOf(game, effect.amount, frame);
    size = effect.rule === 'maximumHandSize' ? amount : size + amount;
    sources.push(frame.source);
  }
  size = Math.max(0, size);
  if (sources.length > 0) remarkOnHandSize(game, player, size, sources);
  return size;
}

/** Rules 514.1 and 514.2. */
export function cleanUp(game: Game): void {
  const discards = flatMap(headsOf(game, game.turn.active), (player) => {
    const excess = player.hand.length - maximumHandSize(game, player);
    if (excess <= 0) return [];
    const prompt = `Choose ${counted(excess, 'card')} to discard, down to the maximum hand size.`;
    const cards = pickEntities(game, { player, kind: 'discard', rule: '514.1', prompt }, player.hand, excess, excess);
    return cards.map((card) => proposeMove(game, card, 'graveyard', { player, how: 'discard', rule: '514.1' }));
  });
  if (discards.length > 0) happen(game, discards);

  const damaged = game.battlefield.filter((it) => it.damage > 0 && rulesFor(game, 'keepsDamage', it).length === 0);
  if (damaged.length > 0) {
    log(game, 'damageRemoved', '514.2', `The damage marked on ${listNames(game, damaged)} is removed.`);
    const isPumped = (it: GameObject): boolean =>
      game.lasting.some(({ node, affected }) => node.duration.kind === 'endOfTurn' && affected?.includes(it));
    const pumped = damaged.find((it) => isPumped(it) && it.damage >= (current(game, it).copiable.toughness ?? 0));
    if (pumped)
      remark(
        game,
        '514.2',
        `${nameOf(game, pumped)}'s damage wears off at the same moment as its "until end of turn" effects`,
      );
    for (const permanent of damaged) permanent.damage = 0;
    changed(game);
  }
  expireEffects(game, 'endOfTurn');
}
