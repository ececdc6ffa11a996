import { proposeMove } from '../events/move.js';
import { pickEntity } from '../game/ask.js';
import { changed } from '../game/create.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { opponentsOf } from '../game/players.js';
import { current } from '../layers/index.js';

/** Gives each battle a protector that it can have (310.9a, 704.5x-y), and gives the moves of those that can have none. */
export function assignProtectors(game: Game, permanents: readonly GameObject[]): Proposal[] {
  const moves: Proposal[] = [];
  for (const battle of permanents) {
    const { types, subtypes, controller } = current(game, battle);
    if (!types.includes('Battle')) continue;
    const eligible = subtypes.includes('Siege') ? opponentsOf(game, controller) : [controller];
    if (battle.protector && eligible.includes(battle.protector)) continue;
    const isAttacked = game.combat?.attacks.some(
      ({ defender, defenderRemoved }) => defender === battle && !defenderRemoved,
    );
    if (battle.protector?.lost && isAttacked) continue;
    const rule = !battle.protector ? '310.9a' : battle.protector.lost ? '704.5x' : '704.5y';
    const prompt = `Choose the protector of ${nameOf(game, battle)}.`;
    battle.protector = pickEntity(
      game,
      { player: controller, kind: 'protector', rule, prompt, source: battle },
      eligible,
    );
    changed(game);
    const player = battle.protector?.id;
    if (player)
      log(game, 'protectorChosen', rule, `${player} protects ${nameOf(game, battle)}.`, { player, object: battle.id });
    else moves.push(proposeMove(game, battle, 'graveyard', { rule: '704.5x', because: 'nobody can protect it' }));
  }
  return moves;
}
