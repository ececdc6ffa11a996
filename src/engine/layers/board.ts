import type { Game, Lasting } from '../game/game.js';
import { glance } from '../game/log.js';
import type { Current, Entity, GameObject } from '../game/object.js';
import { carriersChanged, hasSameStack, type SeenZone, sameItems } from './carriers.js';
import { type Entry, isUnchanged, newEntry, stillDescribes } from './entry.js';
import type { Indexes } from './in-force.js';
import { effectOfLasting, type Layered, unapplied } from './layered.js';
import { canJoin, join } from './newcomers.js';
import { isAppliedTo, type Pass, runPass } from './pass.js';
import { ELSEWHERE, layerBit, VOLATILITY, zoneBit } from './plan.js';

/**
 * What the layers have worked out. Permanents, and other objects whose abilities work where they are, go
 * through the layers together, and only when something that they rest on has changed. Any other object
 * goes through by itself, when it is asked about.
 */
export interface Board {
  readonly game: Game;
  /** The `run.version` that it is right for. */
  version: number;
  /** The `run.version` at which an object, or its values, may last have changed. */
  changedAt: number;
  /** While it is being worked out, `current` gives the values so far. */
  busy: boolean;
  pass: Pass & { byObject: Map<Entity, Entry> };
  /** How many of the entries, from the first, are permanents. */
  permanents: number;
  zones: SeenZone[];
  lasting: readonly Lasting[];
  losers: number;
  /** The highest of its effects'. */
  volatility: number;
  /** The zones that its effects reach, and those in which they change abilities. */
  reach: number;
  abilityReach: number;
  /** The objects worked out by themselves since the last change. */
  singles?: Map<GameObject, Pass>;
  /** The objects that nothing changes, which need no trip through the layers. */
  plain: Map<GameObject, Entry>;
  /** Whether any effect applies in layer 2, and whether any takes abilities away. */
  changesControl: boolean;
  removesAbilities: boolean;
  /** Every keyword that some permanent has, once that has been asked. */
  keywords?: Set<string>;
  indexes?: Indexes;
}

function newBoard(game: Game): Board {
  return {
    game,
    version: Number.NaN,
    changedAt: Number.NaN,
    busy: false,
    pass: { entries: [], byObject: new Map(), effects: [], steps: [] },
    permanents: 0,
    zones: [],
    lasting: [],
    losers: 0,
    volatility: VOLATILITY.none,
    reach: 0,
    abilityReach: 0,
    singles: undefined,
    plain: new Map(),
    changesControl: false,
    removesAbilities: false,
    keywords: undefined,
    indexes: undefined,
  };
}

/** Whether the battlefield begins with the permanents that it had. */
function keepsItsPermanents({ game, pass, permanents }: Board): boolean {
  const { battlefield } = game;
  for (let at = 0; at < permanents; at++) if (pass.entries[at]?.object !== battlefield[at]) return false;
  return true;
}

function renewEntries(board: Board): void {
  const { game, pass } = board;
  const { byObject } = pass;
  glance(game, game.battlefield.length);
  const entries: Entry[] = [];
  const add = (object: GameObject): void => {
    let entry = byObject.get(object);
    if (!entry || !stillDescribes(entry)) {
      entry = newEntry(object);
      byObject.set(object, entry);
    }
    entries.push(entry);
  };
  game.battlefield.forEach(add);
  for (const { carriers } of board.zones) carriers.forEach(add);
  if (byObject.size > entries.length) {
    const kept = new Set(entries);
    for (const entry of pass.entries)
      if (!kept.has(entry) && byObject.get(entry.object) === entry) byObject.delete(entry.object);
  }
  pass.entries = entries;
  board.permanents = game.battlefield.length;
  board.indexes = undefined;
}

const CONTROL_LAYER = layerBit('2');
const ABILITY_LAYERS = layerBit('1') | layerBit('2') | layerBit('4') | layerBit('6');
const bearsOnAbilities = ({ plan }: Layered): boolean => (plan.writes & ABILITY_LAYERS) !== 0;

