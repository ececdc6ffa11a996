import type { Game, Player } from '../game/game.js';
import { log, spend } from '../game/log.js';
import { headsOf, playersInGame, seatsFrom } from '../game/players.js';
import { illegal } from '../game/refusal.js';
import { watchResponse } from '../reasons/between/index.js';
import { resolveTop } from '../stack/resolve.js';
import { performStateBasedActions } from '../state-based/index.js';
import { checkStateTriggers, putTriggersOnStack } from '../triggers/index.js';
import { loopWatcher } from './loops.js';
import { beginFirstTurn } from './start.js';
import { type Course, nextStep } from './steps.js';

/** Rule 117.5. Says whether anything was done. */
export function settle(game: Game): boolean {
  let watch: (() => void) | undefined;
  while (!game.result) {
    checkStateTriggers(game);
    if (!performStateBasedActions(game) && !putTriggersOnStack(game)) break;
    spend(game);
    watch ??= loopWatcher(game);
    watch();
  }
  return watch !== undefined;
}

/** The player gets priority or, if they have left, the next in turn order does (800.4j). Nobody has passed. */
export function givePriority(game: Game, player: Player): void {
  settle(game);
  if (game.result) return;
  game.turn.priority = player.lost ? playerAfter(game, player) : player;
  game.turn.passed = [];
}

function playerAfter(game: Game, player: Player): Player {
  const seats = seatsFrom(game, player).slice(1);
  const team = headsOf(game, player);
  return seats.find((seat) => !seat.lost && !team.includes(seat)) ?? player;
}

/** Goes to the next step, up to its first priority if it has one (117.3a, 514.3a). */
export function moveOn(game: Game, course: Course): void {
  nextStep(game, course);
  const { step, active } = game.turn;
  if (step === 'untap' || game.result) return;
  if (step !== 'cleanup' || settle(game)) givePriority(game, active);
}

/** From an untap or a cleanup step, play moves on until somebody has priority. */
export function reachPriority(game: Game, course: Course): void {
  while (!game.turn.priority && !game.result) moveOn(game, course);
}

/** After a spell or an ability has resolved (117.3b, 724.1c-d, 727.4). */
export function afterResolving(game: Game, course: Course, next: Player = game.turn.active): void {
  if (game.result) return;
  if (game.run.restarted) {
    beginFirstTurn(game, course);
    return;
  }
  if (!game.turn.ending) {
    givePriority(game, next);
    return;
  }
  while (!game.result && performStateBasedActions(game)) spend(game);
  if (!game.result) moveOn(game, course);
}

/** With the checks that follow it, and beyond what its own events cost. */
const STEPS_PER_RESOLUTION = 20;

/** All pass until the stack is empty, or until this many objects have resolved. */
export function resolveStack(game: Game, course: Course, count = Number.POSITIVE_INFINITY): void {
  if (game.stack.length === 0) return;
  const watch = loopWatcher(game);
  for (let resolved = 0; resolved < count && game.stack.length > 0 && !game.result; resolved++) {
    spend(game, STEPS_PER_RESOLUTION);
    game.run.beforeResolution?.(count - resolved);
    const ruleOnChanges = watchResponse(game, game.stack.at(-1));
    resolveTop(game);
    afterResolving(game, course);
    ruleOnChanges?.();
    watch();
    game.run.afterResolution?.(count - resolved - 1);
  }
}

/** Rules 117.3d and 117.4. In Two-Headed Giant a team passes as one (805.5b). */
export function passPriority(game: Game, course: Course): void {
  const { turn } = game;
  const player = turn.priority;
  if (!player) return;
  log(game, 'passed', '117.3d', `${player.id} passes priority.`, { player: player.id });
  turn.passed = [...new Set([...turn.passed, ...headsOf(game, player)])];
  if (playersInGame(game).some((other) => !turn.passed.includes(other))) turn.priority = playerAfter(game, player);
  else if (game.stack.length > 0) resolveStack(game, course, 1);
  else moveOn(game, course);
  reachPriority(game, course);
}

/** Has those who hold priority before this player pass; in a strict game, refuses instead. */
export function bringPriorityTo(game: Game, player: Player, course: Course): void {
  if (player.lost) throw illegal('800.4a', `${player.id} has left the game.`, 'player');
  reachPriority(game, course);
  const team = headsOf(game, player);
  while (game.turn.priority && !team.includes(game.turn.priority)) {
    if (game.run.strict) {
      throw illegal('117.1', `${player.id} does not have priority: ${game.turn.priority.id} does.`, 'player');
    }
    spend(game);
    passPriority(game, course);
  }
}
