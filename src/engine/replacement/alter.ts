import type { Effect } from '../../model/effect.js';
import { formatMana } from '../../model/mana.js';
import { eventSlot } from '../../model/query.js';
import type { EventChange } from '../../model/replacement.js';
import { someEffect, someNode } from '../../model/walk.js';
import { removeFromCombat } from '../combat/index.js';
import { perform } from '../effects/perform.js';
import { keepPlaces } from '../effects/verbs/simultaneous.js';
import { describeWith } from '../events/describe.js';
import { happen } from '../events/happen.js';
import { changed } from '../game/create.js';
import type { Proposal } from '../game/event.js';
import { type Binding, copyFrame, type Frame, follow } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { because } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { headsOf } from '../game/players.js';
import { controllerOf } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { bindEvents } from '../query/pattern.js';
import { selectPlayers } from '../query/select.js';
import { remarkOnAvertedDeath } from '../reasons/on-lethal-damage.js';
import { prevent, redirectDamage } from './damage.js';
import { tellInstead } from './instead.js';
import { manaAfter } from './mana.js';
import { alterArrival, alterDestination, enterAsCopy } from './moves.js';
import { natureOf } from './nature.js';
import { isSameReplacer, type Replacing, tell } from './replacing.js';
import { addToTally } from './tally.js';

const DONE: Binding = { done: true };
const LIFE_SIGNS: Partial<Record<Proposal['type'], number>> = { lifeGained: 1, lifeLost: -1 };

function alterMana(game: Game, replacing: Replacing, change: EventChange, frame: Frame): Binding {
  const { event } = replacing;
  const before = event.mana ?? [];
  event.mana = manaAfter(game, before, change, frame);
  event.amount = event.mana.length;
  const [was, is] = [formatMana(before), formatMana(event.mana) || 'no mana'];
  const maker = event.source ? nameOf(game, event.source) : 'The effect';
  tell(game, replacing, '106.12b', `${maker} produces ${is} ${is === was ? 'and no other type' : `instead of ${was}`}`);
  return DONE;
}

function cancel(game: Game, replacing: Replacing): Binding {
  const { event, batch } = replacing;
  const isSkip = event.type === 'stepBegan' || event.type === 'turnBegan';
  tell(game, replacing, isSkip ? '614.10' : '614.6', describeWith(game, event, 'does not'));
  replacing.cancellation = { seq: game.run.log.length, deeds: [] };
  batch.cancelled.add(event);
  // A team loses once, however many of its players would (810.8a).
  const team = event.type === 'gameLost' && event.player ? headsOf(game, event.player) : [];
  for (const other of batch.all)
    if (other.type === 'gameLost' && team.some((head) => head === other.player)) batch.cancelled.add(other);
  return DONE;
}

/** What is gained and lost at the same time counts (120.4c). */
function keepLife(game: Game, replacing: Replacing, total: number): Binding {
  const { event, batch } = replacing;
  const { player, amount = 0 } = event;
  if (!player || player.life < total) return { done: false };
  const unsettled = batch.waiting.slice(batch.settled);
  const change = batch.all
    .filter(
      (other) =>
        headsOf(game, player).some((head) => head === other.player) &&
        (other.type === 'lifeGained' || !unsettled.includes(other)),
    )
    .reduce((sum, other) => sum + (LIFE_SIGNS[other.type] ?? 0) * (other.amount ?? 0), 0);
  const spare = Math.max(0, player.life + change - total);
  if (amount <= spare) return { done: false };
  event.amount = spare;
  tell(game, replacing, '614.1a', `${player.id}'s life total goes no lower than ${total}`);
  return DONE;
}

function save(game: Game, replacing: Replacing, regenerates: boolean): Binding {
  const { subject } = replacing.event;
  if (subject?.is !== 'object') return { done: false };
  remarkOnAvertedDeath(game, subject, replacing.event);
  const what = regenerates ? 'regenerates' : 'has all damage removed from it';
  tell(
    game,
    replacing,
    regenerates ? (replacing.replacer.lasting ? '701.19a' : '701.19b') : '614.1a',
    `${nameOf(game, subject)} ${what} instead of being destroyed`,
  );
  replacing.batch.cancelled.add(replacing.event);
  subject.damage = 0;
  subject.deathtouched = undefined;
  changed(game);
  if (!regenerates) return DONE;
  happen(game, [{ type: 'tapped', subject, player: controllerOf(game, subject) }]);
  removeFromCombat(game, subject);
  changed(game);
  return DONE;
}

