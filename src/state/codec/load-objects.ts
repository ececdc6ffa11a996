import { newId, newObject } from '../../engine/game/create.js';
import type { Game, Player } from '../../engine/game/game.js';
import { spend } from '../../engine/game/log.js';
import { type GameObject, isAttractionCard } from '../../engine/game/object.js';
import { isPermanentType } from '../../model/card-types.js';
import { type Card, type Characteristics, FACE_DOWN, NO_CHARACTERISTICS } from '../../model/characteristics.js';
import { isHiddenZone } from '../../model/zones.js';
import { compileKeyword } from '../../oracle/index.js';
import { placeAsSent } from '../canonical/zones.js';
import { type WireObject, type WireZoneName, ZONE_NAMES } from '../schema/index.js';
import type { Cards } from './cards.js';
import { invalidState, type Listed, type LoadedGame, playerWithId } from './loaded-game.js';
import { loadStickers } from './stickers.js';

const ONLY_OF_PERMANENTS = [
  'tapped',
  'damage',
  'attachedTo',
  'summoningSick',
  'phasedOut',
  'left',
  'face',
  'copyOf',
  'level',
  'manifested',
  'cloaked',
] as const;

export function faceIndex(card: Card | undefined, name: string | undefined): number | undefined {
  const index = name === undefined ? -1 : (card?.faces.findIndex((face) => face.name === name) ?? -1);
  return index < 0 ? undefined : index;
}

/** What a face-down object is when nothing says more (708.2a, 406.3a). */
export const usualFaceDown = ({ zone }: GameObject): Characteristics =>
  zone === 'battlefield' || zone === 'stack' ? FACE_DOWN : NO_CHARACTERISTICS;

/** The counters that a permanent would have entered with (306.5b, 310.4b, 714.3a). */
export function startingCounter({ card, face, zone, faceDown, copyOf }: GameObject): [string, number] | undefined {
  const printed = copyOf ?? card?.faces[face ?? 0];
  if (!printed || zone !== 'battlefield' || faceDown) return undefined;
  if (printed.types.includes('Planeswalker')) return ['loyalty', printed.loyalty ?? 0];
  if (printed.types.includes('Battle')) return ['defense', printed.defense ?? 0];
  return printed.subtypes.includes('Saga') ? ['lore', 1] : undefined;
}

function checkPlace(entry: WireObject, zone: WireZoneName, holder: Player, pointer: string): void {
  if (entry.emblem !== undefined && zone !== 'command') {
    throw invalidState('An emblem can be only in the command zone.', pointer, '114.1');
  }
  if ((entry.plotted || entry.onAdventure) && (zone !== 'exile' || entry.card === undefined)) {
    const [field, rule] = entry.plotted ? ['plotted', '702.170a'] : ['onAdventure', '715.3d'];
    throw invalidState(`Only a card in exile can have "${field}".`, `${pointer}/${field}`, rule);
  }
  if (zone === 'battlefield') return;
  const field = ONLY_OF_PERMANENTS.find((each) => entry[each] !== undefined);
  if (field) throw invalidState(`Only a permanent can have "${field}".`, `${pointer}/${field}`, '110.5d');
  if (entry.owner !== undefined && entry.owner !== holder.id) {
    throw invalidState(`List this card in its owner's ${zone}.`, `${pointer}/owner`, '400.3');
  }
}

function setStatus(object: GameObject, entry: WireObject, holder: Player): void {
  object.baseController = holder;
  object.tapped = entry.tapped ?? false;
  object.damage = entry.damage ?? 0;
  object.summoningSick = entry.summoningSick ?? false;
  if (entry.face !== undefined) object.face = faceIndex(object.card, entry.face);
  if (entry.faceDown) object.faceDown = usualFaceDown(object);
  if (entry.phasedOut) object.phasedOut = holder;
  if (entry.commander || entry.commanderCasts) object.commanderCasts = entry.commanderCasts ?? 0;
  if (entry.counters) object.counters = new Map(Object.entries(entry.counters).filter(([, amount]) => amount > 0));
}

function setLights(object: GameObject, lights: number[], pointer: string): void {
  if (!isAttractionCard(object))
    throw invalidState('Only an Attraction card can have "lights".', `${pointer}/lights`, '717.1');
  object.lights = lights;
}

function kindOf({ card, token, emblem }: WireObject): GameObject['kind'] {
  return card !== undefined ? 'card' : token !== undefined ? 'token' : emblem !== undefined ? 'emblem' : 'unknown';
}

/** Whether an entry says nothing but what its cards are and how many. */
function isBare({ id, counters, faceDown, commander, commanderCasts, exiledWith, chosen, token }: WireObject): boolean {
  return !(id || counters || faceDown || commander || commanderCasts || exiledWith || chosen || token);
}

