import { parseCardEntry } from '../../catalog/card-entry.js';
import type { CardMatch, Catalog } from '../../catalog/catalog.js';
import { foldName } from '../../catalog/fold-name.js';
import { sortedRecord } from '../json.js';
import { checkLimit } from '../limits.js';
import { Problem, quote } from '../problem.js';
import type { WireObject, WireZone, WireZoneName } from '../schema/index.js';
import { printedName, requireCard, wireName } from './card-names.js';
import type { Names } from './names.js';

export interface Reading {
  catalog: Catalog;
  names: Names;
  objectCount: number;
  /** Unlike entries such as "0 Fog". */
  emptyEntries: number;
}

/** Layouts whose second face is only ever a spell, so naming it does not put that face up on the battlefield. */
const INSET_LAYOUTS: ReadonlySet<string | undefined> = new Set(['adventure', 'omen', 'prepare']);

export function canonicalCounters(
  counters: Record<string, number> | undefined,
  pointer: string,
): Record<string, number> | undefined {
  if (!counters) return undefined;
  const totals = new Map<string, number>();
  for (const [typed, amount] of Object.entries(counters)) {
    const kind = typed
      .trim()
      .toLowerCase()
      .replace(/[−–]/g, '-')
      .replace(/^([+-]\d+) ?\/? ?([+-]\d+)(?: counters?)?$/, '$1/$2');
    if (!kind) throw new Problem('invalid_request', 'A kind of counter needs a name.', { pointer });
    totals.set(kind, (totals.get(kind) ?? 0) + amount);
    checkLimit('number', totals.get(kind) ?? 0, pointer);
  }
  return totals.size > 0 ? sortedRecord(totals) : undefined;
}

/** The face that is up: the one given, else the one by which the card was named, where that face can be up. */
export function faceUp(
  { card, face }: CardMatch,
  given: string | undefined,
  zone: WireZoneName | 'stack',
  pointer: string,
): string | undefined {
  const faces = card.card_faces ?? [card];
  if (given === undefined) {
    const canBeUp = zone === 'stack' || (zone === 'battlefield' && !INSET_LAYOUTS.has(card.layout));
    return canBeUp && face !== undefined && (face > 0 || card.layout === 'split') ? faces[face]?.name : undefined;
  }
  const candidates = card.layout === 'split' ? [...faces, card] : faces;
  const named = candidates.find(({ name }) => foldName(name) === foldName(given));
  if (named) return named === faces[0] && card.layout !== 'split' ? undefined : named.name;
  throw new Problem('invalid_state', `${card.name} has no face named ${quote(given)}.`, {
    pointer: `${pointer}/face`,
    suggestions: faces.map(({ name }) => name),
  });
}

function fromText(reading: Reading, text: string, zone: WireZoneName, pointer: string): WireObject {
  const { count, name } = parseCardEntry(text, reading.catalog);
  if (/\btokens?\b|^(?:treasure|food|clue|blood)$/i.test(name) && reading.catalog.matches(name).length === 0) {
    const detail = `No card is named ${quote(name)}. A token is written as an object, such as {"token": "Treasure"}.`;
    throw new Problem('unknown_card', detail, { pointer });
  }
  const match = requireCard(reading.catalog, name, pointer);
  reading.names.addCard(match.card);
  return { card: wireName(reading.catalog, match.card), count, face: faceUp(match, undefined, zone, pointer) };
}

