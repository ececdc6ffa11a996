import { newObject, objectsOf, zoneList } from '../../engine/game/create.js';
import type { Game, Player } from '../../engine/game/game.js';
import { warn } from '../../engine/game/log.js';
import type { GameObject } from '../../engine/game/object.js';
import { NO_CHARACTERISTICS } from '../../model/characteristics.js';
import { ORIGINS, type Zone } from '../../model/zones.js';
import { isRecord } from '../json.js';
import { quote } from '../problem.js';
import { type Check, count, either, listOf, maybe, recordOf, text } from './checks.js';
import { damagedInternal, unseal } from './envelope.js';
import {
  gameFields,
  lastKnownFields,
  listedObjectFields,
  playerFields,
  turnFields,
  unlistedObjectFields,
} from './game-checks.js';
import { unaffected } from './last-known.js';
import { type LoadedGame, playerWithId } from './loaded-game.js';
import { makeSense } from './object-sense.js';
import type { PackedRecord, StoredForm, StoredObject } from './stored-form.js';
import { Unpacker } from './unpack.js';

const pairOf =
  (first: Check<string>, second: (value: unknown) => boolean): Check<unknown> =>
  (value) =>
    Array.isArray(value) && first(value[0]) && second(value[1]);

const hasStoredFields = recordOf<StoredForm>(
  {
    game: isRecord,
    turn: maybe<PackedRecord>(isRecord),
    players: maybe(listOf(pairOf(text, isRecord))),
    objects: maybe(
      listOf(
        recordOf<StoredObject>({
          zone: text,
          at: maybe(either(text, pairOf(text, count))),
          fields: maybe<PackedRecord>(isRecord),
          was: maybe<PackedRecord>(isRecord),
        }),
      ),
    ),
    nodes: maybe<unknown[]>(Array.isArray),
    order: maybe(listOf(text)),
    effects: maybe(listOf(text)),
  },
  ({ game: { clock = 0, serial = 0 } }) => count(clock) && count(serial),
);

const isStoredForm = (value: unknown): value is StoredForm => hasStoredFields(value);

export function openInternal(internal: unknown): StoredForm | undefined {
  if (internal === undefined) return undefined;
  const stored = unseal(internal);
  if (!isStoredForm(stored)) throw damagedInternal();
  return stored;
}

function zoneOf({ zone }: StoredObject): Zone {
  const known = ORIGINS.find((each) => each === zone);
  if (!known) throw damagedInternal();
  return known;
}

/** Stands in for an object that was taken out of the open state by hand: it has left, and nothing is known of it. */
function removedByHand(game: Game, stored: StoredObject, anyone: Player): GameObject {
  const id = typeof stored.at === 'string' ? stored.at : '';
  const object = newObject({ id, kind: 'unknown', owner: anyone }, zoneOf(stored));
  object.gone = { was: unaffected(NO_CHARACTERISTICS, anyone) };
  const detail = `${id ? quote(id) : 'A card'} is no longer where the last answer had it (${stored.zone}).`;
  warn(game, { code: 'state_edited', detail: `${detail} What the game remembered of it is left out.` });
  return object;
}

function findObjects(game: Game, table: readonly StoredObject[]): GameObject[] {
  if (table.length === 0) return [];
  const anyone = game.turn.active;
  const inLibrary = table.some(({ zone, at }) => zone === 'library' && at !== undefined);
  const byId = new Map(objectsOf(game, inLibrary).map((object) => [object.id, object]));
  return table.map((stored) => {
    const { at } = stored;
    const zone = zoneOf(stored);
    if (at === undefined) return newObject({ id: '', kind: 'card', owner: anyone }, zone);
    const found = typeof at === 'string' ? byId.get(at) : zoneList(game, zone, playerWithId(game, at[0]))[at[1]];
    const isSame = found?.zone === zone && (typeof at === 'string' || found.id === '');
    return isSame ? found : removedByHand(game, stored, anyone);
  });
}

function restoreObject(unpacker: Unpacker, object: GameObject, { at, fields, was }: StoredObject): void {
  if (at !== undefined) {
    if (fields && !object.gone) Object.assign(object, unpacker.fields(fields, listedObjectFields));
    return;
  }
  const { gone: became, alsoBecame, ...own } = unpacker.fields(fields, unlistedObjectFields);
  if (!own.owner) throw damagedInternal();
  Object.assign(object, { baseController: own.owner }, own);
  if (!was) return;
  const known = Object.assign(
    { copiable: NO_CHARACTERISTICS, controller: object.owner },
    unpacker.fields(was, lastKnownFields),
  );
  Object.assign(object, {
    gone: { was: Object.assign(unaffected(known.copiable, known.controller), known), became, alsoBecame },
  });
}

/** Adds what `internal` holds to a game that was read from the open state. */
export function restore(loaded: LoadedGame, stored: StoredForm): void {
  const { game } = loaded;
  const { objects: table = [], nodes = [], players = [], turn, order } = stored;
  const objects = findObjects(game, table);
  const unpacker = new Unpacker(loaded, objects, nodes);
  const { clock, serial } = game;
  Object.assign(game, unpacker.fields(stored.game, gameFields), { clock, serial });
  if (turn) Object.assign(game.turn, unpacker.fields(turn, turnFields));
  for (const [id, fields] of players) Object.assign(playerWithId(game, id), unpacker.fields(fields, playerFields));
  for (const [index, entry] of table.entries()) {
    const object = objects[index];
    if (object) restoreObject(unpacker, object, entry);
  }
  if (!makeSense(objects)) throw damagedInternal();
  if (order) {
    const places = new Map(order.map((id, index) => [id, index]));
    const place = ({ id }: GameObject): number => places.get(id) ?? order.length;
    game.battlefield.sort((first, second) => place(first) - place(second));
  }
}