function workOut(board: Board): void {
  const { game, pass } = board;
  board.changedAt = game.run.version;
  if (pass.effects.some(bearsOnAbilities)) board.indexes = undefined;
  glance(game, pass.entries.length + 8 * game.lasting.length);
  pass.effects = [];
  pass.steps = [];
  for (const entry of pass.entries) {
    entry.counters = entry.object.counters;
    entry.attachedTo = entry.object.attachedTo;
  }
  for (const lasting of game.lasting) {
    const effect = lasting.node.effects[lasting.index];
    if (effect?.kind === 'modify') pass.effects.push(effectOfLasting(lasting, effect));
  }
  // If it is cut short, the next look starts again.
  board.volatility = VOLATILITY.anything;
  board.reach = -1;
  board.busy = true;
  try {
    runPass(game, pass);
  } finally {
    board.busy = false;
    board.singles = undefined;
  }
  board.volatility = VOLATILITY.none;
  board.reach = 0;
  board.abilityReach = 0;
  board.changesControl = false;
  board.removesAbilities = false;
  board.keywords = undefined;
  for (const effect of pass.effects) {
    board.changesControl ||= (effect.plan.writes & CONTROL_LAYER) !== 0;
    board.removesAbilities ||= effect.plan.removes !== 0;
    board.volatility = Math.max(board.volatility, effect.volatility);
    board.reach |= effect.zones;
    if (!bearsOnAbilities(effect)) continue;
    board.abilityReach |= effect.zones;
    board.indexes = undefined;
  }
}

function addKeywords(keywords: Set<string>, entries: readonly Entry[]): Set<string> {
  for (const { now } of entries) for (const keyword of now.keywords) keywords.add(keyword);
  return keywords;
}

/** Adds the permanents that have entered, if nothing else need be worked out again. Says whether it did. */
function admitNewcomers(board: Board): boolean {
  const { game, pass } = board;
  const newcomers = game.battlefield.slice(board.permanents).map(newEntry);
  if (board.volatility !== VOLATILITY.none || !canJoin(pass, newcomers)) return false;
  pass.entries = pass.entries.slice(0, board.permanents).concat(newcomers, pass.entries.slice(board.permanents));
  for (const entry of newcomers) pass.byObject.set(entry.object, entry);
  board.permanents = game.battlefield.length;
  join(game, pass, newcomers);
  if (board.keywords) addKeywords(board.keywords, newcomers);
  const addsNothing = newcomers.every(({ now }) => now.abilities.every(({ ability }) => ability.kind === 'keyword'));
  if (!addsNothing) board.indexes = undefined;
  return true;
}

/** Brings the entries up to date with the objects. Says whether they must go through the layers again. */
function reviewObjects(board: Board): boolean {
  const { game, pass } = board;
  board.changedAt = game.run.version;
  let listed = 0;
  for (const { objects } of board.zones) listed += objects.length;
  glance(game, game.battlefield.length + listed / 4);
  const hasOthers = carriersChanged(game, board.zones) || !keepsItsPermanents(board);
  const hasMore = game.battlefield.length > board.permanents;
  if (!hasOthers && pass.entries.every(isUnchanged) && (!hasMore || admitNewcomers(board))) return false;
  if (hasOthers || hasMore || !pass.entries.every(stillDescribes)) renewEntries(board);
  return true;
}

function refresh(board: Board): void {
  const { game } = board;
  glance(game, game.battlefield.length / 16 + game.lasting.length / 4);
  const reachesElsewhere = (board.abilityReach & ELSEWHERE) !== 0;
  const isVolatile = board.volatility !== VOLATILITY.none;
  // An ability comes to the stack and leaves it with no call of `changed`.
  const hasSameObjects =
    (game.run.objectsVersion ?? 0) <= board.version &&
    (!(reachesElsewhere || isVolatile) || hasSameStack(game, board.zones));
  board.version = game.run.version;
  board.singles = undefined;

  let stale = board.volatility === VOLATILITY.anything;
  if (!hasSameObjects) {
    if (reachesElsewhere) board.indexes = undefined;
    if (reviewObjects(board) || isVolatile) stale = true;
  }
  if (!sameItems(board.lasting, game.lasting)) {
    board.lasting = [...game.lasting];
    board.indexes?.effects.clear();
    stale = true;
  }
  let losers = 0;
  for (const player of game.players) if (player.lost) losers++;
  if (stale || losers !== board.losers) workOut(board);
  board.losers = losers;
}

