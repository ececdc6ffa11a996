import { perform } from '../effects/perform.js';
import { happen } from '../events/happen.js';
import { isPossible } from '../events/possible.js';
import { changed } from '../game/create.js';
import type { Proposal } from '../game/event.js';
import { copyFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { because, spend } from '../game/log.js';
import { inApnapOrder } from '../game/players.js';
import { bindEvents } from '../query/pattern.js';
import { doRestOfPrevention } from '../reasons/on-prevention.js';
import { remarkOnCancelled, remarkOnDiverted } from '../reasons/on-replaced.js';
import { remarkOnDredging } from '../reasons/on-uninterrupted.js';
import { noteUsedUp } from '../reasons/on-unused.js';
import { applicableTo, mayBeReplaced } from './applicable.js';
import { isRepeatable } from './built-in.js';
import { tellInstead } from './instead.js';
import { natureOf } from './nature.js';
import { affectedPlayer, chooseReplacer } from './order.js';
import type { Batch, Replacer, Replacing } from './replacing.js';

export { alterEvent } from './alter.js';
export { possibleMana } from './mana.js';

function endUsed(game: Game, { used }: Batch): void {
  if (used.size === 0) return;
  game.lasting = game.lasting.filter((lasting) => !used.has(lasting));
  noteUsedUp(game, used);
  used.clear();
  changed(game);
}

function apply(game: Game, batch: Batch, event: Proposal, replacer: Replacer): void {
  const { run } = game;
  const { effect, lasting } = replacer;
  const { to } = event;
  const outer = run.replacing;
  event.applied = [...(event.applied ?? []), replacer];
  // What a prevention effect goes on to do is no form of the damage, so the others may apply to it.
  const applied = natureOf(effect).prevents ? [replacer] : event.applied;
  const replacing: Replacing = { replacer, event, batch, applied, outer };
  const frame = copyFrame(replacer.frame);
  bindEvents(frame, [event]);
  run.replacing = replacing;
  because(game, event.cause ?? run.cause, () => perform(game, effect.effect, frame));
  run.replacing = outer;
  tellInstead(game, replacing);
  remarkOnDredging(game, frame);
  if (replacing.cancellation) remarkOnCancelled(game, event);
  else if (to === 'battlefield' && event.to !== to) remarkOnDiverted(game, event);
  if (lasting && effect.once && (replacing.altered || natureOf(effect).prevents)) batch.used.add(lasting);
  if (event.type !== 'damageDealt') endUsed(game, batch);
  if (event.to !== to) event.applied = event.applied.filter((earlier) => !isRepeatable(earlier));
}

/** Applies one effect after another, for as long as any applies to what the event has become (616.1f). */
function replaceEvent(game: Game, batch: Batch, event: Proposal): void {
  while (!batch.cancelled.has(event) && isPossible(game, event)) {
    const replacer = chooseReplacer(game, event, applicableTo(game, event));
    if (!replacer) return;
    spend(game);
    apply(game, batch, event, replacer);
  }
}

/** Players choose in APNAP order (616.1). */
function inOrderOfChoice(game: Game, events: Proposal[]): Proposal[] {
  if (events.length < 2) return events;
  const seats = inApnapOrder(game);
  const seatOf = new Map(events.map((event) => [event, seats.indexOf(affectedPlayer(game, event))]));
  return events.sort((first, second) => (seatOf.get(first) ?? 0) - (seatOf.get(second) ?? 0));
}

/** Applies replacement and prevention effects to simultaneous events (614-616), and gives those that will happen. */
export function applyReplacements(game: Game, events: Proposal[]): Proposal[] {
  const inherited = game.run.replacing?.applied;
  if (game.run.paying && !inherited) for (const event of events) event.byRule = !event.within;
  if (inherited) for (const event of events) event.applied ??= inherited;
  let watched: Proposal[] | undefined;
  for (const event of events) {
    if (!mayBeReplaced(game, event) || applicableTo(game, event).length === 0) continue;
    watched ??= [];
    watched.push(event);
  }
  return watched ? replaceAmong(game, events, watched) : events;
}

function replaceAmong(game: Game, events: Proposal[], watched: Proposal[]): Proposal[] {
  const { length } = watched;
  const waiting = inOrderOfChoice(game, watched);
  const batch: Batch = { all: events, waiting, settled: 0, cancelled: new Set(), followUps: [], used: new Set() };
  for (const event of waiting) {
    replaceEvent(game, batch, event);
    batch.settled++;
  }
  endUsed(game, batch);
  if (batch.prevented) happen(game, batch.prevented);

  // Life that is gained for prevented damage is there when the rest of the damage has its results (120.4d).
  for (const { gainsLife, event, work } of batch.followUps) if (gainsLife) doRestOfPrevention(game, event, work);
  const later = batch.followUps.flatMap(({ gainsLife, event, work }) =>
    gainsLife ? [] : () => doRestOfPrevention(game, event, work),
  );

  const kept = [...events, ...waiting.slice(length)].filter((it) => !batch.cancelled.has(it) && isPossible(game, it));
  const rest = [...[...batch.cancelled].flatMap((it) => it.afterwards ?? []), ...later];
  const last = kept.at(-1);
  if (last && rest.length > 0) last.afterwards = [...(last.afterwards ?? []), ...rest];
  else for (const work of rest) work();
  return kept;
}
