import { proposeMove } from '../events/move.js';
import { pickEntity } from '../game/ask.js';
import { changed } from '../game/create.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { because, log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { opponentsOf } from '../game/players.js';
import { current } from '../layers/index.js';

/** Has a battle's controller choose a protector that it can have. False if there is none. */
function settleProtector(game: Game, battle: GameObject): boolean {
  const { types, subtypes, controller } = current(game, battle);
  if (!types.includes('Battle')) return true;
  const eligible = subtypes.includes('Siege') ? opponentsOf(game, controller) : [controller];
  if (battle.protector && eligible.includes(battle.protector)) return true;
  const isAttacked = game.combat?.attacks.some(
    ({ defender, defenderRemoved }) => defender === battle && !defenderRemoved,
  );
  if (battle.protector?.lost && isAttacked) return true;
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
  return player !== undefined;
}

/** A battle gets its protector as it enters (310.9a). */
export function protectEntering(game: Game, events: readonly Proposal[]): void {
  for (const { type, result, seq } of events)
    if (type === 'zoneChanged' && result?.zone === 'battlefield')
      because(game, seq, () => settleProtector(game, result));
}

/** Gives each battle a protector that it can have (704.5x-y), and gives the moves of those that can have none. */
export const assignProtectors = (game: Game, permanents: readonly GameObject[]): Proposal[] =>
  permanents
    .filter((battle) => !settleProtector(game, battle))
    .map((battle) => proposeMove(game, battle, 'graveyard', { rule: '704.5x', because: 'nobody can protect it' }));