/**
 * Fills the players' zones. Gives the objects that need more work: all but the bare cards of a library and unknown
 * ones, which get no id until something names them.
 */
export function loadZones(loaded: LoadedGame): Listed[] {
  const { game, cards, given } = loaded;
  const listed: Listed[] = [];
  for (const [seat, player] of given.players.entries()) {
    const holder = playerWithId(game, player.id);
    for (const zone of ZONE_NAMES) {
      const list = zone === 'battlefield' ? game.battlefield : holder[zone];
      for (const [index, entry] of player[zone].entries()) {
        const pointer = `/state/players/${seat}/${zone}/${placeAsSent(player[zone], index)}`;
        checkPlace(entry, zone, holder, pointer);
        const card = entry.card === undefined ? undefined : cards.named(entry.card, pointer);
        const owner = entry.owner === undefined ? holder : playerWithId(game, entry.owner);
        const identity = { id: entry.id ?? '', kind: kindOf(entry), owner, card };
        const count = entry.unknown ?? entry.count ?? 1;
        const isRun = zone === 'library' && (count > 1 || given.internal !== undefined);
        const isNameless =
          isBare(entry) && !entry.stickers && zone !== 'battlefield' && (isRun || identity.kind === 'unknown');
        if (entry.counters) spend(game, count * Object.keys(entry.counters).length);
        for (let made = 0; made < count; made++) {
          const object = newObject(identity, zone);
          list.push(object);
          if (isNameless) continue;
          setStatus(object, entry, holder);
          if (entry.lights) setLights(object, entry.lights, pointer);
          if (entry.stickers) loadStickers(loaded, object, entry.stickers, pointer);
          object.id ||= newId(game);
          listed.push({ object, entry, holder, pointer });
        }
      }
    }
  }
  return listed;
}

/** An object with no timestamp gets the next that is free, in the order of listing. */
export function stampObjects(game: Game, listed: readonly Listed[]): void {
  const taken = new Set(listed.map(({ entry }) => entry.timestamp));
  let latest = game.clock;
  for (const { object, entry } of listed) {
    if (isHiddenZone(object.zone)) continue;
    if (entry.timestamp === undefined) while (taken.has(++game.clock));
    object.timestamp = entry.timestamp ?? game.clock;
    latest = Math.max(latest, object.timestamp);
    if (object.stickers) latest = Math.max(latest, ...object.stickers.map(({ timestamp }) => timestamp));
  }
  game.clock = latest;
  game.battlefield.sort((first, second) => first.timestamp - second.timestamp);
}

const BOTH_DOORS = 3;

function setMark(object: GameObject, mark: string, value: number): void {
  object.marks = new Map(object.marks).set(mark, value);
}

/** What an entry says of how a card came to be face down or in exile. A returned state keeps that in `internal`. */
export function designate(game: Game, { object, entry }: Listed): void {
  if (entry.plotted) setMark(object, 'plotted', 1);
  if (entry.onAdventure) setMark(object, 'adventure', game.players.indexOf(object.owner) + 1);
  if (!entry.manifested && !entry.cloaked) return;
  setMark(object, 'manifested', 1);
  object.faceDown = { ...FACE_DOWN, abilities: entry.cloaked ? compileKeyword('Ward {2}') : [] };
}

/** Once `internal` has been read: what it does not have, or has otherwise, comes from the entry. */
export function finishPermanent(cards: Cards, { object, entry, pointer }: Listed): void {
  // A copy of a Room has both halves, whichever it is called by (709.5b).
  const copied = [object.copyOf, ...(object.copyOf?.doors ?? [])];
  if (entry.copyOf !== undefined && !copied.some((values) => values?.name === entry.copyOf)) {
    const { faces, whole } = cards.named(entry.copyOf, `${pointer}/copyOf`);
    object.copyOf = whole.doors ? whole : (faces.find(({ name }) => name === entry.copyOf) ?? whole);
  }
  if (entry.level !== undefined) setMark(object, 'level', entry.level);
  else object.marks?.delete('level');
  if (object.card?.whole.doors && entry.face === object.card.name) setMark(object, 'unlocked', BOTH_DOORS);
  const starting = entry.counters ? undefined : startingCounter(object);
  if (starting?.[1]) object.counters = new Map([starting]);
  const printed = object.made ?? object.card?.faces[object.face ?? 0];
  if (printed && !object.faceDown && !object.copyOf && !printed.types.some(isPermanentType)) {
    throw invalidState(`${printed.name} is no permanent card, so it cannot be on the battlefield.`, pointer, '110.4');
  }
}
