import type { Zone } from '../../model/zones.js';
import type { Game, Player } from './game.js';
import type { CastRecord, GameObject } from './object.js';

/** With every field named, if only as undefined. Objects that gain fields later, in any order, are slow to read. */
export type Complete<Fields> = Fields & Record<keyof Fields, unknown>;

type Identity = Pick<GameObject, 'id' | 'kind' | 'owner' | 'card' | 'made'>;

/** An object that is in no zone's list yet. */
export function newObject({ id, kind, owner, card, made }: Identity, zone: Zone): GameObject {
  return {
    is: 'object',
    id,
    kind,
    card,
    made,
    owner,
    baseController: owner,
    zone,
    timestamp: 0,
    tapped: false,
    counters: NO_COUNTERS,
    damage: 0,
    summoningSick: false,
    face: undefined,
    faceDown: undefined,
    veil: undefined,
    transformedAt: undefined,
    phasedOut: undefined,
    copyOf: undefined,
    counterTimestamps: undefined,
    deathtouched: undefined,
    attachedTo: undefined,
    seenController: undefined,
    partner: undefined,
    prepared: undefined,
    protector: undefined,
    merged: undefined,
    topKind: undefined,
    commanderCasts: undefined,
    lights: undefined,
    stickers: undefined,
    exiledWith: undefined,
    seenBy: undefined,
    createdBy: undefined,
    chosen: undefined,
    marks: undefined,
    uses: undefined,
    cast: undefined,
    item: undefined,
    entering: undefined,
    gone: undefined,
  } satisfies Complete<GameObject>;
}

/** A spell's record as it begins, with whatever is given. To change a field of a shared one, make another of it. */
export function newCast(...fields: Partial<CastRecord>[]): CastRecord {
  const blank: CastRecord = {
    from: undefined,
    by: undefined,
    x: 0,
    paid: new Map(),
    spent: [],
    leavesTo: undefined,
    helpers: undefined,
    manaFrom: undefined,
  } satisfies Complete<CastRecord>;
  for (const some of fields) Object.assign(blank, some);
  return blank;
}

/** Shared, so that a library costs little. Counters are changed by replacing the map. */
const NO_COUNTERS: ReadonlyMap<string, number> = new Map();

/** Whoever loads a game sets `serial` above every id of this form that is in use. */
export const newId = (game: Game): string => `o${++game.serial}`;

export function idOf(game: Game, entity: GameObject | Player): string {
  if (entity.is === 'object' && entity.id === '') entity.id = newId(game);
  return entity.id;
}

export const newTimestamp = (game: Game): number => ++game.clock;

/** To be called after anything in the game is written. */
export function changed(game: Game): void {
  game.run.objectsVersion = ++game.run.version;
}

/** Will do in place of `changed` if only life, mana, the step or the abilities on the stack were written. */
export function changedNoObject(game: Game): void {
  game.run.version++;
}

/** The list that holds an object in that zone. */
export function zoneList(game: Game, zone: Zone, owner: Player): GameObject[] {
  return zone === 'battlefield' || zone === 'stack' ? game[zone] : owner[zone];
}

/** Every object in a zone: the battlefield, the stack, and then each player's own. Some defaults rest on this order. */
export function objectsOf(game: Game, libraries: boolean): GameObject[] {
  const lists = [game.stack];
  for (const { hand, graveyard, exile, command, library } of game.players) {
    lists.push(hand, graveyard, exile, command, libraries ? library : []);
  }
  return game.battlefield.concat(...lists);
}

/** The list of every zone, with the libraries last. */
export function zoneLists(game: Game): GameObject[][] {
  const lists = [game.stack, game.battlefield];
  for (const { hand, graveyard, exile, command } of game.players) lists.push(hand, graveyard, exile, command);
  for (const { library } of game.players) lists.push(library);
  return lists;
}
