import type { Catalog } from '../../catalog/catalog.js';
import { withCards } from '../../catalog/memory-catalog.js';
import { sortedRecord } from '../json.js';
import { checkLimit } from '../limits.js';
import { Problem, quote } from '../problem.js';
import {
  type FullPlayer,
  type FullState,
  type WireEffect,
  type WirePlayer,
  type WireStackEntry,
  type WireState,
  type WireTargets,
  type WireZoneName,
  ZONE_NAMES,
} from '../schema/index.js';
import { requireCard, wireName } from './card-names.js';
import { canonicalCards } from './custom-cards.js';
import { canonicalMana } from './mana.js';
import { Names } from './names.js';
import { canonicalHistory, canonicalTriggerEvent } from './past.js';
import { canonicalCounters, canonicalZone, faceUp, type Reading } from './zones.js';

export const STATE_VERSION = 1;
const DEFAULT_LIBRARY = 40;
/** Rule 103.4. */
export const STARTING_LIFE: Readonly<Record<FullState['format'], number>> = {
  constructed: 20,
  commander: 40,
  twoHeadedGiant: 30,
};

function invalid(detail: string, pointer: string, rule?: string): Problem {
  return new Problem('invalid_state', detail, { pointer, rule });
}

/** Two-Headed Giant's teams sit together (810.1), so four players with no `team` pair off in order. */
function teamsOf(state: WireState): (string | undefined)[] {
  const teams = state.players.map(({ team }) => team);
  if (state.format !== 'twoHeadedGiant') return teams;
  if (teams.length % 2 === 0 && teams.length >= 4 && teams.every((team) => team === undefined)) {
    return teams.map((_, index) => `team${Math.floor(index / 2) + 1}`);
  }
  const missing = teams.indexOf(undefined);
  if (missing >= 0) {
    throw invalid('In Two-Headed Giant every player needs a team.', `/state/players/${missing}`, '810.1');
  }
  if (new Set(teams).size < 2) throw invalid('Two-Headed Giant needs two teams.', '/state/players', '810.1');
  return teams;
}

/** A team has one life total (810.9), so one member's is enough, and two must agree. */
function sharedValue(
  state: WireState,
  teams: readonly (string | undefined)[],
  index: number,
  field: 'life' | 'startingLife',
): number | undefined {
  const own = state.players[index]?.[field];
  if (state.format !== 'twoHeadedGiant') return own;
  const first = state.players.find((player, other) => teams[other] === teams[index] && player[field] !== undefined);
  if (own !== undefined && first && first[field] !== own) {
    throw invalid(`Teammates share one ${field}.`, `/state/players/${index}/${field}`, '810.9');
  }
  return first?.[field];
}

/** A team's poison counters are shared too (810.10). In a returned state the higher count is the one that was edited. */
function countersOf(state: WireState, teams: readonly (string | undefined)[], index: number): FullPlayer['counters'] {
  const read = (seat: number) => canonicalCounters(state.players[seat]?.counters, `/state/players/${seat}/counters`);
  const own = read(index);
  if (state.format !== 'twoHeadedGiant') return own;
  const poison = Math.max(...teams.map((team, seat) => (team === teams[index] ? (read(seat)?.poison ?? 0) : 0)));
  if (own?.poison && own.poison !== poison && state.internal === undefined) {
    const detail = "Teammates share their poison counters. Give the team's total for one of them, or for both.";
    throw invalid(detail, `/state/players/${index}/counters`, '810.10');
  }
  return poison > 0 ? sortedRecord(Object.entries({ ...own, poison })) : own;
}

function cardName({ catalog, names }: Reading, typed: string, pointer: string): string {
  const { card } = requireCard(catalog, typed, pointer);
  names.addCard(card);
  return wireName(catalog, card);
}

