import { changed, idOf, newObject } from '../../engine/game/create.js';
import type { GameEvent } from '../../engine/game/event.js';
import { type Frame, follow } from '../../engine/game/frame.js';
import type { Game, Player } from '../../engine/game/game.js';
import { allAlike } from '../../engine/game/likeness.js';
import { spend } from '../../engine/game/log.js';
import { type Entity, type GameObject, isObject, isPlayer } from '../../engine/game/object.js';
import { controllerOf, current } from '../../engine/layers/index.js';
import { matches } from '../../engine/query/filter.js';
import { eventMatches } from '../../engine/query/pattern.js';
import type { TriggeredAbility } from '../../model/ability.js';
import type { EventPattern, EventType } from '../../model/event.js';
import type { Filter } from '../../model/query.js';
import { isHiddenZone, type Zone } from '../../model/zones.js';
import type { WireTriggerEvent } from '../schema/index.js';
import { unaffected } from './last-known.js';
import type { LoadedGame } from './loaded-game.js';
import type { References } from './references.js';
import { sourceNamed } from './sources.js';

// The event of a trigger that is written by hand, where the state does not show it. The ability says what kind of
// event it was, the entry's `event` who took part, and a part that is left out is the only thing that fits.

export interface Telling {
  loaded: LoadedGame;
  references: References;
  frame: Frame;
  given: WireTriggerEvent | undefined;
  pointer: string;
}

/** An event, or the field of `event` that it would take to tell one. */
export type Told = GameEvent | 'object' | 'target' | 'source' | 'player' | undefined;

/** If one of these had just happened, the state would show it. */
const SHOWN: readonly EventType[] = ['spellCast', 'targeted', 'attacked', 'blocked', 'becameBlocked', 'stepBegan'];

const LEFT_BY: Readonly<Record<string, Zone>> = { discard: 'hand', mill: 'library' };

/** What an object was before it came to where it is. The state says only what is printed on it. */
function formerSelf({ loaded: { game }, frame }: Telling, became: GameObject, zone: Zone, player?: Player): GameObject {
  const known = [frame.source, ...game.history.thisTurn.map(({ subject }) => subject)].find(
    (it) => it?.is === 'object' && it.gone?.became === became,
  );
  if (known?.is === 'object') return known;
  const { kind, owner, card, made } = became;
  const former = newObject({ id: idOf(game, became), kind, owner, card, made }, zone);
  former.baseController = player ?? owner;
  former.gone = { was: unaffected(current(game, became).copiable, former.baseController), became };
  return former;
}

function named({ loaded, references, frame, pointer }: Telling, reference: string, player?: Player): Entity[] {
  const found = references.all(reference);
  // A token is known by its name only on the battlefield, but one that died may be listed in a graveyard.
  const fold = (name = ''): string => name.toLowerCase().replace(/ token$/, '');
  const tokens = loaded.game.players
    .flatMap(({ graveyard }) => graveyard)
    .filter(({ kind, made }) => kind === 'token' && fold(made?.name) === fold(reference));
  if (found.length + tokens.length > 0) return [...new Set([...found, ...tokens])];
  // Every mention of a card that has left would otherwise be a new object.
  if (frame.source.gone && frame.source.card?.name === reference) return [frame.source];
  return [sourceNamed(loaded, references, reference, player ?? frame.controller, `${pointer}/event`)];
}

/** The one of the first group that has any which fit, unless they differ. */
function onlyFit({ loaded: { game }, frame }: Telling, filter: Filter | undefined, ...groups: Entity[][]) {
  for (const group of groups) {
    spend(game, group.length >> 3);
    const fitting = [...new Set(group)].filter((entity) => !filter || matches(game, entity, filter, frame));
    if (fitting.length > 0) return allAlike(game, fitting) ? fitting[0] : undefined;
  }
  return undefined;
}

/** Who had a part in an event that moved nothing. It may have left the battlefield since. */
function party(telling: Telling, reference: string | undefined, filter: Filter | undefined): Entity | undefined {
  const { game } = telling.loaded;
  if (reference === undefined) {
    return filter && onlyFit(telling, filter, [telling.frame.source, ...game.battlefield, ...game.players]);
  }
  const found = named(telling, reference);
  const isInPlay = (entity: Entity): boolean => isPlayer(entity) || ['battlefield', 'stack'].includes(entity.zone);
  const away = found.filter(isObject).filter((object) => !isInPlay(object) && object.zone !== 'library');
  const before = away.map((object) => formerSelf(telling, object, 'battlefield'));
  return onlyFit(telling, filter, found.filter(isInPlay), before, away);
}

