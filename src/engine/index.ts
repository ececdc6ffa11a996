import { actorOf, legalPriorityActions, type PriorityAction, takePriorityAction } from './casting/index.js';
import { endEffectsAfterResolution } from './effects/lasting.js';
import { happen } from './events/happen.js';
import type { Action, ActionOf, LegalAction } from './game/action.js';
import type { Game, Player } from './game/game.js';
import { because, log } from './game/log.js';
import { headsOf } from './game/players.js';
import { illegal } from './game/refusal.js';
import { watchResponse } from './reasons/between/index.js';
import { resolveNow } from './stack/resolve.js';
import { NEVER_CHECKED } from './state-based/index.js';
import { advance, attack, block, QUIET } from './turn/advance.js';
import { sourcelessFrame } from './turn/inherent.js';
import {
  afterResolving,
  bringPriorityTo,
  givePriority,
  passPriority,
  reachPriority,
  resolveStack,
  settle,
} from './turn/priority.js';
import { startGame } from './turn/start.js';
import type { Course } from './turn/steps.js';

export { bearsOnProposal } from './casting/trial.js';
export { legalDeclaration } from './combat/legal.js';

/** A declaration that passing leads to is a decision. */
const ASKING: Course = { attackers: 'ask', blockers: 'ask' };

/** Brings a game that has just been loaded to where a player has priority (117.5). It never leaves the step. */
export function begin(game: Game): void {
  game.run.checked = { version: NEVER_CHECKED, clock: game.clock, unsettled: [], told: 0 };
  const { priority } = game.turn;
  if (priority && (settle(game) || priority.lost)) givePriority(game, priority);
}

function namedPlayer(game: Game, { player: id }: Action): Player | undefined {
  const player = game.players.find((each) => each.id === id);
  if (id !== undefined && !player) throw illegal('102.1', `The game has no player "${id}".`, 'player');
  return player;
}

/** "What if": a sentence resolves from no card, and its player then has priority. */
function resolveSentence(game: Game, player: Player, { instruction, targets }: ActionOf<'effect'>): void {
  if (player.lost) throw illegal('800.4a', `${player.id} has left the game.`, 'player');
  const ruleOnChanges = watchResponse(game);
  const cause = log(game, 'effect', '609.1', `For ${player.id}: ${instruction.text}`, { player: player.id });
  const frame = sourcelessFrame(game, player, 'the "what if"');
  game.run.whatIf = frame.source;
  game.run.whatIfTexts = (game.run.whatIfTexts ?? new Map()).set(frame.source, instruction);
  because(game, cause, () => resolveNow(game, instruction, frame, targets));
  game.run.whatIf = undefined;
  endEffectsAfterResolution(game);
  afterResolving(game, QUIET, game.turn.priority);
  ruleOnChanges?.();
}

function concede(game: Game, player: Player): void {
  if (player.lost) throw illegal('800.4a', `${player.id} has left the game already.`, 'player');
  happen(game, [{ type: 'gameLost', player, how: 'concede', rule: '104.3a', text: `${player.id} concedes.` }]);
  if (game.turn.priority) givePriority(game, game.turn.priority);
}

function actWithPriority(game: Game, action: PriorityAction): void {
  reachPriority(game, QUIET);
  const player = actorOf(game, action);
  bringPriorityTo(game, player, QUIET);
  if (game.result) return;
  takePriorityAction(game, player, action);
  givePriority(game, player);
}

function pass(game: Game, player: Player | undefined): void {
  if (player) bringPriorityTo(game, player, ASKING);
  if (game.turn.priority) passPriority(game, ASKING);
  // From a step in which nobody has priority, to pass is to move on.
  else reachPriority(game, ASKING);
}

/** Takes one action, and goes on until a player has priority again or the game is over. */
export function act(game: Game, action: Action): void {
  if (game.result) throw illegal('104.1', 'The game is over.');
  const named = namedPlayer(game, action);
  switch (action.type) {
    case 'pass':
      pass(game, named);
      break;
    case 'resolve':
      resolveStack(game, QUIET, action.count);
      break;
    case 'advance':
      advance(game, action, named);
      break;
    case 'attack':
      attack(game, action, named);
      break;
    case 'block':
      block(game, action);
      break;
    case 'start':
      startGame(game, named);
      break;
    case 'effect':
      reachPriority(game, QUIET);
      resolveSentence(game, named ?? game.turn.priority ?? game.turn.active, action);
      break;
    case 'concede':
      concede(game, named ?? game.turn.priority ?? game.turn.active);
      break;
    default:
      actWithPriority(game, action);
  }
}

/** What the player may do, given priority now, but for attacking and blocking. The last is to pass. */
export function legalActions(game: Game, player: Player): LegalAction[] {
  reachPriority(game, QUIET);
  const { priority } = game.turn;
  if (!priority || player.lost) return [];
  if (!headsOf(game, player).includes(priority)) game.turn.priority = player;
  game.run.listing = true;
  return [
    ...legalPriorityActions(game, player),
    { label: 'Pass priority', action: { type: 'pass', player: player.id } },
  ];
}