function heal(game: Game, replacing: Replacing): Binding {
  const { subject } = replacing.event;
  if (subject?.is !== 'object' || subject.damage === 0) return { done: false };
  tell(game, replacing, '701.69a', `The ${subject.damage} damage already dealt to ${nameOf(game, subject)} is healed`);
  subject.damage = 0;
  changed(game);
  return DONE;
}

/** The rest of a prevention effect is done once for what is dealt at once, with the amounts added up (615.5). */
function followPrevention(game: Game, { replacer, event, batch }: Replacing, effect: Effect, frame: Frame): void {
  const bySource = someNode(effect, (node) => 'slot' in node && node.slot === eventSlot('source'));
  const earlier = batch.followUps.find(
    (it) =>
      isSameReplacer(it.replacer, replacer) &&
      it.event.subject === event.subject &&
      (!bySource || it.event.source === event.source),
  );
  if (!earlier) {
    batch.followUps.push({
      replacer,
      event,
      frame,
      work: () => perform(game, effect, frame),
      gainsLife: effect.kind === 'gainLife',
    });
    return;
  }
  for (const [slot, binding] of frame.slots) {
    const before = earlier.frame.slots.get(slot);
    if (binding.amount === undefined || binding === before) continue;
    const amount = binding.amount + (before?.amount ?? 0);
    earlier.frame.slots.set(slot, { ...binding, amount, done: binding.done || before?.done });
  }
}

function afterwards(game: Game, replacing: Replacing, effect: Effect, source: Frame): Binding {
  const { event, replacer } = replacing;
  const frame = copyFrame(source);
  if (natureOf(replacer.effect).prevents) {
    if (!addToTally(game, effect, frame)) followPrevention(game, replacing, effect, frame);
    return DONE;
  }
  replacing.altered = true;
  if (event.creation && someEffect(effect, ({ kind }) => kind === 'create')) return perform(game, effect, frame);
  const work = (): void => {
    const { subject, result } = event;
    if (event.type === 'zoneChanged' && subject?.is === 'object') follow(frame, subject);
    if (result) frame.slots.set(eventSlot('result'), { entities: [result] });
    const outer = game.run.replacing;
    game.run.replacing = replacing;
    // What is done in place of an event follows from its being replaced.
    because(game, replacing.cancellation?.seq ?? game.run.cause, () => perform(game, effect, frame));
    game.run.replacing = outer;
    tellInstead(game, replacing);
    if (event.arrival?.order === 'shuffled') keepPlaces(game, event, replacing.batch.all);
  };
  event.afterwards = [...(event.afterwards ?? []), work];
  return DONE;
}

function carryOut(game: Game, replacing: Replacing, change: EventChange, frame: Frame): Binding {
  const { event } = replacing;
  switch (change.kind) {
    case 'cancel':
      return cancel(game, replacing);
    case 'mana':
      return alterMana(game, replacing, change, frame);
    case 'amount': {
      if (event.mana) return alterMana(game, replacing, change, frame);
      const amount = countOf(game, change.amount, frame);
      tell(game, replacing, '614.1a', `${describeWith(game, event, 'would')}, and that becomes ${amount}`);
      event.amount = amount;
      return { amount, done: true };
    }
    case 'keepLife':
      return keepLife(game, replacing, change.total);
    case 'prevent':
      return prevent(game, replacing, change.amount, frame);
    case 'redirect': {
      if (event.type === 'damageDealt') return redirectDamage(game, replacing, change.to, frame);
      const [player] = selectPlayers(game, change.to, frame);
      if (!player) return { done: false };
      tell(game, replacing, '614.1a', `${describeWith(game, event, 'would')}, but ${player.id} does so instead`);
      event.player = player;
      return DONE;
    }
    case 'destination':
      return alterDestination(game, replacing, change.to, frame);
    case 'arrival':
      return alterArrival(game, replacing, change.arrival, frame);
    case 'untapped':
      if (!event.result?.tapped) return { done: false };
      event.result.tapped = false;
      tell(game, replacing, '614.1d', `${nameOf(game, event.result)} will enter untapped`);
      return DONE;
    case 'copy':
      return enterAsCopy(game, replacing, change, frame);
    case 'regenerate':
    case 'removeDamage':
      return save(game, replacing, change.kind === 'regenerate');
    case 'heal':
      return heal(game, replacing);
    case 'afterwards':
      return afterwards(game, replacing, change.effect, frame);
  }
}

/** Carries out an `alter` effect on the event that is being replaced. */
export function alterEvent(game: Game, change: EventChange, frame: Frame): Binding {
  const { replacing } = game.run;
  if (!replacing) throw new Error('An event can be altered only by a replacement effect.');
  const binding = carryOut(game, replacing, change, frame);
  if (change.kind === 'destination') bindEvents(frame, [replacing.event]);
  return binding;
}
