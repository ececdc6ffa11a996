import type { Game } from '../game/game.js';
import { nameOf, spelt } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { MOST_READ } from './hindsight.js';
import { aside } from './remark.js';

const OF_ITSELF = /~|\bit\b|\bthis (?!turn\b)/;

/** Called when a permanent's ability asks what has happened this turn. It matters if the permanent is new. */
export function remarkOnWholeTurn(game: Game, source: GameObject, words: string, rule: string): boolean {
  // What the permanent itself has done began only as it entered (400.7).
  if (OF_ITSELF.test(words)) return false;
  const recent = game.run.log.slice(-MOST_READ * 2);
  const isNew =
    recent.findLastIndex(({ object, to }) => object === source.id && to === 'battlefield') >
    recent.findLastIndex(({ type }) => type === 'turnBegan');
  if (isNew)
    aside(
      game,
      [rule, '608.2i'],
      () =>
        `For ${nameOf(game, source)}, "${spelt(game, words, source)}" counts the whole turn, even before it entered`,
    );
  return isNew;
}
