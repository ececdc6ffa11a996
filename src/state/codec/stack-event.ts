import { changed } from '../../engine/game/create.js';
import type { GameEvent } from '../../engine/game/event.js';
import { type Frame, follow } from '../../engine/game/frame.js';
import type { Game, Player } from '../../engine/game/game.js';
import { allAlike } from '../../engine/game/likeness.js';
import { spend } from '../../engine/game/log.js';
import { type Entity, isObject, isPlayer } from '../../engine/game/object.js';
import { controllerOf } from '../../engine/layers/index.js';
import { matches } from '../../engine/query/filter.js';
import { eventMatches } from '../../engine/query/pattern.js';
import type { TriggeredAbility } from '../../model/ability.js';
import { ANYTHING } from '../../model/build.js';
import type { EventPattern, EventType } from '../../model/event.js';
import { eventSlot, type Filter } from '../../model/query.js';
import { someNode } from '../../model/walk.js';
import { isHiddenZone } from '../../model/zones.js';
import type { WireTriggerEvent } from '../schema/index.js';
import type { LoadedGame } from './loaded-game.js';
import { foldTokenName, type References } from './references.js';
import { absentObject, LEFT_BY, sourceNamed } from './sources.js';

// The event of a trigger that is written by hand, where the state does not show it. The ability says what kind of
// event it was, the entry's `event` who took part, and a part that is left out is the only thing that fits.

/** A triggered ability's entry in the stack. */
export interface Entered {
  loaded: LoadedGame;
  references: References;
  frame: Frame;
  pointer: string;
}

export interface Telling extends Entered {
  given: WireTriggerEvent | undefined;
  /** The events that its entry has told already. A name that is repeated takes the next object. */
  before: readonly GameEvent[];
}

/** An event, or the field of `event` that it would take to tell one. */
export type Told = GameEvent | 'object' | 'target' | 'source' | 'player' | undefined;

/** If one of these had just happened, the state would show it. */
const SHOWN: readonly EventType[] = ['spellCast', 'targeted', 'attacked', 'blocked', 'becameBlocked', 'stepBegan'];

