import { legalActions } from '../engine/index.js';
import type { Cards } from '../state/codec/cards.js';
import { playerWithId } from '../state/codec/loaded-game.js';
import type { ActionsAnswer, CanonicalActionsRequest, CanonicalRequest } from '../state/schema/index.js';
import { ASSUME_DEFAULTS, newBudget, RequestRun } from './play-request.js';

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
  return {
    actions,
    warnings: [...game.run.warnings, ...assumed.map(({ text }) => ({ code: 'assumed', detail: text }))],
  };
}
