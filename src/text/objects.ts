import type { WireObject, WireStackEntry, WireState } from '../state/schema/index.js';

/** Words for the things in a state, shared by the command line, MCP and the playground. */

export const STEP_WORDS = {
  untap: 'untap step',
  upkeep: 'upkeep',
  draw: 'draw step',
  main1: 'first main phase',
  beginCombat: 'beginning of combat',
  declareAttackers: 'declare attackers step',
  declareBlockers: 'declare blockers step',
  firstStrikeDamage: 'first-strike damage step',
  combatDamage: 'combat damage step',
  endCombat: 'end of combat',
  main2: 'second main phase',
  end: 'end step',
  cleanup: 'cleanup step',
} as const;

/** Gives the name for an object's id. Anything else, such as a player's id, comes back as it is. */
export type Namer = (reference: string) => string;

export function nameOf(object: WireObject): string {
  if (object.unknown !== undefined) return object.unknown === 1 ? 'unknown card' : 'unknown cards';
  if (object.emblem !== undefined) return `Emblem: ${object.emblem}`;
  return object.current?.name || (object.face ?? object.card ?? object.token ?? 'face-down card');
}

export function sizeOf(object: WireObject): number {
  return (object.unknown ?? 1) * (object.count ?? 1);
}

export function objectsIn({ players }: WireState): WireObject[] {
  return players
    .flatMap((player) => [
      player.battlefield,
      player.hand,
      player.library,
      player.graveyard,
      player.exile,
      player.command,
    ])
    .flatMap((zone) => (Array.isArray(zone) ? zone.filter((entry) => typeof entry !== 'string') : []));
}

export function namerOf(...states: readonly WireState[]): Namer {
  const names = new Map<string | undefined, string>();
  for (const state of states) {
    for (const object of objectsIn(state)) names.set(object.id, nameOf(object));
    for (const { id, face, card } of state.stack ?? []) names.set(id, face ?? card ?? 'an ability');
  }
  return (reference) => names.get(reference) ?? reference;
}

/** Objects that differ only by id, as one entry with a count. */
export function grouped(objects: readonly WireObject[]): WireObject[] {
  const groups = new Map<string, WireObject>();
  for (const object of objects) {
    const key = JSON.stringify({ ...object, id: undefined, timestamp: undefined, count: undefined });
    const first = groups.get(key);
    groups.set(key, first ? { ...first, count: (first.count ?? 1) + (object.count ?? 1) } : object);
  }
  return [...groups.values()];
}

export function counterWords(counters: Readonly<Record<string, number>> = {}): string[] {
  return Object.entries(counters).map(([kind, count]) => `${count} ${kind} counter${count === 1 ? '' : 's'}`);
}

/** What is true of an object besides its name, size and counters. */
export function statusWords(object: WireObject, name: Namer): string[] {
  const words = [
    object.token !== undefined && 'token',
    object.commander && 'commander',
    object.room && `in ${object.room}`,
    object.stickers && `${object.stickers.length} sticker${object.stickers.length === 1 ? '' : 's'}`,
    object.tapped && 'tapped',
    object.faceDown && 'face down',
    object.phasedOut && 'phased out',
    object.damage && `${object.damage} damage`,
    object.attachedTo && `on ${name(object.attachedTo)}`,
    object.chosen && `chose ${[object.chosen].flat().map(name).join(', ')}`,
  ];
  return words.filter((word) => typeof word === 'string');
}

export function stackEntryWords(entry: WireStackEntry, name: Namer): string {
  const what = entry.face ?? entry.card ?? `${entry.source ? `${name(entry.source)}'s` : 'An'} ability`;
  const targets = entry.targets?.flat().map(name) ?? [];
  return `${what}${entry.controller ? ` (${entry.controller})` : ''}${targets.length > 0 ? ` → ${targets.join(', ')}` : ''}`;
}
