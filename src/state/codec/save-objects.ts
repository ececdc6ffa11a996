import type { Game, Player } from '../../engine/game/game.js';
import { spelt } from '../../engine/game/names.js';
import type { GameObject, Held } from '../../engine/game/object.js';
import { current } from '../../engine/layers/index.js';
import { couldProduce } from '../../engine/mana/could-produce.js';
import { roomOf } from '../../engine/turn/dungeons.js';
import { isHiddenZone } from '../../model/zones.js';
import { sortedRecord } from '../json.js';
import type { Current, WireObject } from '../schema/index.js';
import { writeChosen } from './chosen.js';
import { startingCounter, usualFaceDown } from './load-objects.js';
import { type LoadedGame, serialOf } from './loaded-game.js';
import { writeStickers } from './stickers.js';
import { describeEmblem, describeToken } from './tokens.js';

/** The fields of an object that its entry in the open state always gives in full. */
const OPEN_FIELDS: ReadonlySet<string> = new Set([
  ...['is', 'id', 'kind', 'card', 'face', 'owner', 'baseController', 'zone', 'timestamp', 'tapped', 'faceDown'],
  ...['phasedOut', 'counters', 'damage', 'attachedTo', 'summoningSick', 'commanderCasts', 'exiledWith', 'lights'],
  'stickers',
]);

/** "Hexproof from" is told apart from hexproof, which a client would take to be the whole of it (702.11d). */
function shownKeywords({ keywords, abilities }: ReturnType<typeof current>): string[] {
  if (!keywords.includes('hexproof')) return keywords.length > 1 ? [...new Set(keywords)] : [...keywords];
  const isWhole = abilities.some(
    ({ ability }) => ability.keyword === 'hexproof' && !('quality' in ability && ability.quality),
  );
  return [...new Set(keywords)].map((keyword) => (keyword === 'hexproof' && !isWhole ? 'hexproof from' : keyword));
}

export function faceName({ card, face, zone, kind }: GameObject): string | undefined {
  const canShow = (zone === 'battlefield' && kind === 'card') || zone === 'stack';
  return canShow && face !== undefined && (face > 0 || card?.layout === 'split') ? card?.faces[face]?.name : undefined;
}

/** Unknown cards are counted, so their ids are not shown unless the request gave them. */
export function showsId({ id, kind, zone, counters, faceDown, exiledWith, stickers }: GameObject): boolean {
  if (kind !== 'unknown' || zone === 'battlefield' || id === '') return id !== '';
  return (
    serialOf(id) === 0 ||
    counters.size > 0 ||
    faceDown !== undefined ||
    exiledWith !== undefined ||
    stickers !== undefined
  );
}

/** The source of a "what if" is an emblem that is in no zone. */
const isListed = ({ id, gone, kind }: GameObject): boolean =>
  id !== '' && !gone && kind !== 'ability' && kind !== 'emblem';

/** The fields that are set, of those that no entry gives. */
function closedFields(object: GameObject): Record<string, unknown> | undefined {
  let fields: Record<string, unknown> | undefined;
  let field: keyof GameObject;
  for (field in object) {
    const value = object[field];
    if (value === undefined || OPEN_FIELDS.has(field)) continue;
    fields ??= {};
    fields[field] = value;
  }
  return fields;
}

/** The fields of an object in a zone that its entry does not give, if there are any. `holder` is who lists it. */
export function unlistedFields(object: GameObject, holder: Player): object | undefined {
  const { kind, zone, faceDown, phasedOut, attachedTo, exiledWith } = object;
  let fields = closedFields(object);
  const keep = (field: keyof GameObject): void => {
    fields ??= {};
    fields[field] = object[field];
  };
  if (object.id !== '' && !showsId(object)) keep('id');
  if (kind !== 'card' && object.card) keep('card');
  if (zone === 'stack' ? kind === 'token' || kind === 'unknown' : kind === 'copy') keep('kind');
  if (object.face !== undefined && faceName(object) === undefined) keep('face');
  if (object.baseController !== holder) keep('baseController');
  if (faceDown && faceDown !== usualFaceDown(object)) keep('faceDown');
  if (phasedOut && phasedOut !== holder) keep('phasedOut');
  if (attachedTo?.is === 'object' && (attachedTo.gone || !showsId(attachedTo))) keep('attachedTo');
  if (exiledWith && !isListed(exiledWith)) keep('exiledWith');
  if (zone === 'stack') keep('timestamp');
  if (zone === 'stack' && object.counters.size > 0) keep('counters');
  return fields;
}

