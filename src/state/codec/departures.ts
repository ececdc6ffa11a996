import { endEffectsAfter } from '../../engine/effects/lasting.js';
import { commit } from '../../engine/events/commit.js';
import { proposeMove } from '../../engine/events/move.js';
import type { Game } from '../../engine/game/game.js';
import { nameOf } from '../../engine/game/names.js';
import type { GameObject } from '../../engine/game/object.js';
import { controllerOf } from '../../engine/layers/index.js';
import { invalidState, type Listed } from './loaded-game.js';
import type { References } from './references.js';

/** How the history says that a permanent left, where it does. */
export type Manners = ReadonlyMap<GameObject, string | undefined>;

function checkCanHaveLeft(game: Game, { object, pointer }: Listed): void {
  const refuse = (fault: string, rule: string) =>
    invalidState(`${nameOf(game, object)} ${fault}.`, `${pointer}/left`, rule);
  if (object.phasedOut) throw refuse('is phased out, so it cannot have left', '702.26b');
  if (game.returns.some(({ until, untilRivalOf }) => until === object && !untilRivalOf)) {
    throw refuse('has left, so what it exiled until then has come back', '610.3');
  }
}

/**
 * Takes the permanents that have `left` off the battlefield, all at once. Until now they were there like any other, so
 * their last known information (608.2h) is what counters, attachments, effects and combat made of them. That is in the
 * past: nothing replaces it, triggers on it or logs it.
 */
export function depart(
  game: Game,
  leaving: readonly Listed[],
  manners: Manners | undefined,
  references: References,
): void {
  for (const each of leaving) checkCanHaveLeft(game, each);
  const moves = leaving.flatMap(({ object, entry: { left } }) =>
    left ? [proposeMove(game, object, left, { player: controllerOf(game, object), how: manners?.get(object) })] : [],
  );
  const logged = game.run.log.length;
  commit(game, moves);
  endEffectsAfter(game, moves);
  game.run.log.length = logged;
  for (const { type, subject, result, player, from, to, how } of moves) {
    game.history.thisTurn.push({ type, subject, result, player, from, to, how });
  }
  references.noteDeparted(leaving.map(({ object }) => object));
}
