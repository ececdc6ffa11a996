import { COMBAT_EVENTS } from '../../model/event.js';
import { COMBAT_STEPS, STEPS, type Step } from '../../model/steps.js';
import { declareAttackers, type StatedAttack } from '../combat/attackers.js';
import { declareBlockers, type StatedBlocks } from '../combat/blockers.js';
import { dealCombatDamage, firstStrikersIn } from '../combat/damage.js';
import type { Unstated } from '../combat/declare.js';
import { endEffectsAfter, expireEffects } from '../effects/lasting.js';
import { happen } from '../events/happen.js';
import { turnHistoryOver } from '../events/record.js';
import { changed, changedNoObject } from '../game/create.js';
import { type Proposal, proposal } from '../game/event.js';
import type { Game, Player } from '../game/game.js';
import { because, log, spend } from '../game/log.js';
import { headsOf, isActive, isMultiplayer, sameTeam, seatsFrom } from '../game/players.js';
import { MISSED_TURN, newTurn, OWED_TURNS } from '../game/turn.js';
import { controllerOf } from '../layers/index.js';
import { emptyPools } from '../mana/pool.js';
import { hasKeyword } from '../query/traits.js';
import { applyReplacements } from '../replacement/index.js';
import { awardDesignations } from '../state-based/designations.js';
import { NEVER_CHECKED } from '../state-based/index.js';
import { visitAttractions } from './attractions.js';
import { cleanUp } from './cleanup.js';
import { ventureForInitiative } from './initiative.js';
import { drawForMonarch } from './monarch.js';
import { irradiate } from './radiation.js';
import { addLoreCounters } from './sagas.js';
import { stepsLeftInPhase, stepsToCome } from './schedule.js';
import { countTurn } from './turns-taken.js';
import { noteTappedAtTurnStart, untapStep } from './untap.js';

/** How the action that moves the game on wants its declarations made, and what it hears of on the way. */
export interface Course {
  attackers: StatedAttack | Unstated;
  blockers: StatedBlocks | Unstated;
  /** Told of each step as it begins or is skipped. */
  passing?(step: Step, skipped: boolean): void;
}

export const activePlayers = (game: Game): Player[] => headsOf(game, game.turn.active).filter(({ lost }) => !lost);

/** The next seat in turn order, also one that is empty; in Two-Headed Giant, the first player of the next team. */
function seatAfter(game: Game, player: Player): Player {
  const seats = seatsFrom(game, player).slice(1);
  return seats.find((seat) => game.format !== 'twoHeadedGiant' || !sameTeam(seat, player)) ?? player;
}

/** Rule 302.6. The same permanents are those that are new since their controller's last upkeep, for echo (702.30a). */
export function endSummoningSickness(game: Game): void {
  for (const permanent of game.battlefield) {
    if (!permanent.summoningSick || !isActive(game, controllerOf(game, permanent))) continue;
    permanent.summoningSick = false;
    if (hasKeyword(game, permanent, 'echo')) permanent.marks = new Map(permanent.marks).set('echo', 1);
  }
}

/** A team's turn or step begins once for each player, but one effect skips it, and only that one is used up (805.8). */
function unlessSkipped(game: Game, beginnings: Proposal[]): Proposal[] {
  const [first] = applyReplacements(game, beginnings.slice(0, 1));
  if (!first) return [];
  for (const beginning of beginnings) beginning.applied = first.applied;
  return beginnings;
}

const EXTRA = { how: 'extra', rule: '500.7' };

function beginNextTurn(game: Game): Player {
  const { number, active: previous, extraTurns = [] } = game.turn;
  let ordinary = game.turn.extraAfter ?? previous;
  for (let passedOver = 0; ; passedOver++) {
    spend(game);
    const extra = extraTurns.pop();
    if (!extra) ordinary = seatAfter(game, ordinary);
    const [active = ordinary] = headsOf(game, extra?.player ?? ordinary);
    if (active.lost) {
      active.marks.set(MISSED_TURN, 1);
      if (extra)
        log(game, 'stepSkipped', '800.4k', `${active.id} has left the game, so their extra turn does not begin.`);
      // What waits for this player's turn ends when it would have begun (800.4m).
      endEffectsAfter(game, [{ type: 'turnBegan', player: active }]);
      continue;
    }
    const proposed = headsOf(game, active).map((player) =>
      proposal({ type: 'turnBegan', player, ...(extra && EXTRA) }),
    );
    const events = unlessSkipped(game, proposed);
    if (events.length === 0) continue;
    countTurn(game, headsOf(game, active), !extra && passedOver === 0);
    game.turn = newTurn(number + 1, active);
    for (const player of headsOf(game, active)) {
      for (let owed = player.marks.get(OWED_TURNS) ?? 0; owed > 0; owed--) extraTurns.push({ player });
      player.marks.delete(OWED_TURNS);
    }
    if (extraTurns.length > 0) game.turn.extraTurns = extraTurns;
    if (extra) game.turn.extraAfter = ordinary;
    if (extra?.delayed) game.delayed.push(extra.delayed);
    if (extra?.skipsUntap) game.turn.step = 'upkeep';
    turnHistoryOver(game);
    noteTappedAtTurnStart(game);
    for (const player of game.players) player.landsPlayed = 0;
    changed(game);
    endSummoningSickness(game);
    happen(game, events);
    return previous;
  }
}

