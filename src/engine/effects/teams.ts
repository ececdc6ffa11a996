import type { Effect } from '../../model/effect.js';
import { pickEntities } from '../game/ask.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import { type Entity, isPlayer } from '../game/object.js';
import { sameTeam } from '../game/players.js';

const addsOrSkips = (effect: Effect): boolean =>
  effect.kind === 'extraTurn' ||
  (effect.kind === 'lasting' &&
    effect.effects.every((it) => it.kind === 'replace' && ['turnBegan', 'stepBegan'].includes(it.event.type)));

/** The players for whom it is done: a team adds or skips a turn once (805.8), and has its life total set once (810.9d). */
export function oneForEachTeam(
  game: Game,
  effect: Effect,
  members: readonly Entity[],
  { source }: Frame,
): readonly Entity[] {
  if (game.format !== 'twoHeadedGiant' || (!addsOrSkips(effect) && effect.kind !== 'setLife')) return members;
  if (!members.every(isPlayer)) return members;
  return members.flatMap((player) => {
    const team = members.filter((other) => sameTeam(player, other));
    if (team[0] !== player) return [];
    if (effect.kind !== 'setLife') return [player];
    const prompt = `Choose the player of ${player.id}'s team whose life total ${nameOf(game, source)} sets.`;
    return pickEntities(game, { player, kind: 'choose', rule: '810.9d', prompt, source }, team, 1, 1);
  });
}
