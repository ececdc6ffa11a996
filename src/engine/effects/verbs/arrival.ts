import { type Characteristics, FACE_DOWN } from '../../../model/characteristics.js';
import type { Selector } from '../../../model/query.js';
import { ARRIVING, type Destination } from '../../../model/verbs.js';
import { chooseDefender } from '../../combat/index.js';
import { canAttach } from '../../events/attach.js';
import { forbiddingEffect } from '../../events/possible.js';
import { pickEntities } from '../../game/ask.js';
import { changed, newObject } from '../../game/create.js';
import type { Proposal } from '../../game/event.js';
import { type Frame, withSlot } from '../../game/frame.js';
import type { Game, Player } from '../../game/game.js';
import { nameOf } from '../../game/names.js';
import { type Entity, type GameObject, isPlayer } from '../../game/object.js';
import { playersInGame } from '../../game/players.js';
import { activeEffects } from '../../layers/index.js';
import { countOf } from '../../query/amount.js';
import { candidates, selectLive } from '../../query/select.js';
import { hasSubtype, permanents } from '../../query/traits.js';
import { remarkOnEnteringAs } from '../../reasons/between/moments.js';
import { remarkOnNoHost } from '../../reasons/on-obstacles.js';
import { remark } from '../../reasons/remark.js';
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
    else remarkOnNoHost(game, object, named);
  } else if (isAura) {
    const prompt = `Choose what ${nameOf(game, object)} will enchant.`;
    const asking = { player: object.baseController, kind: 'enchant', rule: '303.4f', prompt, source: object };
    [object.attachedTo] = pickEntities(game, asking, possibleHosts(game, object), 1, 1);
  }
  return !isAura || object.attachedTo !== undefined;
}

/** Whether an effect could put the card there: no "can't" stops it, and an Aura has something to enchant (608.2d, 303.4g). */
export function couldEnter(game: Game, card: GameObject, to: Destination, player: Player, frame: Frame): boolean {
  const isAura = !to.faceDown && !to.transformed && !to.being && hasSubtype(game, card, 'Aura');
  if (!isAura && activeEffects(game, 'forbid').length === 0) return true;
  const result = newObject(card, 'battlefield');
  const named =
    to.controller === 'owner' ? card.owner : to.controller && possible(game, to.controller, frame).find(isPlayer);
  Object.assign(result, { entering: true, baseController: named ?? player, timestamp: game.clock + 1 });
  if (to.transformed) result.face = 1;
  if (to.faceDown) result.faceDown = FACE_DOWN;
  const { source } = frame;
  const ban = forbiddingEffect(game, {
    type: 'zoneChanged',
    subject: card,
    result,
    from: card.zone,
    to: 'battlefield',
    player,
    source,
  });
  if (ban)
    remark(
      game,
      ['101.2', '608.2d'],
      `${nameOf(game, card)} can't enter the battlefield, because of ${nameOf(game, ban.frame.source)}`,
    );
  if (ban || !isAura) return !ban;
  const hosts = to.attachedTo ? possible(game, to.attachedTo, frame) : possibleHosts(game, result);
  if (hosts.some((host) => canAttach(game, result, host))) return true;
  remark(game, to.attachedTo ? '303.4i' : '303.4g', `${nameOf(game, card)} has nothing to enchant, so it can't enter`);
  return false;
}

/** What a selector could give, found with no question. */
const possible = (game: Game, what: Selector, frame: Frame): Entity[] =>
  what.kind === 'choose' ? candidates(game, what.filter, frame) : selectLive(game, what, frame);

/** Sets how the new permanent enters. False if it cannot enter in that way. */
export function prepareEntering(game: Game, event: Proposal, terms: Terms): boolean {
  const object = event.result;
  if (!object) return false;
  if (terms.tapped) object.tapped = true;
  if (terms.transformed) object.face = 1;
  if (terms.faceDown) object.faceDown = { ...FACE_DOWN, abilities: terms.manifested ?? [] };
  if (terms.manifested) object.marks = new Map([['manifested', 1]]);
  const told = game.run.log.length;
  terms.define?.(object);
  if (terms.define) remarkOnEnteringAs(game, object);
  changed(game);
  addArrivalCounters(event, terms);
  if (!attachOnEntering(game, object, terms.host)) {
    // It never becomes what the effect says that it is.
    game.run.log.length = told;
    return false;
  }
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
