import type { Amount, Slot } from '../../model/query.js';
import type { TurnEffect } from '../../model/turn.js';
import { happen } from '../events/happen.js';
import { askPick } from '../game/ask.js';
import { changed } from '../game/create.js';
import type { Binding, Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { glance, log } from '../game/log.js';
import { listWords, nameOf } from '../game/names.js';
import { type GameObject, isObject } from '../game/object.js';
import { Refusal } from '../game/refusal.js';
import { select, selectObjects, selectPlayers } from '../query/select.js';
import { naturalRolls, rollEvent } from './verbs/chance.js';

// Rule 706.8. A permanent has a mark such as "stored 3 on d6", which says how many such results are stored on it.

interface Stored {
  value: number;
  sides: number;
}

type EffectOf<Kind> = Extract<TurnEffect, { kind: Kind }>;

function storedOn({ marks }: GameObject): Stored[] {
  return [...(marks ?? [])].flatMap(([mark, length]) => {
    const [, value, sides] = /^stored (-?\d+) on d(\d+)$/.exec(mark) ?? [];
    return sides ? Array.from({ length }, () => ({ value: Number(value), sides: Number(sides) })) : [];
  });
}

function resultsIn({ slots }: Frame, slot: Slot): number[] {
  const { done, results } = slots.get(slot) ?? {};
  if (done && !results)
    throw new Refusal('unsupported_card', 'The single results of repeated rolls are not supported.');
  return results ?? [];
}

function restock(game: Game, permanent: GameObject, added: readonly Stored[], removed: readonly Stored[] = []): void {
  const marks = new Map(permanent.marks);
  const change = ({ value, sides }: Stored, by: number): void => {
    const mark = `stored ${value} on d${sides}`;
    marks.set(mark, (marks.get(mark) ?? 0) + by);
    if (marks.get(mark) === 0) marks.delete(mark);
  };
  for (const result of removed) change(result, -1);
  for (const result of added) change(result, 1);
  permanent.marks = marks;
  changed(game);
  const values = listWords(storedOn(permanent).map(({ value }) => String(value)));
  log(game, 'resultsStored', '706.8a', `${nameOf(game, permanent)} stores ${values}.`, { object: permanent.id });
}

export function storeResults(game: Game, { on, rolled, sides }: EffectOf<'storeResults'>, frame: Frame): Binding {
  const results = resultsIn(frame, rolled).map((value) => ({ value, sides }));
  const entities = results.length > 0 ? selectObjects(game, on, frame) : [];
  for (const permanent of entities) restock(game, permanent, results);
  return { entities, done: entities.length > 0 };
}

/** Rule 706.8b. */
export function reroll(game: Game, effect: EffectOf<'reroll'>, frame: Frame): Binding {
  const [player] = selectPlayers(game, effect.player, frame);
  const [permanent] = selectObjects(game, effect.on, frame);
  if (!player || !permanent) return { done: false };
  const { source } = frame;
  const choices = storedOn(permanent).map((item, at) => {
    const label = `${item.value} on a d${item.sides}`;
    return { item, value: `result${at + 1}`, name: String(item.value), label, like: label };
  });
  const prompt = `Choose the stored results of ${nameOf(game, permanent)} to reroll.`;
  const asking = { player, source, kind: 'reroll', rule: '706.8b', prompt };
  const old = askPick(game, asking, choices, 0, choices.length, []);
  if (old.length === 0) return { done: false };
  const results = [...new Set(old.map(({ sides }) => sides))].flatMap((sides) => {
    const dice = old.filter((one) => one.sides === sides).length;
    return naturalRolls(game, player, sides, dice, source).map((value) => ({ value, sides }));
  });
  happen(
    game,
    results.map(({ sides, value }) => rollEvent(player, sides, value, value, source)),
  );
  restock(game, permanent, results, old);
  return { done: true };
}

export function countResults(game: Game, { of, value }: Extract<Amount, { kind: 'results' }>, frame: Frame): number {
  const results =
    typeof of === 'string'
      ? resultsIn(frame, of)
      : select(game, of, frame)
          .filter(isObject)
          .flatMap(storedOn)
          .map((stored) => stored.value);
  glance(game, results.length);
  const counts = new Map<number, number>();
  for (const result of results) counts.set(result, (counts.get(result) ?? 0) + 1);
  return value === undefined ? Math.max(0, ...counts.values()) : (counts.get(value) ?? 0);
}
