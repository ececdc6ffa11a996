import { askNumber, askOne, pickEntities, wordChoice } from './ask.js';
import type { Game, Player } from './game.js';
import { nameOf } from './names.js';
import type { Entity, GameObject } from './object.js';

/** A whole number below `bound` from the game's generator (a Weyl sequence through a 32-bit mixer), if it has one. */
function draw(game: Game, bound: number): number | undefined {
  if (game.random === undefined) return undefined;
  game.random = (game.random + 0x9e3779b9) >>> 0;
  let bits = Math.imul(game.random ^ (game.random >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * bound);
}

/** Whether the player wins the flip, or it comes up heads (705.2). */
export function flipCoin(game: Game, player: Player, source?: GameObject): boolean {
  const drawn = draw(game, 2);
  if (drawn !== undefined) return drawn === 0;
  const prompt = `${player.id} flips a coin. Does it come up heads (they win the flip) or tails (they lose it)?`;
  const sides = [wordChoice('heads'), wordChoice('tails')];
  return askOne(game, { player: null, kind: 'coin', rule: '705.2', prompt, source }, sides) === 'heads';
}

export function rollDie(game: Game, player: Player, sides: number, source?: GameObject): number {
  const drawn = draw(game, sides);
  if (drawn !== undefined) return drawn + 1;
  const prompt = `${player.id} rolls a ${sides}-sided die. What comes up?`;
  return askNumber(game, { player: null, kind: 'die', rule: '706.1', prompt, source }, 1, sides);
}

/** Reorders the list in place. With no generator it keeps its order, and the answer is false. */
export function shuffleList<Item>(game: Game, list: Item[]): boolean {
  if (game.random === undefined) return false;
  for (let last = list.length - 1; last > 0; last--) {
    const other = draw(game, last + 1) ?? last;
    const [first, second] = [list[last], list[other]];
    if (first !== undefined && second !== undefined) [list[last], list[other]] = [second, first];
  }
  return true;
}

export function pickAtRandom<Item extends Entity>(
  game: Game,
  pool: readonly Item[],
  count: number,
  source?: GameObject,
): Item[] {
  const shuffled = [...pool];
  if (count >= pool.length || shuffleList(game, shuffled)) return shuffled.slice(0, count);
  const prompt = `Which ${count === 1 ? 'is' : `${count} are`} picked at random${source ? ` for ${nameOf(game, source)}` : ''}?`;
  return pickEntities(game, { player: null, kind: 'random', rule: '608.2c', prompt, source }, pool, count, count);
}
