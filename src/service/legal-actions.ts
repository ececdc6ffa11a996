import type { LegalAction } from '../engine/game/action.js';
import type { Player } from '../engine/game/game.js';
import type { Warning } from '../engine/game/run.js';
import { legalActions, legalDeclaration } from '../engine/index.js';
import type { Cards } from '../state/codec/cards.js';
import { playerWithId } from '../state/codec/loaded-game.js';
import { Problem } from '../state/problem.js';
import type { ActionsAnswer, CanonicalActionsRequest, CanonicalRequest } from '../state/schema/index.js';
import { findOutcomes } from './outcomes.js';
import { ASSUME_DEFAULTS, newBudget, RequestRun } from './play-request.js';

/** For trying a declaration after each of the choices that come before it. */
const MOST_STEPS_TO_VERIFY = 40_000;

const UNSURE: Warning = {
  code: 'declaration_not_listed',
  detail: 'Which attacks or blocks are legal depends on what happens first. Pass priority, and ask again.',
};

function isAlwaysAccepted({ loaded: { cards, game }, request }: RequestRun, { action }: LegalAction): boolean {
  const budget = { steps: Math.min(game.run.budget.steps, MOST_STEPS_TO_VERIFY) };
  const { warnings } = findOutcomes(cards, { ...request, actions: [action] }, budget);
  return !warnings.some(({ code }) => code === 'search_cut' || code === 'illegal_after_choices');
}

/** The player's attack or block, if it is accepted whatever is chosen on the way to it. */
function sureDeclaration(run: RequestRun, player: Player): LegalAction | 'unsure' | undefined {
  const { game } = run.loaded;
  const { asked } = game.run;
  try {
    const declaration = run.guarded(() => legalDeclaration(game, player));
    return !declaration || game.run.asked === asked || isAlwaysAccepted(run, declaration) ? declaration : 'unsure';
  } catch (error) {
    if (error instanceof Problem) return 'unsure';
    throw error;
  }
}

/** What a player may do, given priority now. A question on the way there takes its default, with a warning. */
export function listLegalActions(cards: Cards, request: CanonicalActionsRequest): Omit<ActionsAnswer, 'versions'> {
  const { state, player, options } = request;
  const opening: CanonicalRequest = {
    state,
    actions: [],
    choices: [],
    options: { ...options, until: 'priority', decisions: 'default', priority: 'lenient', explain: false },
  };
  const run = new RequestRun(cards, opening, ASSUME_DEFAULTS, newBudget());
  run.play();
  const { game } = run.loaded;
  const acting = player === undefined ? (game.turn.priority ?? game.turn.active) : playerWithId(game, player);
  const actions = game.result ? [] : run.guarded(() => legalActions(game, acting));
  const assumed = game.run.log.filter(({ type }) => type === 'assumed');
  const warnings = [...game.run.warnings, ...assumed.map(({ text }) => ({ code: 'assumed', detail: text }))];
  const declaration = game.result ? undefined : sureDeclaration(run, acting);
  if (declaration === 'unsure') warnings.push(UNSURE);
  else if (declaration) actions.splice(-1, 0, declaration);
  return { actions, warnings };
}
