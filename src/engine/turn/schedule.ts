import { BEGINNING_STEPS, COMBAT_STEPS, STEPS, type Step } from '../../model/steps.js';
import type { Game } from '../game/game.js';

export const STEP_NAMES: Readonly<Record<Step, string>> = {
  untap: 'untap step',
  upkeep: 'upkeep step',
  draw: 'draw step',
  main1: 'precombat main phase',
  beginCombat: 'beginning of combat step',
  declareAttackers: 'declare attackers step',
  declareBlockers: 'declare blockers step',
  firstStrikeDamage: 'first-strike combat damage step',
  combatDamage: 'combat damage step',
  endCombat: 'end of combat step',
  main2: 'postcombat main phase',
  end: 'end step',
  cleanup: 'cleanup step',
};

/** The steps that are left in this turn, with those that may yet be skipped. */
export const stepsToCome = ({ turn }: Game): readonly Step[] =>
  turn.remaining ?? STEPS.slice(STEPS.indexOf(turn.step) + 1);

const PHASES: readonly (readonly Step[])[] = [BEGINNING_STEPS, COMBAT_STEPS, ['end', 'cleanup']];

/** How many of the steps to come belong to the current phase. */
export function stepsLeftInPhase(game: Game): number {
  const phase = PHASES.find((steps) => steps.includes(game.turn.step)) ?? [];
  const last = phase.at(-1);
  return last === undefined || last === game.turn.step ? 0 : stepsToCome(game).indexOf(last) + 1;
}

/** Rules 500.8 and 500.9: what was added last comes first. */
export function addSteps(game: Game, steps: readonly Step[], after: 'phase' | 'step'): void {
  game.turn.begun ??= STEPS.slice(0, STEPS.indexOf(game.turn.step) + 1);
  game.turn.remaining = stepsToCome(game).toSpliced(after === 'phase' ? stepsLeftInPhase(game) : 0, 0, ...steps);
}

/** Whether this turn has had such a step before; in combat, whether it has had a combat phase before. */
export function isRepeatedStep({ turn }: Game): boolean {
  const step = COMBAT_STEPS.includes(turn.step) ? 'beginCombat' : turn.step;
  return (turn.begun?.filter((each) => each === step).length ?? 0) > 1;
}
