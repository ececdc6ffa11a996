import { reviewCombat } from '../combat/index.js';
import { happen } from '../events/happen.js';
import type { Game } from '../game/game.js';
import { objectsChangedSince, permanentsWhere } from '../layers/board.js';
import { followDayAndNight } from '../turn/day-night.js';
import { completeDungeons } from '../turn/dungeons.js';
import { exileAbandoned } from '../turn/game-end.js';
import { reviewPairs } from '../turn/pairing.js';
import { reviewPrepared } from '../turn/prepared.js';
import { assignProtectors } from './battles.js';
import { attributeCauses } from './causes.js';
import { awardDesignations } from './designations.js';
import { isUnsettled, needsChecking, permanentActions } from './permanents.js';
import { playerLosses } from './players.js';
import { assignSectors } from './sectors.js';
import { commanderReturns, removeCeased } from './zones.js';

/** The version at which a game that has just been loaded counts as checked. */
export const NEVER_CHECKED = -1;

/** Whether a card or a token may have changed since the last check. If none has, few permanents need a look. */
const hasNews = (game: Game): boolean => !game.run.checked || objectsChangedSince(game, game.run.checked.version);

/** One check (704.3): performs all the state-based actions that apply as one event, and says whether there were any. */
export function performStateBasedActions(game: Game): boolean {
  const { run } = game;
  if (run.checked?.version === run.version) return false;
  // These are no state-based actions, but nothing can see that they wait until now.
  reviewCombat(game);
  if (hasNews(game)) {
    reviewPairs(game);
    reviewPrepared(game);
    followDayAndNight(game);
  }
  if (game.players.some(({ lost }) => lost)) exileAbandoned(game);

  const since = run.checked?.clock ?? game.clock;
  const isFull = hasNews(game);
  const haveMoved = isFull && game.clock > since;
  const told = run.log.length;
  const isFirst = run.checked?.version === NEVER_CHECKED;
  if (haveMoved || isFirst) removeCeased(game, isFirst);
  if (isFull) awardDesignations(game);
  completeDungeons(game);
  assignSectors(game, isFull);
  const checked = isFull ? permanentsWhere(game, needsChecking) : (run.checked?.unsettled ?? []);
  const events = playerLosses(game);
  if (checked.length > 0) events.push(...assignProtectors(game, checked), ...permanentActions(game, checked));
  if (haveMoved) events.push(...commanderReturns(game, since));
  forgetSinceLastCheck(game, isFull);
  const unsettled = checked.filter((permanent) => isUnsettled(game, permanent));
  const toldBefore = run.checked?.told ?? 0;
  run.checked = { version: run.version, clock: game.clock, unsettled, told };
  if (events.length > 0) happen(game, events);
  if (run.log.length === told) return false;
  attributeCauses(run.log, toldBefore, told);
  return true;
}

function forgetSinceLastCheck(game: Game, isFull: boolean): void {
  for (const player of game.players) if (player.drewFromEmpty) player.drewFromEmpty = undefined;
  if (isFull) for (const permanent of game.battlefield) if (permanent.deathtouched) permanent.deathtouched = undefined;
}
