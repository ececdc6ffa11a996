import type { Zone } from '../../model/zones.js';
import { isHiddenZone } from '../../model/zones.js';
import { joinAttack, joinBlock, removeFromCombat } from '../combat/index.js';
import { changed, idOf, newObject, newTimestamp, zoneList } from '../game/create.js';
import type { Arrival } from '../game/event.js';
import { type Proposal, proposal } from '../game/event.js';
import type { Game, Player } from '../game/game.js';
import { type Current, commanderWithin, furtherCommanders, type GameObject, meldedCards } from '../game/object.js';
import { noteBroughtIn } from '../game/outside.js';
import { drawVeil } from '../game/veil.js';
import { changedTo } from '../layers/change.js';
import { current } from '../layers/index.js';
import { attackOf, isAloneInCombat } from '../query/relations.js';
import { happen } from './happen.js';
import { goesHome, moveCommanderDamage } from './merged.js';
import { handDownStickers } from './stickers.js';

/** The new object that this one would be in that zone (400.7). */
function successor(game: Game, object: GameObject, to: Zone, controller: Player | undefined): GameObject {
  const commander = commanderWithin(object);
  if (commander && to === 'command') return successor(game, commander, to, controller);
  const resolving = object.zone === 'stack' && to === 'battlefield';
  // A copy of a permanent spell becomes a token (608.3f).
  const kind = resolving && object.kind === 'copy' ? 'token' : object.kind;
  const { owner, card, made } = meldedCards(object)?.[0] ?? object;
  const next = newObject({ id: idOf(game, object), kind, owner, card, made }, to);
  if (object.commanderCasts !== undefined && !commander) next.commanderCasts = object.commanderCasts;
  next.lights = object.lights;
  if (object.stickers && !isHiddenZone(to)) next.stickers = object.stickers; // 123.5
  if (to === 'battlefield' || to === 'stack') next.baseController = controller ?? owner;
  if (to === 'battlefield') markEntering(game, next);
  // A copy of a spell has only the face that was copied (707.10).
  if (kind === 'copy' && object.zone === 'stack') next.face = object.face;
  if (resolving) {
    next.face = object.face;
    next.faceDown = object.faceDown;
    next.cast = object.cast;
    next.copyOf = object.copyOf;
    next.chosen = object.chosen;
  }
  return next;
}

function markEntering(game: Game, object: GameObject): void {
  object.entering = true;
  object.summoningSick = true;
  object.timestamp = game.clock + 1;
}

/** A zone change, with the new object in `result`. Set how it arrives on that: `tapped`, `face`, `attachedTo`. */
export function proposeMove(
  game: Game,
  object: GameObject,
  to: Zone,
  fields?: Partial<Proposal>,
  controller: Player | undefined = fields?.player,
): Proposal & { result: GameObject } {
  const result = successor(game, object, to, controller);
  const move = proposal({ type: 'zoneChanged', subject: object, from: object.zone, to });
  return Object.assign(move, fields, { result });
}

/** The event by which a new token enters. */
export function proposeEntering(game: Game, token: GameObject, fields?: Partial<Proposal>): Proposal {
  markEntering(game, token);
  return proposal({ type: 'zoneChanged', to: 'battlefield', how: 'create', ...fields, result: token });
}

/** Sends a proposed move to another zone, forgetting how it would have arrived. */
export function redirectMove(game: Game, move: Proposal, to: Zone, controller?: Player): void {
  const object = move.subject ?? move.result;
  if (object?.is !== 'object') return;
  move.result = successor(game, object, to, controller);
  move.to = to;
  move.arrival = undefined;
  move.text = undefined;
}

export function lastKnownInformation(game: Game, object: GameObject): Current {
  const now: Current = isAloneInCombat(game, object)
    ? changedTo(current(game, object), { wasAlone: true })
    : current(game, object);
  if (attackOf(game, object)) return changedTo(now, { inCombat: 'attacking' });
  return game.combat?.blockers.includes(object) ? changedTo(now, { inCombat: 'blocking' }) : now;
}

/** Takes an object out of its zone for good. The caller calls `changed`. */
export function removeObject(game: Game, object: GameObject, was: Current, became?: GameObject): void {
  const list = zoneList(game, object.zone, object.owner);
  const index = list.indexOf(object);
  if (index >= 0) list.splice(index, 1);
  object.gone = { was, became };
  if (object.zone === 'battlefield' && game.combat) removeFromCombat(game, object);
  if (object.zone === 'outside') noteBroughtIn(object.owner);
}

