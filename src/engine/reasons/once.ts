import type { Game } from '../game/game.js';
import { remark, type Words } from './remark.js';

/** A remark that is told where it first applies. Of several plain ones with the same rules, the latest is told. */
export function remarkOnce(game: Game, rules: readonly string[], words: Words): void {
  if (!game.run.remarks?.some((it) => it.rules[0] === rules[0] && it.rules[1] === rules[1])) remark(game, rules, words);
}