function named({ loaded, references, frame, pointer }: Telling, reference: string, player?: Player): Entity[] {
  const found = references.all(reference);
  // A token is known by its name only on the battlefield, but one that died may be listed in a graveyard.
  const tokens = loaded.game.players
    .flatMap(({ graveyard }) => graveyard)
    .filter(({ kind, made }) => kind === 'token' && foldTokenName(made?.name) === foldTokenName(reference));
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
function party(
  telling: Telling,
  reference: string | undefined,
  filter: Filter | undefined,
  taken: readonly unknown[] = [],
): Entity | undefined {
  const { game } = telling.loaded;
  if (reference === undefined) {
    return filter && onlyFit(telling, filter, [telling.frame.source, ...game.battlefield, ...game.players]);
  }
  const all = named(telling, reference);
  const free = all.filter((entity) => !taken.includes(entity));
  const found = free.some((entity) => isObject(entity) && entity.zone === 'battlefield') ? free : all;
  const isInPlay = (entity: Entity): boolean => isPlayer(entity) || ['battlefield', 'stack'].includes(entity.zone);
  const away = found.filter(isObject).filter((object) => !isInPlay(object) && object.zone !== 'library');
  const before = away.map((object) => telling.references.formerSelf(object, 'battlefield'));
  return onlyFit(telling, filter, found.filter(isInPlay), before, away);
}

const isHost = (node: object): boolean => 'relation' in node && node.relation === 'host';

function toldMove(telling: Telling, pattern: EventPattern, player: Player | undefined): Told {
  const { loaded, frame, given } = telling;
  const reference = given?.object ?? given?.target;
  const { how, to } = pattern;
  if (to?.length === 1 && to[0] === 'battlefield') {
    const result = party(
      telling,
      reference,
      pattern.result,
      telling.before.map(({ result }) => result),
    );
    if (result?.is !== 'object') return 'object';
    const from = pattern.from?.[0];
    return { type: 'zoneChanged', result, player: controllerOf(loaded.game, result), from, to: 'battlefield', how };
  }
  const from = pattern.from?.[0] ?? LEFT_BY[how ?? ''] ?? 'battlefield';
  const pool =
    reference === undefined
      ? [
          frame.source,
          ...telling.references.departed,
          ...loaded.game.players.flatMap(({ graveyard, exile }) => [...graveyard, ...exile]),
        ]
      : named(telling, reference, player);
  const before = pool
    .filter(isObject)
    .flatMap((object) => {
      if (object.gone && (object.zone === from || object === frame.source)) return object;
      if (object.gone) return object.gone.became ? [] : absentObject(loaded.game, object.card, from, object.owner);
      const hasArrived = object.zone !== from && (to?.includes(object.zone) ?? object.zone !== 'library');
      return hasArrived ? telling.references.formerSelf(object, from, player) : [];
    })
    .filter((object) => !telling.before.some(({ subject }) => subject === object));
  // An Aura that has left too, or an Equipment that is on nothing now, was on the permanent that is named (704.5m-n).
  const { source } = frame;
  const wasOnIt = source.gone?.was.subtypes.includes('Aura') || someNode(pattern.subject, isHost);
  if (reference !== undefined && wasOnIt && !before.includes(source)) {
    source.attachedTo ??= onlyFit(telling, undefined, before);
    changed(loaded.game);
  }
  const subject = onlyFit(telling, pattern.subject, before);
  if (subject?.is !== 'object') return 'object';
  const result = subject.gone?.became;
  const arrivedIn = result?.zone ?? to?.[0] ?? 'graveyard';
  return { type: 'zoneChanged', subject, result, player: player ?? subject.baseController, from, to: arrivedIn, how };
}

/** Unless `object` names the card, it is an unknown one, which will do for an ability that does not speak of it. */
function toldDraw(telling: Telling, pattern: EventPattern, stated: Player | undefined): Told {
  const { given, loaded, frame } = telling;
  const { game } = loaded;
  const player = stated ?? onlyFit(telling, pattern.player, game.players);
  if (player?.is !== 'player') return 'player';
  const isSpokenOf = someNode(frame.ability, (node) => 'slot' in node && node.slot === eventSlot('result'));
  const cards = given?.object ? named(telling, given.object, player).filter(isObject) : player.hand;
  const result =
    given?.object || isSpokenOf
      ? onlyFit(
          telling,
          pattern.result,
          cards.filter(({ zone, owner }) => zone === 'hand' && owner === player),
        )
      : absentObject(game, undefined, 'hand', player);
  return result?.is === 'object' ? { type: 'cardDrawn', player, result, step: game.turn.step } : 'object';
}

function toldDeed(telling: Telling, pattern: EventPattern, stated: Player | undefined): Told {
  const { given, loaded } = telling;
  const { type, how, counter } = pattern;
  const isDamage = type === 'damageDealt';
  const reference = given?.object ?? given?.target ?? (isDamage ? given?.player : undefined);
  const subjects = given?.object === undefined ? [] : telling.before.map(({ subject }) => subject);
  const subject = party(telling, reference, pattern.subject, subjects);
  if (!subject && (reference ?? pattern.subject)) return isDamage ? 'target' : 'object';
  const source = party(
    telling,
    given?.source,
    pattern.source,
    telling.before.map(({ source }) => source),
  );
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
  const told = (pattern.type === 'zoneChanged' ? toldMove : pattern.type === 'cardDrawn' ? toldDraw : toldDeed)(
    telling,
    pattern,
    player,
  );
  if (typeof told !== 'object') return told;
  // That it triggered says that it was the right one of the turn.
  return eventMatches(loaded.game, told, { ...pattern, nth: undefined }, frame) ? told : undefined;
}

/** The filter without what it asks of the turn so far, such as "dealt damage by this creature this turn". */
function withoutPast(filter: Filter): Filter {
  if (filter.kind === 'did') return ANYTHING;
  return filter.kind === 'and' ? { kind: 'and', filters: filter.filters.map(withoutPast) } : filter;
}

export function tellEvent(telling: Telling, { on }: TriggeredAbility): Told {
  const told = toldByAny(telling, on);
  if (typeof told === 'object' || telling.given?.object === undefined) return told;
  // That it triggered on the object that is named says that this had the past which it asks for.
  return toldByAny(
    telling,
    on.map((pattern) => ({ ...pattern, subject: pattern.subject && withoutPast(pattern.subject) })),
  );
}

function toldByAny(telling: Telling, on: readonly EventPattern[]): Told {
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
  const known = game.history.thisTurn.find((each) => each.type === type && each.subject === subject);
  if (known) known.how ??= event.how;
  else game.history.thisTurn.push(event);
  changed(game);
}
