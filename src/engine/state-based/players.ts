import { flatMap } from '../../model/lists.js';
import { type Proposal, proposal } from '../game/event.js';
import type { Game, Player } from '../game/game.js';
import { nameOf } from '../game/names.js';
import { headsOf } from '../game/players.js';
import { forbiddenBy, rulesFor } from '../query/rules.js';
import { counterCount } from '../query/traits.js';
import type { Reason } from '../reasons/on-layers.js';
import { remarkOnReprieved } from '../reasons/on-life.js';

export const LETHAL_COMMANDER_DAMAGE = 21;

function reasonToLose(game: Game, player: Player): [rule: string, because: string] | undefined {
  const isShared = game.format === 'twoHeadedGiant';
  if (
    player.life <= 0 &&
    !headsOf(game, player).some((head) => rulesFor(game, 'survivesWithoutLife', head).length > 0)
  ) {
    return isShared ? ['704.6a', 'their team has 0 or less life'] : ['704.5a', 'they have 0 or less life'];
  }
  if (player.drewFromEmpty) return ['704.5b', 'they tried to draw from an empty library'];
  const poison = counterCount(player, 'poison');
  if (isShared && poison >= 15) return ['704.6b', 'their team has fifteen or more poison counters'];
  if (!isShared && poison >= 10) return ['704.5c', 'they have ten or more poison counters'];
  for (const damage of player.commanderDamage.values()) {
    if (damage >= LETHAL_COMMANDER_DAMAGE) return ['704.6c', 'one commander has dealt them 21 or more combat damage'];
  }
  return undefined;
}

/** One event for each player, however many reasons they have (704.7). */
export function playerLosses(game: Game): Proposal[] {
  const losses: Proposal[] = [];
  for (const player of game.players) {
    const reason = !player.lost && reasonToLose(game, player);
    if (!reason) continue;
    // If one head can't lose, the team can't (810.8a).
    if (headsOf(game, player).some((head) => forbiddenBy(game, { type: 'gameLost', player: head }))) continue;
    losses.push(proposal({ type: 'gameLost', player, rule: reason[0], because: reason[1] }));
  }
  if (losses.length > 0) remarkOnReprieved(game);
  return losses;
}

/** The players who would have lost but for an effect. */
export function reprieves(game: Game): Reason[] {
  return flatMap(game.players, (player) => {
    if (player.lost || (player.life > 0 && !reasonToLose(game, player))) return [];
    const ban = headsOf(game, player)
      .map((head) => forbiddenBy(game, { type: 'gameLost', player: head }))
      .find(Boolean);
    const source = (ban ?? rulesFor(game, 'survivesWithoutLife', player)[0])?.frame.source;
    if (!source) return [];
    const rules = [game.format === 'twoHeadedGiant' ? '810.8a' : '101.2'];
    return [{ rules, text: `${player.id} does not lose the game, because of ${nameOf(game, source)}` }];
  });
}