function canonicalPlayers(reading: Reading, state: WireState): FullPlayer[] {
  const teams = teamsOf(state);
  const usualLife = STARTING_LIFE[state.format ?? 'constructed'];
  return state.players.map((player: WirePlayer, index) => {
    const at = `/state/players/${index}`;
    const zone = (name: WireZoneName, absent = 0) => canonicalZone(reading, player[name] ?? absent, name, at);
    const startingLife = sharedValue(state, teams, index, 'startingLife') ?? usualLife;
    return {
      id: player.id,
      life: sharedValue(state, teams, index, 'life') ?? startingLife,
      startingLife: startingLife === usualLife ? undefined : startingLife,
      team: teams[index],
      counters: countersOf(state, teams, index),
      mana: canonicalMana(player.mana ?? '', `${at}/mana`) || undefined,
      manaDetails: nonEmpty(player.manaDetails)?.map((detail, place) => ({
        ...detail,
        mana: canonicalMana(detail.mana, `${at}/manaDetails/${place}/mana`),
      })),
      landsPlayed: player.landsPlayed || undefined,
      commanderDamage: player.commanderDamage,
      monarch: player.monarch || undefined,
      initiative: player.initiative || undefined,
      completedDungeons: nonEmpty(player.completedDungeons)?.map((name, place) =>
        cardName(reading, name, `${at}/completedDungeons/${place}`),
      ),
      sideboard: nonEmpty(player.sideboard)?.map((name, place) => cardName(reading, name, `${at}/sideboard/${place}`)),
      companion: player.companion && cardName(reading, player.companion, `${at}/companion`),
      stickers: player.stickers,
      lost: player.lost || undefined,
      battlefield: zone('battlefield'),
      hand: zone('hand'),
      library: zone('library', player.lost ? 0 : DEFAULT_LIBRARY),
      graveyard: zone('graveyard'),
      exile: zone('exile'),
      command: zone('command'),
    };
  });
}

export function nonEmpty<Item>(items: Item[] | undefined): Item[] | undefined {
  return items?.length ? items : undefined;
}

function canonicalStackEntry(reading: Reading, entry: WireStackEntry, pointer: string): WireStackEntry {
  const { catalog, names } = reading;
  if (entry.card !== undefined && (entry.source !== undefined || entry.ability !== undefined)) {
    throw new Problem('invalid_request', 'A stack entry is a spell (card) or an ability (source), not both.', {
      pointer,
    });
  }
  const misplaced = entry.card === undefined ? (entry.using ? 'using' : entry.from && 'from') : entry.event && 'event';
  if (misplaced) {
    const detail = 'Only a spell has "using" and "from", and only a triggered ability has "event".';
    throw new Problem('invalid_request', detail, { pointer: `${pointer}/${misplaced}` });
  }
  if (entry.id !== undefined) names.addId(entry.id, `${pointer}/id`);
  checkLimit('objects', ++reading.objectCount, pointer);
  const match = entry.card === undefined ? undefined : requireCard(catalog, entry.card, `${pointer}/card`);
  if (match) names.addCard(match.card);
  return {
    id: entry.id,
    card: match && wireName(catalog, match.card),
    face: match && faceUp(match, entry.face, 'stack', pointer),
    faceDown: entry.faceDown || undefined,
    copy: entry.copy || undefined,
    commander: entry.commander || undefined,
    commanderCasts: entry.commanderCasts || undefined,
    stickers: nonEmpty(entry.stickers),
    source: entry.source,
    ability: entry.ability,
    event: entry.event,
    from: entry.from,
    using: entry.using && nonEmpty([entry.using].flat().map((name) => name.toLowerCase())),
    controller: entry.controller && names.player(entry.controller, `${pointer}/controller`),
    owner: entry.owner && names.player(entry.owner, `${pointer}/owner`),
    targets: entry.targets,
    modes: entry.modes,
    x: entry.x,
  };
}

function canonicalEffect({ names }: Reading, effect: WireEffect, pointer: string): WireEffect {
  if (effect.id !== undefined) names.addId(effect.id, `${pointer}/id`);
  return {
    id: effect.id,
    text: effect.text,
    controller: effect.controller && names.player(effect.controller, `${pointer}/controller`),
    source: effect.source,
    targets: effect.targets,
  };
}