/** Whether this is a first turn that has no draw step (103.8). */
export const skipsFirstDraw = (game: Game): boolean =>
  game.turn.number === 1 && (!isMultiplayer(game) || game.format === 'twoHeadedGiant');

/** Whether the rules themselves leave the step out (103.8, 508.8, 510.4). */
function isLeftOut(game: Game, step: Step): boolean {
  switch (step) {
    case 'draw': {
      if (!skipsFirstDraw(game)) return false;
      const rule = isMultiplayer(game) ? '103.8b' : '103.8a';
      log(game, 'stepSkipped', rule, `${game.turn.active.id} plays first, and skips the draw step.`, { step });
      return true;
    }
    case 'declareBlockers':
    case 'combatDamage':
      return !game.combat;
    case 'firstStrikeDamage':
      return firstStrikersIn(game).length === 0;
    default:
      return false;
  }
}

function doTurnBasedActions(game: Game, course: Course, previous: Player | undefined): void {
  switch (game.turn.step) {
    case 'untap':
      untapStep(game, previous);
      break;
    case 'upkeep':
      ventureForInitiative(game);
      break;
    case 'draw':
      for (const player of activePlayers(game))
        happen(game, [{ type: 'cardDrawn', player, rule: '504.1', how: 'turn' }]);
      break;
    case 'main1':
      addLoreCounters(game);
      visitAttractions(game);
      irradiate(game);
      break;
    case 'declareAttackers':
      declareAttackers(game, course.attackers);
      break;
    case 'declareBlockers':
      declareBlockers(game, course.blockers);
      break;
    case 'firstStrikeDamage':
      if (game.combat) game.combat.firstStrikers = firstStrikersIn(game);
      dealCombatDamage(game);
      break;
    case 'combatDamage':
      dealCombatDamage(game);
      break;
    case 'end':
      drawForMonarch(game);
      break;
    case 'cleanup':
      cleanUp(game);
      break;
  }
}

/** Begins the step that `turn.step` names, unless it is skipped (500.11). */
export function enterStep(game: Game, course: Course, previous?: Player): boolean {
  const { turn } = game;
  const { step } = turn;
  if (isLeftOut(game, step)) return false;
  // A state that was given in the untap step has not been looked at, and ascend does not wait (702.131b).
  if (step === 'upkeep' && game.run.checked?.version === NEVER_CHECKED) awardDesignations(game);
  turn.begun?.push(step);
  if (step === 'beginCombat')
    for (const event of game.history.thisTurn) if (COMBAT_EVENTS.includes(event.type)) event.pastCombat = true;
  changedNoObject(game);
  const active = activePlayers(game);
  const beginnings = active.map((player) => proposal({ type: 'stepBegan', player, step }));
  const proposed = active.length > 1 ? unlessSkipped(game, beginnings) : beginnings;
  // A turn goes on without an active player who has left (800.4j).
  const began = happen(game, active.length > 0 ? proposed : [{ type: 'stepBegan', step }]);
  if (!began.some(({ type }) => type === 'stepBegan')) {
    turn.begun?.pop();
    return false;
  }
  course.passing?.(step, false);
  because(game, began[0]?.seq, () => doTurnBasedActions(game, course, previous));
  return true;
}

/** Rules 500.5 and 511.3. */
function leaveStep(game: Game): void {
  const { turn } = game;
  if (turn.step === 'endCombat' || (turn.ending && COMBAT_STEPS.includes(turn.step))) {
    game.combat = undefined;
    expireEffects(game, 'endOfCombat');
    changed(game);
  }
  emptyPools(game);
  if (turn.step === 'upkeep') for (const { marks } of game.battlefield) marks?.delete('echo');
  turn.priority = undefined;
  turn.passed = [];
}

/** Moves `turn.step` on within the turn; false if the turn has no step left. */
function takeNextStep({ turn }: Game): boolean {
  const step = turn.remaining ? turn.remaining.shift() : STEPS[STEPS.indexOf(turn.step) + 1];
  if (step) turn.step = step;
  return step !== undefined;
}

/** Ends the step, and begins the next one that is not skipped, with its turn-based actions. Nobody has priority yet. */
export function nextStep(game: Game, course: Course): void {
  const { turn } = game;
  // A cleanup step in which players got priority is followed by another (514.3a).
  const repeatsCleanup = turn.step === 'cleanup' && turn.priority !== undefined;
  leaveStep(game);
  if (turn.ending === 'combat') {
    turn.ending = undefined;
    for (let rest = stepsLeftInPhase(game); rest > 0 && takeNextStep(game); rest--) course.passing?.(turn.step, true);
  } else if (turn.ending || repeatsCleanup) {
    for (const step of stepsToCome(game)) if (step !== 'cleanup') course.passing?.(step, true);
    turn.remaining = ['cleanup'];
    turn.ending = undefined;
  }
  while (!game.result) {
    spend(game);
    const previous = takeNextStep(game) ? undefined : beginNextTurn(game);
    if (enterStep(game, course, previous)) return;
    // To skip the beginning of combat is to skip the phase.
    for (let rest = game.turn.step === 'beginCombat' ? stepsLeftInPhase(game) : 0; rest > 0; rest--) {
      course.passing?.(game.turn.step, true);
      takeNextStep(game);
    }
    course.passing?.(game.turn.step, true);
  }
}
