import { amended } from '../../model/amended.js';
import type { Step } from '../../model/steps.js';
import { STEPS } from '../../model/steps.js';
import type { ActionOf } from '../game/action.js';
import type { Game, Player } from '../game/game.js';
import { warn } from '../game/log.js';
import { isActive } from '../game/players.js';
import { illegal } from '../game/refusal.js';
import { moveOn, reachPriority, resolveStack } from './priority.js';
import { STEP_NAMES, stepsToCome } from './schedule.js';
import type { Course } from './steps.js';

// The actions by which all players pass until a later step.

/** Nobody attacks or blocks unless a rule makes them. */
export const QUIET: Course = { attackers: 'least', blockers: 'least' };

function passUntil(game: Game, course: Course, hasArrived: () => boolean): void {
  while (!game.result && !hasArrived()) {
    if (game.stack.length > 0) resolveStack(game, course);
    else moveOn(game, course);
  }
}

export function advance(game: Game, { step, turn }: ActionOf<'advance'>, player: Player | undefined): void {
  const wanted = `${player ? `${player.id}'s` : 'the'} ${STEP_NAMES[step]}${turn ? ` of turn ${turn}` : ''}`;
  const isRightTurn = (): boolean =>
    (turn ?? game.turn.number) === game.turn.number && (!player || isActive(game, player));
  if (turn !== undefined && turn <= game.turn.number && !(isRightTurn() && stepsToCome(game).includes(step))) {
    if (isRightTurn() && game.turn.step === step) return;
    throw illegal('500.1', `It is too late to advance to ${wanted}.`, turn < game.turn.number ? 'turn' : 'step');
  }
  let wasSkipped = false;
  let hasArrived = false;
  const passing = (each: Step, skipped: boolean): void => {
    if (player?.lost) throw illegal('800.4k', `${player.id} has left the game, and takes no turn.`, 'player');
    if (turn !== undefined && game.turn.number > turn && !wasSkipped) {
      throw illegal('500.1', `Turn ${turn} went by without ${wanted}.`, 'player');
    }
    const isWanted = each === step && isRightTurn();
    if (skipped) wasSkipped ||= isWanted;
    else hasArrived = isWanted || wasSkipped;
  };
  passUntil(game, amended(QUIET, { passing }), () => hasArrived);
  if (wasSkipped && game.turn.step !== step) {
    const detail = `The game stopped in the ${STEP_NAMES[game.turn.step]}, because ${wanted} was skipped.`;
    warn(game, { code: 'step_skipped', detail });
  }
}

/** Goes on to this turn's next such declaration, and makes it. */
function declareAt(game: Game, step: Step, course: Course, refuse: () => Error): void {
  let hasArrived = false;
  const passing = (each: Step, skipped: boolean): void => {
    course.passing?.(each, skipped);
    if (each === step && !skipped) hasArrived = true;
    else if (each === 'cleanup' || (each === 'endCombat' && !stepsToCome(game).includes(step))) throw refuse();
  };
  passUntil(game, amended(course, { passing }), () => hasArrived);
}

const isFrom = (first: Step, step: Step): boolean => STEPS.indexOf(step) >= STEPS.indexOf(first);

const stepWords = (step: Step, declaring: Step): string =>
  step === declaring ? 'past that point' : `the ${STEP_NAMES[step]}`;

/** `step` is where the game stood when the attack was asked for. */
const whyNoAttackers = (step: Step): string =>
  isFrom('declareAttackers', step)
    ? `attackers are declared all at once, as the declare attackers step begins, and it is already ${stepWords(step, 'declareAttackers')}`
    : 'the turn goes by without a declare attackers step';

export function attack(game: Game, { attackers }: ActionOf<'attack'>, player: Player | undefined): void {
  if (game.turn.step === 'cleanup') reachPriority(game, QUIET);
  if (player && !isActive(game, player))
    throw illegal('506.2', `${player.id} can't attack: it is ${game.turn.active.id}'s turn.`, 'player');
  const { step } = game.turn;
  const refuse = () => illegal('508.1', `${game.turn.active.id} can't attack: ${whyNoAttackers(step)}.`);
  declareAt(game, 'declareAttackers', amended(QUIET, { attackers }), refuse);
}

export function block(game: Game, { blocks }: ActionOf<'block'>): void {
  const { step } = game.turn;
  const refuse = () =>
    isFrom('declareBlockers', step)
      ? illegal(
          '509.1',
          `Nothing can block: blockers are declared as the declare blockers step begins, and it is already ${stepWords(step, 'declareBlockers')}.`,
        )
      : illegal('508.8', 'Nothing can block: no creature is attacking.');
  declareAt(game, 'declareBlockers', amended(QUIET, { blockers: blocks }), refuse);
}

// These unwind the engine. They are made once, for no stack trace is wanted.
const ARRIVED = new Error('The declaration is next.');
const MISSED = new Error('The declaration does not come.');

/** Passes as `attack` or `block` would, but stops short of the declaration. The game is then only good for reading. */
export function lookAheadTo(game: Game, step: Step): boolean {
  const passing = (each: Step, skipped: boolean): void => {
    if (each === step && !skipped) throw ARRIVED;
  };
  try {
    declareAt(game, step, amended(QUIET, { passing }), () => MISSED);
  } catch (error) {
    if (error === ARRIVED) return true;
    if (error !== MISSED) throw error;
  }
  return false;
}