function canonicalTurn(state: WireState, names: Names): FullState['turn'] {
  const { number = 2, step = 'main1', active: given, priority, passed = [] } = state.turn ?? {};
  const first = state.players.find(({ lost }) => !lost) ?? state.players[0];
  const active = names.player(given ?? first?.id ?? '', '/state/turn/active');
  if (step === 'untap' && priority) {
    throw invalid('No player has priority during the untap step.', '/state/turn/priority', '502.4');
  }
  const usual = step === 'untap' || step === 'cleanup' ? null : active;
  return {
    number,
    active,
    step,
    priority: priority ? names.player(priority, '/state/turn/priority') : usual,
    passed: passed.map((id, index) => names.player(id, `/state/turn/passed/${index}`)),
  };
}

export function canonicalTargets(names: Names, targets: WireTargets | undefined): WireTargets | undefined {
  return targets?.map((target) =>
    typeof target === 'string' ? names.reference(target) : target.map((one) => names.reference(one)),
  );
}

/** References are spelt last, because they may point forwards. */
function spellReferences(state: FullState, names: Names): void {
  for (const player of state.players) {
    const damage = Object.entries(player.commanderDamage ?? {}).filter(([, amount]) => amount > 0);
    player.commanderDamage =
      nonEmpty(damage) && sortedRecord(damage.map(([commander, n]) => [names.reference(commander.trim()), n]));
    for (const detail of player.manaDetails ?? []) detail.source &&= names.reference(detail.source);
    for (const zone of ZONE_NAMES) {
      for (const entry of player[zone]) {
        if (entry.attachedTo) entry.attachedTo = names.reference(entry.attachedTo);
        if (entry.exiledWith) entry.exiledWith = names.reference(entry.exiledWith);
      }
    }
  }
  for (const [index, entry] of state.stack.entries()) {
    entry.event &&= canonicalTriggerEvent(names, entry.event, `/state/stack/${index}/event`);
  }
  for (const entry of [...state.stack, ...state.effects]) {
    entry.source &&= names.reference(entry.source);
    entry.targets = canonicalTargets(names, entry.targets);
  }
}

function canonicalCombat(combat: WireState['combat'], names: Names): WireState['combat'] {
  if (!combat) return undefined;
  return {
    attackers: combat.attackers.map(({ attacker, defender, blockedBy, blocked }) => ({
      attacker: names.reference(attacker),
      defender: defender && names.reference(defender),
      blockedBy: nonEmpty(blockedBy)?.map((blocker) => names.reference(blocker)),
      blocked: blocked || undefined,
    })),
  };
}

function refuseUnreadable(state: WireState): void {
  if (state.partial) {
    const detail =
      'This state shows the game at an open question and cannot be continued. ' +
      'Send the same request again with the answer added to "choices".';
    throw invalid(detail, '/state/partial');
  }
  if ((state.version ?? STATE_VERSION) > STATE_VERSION) {
    const detail = `This release reads states up to version ${STATE_VERSION}, not ${quote(String(state.version))}.`;
    throw invalid(detail, '/state/version');
  }
}

/** A state with no shorthand and one spelling of each name, and the names that its request's actions may use. */
export function canonicalState(base: Catalog, given: WireState): { state: FullState; names: Names } {
  refuseUnreadable(given);
  const cards = canonicalCards(given.cards ?? []);
  const names = new Names();
  const reading: Reading = { catalog: withCards(base, cards), names, objectCount: 0, emptyEntries: 0 };
  for (const [index, { id }] of given.players.entries()) names.addPlayer(id, `/state/players/${index}/id`);
  const players = canonicalPlayers(reading, given);
  const stack = (given.stack ?? []).map((entry, at) => canonicalStackEntry(reading, entry, `/state/stack/${at}`));
  const effects = (given.effects ?? []).map((entry, at) => canonicalEffect(reading, entry, `/state/effects/${at}`));
  const state: FullState = {
    version: STATE_VERSION,
    format: given.format ?? 'constructed',
    turn: canonicalTurn(given, names),
    players,
    cards: nonEmpty(cards),
    stack,
    combat: canonicalCombat(given.combat, names),
    effects,
    history: given.history && canonicalHistory(reading, given.history),
    dayNight: given.dayNight,
    random: given.random,
    internal: given.internal,
  };
  spellReferences(state, names);
  return { state, names };
}
