import { type Characteristics, FACE_DOWN } from '../../../model/characteristics.js';
import { ARRIVING, type Destination } from '../../../model/verbs.js';
import { chooseDefender } from '../../combat/index.js';
import { canAttach } from '../../events/attach.js';
import { pickEntities } from '../../game/ask.js';
import { changed } from '../../game/create.js';
import type { Proposal } from '../../game/event.js';
import { type Frame, withSlot } from '../../game/frame.js';
import type { Game } from '../../game/game.js';
import { nameOf } from '../../game/names.js';
import type { Entity, GameObject } from '../../game/object.js';
import { playersInGame } from '../../game/players.js';
import { countOf } from '../../query/amount.js';
import { selectLive } from '../../query/select.js';
import { hasSubtype, permanents } from '../../query/traits.js';
import { beginLasting } from '../lasting.js';

/** How things arrive by one effect, with its selectors and amounts worked out once for all of them. */
export interface Terms extends Pick<Destination, 'tapped' | 'transformed' | 'faceDown' | 'manifested'> {
  attacking?: true | Entity[];
  blocking?: Entity;
  counters: [string, number][];
  /** Null if the effect names a host that is not there. */
  host?: Entity | null;
  /** Begins what the effect says that it is. */
  define?: (object: GameObject) => void;
}

export function termsOf(game: Game, arrival: Omit<Destination, 'zone'>, frame: Frame): Terms {
  const { tapped, attacking, transformed, faceDown, manifested, attachedTo, being } = arrival;
  return {
    tapped,
    attacking: typeof attacking === 'object' ? selectLive(game, attacking, frame) : attacking,
    blocking: arrival.blocking && selectLive(game, arrival.blocking, frame)[0],
    transformed,
    faceDown,
    manifested,
    counters: (arrival.counters ?? []).map(({ counter, amount }) => [counter, countOf(game, amount, frame)]),
    define:
      being && ((object) => withSlot(frame, ARRIVING, { entities: [object] }, () => beginLasting(game, being, frame))),
    host: attachedTo && (selectLive(game, attachedTo, frame)[0] ?? null),
  };
}

export function addArrivalCounters(event: Proposal, terms: Terms): void {
  for (const [counter, amount] of terms.counters) {
    if (amount === 0) continue;
    event.arrival ??= {};
    event.arrival.counters ??= new Map();
    event.arrival.counters.set(counter, (event.arrival.counters.get(counter) ?? 0) + amount);
  }
}

/** What an entering object could be attached to. */
export function possibleHosts(game: Game, object: GameObject): Entity[] {
  const players = playersInGame(game);
  const everything = [...permanents(game), ...players, ...players.flatMap((player) => player.graveyard)];
  return everything.filter((host) => canAttach(game, object, host));
}

/** Attaches an object that is about to enter. False if it is an Aura with nothing to enchant (303.4f-i). */
export function attachOnEntering(game: Game, object: GameObject, named?: Entity | null): boolean {
  const isAura = hasSubtype(game, object, 'Aura');
  if (named !== undefined) {
    if (named && canAttach(game, object, named)) object.attachedTo = named;
  } else if (isAura) {
    const prompt = `Choose what ${nameOf(game, object)} will enchant.`;
    const asking = { player: object.baseController, kind: 'enchant', rule: '303.4f', prompt, source: object };
    [object.attachedTo] = pickEntities(game, asking, possibleHosts(game, object), 1, 1);
  }
  return !isAura || object.attachedTo !== undefined;
}

/** Sets how the new permanent enters. False if it cannot enter in that way. */
export function prepareEntering(game: Game, event: Proposal, terms: Terms): boolean {
  const object = event.result;
  if (!object) return false;
  if (terms.tapped) object.tapped = true;
  if (terms.transformed) object.face = 1;
  if (terms.faceDown) object.faceDown = { ...FACE_DOWN, abilities: terms.manifested ?? [] };
  if (terms.manifested) object.marks = new Map([['manifested', 1]]);
  terms.define?.(object);
  changed(game);
  addArrivalCounters(event, terms);
  if (!attachOnEntering(game, object, terms.host)) return false;
  if (terms.blocking) event.arrival = { ...event.arrival, blocking: terms.blocking };
  if (terms.attacking)
    event.arrival = {
      ...event.arrival,
      attacking: chooseDefender(game, object.baseController, object, terms.attacking),
    };
  return true;
}

export const isPermanentFace = (face: Characteristics): boolean =>
  !face.types.includes('Instant') && !face.types.includes('Sorcery');
