import { createHash } from 'node:crypto';
import { type Complete, changed } from '../../engine/game/create.js';
import type { Game, Player } from '../../engine/game/game.js';
import type { Run } from '../../engine/game/run.js';
import { newTurn } from '../../engine/game/turn.js';
import { noteSightings } from '../../engine/query/looking-back.js';
import { mapDefined } from '../../model/lists.js';
import { STARTING_LIFE } from '../canonical/state.js';
import { type FullPlayer, type FullState, ZONE_NAMES } from '../schema/index.js';
import type { Cards } from './cards.js';
import { loadCombat } from './combat.js';
import { depart } from './departures.js';
import { loadEffects } from './effects.js';
import { loadHistory } from './history.js';
import { settleCommanders, settleImplied, settleLosers } from './implied.js';
import { settleAttachment } from './implied-auras.js';
import { recordDraws, settlePasses, settleTurnSoFar } from './implied-turn.js';
import { linkObjects, loadCommanderDamage, settleControl } from './load-links.js';
import { designate, finishPermanent, loadZones, stampObjects } from './load-objects.js';
import { invalidState, type Listed, type LoadedGame, serialOf } from './loaded-game.js';
import { loadPool } from './mana.js';
import { settleMelded } from './melded.js';
import { loadDungeons, loadOutsideCards } from './outside.js';
import { References } from './references.js';
import { openInternal, restore } from './restore.js';
import { announceStack, loadStackObjects } from './stack.js';
import { loadSheets } from './stickers.js';
import { checkSupport } from './support.js';
import { makeFromText } from './tokens.js';

function newPlayer(given: FullPlayer, format: FullState['format']): Player {
  return {
    is: 'player',
    id: given.id,
    team: given.team,
    life: given.life,
    startingLife: given.startingLife ?? STARTING_LIFE[format],
    counters: new Map(Object.entries(given.counters ?? {}).filter(([, amount]) => amount > 0)),
    marks: new Map(),
    completed: given.completedDungeons,
    companion: undefined,
    outside: [],
    stickers: undefined,
    pool: [],
    landsPlayed: given.landsPlayed ?? 0,
    commanderDamage: new Map(),
    lost: given.lost ?? false,
    drewFromEmpty: undefined,
    hand: [],
    library: [],
    graveyard: [],
    exile: [],
    command: [],
  };
}

export const seedPosition = (seed: string): number => createHash('sha1').update(seed).digest().readUInt32BE();

/** A position that an answer gave is read back; any other text is a seed. */
function randomPosition(text: string): number {
  const position = /^r([0-9a-f]{8})$/.exec(text)?.[1];
  return position ? Number.parseInt(position, 16) : seedPosition(text);
}

function highestSerial({ players, stack, effects }: FullState): number {
  let highest = 0;
  const see = (entries: readonly { id?: string }[]): void => {
    for (const { id } of entries) highest = Math.max(highest, serialOf(id));
  };
  for (const player of players) for (const zone of ZONE_NAMES) see(player[zone]);
  for (const entries of [players, stack, effects]) see(entries);
  return highest;
}

function emptyGame(given: FullState, run: Run): Game {
  const players = given.players.map((player) => newPlayer(player, given.format));
  const seated = (id: string | null | undefined): Player | undefined => players.find((player) => player.id === id);
  const { number, step, passed } = given.turn;
  const active = seated(given.turn.active);
  if (!active) throw invalidState('The active player is not in the game.', '/state/turn/active');
  if (given.turn.priority !== null && passed.includes(given.turn.priority)) {
    throw invalidState('A player who has passed no longer has priority.', '/state/turn/passed', '117.3d');
  }
  const [monarch, rival] = given.players.filter((player) => player.monarch);
  if (rival) throw invalidState('Only one player can be the monarch.', '/state/players', '725.3');
  const turn = newTurn(number, active);
  turn.step = step;
  turn.priority = seated(given.turn.priority);
  turn.passed = mapDefined(passed, seated);
  return {
    format: given.format,
    players,
    battlefield: [],
    stack: [],
    turn,
    combat: undefined,
    lasting: [],
    delayed: [],
    returns: [],
    waiting: [],
    history: { thisTurn: [], lastTurn: [] },
    clock: 0,
    serial: highestSerial(given),
    reversed: undefined,
    monarch: seated(monarch?.id),
    initiative: undefined,
    hasSectors: undefined,
    dayNight: given.dayNight,
    random: given.random === undefined ? undefined : randomPosition(given.random),
    result: undefined,
    run,
  } satisfies Complete<Game>;
}

