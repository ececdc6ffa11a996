import { endEffectsAfter } from '../effects/lasting.js';
import { returnsAfter } from '../effects/returns.js';
import { asProposal, type EventFields, type Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { because, spend } from '../game/log.js';
import { Refusal } from '../game/refusal.js';
import { requireSupport } from '../game/support.js';
import { logMisses, nearMisses } from '../reasons/near-misses.js';
import { remarkOnEvents } from '../reasons/on-events.js';
import { applyReplacements } from '../replacement/index.js';
import { protectEntering } from '../state-based/battles.js';
import { awardDesignations } from '../state-based/designations.js';
import { tellCeased } from '../state-based/zones.js';
import { checkStateTriggers, matchTriggers, triggerMatches } from '../triggers/index.js';
import { settleGameEnd } from '../turn/game-end.js';
import { commit } from './commit.js';
import { containedEvents, failsToDraw, holdsEvents } from './contained.js';
import { noticeControlChanges } from './control.js';
import { damageResults } from './damage.js';
import { inTimestampOrder } from './entering-order.js';
import { inGraveyardOrder } from './graveyard-order.js';
import { isAllowed, isPossible } from './possible.js';
import { record } from './record.js';
import { revealDrawn } from './reveal-drawn.js';
import { noticeLostRoles } from './roles.js';

/** What is left of the proposals after "can't" and replacement effects, followed by the events that those hold. */
function settle(game: Game, proposed: readonly Proposal[]): Proposal[] {
  spend(game, proposed.length);
  const allowed: Proposal[] = [];
  for (const event of proposed) if (isPossible(game, event) && isAllowed(game, event)) allowed.push(event);
  if (allowed.length === 0) return allowed;
  const replaced = applyReplacements(game, allowed);
  if (!replaced.some(holdsEvents)) return replaced;
  const kept = replaced.filter((event) => !failsToDraw(game, event));
  const held: Proposal[] = [];
  for (const event of kept) {
    for (const inner of containedEvents(game, event)) {
      inner.within = event;
      inner.applied = event.applied;
      inner.cause ??= event.cause;
      held.push(inner);
    }
  }
  return held.length === 0 ? kept : kept.concat(settle(game, held));
}

/** An object that two simultaneous events would move, moves once (704.7). */
function withoutRepeatedMoves(game: Game, events: Proposal[]): Proposal[] {
  if (events.length < 2) return events;
  const moving = new Set<unknown>();
  return events.filter((event) => {
    if (event.type !== 'zoneChanged' || !event.subject) return true;
    return !moving.has(event.subject) && moving.add(event.subject) && isPossible(game, event);
  });
}

const inChosenOrder = (game: Game, events: Proposal[]): Proposal[] =>
  events.length < 2 ? events : inTimestampOrder(game, inGraveyardOrder(game, events));

/** Events that cause events, with no player getting priority between, run out of steps before they run out of stack. */
const MAX_DEPTH = 100;

/** However few permanents come or go, the layers and the tables of abilities are then looked at again. */
const STEPS_PER_NEW_BOARD = 24;

const entersOrLeaves = ({ type, from, to }: Proposal): boolean =>
  type === 'zoneChanged' && (from === 'battlefield' || to === 'battlefield');
const bringsPermanent = ({ type, to }: Proposal): boolean => to === 'battlefield' || type === 'controlChanged';
const isDamage = ({ type }: Proposal): boolean => type === 'damageDealt';
const endsForSomeone = ({ type }: Proposal): boolean => type === 'gameLost' || type === 'gameWon';

function carryOut(game: Game, proposed: readonly Proposal[]): Proposal[] {
  const events = inChosenOrder(game, withoutRepeatedMoves(game, settle(game, proposed)));
  if (events.length === 0) return events;
  if (events.some(entersOrLeaves)) spend(game, STEPS_PER_NEW_BOARD);
  const lookingBack = matchTriggers(game, events, 'before');
  const missed = nearMisses(game, events, 'before');
  commit(game, events);
  for (const event of events) {
    record(game, event);
    if (event.type === 'zoneChanged' && event.result) requireSupport(game, event.result);
  }
  // A token or a copy is never listed in a library, where a state-based action would find it.
  for (const { to, result, seq } of events)
    if (to === 'library' && (result?.kind === 'token' || result?.kind === 'copy'))
      because(game, seq, () => tellCeased(game, result));
  if (events[0]?.type === 'cardDrawn') revealDrawn(game, events[0]);
  if (events.some(bringsPermanent)) {
    protectEntering(game, events);
    awardDesignations(game, false);
  }
  remarkOnEvents(game, events);
  logMisses(game, missed);
  logMisses(game, nearMisses(game, events, 'after'));
  endEffectsAfter(game, events);
  const matches = matchTriggers(game, events, 'after');
  if (events.some(isDamage)) happen(game, damageResults(game, events));
  if (lookingBack.length + matches.length > 0) triggerMatches(game, lookingBack.concat(matches), events);
  for (const { afterwards, seq } of events) if (afterwards) for (const work of afterwards) because(game, seq, work);
  if (events.some(endsForSomeone)) settleGameEnd(game, events);
  if (game.returns.length > 0) happen(game, returnsAfter(game, events));
  noticeControlChanges(game);
  checkStateTriggers(game);
  return events;
}

/**
 * The one path for every change: propose, replace, commit, log, trigger. The events are simultaneous.
 * Gives those that happened, with the events that they hold.
 */
export function happen(game: Game, proposed: readonly EventFields[]): Proposal[] {
  if (proposed.length === 0 || game.result) return [];
  // Cards are drawn one at a time (121.2).
  if (proposed.length > 1 && proposed.every(({ type }) => type === 'cardDrawn')) {
    return proposed.flatMap((draw) => happen(game, [draw]));
  }
  const { run } = game;
  const depth = run.depth ?? 0;
  if (depth >= MAX_DEPTH) {
    throw new Refusal('limit_exceeded', 'Events go on causing each other without end.', { limit: 'steps' });
  }
  run.depth = depth + 1;
  const events = carryOut(game, proposed.map(asProposal));
  run.depth = depth;
  noticeLostRoles(game);
  return events;
}