function fromObject(reading: Reading, entry: WireObject, zone: WireZoneName, pointer: string): WireObject {
  const kinds = [entry.card, entry.token, entry.emblem, entry.unknown].filter((kind) => kind !== undefined);
  if (kinds.length !== 1) {
    throw new Problem('invalid_request', 'A zone entry needs exactly one of card, token and unknown.', { pointer });
  }
  const { catalog, names } = reading;
  const match = entry.card === undefined ? undefined : requireCard(catalog, entry.card, `${pointer}/card`);
  if (match) names.addCard(match.card);
  if (entry.id !== undefined) names.addId(entry.id, `${pointer}/id`);
  const count = (entry.count ?? 1) * (entry.unknown ?? 1);
  if (entry.id !== undefined && count !== 1) {
    throw new Problem('invalid_state', `One id cannot name ${count} objects.`, { pointer: `${pointer}/id` });
  }
  return {
    card: match && wireName(catalog, match.card),
    token: entry.token,
    emblem: entry.emblem,
    id: entry.id,
    count,
    owner: entry.owner === undefined ? undefined : names.player(entry.owner, `${pointer}/owner`),
    tapped: entry.tapped || undefined,
    counters: canonicalCounters(entry.counters, `${pointer}/counters`),
    damage: entry.damage || undefined,
    attachedTo: entry.attachedTo,
    summoningSick: entry.summoningSick || undefined,
    face: match ? faceUp(match, entry.face, zone, pointer) : entry.face,
    copyOf: entry.copyOf === undefined ? undefined : (printedName(catalog, entry.copyOf) ?? entry.copyOf),
    level: entry.level === 1 ? undefined : entry.level,
    room: entry.room,
    lights: entry.lights && [...new Set(entry.lights)].sort(),
    stickers: entry.stickers?.length ? entry.stickers : undefined,
    faceDown: entry.faceDown || entry.manifested || entry.cloaked || undefined,
    manifested: entry.manifested || undefined,
    cloaked: entry.cloaked || undefined,
    plotted: entry.plotted || undefined,
    onAdventure: entry.onAdventure || undefined,
    phasedOut: entry.phasedOut || undefined,
    left: entry.left,
    commander: entry.commander || undefined,
    commanderCasts: entry.commanderCasts || undefined,
    exiledWith: entry.exiledWith,
    chosen: entry.chosen,
    timestamp: entry.timestamp,
  };
}

function withShortCount(entry: WireObject): WireObject {
  if (entry.card === undefined && entry.token === undefined && entry.emblem === undefined) {
    return { unknown: entry.count, ...entry, count: undefined };
  }
  if (entry.count === 1) entry.count = undefined;
  return entry;
}

/** For a zone from which entries were dropped, where each of the others stood. */
const placesAsSent = new WeakMap<readonly WireObject[], number[]>();

/** An entry's place in the request, for an error's pointer. */
export const placeAsSent = (entries: readonly WireObject[], index: number): number =>
  placesAsSent.get(entries)?.[index] ?? index;

/** A zone as objects. An entry of no cards that is repeated says nothing, and is dropped: no limit bounds those. */
export function canonicalZone(reading: Reading, given: WireZone, zone: WireZoneName, player: string): WireObject[] {
  if (given === 0) return [];
  const pointer = `${player}/${zone}`;
  const read = new Map<string, WireObject>();
  const fromKnownText = (text: string, at: string): WireObject => {
    let entry = read.get(text);
    if (!entry) {
      entry = fromText(reading, text, zone, at);
      read.set(text, entry);
      // An entry of no cards is as costly to read as any other.
      if (entry.count === 0) checkLimit('objects', ++reading.emptyEntries, at);
    }
    return { card: entry.card, count: entry.count, face: entry.face };
  };
  const all = typeof given === 'number' ? [{ unknown: given }] : given;
  const entries: WireObject[] = [];
  const places: number[] = [];
  all.forEach((typed, index) => {
    if (typeof typed === 'string' && read.get(typed)?.count === 0) return;
    const at = typeof given === 'number' ? pointer : `${pointer}/${index}`;
    const entry = typeof typed === 'string' ? fromKnownText(typed, at) : fromObject(reading, typed, zone, at);
    reading.objectCount += entry.count ?? 1;
    checkLimit('objects', reading.objectCount, at);
    entries.push(withShortCount(entry));
    places.push(index);
  });
  if (entries.length < all.length) placesAsSent.set(entries, places);
  return entries;
}