/** A game with its players and nothing else yet. `fillGame` may ask questions, and this is what they are shown in. */
export function openGame(cards: Cards, given: FullState, run: Run): LoadedGame {
  return { game: emptyGame(given, run), cards, given, effectIds: new Map() };
}

/** Effects that were written by hand are already in force: their beginning is no event, and changed nothing else. */
function settleAfterEffects(game: Game, byHand: readonly Listed[], eventsBefore: number): void {
  game.run.log.length = 0;
  game.run.remarks = undefined;
  game.run.asides = undefined;
  game.run.footnotes = undefined;
  game.run.glosses = undefined;
  game.run.misses = undefined;
  game.history.thisTurn.length = eventsBefore;
  game.waiting = [];
  for (const { object, entry } of byHand) object.summoningSick = entry.summoningSick ?? false;
  settleControl(game, byHand);
}

/**
 * Reads the state into the game. The open state wins over `internal`, so a state that an answer gave may be edited,
 * and whatever `internal` does not know of counts as written by hand.
 */
export function fillGame(loaded: LoadedGame): void {
  const { game, cards, given } = loaded;
  const stored = openInternal(given.internal);
  game.serial = Math.max(game.serial, Number(stored?.game.serial ?? 0));
  game.clock = Number(stored?.game.clock ?? 0);
  loadSheets(loaded);
  const listed = loadZones(loaded);
  stampObjects(game, listed);
  loadStackObjects(loaded);
  if (stored) restore(loaded, stored);
  else recordDraws(game);
  for (const each of listed) {
    const { object, entry } = each;
    if (!entry.faceDown && object.faceDown) object.faceDown = undefined;
    if (!entry.phasedOut && object.phasedOut) object.phasedOut = undefined;
    if (entry.faceDown || object.zone === 'exile') designate(game, each);
    if (!object.made && !object.card) makeFromText(loaded, each);
    if (object.zone === 'battlefield') finishPermanent(cards, each);
  }
  loadDungeons(loaded, listed);
  loadOutsideCards(loaded);
  checkSupport(game, listed);

  const references = new References(game);
  linkObjects(loaded, listed, references);
  if (!stored && game.format === 'commander') settleCommanders(game);
  loadCommanderDamage(loaded, references);
  for (const [seat, player] of given.players.entries()) {
    const seated = game.players[seat];
    if (seated) loadPool(loaded, seated, player, references, `/state/players/${seat}`);
  }
  const byHand = stored ? listed.filter(({ entry }) => entry.timestamp === undefined) : listed;
  settleControl(game, byHand);
  for (const each of listed) if (each.object.zone === 'battlefield') settleMelded(loaded, each);
  settleImplied(game, byHand);
  const known = game.history.thisTurn.length;
  loadEffects(loaded, stored?.effects ?? [], references);
  for (const { object } of byHand) if (object.attachedTo) settleAttachment(game, object);
  if (game.run.log.length > 0) settleAfterEffects(game, byHand, known);
  if (!stored) settleTurnSoFar(game, listed);
  const leaving = listed.filter(({ entry }) => entry.left);
  const manners = given.history && loadHistory(loaded, given.history, leaving, references);
  loadCombat(loaded, references);
  if (leaving.length > 0) depart(game, leaving, manners, references);
  announceStack(loaded, references);
  settlePasses(game);
  settleLosers(loaded, listed);
  changed(game);
  for (const event of game.history.thisTurn) noteSightings(game, event);
  for (const event of game.history.lastTurn) noteSightings(game, event);
}
