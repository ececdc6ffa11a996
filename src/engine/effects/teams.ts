import type { Effect } from '../../model/effect.js';
import { pickEntities } from '../game/ask.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import { type Entity, isPlayer } from '../game/object.js';
import { sameTeam } from '../game/players.js';

/** Those of the players for whom it is done: a team adds a turn once (805.8), and has its life total set once (810.9d). */
export function oneForEachTeam(
  game: Game,
  effect: Effect,
  members: readonly Entity[],
  { source }: Frame,
): readonly Entity[] {
  if (game.format !== 'twoHeadedGiant' || (effect.kind !== 'extraTurn' && effect.kind !== 'setLife')) return members;
  if (!members.every(isPlayer)) return members;
  return members.flatMap((player) => {
    const team = members.filter((other) => sameTeam(player, other));
    if (team[0] !== player) return [];
    if (effect.kind === 'extraTurn') return [player];
    const prompt = `Choose the player of ${player.id}'s team whose life total ${nameOf(game, source)} sets.`;
    return pickEntities(game, { player, kind: 'choose', rule: '810.9d', prompt, source }, team, 1, 1);
  });
}
