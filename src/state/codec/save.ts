import { objectCount } from '../../engine/events/contained.js';
import { objectsOf } from '../../engine/game/create.js';
import type { Game, Player } from '../../engine/game/game.js';
import type { GameObject } from '../../engine/game/object.js';
import { controllerOf } from '../../engine/layers/index.js';
import { keepChangedSightings } from '../../engine/query/looking-back.js';
import { flatMap } from '../../model/lists.js';
import { STARTING_LIFE, STATE_VERSION } from '../canonical/state.js';
import { sortedRecord } from '../json.js';
import { checkLimit } from '../limits.js';
import type { FullPlayer, FullState } from '../schema/index.js';
import { writeCombat } from './combat.js';
import { writeEffects } from './effects.js';
import { seal } from './envelope.js';
import type { LoadedGame } from './loaded-game.js';
import { writeMana, writeManaDetails } from './mana.js';
import { writeSideboard } from './outside.js';
import { Packer } from './pack.js';
import { showsId, unlistedFields, writeZone } from './save-objects.js';
import { writeStackEntry } from './stack.js';
import { writeSticker } from './stickers.js';
import type { PackedRecord, StoredForm } from './stored-form.js';

// What the open state gives in full. Every other field, whenever it was added, goes into `internal`.
const OPEN_IN_GAME: ReadonlySet<string> = new Set([
  ...['format', 'players', 'battlefield', 'stack', 'turn', 'monarch', 'initiative', 'dayNight', 'random', 'run'],
]);
const OPEN_IN_TURN: ReadonlySet<string> = new Set(['number', 'active', 'step', 'priority', 'passed']);
const OPEN_IN_PLAYER: ReadonlySet<string> = new Set([
  ...['is', 'id', 'team', 'life', 'startingLife', 'counters', 'landsPlayed', 'commanderDamage', 'lost'],
  ...['hand', 'library', 'graveyard', 'exile', 'command', 'completed', 'companion', 'outside', 'stickers'],
]);

const amounts = (map: ReadonlyMap<string, number>): Record<string, number> | undefined =>
  map.size > 0 ? sortedRecord(map) : undefined;

function writePlayer(loaded: LoadedGame, player: Player): FullPlayer {
  const { game } = loaded;
  const controlled = game.battlefield.filter((permanent) => controllerOf(game, permanent) === player);
  return {
    id: player.id,
    life: player.life,
    startingLife: player.startingLife === STARTING_LIFE[game.format] ? undefined : player.startingLife,
    team: player.team,
    counters: amounts(player.counters),
    mana: writeMana(player.pool),
    manaDetails: writeManaDetails(player.pool),
    landsPlayed: player.landsPlayed || undefined,
    commanderDamage: amounts(player.commanderDamage),
    monarch: game.monarch === player || undefined,
    initiative: game.initiative === player || undefined,
    completedDungeons: player.completed,
    sideboard: writeSideboard(loaded, player),
    companion: player.companion && loaded.cards.nameOf(player.companion),
    stickers: player.stickers?.map(writeSticker),
    lost: player.lost || undefined,
    battlefield: writeZone(loaded, controlled, player),
    hand: writeZone(loaded, player.hand, player),
    library: writeZone(loaded, player.library, player),
    graveyard: writeZone(loaded, player.graveyard, player),
    exile: writeZone(loaded, player.exile, player),
    command: writeZone(loaded, player.command, player),
  };
}

const orNothing = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

/** Drops the fields that a loaded game starts with anyway. */
function withoutEmpty(record: PackedRecord, fields: readonly string[]): PackedRecord | undefined {
  let kept: PackedRecord | undefined;
  for (const field in record) {
    const value = record[field] ?? null;
    const list = typeof value === 'object' && value !== null && '$map' in value ? value.$map : value;
    if (Array.isArray(list) && list.length === 0 && fields.includes(field)) continue;
    kept ??= {};
    kept[field] = value;
  }
  return kept;
}

function isInTimestampOrder({ battlefield }: Game): boolean {
  return battlefield.every(
    ({ timestamp }, index) => index === 0 || timestamp > (battlefield[index - 1]?.timestamp ?? -1),
  );
}

function storedForm({ game, cards }: LoadedGame, effects: string[]): StoredForm {
  // A trigger's cause is an entry in this request's log.
  for (const trigger of game.waiting) trigger.cause = undefined;
  for (const event of game.history.thisTurn) keepChangedSightings(game, event);
  for (const event of game.history.lastTurn) keepChangedSightings(game, event);
  const packer = new Packer(game, cards);
  const unlisted = new Map<GameObject, object>();
  for (const object of objectsOf(game, true)) {
    if (object.id === '') continue;
    const isControlled = object.zone === 'battlefield' || object.zone === 'stack';
    const fields = unlistedFields(object, isControlled ? controllerOf(game, object) : object.owner);
    if (!fields) continue;
    unlisted.set(object, fields);
    packer.enter(object);
  }
  const players = flatMap(game.players, (player): [string, PackedRecord][] => {
    const fields = withoutEmpty(packer.record(player, OPEN_IN_PLAYER), ['marks', 'pool']);
    return fields ? [[player.id, fields]] : [];
  });
  return {
    game: withoutEmpty(packer.record(game, OPEN_IN_GAME), ['lasting', 'delayed', 'returns', 'waiting']) ?? {},
    turn: withoutEmpty(packer.record(game.turn, OPEN_IN_TURN), []),
    players: orNothing(players),
    objects: orNothing(packer.objects(unlisted, showsId)),
    nodes: orNothing(packer.nodes),
    order: isInTimestampOrder(game) ? undefined : game.battlefield.map(({ id }) => id),
    effects: orNothing(effects),
  };
}

/** No state is given out that would be refused when it is sent back. */
function checkFitsRequest(game: Game): void {
  checkLimit('objects', objectCount(game));
  for (const { pool } of game.players) checkLimit('mana', pool.length);
}

/** The game as a state. One that is `partial` stands at an open question: it is for reading, and has no `internal`. */
export function saveGame(loaded: LoadedGame, partial = false): FullState {
  const { game, given } = loaded;
  const { number, active, step, priority, passed } = game.turn;
  checkFitsRequest(game);
  const { effects, ids } = writeEffects(loaded);
  return {
    version: STATE_VERSION,
    format: game.format,
    turn: { number, active: active.id, step, priority: priority?.id ?? null, passed: passed.map(({ id }) => id) },
    players: game.players.map((player) => writePlayer(loaded, player)),
    cards: given.cards,
    stack: game.stack.map((object) => writeStackEntry(loaded, object)),
    combat: writeCombat(game.combat),
    effects,
    dayNight: game.dayNight,
    random: game.random === undefined ? undefined : `r${game.random.toString(16).padStart(8, '0')}`,
    internal: partial ? undefined : seal(storedForm(loaded, ids)),
    partial: partial || undefined,
  };
}