/** Effects on a permanent spell go on applying to the permanent (400.7a, 400.7c). */
function carryEffectsOver(game: Game, spell: GameObject, permanent: GameObject): void {
  // The cards that were exiled to pay for it are now exiled with the permanent (607.2q).
  for (const { exile } of game.players)
    for (const card of exile) if (card.exiledWith === spell) card.exiledWith = permanent;
  for (const { affected, frame } of game.lasting) {
    if (affected?.includes(spell) && !affected.includes(permanent)) affected.push(permanent);
    const names = [...frame.slots.values()].some(({ entities }) => entities?.includes(spell));
    if (names) frame.followed = [...(frame.followed ?? []), spell];
  }
}

/** They already apply as it is about to enter, so an ability that the spell was given can change how it does (614.12). */
export function foreseeEffectsOn(game: Game, spell: GameObject, permanent: GameObject): void {
  if (!game.lasting.some(({ affected }) => affected?.includes(spell))) return;
  game.lasting = game.lasting.map((lasting) =>
    lasting.affected?.includes(spell) ? { ...lasting, affected: [...lasting.affected, permanent] } : lasting,
  );
  changed(game);
}

const keepsCounters = ({ abilities }: Current): boolean =>
  abilities.some(
    ({ ability }) =>
      ability.kind === 'static' && ability.effects.some((it) => it.kind === 'rule' && it.rule === 'keepsCounters'),
  );

export function commitMove(game: Game, move: Proposal, was: Current | undefined): void {
  const { subject, result, arrival } = move;
  if (!result) return;
  if (subject?.is === 'object' && was) {
    removeObject(game, subject, was, result);
    if (subject.counters.size > 0 && !isHiddenZone(result.zone) && keepsCounters(was))
      result.counters = subject.counters;
    if (subject.zone === 'stack' && result.zone === 'battlefield') carryEffectsOver(game, subject, result);
  }
  const partner = move.how === 'meld' ? meldedCards(result)?.[1] : undefined;
  if (partner) removeObject(game, partner, current(game, partner), result);
  if (result.entering) result.entering = undefined;
  result.timestamp = newTimestamp(game);
  if (result.faceDown && subject?.is === 'object') drawVeil(subject, result);
  // A token or a copy is no card, so it is never on top of a library while it waits to cease to exist (111.6, 111.7).
  if (result.zone !== 'library' || (result.kind !== 'token' && result.kind !== 'copy')) {
    const list = zoneList(game, result.zone, result.owner);
    if (result.zone !== 'library' || arrival?.depth === 'bottom') list.push(result);
    else list.splice(arrival?.depth ?? 0, 0, result);
  }
  if (subject?.is === 'object' && subject.merged) placeOtherCards(game, subject, result, arrival);
}

const ownCardOf = ({ id, kind, owner, card, zone }: GameObject): GameObject =>
  newObject({ id, kind, owner, card }, zone);

/** Each card of a merged or melded permanent goes to the same place (712.21, 730.3). */
function placeOtherCards(game: Game, permanent: GameObject, first: GameObject, arrival: Arrival | undefined): void {
  const commander = commanderWithin(permanent);
  if (commander) moveCommanderDamage(game, permanent.id, commander.id);
  const parts = [...(meldedCards(permanent) ? [] : [permanent]), ...(permanent.merged ?? [])];
  const zone = arrival?.restTo ?? first.zone;
  const returning = isHiddenZone(zone) ? furtherCommanders(permanent).filter((card) => goesHome(game, card, zone)) : [];
  for (const card of returning) {
    card.owner.command.push(
      Object.assign(successor(game, card, 'command', undefined), { timestamp: newTimestamp(game) }),
    );
  }
  const others = parts
    .filter((card) => card.kind === 'card' && card.id !== first.id && !returning.includes(card))
    .map((card) => successor(game, card === permanent && commander ? ownCardOf(card) : card, zone, undefined));
  for (const other of others) Object.assign(other, { timestamp: newTimestamp(game), exiledWith: first.exiledWith });
  if (arrival?.counters && zone === 'exile') for (const other of others) other.counters = arrival.counters;
  const list = zoneList(game, zone, first.owner);
  const place = list.includes(first)
    ? list.indexOf(first) + 1
    : zone === 'library' && arrival?.depth !== 'bottom'
      ? (arrival?.depth ?? 0)
      : list.length;
  list.splice(place, 0, ...others);
  if (permanent.gone) permanent.gone.alsoBecame = others;
  handDownStickers(game, permanent, [first, ...others]);
}

/** Once all of a batch has arrived, so that the layers are worked out once. */
export function finishArrival(game: Game, move: Proposal): void {
  const { result, arrival } = move;
  if (result?.zone !== 'battlefield') return;
  if (arrival?.attacking) joinAttack(game, result, arrival.attacking);
  const blocks = arrival?.blocking ? joinBlock(game, result, arrival.blocking) : [];
  if (blocks.length > 0) move.afterwards = [() => happen(game, blocks), ...(move.afterwards ?? [])];
}
