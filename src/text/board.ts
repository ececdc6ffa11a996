import type { FullPlayer, FullState, WireObject } from '../state/schema/index.js';
import {
  counterWords,
  grouped,
  type Namer,
  nameOf,
  namerOf,
  STEP_WORDS,
  sizeOf,
  stackEntryWords,
  statusWords,
} from './objects.js';

const LISTED_ZONES = ['battlefield', 'hand', 'graveyard', 'exile', 'command'] as const;

export function boardLines(state: FullState): string[] {
  const name = namerOf(state);
  const { number, active, step } = state.turn;
  return [
    `Turn ${number}, ${active}'s ${STEP_WORDS[step]}`,
    ...state.stack.toReversed().map((entry) => `Stack: ${stackEntryWords(entry, name)}`),
    ...state.players.flatMap((player) => playerLines(player, name)),
  ];
}

function playerLines(player: FullPlayer, name: Namer): string[] {
  const facts = [`${player.life} life`, ...counterWords(player.counters)];
  if (player.mana) facts.push(`${player.mana} in the pool`);
  if (player.monarch) facts.push('the monarch');
  if (player.initiative) facts.push('has the initiative');
  if (player.lost) facts.push('has lost');
  const zones = LISTED_ZONES.filter((zone) => player[zone].length > 0).map((zone) => {
    const objects = grouped(player[zone]).map((object) => objectWords(object, name));
    return `  ${zone}: ${objects.join('; ')}`;
  });
  const layers = player.battlefield.flatMap((object) =>
    (object.current?.why ?? []).map(
      ({ layer, text, rule, source }) =>
        `    ${nameOf(object)}, layer ${layer}${source ? `, from ${source}` : ''}: ${text} [${rule}]`,
    ),
  );
  return [`${player.id}: ${facts.join(', ')}`, ...zones.toSpliced(1, 0, ...new Set(layers))];
}

function objectWords(object: WireObject, name: Namer): string {
  const { power, toughness, keywords = [] } = object.current ?? {};
  const notes = [...keywords, ...counterWords(object.counters), ...statusWords(object, name)];
  const parts = [
    sizeOf(object) > 1 && String(sizeOf(object)),
    nameOf(object),
    power !== undefined && `${power}/${toughness}`,
    notes.length > 0 && `(${notes.join(', ')})`,
  ];
  return parts.filter(Boolean).join(' ');
}
