import { removeFromCombat } from '../combat/index.js';
import { followControl } from '../effects/lasting.js';
import { changed } from '../game/create.js';
import { type Proposal, proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { changesControl, controllerOf } from '../layers/index.js';
import { remarkOnChangingSides } from '../reasons/on-combat.js';
import { happen } from './happen.js';

function controlMayDiffer(game: Game): boolean {
  for (const { seenController } of game.battlefield) if (seenController) return true;
  return changesControl(game);
}

/** Control is derived, so a change of it is found by looking. It ends a part in combat (506.4) and resets 302.6. */
export function noticeControlChanges(game: Game): void {
  if (!controlMayDiffer(game)) return;
  const changes: Proposal[] = [];
  for (const object of game.battlefield) {
    if (object.phasedOut) continue;
    const before = object.seenController ?? object.baseController;
    const player = controllerOf(game, object);
    object.seenController = player === object.baseController ? undefined : player;
    if (player === before) continue;
    object.summoningSick = true;
    object.marks?.delete('ringBearer'); // 701.54a
    remarkOnChangingSides(game, object);
    removeFromCombat(game, object);
    followControl(game, object);
    changes.push(proposal({ type: 'controlChanged', subject: object, player, other: before }));
  }
  if (changes.length > 0) changed(game);
  happen(game, changes);
}

/** Makes a change, and logs it of each of these spells that has another controller afterwards. */
export function watchingControl(game: Game, spells: readonly GameObject[], change: () => void): void {
  const before = spells.map((spell) => controllerOf(game, spell));
  change();
  spells.forEach((spell, at) => {
    const { id } = controllerOf(game, spell);
    const fields = { object: spell.id, player: id, other: before[at]?.id };
    if (id !== fields.other)
      log(game, 'controlChanged', '613.1b', `${id} gains control of ${nameOf(game, spell)}.`, fields);
  });
}
