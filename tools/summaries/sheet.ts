import type { FullState, ResolveAnswer, WireEvent } from '../../src/state/schema/index.js';

// A game as its reader sees it: short enough to take in, and with nothing of the summary's own choosing.

const UNTOLD: ReadonlySet<string> = new Set(
  'passed stepBegan putOnStack remainedUnblocked becameBlocked damageRemoved tokensCreated'.split(' '),
);

function isShown({ type, rule, how, to, from }: WireEvent, next: WireEvent | undefined): boolean {
  if (UNTOLD.has(type) || rule === '107.5' || rule === '103.8a' || how === 'mana') return false;
  if (type === 'manaAdded') return next?.type !== 'manaPaid' && next?.rule !== '107.5';
  if (type === 'untapped') return rule !== '502.3';
  return to !== 'stack' && how !== 'draw' && !(from === 'stack' && how === 'resolve' && to === 'graveyard');
}

/** Like entries in a row stand once, with their number. */
function withCounts(entries: readonly string[]): string[] {
  const runs: [entry: string, count: number][] = [];
  for (const entry of entries) {
    const last = runs.at(-1);
    if (last?.[0] === entry) last[1]++;
    else runs.push([entry, 1]);
  }
  return runs.map(([entry, count]) => (count > 1 ? `${entry} (×${count})` : entry));
}

type Player = FullState['players'][number];
type Entry = Player['battlefield'][number];

function entryWords(entry: Entry): string {
  if ('unknown' in entry) return `${entry.unknown} unknown`;
  const { card, token, current, counters = {}, tapped, damage, faceDown, phasedOut } = entry;
  const notes = [
    card && current && current.name !== card && `now ${current.name || 'nameless'}`,
    current?.power !== undefined && `${current.power}/${current.toughness}`,
    ...Object.entries(counters).map(([kind, count]) => `${count} ${kind}`),
    tapped && !current?.types.includes('Land') && 'tapped',
    damage && `${damage} damage`,
    faceDown && 'face down',
    phasedOut && 'phased out',
  ].filter(Boolean);
  return `${card ?? (current || token ? `${current?.name || token || 'nameless'} token` : 'an emblem')}${notes.length > 0 ? ` [${notes.join(', ')}]` : ''}`;
}

const ZONES = ['battlefield', 'hand', 'graveyard', 'exile', 'command'] as const;

function playerLine(player: Player): string {
  const zones = ZONES.filter((zone) => player[zone].length > 0).map(
    (zone) => `${zone}: ${withCounts(player[zone].map(entryWords)).join('; ')}`,
  );
  return `  ${[`${player.id}, ${player.life} life`, ...zones].join(' | ')}`;
}

export function sheetOf(before: FullState, { events, state }: ResolveAnswer): string {
  const log = events.filter((event, at) => isShown(event, events[at + 1])).map(({ text, rule }) => `${text} ${rule}`);
  return [
    'Before:',
    ...before.players.map(playerLine),
    'Log:',
    ...withCounts(log).map((line) => `  ${line}`),
    'After:',
    ...state.players.map(playerLine),
  ].join('\n');
}
