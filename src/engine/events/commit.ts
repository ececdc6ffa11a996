import { FACE_DOWN } from '../../model/characteristics.js';
import { removeFromCombat } from '../combat/index.js';
import { changed, changedNoObject, newTimestamp } from '../game/create.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { exact, spend } from '../game/log.js';
import type { Current, Entity, GameObject } from '../game/object.js';
import { headsOf } from '../game/players.js';
import { changedTo } from '../layers/change.js';
import { KEYWORD_COUNTERS } from '../layers/counters.js';
import { controllerOf } from '../layers/index.js';
import { counterCount } from '../query/traits.js';
import { markDamage, noteExcess } from './damage.js';
import { arrangeCards, turnToFace, uncover } from './merged.js';
import { commitMove, finishArrival, lastKnownInformation, removeObject } from './move.js';

function changeCounters(game: Game, entity: Entity, kind: string, change: number): void {
  // A team shares its poison counters (810.10).
  for (const holder of entity.is === 'player' && kind === 'poison' ? headsOf(game, entity) : [entity]) {
    const counters = new Map(holder.counters);
    const total = exact(counterCount(holder, kind) + change);
    if (total > 0) counters.set(kind, total);
    else counters.delete(kind);
    holder.counters = counters;
  }
  if (entity.is === 'object' && change > 0 && KEYWORD_COUNTERS.has(kind)) {
    entity.counterTimestamps = new Map(entity.counterTimestamps).set(kind, newTimestamp(game)); // 613.7c
  }
}

function commitToObject(game: Game, event: Proposal, object: GameObject): void {
  switch (event.type) {
    case 'tapped':
    case 'untapped':
      object.tapped = event.type === 'tapped';
      break;
    case 'attached':
      object.attachedTo = event.other;
      object.timestamp = newTimestamp(game); // 613.7e
      break;
    case 'unattached':
      event.other = object.attachedTo;
      object.attachedTo = undefined;
      break;
    case 'transformed':
      turnToFace(object, object.face === 1 ? 0 : 1);
      object.timestamp = newTimestamp(game); // 613.7g
      object.transformedAt = object.timestamp;
      break;
    case 'turnedFaceDown':
      object.faceDown = FACE_DOWN;
      object.timestamp = newTimestamp(game); // 613.7f
      break;
    case 'turnedFaceUp':
      object.marks?.delete('manifested');
      uncover(object);
      object.faceDown = undefined;
      object.veil = undefined;
      object.timestamp = newTimestamp(game); // 613.7f
      break;
    case 'phasedOut':
      object.phasedOut = event.how === 'indirectly' ? 'indirectly' : (event.player ?? controllerOf(game, object));
      removeFromCombat(game, object);
      break;
    case 'phasedIn':
      object.phasedOut = undefined;
      break;
  }
}

function commitOne(game: Game, event: Proposal, was: Current | undefined): void {
  const { type, subject, player, counter = '', amount = 0 } = event;
  if (type === 'zoneChanged') {
    commitMove(game, event, was);
    if (event.within?.type === 'cardDrawn') event.within.result = event.result;
  } else if (type === 'countered') {
    if (subject?.is === 'object' && was) removeObject(game, subject, was);
  } else if (type === 'lifeGained' || type === 'lifeLost') {
    const change = type === 'lifeGained' ? amount : -amount;
    if (player) for (const head of headsOf(game, player)) head.life = exact(head.life + change);
  } else if (type === 'countersAdded') {
    if (subject) changeCounters(game, subject, counter, amount);
  } else if (type === 'countersRemoved') {
    if (!subject) return;
    event.amount = Math.min(amount, counterCount(subject, counter));
    changeCounters(game, subject, counter, -event.amount);
  } else if (type === 'manaAdded') {
    const { mana = [], source, riders } = event;
    spend(game, mana.length >> 2);
    for (const one of mana) player?.pool.push(riders ? { type: one, source, riders } : { type: one, source });
  } else if (type === 'gameLost') {
    if (player) player.lost = true;
  } else if (subject?.is === 'object') commitToObject(game, event, subject);
}

const leaves = ({ type, subject }: Proposal): boolean =>
  type === 'zoneChanged' || (type === 'countered' && subject?.is === 'object' && subject.kind === 'ability');

/** The events that touch nothing that the layers or the state-based actions keep track of. */
const OF_NO_OBJECT: ReadonlySet<Proposal['type']> = new Set([
  ...(['lifeGained', 'lifeLost', 'manaAdded', 'stepBegan', 'turnBegan', 'tapped', 'untapped'] as const),
  ...(['abilityActivated', 'spellCast', 'targeted', 'attacked', 'blocked', 'remainedUnblocked'] as const),
]);

/** Adds to the last known information of those that leave what was attached to them (608.2h). */
function noteAttachments(game: Game, events: readonly Proposal[], known: (Current | undefined)[]): void {
  const attached = game.battlefield.filter(({ attachedTo, phasedOut }) => attachedTo && !phasedOut);
  if (attached.length === 0) return;
  const places = new Map(events.flatMap(({ subject }, index) => (known[index] ? [[subject, index] as const] : [])));
  for (const object of attached) {
    const index = places.get(object.attachedTo) ?? -1;
    const was = known[index];
    if (was) known[index] = changedTo(was, { attachments: [...(was.attachments ?? []), object] });
  }
}

/** Writes simultaneous events to the game. What they need to know is read before any of them is written. */
export function commit(game: Game, events: readonly Proposal[]): void {
  if (events.every(({ type }) => OF_NO_OBJECT.has(type))) {
    for (const event of events) commitOne(game, event, undefined);
    changedNoObject(game);
    return;
  }
  const known = events.map((event) =>
    leaves(event) && event.subject?.is === 'object' ? lastKnownInformation(game, event.subject) : undefined,
  );
  if (events.some(({ from }) => from === 'battlefield')) noteAttachments(game, events, known);
  noteExcess(game, events);
  for (const event of events) if (event.type === 'damageDealt') markDamage(game, event);
  let index = 0;
  for (const event of events) commitOne(game, event, known[index++]);
  changed(game);
  for (const event of events) {
    if (event.arrival) finishArrival(game, event);
    if (event.from === 'battlefield') arrangeCards(game, event);
  }
}