function toldMove(telling: Telling, pattern: EventPattern, player: Player | undefined): Told {
  const { loaded, frame, given } = telling;
  const reference = given?.object ?? given?.target;
  const { how, to } = pattern;
  if (to?.length === 1 && to[0] === 'battlefield') {
    const result = party(telling, reference, pattern.result);
    if (result?.is !== 'object') return 'object';
    const from = pattern.from?.[0];
    return { type: 'zoneChanged', result, player: controllerOf(loaded.game, result), from, to: 'battlefield', how };
  }
  const from = pattern.from?.[0] ?? LEFT_BY[how ?? ''] ?? 'battlefield';
  const pool =
    reference === undefined
      ? [frame.source, ...loaded.game.players.flatMap(({ graveyard, exile }) => [...graveyard, ...exile])]
      : named(telling, reference, player);
  const before = pool.filter(isObject).flatMap((object) => {
    if (object.gone) return object;
    const hasArrived = object.zone !== from && (to?.includes(object.zone) ?? object.zone !== 'library');
    return hasArrived ? formerSelf(telling, object, from, player) : [];
  });
  // An Aura that has left too was on the permanent that its entry names (704.5m).
  const { source } = frame;
  if (reference !== undefined && source.gone?.was.subtypes.includes('Aura') && !before.includes(source)) {
    source.attachedTo ??= onlyFit(telling, undefined, before);
    changed(loaded.game);
  }
  const subject = onlyFit(telling, pattern.subject, before);
  if (subject?.is !== 'object') return 'object';
  const result = subject.gone?.became;
  const arrivedIn = result?.zone ?? to?.[0] ?? 'graveyard';
  return { type: 'zoneChanged', subject, result, player: player ?? subject.baseController, from, to: arrivedIn, how };
}

function toldDeed(telling: Telling, pattern: EventPattern, stated: Player | undefined): Told {
  const { given, loaded } = telling;
  const { type, how, counter } = pattern;
  const isDamage = type === 'damageDealt';
  const reference = given?.object ?? given?.target ?? (isDamage ? given?.player : undefined);
  const subject = party(telling, reference, pattern.subject);
  if (!subject && (reference ?? pattern.subject)) return isDamage ? 'target' : 'object';
  const source = party(telling, given?.source, pattern.source);
  if (source?.is !== 'object' && (given?.source ?? pattern.source)) return 'source';
  const player = stated ?? (pattern.player && onlyFit(telling, pattern.player, loaded.game.players));
  if (!player && pattern.player) return 'player';
  return {
    type,
    subject,
    source: source?.is === 'object' ? source : undefined,
    player: player?.is === 'player' ? player : undefined,
    amount: given?.amount,
    combat: given?.combat ?? pattern.combat,
    step: loaded.game.turn.step,
    how,
    counter,
  };
}

function toldBy(telling: Telling, pattern: EventPattern): Told {
  const { loaded, given, frame } = telling;
  if (!given && SHOWN.includes(pattern.type)) return undefined;
  const player = loaded.game.players.find(({ id }) => id === given?.player);
  const told = (pattern.type === 'zoneChanged' ? toldMove : toldDeed)(telling, pattern, player);
  if (typeof told !== 'object') return told;
  // That it triggered says that it was the right one of the turn.
  return eventMatches(loaded.game, told, { ...pattern, nth: undefined }, frame) ? told : undefined;
}

export function tellEvent(telling: Telling, { on }: TriggeredAbility): Told {
  const all = on.map((pattern) => toldBy(telling, pattern));
  const [event, other] = all.filter((told) => typeof told === 'object');
  const isOpen = other && !telling.given && (other.subject ?? other.result) !== (event?.subject ?? event?.result);
  return isOpen ? 'object' : (event ?? all.find((told) => told !== undefined));
}

/** The ability finds what has moved (400.7e), and the turn knows of the move. */
export function rememberMove(game: Game, frame: Frame, event: GameEvent): void {
  const { type, subject, to } = event;
  if (type !== 'zoneChanged' || subject?.is !== 'object') return;
  if (to && !isHiddenZone(to)) follow(frame, subject);
  if (frame.source.attachedTo === subject) follow(frame, frame.source); // 400.7f
  if (game.history.thisTurn.some((known) => known.type === type && known.subject === subject)) return;
  game.history.thisTurn.push(event);
  changed(game);
}