/** The board, right for the game as it is now. */
export function boardOf(game: Game): Board {
  glance(game);
  const { run } = game;
  if (run.board?.game !== game) run.board = newBoard(game);
  const { board } = run;
  if (board.version !== run.version && !board.busy) refresh(board);
  return board;
}

/** Whether any card or token, or any permanent's values, may have changed since that `run.version`. */
export const objectsChangedSince = (game: Game, version: number): boolean => boardOf(game).changedAt > version;

/** The effects that exist on the board and can reach a single object, ready to be applied to it. */
function effectsReaching({ pass, reach }: Board, object: GameObject): Layered[] {
  const bit = zoneBit(object.zone);
  if (!(reach & bit)) return [];
  return pass.effects.filter(({ zones, affected }) => zones & bit && affected).map(unapplied);
}

/** One object by itself: a card in another zone, or a permanent as it would be if it entered (614.12). */
function singlePass(board: Board, object: GameObject): Pass {
  const known = board.singles?.get(object);
  if (known?.entries.every(isUnchanged)) return known;
  const entry = newEntry(object);
  const effects = effectsReaching(board, object);
  const pass = { entries: [entry], byObject: new Map([[object, entry]]), effects, steps: [] };
  board.singles ??= new Map();
  board.singles.set(object, pass);
  runPass(board.game, pass);
  return pass;
}

/** The values of an object that does not go through the layers with the permanents. */
function valuesAlone(board: Board, object: GameObject): Current {
  const isReached = board.reach !== 0 && (board.reach & zoneBit(object.zone)) !== 0;
  if (!isReached && object.counters.size === 0 && !object.stickers) {
    let entry = board.plain.get(object);
    if (!entry || !stillDescribes(entry)) {
      entry = newEntry(object);
      board.plain.set(object, entry);
    }
    if (entry.modifying.length === 0) return entry.base;
  }
  return (singlePass(board, object).entries[0] ?? newEntry(object)).now;
}

/** The trip through the layers that gives this object its values. */
export function passOf(game: Game, object: GameObject): Pass {
  const board = boardOf(game);
  return board.pass.byObject.has(object) ? board.pass : singlePass(board, object);
}

/** An object as it is now; its last known information if it is gone; as it would be if it is entering (614.12). */
export function current(game: Game, object: GameObject): Current {
  if (object.gone) return object.gone.was;
  const board = boardOf(game);
  return board.pass.byObject.get(object)?.now ?? valuesAlone(board, object);
}

/** Whether an effect takes all its abilities away, which goes for those that the rules give it too. */
export const losesAllAbilities = (game: Game, object: GameObject): boolean =>
  boardOf(game).removesAbilities &&
  passOf(game, object).effects.some(
    (effect) =>
      isAppliedTo(effect, object) &&
      effect.plan.parts.get('6')?.some(({ change }) => change.kind === 'lose' && !change.keywords),
  );

export const changesControl = (game: Game): boolean => boardOf(game).changesControl;

/** False if no permanent has the keyword, which spares a look at each. */
export function mayHaveKeyword(game: Game, keyword: string): boolean {
  const board = boardOf(game);
  if (board.busy) return true;
  board.keywords ??= addKeywords(new Set(), board.pass.entries);
  return board.keywords.has(keyword);
}

/** The permanents whose values pass the test, without those that are phased out (702.26b). */
export function permanentsWhere(game: Game, test: (now: Current, object: GameObject) => boolean): GameObject[] {
  const { pass, permanents } = boardOf(game);
  glance(game, permanents);
  const found: GameObject[] = [];
  for (let at = 0; at < permanents; at++) {
    const entry = pass.entries[at];
    if (entry && !entry.phasedOut && test(entry.now, entry.object)) found.push(entry.object);
  }
  return found;
}