/** A line that compiles to several abilities is shown once. */
function shownAbilities(game: Game, permanent: GameObject, abilities: readonly Held[]): string[] {
  const lines: string[] = [];
  let previous: string | undefined;
  for (const { ability, grant } of abilities) {
    const { text } = ability;
    if (grant || text !== previous) lines.push(spelt(game, text, permanent));
    previous = text;
  }
  return lines;
}

function currentOf(game: Game, permanent: GameObject): Current {
  const now = current(game, permanent);
  const isCreature = now.types.includes('Creature');
  return {
    name: now.name,
    types: [...now.types],
    subtypes: [...now.subtypes],
    supertypes: [...now.supertypes],
    colors: [...now.colors],
    power: isCreature ? now.power : undefined,
    toughness: isCreature ? now.toughness : undefined,
    keywords: shownKeywords(now),
    abilities: shownAbilities(game, permanent, now.abilities),
    couldProduce: [...couldProduce(game, permanent)],
  };
}

function countersOf(object: GameObject): Record<string, number> | undefined {
  if (object.counters.size > 0) return sortedRecord(object.counters);
  // With no `counters` at all it would get its starting ones back.
  const starting = startingCounter(object);
  return starting?.[1] ? { [starting[0]]: 0 } : undefined;
}

export function writeObject({ game, cards }: LoadedGame, object: GameObject, holder: Player): WireObject {
  const { kind, card, zone, attachedTo, exiledWith, commanderCasts } = object;
  const entry: WireObject = {};
  if (kind === 'card' && card) entry.card = cards.nameOf(card);
  else if (kind === 'unknown') entry.unknown = 1;
  else if (kind === 'emblem') entry.emblem = describeEmblem(object);
  else entry.token = describeToken(object);
  entry.id = object.id;
  if (object.owner !== holder) entry.owner = object.owner.id;
  if (object.tapped) entry.tapped = true;
  const counters = countersOf(object);
  if (counters) entry.counters = counters;
  if (object.damage > 0) entry.damage = object.damage;
  if (attachedTo && (attachedTo.is === 'player' || (!attachedTo.gone && showsId(attachedTo)))) {
    entry.attachedTo = attachedTo.id;
  }
  if (object.summoningSick) entry.summoningSick = true;
  if (faceName(object) !== undefined) entry.face = faceName(object);
  if (zone === 'battlefield') {
    if (object.copyOf?.name && !object.faceDown) entry.copyOf = object.copyOf.name;
    if (object.marks?.has('level')) entry.level = object.marks.get('level');
  }
  if (card?.dungeon) entry.room = roomOf(object)?.name;
  if (object.lights) entry.lights = object.lights;
  if (object.stickers) entry.stickers = writeStickers(object);
  if (object.faceDown) entry.faceDown = true;
  if (object.phasedOut) entry.phasedOut = true;
  if (commanderCasts !== undefined) entry.commander = true;
  if (commanderCasts) entry.commanderCasts = commanderCasts;
  if (exiledWith && isListed(exiledWith)) entry.exiledWith = exiledWith.id;
  if (object.chosen) entry.chosen = writeChosen(object.chosen);
  if (!isHiddenZone(zone)) entry.timestamp = object.timestamp;
  if (zone === 'battlefield') entry.current = currentOf(game, object);
  return entry;
}

/** A zone's entries. Cards that show no id are counted in runs. */
export function writeZone(loaded: LoadedGame, objects: readonly GameObject[], holder: Player): WireObject[] {
  const entries: WireObject[] = [];
  for (let start = 0, end = 1; start < objects.length; start = end++) {
    const first = objects[start];
    if (!first) break;
    if (showsId(first)) {
      entries.push(writeObject(loaded, first, holder));
      continue;
    }
    for (let next = objects[end]; next && next.card === first.card && !showsId(next); ) next = objects[++end];
    entries.push(first.card ? { card: loaded.cards.nameOf(first.card), count: end - start } : { unknown: end - start });
  }
  return entries;
}
